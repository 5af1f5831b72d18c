"""A place before anything is in it: scenery made of flat shapes, and spots where things can be.

Everything has a depth, and the greater depth is in front. What stands on the ground has the y of
its foot as its depth.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random

WIDTH, HEIGHT = 1920, 1080
BACKDROP = -100.0
"""The depth of the sky, the walls and the ground."""

Point = tuple[float, float]
Box = tuple[float, float, float, float]
Colour = tuple[int, ...]


def rgb(code: int, alpha: float = 1) -> Colour:
    return (code >> 16, code >> 8 & 255, code & 255, round(alpha * 255))


PAINTS = tuple(map(rgb, (0xE8675A, 0x3FA9A0, 0xF2B441, 0x5B8FD9, 0xB07CC9, 0x76B85C, 0xEE8FA8)))


def mix(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def darker(colour: Colour, share: float = 0.2) -> Colour:
    return mix(colour, rgb(0x2A1838), share)


def lighter(colour: Colour, share: float = 0.3) -> Colour:
    return mix(colour, rgb(0xFFFAF0), share)


@dataclass(frozen=True, slots=True)
class Shape:
    """A polygon, or a line if it has a `width`."""

    points: tuple[Point, ...]
    colour: Colour
    depth: float
    outlined: bool = False
    width: float = 0


@dataclass(frozen=True, slots=True, eq=False)
class Spot:
    """Room for `count` things. `casting.FITS` lists the kinds of spot."""

    kind: str
    box: Box
    count: float
    themes: frozenset[str]
    depth: float
    scale: tuple[float, float]
    """How large things are at the top of the box, and at its bottom."""
    facing: int = 0
    """Things look to the left for -1, to the right for 1, and either way for 0."""
    sag: float = 0
    """How far the middle of a washing line hangs below its ends."""


@dataclass(slots=True)
class Stage:
    """Shapes and spots are added at the `depth` last set, each in front of the one before."""

    rng: Random
    depth: float = BACKDROP
    shapes: list[Shape] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    taken: list[Box] = field(default_factory=list)
    """Ground where nothing can stand."""

    _paints: list[Colour] = field(default_factory=list)

    def paint(self) -> Colour:
        """A bright colour. None comes again before all have been used."""
        self._paints = self._paints or self.rng.sample(PAINTS, len(PAINTS))
        return self._paints.pop()

    def polygon(self, points: Iterable[Point], colour: Colour, *, outlined: bool = True) -> None:
        self.shapes.append(Shape(tuple(points), colour, self.depth, outlined))

    def line(self, points: Iterable[Point], colour: Colour, width: float = 2) -> None:
        self.shapes.append(Shape(tuple(points), colour, self.depth, width=width))

    def rect(self, box: Box, colour: Colour, *, outlined: bool = True) -> None:
        left, top, right, bottom = box
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        self.polygon(corners, colour, outlined=outlined)

    def oval(self, at: Point, radii: Point, colour: Colour, *, outlined: bool = True) -> None:
        self.polygon(arc(at, radii), colour, outlined=outlined)

    def fade(self, box: Box, above: Colour, below: Colour) -> None:
        """Fill a box with one colour that turns into another."""
        left, top, right, bottom = box
        steps = max(2, int((bottom - top) / 8))
        for step in range(steps):
            y, next_y = (top + (bottom - top) * each / steps for each in (step, step + 1))
            self.rect((left, y, right, next_y), mix(above, below, step / steps), outlined=False)

    def spot(
        self,
        kind: str,
        box: Box,
        count: float,
        themes: str,
        scale: float | tuple[float, float] = 1,
        *,
        facing: int = 0,
        sag: float = 0,
    ) -> None:
        scales = scale if isinstance(scale, tuple) else (scale, scale)
        wanted = frozenset(themes.split())
        self.spots.append(Spot(kind, box, count, wanted, self.depth, scales, facing, sag))

    def mirror(self) -> None:
        def turned(box: Box) -> Box:
            return (WIDTH - box[2], box[1], WIDTH - box[0], box[3])

        self.shapes = [
            replace(shape, points=tuple((WIDTH - x, y) for x, y in shape.points))
            for shape in self.shapes
        ]
        self.spots = [replace(each, box=turned(each.box)) for each in self.spots]
        self.taken = [turned(box) for box in self.taken]


def arc(at: Point, radii: Point, start: float = 0, end: float = 360) -> list[Point]:
    """Points along an ellipse, clockwise in degrees from its right."""
    steps = max(6, round(math.sqrt(max(radii)) * (end - start) / 75))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(at[0] + radii[0] * math.cos(a), at[1] + radii[1] * math.sin(a)) for a in angles]


def spread(start: float, end: float, step: float) -> list[tuple[float, float]]:
    """The stretch from start to end, cut into equal parts of about `step`."""
    count = max(1, round((end - start) / step))
    size = (end - start) / count
    return [(start + size * each, start + size * (each + 1)) for each in range(count)]
