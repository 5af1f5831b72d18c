"""How likely each reading of each entry is, once the round's sheets are weighed together.

Four things join the entries. A sheet with several unlisted words probably has more, and so has a
round with many things that can be seen. Neighbours on a sheet usually belong to one round, and so
share an initial. And players find the same things: a word on one sheet is likely on another, though
not twice on one. The last is worked out by belief propagation between entries and words, so that no
entry hears its own evidence echoed back.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz import fuzz, process

from kiosk.reading.arrays import Floats, Ints
from kiosk.reading.context import RoundContext
from kiosk.reading.decoding import ctc
from kiosk.reading.decoding.outsiders import misfit_odds, no_word_odds, suspicion
from kiosk.reading.decoding.priors import (
    OTHER_INITIAL,
    UNLISTED_SHARE,
    Candidate,
    chances,
    describe,
)
from kiosk.reading.decoding.scan import Scan, Writing
from kiosk.reading.decoding.vocabulary import word_tree
from kiosk.rules.sheets import EntryRef, Sheet
from kiosk.words import fold, group_words, initial, is_offensive

_SHARED_ODDS = 1.0
_REPEAT = 0.005
_SAME_BLOCK = 0.9
_BORROWED, _HOPELESS = 64, 10.0
"""How many of the round's words an entry is tried against, and how much worse than its best
reading one may fit. Another sheet can make up for less than that."""
_RIVAL_LIKENESS = ((0.5, 4.0), (60, 30))
_OWN_READINGS = 9
_WORTH_LENDING = 0.001
_PASSES = 6
_USUAL_WORDS = 4
"""How many entries the usual share of a kind of word counts for."""
_PRIOR_SHARE = 0.5
"""The share of a list that a picture's things, or its well-stocked history, foresee."""


@dataclass(frozen=True, slots=True)
class Belief:
    ranking: list[tuple[Candidate, float]]
    """The readings with their probabilities, the likeliest first."""
    no_word: float
    """The probability that it is no word of this round. What this and the ranking leave is for
    some word that was not thought of."""


@dataclass(slots=True)
class _Row:
    """One entry's readings."""

    sheet: int
    candidates: Sequence[Candidate]
    evidence: Floats
    """Everything but each word's own prior: the handwriting, and the place on the sheet."""
    prior: Floats
    counts: float = 1.0
    """As `Writing.counts`. What is crossed out or a heading says nothing of others' words."""


def weigh(sheets: Sequence[Scan | Sheet], context: RoundContext) -> dict[EntryRef, Belief]:
    """Rank the readings of every scanned entry. Typed sheets only lend their words."""
    scans = {s: x.writings for s, x in enumerate(sheets) if isinstance(x, Scan) and x.writings}
    writings = [writing for each in scans.values() for writing in each]
    typed = [
        _Row(s, [describe(entry.text, 0.0, context)], np.ones(1), np.array([1e-6]))
        for s, sheet in enumerate(sheets)
        for entry in (sheet.entries if isinstance(sheet, Sheet) and context.letter else ())
        if not entry.aside and _could_be_read(entry.text, context)
    ]
    known = _history(context)
    lent = [*(describe(text, 0.0, context) for text in known), *(r.candidates[0] for r in typed)]
    pool, liking = _pool(lent, writings, context), _liking(writings, context)
    foreseen = {fold(text): prior for text, prior in known.items()}
    rows = {s: _rows(s, each, pool, (foreseen, liking), context) for s, each in scans.items()}
    if context.letter and rows:
        _support([row for each in rows.values() for row in each] + typed, context)
    return {
        (s, e): belief
        for s, each in scans.items()
        for e, belief in enumerate(_beliefs(each, rows[s], context))
    }


