"""Puts moments on the display, and only when they differ from what it shows."""

import dataclasses
import logging
from typing import TYPE_CHECKING

from hardware.display import Display
from kiosk.game.gestures import hints
from kiosk.screen.canvas import Touch
from kiosk.screen.card import draw_card
from kiosk.screen.drawn import Drawn
from kiosk.screen.moment import Moment
from kiosk.screen.painter import Painter
from kiosk.text import render, say

if TYPE_CHECKING:
    from kiosk.doctor.guided import Card

log = logging.getLogger(__name__)

_BY_IDENTITY = ("state", "preview")
_IGNORED = ("now_s", "crop")


class MomentDisplay:
    def __init__(self, display: Display) -> None:
        self.display = display
        self.frames = 0
        self._painter = Painter()
        self._moment: Moment | None = None
        self._drawn = Drawn((), (), None)

    def hit(self, position: tuple[int, int]) -> Touch | None:
        return self._drawn.hit(position)

    def invalidate(self) -> None:
        """The window was uncovered or resized."""
        self._moment = None

    def show(self, moment: Moment) -> float | None:
        """Returns when the picture next changes by itself."""
        due_s = self._drawn.next_frame_s
        is_due = due_s is not None and moment.now_s >= due_s
        if is_due or self._moment is None or _differ(moment, self._moment):
            try:
                self._drawn = self._painter.draw(self.display.surface, moment)
            except Exception:  # The button still works, and the next screen may well be fine.
                log.exception("The %s screen could not be drawn", moment.state.phase)
                self._drawn = self._failsafe(moment)
            self._moment = moment
            self._flip()
        return self._drawn.next_frame_s

    def show_card(self, card: "Card", hold_progress: float, language: str) -> None:
        content = card.title, card.lines, card.picture, card.tap, card.hold
        self._drawn = draw_card(self.display.surface, *content, hold_progress, language)
        self._moment = None
        self._flip()

    def _flip(self) -> None:
        self.display.flip()
        self.frames += 1

    def _failsafe(self, moment: Moment) -> Drawn:
        language = moment.state.game.settings.language
        tap, hold = (render(language, hint) for hint in hints(moment.state))
        title, line = say(language, "failsafe-title"), say(language, "failsafe-line")
        surface = self.display.surface
        return draw_card(surface, title, (line,), None, tap, hold, moment.hold_progress, language)


def _differ(new: Moment, old: Moment) -> bool:
    names = [field.name for field in dataclasses.fields(Moment) if field.name not in _IGNORED]
    pairs = [(name, getattr(new, name), getattr(old, name)) for name in names]
    return any(a is not b and (name in _BY_IDENTITY or a != b) for name, a, b in pairs)
