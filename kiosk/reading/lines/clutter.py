"""Finding a list that is held in a hand or lies among other things, by its writing alone.

The page stage sizes and levels a photo by its strongest strokes, which there belong to the clutter.
Here the detector sees the whole photo, and the largest flock of lines in it is the list.
"""

from dataclasses import replace

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, block, resized
from kiosk.reading.lines.pieces import Detector
from kiosk.reading.page.preparation import light_evenly
from kiosk.reading.photo import Photo

_SMALLEST_LETTER_PX = 10.0
_THICKEST = 1 / 40
"""Of the photo's side. The first look does not miss writing that is larger."""
_FLOCK_PX = 320
_REACH = 5.0
"""Lines this many times their core's thickness apart are one list."""
_MARGIN = 2.5


def find_list(photo: Photo, detector: Detector) -> Floats | None:
    """Four corners around the writing, in the pixels of `photo.pixels`; None if it has none."""
    page = replace(light_evenly(photo, None), letter_px=_SMALLEST_LETTER_PX)
    cores = detector.find_cores(page)
    contours, _ = cv2.findContours(cores, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    sides = np.sort(np.reshape([cv2.minAreaRect(each)[1] for each in contours], (-1, 2)))
    is_line = (sides[:, 0] > 2) & (sides[:, 1] > 1.5 * sides[:, 0])
    is_line &= sides[:, 0] < _THICKEST * max(cores.shape)
    if not is_line.any():
        return None
    lines = [each[:, 0] for each, kept in zip(contours, is_line, strict=True) if kept]
    thickness = float(np.median(sides[is_line, 0]))
    factor = _FLOCK_PX / max(cores.shape)
    near = resized(np.zeros_like(cores), factor)
    placed = [
        np.minimum(line * factor, np.array(near.shape[::-1]) - 1).astype(int) for line in lines
    ]
    cv2.fillPoly(near, placed, 1)
    labels = cv2.connectedComponents(cv2.dilate(near, block(_REACH * thickness * factor)))[1]
    flocks = np.array([labels[line[0, 1], line[0, 0]] for line in placed])
    best = np.bincount(flocks, sides[is_line, 1] / sides[is_line, 0]).argmax()
    points = np.vstack([line for line, flock in zip(lines, flocks, strict=True) if flock == best])
    centre, size, degrees = cv2.minAreaRect(points)
    grown = (centre, [side + 2 * _MARGIN * thickness for side in size], degrees)
    corners = cv2.perspectiveTransform(cv2.boxPoints(grown)[None], page.to_photo)[0]
    return np.asarray(corners / photo.scale)
