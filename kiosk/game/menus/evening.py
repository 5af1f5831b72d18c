"""The lobby's menus about the games played so far."""

from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.menus.model import BACK, Item, Menu, act_item
from kiosk.game.phrases import Phrase, phrase, plain
from kiosk.game.setting_up import seating
from kiosk.game.state import OpenMenu, State
from kiosk.rules.evening import Placing, Tally, tally


def _row(who: Placing | Tally, result: Phrase) -> Item:
    name = plain(who.name) if who.name else phrase("player", number=who.seat + 1)
    return Item(name, StateDraft.back, result, who.seat)


def _result(placing: Placing) -> Phrase:
    place = phrase("screen-place", place=placing.place)
    place = phrase("presence-left") if placing.has_left else place
    return phrase("evening-placing", place=place, points=phrase("points", count=placing.total))


def _record(row: Tally) -> Phrase:
    points = phrase("points", count=row.total)
    return phrase("evening-tally", wins=row.wins, points=points) if row.wins else points


def last_game_menu(state: State, at: OpenMenu) -> Menu:
    rows = [_row(each, _result(each)) for game in state.game.evening[-1:] for each in game]
    return Menu(at.topic, phrase("menu-last-game"), (BACK, *rows))


def tally_menu(state: State, at: OpenMenu) -> Menu:
    evening = state.game.evening
    rows = [_row(row, _record(row)) for row in tally(evening)]
    afresh = act_item(Act.NEW_EVENING, seating.begin_evening, asks=True)
    games = phrase("evening-games", count=len(evening))
    return Menu(at.topic, phrase("menu-tally"), (BACK, *rows, afresh), games)
