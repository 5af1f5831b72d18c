"""Which sheets the game knows, whose they are, and whose turn it is.

All of it follows from the stored game, so a restart, a retake or a swap needs no upkeep.
"""

from collections.abc import Iterator

from kiosk.game.record import Arrival, Game, Phase
from kiosk.game.state import State
from kiosk.rules.rounds import Round, Stage


def _photos(round_: Round) -> Iterator[tuple[str, int]]:
    for seat, hand_in in enumerate(round_.hand_ins):
        if hand_in.photo:
            yield hand_in.photo, seat


def earlier_photos(game: Game) -> dict[str, int]:
    """The seat of each photo from before the latest round, oldest first."""
    owners = {seat.signed_sheet: n for n, seat in enumerate(game.seats) if seat.signed_sheet}
    for round_ in game.rounds[:-1]:
        owners.update(_photos(round_))
    return owners


def held_photos(game: Game) -> dict[str, int | None]:
    """The photos that this round has, or in the lobby the sign-ins. None is an arrival's seat."""
    seated = dict(_photos(game.round)) if game.rounds else earlier_photos(game)
    return {**seated, **{arrival.photo: None for arrival in game.arrivals}}


def open_seats(game: Game) -> tuple[int, ...]:
    """The seats that a sheet can go to: those still to come, then those whose sheet is doubted."""
    return game.round.seats_at(Stage.WAITING) + doubted_seats(game.round)


def doubted_seats(round_: Round) -> tuple[int, ...]:
    return tuple(seat for seat, hand_in in enumerate(round_.hand_ins) if hand_in.is_doubted)


def _keeps_sheets(game: Game) -> bool:
    """False for a table at which everyone took a fresh sheet last time."""
    photographed = [round_ for round_ in game.rounds[:-1] if any(_photos(round_))]
    if len(photographed) + any(seat.signed_sheet for seat in game.seats) < 2:
        return True
    return any(hand_in.continues for hand_in in photographed[-1].hand_ins)


def called(game: Game) -> int | None:
    """The seat that gets the next sheet that is not known. None while any seat's may come."""
    if game.phase is not Phase.HAND_IN or game.seat is None:
        return None
    known = set(earlier_photos(game).values()) if _keeps_sheets(game) else set()
    is_any_order = not known.isdisjoint(game.round.seats_at(Stage.WAITING))
    return None if is_any_order and not game.round.hand_ins[game.seat].is_called else game.seat


def asked_about(game: Game) -> Arrival | None:
    """The sheet of which the kiosk asks whose it is."""
    if game.phase is not Phase.HAND_IN:
        return None
    has_choice = len(open_seats(game)) > 1
    unknown = (arrival for arrival in game.arrivals if arrival.is_unknown)
    return next((arrival for arrival in unknown if has_choice or arrival.is_displaced), None)


def doubted(state: State) -> int | None:
    """The seat that is asked whether a sheet with no words of this round is the right one.

    That is asked until the next sheet is laid, and again once all are in.
    """
    game = state.game
    if game.phase is not Phase.HAND_IN or asked_about(game):
        return None
    is_just_seen = called(game) is None and not game.arrivals and not state.is_capturing
    seats = (state.seen_seat, game.seat) if is_just_seen else (game.seat,)
    return next((seat for seat in seats if seat in doubted_seats(game.round)), None)


def is_signing_in(state: State) -> bool:
    return state.phase is Phase.LOBBY and state.game.settings.scoring == "camera"


def wants_photo(state: State) -> bool:
    """Whether the camera may take a sheet now."""
    if state.menus or state.is_capturing:
        return False
    if state.phase is Phase.HAND_IN:
        return len(state.game.arrivals) < len(open_seats(state.game))
    return is_signing_in(state)
