"""Telling when a photo should be taken again. One that is whole and reads clearly never should.

The numbers were set on sheets that were blurred, darkened and shrunk by steps.
"""

from collections.abc import Sequence

import numpy as np

from kiosk.reading.arrays import Image, percentile, resized
from kiosk.reading.entries.pieces import Piece
from kiosk.reading.finder.lines import Line
from kiosk.reading.finder.survey import Survey, survey
from kiosk.rules.sheets import Problem

_CLARITY_FOR_DARK = ((14, 22, 35, 55), (1.01, 0.92, 0.82, 0.68))
"""Grey levels of the paper, and the clarity below which that darkness is to blame."""
_CLARITY_FOR_SIZE = ((7.0, 10.0, 14.0), (0.93, 0.85, 0.72))
"""The same for the writing's height in pixels."""
_CLARITY_FOR_BLUR = ((0.055, 0.08, 0.12, 0.2), (0.7, 0.76, 0.9, 0.97))
"""The same for the blur, in heights of the writing."""
_LEAST_SIDE_PX = 400
"""In a smaller photo, writing could vanish altogether."""
_SOFT_EDGE_PX = 1.3
"""As the finder sees it. With such a blur, pencil could vanish."""
_FAR_PX = 160
_AT_THE_FRAME = 0.08


def find_problem(bgr: Image, found: Survey, entries: Sequence[Piece]) -> Problem | None:
    """`entries` are those of the photo's lines that were read as words of the list."""
    clarity = float(np.mean([piece.seen.clarity for piece in entries] or [0]))
    brightness = percentile(bgr[::8, ::8, 1], 98)
    if clarity < np.interp(brightness, *_CLARITY_FOR_DARK, right=0):
        return Problem.DARK
    lines = [piece.line for piece in entries] or found.lines
    if not entries and max(bgr.shape) < _LEAST_SIDE_PX:
        return Problem.TOO_SMALL
    if not lines:
        return _with_no_writing(bgr, found)
    if clarity < np.interp(np.median([line.height for line in lines]), *_CLARITY_FOR_SIZE, right=0):
        return Problem.TOO_SMALL
    # A shaken camera shows best at the paper's edges.
    at_edges = found.blur_px * (found.blur_px * found.zoom > _SOFT_EDGE_PX)
    blur = np.median([max(line.blur_px, at_edges) / line.height for line in lines])
    if clarity < np.interp(blur, *_CLARITY_FOR_BLUR, left=0):
        return Problem.BLURRED
    if not entries:
        return _with_no_writing(bgr, found)
    return Problem.CUT_OFF if any(_is_cut_off(piece.cut.box, bgr) for piece in entries) else None


def _is_cut_off(line: Line, bgr: Image) -> bool:
    """Whether the frame meets one of its ends, or takes more than its stems or tails."""
    ends = line.corners(_AT_THE_FRAME)
    points = 0.85 * ends + 0.15 * ends[::-1]
    return bool((points < 0).any() or (points > bgr.shape[1::-1]).any())


def _with_no_writing(bgr: Image, found: Survey) -> Problem | None:
    if found.sheets and found.blur_px * found.zoom > _SOFT_EDGE_PX:
        return Problem.BLURRED
    # A sheet that is blurred past knowing has an outline again when it is seen from afar.
    if not (found.sheets and found.blur_px):
        far = survey(resized(bgr, _FAR_PX / max(bgr.shape)))
        if far.sheets and far.blur_px > _SOFT_EDGE_PX:
            return Problem.BLURRED
    return None if found.sheets else Problem.NO_SHEET
