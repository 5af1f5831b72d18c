"""Putting right a sheet that went to the wrong seat, without new photos."""

from kiosk.game import handing_in
from kiosk.game.draft import StateDraft
from kiosk.game.moves import SheetsSwapped
from kiosk.game.phrases import phrase, seat_name
from kiosk.game.record import COLLECTING, REVIEWING, Game
from kiosk.game.reviewing import review
from kiosk.rules.rounds import Stage


def may_swap(game: Game, number: int) -> bool:
    """In a round that has sheets; not during a vote or a retake, which name entries by seat."""
    if not 0 <= number < len(game.rounds) or game.vote or game.round.first_hand_ins:
        return False
    round_ = game.rounds[number]
    is_open = round_.revealed or (game.phase in COLLECTING and round_ is game.round)
    return is_open and bool(round_.seats_at(Stage.TAKEN, Stage.READ, Stage.TYPED))


def swap(draft: StateDraft, number: int, first: int, second: int) -> bool:
    """Swap two seats' sheets in round `number`, and wherever they were kept since. False if not."""
    game = draft.game
    if not may_swap(game, number) or len({first, second} & set(game.rounds[number].seats)) < 2:
        return False
    draft.record(SheetsSwapped(number, first, second))
    for later in range(number + 1, len(game.rounds)):
        if _are_crossed(draft.game, later, first, second):
            draft.record(SheetsSwapped(later, first, second))
    draft.close_menus()
    names = {"first": seat_name(game, first), "second": seat_name(game, second)}
    draft.notify(phrase("notice-swapped", **names))
    if game.phase in COLLECTING:
        handing_in.call_next(draft)
    elif game.phase in REVIEWING:
        review.begin(draft)
    return True


def _are_crossed(game: Game, number: int, first: int, second: int) -> bool:
    """Whether a seat holds the other's kept sheet in this round, and neither holds its own."""
    round_ = game.rounds[number]
    if not {first, second} <= set(round_.seats):
        return False
    owners = {h.photo: n for r in game.rounds[:number] for n, h in enumerate(r.hand_ins) if h.photo}
    one, two = (owners.get(round_.hand_ins[seat].continues or "") for seat in (first, second))
    return (one == second or two == first) and one != first and two != second
