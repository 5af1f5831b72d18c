"""The readings that one entry could have: dictionary words, free spellings and phrases."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from rapidfuzz.distance import Levenshtein

from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.calibration import stack
from kiosk.reading.decoding.phrases import spaced_readings
from kiosk.reading.decoding.priors import Candidate
from kiosk.reading.decoding.vocabulary import look_up, spellings
from kiosk.reading.recognition import Recognition
from kiosk.words import fold, load_lexicon
from kiosk.words.spelling import accented, parts

_AS_WRITTEN = ((0.9, 0.997), (0.0, 4.0))
"""The confidence of a spelling's least sure letter, and what that adds to its fit."""
_MISREAD_ACCENT, _PHANTOM_ACCENT = math.log(0.05), math.log(0.01)
"""That a view misses or mistakes an accent, and that it sees one where there is none."""


def find_candidates(views: Sequence[Recognition], context: RoundContext) -> list[Candidate]:
    """The likeliest readings, the best first. `views` show the same writing."""
    frames = stack(views, in_round=bool(context.letter))
    found = spaced_readings(views, frames, context)
    found = [
        spelt
        for one in found
        for spelt in _accentings(_as_written(one, views, context), views, context)
    ]
    distinct: dict[str, Candidate] = {}
    for one in sorted(found, key=lambda one: -one.odds(context)):
        distinct.setdefault(accented(one.text, context.language), one)
    return list(distinct.values())


def _accentings(
    word: Candidate, views: Sequence[Recognition], context: RoundContext
) -> list[Candidate]:
    """A reading for each word that has these letters: the frames are blind to accents."""
    shares = spellings(context.language, word.key) if word.listed and context.letter else {}
    if len(shares) < 2 or word.text not in shares:
        return [word]
    fits = {
        text: sum(_accent_fit(view.text, text, context.language) for view in views)
        for text in shares
    }
    best = max(fits.values())
    return [
        replace(word, text=text, fit=word.fit + fits[text] - best, listed=word.listed * share)
        for text, share in shares.items()
    ]


def _accent_fit(seen: str, meant: str, language: str) -> float:
    """The log-likelihood of the accents that were seen. Capitals may well have none."""
    if seen.isupper() and meant in load_lexicon(language).with_accents(seen):
        return 0.0
    written, fit = "".join(parts(seen)), 0.0
    for run in Levenshtein.editops(fold(written), fold(meant)).as_matching_blocks():
        for a, b in zip(written[run.a : run.a + run.size], meant.lower()[run.b :], strict=False):
            fit += 0 if a == b else _PHANTOM_ACCENT if b.isascii() else _MISREAD_ACCENT
    return fit


def _as_written(word: Candidate, views: Sequence[Recognition], context: RoundContext) -> Candidate:
    """Favour the spelling of which every view is sure, however odd it is. Players invent."""
    if any(fold(view.text) != word.key for view in views):
        return word
    # A noun's prior is enough already, and another letter's invention would earn nothing.
    if word.listed and " " not in word.text:
        known = look_up(context.language, word.text)
        if not context.letter or (known and known.noun):
            return word
    elif context.letter not in (None, word.initial):
        return word
    sure = [min(g.confidence for g in view.glyphs if g.char.isalnum()) for view in views]
    return replace(word, fit=word.fit + float(np.interp(np.mean(sure), *_AS_WRITTEN)))
