"""How well words fit frames: the CTC forward pass, for a list of words or through a tree of them.

Several views of one piece of writing are taken together, by a weighted sum of log-likelihoods.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from kiosk.reading.arrays import Floats, Ints
from kiosk.reading.recognition import ALPHABET, BLANK, encode

_TINY = 1e-300
_RUN, _LEAST_FACTOR = 37, 1e-8
_BEAM_WIDTH = 24
_BEAM_DEPTH = 8.0
_LONGEST_WORD = 40


@dataclass(frozen=True, slots=True, eq=False)
class Branches:
    """Every way to add one character to some prefixes."""

    parent: Ints
    code: Ints
    state: Ints
    weight: Floats
    """The log of the prior probability of all words with the longer prefix."""


class Guide(Protocol):
    """A prior over words that can be walked a character at a time, from state 0."""

    def branches(self, states: Ints, weights: Floats) -> Branches: ...

    def ending(self, states: Ints, weights: Floats) -> Floats:
        """The log prior of each prefix as a whole word."""


@dataclass(frozen=True, slots=True, eq=False)
class Stack:
    """Some views of one piece of writing, and how far each is believed."""

    frames: Floats
    """Probabilities by frame, view and character."""
    trust: Floats
    """The weight of each view's log-likelihood."""
    letter_bonus: float
    leanings: Floats | None = None
    """What each of ALPHABET adds to a word's `fit`. The searches do without it."""

    def score(self, likelihoods: Floats, letters: Ints | int) -> Floats:
        """The fit of words with so many letters, from each view's likelihood (the last axis)."""
        return np.asarray(np.log(likelihoods + _TINY) @ self.trust + self.letter_bonus * letters)

    def perfect_fit(self, key: str) -> float:
        """The fit that a word would have if every view were sure of it."""
        leaning = 0.0 if self.leanings is None else self.leanings[encode([key])].sum()
        return self.letter_bonus * len(key) + float(leaning)


def first_letters(views: Stack) -> Floats:
    """The log-likelihood that the writing begins with each of ALPHABET."""
    return views.score(_Trellis(views).beginnings()[0], 0)


def fit(views: Stack, keys: Sequence[str]) -> Floats:
    """The log-likelihood of each folded word."""
    if not keys:
        return np.zeros(0)
    codes, lengths = encode(keys), np.array([len(key) for key in keys])
    trellis = _Trellis(views)
    ends = np.array([trellis.extend(code) for code in codes.T])
    fits = views.score(ends[lengths - 1, np.arange(len(keys))], lengths)
    return fits if views.leanings is None else fits + views.leanings[codes].sum(axis=1)


def search(views: Stack, guide: Guide, count: int) -> list[str]:
    """The folded words with the best fit plus prior, at most `count` and the best first.

    All prefixes of one length advance together. A prefix is dropped when no word under it could
    come near the best word so far.
    """
    trellis, states, weights, prefixes = _Trellis(views), np.zeros(1, int), np.zeros(1), [""]
    found: list[tuple[float, str]] = []
    best = -np.inf
    for length in range(1, min(len(views.frames), _LONGEST_WORD) + 1):
        branches = guide.branches(states, weights)
        promise = trellis.beginnings()[branches.parent, branches.code]
        promise = views.score(promise, length) + branches.weight
        kept = (-promise).argsort()[:_BEAM_WIDTH]
        kept = kept[promise[kept] > best - _BEAM_DEPTH - 2 * views.letter_bonus]
        if not len(kept):
            break
        parent, code = branches.parent[kept], branches.code[kept]
        states, weights = branches.state[kept], branches.weight[kept]
        prefixes = [
            prefixes[p] + ALPHABET[c] for p, c in zip(parent.tolist(), code.tolist(), strict=True)
        ]
        whole = views.score(trellis.extend(code, parent), length) + guide.ending(states, weights)
        best = max(best, whole.max())
        found += zip(whole.tolist(), prefixes, strict=True)
    return [key for score, key in sorted(found, reverse=True)[:count] if score > best - _BEAM_DEPTH]


class _Trellis:
    """For some prefixes, the probability after each frame of being on their end, and past it.

    Each is a running sum that fades by a factor every frame. A run of frames too short to underflow
    is solved in one step, by dividing the fading out and multiplying it back in.
    """

    def __init__(self, views: Stack) -> None:
        self._frames = np.maximum(views.frames.astype(float), _LEAST_FACTOR)
        self._runs = [slice(start, start + _RUN) for start in range(0, len(self._frames), _RUN)]
        self._fading = np.concatenate([self._frames[run].cumprod(axis=0) for run in self._runs])
        self._unfading = self._frames / self._fading
        self._last = np.zeros(1, int)
        self._past = np.ones((len(self._frames) + 1, self._frames.shape[1], 1))
        self._past[1:, :, 0] = self._frames[:, :, BLANK].cumprod(axis=0)
        self._on = np.zeros_like(self._past)

    def beginnings(self) -> Floats:
        """For (prefix, next character, view): the probability that the writing begins so."""
        by_view = self._frames.transpose(1, 0, 2)
        after_char = self._on[:-1].transpose(1, 2, 0) @ by_view
        after_char[:, np.arange(len(self._last)), self._last] = 0
        after_blank = self._past[:-1].transpose(1, 2, 0) @ by_view
        return np.asarray((after_blank + after_char).transpose(1, 2, 0))

    def extend(self, code: Ints, parent: Ints | slice = slice(None)) -> Floats:
        """Add a character to each `parent`. Returns, for (prefix, view), that it is the whole."""
        inflow = self._past[:-1, :, parent] + self._on[:-1, :, parent] * (
            code != self._last[parent]
        )
        self._on = self._summed(inflow, code)
        self._past, self._last = self._summed(self._on[:-1], slice(BLANK, BLANK + 1)), code
        return np.asarray((self._past[-1] + self._on[-1]).T)

    def _summed(self, inflow: Floats, code: Ints | slice) -> Floats:
        added, fading = inflow * self._unfading[:, :, code], self._fading[:, :, code]
        sums = np.zeros((len(added) + 1, *added.shape[1:]))
        for run in self._runs:
            added[run.start] += sums[run.start]
            np.multiply(added[run].cumsum(axis=0), fading[run], out=sums[1:][run])
        return sums
