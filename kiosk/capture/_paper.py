"""Finds the written sheet in a frame, and whether something reaches over it.

No picture of the empty table is needed, and no idea of the colour of skin. The frame is cut into
regions along its sharp edges; paper is the bright region that has writing on it. A sheet is convex,
so whatever lies over it bites into its outline.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.capture._frames import Array, colour, grey, shrink, square
from kiosk.capture._ink import Ink, find_ink

_MIN_REGION = 0.02
_MIN_WRITING_PX = 10
_MIN_ON_A_TABLE_PX = 160
_STANDS_OUT = 0.6
_DARKEST_PAPER = 60
_EDGE_STEP = 0.045
_SAME_TINT = 0.13
_MIN_BITE = 0.012
_LOG = np.log(np.arange(256, dtype=np.float32) + 8)


@dataclass(frozen=True, slots=True, eq=False)
class Paper:
    writing: Array
    """The darkness of the strokes on it, at the standard size, and 0 elsewhere."""
    letter_px: float
    covered: bool


@dataclass(frozen=True, slots=True, eq=False)
class _Surfaces:
    """The frame at half size, with its strokes wiped off."""

    light: Array
    """The logarithm of brightness."""
    tint: Array
    """The logarithm of red over blue, which a shadow hardly changes."""


def find_paper(frame: Array) -> Paper | None:
    """The sheet in a standard frame, or None if no writing is in view."""
    ink, surfaces = find_ink(frame), _surfaces(frame)
    # On paper that stands out, a word counts even if it is too small to show its letters.
    plain = ink.clear & _plainly_paper(surfaces)
    marks = _writing(ink) | (plain & (ink.darkness > 0.2 * (ink.darkness * plain).max()))
    edges = _edges(surfaces)
    # The shade along a finger or a sheet's corner is thin and dark too, but is not writing.
    marks &= 1 - cv2.resize(cv2.dilate(edges, square(3)), marks.shape[::-1])
    region = _paper_region(surfaces, edges, shrink(marks * 4, 2))
    if region is None:
        return None
    inside = cv2.resize(cv2.erode(region, square(7), borderValue=(0,)), marks.shape[::-1])
    near_marks = cv2.dilate(marks & inside, square(9))
    whole = region | _cut_off(region, edges, surfaces)
    words = cv2.morphologyEx(marks & inside, cv2.MORPH_CLOSE, square(7))
    letter_px = max(1.0, 2 * float(cv2.distanceTransform(words, cv2.DIST_L2, 3).max()))
    return Paper(ink.darkness * near_marks, letter_px, _is_covered(whole, surfaces))


def _writing(ink: Ink) -> Array:
    """1 on the strokes that come in a cluster and run in several directions, as letters do."""
    strokes = cv2.multiply(ink.darkness, cv2.dilate(ink.clear, square(3)))
    dx, dy = cv2.Sobel(strokes, cv2.CV_32F, 1, 0), cv2.Sobel(strokes, cv2.CV_32F, 0, 1)
    xx, yy, xy = (cv2.blur(shrink(part, 4), (5, 5)) for part in (dx * dx, dy * dy, dx * dy))
    varied = np.hypot(xx - yy, 2 * xy) < 0.75 * (xx + yy)
    dense = cv2.blur(shrink(ink.clear * 255, 4), (7, 7)) > 12
    size = ink.clear.shape[::-1]
    letters = cv2.resize((varied & dense).astype(np.uint8), size, interpolation=cv2.INTER_NEAREST)
    return cv2.bitwise_and(ink.clear, letters)


def _plainly_paper(surfaces: _Surfaces) -> Array:
    """1 well inside whatever is far brighter than the table, at the standard size."""
    table, brightest = np.percentile(surfaces.light[::3, ::3], (10, 99))
    is_paper = surfaces.light > max(table + _STANDS_OUT, brightest - 0.4, _LOG[_DARKEST_PAPER])
    return cv2.resize(
        cv2.erode(is_paper.astype(np.uint8), square(7), borderValue=(0,)), None, fx=2, fy=2
    )


def _surfaces(frame: Array) -> _Surfaces:
    wiped = cv2.morphologyEx(colour(shrink(frame, 2)), cv2.MORPH_CLOSE, square(7))
    blue, _, red = cv2.split(cv2.LUT(wiped, _LOG))
    return _Surfaces(cv2.LUT(grey(wiped), _LOG), cv2.blur(red - blue, (3, 3)))


def _paper_region(surfaces: _Surfaces, edges: Array, marks: Array) -> Array | None:
    """1 on the paper. `marks` counts the pixels of writing under each pixel."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(1 - edges, connectivity=4)
    written = np.bincount(labels[marks > 0], marks[marks > 0], count)
    large = stats[:, cv2.CC_STAT_AREA] > _MIN_REGION * labels.size
    candidates = [i for i in np.flatnonzero(large & (written >= _MIN_WRITING_PX)) if i > 0]
    if not candidates:
        return None
    best = max(
        candidates, key=lambda i: np.log(written[i]) + 3 * surfaces.light[labels == i].mean()
    )
    tint = float(np.median(surfaces.tint[(labels == best) & (marks > 0)]))
    alike = np.abs(surfaces.tint - tint) < 1.3 * _SAME_TINT
    if not surfaces.tint.any():
        # In a grey frame only brightness parts skin from paper, so a shadow counts as a hand.
        alike = surfaces.light > np.median(surfaces.light[(labels == best) & (marks > 0)]) - 0.2
    # A hard shadow or a fold can cut one sheet into several regions.
    candidates = [
        i
        for i in candidates
        if surfaces.light[labels == i].mean() > surfaces.light[labels == best].mean() - 1
    ]
    parts = [
        i for i in candidates if abs(np.median(surfaces.tint[labels == i]) - tint) < _SAME_TINT
    ]
    region: Array = (np.isin(labels, [best, *parts]) & alike).astype(np.uint8)
    region = cv2.morphologyEx(region, cv2.MORPH_OPEN, square(5))
    region = cv2.morphologyEx(region, cv2.MORPH_CLOSE, square(7))
    # Writing comes in words; the flaws of a table are scattered.
    densest = cv2.boxFilter(marks * region, cv2.CV_32F, (25, 25), normalize=False).max()
    _, _, width, height = cv2.boundingRect(region)
    maybe_table = width * height > 0.95 * region.size
    return region if densest >= (_MIN_ON_A_TABLE_PX if maybe_table else _MIN_WRITING_PX) else None


