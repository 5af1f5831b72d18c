"""Whether two previews show the same writing. Lining a moved sheet up is the memory's work."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import cv2
import numpy as np

from kiosk.capture._frames import Array, grey, square
from kiosk.capture._view import View
from kiosk.reading.memory.guessing import by_trial, by_votes
from kiosk.reading.memory.impression import Impression
from kiosk.reading.memory.lining_up import line_up
from kiosk.reading.memory.trace import Landmarks, find_landmarks, moved, outline_mask, trace_ink

_LEAST_LANDMARKS = 30
"""Fewer are one small word, which in a preview is like any other."""
_LEAST_HEIGHT_PX = 8.0
"""Lower writing is traced as if it were this high, since enlarging it more only shows noise."""
_SAME_STROKES = 0.8
"""A line's least correlation with what was in its place."""


class Writing:
    """That of one view."""

    def __init__(self, view: View) -> None:
        self._view = view

    def repeats(self, known: "Writing") -> bool:
        """Whether this is `known` with no further word. False if it is too small to tell."""
        return self._is_all_in(known._strokes) or any(map(self._is_all_in, self._lined_up(known)))

    def _lined_up(self, known: "Writing") -> Iterator[Array]:
        """The strokes of `known`, at each place where the memory thinks that they now lie."""
        if len(known._landmarks) < _LEAST_LANDMARKS:
            return
        (ink, to_view), inked = self._trace, known._landmarks.frames[:, :2].astype(float)
        for guess in (by_votes, by_trial):
            start = guess(known._impression, self._landmarks, ink)
            if match := start and line_up(known._impression, ink, start):
                here, there = moved(inked, known._trace[1]), moved(match.bend(inked), to_view)
                # OpenCV counts from the middle of the first pixel, and a trace from its corner.
                move = cv2.estimateAffine2D(here - 0.5, there - 0.5, ransacReprojThreshold=1.5)[0]
                if move is not None:
                    yield cv2.warpAffine(known._strokes, move, self._strokes.shape[::-1])

    def _is_all_in(self, before: Array) -> bool:
        """The finder may see a faint line in one view only, so the strokes themselves decide."""
        if before.shape != self._strokes.shape:
            return False
        lines = (outline_mask(before.shape, [outline]) > 0 for outline in self._outlines)
        return all(_correlation(self._strokes[at], before[at]) > _SAME_STROKES for at in lines)

    @cached_property
    def _outlines(self) -> list[Array]:
        return [line.corners(0.3) for line in self._view.lines]

    @cached_property
    def _strokes(self) -> Array:
        """How much of the surface's light each pixel's stroke takes away."""
        light = cv2.GaussianBlur(grey(self._view.frame), (5, 5), 0.8)
        surface = cv2.morphologyEx(light, cv2.MORPH_CLOSE, square(11))
        return cv2.divide(cv2.subtract(surface, light), surface, scale=255)

    @cached_property
    def _trace(self) -> tuple[Array, Array]:
        lines = [replace(x, height=max(x.height, _LEAST_HEIGHT_PX)) for x in self._view.lines]
        return trace_ink(self._view.frame, lines)

    @cached_property
    def _landmarks(self) -> Landmarks:
        return find_landmarks(self._trace[0])

    @cached_property
    def _impression(self) -> Impression:
        landmarks = self._landmarks
        return Impression.of(self._trace[0], lambda: landmarks)


def _correlation(first: Array, second: Array) -> float:
    """0 if either is even. Ink that has faded to a third or less does not count as the same."""
    if first.size < 2:
        return 0.0
    a, b = first - first.mean(), second - second.mean()
    sizes = np.linalg.norm(a), np.linalg.norm(b)
    return float(a @ b / (sizes[0] * sizes[1])) if min(sizes) > max(sizes) / 3 else 0.0
