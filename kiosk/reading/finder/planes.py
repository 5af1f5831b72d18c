"""What goes into the finder's network and what comes out. `scripts/finder` trains it to these."""

from enum import IntEnum

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image

USUAL_HEIGHT_PX = 15.0
"""The height of writing that the network sees best: four standard deviations of its ink's rows."""
CORE_INSET = 0.12
"""How far, in heights, a line's core stops short of each end of its ink."""

_LEVELS = np.arange(256, dtype=np.float32)
_LINEAR, _LOG = _LEVELS / 128 - 1, np.log(_LEVELS + 10)


class Fine(IntEnum):
    """Log-odds, at half of the input's size."""

    CORE = 0
    """The band along the middle of a line of writing or print."""
    EDGE = 1
    """A sheet's outline."""


class Coarse(IntEnum):
    """At a quarter of the input's size. From NUMBER on, they hold only on a core."""

    PAPER = 0
    HAND = 1
    NUMBER = 2
    PRINT = 3
    STRUCK = 4
    """The last of the log-odds."""
    AXIS_X = 5
    AXIS_Y = 6
    """The cosine and sine of twice the line's angle, which is the same either way up."""
    FORWARD_X = 7
    FORWARD_Y = 8
    """The direction of reading, shorter when in doubt."""
    HEIGHT = 9
    """The logarithm of the height over USUAL_HEIGHT_PX."""
    BLUR = 10
    """The logarithm of the blur's standard deviation in pixels. It holds on edges too."""


def input_planes(bgr: Image) -> Floats:
    """The three colours, and each pixel against those around it with faint pencil brought out."""
    planes = np.empty((4, *bgr.shape[:2]), np.float32)
    relief: Floats = cv2.LUT(cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY), _LOG, planes[3])
    # The colours' planes are room to work in until they are filled: fresh RAM is slow.
    relief -= cv2.blur(relief, (11, 11), planes[0])
    size = np.abs(relief, out=planes[0])
    relief /= cv2.addWeighted(size, 0.35, size, 0, 0.04, size)
    for colour, plane in zip(cv2.split(bgr), planes, strict=False):
        cv2.LUT(colour, _LINEAR, plane)
    return planes
