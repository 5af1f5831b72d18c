"""Tells a host from the camera's preview how well it is aimed and focused on a sheet."""

from dataclasses import dataclass
from enum import StrEnum

import cv2
import numpy as np

from hardware.camera import Frame

_DARKEST_PAPER = 70
_LEAST_CONTRAST = 25
# On the stand an A6 sheet fills a tenth of the view.
_SMALLEST_SHARE = 0.08
_LEAST_INK = 12
_GREEN, _ORANGE = (90, 200, 60), (0, 150, 255)


class Advice(StrEnum):
    DARK = "dark"
    NO_SHEET = "no-sheet"
    CUT_OFF = "cut-off"
    SMALL = "small"
    GOOD = "good"


@dataclass(frozen=True)
class Aim:
    advice: Advice
    picture: Frame
    """The preview, with the sheet outlined."""
    sharpness: int | None = None
    """How steep the strokes' edges are, from 0 to 100. None without writing."""


def judge_aim(frame: Frame) -> Aim:
    colour = frame if frame.ndim == 3 else cv2.cvtColor(frame, cv2.COLOR_GRAY2BGR)
    # White paper differs most from a table in the table's darkest channel.
    blue, green, red = cv2.split(colour)
    white = cv2.min(cv2.min(blue, green), red)
    wiped = cv2.morphologyEx(white, cv2.MORPH_CLOSE, np.ones((11, 11), np.uint8))
    if np.percentile(green[::4, ::4], 98) < _DARKEST_PAPER:
        return Aim(Advice.DARK, colour)
    outline = _outline(wiped)
    if outline is None:
        return Aim(Advice.NO_SHEET, colour, _sharpness(white, wiped, np.ones_like(white)))
    left, top, width, height = cv2.boundingRect(outline)
    if min(left, top, white.shape[1] - left - width, white.shape[0] - top - height) < 2:
        advice = Advice.CUT_OFF
    elif cv2.contourArea(outline) < _SMALLEST_SHARE * white.size:
        advice = Advice.SMALL
    else:
        advice = Advice.GOOD
    picture = colour.copy()
    cv2.polylines(picture, [outline], True, _GREEN if advice is Advice.GOOD else _ORANGE, 4)
    inside = cv2.fillConvexPoly(np.zeros_like(white), outline, (1,))
    return Aim(advice, picture, _sharpness(white, wiped, inside))


def _outline(wiped: Frame) -> "Frame | None":
    _, bright = cv2.threshold(wiped, 0, 1, cv2.THRESH_BINARY | cv2.THRESH_OTSU)
    if not 0.02 < bright.mean() < 0.98:
        return None
    if cv2.mean(wiped, bright)[0] - cv2.mean(wiped, 1 - bright)[0] < _LEAST_CONTRAST:
        return None
    contours, _ = cv2.findContours(bright, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.convexHull(max(contours, key=cv2.contourArea))


def _sharpness(white: Frame, wiped: Frame, inside: Frame) -> int | None:
    """The step between neighbouring pixels as a share of the ink's depth, whatever the light."""
    where = cv2.erode(inside, np.ones((15, 15), np.uint8)) > 0
    if not where.any():
        return None
    depth = np.percentile(cv2.subtract(wiped, white)[where], 99.7)
    if depth < _LEAST_INK:
        return None
    steps = cv2.morphologyEx(white, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    return min(100, round(100 * float(np.percentile(steps[where], 99.7) / depth)))
