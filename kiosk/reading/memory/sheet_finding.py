"""Finding the outline of every sheet in a photo of the table."""

import itertools
import math
from collections.abc import Iterator

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image, block, resized
from kiosk.reading.memory.trace import outline_mask, sample

_SIDE_PX = 520
_LEAST_SHARE = 0.008
_EDGE_STEP = 0.045
"""How much whiter than the table the paper must be just across its edge, as a logarithm."""
_BLACK = np.float32(8)
"""Added to every level, so that noise in the dark is no edge."""
_SEAM_STEP = 0.025
_OBLONG = 0.9
_LONGEST = 2.4
"""A sheet's length over its width, perspective included."""
_MOST_NOTCHES = 40


def find_sheets(bgr: Image) -> list[tuple[Floats, bool]]:
    """Each sheet's convex outline, and whether there is writing on it. The largest comes first."""
    factor = min(1.0, _SIDE_PX / max(bgr.shape[:2]))
    blue, green, red = cv2.split(resized(bgr, factor))
    # The darkest channel tells white paper from a pale but coloured table.
    white = cv2.min(cv2.min(blue, green), red)
    bare = cv2.morphologyEx(white, cv2.MORPH_CLOSE, block(3))
    light = np.log(cv2.blur(bare, (2, 2)) + _BLACK)
    step, wide = (cv2.morphologyEx(light, cv2.MORPH_GRADIENT, block(size)) for size in (7, 15))
    # A shadow's edge is soft, and a sheet's is sharp.
    is_edge = (step > _EDGE_STEP) & (step > 0.62 * wide)
    regions = [
        region
        for mask in _masks(bare, light, blue / (red + _BLACK))
        for region in _regions(mask)
        if _is_paper(region, is_edge, light)
    ]
    fine = cv2.blur(np.log(white + _BLACK), (2, 2))
    seams = cv2.morphologyEx(fine, cv2.MORPH_GRADIENT, block(5)) > _SEAM_STEP
    groups = [_oblongs(region, seams) for region in _distinct(regions)]
    shapes = [shape for group in groups for shape in group if not _was_cut(shape, groups)]
    sheets = [(shape, _is_written(shape, white)) for shape in _chosen(shapes, white, step)]
    return [((shape + 0.5) / factor, written) for shape, written in _alike(sheets, light)]


def _masks(white: Image, light: Floats, hue: Floats) -> Iterator[Image]:
    """Ways of telling paper from table: whiter, bluer, or within unbroken edges."""
    for channel, count in ((white, 8), (cv2.blur(hue, (3, 3)), 4)):
        low, high = np.percentile(channel[::4, ::4], (2, 98))
        for level in np.linspace(low, high, count + 2)[1:-1]:
            yield channel > level
    slope = cv2.morphologyEx(light, cv2.MORPH_GRADIENT, block(3))
    for level in (0.03, 0.06, 0.14):
        yield slope < level


