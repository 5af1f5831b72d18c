"""Whose is it? The question about a photo, for the button, the host's page and its sender."""

from collections.abc import Iterator
from functools import partial

from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.handing_in import arrivals, whose
from kiosk.game.menus.model import MENU, Action, Item, Menu, act_item
from kiosk.game.phrases import Phrase, phrase, seat_name
from kiosk.game.record import Arrival, Game
from kiosk.game.state import State, Topic
from kiosk.rules.hand_ins import WITH_PAGES


def whose_menu(state: State, arrival: Arrival) -> Menu:
    items = *answers(state.game, arrival, state.seen_seat), MENU
    return Menu(Topic.WHOSE, phrase("whose-title"), items, why(state.game, arrival))


def why(game: Game, arrival: Arrival) -> Phrase:
    owner, said = whose.owner(game, arrival), arrival.said
    if owner is not None and owner != said:
        key = "whose-known" if whose.holder(game, arrival) is None else "whose-held"
        return phrase(key, name=seat_name(game, owner))
    if said is None:
        return phrase("whose-why")
    key = "whose-late" if game.rounds[arrival.round].revealed and arrival.phone else "whose-second"
    return phrase(key, name=seat_name(game, said))


def answers(game: Game, arrival: Arrival, seen: int | None = None) -> list[Item]:
    """The likeliest first. `seen` is the seat whose sheet was laid down before."""
    if arrival.said is None:
        seats = _likely_seats(game, arrival, seen)
    else:
        seats = [whose.owner(game, arrival), arrival.said]
    playing = (seat for seat in dict.fromkeys(seats) if seat in game.rounds[arrival.round].seats)
    items = [item for seat in playing if seat is not None for item in _ways(game, arrival, seat)]
    return [*items, act_item(Act.LEAVE_OUT, partial(_leave_out, photo=arrival.photo))]


def _likely_seats(game: Game, arrival: Arrival, seen: int | None) -> list[int | None]:
    """After a full page or a doubted one, that seat. Then those with no sheet that is known."""
    round_ = game.rounds[arrival.round]
    with_sheet = {seat for _, seat in whose.spent(game, arrival.round).values()}
    due = sorted(whose.open_seats(game), key=with_sheet.__contains__)
    full = arrivals.running_over(game)
    first = seen if seen in (*full, *whose.doubted_seats(game)) else None
    return [whose.owner(game, arrival), first, *due, *full, seen, *round_.seats]


def _ways(game: Game, arrival: Arrival, seat: int) -> Iterator[Item]:
    """How the photo can be this seat's."""
    name, holder = seat_name(game, seat), whose.holder(game, arrival)
    hand_in = game.rounds[arrival.round].hand_ins[seat]

    def item(act: Act, action: Action) -> Item:
        label = name if act is Act.GIVE else act.label(name=name)  # Alone, it may be handwritten.
        return Item(label, action, seat=seat, act=act)

    is_blank = hand_in.is_doubted and not any(page.initials for page in hand_in.pages)
    give = partial(arrivals.give, arrival=arrival, seat=seat)
    if holder == seat and arrival.said not in (None, seat):
        yield item(Act.GIVE, partial(_leave_out, photo=arrival.photo))
    elif whose.stage(game, seat, arrival.round) not in WITH_PAGES or is_blank:
        yield item(Act.GIVE, partial(give, adds=False))
    else:
        if holder != seat:
            yield item(Act.MORE_FROM, partial(give, adds=True))
        if hand_in.is_doubted or seat in (arrival.said, whose.owner(game, arrival)):
            yield item(Act.INSTEAD, partial(give, adds=False))
    if seat == arrival.said and holder not in (None, seat) and not arrival.is_same:
        yield item(Act.LOOKALIKE, partial(arrivals.give_as_another, arrival=arrival, seat=seat))


def _leave_out(draft: StateDraft, photo: str) -> None:
    arrivals.drop(draft, photo)
    draft.set(seen_seat=None)


def senders_answers(game: Game, arrival: Arrival) -> list[Item]:
    """A phone may say how its own sheet is meant, until the reveal. The rest is the table's."""
    is_own = whose.owner(game, arrival) in (None, arrival.said)
    may_say = is_own and not game.rounds[arrival.round].revealed
    return [item for item in answers(game, arrival) if may_say or item.act is Act.LEAVE_OUT]
