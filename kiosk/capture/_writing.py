"""Whether two previews show the same writing. Lining a moved sheet up is the memory's work."""

from functools import cached_property

import cv2
import numpy as np

from kiosk.capture._frames import Array, square
from kiosk.reading.memory.guessing import by_trial, by_votes
from kiosk.reading.memory.impression import Impression
from kiosk.reading.memory.lining_up import line_up
from kiosk.reading.memory.trace import LETTER_PX, Landmarks, find_landmarks, trace_ink

_MOST_ZOOM = 2.5
_LONGEST_SIDE_PX = 560
_MARGIN_PX = 8
_FAINTEST = 8
_LEAST_LANDMARKS = 15
_LIKENESS_FOR_SIZE = (5.0, 10.0), (0.96, 0.9)
"""Stricter than the memory is with a photo, since small words are all alike in a preview."""
_UNMOVED = 0.9
_WORD_PX = 21
_LEAST_NEW_PIXELS = 10
"""Of strokes within _WORD_PX, to be a further word."""


class Writing:
    """`darkness` is that of a preview's strokes, and 0 elsewhere."""

    def __init__(self, darkness: Array, letter_px: float) -> None:
        self._letter_px = letter_px
        self._darkness = darkness
        left, top, width, height = cv2.boundingRect(darkness)
        self._cut = np.pad(darkness[top : top + height, left : left + width], _MARGIN_PX)

    def repeats(self, known: "Writing") -> bool:
        """Whether this is `known` with no further word. False if it is too small to tell."""
        if _is_unmoved(self._darkness, known._darkness):
            return not _adds(self._darkness, known._darkness)
        for guess in (by_votes, by_trial) if len(known._landmarks) >= _LEAST_LANDMARKS else ():
            start = guess(known._impression, self._landmarks, self._trace)
            if match := start and line_up(known._impression, self._trace, start):
                old = match.bend.inverse().pull(known._zoomed, self._trace.shape)
                old = cv2.resize(old, self._cut.shape[::-1], interpolation=cv2.INTER_AREA)
                least = np.interp(self._letter_px, *_LIKENESS_FOR_SIZE)
                return bool(match.likeness >= least) and not _adds(self._cut, old)
        return False

    @cached_property
    def _zoomed(self) -> Array:
        zoom = min(_MOST_ZOOM, LETTER_PX / self._letter_px, _LONGEST_SIDE_PX / max(self._cut.shape))
        return cv2.resize(self._cut, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)

    @cached_property
    def _trace(self) -> Array:
        return trace_ink(self._zoomed, LETTER_PX, _FAINTEST)

    @cached_property
    def _landmarks(self) -> Landmarks:
        return find_landmarks(self._trace)

    @cached_property
    def _impression(self) -> Impression:
        landmarks = self._landmarks
        return Impression.of(self._trace, lambda: landmarks)


def _is_unmoved(now: Array, before: Array) -> bool:
    if now.shape != before.shape:
        return False
    return bool(cv2.matchTemplate(now, before, cv2.TM_CCORR_NORMED)[0, 0] > _UNMOVED)


def _adds(now: Array, before: Array) -> bool:
    """Whether `now` has a word's worth of strokes where `before` has next to none."""
    is_stroke = (now > max(1.5 * _FAINTEST, 0.2 * before.max())) & (
        now > cv2.dilate(now, square(7)) // 2
    )
    is_new = is_stroke & (cv2.dilate(before, square(5)) < now // 3)
    counts = cv2.boxFilter(is_new.view(np.uint8), cv2.CV_32F, (_WORD_PX,) * 2, normalize=False)
    return bool(counts.max() >= _LEAST_NEW_PIXELS)
