"""What lies in a photo: a look at all of it, and a closer one at the writing."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image, resized
from kiosk.reading.finder.lines import Line, find_lines, usual_height
from kiosk.reading.finder.network import run_network
from kiosk.reading.finder.planes import USUAL_HEIGHT_PX, Coarse, Fine
from kiosk.reading.finder.sheets import area_of, find_sheets, holds

_WHOLE_PX = 480
"""The side of a square with as many pixels as the first look has: the stand's preview."""
_CLOSE_PX, _MOST_CLOSE_PX = 700, 1000
"""The same for the closer look: with no writing to go by, and at most."""
_SMALLEST_SHEET = 25
"""In squares of its writing's height."""
_MOST_ZOOM = 3.0
_WELL_SEEN_PX = (13, 18)
_FAINTEST_ODDS = -2.5
_MARGIN = 3.0
"""In heights, around the writing."""


@dataclass(frozen=True, slots=True, eq=False)
class Survey:
    """Places are in the pixels of the image that was surveyed."""

    lines: list[Line]
    sheets: list[Floats]
    """The convex outline of each piece of paper, the largest first. Cards and labels are too."""
    paper: Image
    hand: Image
    """Masks of the whole image, at a smaller size."""
    blur_px: float
    """How blurred the paper's edges are; 0 if there are none."""
    zoom: float
    """The scale at which the network saw it."""
    inked: Floats
    """Points at which there could be writing, however unlikely."""


def survey(bgr: Image) -> Survey:
    """One look at a whole image. Small writing is found, but its lines may run together."""
    zoom = min(1.0, _WHOLE_PX / math.sqrt(bgr.shape[0] * bgr.shape[1]))
    maps = run_network(resized(bgr, zoom))
    blurs = maps.coarse[Coarse.BLUR][maps.fine[Fine.EDGE, ::2, ::2] > -1]
    return Survey(
        find_lines(maps, 0, zoom),
        find_sheets(maps, zoom),
        maps.coarse[Coarse.PAPER] > 0,
        maps.coarse[Coarse.HAND] > 0,
        math.exp(np.median(blurs)) / zoom if len(blurs) else 0.0,
        zoom,
        np.argwhere(maps.fine[Fine.CORE] > _FAINTEST_ODDS)[:, ::-1] * 2 / zoom,
    )


def survey_closely(bgr: Image) -> Survey:
    """As `survey`, with the lines from a second look at the size that the network sees best."""
    whole = survey(bgr)
    on_paper = [x for x in whole.lines if any(_fits_on(x, sheet) for sheet in whole.sheets)]
    height_px = usual_height(on_paper or whole.lines) if whole.lines else 0.0
    if _WELL_SEEN_PX[0] < height_px * whole.zoom < _WELL_SEEN_PX[1]:
        return whole
    size = np.array(bgr.shape[1::-1])
    places = np.vstack([whole.inked, *whole.sheets]) if whole.sheets else size * [[0], [1]]
    if whole.lines:
        places = np.vstack([whole.inked - _MARGIN * height_px, whole.inked + _MARGIN * height_px])
    points = np.clip(places, 0, size - 1).astype(np.int32)
    left, top, width, height = cv2.boundingRect(points)
    side = math.sqrt(width * height)
    zoom = USUAL_HEIGHT_PX / height_px if height_px else _CLOSE_PX / side
    zoom = min(zoom, _MOST_CLOSE_PX / side, _MOST_ZOOM)
    maps = run_network(resized(bgr[top : top + height, left : left + width], zoom))
    return replace(whole, lines=find_lines(maps, complex(left, top), zoom))


def _fits_on(line: Line, sheet: Floats) -> bool:
    """Clutter can pass for huge writing, and must not set the size of the closer look."""
    return holds(sheet, line.centre) and area_of(sheet) > _SMALLEST_SHEET * line.height**2
