"""Tells movement from sensor noise and from changes of light or exposure."""

import cv2
import numpy as np

from kiosk.capture._frames import Array, grey, shrink

_MIN_CHANGE = 0.022
_NOISE_MARGIN = 8
_MOVED_PIXELS = 12


def detail(frame: Array) -> Array:
    """A standard frame's local contrast, small. A change of gain leaves it as it is."""
    light = shrink(shrink(grey(frame), 2), 2).astype(np.float32)
    # One divisor for the whole view, as a local one would magnify the noise in its dark parts.
    # It is the paper's level, even if that is a slip on a wide dark mat.
    light /= np.percentile(light[::2, ::2], 99) + 8
    return cv2.subtract(light, cv2.blur(light, (7, 7)))


def has_moved(before: Array, after: Array) -> bool:
    """Whether two `detail` pictures differ by more than their noise."""
    if before.shape != after.shape:
        return True
    # Contrast changes a little with exposure, so strong edges may differ in proportion.
    change = cv2.absdiff(before, after)
    allowed = 0.2 * np.minimum(np.abs(before), np.abs(after))
    # Capped, since the median is only noise while most of the view is unchanged.
    noise = min(float(np.median(change[::3, ::3])), 0.02)
    limit = max(_MIN_CHANGE, _NOISE_MARGIN * noise)
    return int(np.count_nonzero(change > allowed + limit)) >= _MOVED_PIXELS
