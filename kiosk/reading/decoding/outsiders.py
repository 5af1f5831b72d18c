"""Whether writing is no word of this round at all: a doodle, or a word with another letter.

Its best reading may be far likelier than the others and still fit badly. The model is a logistic
one, fitted on the tuning words as they are, mirrored, upside down and under a wrong letter.
"""

import math

import numpy as np

from kiosk.reading.arrays import Floats
from kiosk.reading.decoding.priors import Candidate
from kiosk.reading.decoding.scan import Writing

_BASE, _MISFIT, _RARITY, _LETTER, _JUNK = -8.8, 1.0, 0.5, -1.6, 0.8
"""The log-odds; and what they gain for each unit of the best reading's negative log-likelihood,
for each of its negative log prior, for each of its letters, and for each of the log of how much
more like junk than `_CLEAR` the ink is."""
_CLEAR, _PLAIN_JUNK = 0.02, 0.5
_USUAL_SHARE = 0.02
_USUAL_WEIGHT = 6
"""How many of a sheet's entries are outsiders, and how many entries that guess counts for."""
_STANDS_AND_ASKED, _SET_ASIDE_AND_ASKED = 0.45, 0.6
_SUSPECT_SHEET = 8
"""About the suspicion that three other outsiders on a sheet raise."""


def no_word_odds(best: Candidate, prior: float, writing: Writing) -> float:
    """From the likeliest reading, and its prior in the light of the other sheets."""
    misfit = writing.frames.perfect_fit(best.key) - best.fit
    log_odds = _BASE + _MISFIT * misfit - _RARITY * math.log(prior) + _LETTER * len(best.key)
    log_odds += _JUNK * math.log1p(writing.junk / _CLEAR)
    return math.exp(min(log_odds, 30.0))


def most_doubt(writing: Writing, suspected: float) -> float:
    """The highest probability of no word. Among good words, a misfit is mostly badly written."""
    if suspected >= _SUSPECT_SHEET:
        return 1.0
    return _SET_ASIDE_AND_ASKED if writing.junk > _PLAIN_JUNK else _STANDS_AND_ASKED


def suspicion(odds: Floats) -> Floats:
    """For each entry of a sheet, the factor on its odds of being an outsider, from the others'.

    A sheet that was written for another letter has many, and a doubtful word on it is one more.
    """
    factor = np.ones(len(odds))
    for _ in range(3):
        chances = odds * factor / (1 + odds * factor)
        # One stray word says little about the rest.
        others = np.maximum(0, chances.sum() - chances - 1)
        share = (others + _USUAL_WEIGHT * _USUAL_SHARE) / (len(odds) - 1 + _USUAL_WEIGHT)
        factor = np.maximum(1, share / (1 - share) / _USUAL_SHARE)
    return factor
