"""The array types that the stages pass on, and the few operations that several of them need."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[Any]
"""One channel of 8 bits. In an ink image 0 is bare paper and 255 is black."""
Floats = NDArray[Any]
Ints = NDArray[Any]


def resized(image: Image, factor: float) -> Image:
    """The image at another scale, never smaller than a pixel."""
    height, width = image.shape[:2]
    return resized_to(image, max(1, round(width * factor)), max(1, round(height * factor)))


def resized_to(image: Image, width: int, height: int) -> Image:
    while image.shape[1] >= 2 * width and image.shape[0] >= 2 * height:
        # Exact halving has a fast path, which averaging by any other ratio lacks.
        half = (image.shape[1] // 2, image.shape[0] // 2)
        image = cv2.resize(image, half, interpolation=cv2.INTER_LINEAR)
    shrinks = height < 0.75 * image.shape[0] or width < 0.75 * image.shape[1]
    method = cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR
    return cv2.resize(image, (width, height), interpolation=method)


def block(width: float, height: float | None = None) -> Image:
    """A rectangular structuring element with odd sides, so that it shifts nothing."""
    return np.ones((int(width if height is None else height) | 1, int(width) | 1), np.uint8)


def runs(flags: NDArray[Any]) -> list[tuple[int, int]]:
    """The start and stop of each stretch of true values."""
    edges = np.flatnonzero(np.diff(np.concatenate(([0], flags.astype(np.int8), [0])))).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def percentile(values: NDArray[Any], percent: float) -> float:
    """The nearest of the values themselves: several times quicker than numpy's on small arrays."""
    flat = values.ravel()
    rank = round(percent / 100 * (len(flat) - 1))
    return float(np.partition(flat, rank)[rank])
