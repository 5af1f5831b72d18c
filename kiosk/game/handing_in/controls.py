"""The host's page as a door: its controls for the sheets, before the reveal and after it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial, reduce

from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Refusal
from kiosk.game.events import HostOrder
from kiosk.game.handing_in import (
    arrivals,
    asking,
    calling,
    late,
    letters,
    menus,
    pages,
    swaps,
    whose,
)
from kiosk.game.hosting.model import (
    Control,
    Exhibit,
    Panel,
    Takes,
    button,
    decisions,
    for_acts,
    from_item,
    listed,
    one_of,
    progress,
    round_in_play,
)
from kiosk.game.phrases import phrase, seat_name
from kiosk.game.record import COLLECTING, Arrival, Game
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.hand_ins import HandIn, Stage


def panels(state: State) -> Iterator[Panel]:
    game = state.game
    basis = round_in_play(game)
    yield from _prompts(state, basis)
    if offered := menus.letter_items(game):
        control = _one_letter(one_of(Act.CHANGE_LETTER.label(), offered), game)
        yield Panel("change-letter", basis, (control,))
    if game.phase not in COLLECTING:
        return
    if game.round.revealed and (call := game.call):
        name, keep = seat_name(game, call.seat), menus.instead_of_a_photo(game, call.seat)
        controls = for_acts(state, keep, Act.KEEP)
        title = phrase("call-more" if call.adds else "call-again", name=name)
        yield Panel("prompt-call", (basis, call), controls, title, seat=call.seat)
        return
    label, note = phrase("host-whole-table"), phrase("host-whole-table-line")
    yield Panel("photos", basis, (Control("photos", label, _lay, note, takes=Takes.PHOTOS),))
    for seat in game.round.seats:
        held = game.round.hand_ins[seat]
        own = basis, _contents(held), seat in whose.awaited(game), game.round.amendments
        yield Panel("hand-in", own, tuple(_for_seat(state, seat)), seat=seat)
        if more := _adding(game, len(game.rounds) - 1, seat):
            yield Panel("more", basis, more, seat=seat)
    if whose.awaited(game) and all(each.seat is not None for each in game.arrivals):
        yield Panel("without", basis, (_going_on_without(game),))


def _contents(hand_in: HandIn) -> object:
    return [(page.photo, page.sheet) for page in hand_in.pages]


def _one_letter(control: Control, game: Game) -> Control:
    question = phrase("change-letter-line") if game.round.revealed else None
    return replace(control, name=Act.CHANGE_LETTER, confirm=question)


def _lay(draft: StateDraft, order: HostOrder) -> Refusal | None:
    photos, number = tuple(map(str, order.sheets)), len(draft.game.rounds) - 1
    for photo in photos:
        beside = tuple(other for other in photos if other != photo)
        if not arrivals.arrive(draft, Arrival(photo, number, asks=True, beside=beside)):
            return Refusal.NOT_NOW
    return None


def _taking(game: Game, number: int, seat: int, *, adds: bool = False) -> Control:
    def take(draft: StateDraft, order: HostOrder) -> Refusal | None:
        door = Arrival("", number, adds=adds)
        return None if arrivals.hand_in(draft, door, seat, order.sheets[0]) else Refusal.NOT_NOW

    if adds:
        label = Act.MORE_FROM.label(name=seat_name(game, seat))
        return Control(Act.MORE_FROM, label, take, seat=seat, takes=Takes.SHEET)
    return Control("sheet", phrase("host-other-sheet"), take, seat=seat, takes=Takes.SHEET)


def _adding(game: Game, number: int, seat: int) -> tuple[Control, ...]:
    """Wherever the button offers a further page."""
    offered = menus.more_items(game, number, seat)
    return tuple(_taking(game, number, seat, adds=True) for _ in offered)


def _for_seat(state: State, seat: int) -> Iterator[Control]:
    game, number = state.game, len(state.game.rounds) - 1

    def take_back(draft: StateDraft) -> None:
        arrivals.drop(draft, *(x.photo for x in game.arrivals if seat in (x.seat, x.said)))
        pages.change(draft, number, seat, HandIn())

    yield _taking(game, number, seat)
    # Skipping is left to `_going_on_without`, which names all who are missing first.
    yield from for_acts(state, menus.instead_of_a_photo(game, seat), Act.KEEP, Act.BY_HAND)
    if seat not in whose.open_seats(game):
        question = phrase("host-confirm-take-back", name=seat_name(game, seat))
        yield button(phrase("host-take-back"), take_back, confirm=question)
        yield from _swapping(state, number, seat)


def _swapping(state: State, number: int, seat: int) -> Iterator[Control]:
    """One control for each other seat, since each has its own question."""
    if swaps.may_swap(state.game, number):
        menu = menus.swap_with_menu(state, OpenMenu(Topic.SWAP_WITH, round=number, seat=seat))
        for item in listed(menu):
            yield replace(from_item(state, item), note=None, crop=None)


def _prompts(state: State, basis: object) -> Iterator[Panel]:
    game = state.game
    if arrival := whose.asked_about(game):
        menu = asking.whose_menu(state, arrival)
        shown = (Exhibit(menu.title, arrival.glimpse or arrival.photo),)
        controls = tuple(from_item(state, item) for item in menu.items if item.act)
        own = basis, arrival.photo
        yield Panel("prompt-whose", own, controls, menu.title, menu.subtitle, exhibits=shown)
    for seat in whose.doubted_seats(game) if game.phase in COLLECTING else ():
        photo, name = game.round.hand_ins[seat].photos[-1], seat_name(game, seat)
        title = phrase("notice-no-words", name=name, letter=game.round.letter)
        controls = (button(phrase("hint-right-sheet"), partial(calling.confirm, seat=seat)),)
        if (letter := letters.played_with(game)) and letter in letters.choices(game):
            change = partial(letters.change, number=len(game.rounds) - 1, letter=letter)
            controls += (button(phrase("change-letter-to", letter=letter), change),)
        line, shown = phrase("screen-lay-another"), (Exhibit(name, photo),)
        yield Panel("prompt-doubt", (basis, photo), controls, title, line, seat, shown)
    for number, each in late.waiting(game):
        menu = menus.late_list_menu(state, OpenMenu(Topic.LATE_LIST, round=number, seat=each.seat))
        controls, own_list = decisions(state, menu), (progress(game), each)
        yield Panel(
            f"prompt-late-{number}", own_list, controls, menu.title, menu.subtitle, each.seat
        )


def _going_on_without(game: Game) -> Control:
    def skip(draft: StateDraft) -> None:
        for seat in missing:
            calling.go_without(draft, seat, Stage.SKIPPED)

    missing = whose.awaited(game)
    names = reduce(
        lambda first, second: phrase("host-and", first=first, second=second),
        (seat_name(game, seat) for seat in missing),
    )
    question = phrase("host-confirm-without", names=names)
    return button(phrase("host-without", names=names), skip, confirm=question)


def after_the_reveal(state: State, number: int, seat: int) -> list[Panel]:
    """Swapping a sheet of any round, adding a page to it, and handing it in anew."""
    game = state.game
    basis = (
        progress(game),
        number,
        game.rounds[number].amendments,
        [_contents(each) for each in game.rounds[number].hand_ins],
    )
    found = [Panel("sheet-swap", basis, tuple(_swapping(state, number, seat)), seat=seat)]
    if more := _adding(game, number, seat):
        found.append(Panel("sheet-more", basis, more, more[0].label, seat=seat))
    if calling.may_hand_in(game, number):
        control = replace(_taking(game, number, seat), note=phrase("confirm-retake"))
        found.append(Panel("sheet-anew", basis, (control,), control.label, seat=seat))
    return found
