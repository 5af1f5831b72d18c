"""Showing an entry's ink to a recogniser: as a strip of its height, with the strokes evenly apart.

The views and the limits on stretching were chosen on the tuning words, rounds and photos.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image, resized_to
from kiosk.reading.recognition import STRIP_HEIGHT_PX

MARGIN_PX = 10
_WIDEST_STRIP_PX = 1600
_INKED = 90
_SAMPLED_PIXELS = 3000
_WORD_TO_LINE, _LINE_FILL = (4.0, 7.0), 0.9
"""A long line has more stems and tails than a word, so it needs more of the strip's height."""
_STRETCH_POWER, _STRETCHES = 0.75, (0.8, 2.4)
_SLANTS = np.arange(-1.0, 0.45, 0.1)


@dataclass(frozen=True, slots=True)
class View:
    """One way of showing writing to a recogniser. Several views err in different places."""

    pitch_px: float
    """The distance between strokes towards which cramped or sprawling writing is stretched."""
    fill: float
    """The share of the strip's height that the writing takes."""
    upright: bool = False
    """Its slant is taken out."""


VIEWS = (View(13, 0.75), View(13, 0.8, upright=True))
"""For the first look and for the second."""


def shape_strip(ink: Image, view: View) -> Image:
    """Dark writing on white, from level ink at full contrast.

    Bare rows above and below are left out. The columns all stay, between two margins.
    """
    rows = np.flatnonzero(ink.max(axis=1) > _INKED / 2)
    if len(rows) and rows[-1] - rows[0] > 2:
        ink = ink[rows[0] : rows[-1] + 1]
    if view.upright:
        ink = sheared(ink.T, _SLANTS).T
    fill = np.interp(ink.shape[1] / len(ink), _WORD_TO_LINE, (view.fill, _LINE_FILL))
    height = round(STRIP_HEIGHT_PX * float(fill))
    natural = ink.shape[1] * height / len(ink)
    stretch = np.clip((view.pitch_px * _stroke_count(ink) / natural) ** _STRETCH_POWER, *_STRETCHES)
    width = round(natural * stretch)
    ink = resized_to(np.ascontiguousarray(ink), min(_WIDEST_STRIP_PX, max(4, width)), height)
    above = (STRIP_HEIGHT_PX - height) // 2
    margins = ((above, STRIP_HEIGHT_PX - height - above), (MARGIN_PX, MARGIN_PX))
    return cv2.bitwise_not(np.pad(ink, margins))


def _stroke_count(ink: Image) -> float:
    """How many strokes a line along the middle of the writing meets."""
    inked = ink > _INKED + 20
    ys = np.nonzero(inked)[0]
    if not len(ys):
        return 1.0
    middle, reach = int(ys[len(ys) // 2]), max(1, int(0.5 * ys.std()))
    band = inked[max(0, middle - reach) : middle + reach + 1]
    return float((band[:, 1:] > band[:, :-1]).sum(axis=1).mean()) + 1


def sheared(ink: Image, slopes: Floats) -> Image:
    """The ink sheared by whichever of the slopes gathers it into the fewest rows."""
    ys, xs = np.nonzero(ink > _INKED)
    if not len(ys):
        return ink
    step = 1 + len(ys) // _SAMPLED_PIXELS
    tried = ys[::step] - slopes[:, None] * xs[::step]
    tried = (tried - tried.min(axis=1, keepdims=True)).astype(int) + 1
    span = int(tried.max()) + 2
    counts = np.bincount(
        (tried + span * np.arange(len(slopes))[:, None]).ravel(), None, span * len(slopes)
    )
    gathered = np.square(np.convolve(counts, (1, 2, 1), "same")).reshape(-1, span).sum(axis=1)
    slope = float(slopes[gathered.argmax()])
    rows = ys - slope * xs
    matrix = np.array([[1, 0, 0], [-slope, 1, 1 - rows.min()]])
    size = (ink.shape[1], int(np.ptp(rows)) + 3)
    return cv2.warpAffine(np.ascontiguousarray(ink), matrix, size)
