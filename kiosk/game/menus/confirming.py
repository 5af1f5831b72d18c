"""Whatever cannot be undone asks first, and says what would be lost."""

from functools import partial

from kiosk.game import flow, handing_in
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Errand
from kiosk.game.menus.model import Action, Item, Menu
from kiosk.game.phrases import Phrase, phrase
from kiosk.game.record import Phase
from kiosk.game.results import evening_after
from kiosk.game.setting_up import seating
from kiosk.game.state import OpenMenu, State

CONFIRMED: dict[str, Action] = {
    "end-game": flow.finish_game,
    "redraw": flow.redraw,
    "all-by-hand": handing_in.all_by_hand,
    "new-game": flow.new_game,
    "clear-seats": seating.clear_seats,
    "new-evening": seating.begin_evening,
    "power-off": partial(flow.leave, errand=Errand.POWER_OFF),
    "quit": partial(flow.leave, errand=Errand.QUIT),
}


def confirm_menu(state: State, at: OpenMenu) -> Menu:
    items = (
        Item(phrase("menu-no"), StateDraft.back),
        Item(phrase(f"menu-{at.key}"), CONFIRMED[at.key]),
    )
    return Menu(at.topic, phrase(f"confirm-{at.key}"), items, loss(state, at.key))


def loss(state: State, key: str) -> Phrase | None:
    """What else would go, besides what the question names. It is found by trying."""
    trial = StateDraft(state, state.touched_s)
    CONFIRMED[key](trial)
    before, after = state.game, trial.game
    if key == "end-game" and len(after.rounds) < len(before.rounds):
        return phrase("loses-round", number=len(before.rounds))
    if key == "new-game" and before.rounds and before.phase is not Phase.FINISHED:
        return phrase("loses-game")
    if key != "new-evening" and evening_after(before) and not after.evening:
        return phrase("loses-tally")
    return None
