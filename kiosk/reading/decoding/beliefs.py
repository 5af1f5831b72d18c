"""How likely each reading of each entry is, once the round's sheets are weighed together.

Three things join the entries. A sheet with several unlisted words probably has more. Neighbours
on a sheet usually belong to one round, and so share an initial. And players find the same things:
a word on one sheet is likely on another, though not twice on one. The last is worked out by belief
propagation between entries and words, so that no entry hears its own evidence echoed back.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz import fuzz, process

from kiosk.reading.arrays import Floats, Ints
from kiosk.reading.context import RoundContext
from kiosk.reading.decoding import ctc
from kiosk.reading.decoding.outsiders import most_doubt, no_word_odds, suspicion
from kiosk.reading.decoding.priors import (
    OTHER_INITIAL,
    UNLISTED_SHARE,
    Candidate,
    describe,
    initial_prior,
)
from kiosk.reading.decoding.scan import Scan, Writing
from kiosk.rules.sheets import EntryRef, Sheet
from kiosk.words import fold, group_words, initial, is_offensive

_SHARED_ODDS = 1.0
_REPEAT = 0.005
_SAME_BLOCK = 0.9
_BORROWED = 12
_PASSES = 6
_PRIOR_SHARE = 0.5
"""The share of a list that a picture's well-stocked history foresees."""

Ranking = list[tuple[Candidate, float]]
"""An entry's readings with their probabilities, the likeliest first."""


@dataclass(frozen=True, slots=True)
class Belief:
    ranking: Ranking
    no_word: float = 0.0
    """The probability that none of these readings is right, and it is no word of this round."""


@dataclass(frozen=True, slots=True)
class _Option:
    ref: EntryRef
    candidate: Candidate
    evidence: float
    """Everything but the word's own prior: the handwriting, and the place on the sheet."""
    prior: float
    counts: float = 1.0
    """As `Writing.counts`. What is crossed out or a heading says nothing of others' words."""


def weigh(sheets: Sequence[Scan | Sheet], context: RoundContext) -> dict[EntryRef, Belief]:
    """Rank the readings of every scanned entry. Typed sheets only lend their words."""
    known = _history(context)
    typed = [
        _Option((s, e), describe(entry.text, 0.0, context), 1.0, 1e-6)
        for s, sheet in enumerate(sheets)
        if isinstance(sheet, Sheet) and context.letter
        for e, entry in enumerate(sheet.entries)
        if not entry.aside and _is_spellable(entry.text) and _has_letter(entry.text, context)
    ]
    scans = {s: sheet for s, sheet in enumerate(sheets) if isinstance(sheet, Scan)}
    pool = _pool(scans, [*(option.candidate for option in typed)], known, context)
    options = [
        option
        for s, scan in scans.items()
        for option in _options(s, [_borrowing(w, pool) for w in scan.writings], known, context)
    ]
    if not options:
        return {}
    rows: dict[EntryRef, list[_Option]] = defaultdict(list)
    for option, support in zip(options, _support(options + typed, context).tolist(), strict=False):
        rows[option.ref].append(replace(option, prior=option.prior * support))
    return {
        (s, e): belief
        for s, scan in scans.items()
        for e, belief in enumerate(
            _beliefs(scan.writings, [rows[s, e] for e in range(len(scan.writings))], context)
        )
    }


