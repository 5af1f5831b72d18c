"""The host's choice about a typed list that came late."""

from functools import partial

from kiosk.game import late
from kiosk.game.menus.model import BACK, Item, Menu, opens
from kiosk.game.phrases import phrase, plain, seat_name
from kiosk.game.record import Game
from kiosk.game.state import OpenMenu, State, Topic


def late_items(game: Game) -> list[Item]:
    """For whichever menu a hold opens: one item for each list that waits."""
    return [
        Item(
            phrase("menu-late-list", name=seat_name(game, each.seat)),
            opens(OpenMenu(Topic.LATE_LIST, round=number, seat=each.seat)),
            plain(game.rounds[number].letter),
            each.seat,
        )
        for number, each in late.waiting(game)
    ]


def late_list_menu(state: State, at: OpenMenu) -> Menu:
    round_ = state.game.rounds[at.round]
    kept = late.list_of(round_, at.seat)
    words = late.lacking(round_, at.seat, kept.words if kept else ())
    decide = partial(late.decide, number=at.round, seat=at.seat)
    items = (
        Item(phrase("menu-late-admit"), partial(decide, admits=True)),
        Item(phrase("menu-late-leave-out"), partial(decide, admits=False)),
        BACK,
    )
    title = phrase("menu-late-list", name=seat_name(state.game, at.seat))
    return Menu(at.topic, title, items, plain(", ".join(words)))
