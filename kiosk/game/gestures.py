"""What the button, touches and keys do. One table gives each phase's tap and hold, with the words
that the screen shows for them, so the two cannot drift apart.
"""

import re
from dataclasses import dataclass

from kiosk.game import events, flow
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Cue
from kiosk.game.handing_in import calling, whose
from kiosk.game.menus import Menu, cards, current_menu
from kiosk.game.menus.model import Action
from kiosk.game.menus.prompts import typing_limit
from kiosk.game.phrases import Phrase, phrase
from kiosk.game.record import COLLECTING, REVIEWING, Phase
from kiosk.game.reviewing import approvals, review
from kiosk.game.show import pacing
from kiosk.game.state import GUARD_S, WINNER_GUARD_S, Count, OpenMenu, State, Topic


@dataclass(frozen=True, slots=True)
class Binding:
    hint: str
    action: Action
    leads_to: tuple[Phase, ...] = ()
    """The other phases that it can end in."""


def _open_menu(draft: StateDraft) -> None:
    if draft.state.is_timed:
        flow.pause(draft)
    draft.open(OpenMenu(Topic.MAIN))
    draft.emit(Cue.CHOOSE)


def _open_words(draft: StateDraft) -> None:
    draft.open(OpenMenu(Topic.WORDS, round=len(draft.game.rounds) - 1))
    draft.emit(Cue.CHOOSE)


def _move_cursor(draft: StateDraft, by: int = 1) -> None:
    if menu := current_menu(draft.state):
        _put_cursor(draft, (menu.cursor + by) % len(menu.items))
        draft.emit(Cue.STEP)


def _put_cursor(draft: StateDraft, cursor: int) -> None:
    if draft.state.menus:
        draft.amend_page(cursor=cursor)
    else:
        draft.set(cursor=cursor)


def _choose(draft: StateDraft, index: int | None = None) -> None:
    menu = current_menu(draft.state)
    if menu and (index is None or 0 <= index < len(menu.items)):
        index = menu.cursor if index is None else index
        _put_cursor(draft, index)
        draft.emit(Cue.CHOOSE)
        menu.items[index].choose(draft)


def _counted(count: Count) -> int:
    return count.unique if count.shared is None else count.shared


def _count_up(draft: StateDraft, by: int = 1) -> None:
    review.set_count(draft, _counted(draft.state.count or Count()) + by)
    draft.emit(Cue.STEP)


_IGNORED = Binding("wait", lambda draft: None)
_MENU = Binding("menu", _open_menu)
_PAUSING_MENU = Binding("menu", _open_menu, (Phase.PAUSED,))
_WORDS = Binding("challenge", _open_words)
_STOP = Binding("stop", pacing.stop)
_IN_A_MENU = Binding("step", _move_cursor), Binding("choose", _choose)
_COUNTING = Binding("count", _count_up), Binding("counted", review.confirm_count)
_ANNOUNCED = Phase.PICTURE, Phase.READY

BUTTON: dict[Phase, tuple[Binding, Binding]] = {
    Phase.RESUME: (Binding("resume", lambda draft: draft.set(offers_resume=False)), _MENU),
    Phase.LOBBY: (Binding("play", flow.start_game, (Phase.RULES, *_ANNOUNCED)), _MENU),
    Phase.RULES: (Binding("understood", flow.announce_round, _ANNOUNCED), _MENU),
    Phase.PICTURE: (_IN_A_MENU[0], Binding("choose", _choose, (Phase.READY,))),
    Phase.READY: (Binding("start", cards.start, (Phase.COUNT_IN,)), _MENU),
    Phase.COUNT_IN: (_IGNORED, _PAUSING_MENU),
    Phase.COUNTDOWN: (Binding("pause", flow.pause, (Phase.PAUSED,)), _PAUSING_MENU),
    Phase.PAUSED: (Binding("resume", flow.run_sand, (Phase.COUNTDOWN,)), _MENU),
    Phase.TIME_UP: (Binding("next", flow.after_time_up, (Phase.READING, *_ANNOUNCED)), _MENU),
    Phase.HAND_IN: (Binding("photo", calling.tap), _MENU),
    Phase.READING: (_IGNORED, _MENU),
    Phase.QUESTION: (_IN_A_MENU[0], Binding("choose", _choose, (Phase.SHOW, Phase.SHARED))),
    Phase.SHOW: (Binding("skip", pacing.skip, (Phase.HAND_SCORE, Phase.STANDINGS)), _STOP),
    Phase.SHARED: (Binding("next", review.forward, (Phase.UNIQUE,)), _WORDS),
    Phase.UNIQUE: (Binding("next", review.forward, (Phase.HAND_SCORE, Phase.STANDINGS)), _WORDS),
    Phase.HAND_SCORE: (Binding("next", review.forward, (Phase.STANDINGS,)), _MENU),
    Phase.STANDINGS: (Binding("next-round", flow.next_round, (*_ANNOUNCED, Phase.FINISHED)), _MENU),
    Phase.FINISHED: (Binding("new-game", flow.new_game, (Phase.LOBBY,)), _MENU),
}


