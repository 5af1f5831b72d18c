"""Whether none of an entry's readings is right: it is some word that was not thought of, or else
no word of this round at all, such as a doodle or a word with another letter.

The best reading may be far likelier than the others and still fit badly. The odds of that are
logistic in its fit, its prior and its length.
"""

import math

import numpy as np

from kiosk.reading.arrays import Floats
from kiosk.reading.decoding.priors import Candidate
from kiosk.reading.decoding.scan import Writing

_BASE, _MISFIT, _RARITY, _LETTER, _JUNK = -10.9, 1.15, 0.8, -1.6, 0.8
"""The log-odds; and what they gain for each unit of the best reading's negative log-likelihood,
for each of its negative log prior, for each of its letters, and for each of the log of how much
more like junk than `_CLEAR` the ink is."""
_CLEAR = 0.02
_NO_WORD, _IF_JUNK = 0.45, 3.0
"""Among good words, a misfit is mostly badly written. These are its odds of being no word, and
what ink that is plainly no writing multiplies them by."""
_USUAL_SHARE = 0.02
_USUAL_WEIGHT = 6
"""How many of a sheet's entries are outsiders, and how many entries that guess counts for."""


def misfit_odds(best: Candidate, prior: float, writing: Writing) -> float:
    """The odds of another word, from the best reading and its prior given the other sheets."""
    misfit = writing.frames.perfect_fit(best.key) - best.fit
    log_odds = _BASE + _MISFIT * misfit - _RARITY * math.log(prior) + _LETTER * len(best.key)
    log_odds += _JUNK * math.log1p(writing.junk / _CLEAR)
    return math.exp(min(log_odds, 30.0))


def no_word_odds(writing: Writing) -> float:
    """The odds of no word against another word."""
    return _NO_WORD * math.pow(_IF_JUNK, writing.junk)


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
