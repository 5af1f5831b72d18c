"""From the network's cores to lines of writing. A point is a complex number, x + yj, in pixels."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Ints
from kiosk.reading.finder.network import Maps
from kiosk.reading.finder.planes import CORE_INSET, USUAL_HEIGHT_PX, Coarse, Fine

_CORE_ODDS, _LEAST_PEAK_ODDS = -0.3, 0.6
_DOUBT_OF_PRINT = 1.2
"""In log-odds. A neat hand taken for print costs more than print taken for a hand."""
_PLAIN_PRINT = 0.93
_SHORTEST = 0.3
_LEAST_SOLID = 0.8
_SHOWS_SLOPE = 3.0
"""From this many heights long, a core's own shape gives its angle better than the network does."""


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """One entry, one number or one line of print."""

    centre: complex
    forward: complex
    """The likelier direction of reading, of length 1."""
    length: float
    height: float
    lean: float = 0.0
    """How sure that direction is against its opposite, from 0 to 1."""
    sureness: float = 1.0
    """That it is writing or print at all. This and the next three are probabilities."""
    number: float = 0.0
    printed: float = 0.0
    struck: float = 0.0
    blur_px: float = 0.0

    @property
    def is_handwriting(self) -> bool:
        """Whether it seems to be words in somebody's hand."""
        return self.number < 0.5 and self.printed < 0.5

    @property
    def start(self) -> complex:
        return self.centre - self.forward * self.length / 2

    @property
    def end(self) -> complex:
        return self.centre + self.forward * self.length / 2

    def corners(self, margin: float = 0.0) -> Floats:
        """The x and y of each, clockwise from the top left, with a margin in heights."""
        along, down = (side / 2 + margin * self.height for side in (self.length, self.height))
        around = np.array((-1, 1, 1, -1)) * along + np.array((-1j, -1j, 1j, 1j)) * down
        return as_xy(self.centre + self.forward * around)

    def own(self, point: complex) -> complex:
        """A point as seen from the centre: so far forward, and so far down."""
        return (point - self.centre) / self.forward

    def turned(self) -> "Line":
        return replace(self, forward=-self.forward, lean=-self.lean)

    def between(self, start: float, stop: float) -> "Line":
        """The part between two distances from the centre."""
        centre = self.centre + self.forward * (start + stop) / 2
        return replace(self, centre=centre, length=stop - start)


def as_xy(points: Floats) -> Floats:
    return np.stack([points.real, points.imag], axis=-1)


def usual_height(lines: Sequence[Line]) -> float:
    """Of the handwriting, if there is any. Long lines count for more."""
    lines = sorted([x for x in lines if x.is_handwriting] or lines, key=lambda line: line.height)
    totals = np.cumsum([line.sureness * line.length / line.height for line in lines])
    return lines[int(np.searchsorted(totals, totals[-1] / 2))].height


def usual_direction(lines: Sequence[Line]) -> complex:
    """The way in which most of the writing runs."""
    lines = [line for line in lines if line.is_handwriting] or lines
    axis = cmath.rect(1, cmath.phase(sum(x.length * x.forward**2 for x in lines)) / 2)
    lean = sum(x.length * abs(x.lean) * (x.forward / axis).real for x in lines)
    return axis if lean >= 0 else -axis


def find_lines(maps: Maps, origin: complex, zoom: float) -> list[Line]:
    """The lines of a photo, whose part from `origin` on was enlarged by `zoom` for the network."""
    odds, lines = maps.fine[Fine.CORE], []
    for ys, xs in _cores(odds, _CORE_ODDS):
        points = origin + (2 * (xs + 1j * ys) + 1 + 1j) / zoom
        line = _line(points, odds[ys, xs], maps.coarse[:, ys // 2, xs // 2], zoom)
        if line.length > _SHORTEST * line.height:
            lines.append(line)
    return [replace(line, printed=_printed_like_its_column(line, lines)) for line in lines]


def _printed_like_its_column(line: Line, lines: Sequence[Line]) -> float:
    """One neat word in a list is no print, and one odd word on a card is no handwriting."""
    if line.printed > _PLAIN_PRINT or line.printed < 1 - _PLAIN_PRINT:
        return line.printed
    alike = [x for x in lines if abs(math.log(x.height / line.height)) < 0.2]
    steps = [(line.own(other.centre), other) for other in alike]
    column = [x for step, x in steps if 2 * abs(step.real) < x.length + line.length]
    return float(np.mean([x.printed for x in column if abs(x.centre - line.centre) < 6 * x.height]))


def _cores(odds: Floats, least: float) -> Iterator[tuple[Ints, Ints]]:
    """The rows and columns of each patch above these odds. Lines that touch are parted."""
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(
        (odds > least).view(np.uint8), connectivity=4
    )
    for label, (left, top, width, height, _) in enumerate(boxes.tolist()[1:], start=1):
        box = np.s_[top : top + height, left : left + width]
        own = np.where(labels[box] == label, odds[box], least)
        if own.max() > _LEAST_PEAK_ODDS:
            patches = [np.nonzero(own > least)]
            if _is_two(*patches[0]) and least < _LEAST_PEAK_ODDS * 2:
                patches = list(_cores(own, least + 0.4)) or patches
            yield from ((ys + top, xs + left) for ys, xs in patches)


def _is_two(ys: Ints, xs: Ints) -> bool:
    """Whether a patch is far from a plain band."""
    hull = cv2.convexHull(np.column_stack([xs, ys]).astype(np.int32))
    return len(ys) < _LEAST_SOLID * cv2.contourArea(hull)


def _line(points: Floats, odds: Floats, said: Floats, zoom: float) -> Line:
    chances = _chance(odds)
    weights = chances / chances.sum()
    mean, middle = (said @ weights).tolist(), complex(points @ weights)
    height = USUAL_HEIGHT_PX * math.exp(mean[Coarse.HEIGHT]) / zoom
    doubled = complex(mean[Coarse.AXIS_X], mean[Coarse.AXIS_Y])
    if 2 * np.abs(points - middle).max() > _SHOWS_SLOPE * height:
        doubled = complex((points - middle) ** 2 @ weights)
    axis = cmath.rect(1, cmath.phase(doubled) / 2)
    lean = (complex(mean[Coarse.FORWARD_X], mean[Coarse.FORWARD_Y]) / axis).real
    along = ((points - middle) / axis).real
    first, last = float(along.min()), float(along.max())
    said[Coarse.PRINT] -= _DOUBT_OF_PRINT
    number, printed, struck = (_chance(said[Coarse.NUMBER : Coarse.STRUCK + 1]) @ weights).tolist()
    return Line(
        middle + axis * (first + last) / 2,
        math.copysign(1, lean) * axis,
        last - first + 1 / zoom + 2 * CORE_INSET * height,
        height,
        min(1.0, abs(lean)),
        float(chances @ weights),
        number,
        printed,
        struck,
        math.exp(mean[Coarse.BLUR]) / zoom,
    )


def _chance(odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(odds / 2))
