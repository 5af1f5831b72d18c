"""A tile of a made-up photo with its labels, and the way from a sheet's millimetres onto it."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from random import Random

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image
from kiosk.reading.finder.planes import CORE_INSET, USUAL_HEIGHT_PX
from scripts.finder.stock import Word

SIDE_PX = 256
HEIGHT_STEPS = 40
"""A label holds 128 plus so many steps for each unit of `Coarse.HEIGHT`."""
USUAL_STRESS, _LOW_STRESS, _HIGH_STRESS = 30, 8, 210
_CORE_THICKNESS, _THINNEST_CORE_PX = 0.34, 2.2

Colour = Sequence[float] | Floats


class Kind(IntEnum):
    ENTRY = 1
    STRUCK = 2
    NUMBER = 3
    PRINT = 4


@dataclass(frozen=True, slots=True)
class Pose:
    """Where a sheet lies. Points are complex: millimetres on the sheet, pixels on the tile."""

    centre: complex
    """The point of the sheet that is in the middle of the tile."""
    turn: complex
    """Its length is the pixels in a millimetre."""
    tilt: complex = 0
    """The perspective."""
    curl: complex = 0
    wave: complex = 0

    def __call__(self, point: complex) -> complex:
        near = point - self.centre + self.curl * math.sin((point * self.wave).real)
        seen = near * self.turn
        return seen / max(0.4, 1 + (seen * self.tilt).real) + SIDE_PX * (0.5 + 0.5j)

    def beside(self, origin: complex, turn: complex = 1) -> "Pose":
        """The pose of something whose corner is at `origin`, and which is turned from this."""
        return replace(self, centre=(self.centre - origin) / turn, turn=self.turn * turn)


def blank() -> Image:
    return np.zeros((SIDE_PX, SIDE_PX), np.uint8)


def fixed(points: Sequence[complex]) -> Image:
    """Points in sixteenths of a pixel, for OpenCV's drawing."""
    return np.asarray(16 * np.array(points, complex).view(float), np.int32).reshape(-1, 2)


def stroke(layer: Image, points: Sequence[complex], width_px: float, level: float = 255) -> None:
    # OpenCV's thinnest smooth line covers about 1.4 pixels, so a thinner one is drawn paler.
    level *= min(1, width_px / 1.4)
    width = max(1, round(width_px - 0.7))
    cv2.polylines(layer, [fixed(points)], False, (level,), width, cv2.LINE_AA, 4)


def filled(points: Sequence[complex]) -> Image:
    mask = blank()
    cv2.fillPoly(mask, [fixed(points)], (255,), cv2.LINE_AA, 4)
    return mask


def stamp(
    layer: Image, word: Word, start: complex, end: complex, height_px: float, strength: float
) -> None:
    """Ink a word with the middle of its letters on the line between two points of the tile."""
    reach = 1.3 * height_px + 2
    left, right = min(start.real, end.real) - reach, max(start.real, end.real) + reach
    top, bottom = min(start.imag, end.imag) - reach, max(start.imag, end.imag) + reach
    x, y = max(0, int(left)), max(0, int(top))
    part = layer[y : max(0, int(bottom)), x : max(0, int(right))]
    if not part.size:
        return
    length = abs(end - start)
    rows = max(2, round(1.3 * len(word.ink) * height_px / word.height))
    columns = max(2, round(1.3 * length))
    small = cv2.resize(word.ink, (columns, rows), interpolation=cv2.INTER_AREA)
    along = (end - start) / columns
    down = 1j * (end - start) / length * len(word.ink) * height_px / word.height / rows
    origin = start + along / 2 - down * (word.middle * rows / len(word.ink)) - complex(x, y)
    matrix = np.array([[along.real, down.real, origin.real], [along.imag, down.imag, origin.imag]])
    inked = cv2.warpAffine(small, matrix, part.shape[::-1])
    np.maximum(part, cv2.convertScaleAbs(inked, alpha=strength), out=part)