def _beliefs(writings: Sequence[Writing], rows: list[_Row], context: RoundContext) -> list[Belief]:
    """One sheet's beliefs, with the chance that each entry belongs to no round."""
    letters = tuple((context.letter or "") + context.earlier)
    foreign = [np.array([one.initial not in letters for one in row.candidates]) for row in rows]
    weights = [row.evidence * row.prior + 1e-200 for row in rows]
    other, odds = np.zeros((2, len(rows)))
    for e, (row, weight) in enumerate(zip(rows, weights, strict=True)):
        if (best := row.candidates[weight.argmax()]).initial == context.letter:
            prior = min(1.0, row.prior[weight.argmax()] * weight.sum() / weight.max())
            other[e] = weight.sum() * misfit_odds(best, prior, writings[e])
        if context.letter and row.counts > 0.5:
            odds[e] = (other[e] + weight @ foreign[e]) / (weight @ ~foreign[e] + 1e-200)
    beliefs = []
    for e, factor in enumerate(suspicion(np.minimum(odds, 1e9))):
        weight = np.where(foreign[e], factor, 1) * weights[e]
        nothing = factor * other[e] * no_word_odds(writings[e])
        total = weight.sum() + other[e] + nothing
        ranking = zip(rows[e].candidates, (weight / total).tolist(), strict=True)
        beliefs.append(Belief(sorted(ranking, key=lambda pair: -pair[1]), float(nothing / total)))
    return beliefs


def _could_be_read(text: str, context: RoundContext) -> bool:
    is_lettered = context.letter in (None, initial(text, context.language))
    return bool(fold(text)) and fold(text).isascii() and is_lettered


def _history(context: RoundContext) -> dict[str, float]:
    """The prior that the picture's known words lend to each of them."""
    known = sorted(context.prior.items())
    counts = {text: math.sqrt(n) for text, n in known if n > 0 and _could_be_read(text, context)}
    total = sum(counts.values()) + 10
    return {text: _PRIOR_SHARE * count / total for text, count in counts.items()}


def _pool(
    words: list[Candidate], writings: list[Writing], context: RoundContext
) -> dict[str, Candidate]:
    """The words that any entry should be tried against, whether or not its search found them."""
    for writing in writings:
        likely = zip(writing.candidates, chances(writing.candidates, context), strict=True)
        words += [c for c, p in likely if p > _WORTH_LENDING and c.initial == context.letter]
    pool = {one.key: one for one in words}
    return {key: one for key, one in pool.items() if not is_offensive(one.text, context.language)}


def _with_borrowed(writing: Writing, pool: dict[str, Candidate]) -> list[Candidate]:
    best, own = writing.candidates[0], {one.key for one in writing.candidates}
    # The better its best reading fits, the more like that another must be spelt to be a rival.
    least = np.interp(writing.frames.perfect_fit(best.key) - best.fit, *_RIVAL_LIKENESS)
    near = process.extract(best.key, list(pool), scorer=fuzz.ratio, limit=_BORROWED)
    keys = [key for key, likeness, _ in near if likeness >= least and key not in own]
    fits = zip(keys, ctc.fit(writing.frames, keys).tolist(), strict=True)
    borrowed = (replace(pool[key], fit=fit) for key, fit in fits if fit > best.fit - _HOPELESS)
    kept = (c for rank, c in enumerate(writing.candidates) if rank < _OWN_READINGS or c.key in pool)
    return [*kept, *borrowed]


def _liking(writings: list[Writing], context: RoundContext) -> tuple[float, float]:
    """The factors on the priors of this round's words that cannot be seen, and that can."""
    if context.letter is None:
        return 1.0, 1.0
    usual = 0.01 + 0.98 * word_tree(context.language, context.letter.lower(), True).visible_share
    words = {w.candidates[0].text: w.candidates[0] for w in writings if w.counts > 0.5}.values()
    seen = [one.visible for one in words if one.listed and one.initial == context.letter]
    share = (sum(seen) + _USUAL_WORDS * usual) / (len(seen) + _USUAL_WORDS)
    return (1 - share) / (1 - usual), share / usual


def _rows(
    sheet: int,
    writings: Sequence[Writing],
    pool: dict[str, Candidate],
    expected: tuple[dict[str, float], tuple[float, float]],
    context: RoundContext,
) -> list[_Row]:
    (foreseen, liking), share, rows = expected, _unlisted_share(writings, context), []
    for writing in writings:
        options = _with_borrowed(writing, pool)
        fits = np.array([one.fit for one in options])
        priors = [
            (1 - share) * one.listed * (liking[one.visible] if one.initial == context.letter else 1)
            + (share * one.unlisted + foreseen.get(one.key, 1e-100))
            for one in options
        ]
        evidence = np.exp(np.maximum(fits - fits.max(), -60))
        rows.append(_Row(sheet, options, evidence, np.array(priors), writing.counts))
    if context.letter:
        letters = list(dict.fromkeys(context.letter + context.earlier))
        _hear_neighbours(rows, [writing.follows for writing in writings], letters)
    return rows


