"""Telling the kiosk which letter card the table drew from the box."""

from functools import partial

from kiosk.game import flow
from kiosk.game.draft import StateDraft
from kiosk.game.menus.model import BACK, Item, Menu, opens
from kiosk.game.phrases import phrase, plain
from kiosk.game.record import Game, Phase
from kiosk.game.state import OpenMenu, State, Topic

_IN_A_ROW = 5


def drawable(game: Game) -> str:
    """No letter comes twice in a game."""
    played = {round_.letter for round_ in game.rounds}
    return "".join(letter for letter in game.settings.playable_letters if letter not in played)


def start(draft: StateDraft) -> None:
    """Deal the next letter, or ask for the card."""
    if draft.game.settings.letter_cards == "box":
        draft.open(OpenMenu(Topic.CARDS))
    else:
        flow.start_round(draft)


def cards_menu(state: State, at: OpenMenu) -> Menu:
    """A row of letters, and then the letter in `at.key`: far fewer taps than through all 26."""
    letters = drawable(state.game) if state.phase is Phase.READY else ""
    if at.key:
        items = [Item(plain(c), partial(flow.deal, letter=c)) for c in at.key if c in letters]
    else:
        rows = (letters[n : n + _IN_A_ROW] for n in range(0, len(letters), _IN_A_ROW))
        items = [Item(plain(" ".join(row)), opens(OpenMenu(at.topic, key=row))) for row in rows]
    return Menu(at.topic, phrase("cards-which"), (*items, BACK))
