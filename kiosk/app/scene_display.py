"""Puts scenes on the display, and only when they differ from what it shows."""

import dataclasses
import logging
from typing import TYPE_CHECKING

from hardware.display import Display
from kiosk.game.gestures import hints
from kiosk.screen.canvas import Touch
from kiosk.screen.card import draw_card
from kiosk.screen.drawn import Drawn
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Scene
from kiosk.text import render, say

if TYPE_CHECKING:
    from kiosk.doctor.guided import Card

log = logging.getLogger(__name__)

_BY_IDENTITY = ("state", "preview")
_IGNORED = ("now_s", "crop")


class SceneDisplay:
    def __init__(self, display: Display) -> None:
        self.display = display
        self.frames = 0
        self._painter = Painter()
        self._scene: Scene | None = None
        self._drawn = Drawn((), (), None)

    def hit(self, position: tuple[int, int]) -> Touch | None:
        return self._drawn.hit(position)

    def invalidate(self) -> None:
        """The window was uncovered or resized."""
        self._scene = None

    def show(self, scene: Scene) -> float | None:
        """Returns when the picture next changes by itself."""
        due_s = self._drawn.next_frame_s
        is_due = due_s is not None and scene.now_s >= due_s
        if is_due or self._scene is None or _differ(scene, self._scene):
            try:
                self._drawn = self._painter.draw(self.display.surface, scene)
            except Exception:  # The button still works, and the next screen may well be fine.
                log.exception("The %s screen could not be drawn", scene.state.phase)
                self._drawn = self._failsafe(scene)
            self._scene = scene
            self._flip()
        return self._drawn.next_frame_s

    def show_card(self, card: "Card", hold_progress: float, language: str) -> None:
        content = card.title, card.lines, card.picture, card.tap, card.hold
        self._drawn = draw_card(self.display.surface, *content, hold_progress, language)
        self._scene = None
        self._flip()

    def _flip(self) -> None:
        self.display.flip()
        self.frames += 1

    def _failsafe(self, scene: Scene) -> Drawn:
        language = scene.state.game.settings.language
        tap, hold = (render(language, hint) for hint in hints(scene.state))
        title, line = say(language, "failsafe-title"), say(language, "failsafe-line")
        surface = self.display.surface
        return draw_card(surface, title, (line,), None, tap, hold, scene.hold_progress, language)


def _differ(new: Scene, old: Scene) -> bool:
    names = [field.name for field in dataclasses.fields(Scene) if field.name not in _IGNORED]
    pairs = [(name, getattr(new, name), getattr(old, name)) for name in names]
    return any(a is not b and (name in _BY_IDENTITY or a != b) for name, a, b in pairs)