def has_menu(state: State) -> bool:
    """Whether a menu is open, or something is put to the table over the phase's own screen."""
    prompt = state.game.vote or approvals.due(state.game) or whose.asked_about(state.game)
    return bool(state.menus or (prompt and not state.offers_resume))


def _bindings(state: State) -> tuple[Binding, Binding]:
    if has_menu(state):
        return _IN_A_MENU
    if state.count and state.phase is Phase.HAND_SCORE:
        return _COUNTING
    return BUTTON[state.phase]


def hints(state: State) -> tuple[Phrase, Phrase]:
    """What a tap and a hold do now."""
    tap, hold = (binding.hint for binding in _bindings(state))
    if tap == "photo":
        tap = calling.tap_hint(state)
    if tap == "start" and state.game.settings.letter_cards == "box":
        tap = "card"
    if tap == "next-round" and state.game.is_last_round:
        tap = "winner"
    if hold == "counted" and state.count and state.count.shared is None:
        hold = "count-shared"
    if hold == "challenge" and not state.words:
        hold = "add"
    return phrase(f"hint-{tap}"), phrase(f"hint-{hold}")


def takes_long_hold(state: State) -> bool:
    """In an open menu a hold chooses when it is let go, since keeping it down leaves the menu."""
    return bool(state.menus)


def _is_guarded(state: State, now_s: float) -> bool:
    """Whether a press may have been meant for the screen before. A menu comes only when asked."""
    if state.menus:
        return False
    if state.count:
        return now_s - state.phase_since_s < GUARD_S
    is_new_winner = state.phase is Phase.FINISHED and now_s - state.phase_since_s < WINNER_GUARD_S
    return is_new_winner or now_s - state.since_s < GUARD_S


def handle(draft: StateDraft, gesture: events.Gesture) -> None:
    state = draft.state
    draft.set(touched_s=draft.now_s)
    tap, hold = _bindings(state)
    is_guarded = _is_guarded(state, draft.now_s)
    match gesture:
        case events.Tap() if not is_guarded:
            tap.action(draft)
        # Opening the menu harms nothing.
        case events.Hold() if not is_guarded or hold in (_MENU, _PAUSING_MENU, _WORDS, _STOP):
            hold.action(draft)
        case events.LongHold():
            draft.close_menus()
        case events.Pick(index) if not is_guarded:
            _choose(draft, index)
        case events.Nudge(by):
            if tap is _COUNTING[0]:
                _count_up(draft, by)
            else:
                _move_cursor(draft, by)
        case events.Keystroke(text):
            _type(draft, text, current_menu(state))
        case events.Back():
            _back(draft)
        case events.WordTouch(ref) if state.words and not has_menu(state):
            if ref in state.game.round.refs():
                draft.open(OpenMenu(Topic.WORD, round=len(state.game.rounds) - 1, entry=ref))
        case events.SeatTouch(seat) if not has_menu(state):
            _touch_seat(draft, seat)


def _type(draft: StateDraft, text: str, menu: Menu | None) -> None:
    state = draft.state
    if menu and menu.typed is not None:
        typed = menu.typed
        for char in text:
            typed = typed[:-1] if char == "\b" else typed + char * char.isprintable()
        typed = re.sub(" +", " ", typed).lstrip()
        draft.amend_page(text=typed[: typing_limit(state.menus[-1])])
    elif menu is None and state.count and text == "\b":
        review.set_count(draft, _counted(state.count) // 10)
    elif menu is None and state.count and len(text) == 1 and text.isdecimal():
        longer = _counted(state.count) * 10 + int(text)
        review.set_count(draft, longer if longer <= review.MAX_COUNT else int(text))


def _back(draft: StateDraft) -> None:
    state = draft.state
    if state.menus:
        draft.back()
    elif has_menu(state) or state.phase not in REVIEWING:
        return
    elif state.count and state.count.shared is not None:
        draft.set(count=Count(state.count.unique))
    else:
        review.backward(draft)


def _touch_seat(draft: StateDraft, seat: int) -> None:
    state, game = draft.state, draft.game
    if state.phase in COLLECTING and seat in game.round.seats:
        if seat in whose.awaited(game):
            calling.call(draft, len(game.rounds) - 1, seat)
        elif not game.round.revealed:
            draft.open(OpenMenu(Topic.HAND_INS, game.round.seats.index(seat)))
    elif state.phase in REVIEWING and seat in game.round.seats:
        draft.open(OpenMenu(Topic.SHEET, round=len(game.rounds) - 1, seat=seat))
    elif state.phase in (Phase.LOBBY, Phase.READY) and 0 <= seat < len(game.seats):
        draft.open(OpenMenu(Topic.PLAYER, seat=seat))