class Canvas:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.noise = np.random.default_rng(random.getrandbits(32))
        self.colours: Floats = np.zeros((3, SIDE_PX, SIDE_PX), np.float32)
        self.lines: Image = np.zeros((SIDE_PX, SIDE_PX, 3), np.uint8)
        """On each core its Kind, its direction in 256ths of a turn, and its height."""
        self.paper, self.edge, self.hand = blank(), blank(), blank()
        self.stress = blank() + np.uint8(USUAL_STRESS)
        """How much a mistake about the core matters at each pixel."""

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def spread(self, low: float, high: float) -> float:
        """A number that is as likely in each octave between these."""
        return low * math.pow(high / low, self.random.random())

    def direction(self) -> complex:
        return cmath.rect(1, self.random.uniform(0, math.tau))

    def clouds(self, cell_px: float) -> Floats:
        cells = self.noise.standard_normal((int(SIDE_PX / cell_px) + 2,) * 2, np.float32)
        return cv2.resize(cells, (SIDE_PX, SIDE_PX), interpolation=cv2.INTER_CUBIC)

    def paint(self, mask: Image, colour: Colour, opacity: float | Floats = 1.0) -> None:
        shades = np.asarray(colour, np.float32)
        shades = shades[:, None, None] if shades.ndim == 1 else shades
        self.colours += (shades - self.colours) * np.minimum(mask * np.float32(opacity / 255), 1)

    def cover(self, mask: Image, colour: Colour, shadow: float, shadow_px: float) -> None:
        """Lay something over what is there, with its shadow."""
        shift = self.direction() * shadow_px * self.random.uniform(0, 0.7)
        moved = np.array([[1, 0, shift.real], [0, 1, shift.imag]])
        cast = cv2.warpAffine(mask, moved, mask.shape, borderMode=cv2.BORDER_REPLICATE)
        self.colours *= 1 - cv2.blur(cast, (int(shadow_px) | 1,) * 2) * np.float32(shadow / 255)
        self.paint(mask, colour)

    def hide(self, mask: Image) -> None:
        """Take away the labels of what can no longer be seen."""
        shown = (mask < 128).view(np.uint8)
        self.lines = cv2.copyTo(self.lines, shown)
        for labels in (self.paper, self.edge, self.hand):
            labels *= shown
        self.stress[shown == 0] = USUAL_STRESS

    def has_room(self, path: Sequence[complex], height_px: float) -> bool:
        """Whether a line would be in view, and clear of those that are there."""
        band = blank()
        cv2.polylines(band, [fixed(path)], False, (1,), max(1, int(0.6 * height_px)), shift=4)
        x, y, width, height = cv2.boundingRect(band)
        box = np.s_[y : y + height, x : x + width]
        return bool(width) and not (self.lines[*box, 0] * band[box]).any()

    def label(self, kind: Kind, path: Sequence[complex], height_px: float) -> None:
        """Mark the core of a line of writing, from the start and the end of each of its words."""
        forward = (path[-1] - path[0]) / abs(path[-1] - path[0])
        inset = forward * min(CORE_INSET * height_px, 0.2 * abs(path[-1] - path[0]))
        path = [path[0] + inset, *path[1:-1], path[-1] - inset]
        # Filling adds half a pixel on each side.
        side = 0.5j * forward * (max(_THINNEST_CORE_PX, _CORE_THICKNESS * height_px) - 1)
        outline = [point - side for point in path] + [point + side for point in path[::-1]]
        # Just how thick a core is does not matter. That it stops before the next entry does.
        band = round(2 * abs(side) + 0.2 * height_px + 1)
        cv2.polylines(self.stress, [fixed(path)], False, (_LOW_STRESS,), band, shift=4)
        middle = max(1, round(1.2 * abs(side)))
        cv2.polylines(self.stress, [fixed(path)], False, (2 * USUAL_STRESS,), middle, shift=4)
        for end, step in ((path[0], -forward * height_px), (path[-1], forward * height_px)):
            near, far = end + 0.25 * step, end + 0.75 * step
            beyond = fixed([near - side, far - side, far + side, near + side])
            cv2.fillPoly(self.stress, [beyond], (_HIGH_STRESS,), cv2.LINE_8, 4)
        # Nor may it stop at a space within a phrase.
        spaces = [fixed(space) for space in zip(path[1:-1:2], path[2::2], strict=True)]
        cv2.polylines(self.stress, spaces, False, (_HIGH_STRESS,), middle, shift=4)
        turn = round(cmath.phase(forward) / math.tau * 256) % 256
        height = 128 + HEIGHT_STEPS * math.log(height_px / USUAL_HEIGHT_PX)
        cv2.fillPoly(self.lines, [fixed(outline)], (int(kind), turn, height), cv2.LINE_8, 4)
