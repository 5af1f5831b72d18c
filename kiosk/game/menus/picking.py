"""What a hold on a screen of words opens."""

from dataclasses import replace

from kiosk.game.handing_in import menus as hand_in
from kiosk.game.menus import going_back
from kiosk.game.menus.model import BACK, MENU, Menu, link
from kiosk.game.menus.words import word_item
from kiosk.game.phrases import phrase
from kiosk.game.state import OpenMenu, State, Topic

_ALWAYS_FIRST = 2


def words_menu(state: State, at: OpenMenu) -> Menu:
    """A player's shared words have had their own screen, so the other choices come before them."""
    game = state.game
    refs = [refs[0] for refs in state.words_on_leaf]
    words = [word_item(game, at.round, ref) for ref in refs]
    others = [*going_back.screen_before_items(state), *going_back.undo_items(game)]
    lead = len(words)
    if game.seat is not None:
        sheet = OpenMenu(Topic.SHEET, round=at.round, seat=game.seat)
        missed = link("menu-missed", replace(sheet, topic=Topic.ADD))
        others = [missed, *others, link("menu-sheet", sheet)]
        lead = max(_ALWAYS_FIRST, sum(not game.round.is_in_common(ref) for ref in refs))
    others += [MENU, BACK]
    items = *hand_in.late_items(game), *words[:lead], *others, *words[lead:]
    return Menu(at.topic, phrase("menu-which-word"), items)
