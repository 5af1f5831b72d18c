"""Which sheets the game knows, whose they are, and whose turn it is.

All of it follows from the stored game, so a restart, a retake or a swap needs no upkeep.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kiosk.game.record import WRITING, Arrival, Game, Phase
from kiosk.game.state import State
from kiosk.rules.hand_ins import Page, Stage
from kiosk.rules.rounds import Round
from kiosk.rules.seats import Seats

MAX_KEPT_SHEETS = 60
"""Of the evening's earlier games, the latest. Every unknown photo is compared with each."""

Known = dict[str, tuple[str, int | None]]
"""Each photo's paper and seat, oldest first."""


def pages(rounds: Iterable[Round]) -> Iterator[tuple[int, Page]]:
    """Every photographed page, with its seat."""
    for round_ in rounds:
        for seat, hand_in in enumerate(round_.hand_ins):
            yield from ((seat, page) for page in hand_in.pages if page.photo)


def _of(found: Iterable[tuple[int, Page]]) -> Known:
    return {page.photo or "": (page.paper or "", seat) for seat, page in found}


def _before_the_game(game: Game) -> Known:
    owners = {photo: n for n, seat in enumerate(game.seats) for photo in seat.kept_sheets}
    kept: Known = {photo: (photo, owners.get(photo)) for photo in game.kept_sheets}
    signed = ((n, seat.signed_sheet) for n, seat in enumerate(game.seats))
    return kept | {photo: (photo, n) for n, photo in signed if photo}


def spent(game: Game, number: int) -> Known:
    """The photos that can hold no word of round `number`."""
    letter = game.rounds[number].letter
    older = ((seat, page) for seat, page in pages(game.rounds) if page.taken_in < number)
    return _before_the_game(game) | _of(x for x in older if not _is_early(x[1], letter))


def _is_early(page: Page, letter: str) -> bool:
    """Another round read its words of `letter`, and could not score them. A stray is misread."""
    count = page.initials.count(letter)
    return count >= 3 or 3 * count >= max(1, len(page.initials))


def held(game: Game, number: int) -> Known:
    """The photos that round `number` has, in a hand-in or on their way."""
    coming = (each for each in game.arrivals if each.round == number and each.paper)
    seated = _of(pages(game.rounds[number : number + 1]))
    return seated | {each.photo: (each.paper or "", each.seat) for each in coming}


def known(game: Game, number: int) -> Known:
    """All photos, with those of round `number` last."""
    others = (round_ for n, round_ in enumerate(game.rounds) if n != number)
    return _before_the_game(game) | _of(pages(others)) | held(game, number)


def seat_with(photos: Known, paper: str | None) -> int | None:
    """The seat of the latest of these photos that shows this paper and has one."""
    seats = [seat for each, seat in photos.values() if each == paper and seat is not None]
    return seats[-1] if seats else None


def owner(game: Game, arrival: Arrival) -> int | None:
    return seat_with(known(game, arrival.round), arrival.paper)


def holder(game: Game, arrival: Arrival) -> int | None:
    """The seat that has handed in the same paper for the same round."""
    return seat_with(held(game, arrival.round), arrival.paper)


def kept_for_the_next_game(game: Game) -> tuple[Seats, tuple[str, ...]]:
    """The seats, each with its sheets; and the last photo of every sheet of the evening."""
    last: dict[str, tuple[str, int | None]] = {}
    for photo, (paper, seat) in (_before_the_game(game) | _of(pages(game.rounds))).items():
        last.pop(paper, None)
        last[paper] = photo, seat
    kept = dict(list(last.values())[-MAX_KEPT_SHEETS:])
    seats = tuple(
        replace(seat, kept_sheets=tuple(photo for photo in kept if kept[photo] == number))
        for number, seat in enumerate(game.seats)
    )
    return seats, tuple(kept)


def stage(game: Game, seat: int, number: int = -1) -> Stage:
    """How far a seat's hand-in has come, counting a photo that is on its way to it."""
    round_ = game.rounds[number]
    for arrival in game.arrivals:
        bound = arrival.said if arrival.seat is None and not arrival.is_unplaced else arrival.seat
        if bound == seat and game.rounds[arrival.round] is round_:
            return Stage.TAKEN
    return round_.hand_ins[seat].stage


def awaited(game: Game) -> tuple[int, ...]:
    """The seats that have nothing in for the latest round, and nothing on its way."""
    return tuple(seat for seat in game.round.seats if stage(game, seat) is Stage.WAITING)


def doubted_seats(game: Game) -> tuple[int, ...]:
    doubted = (seat for seat in game.round.seats if game.round.hand_ins[seat].is_doubted)
    return tuple(seat for seat in doubted if stage(game, seat) is not Stage.TAKEN)


def open_seats(game: Game) -> tuple[int, ...]:
    """The seats that a sheet can go to: those still to come, then those whose sheet is doubted."""
    return awaited(game) + doubted_seats(game)


def keeping_sheets(game: Game) -> set[int]:
    """The seats whose sheets are expected. None are, if everyone took a fresh one last time."""
    signed = {number for number, seat in enumerate(game.seats) if seat.signed_sheet}
    rounds = [found for round_ in game.rounds[:-1] if (found := list(pages([round_])))]
    if len(rounds) + bool(signed) > 1 and all(page.is_fresh for _, page in rounds[-1]):
        return set()
    return signed | {seat for found in rounds for seat, _ in found}


def called(game: Game) -> int | None:
    """The seat that gets the next sheet that is not known. None while any seat's may come."""
    if game.phase is not Phase.HAND_IN:
        return None
    return game.seat if game.call or keeping_sheets(game).isdisjoint(awaited(game)) else None


def unplaced(game: Game) -> list[Arrival]:
    """The photos whose seat is in doubt."""
    return [each for each in game.arrivals if each.is_unplaced]


def asked_about(game: Game) -> Arrival | None:
    """The photo of which the kiosk asks whose it is."""
    return None if game.phase in WRITING or game.vote else next(iter(unplaced(game)), None)


def doubted(state: State) -> int | None:
    """The seat that is asked whether a sheet with no words of this round is the right one.

    That is asked until the next sheet is laid, and again once all are in.
    """
    game = state.game
    if game.phase is not Phase.HAND_IN or game.call or asked_about(game):
        return None
    is_looking = state.is_capturing or any(each.paper is None for each in game.arrivals)
    is_just_seen = called(game) is None and not is_looking
    seats = (state.seen_seat, game.seat) if is_just_seen else (game.seat,)
    return next((seat for seat in seats if seat in doubted_seats(game)), None)


def is_signing_in(state: State) -> bool:
    return state.phase is Phase.LOBBY and state.game.settings.scoring == "camera"


def wants_photo(state: State) -> bool:
    """Whether the camera may take a sheet now: one for each open seat, and a further page."""
    game = state.game
    if state.menus or state.is_capturing:
        return False
    if state.phase is Phase.HAND_IN:
        return sum(each.seat is None for each in game.arrivals) <= len(open_seats(game))
    return is_signing_in(state)