def _edges(surfaces: _Surfaces) -> Array:
    """1 where brightness changes abruptly, or tint does. A shadow's edge is neither."""
    near, far = (cv2.morphologyEx(surfaces.light, cv2.MORPH_GRADIENT, square(n)) for n in (3, 9))
    tint_step = cv2.morphologyEx(surfaces.tint, cv2.MORPH_GRADIENT, square(3))
    noise, tint_noise = (float(np.percentile(part[::4, ::4], 25)) for part in (near, tint_step))
    sharp = (near > _EDGE_STEP + 2 * noise) & (near > 0.5 * far)
    edges = (sharp | (tint_step > 0.05 + 3 * tint_noise)).astype(np.uint8)
    return cv2.morphologyEx(edges, cv2.MORPH_CLOSE, square(3))


def _cut_off(region: Array, edges: Array, surfaces: _Surfaces) -> Array:
    """1 on blank paper that an arm, lying right across the sheet, parts from the written piece."""
    on_paper = region[::4, ::4] > 0
    light, tint = (np.median(part[::4, ::4][on_paper]) for part in (surfaces.light, surfaces.tint))
    alike = (np.abs(surfaces.light - light) < 0.25) & (np.abs(surfaces.tint - tint) < _SAME_TINT)
    pieces = (alike & (edges == 0)).astype(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(pieces, connectivity=4)
    wanted = stats[:, cv2.CC_STAT_AREA] > _MIN_REGION * labels.size / 2
    # What adjoins the sheet is the pile beneath it, and what leaves the view is a pale table.
    adjoining = labels[cv2.dilate(region, square(11)) > 0]
    for unwanted in (0, adjoining, labels[[0, -1]], labels[:, [0, -1]]):
        wanted[unwanted] = False
    return np.asarray(wanted[labels], np.uint8)


def _is_covered(region: Array, surfaces: _Surfaces) -> bool:
    outline = cv2.convexHull(np.concatenate(_outlines(region)))
    hull = cv2.fillConvexPoly(np.zeros_like(region), outline, (1,))
    area = cv2.contourArea(outline)
    bites = cv2.morphologyEx(hull & (1 - region), cv2.MORPH_OPEN, square(7))
    for contour in _outlines(bites):
        if cv2.contourArea(contour) < _MIN_BITE * area:
            continue
        bite = cv2.drawContours(np.zeros_like(region), [contour], 0, (1,), cv2.FILLED)
        is_harmless = _is_table(bite, hull, surfaces) or _is_shadow(bite, region, surfaces)
        if not is_harmless and not _is_notch(contour, bite, hull):
            return True
    return False


def _outlines(mask: Array) -> list[Array]:
    return list(cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0])


def _is_table(bite: Array, hull: Array, surfaces: _Surfaces) -> bool:
    """Whether a bite looks just like what lies round the paper, as between two slips."""
    around = cv2.dilate(hull, square(31)) > cv2.dilate(hull, square(9))
    if not around.any() or not surfaces.tint.any():
        return False
    tint, light = (
        abs(np.median(part[bite > 0]) - np.median(part[around]))
        for part in (surfaces.tint, surfaces.light)
    )
    is_skin_like = np.median(surfaces.tint[around]) > 2 * _SAME_TINT
    return bool(tint < 0.06 and light < 0.15 and not is_skin_like)


def _is_shadow(bite: Array, region: Array, surfaces: _Surfaces) -> bool:
    """Whether a bite is only the paper in less light. A grey frame cannot tell."""
    inside, beside = bite > 0, (cv2.dilate(bite, square(21)) & region) > 0
    if not surfaces.tint.any() or not beside.any():
        return False
    tint, light = (
        np.median(part[inside]) - np.median(part[beside])
        for part in (surfaces.tint, surfaces.light)
    )
    # A shadow may be bluer than the lamp's light, but skin is always redder than paper.
    return bool(light > -1.0 and (abs(tint) < _SAME_TINT or (tint < 0 and light < 0)))


def _is_notch(contour: Array, bite: Array, hull: Array) -> bool:
    """Whether a bite is the table, seen beside a curled edge or between a pile's corners."""
    padded = cv2.copyMakeBorder(hull, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=(0,))
    depth = cv2.distanceTransform(padded, cv2.DIST_L2, 3)[1:-1, 1:-1][bite > 0].max()
    area = cv2.contourArea(contour)
    if depth < 0.09 * np.sqrt(np.count_nonzero(hull)):
        return True
    triangle, _ = cv2.minEnclosingTriangle(contour.astype(np.float32))
    return bool(area > 0.85 * triangle and area > 0.8 * depth**2)
