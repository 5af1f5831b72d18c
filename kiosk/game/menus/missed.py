"""The menus that add a missed word to a sheet."""

from dataclasses import replace
from functools import partial

from kiosk.game.menus.model import BACK, Item, Menu, link
from kiosk.game.menus.words import word_item
from kiosk.game.phrases import phrase, plain, seat_name
from kiosk.game.record import Game
from kiosk.game.reviewing import review
from kiosk.game.reviewing.offers import offered, take
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.offers import Kind
from kiosk.rules.sheets import Status
from kiosk.words import initial


def _set_aside(game: Game, at: OpenMenu) -> list[Item]:
    """A missing word is often on the sheet, but taken for crossed out, old or a doodle."""
    round_ = game.rounds[at.round]
    return [
        replace(word_item(game, at.round, ref), action=partial(take, number=at.round, offer=o))
        for ref in round_.refs(at.seat)
        if round_.entry(ref).aside
        and initial(round_.entry(ref).text, round_.language) == round_.letter
        for o in offered(game, at.round, ref)
        if o.kind is Kind.RESTORE
    ]


def add_menu(state: State, at: OpenMenu) -> Menu:
    add = partial(review.add, number=at.round, seat=at.seat)
    items = (
        *_set_aside(state.game, at),
        Item(phrase("menu-add-unique"), partial(add, worth=Status.UNIQUE)),
        link("menu-add-shared", replace(at, topic=Topic.ADD_SHARED, cursor=0)),
        link("menu-type", replace(at, topic=Topic.KEYBOARD, cursor=0, key="add")),
        BACK,
    )
    return Menu(at.topic, phrase("menu-add"), items, seat_name(state.game, at.seat))


def add_shared_menu(state: State, at: OpenMenu) -> Menu:
    """Naming the other sheet's word makes it shared there too. Unique words are the likely ones."""
    round_ = state.game.rounds[at.round]
    add = partial(review.add, number=at.round, seat=at.seat)
    unique = [ref for ref in round_.refs() if round_.mark(ref).status is Status.UNIQUE]
    items = [Item(phrase("menu-add-unnamed"), partial(add, worth=Status.SHARED))]
    for refs in (*((ref,) for ref in unique), *round_.shared_words):
        entry = round_.entry(refs[0])
        if entry.text and all(seat != at.seat for seat, _ in refs):
            action = partial(add, text=entry.text)
            items.append(
                Item(plain(round_.heading(refs[0])), action, seat=refs[0][0], crop=entry.crop)
            )
    name = seat_name(state.game, at.seat)
    return Menu(at.topic, phrase("menu-which-word"), (*items, BACK), name)
