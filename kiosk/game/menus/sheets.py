"""The menus that lead to a round or a sheet, and the rulings on a whole sheet."""

from dataclasses import replace
from functools import partial

from kiosk.game.draft import StateDraft
from kiosk.game.handing_in import menus as hand_in
from kiosk.game.menus.model import BACK, Item, Menu, link, opens
from kiosk.game.menus.words import word_item
from kiosk.game.moves import SeatsChanged
from kiosk.game.phrases import phrase, plain, round_name, seat_name
from kiosk.game.record import Phase
from kiosk.game.reviewing import review
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.hand_ins import Stage
from kiosk.rules.rulings import Ruling, Verdict
from kiosk.rules.seats import with_seat
from kiosk.rules.sheets import Status
from kiosk.rules.sides import SIDES, side_of

ADJUSTMENTS = (1, -1, 2, -2, 3, -3, 5, -5, 10, -10)


def rounds_menu(state: State, at: OpenMenu) -> Menu:
    items = [
        Item(round_name(state.game, number), opens(OpenMenu(Topic.SHEETS, round=number)))
        for number, round_ in enumerate(state.game.rounds)
        if round_.revealed
    ]
    return Menu(at.topic, phrase("menu-other-round"), (*reversed(items), BACK))


def sheets_menu(state: State, at: OpenMenu) -> Menu:
    game = state.game
    round_ = game.rounds[at.round]
    items = [
        Item(
            seat_name(game, seat),
            opens(OpenMenu(Topic.SHEET, round=at.round, seat=seat)),
            phrase("points", count=round_.points[seat]),
            seat,
        )
        for seat in round_.seats
    ]
    if len(game.rounds) > 1 and all(each.topic is not Topic.ROUNDS for each in state.menus):
        items.append(link("menu-other-round", OpenMenu(Topic.ROUNDS)))
    return Menu(at.topic, phrase("menu-whose"), (*items, BACK), round_name(game, at.round))


def sheet_menu(state: State, at: OpenMenu) -> Menu:
    game = state.game
    round_ = game.rounds[at.round]
    here = replace(at, cursor=0)
    items = [
        BACK,
        link("menu-add", replace(here, topic=Topic.ADD)),
        link("menu-adjust", replace(here, topic=Topic.ADJUST)),
    ]
    items += hand_in.sheet_items(game, at.round, at.seat)
    if at.seat in round_.seats_at(Stage.BY_HAND):
        items.append(link("menu-count-again", replace(here, topic=Topic.RECOUNT)))
    if game.settings.layout == "table" and (game.phase, game.seat) == (Phase.UNIQUE, at.seat):
        items.append(Item(phrase("menu-turn"), partial(turn_seat, seat=at.seat)))
    shown = round_.own_words(at.seat)
    refs = round_.refs(at.seat)
    refs.sort(key=lambda ref: (round_.mark(ref).status is Status.EARLIER_ROUND, ref in shown))
    items += [word_item(game, at.round, ref) for ref in refs]
    return Menu(at.topic, seat_name(game, at.seat), tuple(items), round_name(game, at.round))


def turn_seat(draft: StateDraft, seat: int) -> None:
    """Move the seat on to the next edge of the screen."""
    seats = draft.game.seats
    moved = replace(seats[seat], side=(side_of(seats, seat) - 1) % SIDES)
    draft.record(SeatsChanged(with_seat(seats, seat, moved)))


def recount_menu(state: State, at: OpenMenu) -> Menu:
    """A sheet's unique words, and then, with those in `at.key`, its shared ones."""

    def choose(draft: StateDraft, count: int) -> None:
        if at.key:
            review.record_count(draft, at.round, at.seat, int(at.key), count)
        else:
            draft.open(replace(at, key=str(count), cursor=0))

    items = [Item(plain(n), partial(choose, count=n)) for n in range(review.MAX_COUNT + 1)]
    title = phrase("menu-count-shared" if at.key else "menu-count-unique")
    return Menu(at.topic, title, (*items, BACK), seat_name(state.game, at.seat))


def adjust_menu(state: State, at: OpenMenu) -> Menu:
    rulings = [Ruling(Verdict.ADJUST, seat=at.seat, number=points) for points in ADJUSTMENTS]
    items = [
        Item(plain(f"{ruling.number:+}"), partial(review.rule, number=at.round, ruling=ruling))
        for ruling in rulings
    ]
    return Menu(at.topic, phrase("menu-adjust"), (*items, BACK), seat_name(state.game, at.seat))
