"""A preview that the whole table may see."""

import cv2

from kiosk.capture._frames import Array, colour, shrink, square, standard


def veil(frame: Array) -> Array:
    """The frame in BGR at about 160 x 120, in which no word can be read.

    The outlines of sheet and hand stay sharp, and the writing becomes a haze where it stands.
    """
    small = colour(shrink(shrink(standard(frame), 2), 2))
    wiped = cv2.medianBlur(cv2.morphologyEx(small, cv2.MORPH_CLOSE, square(5)), 5)
    # Averaged over cells larger than a letter: unlike a blur, that cannot be undone.
    haze = cv2.GaussianBlur(shrink(cv2.subtract(wiped, small), min(8, *small.shape[:2])), (3, 3), 0)
    haze = cv2.resize(haze, small.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    return cv2.addWeighted(wiped, 1, haze, -2, 0)
