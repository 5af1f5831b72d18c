"""Whatever cannot be undone asks first, and says what would be lost."""

from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.menus.model import BACK, Item, Menu
from kiosk.game.phrases import Phrase, phrase
from kiosk.game.record import Phase
from kiosk.game.results import evening_after
from kiosk.game.state import OpenMenu, State, Topic


def confirm_menu(state: State, at: OpenMenu, beneath: Menu | None) -> Menu:
    """The question of the item that was chosen `beneath`, for as long as that is on offer."""
    offered = beneath.items if beneath else ()
    item = next((each for each in offered if each.identity == at.key), None)
    if item is None or item.asks is None:
        return Menu(Topic.CONFIRM, phrase("menu-title"), (BACK,))
    items = Item(phrase("menu-no"), StateDraft.back), Item(item.label, item.action, act=item.act)
    return Menu(Topic.CONFIRM, item.asks, items, loss(state, item))


def loss(state: State, item: Item) -> Phrase | None:
    """What else would go, besides what the question names. It is found by trying."""
    if item.loses:
        return item.loses
    trial = StateDraft(state, state.touched_s)
    item.action(trial)
    before, after = state.game, trial.game
    if after.phase is Phase.FINISHED and len(after.rounds) < len(before.rounds):
        return phrase("loses-round", number=len(before.rounds))
    if before.rounds and not after.rounds and before.phase is not Phase.FINISHED:
        return phrase("loses-game")
    if item.act is not Act.NEW_EVENING and evening_after(before) and not evening_after(after):
        return phrase("loses-tally")
    return None
