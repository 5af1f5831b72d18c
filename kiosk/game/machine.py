"""The state machine: a state, an event and the time give the next state and its effects.

The state has two layers. `State.game` changes only by moves, each of which is also emitted as a
`StoreMove` effect, so replaying the stored moves gives the same game. The rest (menus, cursors, the
running clock) is not stored, and starts afresh after a restart.

No event raises: whatever does not fit the moment is ignored, or refused if a phone sent it.
"""

from kiosk.game import events, flow, gestures, hosting, phones
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Effect, Refusal, StoreMove
from kiosk.game.handing_in import progress, reports, whose
from kiosk.game.moves import GameOpened, Move, SeatsChanged, SettingsChanged
from kiosk.game.phrases import plain
from kiosk.game.pictures import dealing, pointing
from kiosk.game.record import WRITING, Game, Phase
from kiosk.game.results import is_winner_secret
from kiosk.game.reviewing import approvals, offers, review
from kiosk.game.show import pacing
from kiosk.game.state import State
from kiosk.rules.laying import lay_table
from kiosk.rules.settings import Settings

Outcome = tuple[State, list[Effect]]


def start(stored: Game | None, settings: Settings, *, seed: int, now_s: float) -> Outcome:
    """The first state: the lobby with `settings`, or the offer to resume the stored game."""
    game = stored or Game(settings, lay_table(settings))
    state = State(game, seed, since_s=now_s, phase_since_s=now_s, touched_s=now_s)
    draft = StateDraft(state, now_s)
    if stored is None:
        draft.record(GameOpened(game.settings, game.seats))
    elif game.phase is not Phase.LOBBY:
        _pick_up(draft)
        draft.set(next_settings=settings)
    elif game.settings != settings:
        draft.record(SettingsChanged(settings))
        draft.record(SeatsChanged(lay_table(settings, game.seats)))
    progress.advance(draft, None)
    pacing.follow(draft, state)
    return draft.state, draft.effects


def _pick_up(draft: StateDraft) -> None:
    progress.undo_recall(draft)
    phase = draft.game.phase
    if phase in WRITING:
        draft.show(Phase.PAUSED)
    elif phase is Phase.HAND_SCORE:
        review.show_again(draft)
    review.leave_settled_questions(draft)
    draft.set(offers_resume=True)


def step(state: State, event: events.Event, now_s: float) -> Outcome:
    """Handle `event` at `now_s`, a time on any clock that never goes back."""
    draft = StateDraft(state, now_s)
    wake_s = state.wake_s
    if wake_s is not None and now_s >= wake_s:
        if state.is_timed:
            flow.tick(draft)
        elif state.is_in_suspense:
            draft.set(is_in_suspense=False)
        elif state.lists_due_s is not None:
            draft.set(lists_due_s=None)
        elif state.menus:
            draft.close_menus()
        else:
            pacing.tick(draft)
        pacing.follow(draft, state)
        _note_new_screen(draft, state)
    before = draft.state
    if pacing.is_too_early(before, event):
        draft.emit(Refusal.NOT_NOW)
    elif isinstance(event, events.Gesture):
        gestures.handle(draft, event)
    elif isinstance(event, events.Press):
        pacing.press(draft)
    elif isinstance(event, events.ShowOrder):
        if refusal := pacing.handle(draft, event):
            draft.emit(refusal)
    elif isinstance(event, events.SheetEvent):
        if refusal := reports.handle(draft, event):
            draft.emit(refusal)
    elif isinstance(event, events.PhoneEvent):
        if refusal := phones.handle(draft, event):
            draft.emit(refusal)
    elif isinstance(event, events.OfferTaken):
        if refusal := offers.handle(draft, event):
            draft.emit(refusal)
    elif isinstance(event, events.HostEvent):
        if refusal := hosting.handle(draft, event):
            draft.emit(refusal)
    elif isinstance(event, dealing.PictureMade | dealing.PictureTrouble):
        dealing.receive(draft, event)
    elif isinstance(event, events.Pointing):
        if refusal := pointing.handle(draft, event):
            draft.emit(refusal)
    elif isinstance(event, events.Surroundings):
        draft.set(words_per_leaf=max(1, event.words_per_leaf), camera_works=event.camera_works)
    elif isinstance(event, events.Remark):
        draft.notify(plain(event.text))
    if draft.game is not state.game or state.lists_due_s is not None:
        progress.advance(draft, state.game)
    pacing.follow(draft, before, event)
    _note_new_screen(draft, before)
    return draft.state, draft.effects


def moves_of(effects: list[Effect]) -> list[Move]:
    return [effect.move for effect in effects if isinstance(effect, StoreMove)]


def _note_new_screen(draft: StateDraft, before: State) -> None:
    after = draft.state
    if _screen(after) != _screen(before):
        is_ended = after.phase is Phase.FINISHED and is_winner_secret(before.game)
        draft.set(phase_since_s=draft.now_s, is_in_suspense=is_ended)
    if _prompt(after) != _prompt(before):
        draft.set(since_s=draft.now_s, cursor=0)
    elif [at.topic for at in after.menus] != [at.topic for at in before.menus]:
        draft.set(since_s=draft.now_s)


def _screen(state: State) -> tuple[object, ...]:
    return state.phase, state.game.seat, len(state.game.rounds), state.leaf


def _prompt(state: State) -> tuple[object, ...]:
    """Whatever the button acts on when no menu is open."""
    game = state.game
    question = game.round.open_questions[:1] if state.phase is Phase.QUESTION else None
    counting = state.count and state.count.shared is None
    asked = whose.asked_about(game)
    sheet = asked and asked.photo, whose.doubted(state)
    vote = game.vote and game.vote.entries
    return _screen(state), question, sheet, counting, vote, approvals.due(game)