def _beliefs(
    writings: Sequence[Writing], rows: list[list[_Option]], context: RoundContext
) -> list[Belief]:
    """One sheet's beliefs, with the chance that each entry belongs to no round."""
    weights = [np.array([o.evidence * o.prior for o in row]) + 1e-200 for row in rows]
    if context.letter is None:
        return [Belief(_ranked(row, weight)) for row, weight in zip(rows, weights, strict=True)]
    letters = tuple(context.letter + context.earlier)
    foreign = [np.array([o.candidate.initial not in letters for o in row]) for row in rows]
    nothing, odds = np.zeros((2, len(rows)))
    for e, (row, weight, writing) in enumerate(zip(rows, weights, writings, strict=True)):
        best, own = row[weight.argmax()], weight[~foreign[e]].sum() + 1e-200
        if best.candidate.initial == context.letter:
            prior = min(1.0, best.prior * weight.sum() / weight.max())
            nothing[e] = no_word_odds(best.candidate, prior, writing) * weight.sum()
        odds[e] = (nothing[e] + weight[foreign[e]].sum()) / own if writing.counts > 0.5 else 0
    beliefs = []
    for e, factor in enumerate(suspicion(np.minimum(odds, 1e9)).tolist()):
        weight = np.where(foreign[e], factor, 1) * weights[e]
        no_word = factor * nothing[e] / (factor * nothing[e] + weight.sum())
        no_word = min(float(no_word), most_doubt(writings[e], factor))
        beliefs.append(Belief(_ranked(rows[e], weight), no_word))
    return beliefs


def _ranked(row: list[_Option], weights: Floats) -> Ranking:
    ranking = zip((o.candidate for o in row), (weights / weights.sum()).tolist(), strict=True)
    return sorted(ranking, key=lambda pair: -pair[1])


def _is_spellable(text: str) -> bool:
    return bool(fold(text)) and fold(text).isascii()


def _has_letter(text: str, context: RoundContext) -> bool:
    return initial(text, context.language) == (context.letter or "").upper()


def _history(context: RoundContext) -> dict[str, float]:
    """The prior that the picture's accepted words lend to each of them."""
    counts = {
        text: math.sqrt(count)
        for text, count in context.prior.items()
        if count > 0 and _is_spellable(text) and (not context.letter or _has_letter(text, context))
    }
    total = sum(counts.values()) + 10
    return {text: _PRIOR_SHARE * count / total for text, count in counts.items()}


def _pool(
    scans: dict[int, Scan], typed: list[Candidate], known: dict[str, float], context: RoundContext
) -> dict[str, Candidate]:
    """The words that any entry should be tried against, whether or not its search found them."""
    words = typed + [describe(text, 0.0, context) for text in sorted(known)]
    for scan in scans.values():
        for writing in scan.writings:
            own = [c for c in writing.candidates if c.initial == (context.letter or "").upper()]
            words += [c for c in own[:3] if c.weight() > writing.candidates[0].weight() - 4]
    return {c.key: c for c in words if not is_offensive(c.text, context.language)}


def _borrowing(writing: Writing, pool: dict[str, Candidate]) -> Writing:
    own = {candidate.key for candidate in writing.candidates}
    near = process.extract(
        writing.candidates[0].key, list(pool), scorer=fuzz.ratio, limit=_BORROWED
    )
    keys = [key for key, _, _ in near if key not in own]
    fits = ctc.fit(writing.frames, keys).tolist()
    borrowed = [replace(pool[key], fit=fit) for key, fit in zip(keys, fits, strict=True)]
    return replace(writing, candidates=(*writing.candidates, *borrowed))


def _options(
    sheet: int, writings: list[Writing], known: dict[str, float], context: RoundContext
) -> list[_Option]:
    share = _unlisted_share(writings, context)
    lent = Counter[str]()
    for text, prior in known.items():
        lent[fold(text)] += prior  # type: ignore[assignment]
    rows = []
    for e, writing in enumerate(writings):
        best = max(candidate.fit for candidate in writing.candidates)
        rows.append(
            [
                _Option(
                    (sheet, e),
                    c,
                    math.exp(max(c.fit - best, -60)),
                    (1 - share) * c.listed + share * c.unlisted + lent[c.key] + 1e-100,
                    writing.counts,
                )
                for c in writing.candidates
            ]
        )
    initials = _initial_priors(rows, [writing.follows for writing in writings], context)
    return [
        replace(o, evidence=o.evidence * priors.get(o.candidate.initial, OTHER_INITIAL))
        for row, priors in zip(rows, initials, strict=True)
        for o in row
    ]


