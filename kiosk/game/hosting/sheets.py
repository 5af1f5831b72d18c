"""The controls for taking the sheets, before the reveal and after it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial, reduce

from kiosk.game import arrivals, handing_in, swaps, whose
from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.events import HostOrder
from kiosk.game.hosting.model import (
    Control,
    Exhibit,
    Panel,
    Takes,
    button,
    decisions,
    for_acts,
    listed,
    one_of,
    progress,
    round_in_play,
)
from kiosk.game.menus import hand_in
from kiosk.game.phrases import phrase, seat_name
from kiosk.game.record import COLLECTING, REVIEWING, Game
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.rounds import HandIn, Stage


def panels(state: State) -> Iterator[Panel]:
    game = state.game
    if game.phase not in COLLECTING:
        return
    basis, round_ = (round_in_play(game), len(game.round.first_hand_ins)), game.round
    label, note = phrase("host-whole-table"), phrase("host-whole-table-line")
    yield Panel("photos", basis, (Control("photos", label, _lay, note, takes=Takes.PHOTOS),))
    for seat in round_.seats:
        if handing_in.may_replace(game, seat):
            held = round_.hand_ins[seat]
            own = basis, held.photo, held.sheet, held.stage is Stage.WAITING
            yield Panel("hand-in", own, tuple(_for_seat(state, seat)), seat=seat)
    yield from _prompts(state, basis)
    if round_.seats_at(Stage.WAITING) and not game.arrivals and not round_.first_hand_ins:
        yield Panel("without", basis, (_going_on_without(game),))


def _lay(draft: StateDraft, order: HostOrder) -> None:
    photos = tuple(map(str, order.sheets))
    for photo in photos:
        arrivals.arrive(draft, photo, asks=True, beside=tuple(x for x in photos if x != photo))


def _taking(seat: int) -> Control:
    def take(draft: StateDraft, order: HostOrder) -> None:
        if draft.game.round.revealed:
            handing_in.call(draft, seat)
        if isinstance(sheet := order.sheets[0], str):
            handing_in.hand_in_photo(draft, seat, sheet)
        else:
            handing_in.hand_in(draft, seat, HandIn(Stage.TYPED, sheet=sheet))

    return Control("sheet", phrase("host-other-sheet"), take, seat=seat, takes=Takes.SHEET)


def _for_seat(state: State, seat: int) -> Iterator[Control]:
    game = state.game
    yield _taking(seat)
    if seat in whose.open_seats(game):
        # Skipping is left to `_going_on_without`, which names all who are missing first.
        items = hand_in.items(replace(state, game=replace(game, seat=seat)))
        yield from for_acts(state, items, Act.KEEP, Act.BY_HAND)
    else:
        back = partial(handing_in.hand_in, seat=seat, what=HandIn())
        question = phrase("host-confirm-take-back", name=seat_name(game, seat))
        yield button(phrase("host-take-back"), back, confirm=question)
        yield from _swapping(state, len(game.rounds) - 1, seat)


def _swapping(state: State, number: int, seat: int) -> Iterator[Control]:
    if swaps.may_swap(state.game, number):
        menu = hand_in.swap_with_menu(state, OpenMenu(Topic.SWAP_WITH, round=number, seat=seat))
        yield one_of(phrase("host-swap"), listed(menu))


def _prompts(state: State, basis: object) -> Iterator[Panel]:
    game = state.game
    if arrival := whose.asked_about(game):
        menu = hand_in.whose_menu(state, arrival)
        shown = tuple(Exhibit(menu.title, x) for x in (arrival.glimpse, arrival.photo) if x)
        controls = decisions(state, menu)
        yield Panel("prompt-whose", (basis, arrival.photo), controls, menu.title, exhibits=shown)
    for seat in whose.doubted_seats(game.round):
        photo, name = game.round.hand_ins[seat].photo, seat_name(game, seat)
        title = phrase("notice-no-words", name=name, letter=game.round.letter)
        confirm = button(phrase("hint-right-sheet"), partial(handing_in.confirm, seat=seat))
        shown = (Exhibit(name, photo),)
        line = phrase("screen-lay-another")
        yield Panel("prompt-doubt", (basis, photo), (confirm,), title, line, seat, shown)


def _going_on_without(game: Game) -> Control:
    def skip(draft: StateDraft) -> None:
        for seat in missing:
            kept = handing_in.fallback(draft.game.round, seat)
            handing_in.hand_in(draft, seat, kept or HandIn(Stage.SKIPPED))

    missing = game.round.seats_at(Stage.WAITING)
    names = reduce(
        lambda first, second: phrase("host-and", first=first, second=second),
        (seat_name(game, seat) for seat in missing),
    )
    question = phrase("host-confirm-without", names=names)
    return button(phrase("host-without", names=names), skip, confirm=question)


def after_the_reveal(state: State, number: int, seat: int) -> list[Panel]:
    """Swapping a sheet of any round, and handing in anew one of the round on show."""
    game = state.game
    held = [(each.photo, each.sheet) for each in game.rounds[number].hand_ins]
    basis = progress(game), number, held
    found = [Panel("sheet-swap", basis, tuple(_swapping(state, number, seat)), seat=seat)]
    if number == len(game.rounds) - 1 and game.phase in REVIEWING and not game.vote:
        control = replace(_taking(seat), note=phrase("confirm-retake"))
        found.append(Panel("sheet-anew", basis, (control,), control.label, seat=seat))
    return found