def _unlisted_share(writings: Sequence[Writing], context: RoundContext) -> float:
    """The share of this sheet's words that the dictionary lacks."""
    live = [writing.candidates for writing in writings if writing.counts > 0.5]
    count = sum(chances(each, context) @ [not one.listed for one in each] for each in live)
    # One invented word says little about the others.
    share = (max(0.0, count - 1) + _USUAL_WORDS * UNLISTED_SHARE) / (len(live) + _USUAL_WORDS)
    return max(float(share), UNLISTED_SHARE)


def _hear_neighbours(rows: list[_Row], follows: list[bool], letters: list[str]) -> None:
    """Add to each row's evidence how likely each round's letter is from its neighbours alone."""
    start = np.array([max(1, len(letters) - 1)] + [1] * (len(letters) - 1), float)
    start /= start.sum()
    has = [np.array([[c.initial == x for x in letters] for c in row.candidates]) for row in rows]
    seen = [
        row.evidence * row.prior @ np.maximum(own, 3 * OTHER_INITIAL)
        for row, own in zip(rows, has, strict=True)
    ]

    def sweep(order: Sequence[int], linked: Sequence[bool]) -> Floats:
        heard, belief = np.zeros_like(seen), start
        for index in order:
            stay = _SAME_BLOCK if linked[index] else 0.3
            heard[index] = stay * belief + (1 - stay) * start
            belief = heard[index] * seen[index] / (heard[index] @ seen[index])
        return heard

    forward = sweep(range(len(rows)), follows)
    both = forward * sweep(range(len(rows))[::-1], [*follows[1:], False]) / start
    for row, own, heard in zip(rows, has, both, strict=True):
        row.evidence *= own @ heard / heard.sum() + OTHER_INITIAL


def _number_words(options: list[Candidate], language: str) -> Ints:
    """One number for the forms of a dictionary word. Guessed spellings must match exactly."""
    texts = sorted({one.text for one in options if one.listed and " " not in one.text})
    groups = dict(zip(texts, group_words(texts, language), strict=True))
    return _renumber(np.array([str(groups.get(one.text, "=" + one.key)) for one in options]))


def _support(rows: list[_Row], context: RoundContext) -> None:
    """Multiply each reading's prior by how much likelier the other entries make it."""
    sizes = [len(row.candidates) for row in rows]
    entry, prior = np.repeat(np.arange(len(rows)), sizes), np.concatenate([r.prior for r in rows])
    weight = np.concatenate([row.evidence for row in rows]) * prior
    weight = np.maximum(weight / np.bincount(entry, weight)[entry], 1e-30)
    word = _number_words([one for row in rows for one in row.candidates], context.language)
    # A link joins one entry to one word, through all the forms of it that the entry could be.
    link = _renumber(entry * (word.max() + 1) + word)
    first = np.unique(link, return_index=True)[1]
    base = np.zeros(word.max() + 1)
    np.maximum.at(base, word, prior)
    entry, word, alone = entry[first], word[first], np.bincount(link, weight)
    sheets, counts = np.array([r.sheet for r in rows]), np.array([r.counts for r in rows])[entry]
    on_sheet = _renumber(sheets[entry] * len(base) + word)
    elsewhere = len(rows) - np.bincount(sheets)[sheets[entry]]
    # How much likelier than its prior a word is, once it is known to be on another sheet.
    gain = np.maximum(1, _SHARED_ODDS / (np.clip(elsewhere, 10, 60) * base[word]))
    support = np.ones(len(alone))
    for _ in range(_PASSES):
        total = np.bincount(entry, alone * support)[entry]
        odds = alone / np.maximum(total - alone * support, 1e-9 * total)
        pull = np.log1p(gain * odds) * counts
        others = np.bincount(word, pull)[word] - np.bincount(on_sheet, pull)[on_sheet]
        unheard = np.exp(-np.clip(others, 0, 200))
        chance = counts * alone * support / total
        twice = np.clip(np.bincount(on_sheet, chance)[on_sheet] - chance, 0, 1)
        update = (1 - (1 - _REPEAT) * twice) / (unheard + (1 - unheard) / gain)
        support = update**0.7 * support**0.3
    for row, factors in zip(rows, np.split(support[link], np.cumsum(sizes)[:-1]), strict=True):
        row.prior *= factors


def _renumber(values: Ints) -> Ints:
    return np.unique(values, return_inverse=True)[1]
