"""Which of a known sheet's lines are new. Ticks, points and strikes leave an old word old."""

from collections.abc import Iterable

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image, block, runs
from kiosk.reading.finder.lines import Line, as_xy
from kiosk.reading.memory.trace import INKED, moved, sample

_STEPS = 10
"""The points in each height along a line at which the old ink is looked for."""
_MOSTLY_NEW = 0.35
"""A new word may cross the tails of an old one for this much of its length."""
_SHORTEST_WORD = 1.7
"""In heights. New ink that runs on from an old word is a tick or points if it is shorter."""


def new_lines(lines: Iterable[Line], old_words: Image, to_trace: Floats) -> list[Line]:
    """`old_words` is the ink that was read before, as it lies in this photo's trace."""
    old = cv2.dilate(old_words, block(5)) > INKED
    new = []
    for line in lines:
        step = line.height / _STEPS
        along = np.arange(-line.length / 2, line.length / 2, step)
        covered = sample(old, moved(as_xy(line.centre + line.forward * along), to_trace))
        if (
            covered.mean() < _MOSTLY_NEW
            and not covered[:_STEPS].all()
            and not covered[-_STEPS:].all()
        ):
            new.append(line)
        else:
            bare = [(a, b) for a, b in runs(~covered) if b - a > _SHORTEST_WORD * _STEPS]
            new += [line.between(along[a], along[b - 1]) for a, b in bare]
    return new
