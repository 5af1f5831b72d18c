"""A guest's phone as a door."""

from kiosk.game import events
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Refusal
from kiosk.game.handing_in import arrivals, asking, calling, late, pages, whose
from kiosk.game.record import COLLECTING, REVIEWING, Arrival, Game, Phase


def may_hand_in(game: Game, seat: int) -> bool:
    """Until the last sheet is in, a seat can hand in, and replace what it handed in."""
    if game.phase is not Phase.HAND_IN or seat not in game.round.seats:
        return False
    return not game.round.revealed or _is_called(game, seat)


def may_add_photo(game: Game, seat: int) -> bool:
    """Until the next round. After the reveal, the table is asked."""
    is_open = game.phase in (*COLLECTING, *REVIEWING) and seat in game.round.seats
    return is_open and calling.may_hand_in(game, len(game.rounds) - 1)


def _is_called(game: Game, seat: int) -> bool:
    call = game.call
    return call is not None and (call.round, call.seat) == (len(game.rounds) - 1, seat)


def may_take(game: Game, number: int, seat: int, *, adds_photo: bool) -> bool:
    may = may_add_photo if adds_photo else may_hand_in
    return number == len(game.rounds) - 1 and may(game, seat)


def hand_in(draft: StateDraft, event: events.PhoneSheet, seat: int) -> Refusal | None:
    game, adds_photo = draft.game, event.adds and isinstance(event.sheet, str)
    if not may_take(game, event.round, seat, adds_photo=adds_photo):
        return Refusal.NOT_NOW
    if game.round.revealed and not isinstance(event.sheet, str):
        # Its writer has seen the others' words, so it waits for the host like any late list.
        calling.answered(draft, event.round, seat)
        late.keep(draft, event.round, seat, [x.text for x in event.sheet.entries if not x.aside])
        return None
    is_called = _is_called(game, seat)
    adds = event.adds or bool(is_called and game.call and game.call.adds)
    door = Arrival("", event.round, adds=adds, is_retake=is_called, phone=event.phone)
    return None if arrivals.hand_in(draft, door, seat, event.sheet) else Refusal.NOT_NOW


def asked_of(game: Game, seat: int) -> Arrival | None:
    """The photo from one of this seat's phones that waits for an answer."""
    return next((x for x in whose.unplaced(game) if x.phone and x.said == seat), None)


def answer(draft: StateDraft, event: events.SheetAnswer, seat: int) -> Refusal | None:
    arrival = asked_of(draft.game, seat)
    if arrival and arrival.round == event.round:
        for item in asking.senders_answers(draft.game, arrival):
            if item.act == event.act:
                item.action(draft)
                return None
    return Refusal.NOT_NOW


def take_along(draft: StateDraft, phone: str) -> None:
    """Until the reveal, nothing that a phone sent stays at a seat that it has left."""
    game = draft.game
    if not game.rounds or game.round.revealed:
        return
    for seat in game.round.seats:
        if phone not in game.seats[seat].phones:
            sent = [page for page in game.round.hand_ins[seat].pages if page.phone == phone]
            pages.withdraw(draft, len(game.rounds) - 1, seat, sent)
            coming = (x for x in game.arrivals if (x.phone, x.said) == (phone, seat))
            arrivals.drop(draft, *(each.photo for each in coming))
