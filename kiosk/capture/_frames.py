"""Camera frames at the one size for which this package's distances in pixels are chosen."""

from typing import Any

import cv2
from numpy.typing import NDArray

Array = NDArray[Any]

STANDARD_SIDE_PX = 640


def standard(frame: Array) -> Array:
    """A grey or BGR frame of any size, in its own shape, STANDARD_SIDE_PX long.

    Both sides are multiples of 8, so that halving them is exact.
    """
    if frame.ndim == 3 and frame.shape[2] != 3:
        frame = frame[..., :3] if frame.shape[2] > 3 else frame[..., 0]
    height, width = frame.shape[:2]
    zoom = STANDARD_SIDE_PX / max(width, height)
    size = max(8, round(width * zoom / 8) * 8), max(8, round(height * zoom / 8) * 8)
    if size == (width, height):
        return frame
    # Exact halving is several times quicker than any other ratio.
    while frame.shape[1] >= 2 * size[0] and frame.shape[0] >= 2 * size[1]:
        frame = shrink(frame, 2)
    return cv2.resize(frame, size, interpolation=cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR)


def shrink(image: Array, times: int) -> Array:
    height, width = image.shape[0] // times, image.shape[1] // times
    whole = image[: height * times, : width * times]
    return cv2.resize(whole, (width, height), interpolation=cv2.INTER_AREA)


def grey(frame: Array) -> Array:
    return frame if frame.ndim == 2 else cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)


def colour(frame: Array) -> Array:
    return frame if frame.ndim == 3 else cv2.cvtColor(frame, cv2.COLOR_GRAY2BGR)


def square(side: int) -> Array:
    return cv2.getStructuringElement(cv2.MORPH_RECT, (side, side))
