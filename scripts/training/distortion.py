"""Turns a sample into a strip as the reader would cut it, in another hand, pen and paper."""

import cv2
import numpy as np
from numpy.random import Generator

from kiosk.reading.arrays import Floats, Image, percentile, resized
from kiosk.reading.strips import View, shape_strip

_HEIGHT_PX = 56
_ROOM_PX = 24
_CAMERA_SCALES = (0.28, 0.85)
"""At the stand's 4.5 pixels a millimetre, these make writing 4 to 10 mm high."""


def in_another_hand(ink: Image, random: Generator, wobble: float) -> Image:
    """With room around it. `wobble` is how far strokes stray, in pixels."""
    ink = np.pad(resized(ink, _HEIGHT_PX / len(ink)), _ROOM_PX)
    return _in_another_pen(_bent(ink, random, wobble), random)


def photographed(ink: Image, random: Generator) -> Image:
    """The strip that the reader would cut from a photo of this ink."""
    if random.random() < 0.6:
        least, most = _CAMERA_SCALES
        # A long line's height holds more stems and tails, so its letters are smaller already.
        least += 0.02 * min(10, ink.shape[1] / len(ink))
        ink = resized(ink, random.uniform(least, most))
    level = max(1.0, percentile(ink[ink >= 0.3 * ink.max()], 85))
    ink = _on_paper(ink * np.float32(random.uniform(190, 260) / level), random)
    if random.random() < 0.35:
        ink = _through_a_lens(ink, random)
    view = View(random.uniform(12.5, 19), random.uniform(0.7, 0.8), upright=random.random() < 0.3)
    return shape_strip(np.clip(ink, 0, 255).astype(np.uint8), view)


def _through_a_lens(ink: Floats, random: Generator) -> Floats:
    """Softened, saved as a JPEG, and brought back to full contrast."""
    soft = cv2.GaussianBlur(np.pad(ink, 2), (0, 0), random.uniform(0.3, 0.5 + len(ink) / 90))
    pale = np.clip(220 - soft * random.uniform(0.25, 0.8), 0, 255).astype(np.uint8)
    saved = cv2.imencode(".jpg", pale, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(65, 95))])[1]
    seen = np.maximum(0, 219 - np.asarray(cv2.imdecode(saved, 0), np.float32))
    level = max(1.0, percentile(seen[seen >= 0.3 * seen.max()], 85))
    return np.asarray(seen * np.float32(random.uniform(200, 255) / level))


def smudged(ink: Image, random: Generator) -> Image:
    """As it shows through paper, or in a photo that is all grain: past reading."""
    small = resized(ink, random.uniform(4, 9) / _HEIGHT_PX).astype(np.float32)
    small *= np.clip(1 + 0.5 * random.standard_normal(small.shape, np.float32), 0, 2)
    soft = cv2.resize(small, ink.shape[::-1], interpolation=cv2.INTER_CUBIC)
    soft *= np.clip(1 + 0.35 * _field(ink.shape, random.uniform(2, 6), random), 0, 2)
    darkest = float(soft.max()) + 1
    return np.asarray(np.clip((soft / darkest - 0.15) * 280, 0, 255), np.uint8)


def _field(shape: tuple[int, ...], cell_px: float, random: Generator) -> Floats:
    """Smooth noise that changes over about this distance."""
    coarse = random.standard_normal([int(side / cell_px) + 2 for side in shape], np.float32)
    return cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC)


def _bent(ink: Image, random: Generator, wobble: float) -> Image:
    grid: Floats = np.indices(ink.shape, np.float32)
    ys, xs = grid[0], grid[1]
    down, along = ys - len(ink) / 2, xs - ink.shape[1] / 2
    wobble *= random.uniform(0.3, 1.3)
    xs += down * random.normal(0.03, 0.22) + wobble * _field(ink.shape, 18, random)
    xs += 1.5 * wobble * _field((1, ink.shape[1]), 30, random)
    ys += along * random.normal(0, min(0.04, 8 / ink.shape[1]))
    ys += wobble * _field(ink.shape, 22, random)
    # Loops above and below the line are longer in some hands than in others.
    ys += down * (random.uniform(-0.3, 0.3) * np.exp(-np.square(down / 18)))
    # Letters swell and shrink along a word, and a hurried one tails off.
    squeeze = 0.12 * _field((1, ink.shape[1]), 35, random)
    ys += down * (squeeze + max(0, random.normal(0, 0.4)) * grid[1] / ink.shape[1])
    return cv2.remap(ink, xs, ys, cv2.INTER_LINEAR)


def _in_another_pen(ink: Image, random: Generator) -> Image:
    chance, nib = random.random(), np.ones(random.integers(2, 4, 2), np.uint8)
    if chance < 0.07:
        # A felt pen, or a short word that is enlarged to fill the strip.
        broad = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, random.integers(3, 7, 2).tolist())
        ink = cv2.dilate(ink, broad)
    elif chance < 0.22:
        ink = cv2.dilate(ink, nib)
    elif chance < 0.6 and (thinner := cv2.erode(ink, nib)).sum() > 0.3 * ink.sum():
        ink = cv2.addWeighted(thinner, 0.7, ink, 0.3, 0)
    if random.random() < 0.4:
        pressure = np.clip(0.85 + 0.18 * _field(ink.shape, random.uniform(3, 20), random), 0.3, 1)
        ink = (ink * pressure).astype(np.uint8)
    return cv2.GaussianBlur(ink, (0, 0), random.uniform(0.3, 1.3))


def _on_paper(ink: Floats, random: Generator) -> Floats:
    """With what is left of rules, squares and grain once the page has been cleaned."""
    height, width = ink.shape
    marks: Image = np.zeros(ink.shape, np.uint8)
    if random.random() < 0.2:
        row = height * random.choice((random.uniform(0.6, 1), 0.97, random.random()))
        left, right = ((x, int(row + random.normal(0, 1))) for x in (0, width))
        cv2.line(marks, left, right, (int(random.uniform(30, 190)),), 1, cv2.LINE_AA)
        if random.random() < 0.3:
            marks[:, random.integers(height) :: int(height * random.uniform(0.5, 1)) + 2] = 60
    elif random.random() < 0.06:
        pitch, level = int(height * random.uniform(0.2, 0.5)) + 2, random.integers(40, 130)
        marks[random.integers(pitch) :: pitch] = marks[:, random.integers(pitch) :: pitch] = level
    if random.random() < 0.25:
        # Taking the ruling out thins the strokes that lie along it.
        return np.asarray(ink * (1 - np.minimum(marks / np.float32(120), 0.8)))
    if random.random() < 0.5:
        marks *= cv2.dilate((ink > 90).astype(np.uint8), np.ones((5, 5), np.uint8))
    ink = np.maximum(ink, marks)
    if random.random() < 0.07:
        # Poor light leaves grain on the bare paper too.
        grain = _field(ink.shape, random.uniform(1, 2.5), random)
        ink = ink * random.uniform(0.7, 1) + random.uniform(12, 32) * (grain + 0.7)
    elif random.random() < 0.4:
        ink += random.uniform(3, 24) * random.standard_normal(ink.shape, np.float32) * (ink > 8)
    return ink
