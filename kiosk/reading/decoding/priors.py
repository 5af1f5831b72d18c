"""One reading of an entry, and how likely it is before the handwriting is seen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kiosk.reading.arrays import Floats
from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.vocabulary import LETTERS, look_up, rough_shares, spelling, word_tree
from kiosk.words import fold, initial

UNLISTED_SHARE = 0.03
"""How many of a list's words no dictionary holds, until the sheet shows otherwise."""
OTHER_INITIAL = 0.001
"""The prior of each initial that is neither the round's nor an earlier round's."""
_EARLIER_INITIAL = 0.3
_ANY_INITIAL = 1 / 15
_FREE_TEXT = 5
"""How much commoner names and brands are in any writing than in a list of things."""
_RARE_WORD = 3
"""How much likelier than an invention a word is that is known, though too rare to suggest."""


@dataclass(frozen=True, slots=True)
class Candidate:
    text: str
    key: str
    initial: str
    fit: float
    """The log-likelihood of the handwriting, if it says this."""
    listed: float
    """Its prior among the dictionary's words and phrases with its initial."""
    unlisted: float
    """Its prior among invented words with its initial."""
    visible: bool = False

    def weight(self) -> float:
        """The log of fit times prior, given its initial."""
        prior = (1 - UNLISTED_SHARE) * self.listed + UNLISTED_SHARE * self.unlisted
        return self.fit + math.log(prior + 1e-200)

    def odds(self, context: RoundContext) -> float:
        """The same, with the prior of its initial."""
        return self.weight() + math.log(initial_prior(self.initial, context))


def describe(text: str, fit: float, context: RoundContext) -> Candidate:
    """A given text as a reading with the given fit."""
    key, things = fold(text), context.letter is not None
    if key[0] not in LETTERS:
        return Candidate(text, key, key[0], fit, 0.0, 0.05 ** len(key))
    if things and key[0].upper() != context.letter:
        earlier = key[0].upper() in context.earlier
        listed, unlisted = rough_shares(context.language, key, within_initial=earlier)
    else:
        listed = word_tree(context.language, key[0], things).share(key)
        unlisted = spelling(context.language, key[0], things).share(key)
    if not things:
        unlisted *= _FREE_TEXT
    word = look_up(context.language, text)
    if not listed and len(key) > 3 and word:
        unlisted *= _RARE_WORD
    first = key[0].upper() if text.isalnum() else initial(text, context.language)
    return Candidate(text, key, first, fit, listed, unlisted, bool(word and word.visible))


def chances(candidates: Sequence[Candidate], context: RoundContext) -> Floats:
    """The probability of each of an entry's readings, before the other entries are seen."""
    logs = np.array([one.odds(context) for one in candidates])
    weights = np.exp(logs - logs.max(initial=-np.inf))
    return np.asarray(weights / weights.sum())


def initial_prior(first: str, context: RoundContext) -> float:
    """How likely an entry is to begin with this character, before its neighbours are known."""
    if context.letter is None:
        return _ANY_INITIAL
    if first.upper() == context.letter:
        return 1.0
    return _EARLIER_INITIAL if first.upper() in tuple(context.earlier) else OTHER_INITIAL