def _regions(mask: Image) -> list[Floats]:
    opened = cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_OPEN, block(3))
    contours, family = cv2.findContours(opened, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    return [
        contour.reshape(-1, 2)
        for index, contour in enumerate(contours)
        if len(contour) > 100
        and family[0, index, 3] < 0
        and _LEAST_SHARE < cv2.contourArea(contour) / mask.size < 0.93
    ]


def _is_paper(region: Floats, is_edge: Image, light: Floats) -> bool:
    """Whether it steps sharply down to the table nearly all round, where that is in view."""
    in_view = ((region > 2) & (region < np.array(light.shape[::-1]) - 3)).all(axis=1)
    if in_view.mean() <= 0.55 or sample(is_edge, region)[in_view].mean() <= 0.85:
        return False
    along = (np.roll(region, -4, axis=0) - np.roll(region, 4, axis=0))[in_view][::4]
    outward = along[:, ::-1] * (-4, 4) / (np.hypot(*along.T)[:, None] + 1e-3)
    points = region[in_view][::4]
    down = sample(light, points - outward) - sample(light, points + outward) > _EDGE_STEP / 2
    return bool(down.mean() > 0.6)


def _distinct(regions: list[Floats]) -> list[Floats]:
    """Many masks find the same region, which need be taken apart only once."""
    kept: dict[tuple[int, ...], Floats] = {}
    for region in sorted(regions, key=len):
        kept.setdefault(tuple(edge // 4 for edge in cv2.boundingRect(region)), region)
    return list(kept.values())


def _oblongs(region: Floats, seams: Image) -> list[Floats]:
    """The region as one sheet, or as several that touch or overlap a little."""
    area, hull = cv2.contourArea(region), cv2.convexHull(region)
    if area < _LEAST_SHARE * seams.size:
        return []
    is_oblong = _is_oblong(hull, area)
    if halves := _cut(cv2.approxPolyDP(region, 1.5, True).reshape(-1, 2), seams):
        first, second = (_oblongs(half, seams) for half in halves)
        if not is_oblong or (first and second and _are_even(first + second)):
            return first + second
    return [hull.reshape(-1, 2).astype(np.float32)] if is_oblong else []


def _are_even(shapes: list[Floats]) -> bool:
    """What could be one sheet is taken for several only if those are of a size."""
    areas = [cv2.contourArea(shape) for shape in shapes]
    return min(areas) > 0.75 * max(areas)


def _was_cut(shape: Floats, groups: list[list[Floats]]) -> bool:
    """Whether another mask showed the notches between sheets that this one takes for one."""
    for group in groups:
        if len(group) > 1 and _are_even(group):
            parts = [cv2.contourArea(part) for part in group if _overlap(part, shape) > 0.9]
            if len(parts) > 1 and sum(parts) > 0.88 * cv2.contourArea(shape):
                return True
    return False


def _quad(hull: Floats) -> Floats:
    return cv2.approxPolyN(hull, 4).reshape(-1, 2) if len(hull) > 4 else hull.reshape(-1, 2)


def _is_oblong(hull: Floats, area: float) -> bool:
    quad = _quad(hull.astype(np.float32))
    if len(quad) != 4 or area < _OBLONG * cv2.contourArea(quad):
        return False
    sides = (np.roll(quad, 1, axis=0) - quad) @ (1, 1j)
    lengths, turns = np.abs(sides), np.abs(np.angle(np.roll(sides, 1) * sides.conj()))
    return bool(
        lengths.max() < _LONGEST * lengths.min()
        and (lengths > 0.6 * np.roll(lengths, 2)).all()
        and np.abs(turns - np.pi / 2).max() < 0.6
    )


def _cut(corners: Floats, seams: Image) -> tuple[Floats, Floats] | None:
    """Part a polygon between the nearest two sharp notches at which sheets could meet."""
    sides = (corners - np.roll(corners, 1, axis=0)) @ (1, 1j)
    area = cv2.contourArea(corners, oriented=True)
    turns = np.angle(np.roll(sides, -1) * sides.conj()) * np.sign(area)
    notches = np.argsort(turns)[: min(_MOST_NOTCHES, np.sum(turns < -0.15))].tolist()
    # A shallow notch counts only opposite a wedge of table.
    pairs = [
        (a, b)
        for a, b in itertools.combinations(sorted(notches), 2)
        if max(turns[[a, b]]) < -0.6 or min(turns[[a, b]]) < -1.2
    ]
    for a, b in sorted(pairs, key=lambda pair: math.dist(*corners[list(pair)])):
        halves = corners[a : b + 1], np.vstack([corners[b:], corners[: a + 1]])
        areas = [cv2.contourArea(half) for half in halves]
        if min(areas) < 0.06 * abs(area) or sum(areas) > 1.001 * abs(area):
            continue
        is_short = math.dist(corners[a], corners[b]) < 0.45 * min(areas) ** 0.5
        # Where no seam shows, one sheet's edge must lead into the cut.
        edges = sides[[a, (a + 1) % len(sides), b, (b + 1) % len(sides)]]
        off = np.abs(np.sin(np.angle(edges * ((corners[b] - corners[a]) @ (1, -1j)))))
        is_led = ((off < 0.15) & (np.abs(edges) > 0.15 * min(areas) ** 0.5)).any()
        has_seam = sample(seams, np.linspace(corners[a], corners[b], 30)).mean() > 0.85
        if is_short or is_led or has_seam:
            return halves
    return None


def _chosen(shapes: list[Floats], white: Image, step: Floats) -> list[Floats]:
    """The largest shapes that do not overlap. A tray, or two sheets side by side, is no sheet."""
    chosen = []
    for shape in _apart([s for s in shapes if not _has_patch(s, shapes, step)]):
        area = cv2.contourArea(shape)
        inner = _apart(
            [s for s in shapes if cv2.contourArea(s) < 0.6 * area and _overlap(s, shape) > 0.9]
        )
        inner = [s for s in inner if cv2.contourArea(s) > 0.6 * cv2.contourArea(inner[0])]
        chosen += inner if len(inner) > 1 and _lie_on(inner, shape, white) else [shape]
    return sorted(chosen, key=cv2.contourArea, reverse=True)


def _has_patch(shape: Floats, shapes: list[Floats], step: Floats) -> bool:
    """Whether it is another shape and a patch of table, which one mask took for paper."""
    worth = cv2.contourArea(shape) * _plainness(shape, step)
    same = (s for s in shapes if _overlap(shape, s) > 0.55 and _overlap(s, shape) > 0.9)
    return any(cv2.contourArea(s) * _plainness(s, step) > worth for s in same)


def _lie_on(inner: list[Floats], outer: Floats, white: Image) -> bool:
    """Whether these are sheets with table between them, not the panels of one that was folded."""
    paper = outline_mask(white.shape, inner)
    between = cv2.erode(outline_mask(white.shape, [outer]), block(9)) > paper
    if not between.any() or np.median(white[between]) > 0.8 * np.median(white[paper > 0]):
        return False
    sides = [cv2.minAreaRect(shape)[1] for shape in inner]
    # A line ruled right across a sheet is a hair's breadth.
    is_wide = cv2.erode(between.view(np.uint8), block(3)).any()
    return bool(is_wide) and all(max(each) < 1.8 * min(each) for each in sides)


def _apart(shapes: list[Floats]) -> list[Floats]:
    kept: list[Floats] = []
    for shape in sorted(shapes, key=cv2.contourArea, reverse=True):
        if all(_overlap(shape, other) < 0.3 for other in kept):
            kept.append(shape)
    return kept


def _plainness(shape: Floats, step: Floats) -> float:
    """How strong an edge runs along the outline, where that is in view."""
    line = cv2.polylines(np.zeros(step.shape, np.uint8), [shape.astype(np.int32)], True, 1)
    steps = step[3:-3, 3:-3][line[3:-3, 3:-3] > 0]
    return float(np.minimum(steps, 0.4).mean() ** 3) if len(steps) else 0.0


def _overlap(shape: Floats, other: Floats) -> float:
    return cv2.intersectConvexConvex(shape, other)[0] / cv2.contourArea(shape)


def _is_written(shape: Floats, white: Image) -> bool:
    """Whether it has dark specks with corners, which ruling has not."""
    left, top, width, height = cv2.boundingRect(shape)
    part = white[top : top + height, left : left + width]
    inside = cv2.erode(outline_mask(part.shape, [shape - (left, top)]), block(9), borderValue=0)
    paper = cv2.morphologyEx(part, cv2.MORPH_CLOSE, block(7))
    ink = cv2.divide(cv2.subtract(paper, part), paper, scale=255)
    corners = cv2.cornerMinEigenVal(ink, 3)[inside > 0]
    return bool(np.sum(corners > max(0.0006, 12 * np.median([0, *corners[::20]]))) > 12)


def _alike(sheets: list[tuple[Floats, bool]], light: Floats) -> list[tuple[Floats, bool]]:
    """Less cards and napkins: what is far smaller or darker, or blank and of another size."""
    written = [cv2.contourArea(shape) for shape, is_written in sheets if is_written]
    levels = [cv2.mean(light, outline_mask(light.shape, [shape]))[0] for shape, _ in sheets]
    kept = []
    for (shape, is_written), level in zip(sheets, levels, strict=True):
        sizes = cv2.contourArea(shape) / np.array(written or [cv2.contourArea(sheets[0][0])])
        fits = sizes.min() > 0.2 if is_written else (np.abs(np.log(sizes)) < 0.35).any()
        if fits and level > max(levels) - 0.8:
            kept.append((shape, is_written))
    return kept