def _unlisted_share(writings: list[Writing], context: RoundContext) -> float:
    """The share of this sheet's words that the dictionary lacks, by expectation-maximisation."""
    masses = []
    for writing in writings:
        best = max(c.fit for c in writing.candidates)
        fits = [
            (c, math.exp(c.fit - best) * initial_prior(c.initial, context))
            for c in writing.candidates
        ]
        if writing.counts > 0.5:
            masses.append(
                [sum(f * c.listed for c, f in fits), sum(f * c.unlisted for c, f in fits)]
            )
    listed, unlisted = np.array(masses).reshape(-1, 2).T + 1e-200
    share = UNLISTED_SHARE
    for _ in range(4):
        count = (share * unlisted / (share * unlisted + (1 - share) * listed)).sum()
        # One invented word says little about the others.
        share = (max(0.0, count - 1) + 4 * UNLISTED_SHARE) / (len(listed) + 4)
        share = max(share, UNLISTED_SHARE)
    return share


def _initial_priors(
    rows: list[list[_Option]], follows: list[bool], context: RoundContext
) -> list[dict[str, float]]:
    """For each entry, how likely each round's letter is from its neighbours alone."""
    if context.letter is None:
        return [{} for _ in rows]
    letters = list(dict.fromkeys((context.letter + context.earlier).upper()))
    start = np.array([max(1, len(letters) - 1)] + [1] * (len(letters) - 1), float)
    start /= start.sum()
    seen = np.zeros((len(rows), len(letters)))
    for index, row in enumerate(rows):
        for o in row:
            own = np.array([o.candidate.initial == letter for letter in letters])
            seen[index] += o.evidence * o.prior * np.maximum(own, 3 * OTHER_INITIAL)

    def sweep(order: Sequence[int], linked: Sequence[bool]) -> Floats:
        heard, belief = np.zeros_like(seen), start
        for index in order:
            stay = _SAME_BLOCK if linked[index] else 0.3
            heard[index] = stay * belief + (1 - stay) * start
            belief = heard[index] * seen[index] / (heard[index] @ seen[index])
        return heard

    forward = sweep(range(len(rows)), follows)
    both = forward * sweep(range(len(rows))[::-1], [*follows[1:], False]) / start
    both /= both.sum(axis=1, keepdims=True)
    return [dict(zip(letters, (row + OTHER_INITIAL).tolist(), strict=True)) for row in both]


def _number_words(options: list[_Option], context: RoundContext) -> Ints:
    """One number for the forms of a dictionary word. Guessed spellings must match exactly."""
    texts = sorted(
        {o.candidate.text for o in options if o.candidate.listed and " " not in o.candidate.text}
    )
    groups = dict(zip(map(fold, texts), group_words(texts, context.language), strict=True))
    names = [str(groups.get(o.candidate.key, "=" + o.candidate.key)) for o in options]
    return np.unique(names, return_inverse=True)[1]


def _support(options: list[_Option], context: RoundContext) -> Floats:
    """How much likelier the other entries make each option."""
    if context.letter is None:
        return np.ones(len(options))
    sheet = np.array([option.ref[0] for option in options])
    entry = _renumber(sheet * 100_000 + [option.ref[1] for option in options])
    weight = np.array([option.evidence * option.prior for option in options])
    weight = np.maximum(weight / np.bincount(entry, weight)[entry], 1e-30)
    word = _number_words(options, context)
    # A link joins one entry to one word, through all the forms of it that the entry could be.
    link = _renumber(entry * (word.max() + 1) + word)
    first = np.unique(link, return_index=True)[1]
    base = np.zeros(word.max() + 1)
    np.maximum.at(base, word, [option.prior for option in options])
    sheet, entry, word, alone = sheet[first], entry[first], word[first], np.bincount(link, weight)
    counts = np.array([option.counts for option in options])[first]
    on_sheet = _renumber(sheet * len(base) + word)
    elsewhere = entry.max() + 1 - np.bincount(sheet[np.unique(entry, return_index=True)[1]])[sheet]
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
    return np.asarray(support[link])


def _renumber(values: Ints) -> Ints:
    return np.unique(values, return_inverse=True)[1]
