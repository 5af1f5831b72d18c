"""The readings that one entry could have: dictionary words, free spellings and phrases."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.calibration import stack
from kiosk.reading.decoding.phrases import spaced_readings
from kiosk.reading.decoding.priors import Candidate, initial_prior
from kiosk.reading.recognition import Recognition
from kiosk.words import fold

_AS_WRITTEN = ((0.9, 0.997), (0.0, 4.0))
"""The confidence of a spelling's least sure letter, and what that adds to its fit."""


def find_candidates(views: Sequence[Recognition], context: RoundContext) -> list[Candidate]:
    """The likeliest readings, the best first. `views` show the same writing."""
    frames = stack(views, in_round=bool(context.letter))
    found = spaced_readings(views, frames, context)
    found = [_as_written(one, views, context) for one in found]
    found.sort(key=lambda one: -one.weight() - math.log(initial_prior(one.initial, context)))
    distinct = {one.key: one for one in reversed(found)}
    return [one for one in found if distinct[one.key] is one]


def _as_written(word: Candidate, views: Sequence[Recognition], context: RoundContext) -> Candidate:
    """Favour the spelling of which every view is sure, however odd it is. Players invent."""
    if (word.listed and " " not in word.text) or any(fold(view.text) != word.key for view in views):
        return word
    if context.letter not in (None, word.initial):
        return word
    sure = [min(g.confidence for g in view.glyphs if g.char.isalnum()) for view in views]
    return replace(word, fit=word.fit + float(np.interp(np.mean(sure), *_AS_WRITTEN)))
