"""Where in its spot each thing goes: into a gap, hiding nothing past naming."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from kiosk.scenes.casting import FILLED
from kiosk.scenes.catalogue import Drawing
from kiosk.scenes.sprites import sprite
from kiosk.scenes.stage import BACKDROP, HEIGHT, WIDTH, Box, Spot, Stage

CELL = 4
"""What hides what is worked out on a grid of this many pixels."""
SMALLEST_PX = 43
"""Unless its spot is too narrow, no thing is smaller than a square with this side."""

_OPEN = ("ground", "field", "floor", "seabed")
UNDERFOOT = (*_OPEN, "water", "rink", "picnic")
"""Spots whose box holds the things' feet, and in which the lower thing is the nearer."""
RESTING = (*UNDERFOOT, "table", "shelf", "road")
_BY_FOOT = (*UNDERFOOT, "table")
_ENLARGED = 1.45
_TRIES = 14
_MARGIN = 6


@dataclass(frozen=True, slots=True)
class Level:
    crowd: float
    """The share of the spots' room that is used."""
    scale: float
    least_seen: float
    """The share of every thing that is left in sight, counting its top above its feet."""
    odd_sizes: float
    """The share of things that are tiny or huge."""
    least_things: int


USUAL = Level(crowd=1, scale=1, least_seen=0.84, odd_sizes=0.14, least_things=110)
CHILDREN = Level(crowd=0.4, scale=1.25, least_seen=0.96, odd_sizes=0, least_things=45)


@dataclass(frozen=True, slots=True)
class Figure:
    """A drawing in its place. `image` is stretched over `box`."""

    drawing: Drawing
    spot: Spot
    image: Image.Image
    box: tuple[int, int, int, int]
    depth: float


