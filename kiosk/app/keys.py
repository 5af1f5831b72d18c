"""What the keyboard means. The space bar is not here: it stands for the button itself."""

import pygame

from kiosk.game import events
from kiosk.game.menus import current_menu
from kiosk.game.record import REVIEWING, Phase
from kiosk.game.state import State, Topic

_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


def is_typing(state: State) -> bool:
    return bool(state.menus) and state.menus[-1].topic is Topic.KEYBOARD


def gesture_for(event: pygame.event.Event, state: State) -> events.Gesture | None:
    if event.type == pygame.TEXTINPUT:
        return events.Keystroke(event.text) if is_typing(state) or state.count else None
    if event.type != pygame.KEYDOWN:
        return None
    if event.key == pygame.K_BACKSPACE:
        return events.Keystroke("\b") if is_typing(state) or state.count else events.Back()
    meanings: dict[tuple[int, ...], events.Gesture]
    if menu := current_menu(state):
        meanings = {
            _ENTER: events.Pick(menu.cursor),
            (pygame.K_DOWN, pygame.K_RIGHT, pygame.K_TAB): events.Nudge(1),
            (pygame.K_UP, pygame.K_LEFT): events.Nudge(-1),
            (pygame.K_ESCAPE,): events.Back(),
            (pygame.K_HOME,): events.LongHold(),
        }
    elif state.count and state.phase is Phase.HAND_SCORE:
        meanings = {
            _ENTER: events.Hold(),
            (pygame.K_LEFT, pygame.K_ESCAPE): events.Back(),
            (pygame.K_UP,): events.Nudge(1),
            (pygame.K_DOWN,): events.Nudge(-1),
        }
    else:
        meanings = {
            (*_ENTER, pygame.K_RIGHT) if state.phase in REVIEWING else _ENTER: events.Tap(),
            (pygame.K_ESCAPE, pygame.K_m): events.Hold(),
            (pygame.K_LEFT,): events.Back(),
        }
    return next((gesture for keys, gesture in meanings.items() if event.key in keys), None)
