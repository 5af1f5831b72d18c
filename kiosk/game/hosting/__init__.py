"""What the host's page may do. It draws the panels listed here, and sends back a control's key.

A key is a digest of the control and of the part of the game on which it was offered. An order is
looked up among the controls of the present state, so one from a stale page finds none.
"""

from dataclasses import replace

from kiosk.game import events
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Refusal
from kiosk.game.handing_in import controls as sheets
from kiosk.game.hosting import carrying_over, players, playing, rulings
from kiosk.game.hosting.model import Control, Panel
from kiosk.game.state import State


def panels(state: State, about: tuple[int, ...] = ()) -> list[Panel]:
    """For the table as a whole; or `about` a round and a seat, or a round, a seat and an entry."""
    state = _as_the_host_sees_it(state)
    match about:
        case ():
            parts = (playing.panels, players.panels, sheets.panels, rulings.panels)
            return [panel for part in parts for panel in part(state)]
        case (number, seat):
            return rulings.sheet_panels(state, number, seat)
        case (number, seat, entry):
            return rulings.word_panels(state, number, (seat, entry))
    return []


def control_for(state: State, key: str, about: tuple[int, ...] = ()) -> Control | None:
    return next((c for panel in panels(state, about) for k, c in panel.keyed if k == key), None)


def handle(draft: StateDraft, event: events.HostEvent) -> Refusal | None:
    """A refused event changes nothing. Any other closes the kiosk's menus, which it outdates."""
    before, effects = draft.state, list(draft.effects)
    draft.state = _as_the_host_sees_it(before)
    refusal = _carry_out(draft, event)
    if refusal:
        draft.state, draft.effects = before, effects
    else:
        draft.close_menus()
    return refusal


def _carry_out(draft: StateDraft, event: events.HostEvent) -> Refusal | None:
    if isinstance(event, events.TotalsCarried):
        return carrying_over.carry_over(draft, event)
    control = control_for(draft.state, event.key, event.about)
    if control is None:
        return Refusal.NOT_NOW
    if not control.accepts(event):
        return Refusal.NO_SUCH_WORD
    outcome = control.action(draft, event)
    return outcome if isinstance(outcome, Refusal) else None


def _as_the_host_sees_it(state: State) -> State:
    return replace(state, menus=(), offers_resume=False)
