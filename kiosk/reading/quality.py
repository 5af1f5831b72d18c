"""Telling when a photo should be taken again. One that reads clearly never should."""

from collections.abc import Sequence

import cv2
import numpy as np

from kiosk.game.sheets import Problem
from kiosk.reading.arrays import Image, block, resized
from kiosk.reading.frames import Frames
from kiosk.reading.page import Page
from kiosk.reading.photo import Photo

_BLACK = 16
_DARK = 50
"""Grey levels of the paper: below the first nothing is trusted, below the second only the clear."""
_SMUDGE = 9
"""The least ink that blurred writing leaves, and bare paper does not."""
_CLARITY_FOR_BLUR = ((4.2, 5.5, 7.5), (0.55, 0.78, 0.88))
"""Widths of a stroke's edge in pixels, and the clarity below which that blur is to blame."""
_SOFT_SCENE_PX = 9.0


def find_problem(photo: Photo, page: Page, seen: Sequence[Frames]) -> Problem | None:
    """`seen` holds the first reading of each of the page's entries."""
    clarity = float(np.mean([frames.clarity for frames in seen])) if seen else 0.0
    if page.brightness < _BLACK or (page.brightness < _DARK and clarity < 0.82):
        return Problem.DARK
    if clarity > _CLARITY_FOR_BLUR[1][-1]:
        return None
    level, edge_px = _stroke_edges(page.writing)
    if seen:
        blurred = clarity < np.interp(edge_px, *_CLARITY_FOR_BLUR, left=0)
    else:
        smudged = level > max(_SMUDGE, 2.5 * page.noise) and edge_px > 6
        blurred = smudged or _scene_edge_px(photo) > _SOFT_SCENE_PX
    return Problem.BLURRED if blurred else None


def _stroke_edges(ink: Image) -> tuple[float, float]:
    """The level of the darkest strokes, and the width of their edges in the softest direction."""
    smooth = cv2.GaussianBlur(ink.astype(np.float32), (0, 0), 1.2)
    count = min(400, smooth.size // 8 + 1)

    def peak(values: Image) -> float:
        return float(np.partition(np.abs(values[::2, ::2]).ravel(), -count)[-count:].mean())

    dx, dy = (cv2.Sobel(smooth, -1, *order) / 8 for order in ((1, 0), (0, 1)))
    # A shaken camera blurs one direction only.
    slope = min(peak(dx), peak(dy), peak(dx + dy) / 2**0.5, peak(dx - dy) / 2**0.5)
    return peak(smooth), peak(smooth) / max(slope, 1e-3)


def _scene_edge_px(photo: Photo) -> float:
    """The width of the sharpest strong edges, such as the sheet's, in a photo 800 pixels long.

    It is 0 when there are none: a blank sheet that fills the frame cannot be out of focus.
    """
    small = resized(photo.pixels, min(1.0, 800 / max(photo.pixels.shape)))
    grey = cv2.blur(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY), (3, 3))
    step = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, block(21))
    slope = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, block(3)) / 2
    strong = step > 0.3 * float(grey.max())
    if strong.mean() < 0.02:
        return 0.0
    return float(np.percentile(step[strong] / np.maximum(slope[strong], 0.1), 5))
