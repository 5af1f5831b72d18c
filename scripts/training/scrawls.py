"""What a pen does besides writing: crossings-out, underlines, commas and doodles."""

import cv2
import numpy as np
from numpy.random import Generator

from kiosk.reading.arrays import Floats, Image

_POINTS = 24
"""To one sweep of the pen."""
_KINDS = {"line": 0.4, "sweeps": 0.28, "zigzag": 0.14, "loops": 0.08, "slashes": 0.1}


def crossed_out(ink: Image, span: tuple[int, int], random: Generator) -> tuple[Image, bool]:
    """The ink with these columns crossed out, and whether it can still be read."""
    left, right = span
    rows = np.nonzero(ink[:, left:right] > 0.4 * ink.max())[0]
    middle, reach = float(np.median(rows)), float(1.3 * rows.std() + 2)
    kind = random.choice(list(_KINDS), p=list(_KINDS.values()))
    count = int(random.integers(1, 3)) if kind == "line" else int(random.integers(3, 9))
    turns = random.uniform(0.5, 2.0) * (right - left) / reach / 2 + 1.5
    if kind == "zigzag":
        paths = [_zigzag(turns, random) for _ in range(1 + (count > 6))]
    elif kind == "loops":
        paths = [_loops(0.7 * turns + 1, random)]
    elif kind == "slashes":
        paths = _slashes(random)
    else:
        paths = [_sweep(0.3 if count == 1 else 0.5, random) for _ in range(count)]
    over = random.uniform(-0.04 * (right - left), 14, 2)
    corner, size = (left - over[0], middle), (right - left + over.sum(), reach)
    return _drawn(ink, [corner + path * size for path in paths], random), kind == "line"


def underlined(ink: Image, random: Generator) -> Image:
    """A line under the letters, which may cut their tails, is no crossing-out."""
    rows, columns = np.nonzero(ink > 0.4 * ink.max())
    corner = (columns.min() - 4, np.percentile(rows, 92) + random.uniform(3, 12))
    size = (np.ptp(columns) + 8, 8)
    paths = [corner + _sweep(0.3, random) * size for _ in range(random.choice((1, 1, 2)))]
    return _drawn(ink, paths, random)


def punctuated(ink: Image, sign: str, random: Generator) -> Image:
    """With a comma, a full stop, a dash or a slash after it. The ink must have room around it."""
    rows, columns = np.nonzero(ink > 0.4 * ink.max())
    last = rows[columns >= np.percentile(columns, 50)]
    foot, size = np.percentile(last, 88) + random.normal(0, 2), random.uniform(0.6, 1.5)
    hook = random.uniform(-1, 2)
    strokes = {
        ",": [(3, -2), (3 + hook, 3), (3 - random.uniform(0, 7), 10)],
        ".": [(0, -1), (1, 0), (0, 1)],
        "-": [(4, -9), (18, -9 + random.normal(0, 1.5))],
        "/": [(2, 6), (2 + random.uniform(6, 16), -30)],
    }
    path = (columns.max() + random.uniform(2, 14), foot) + np.array(strokes[sign]) * size
    return _drawn(np.pad(ink, ((0, 0), (0, 24))), [path], random)


def doodle(random: Generator) -> Image:
    """A spiral, a star, an outline or a tangle."""
    turn, kind = np.linspace(0, 2 * np.pi, 120), random.random()
    if kind < 0.25:
        angle, radius = turn * random.uniform(2, 5), turn / 7
    elif kind < 0.5:
        corners = random.choice((5, 7))
        angle, radius = np.arange(corners + 1) * 4 * np.pi / corners, np.ones(corners + 1)
    elif kind < 0.7:
        angle, radius = turn, 0.6 + 0.4 * np.cos(turn * random.integers(3, 8))
    else:
        angle, radius = random.uniform(0, 2 * np.pi, 12), random.uniform(0.3, 1, 12)
    angle = angle + random.uniform(0, 2 * np.pi)
    half = np.array((28 * random.uniform(0.8, 2.2), 28))
    path = half * (1.1 + np.stack([np.cos(angle), np.sin(angle)], 1) * radius[:, None])
    ink = np.zeros((2.2 * half[::-1]).astype(int), np.uint8)
    cv2.polylines(ink, [path.astype(np.int32)], False, (255,), int(random.integers(1, 4)))
    return ink


def _sweep(spread: float, random: Generator) -> Floats:
    """From x = 0 to 1, where y = 1 is the edge of the letters' band."""
    along = np.linspace(0, 1, _POINTS)
    start, stop, bow = np.clip(random.normal(0, (spread, spread, 0.2)), -1.5 * spread, 1.5 * spread)
    wave = 0.06 * np.sin(along * random.uniform(3, 15) + random.uniform(0, 6))
    return np.stack([along, start + (stop - start + 4 * bow * (1 - along)) * along + wave], 1)


def _zigzag(turns: float, random: Generator) -> Floats:
    steps = np.arange(int(2 * turns) + 1)
    ys = (-1.0) ** steps * random.uniform(0.6, 1.5) * random.uniform(0.75, 1.25, len(steps))
    xs = (steps + random.normal(0, 0.25, len(steps)) - random.uniform(0, 1.5) * ys) / steps[-1]
    return np.stack([xs, ys], 1)


def _loops(turns: float, random: Generator) -> Floats:
    along = np.linspace(0, 1, int(_POINTS * turns))
    angle = 2 * np.pi * turns * along
    xs = along + random.uniform(0.5, 1.3) / turns * np.cos(angle)
    return np.stack([xs, np.sin(angle) * random.uniform(0.7, 1.3)], 1)


def _slashes(random: Generator) -> list[Floats]:
    """A cross or one long slash."""
    rising = np.array([(0, random.uniform(0.6, 1.6)), (1, -random.uniform(0.6, 1.6))])
    return [rising, rising * (1, -random.uniform(0.8, 1.2))][: random.integers(1, 3)]


def _drawn(ink: Image, paths: list[Floats], random: Generator) -> Image:
    """In much the same pen as the writing."""
    inked = (ink > 0.4 * ink.max()).astype(np.uint8)
    pen_px = 2.3 * inked.sum() / max(1, cv2.Canny(inked * 255, 50, 100).astype(bool).sum())
    thickness = max(1, round(pen_px * random.uniform(0.3, 0.95)))
    level = float(np.percentile(ink[inked > 0], 80)) * random.uniform(0.8, 1.1)
    lines = np.zeros_like(ink)
    points = [(16 * path).astype(np.int32) for path in paths]
    cv2.polylines(lines, points, False, (min(255.0, level),), thickness, cv2.LINE_AA, 4)
    return cv2.max(ink, cv2.GaussianBlur(lines, (0, 0), 0.6))
