"""Finds pen strokes: thin dark marks that stand out from the surface and are not ruled lines."""

from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.capture._frames import Array, grey, shrink, square

_WIDEST_STROKE_PX = 11
_RULE_PX = 49
_FAINTEST = 9


@dataclass(frozen=True, slots=True, eq=False)
class Ink:
    darkness: Array
    """How much of the surface's light each pixel's stroke takes away, from 0 to 255."""
    clear: Array
    """1 where a stroke is well above the surface's own grain and noise."""


def find_ink(frame: Array) -> Ink:
    """The strokes in a standard frame, the same in any light."""
    light = cv2.GaussianBlur(grey(frame), (5, 5), 0.8)
    surface = cv2.morphologyEx(light, cv2.MORPH_CLOSE, square(_WIDEST_STROKE_PX))
    darkness = cv2.divide(cv2.subtract(surface, light), surface, scale=255)
    strokes = cv2.subtract(darkness, _long_lines(darkness))
    grain = cv2.resize(cv2.medianBlur(darkness[::4, ::4].copy(), 11), darkness.shape[::-1])
    floor = cv2.convertScaleAbs(grain, alpha=1.5, beta=_FAINTEST)
    return Ink(strokes, (strokes > floor).astype(np.uint8))


def _long_lines(darkness: Array) -> Array:
    """The part of `darkness` that runs straight on, along or across the main direction."""
    angle = _main_direction(darkness)
    # Widened first, because perspective turns each line a little from the main direction.
    wide = cv2.dilate(darkness, square(3))
    along, across = (
        cv2.morphologyEx(wide, cv2.MORPH_OPEN, _line(angle + turn)) for turn in (0, np.pi / 2)
    )
    return cv2.max(along, across)


def _main_direction(darkness: Array) -> float:
    """The direction, modulo a right angle, of ruling or wood grain."""
    faint = np.minimum(shrink(darkness, 2), 24).astype(np.float32)
    dx, dy = cv2.Scharr(faint, -1, 1, 0), cv2.Scharr(faint, -1, 0, 1)
    # Averaging doubled angles over a neighbourhood leaves only what is straight.
    cos, sin = (cv2.blur(part, (9, 9))[::4, ::4] for part in (dx * dx - dy * dy, 2 * dx * dy))
    degrees = np.round(np.degrees(np.arctan2(sin, cos)) / 2).astype(int) % 90
    votes = np.bincount(degrees.ravel(), np.sqrt(np.hypot(sin, cos)).ravel(), 90)
    smooth = sum((3 - abs(step)) * np.roll(votes, step) for step in range(-2, 3))
    return float(np.radians(np.argmax(smooth)))


def _line(angle: float) -> Array:
    half = _RULE_PX // 2
    steps = np.arange(-half, half + 1, 2)
    x, y = (np.round(steps * part(angle)).astype(int) for part in (np.cos, np.sin))
    kernel = np.zeros((2 * abs(y[0]) + 1, 2 * abs(x[0]) + 1), np.uint8)
    kernel[y + abs(y[0]), x + abs(x[0])] = 1
    return kernel
