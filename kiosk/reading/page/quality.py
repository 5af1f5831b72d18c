"""Telling when a photo should be taken again. One that reads clearly never should.

The numbers were set on tuning sheets that were blurred, darkened and shrunk by steps, and on drawn
tables.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from kiosk.reading.arrays import Image, block, percentile, resized
from kiosk.reading.page.preparation import Page
from kiosk.reading.photo import Photo
from kiosk.reading.recognition import Recognition
from kiosk.rules.sheets import Problem

_CLARITY_FOR_DARK = ((14, 22, 35, 55), (1.01, 0.92, 0.82, 0.68))
"""Grey levels of the paper, and the clarity below which that darkness is to blame."""
_SMUDGE = 18
"""The least ink that blurred writing leaves, and bare paper does not."""
_CLARITY_FOR_BLUR = ((6.8, 8.5, 11.0, 14.0), (0.6, 0.76, 0.88, 0.93))
"""Widths of a stroke's edge in pixels, and the clarity below which that blur is to blame."""
_SMALL_MARKS_PX, _SMALL_MARKS_DARKER = 14, 1.7
_SMUDGE_EDGE_PX = 10
_USUAL_LETTER_PX = 45
_SOFT_SCENE_PX = 9.0
_HUE_STEP = 0.12
_STRONG_IN_COLOUR, _STRONG_IN_GREY = 0.1, 0.45
_LEAST_EDGES = 0.02
_CLARITY_FOR_SIZE = ((6.0, 9.0, 13.0), (0.93, 0.85, 0.72))
"""Heights of letters in the photo's pixels, and the clarity below which that size is to blame."""
_LEAST_SIDE_PX = 400
"""In a smaller photo, writing could vanish altogether."""
_UNLIT = 25
_STANDS_OUT = 1.7
"""How much whiter than the table a sheet is, at least, if its outline is too blurred to find."""
_PAPER_GREY, _PAPER_TINT, _PAPER_GRAIN = 100, 0.2, 0.006


def find_problem(photo: Photo, page: Page, seen: Sequence[Recognition]) -> Problem | None:
    """`seen` holds the first reading of each of the page's entries."""
    clarity = sum(frames.clarity for frames in seen) / max(1, len(seen))
    if not seen and not page.outlined and _is_bare_table(photo):
        return Problem.NO_SHEET
    if clarity < np.interp(page.brightness, *_CLARITY_FOR_DARK, right=0):
        return Problem.DARK
    if clarity > _CLARITY_FOR_BLUR[1][-1]:
        return None
    # A page is finer than its photo only where a small photo was enlarged.
    zoom = min(1.0, float(np.hypot(*page.to_photo[:2, 0])) / photo.scale)
    small = zoom < 1 and clarity < np.interp(zoom * page.letter_px, *_CLARITY_FOR_SIZE, right=0)
    if (seen and small) or (not seen and max(photo.pixels.shape[:2]) < _LEAST_SIDE_PX):
        return Problem.TOO_SMALL
    level, edge_px = _stroke_edges(page.writing)
    edge_px *= zoom
    if not seen:
        # Wood grain is as soft, but it leaves no marks, or only small faint ones.
        least = _SMUDGE * (1 if page.letter_px > _SMALL_MARKS_PX else _SMALL_MARKS_DARKER)
        smudged = (
            page.letter_px and level > max(least, 4 * page.noise) and edge_px > _SMUDGE_EDGE_PX
        )
        return Problem.BLURRED if smudged or _scene_edge_px(photo) > _SOFT_SCENE_PX else None
    if clarity > _CLARITY_FOR_BLUR[1][0]:
        # Large writing bears more blur. Below that clarity, its size is that of merged blots.
        edge_px /= max(1.0, page.letter_px / _USUAL_LETTER_PX)
    return Problem.BLURRED if clarity < np.interp(edge_px, *_CLARITY_FOR_BLUR, left=0) else None


def _is_bare_table(photo: Photo) -> bool:
    """Whether nothing in view could be paper. A plain white table passes for a blank sheet."""
    small = resized(photo.pixels, min(1.0, 240 / max(photo.pixels.shape)))
    # Closing takes out rules, and leaves the broad streaks of wood.
    small = cv2.morphologyEx(small, cv2.MORPH_CLOSE, block(3)).astype(np.float32) + 1
    white, bright = small.min(axis=2), small.max(axis=2)
    table, whitest = np.percentile(white, (30, 97))
    if bright.mean() < _UNLIT or whitest > _STANDS_OUT * table:
        return False
    if np.mean((bright > _PAPER_GREY) & (white > (1 - _PAPER_TINT) * bright)) > 0.04:
        return False
    grain = np.abs(cv2.blur(bright, (3, 3)) / cv2.blur(bright, (31, 31)) - 1)
    # Yellow paper, or white paper under a warm lamp, is as tinted as pine, but smooth.
    return bool(np.median(bright) < _PAPER_GREY or np.median(grain) > _PAPER_GRAIN)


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
    step = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, block(31))
    slope = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, block(3)) / 2
    # A shadow's edge is soft in a sharp photo too, but it changes brightness less and hue hardly.
    hue = cv2.blur(small[..., 0], (9, 9)) / (cv2.blur(small[..., 2], (9, 9)) + np.float32(8))
    coloured = cv2.morphologyEx(hue, cv2.MORPH_GRADIENT, block(31)) > _HUE_STEP
    strong = step > np.where(coloured, _STRONG_IN_COLOUR, _STRONG_IN_GREY) * float(grey.max())
    width = step / np.maximum(slope, 0.1)
    # A shaken camera leaves the edges that run its way sharp.
    across, down = (
        cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, block(*k)) for k in ((31, 1), (1, 31))
    )
    sides = [
        strong & (one > 0.8 * step) & (other < 0.5 * step)
        for one, other in ((across, down), (down, across))
    ]
    sharpest = (percentile(width[at], 5) for at in (strong, *sides) if at.mean() > _LEAST_EDGES)
    return max(sharpest, default=0.0)
