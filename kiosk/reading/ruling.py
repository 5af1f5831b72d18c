"""Taking printed lines, squares and margins off a page, and leaving the writing that crosses them.

A rule is straight ink that runs across most of the page. A stroke through a word is as straight,
but it ends near the word, and so it stays.
"""

import math

import cv2
import numpy as np

from kiosk.reading.arrays import Image, block, resized, resized_to

_SIDE_PX = 760
_PIECE_PX = 25
_LENGTH_SHARE = 0.55
_FAN_DEGREES = (0.0, -1.5, 1.5, -3.0, 3.0, -4.5, 4.5, -6.5, 6.5)
"""Perspective and curled paper spread the rules around their main direction."""


def remove_ruling(ink: Image) -> Image:
    small = resized(ink, min(1.0, _SIDE_PX / max(ink.shape)))
    ruling = np.zeros_like(small)
    for degrees in _directions(small):
        ruling = cv2.add(ruling, _rules_along(small, degrees))
    # Shrinking has made thin rules paler and wider than they are.
    stronger = cv2.min(
        cv2.convertScaleAbs(ruling, alpha=1.5), cv2.add(ruling, np.full_like(ruling, 60))
    )
    on_rule = cv2.dilate(resized_to(stronger, ink.shape[1], ink.shape[0]), block(3))
    # Ink that is clearly darker than the rule beneath it keeps its whole strength.
    kept = cv2.convertScaleAbs(cv2.subtract(ink, on_rule), alpha=4)
    # A stroke that crosses a rule comes out on its other side: join the two ends again.
    return cv2.min(ink, cv2.morphologyEx(kept, cv2.MORPH_CLOSE, block(11)))


def _directions(ink: Image) -> list[float]:
    """The commonest direction of straight ink, and the commonest that is roughly across it."""
    smooth = cv2.GaussianBlur(np.minimum(ink, 40).astype(np.float32), (0, 0), 1.2)
    dx, dy = (cv2.Scharr(smooth, -1, *order)[::2, ::2] for order in ((1, 0), (0, 1)))
    strength, angle = cv2.cartToPolar(dx.copy(), dy.copy(), angleInDegrees=True)
    degrees = (np.rint(angle).astype(np.int32).ravel() + 90) % 180
    votes = np.bincount(degrees, strength.ravel() ** 2, 180)
    votes = sum(np.roll(votes, shift) * (4 - abs(shift)) for shift in range(-3, 4)) + votes
    first = int(np.argmax(votes))
    across = (first + np.arange(75, 106)) % 180
    return [first, int(across[np.argmax(votes[across])])]


def _rules_along(ink: Image, degrees: float) -> Image:
    radians = math.radians(degrees)
    extent = min(
        ink.shape[1] / max(abs(math.cos(radians)), 1e-3),
        ink.shape[0] / max(abs(math.sin(radians)), 1e-3),
    )
    thick = cv2.dilate(ink, block(2, 1) if abs(math.sin(radians)) > 0.7 else block(1, 2))
    straight = _opened(thick, [degrees + turn for turn in (0, -4, 4)], _PIECE_PX, 1)
    wide = cv2.dilate(straight, block(3))
    fan = [degrees + turn for turn in _FAN_DEGREES]
    length = _LENGTH_SHARE * extent
    return cv2.min(cv2.min(straight, ink), _opened(wide, fan, length, length / 16))


def _opened(ink: Image, directions: list[float], length_px: float, step_px: float) -> Image:
    """The ink that holds a line of that length, sampled at that step, in any of the directions."""
    steps = np.arange(-round(length_px / 2 / step_px), round(length_px / 2 / step_px) + 1) * step_px
    found = np.zeros_like(ink)
    for degrees in directions:
        xs = np.rint(steps * math.cos(math.radians(degrees))).astype(int)
        ys = np.rint(steps * math.sin(math.radians(degrees))).astype(int)
        kernel = np.zeros((2 * abs(ys).max() + 1, 2 * abs(xs).max() + 1), np.uint8)
        kernel[ys - ys.min(), xs - xs.min()] = 1
        opened = cv2.morphologyEx(
            ink, cv2.MORPH_OPEN, kernel, borderType=cv2.BORDER_CONSTANT, borderValue=0
        )
        found = cv2.max(found, opened)
    return found
