"""What one preview shows. The reader's finder sees the paper, the hands and the writing."""

from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.capture._frames import Array, colour, grey, square
from kiosk.reading.finder.lines import Line, find_lines
from kiosk.reading.finder.network import run_network
from kiosk.reading.finder.survey import survey

_MOST_ZOOM, _LEAST_ZOOM = 2.5, 1.3
_MOST_PIXELS = 640 * 640
_FILLS_THE_VIEW, _WORD = 0.9, 1.5
_DARKEST_PAPER = 0.35
"""Against the brightest. What is darker is a patch of the mat."""
_HAND_ON_PAPER = 0.003
"""Of the view: 4 square centimetres on the stand. Less is a fingertip that holds a sheet flat."""


@dataclass(frozen=True, slots=True, eq=False)
class View:
    frame: Array
    lines: list[Line]
    """From two looks, so that most are in it twice."""
    is_covered: bool


def look_at(frame: Array) -> View:
    """`frame` is a standard frame."""
    frame = colour(frame)
    found = survey(frame)
    light = cv2.resize(grey(frame), found.paper.shape[::-1], interpolation=cv2.INTER_AREA)
    paper = _opened(light * found.paper > _DARKEST_PAPER * (light * found.paper).max())
    if not paper.any():
        return View(frame, [], is_covered=False)
    if _is_covered(paper, _opened(found.hand)):
        return View(frame, found.lines, is_covered=True)
    lines = found.lines + _small_lines(frame, paper)
    # Paper without edges may be a pale table, on which a flaw passes for a letter, not for a word.
    if paper.mean() > _FILLS_THE_VIEW and all(x.length < _WORD * x.height for x in lines):
        lines = []
    return View(frame, lines, is_covered=False)


def _opened(mask: Array) -> Array:
    return cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, square(3))


def _is_covered(paper: Array, hands: Array) -> bool:
    """A sheet is convex, so a hand makes a gap in its hull. The mat between two slips has none."""
    hull = cv2.fillConvexPoly(np.zeros_like(paper), cv2.convexHull(cv2.findNonZero(paper)), (1,))
    gaps = _opened(hull > paper)
    labels = cv2.connectedComponents(gaps)[1]
    # A hand that hides a whole end of the sheet leaves no gap, but it lies along the hull.
    hidden = np.isin(labels, labels[(gaps & hands) > 0]) | (cv2.dilate(hull, square(5)) & hands)
    return bool(np.count_nonzero(hidden) > _HAND_ON_PAPER * hull.size)


def _small_lines(frame: Array, paper: Array) -> list[Line]:
    """The lines on the paper, enlarged. At a preview's size small words are missed, or merge."""
    left, top, width, height = cv2.boundingRect(cv2.resize(paper, frame.shape[1::-1]))
    zoom = min(_MOST_ZOOM, (_MOST_PIXELS / (width * height)) ** 0.5)
    if zoom < _LEAST_ZOOM:
        return []
    part = frame[top : top + height, left : left + width]
    maps = run_network(cv2.resize(part, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC))
    return list(find_lines(maps, complex(left, top), zoom))
