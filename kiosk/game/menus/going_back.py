"""The ways back from a slip: undoing a ruling, and the screen before."""

from functools import partial

from kiosk.game import flow
from kiosk.game.draft import StateDraft
from kiosk.game.menus.model import BACK, Action, Item, Menu, link, opens
from kiosk.game.phrases import phrase, round_name, ruling_name
from kiosk.game.record import BEFORE_A_ROUND, REVIEWING, Game, Phase
from kiosk.game.reviewing import review
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.rulings import Verdict


def undo_items(game: Game) -> list[Item]:
    is_ruled = any(not ruling.undone for r in game.rounds for ruling in r.rulings)
    return [link("menu-undo", OpenMenu(Topic.UNDO))] if is_ruled else []


def screen_before_items(state: State) -> list[Item]:
    """For a tap too many, unless it has drawn the letter."""
    game = state.game
    if game.phase in REVIEWING and review.may_go_back(state):
        return [Item(phrase("menu-screen-before"), _screen_before)]
    if game.phase in BEFORE_A_ROUND and game.rounds and game.round.revealed:
        return [Item(phrase("menu-screen-before"), flow.back_to_standings)]
    if game.phase in BEFORE_A_ROUND and game.phase is not Phase.LOBBY and not game.rounds:
        return [Item(phrase("menu-to-lobby"), flow.back_to_lobby)]
    return []


def _screen_before(draft: StateDraft) -> None:
    draft.close_menus()
    review.backward(draft)


def undo_menu(state: State, at: OpenMenu) -> Menu:
    """Every ruling in force, the latest round's latest first."""
    game = state.game
    items = []
    for number, round_ in enumerate(game.rounds):
        for serial, ruling in enumerate(round_.rulings):
            action: Action = partial(review.undo, number=number, serial=serial)
            may_undo = review.may_undo(game, number, serial)
            if not may_undo:
                action = opens(OpenMenu(Topic.RECOUNT, round=number, seat=ruling.seat or 0))
            if may_undo or (ruling.verdict is Verdict.COUNT and not ruling.undone):
                name, when = ruling_name(game, ruling), round_name(game, number)
                items.append(Item(name, action, when, ruling.seat))
    return Menu(at.topic, phrase("menu-undo"), (*reversed(items), BACK))