class Arrangement:
    """The things placed so far, with a map of which is in front where."""

    def __init__(self, stage: Stage, level: Level) -> None:
        self.figures: list[Figure] = []
        self._stage, self._level, self._rng = stage, level, stage.rng
        self._depths = _depths(stage)
        self._owners = np.zeros(self._depths.shape, np.intp)
        """The number of the figure that shows in each cell, from 1."""
        self._worth = np.zeros(self._depths.shape)
        """How much each cell tells of the figure that shows there: most at the top, by its head."""
        self._spare = [math.inf]
        """How much more of each figure's worth may be covered."""

    def place(self, drawing: Drawing, spot: Spot, shrink: float = 1) -> bool:
        """Put a drawing in the emptiest of a few places in a spot. False if it fits none."""
        image = self._posed(drawing, spot)
        size = drawing.size_px * self._level.scale * self._oddity(drawing, spot, shrink)
        alpha = image.getchannel("A")
        tried: list[tuple[float, int, Figure]] = []
        for _ in range(1 if spot.kind in FILLED else _TRIES):
            if figure := self._somewhere(drawing, spot, image, size, shrink):
                tried.append((self._crowding(figure.box), len(tried), figure))
        return any(self._add(figure, alpha) for *_, figure in sorted(tried))

    def usual_area(self, drawing: Drawing, spot: Spot) -> float:
        """About how many pixels a drawing would take in a spot."""
        left, top, right, bottom = spot.box
        room = min(right - left, math.inf if spot.kind in _BY_FOOT else bottom - top) * 0.92
        size = max(SMALLEST_PX, drawing.size_px * self._level.scale * sum(spot.scale) / 2)
        return min(room, size * _ENLARGED if spot.kind in FILLED else size) ** 2

    def perch_on(self, figure: Figure) -> Spot:
        """A spot on the highest point of a figure."""
        left, top, right, _ = figure.box
        alpha = np.asarray(figure.image.getchannel("A"))
        row = len(alpha) // 12
        solid = np.flatnonzero(alpha[row] > 128)
        x = left + (right - left) * float(np.median(solid)) / alpha.shape[1]
        y = top + 0.11 * (figure.box[3] - top)
        box = (x - 34, y - 64, x + 34, y)
        return replace(figure.spot, kind="perch", box=box, depth=figure.depth, scale=(0.9, 0.9))

    def _posed(self, drawing: Drawing, spot: Spot) -> Image.Image:
        image = sprite(drawing, lying=drawing.kind in ("long", "loose") and spot.kind in RESTING)
        turned = spot.facing > 0 if spot.facing else self._rng.random() < 0.5
        if turned and "text" not in drawing.themes:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if spot.kind in ("deep", "air", "wall") and drawing.kind in ("fish", "flier", "bug"):
            image = image.rotate(self._rng.randint(-20, 20), Image.Resampling.BICUBIC, expand=True)
            image = image.crop(image.getbbox())
        sunk = {"water": 0.2 if drawing.kind == "fish" else 0.04, "hideout": 0.1, "window": 0.04}
        return image.crop((0, 0, image.width, round(image.height * (1 - sunk.get(spot.kind, 0)))))

    def _oddity(self, drawing: Drawing, spot: Spot, shrink: float) -> float:
        """A few things are tiny, and now and then a small one is huge."""
        if shrink == 1 and drawing.kind in ("thing", "animal", "flier", "flat", "bug"):
            chance = self._rng.random()
            if chance < self._level.odd_sizes / 4 and spot.kind in _OPEN and drawing.size_px < 60:
                return 2
            if chance < self._level.odd_sizes and drawing.size_px < 100:
                return 0.65
        return self._rng.uniform(0.94, 1.08)

    def _somewhere(
        self, drawing: Drawing, spot: Spot, image: Image.Image, size: float, shrink: float
    ) -> Figure | None:
        left, top, right, bottom = spot.box
        across, down = self._rng.random(), self._rng.random()
        size = max(SMALLEST_PX, size * (spot.scale[0] + (spot.scale[1] - spot.scale[0]) * down))
        zoom = size / math.sqrt(image.width * image.height)
        zoom = min(zoom, max(size * 1.5, 84) / max(image.size))
        by_foot = spot.kind in _BY_FOOT
        room = min((right - left) / image.width, 9 if by_foot else (bottom - top) / image.height)
        zoom = min(room, zoom * _ENLARGED if spot.kind in FILLED else zoom)
        zoom = min(zoom, max(zoom * shrink, SMALLEST_PX / math.sqrt(image.width * image.height)))
        width, height = round(image.width * zoom), round(image.height * zoom)
        if spot.kind in (*FILLED, "perch"):
            across = down = 0.5
        x = left + (right - left - width) * across
        depth = spot.depth
        if by_foot:
            foot = top + (bottom - top) * down
            depth = foot if spot.kind in UNDERFOOT else depth + down / 2
            if spot.kind in _OPEN and self._is_taken((x, foot, x + width, foot)):
                return None
        elif spot.kind == "line":
            along = (x + width / 2 - left) / (right - left)
            foot = top + spot.sag * 4 * along * (1 - along) + height - 5
        elif spot.kind in ("wall", "air", "sky", "deep", "frame", "crown"):
            foot = top + height + (bottom - top - height) * down
        else:
            foot = bottom
        box = (round(x), round(foot) - height, round(x) + width, round(foot))
        inside = min(box[0], box[1], WIDTH - box[2], HEIGHT - box[3]) >= _MARGIN
        large = width * height >= (0.85 * SMALLEST_PX) ** 2
        return Figure(drawing, spot, image, box, depth) if inside and large else None

    def _is_taken(self, feet: Box) -> bool:
        inset = (feet[2] - feet[0]) / 5
        return any(
            left < feet[2] - inset and feet[0] + inset < right and top < feet[1] < bottom
            for left, top, right, bottom in self._stage.taken
        )

    def _crowding(self, box: tuple[int, int, int, int]) -> float:
        left, top, right, bottom = (side // CELL for side in box)
        near = self._owners[max(0, top - 6) : bottom + 6, max(0, left - 6) : right + 6]
        return np.count_nonzero(near) / near.size

    def _add(self, figure: Figure, alpha: Image.Image) -> bool:
        left, top, right, bottom = (round(side / CELL) for side in figure.box)
        cells = np.s_[top:bottom, left:right]
        solid = np.asarray(alpha.resize((right - left, bottom - top), Image.Resampling.BOX)) > 100
        seen = solid & (self._depths[cells] <= np.float32(figure.depth))
        # Every row counts, however thin: a sledge is known by its runners.
        rows = np.linspace(2, 0.8, bottom - top) / np.maximum(1, solid.sum(axis=1))
        worth = solid * rows[:, None]
        spare = worth[seen].sum() - self._least_seen(figure) * worth.sum()
        covered = np.bincount(self._owners[cells][seen], self._worth[cells][seen], len(self._spare))
        if spare < 0 or (covered > self._spare).any():
            return False
        self._spare = [*(self._spare - covered), spare]
        self.figures.append(figure)
        self._depths[cells][seen] = figure.depth
        self._worth[cells][seen] = worth[seen]
        self._owners[cells][seen] = len(self.figures)
        return True

    def _least_seen(self, figure: Figure) -> float:
        """A small thing has less to spare, and things on one shelf or wall keep apart."""
        left, top, right, bottom = figure.box
        small = (right - left) * (bottom - top) < 65**2
        in_a_row = figure.spot.kind not in (*UNDERFOOT, "skyline", "road", "table")
        if figure.spot.kind == "hideout":
            return 0.8
        return max(self._level.least_seen, 0.92 if small or in_a_row else 0)


def _depths(stage: Stage) -> NDArray[np.float32]:
    """The depth of the nearest scenery in each cell."""
    image = Image.new("F", (WIDTH // CELL, HEIGHT // CELL), BACKDROP)
    draw = ImageDraw.Draw(image)
    for shape in sorted(stage.shapes, key=lambda each: each.depth):
        if shape.depth > BACKDROP and shape.colour[3] > 200:
            points = [(x / CELL, y / CELL) for x, y in shape.points]
            if not shape.width:
                draw.polygon(points, shape.depth)
            elif shape.width >= CELL:
                draw.line(points, shape.depth, round(shape.width / CELL))
    return np.array(image)
