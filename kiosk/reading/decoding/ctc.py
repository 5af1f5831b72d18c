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
_RUN = 24
_BEAM_WIDTH = 24
_BEAM_DEPTH = 9.0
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
    frames, waited, _ = _start(views)
    return views.score((waited[:-1] * frames).sum(axis=0).T, 0)


def fit(views: Stack, keys: Sequence[str]) -> Floats:
    """The log-likelihood of each folded word."""
    if not keys:
        return np.zeros(0)
    codes, lengths = encode(keys), np.array([len(key) for key in keys])
    frames, on_blank, on_char = _start(views)
    last, ends = np.zeros(len(keys), int), []
    for code in codes.T:
        on_blank, on_char = _advance(frames, on_blank[:-1] + on_char[:-1] * (code != last), code)
        last = code
        ends.append(on_blank[-1] + on_char[-1])
    fits = views.score(np.array(ends)[lengths - 1, :, np.arange(len(keys))], lengths)
    return fits if views.leanings is None else fits + views.leanings[codes].sum(axis=1)


def search(views: Stack, guide: Guide, count: int) -> list[str]:
    """The folded words with the best fit plus prior, at most `count` and the best first.

    All prefixes of one length advance together. A prefix is dropped when no word under it could
    come near the best word so far.
    """
    frames, on_blank, on_char = _start(views)
    states, last, weights, prefixes = np.zeros(1, int), np.zeros(1, int), np.zeros(1), [""]
    found: list[tuple[float, str]] = []
    best = -np.inf
    for length in range(1, min(len(frames), _LONGEST_WORD) + 1):
        branches = guide.branches(states, weights)
        promise = _prefix_fits(frames, on_blank, on_char, last)[branches.parent, branches.code]
        promise = views.score(promise, length) + branches.weight
        kept = np.argsort(-promise)[:_BEAM_WIDTH]
        kept = kept[promise[kept] > best - _BEAM_DEPTH - 2 * views.letter_bonus]
        if not len(kept):
            break
        parent, code = branches.parent[kept], branches.code[kept]
        inflow = on_blank[:-1, :, parent] + on_char[:-1, :, parent] * (code != last[parent])
        on_blank, on_char = _advance(frames, inflow, code)
        states, last, weights = branches.state[kept], code, branches.weight[kept]
        prefixes = [
            prefixes[p] + ALPHABET[c] for p, c in zip(parent.tolist(), code.tolist(), strict=True)
        ]
        whole = views.score((on_blank[-1] + on_char[-1]).T, length) + guide.ending(states, weights)
        best = max(best, whole.max())
        found += zip(whole.tolist(), prefixes, strict=True)
    return [key for score, key in sorted(found, reverse=True)[:count] if score > best - _BEAM_DEPTH]


def _start(views: Stack) -> tuple[Floats, Floats, Floats]:
    """The frames, and what `_advance` would give for the empty prefix."""
    frames = views.frames.astype(float)
    on_blank = np.ones((len(frames) + 1, frames.shape[1], 1))
    on_blank[1:, :, 0] = np.cumprod(frames[:, :, BLANK], axis=0)
    return frames, on_blank, np.zeros_like(on_blank)


def _prefix_fits(frames: Floats, on_blank: Floats, on_char: Floats, last: Ints) -> Floats:
    """For (prefix, next character, view): the probability that the writing begins so."""
    by_view = frames.transpose(1, 0, 2)
    after_blank = on_blank[:-1].transpose(1, 2, 0) @ by_view
    after_char = on_char[:-1].transpose(1, 2, 0) @ by_view
    after_char[:, np.arange(len(last)), last] = 0
    return np.asarray((after_blank + after_char).transpose(1, 2, 0))


def _advance(frames: Floats, inflow: Floats, code: Ints) -> tuple[Floats, Floats]:
    """The probability, after each frame, of having read a prefix and being past or on its end."""
    emitted, blank = frames[:, :, code], frames[:, :, BLANK, None]
    on_char = np.zeros((len(frames) + 1, *inflow.shape[1:]))
    on_blank = np.zeros_like(on_char)
    # Each is a running sum that fades by a factor every frame. Runs of frames short enough not to
    # underflow are solved in one step, by dividing the fading out and multiplying it back in.
    for start in range(0, len(frames), _RUN):
        run, after = slice(start, start + _RUN), slice(start + 1, start + _RUN + 1)
        on_char[after] = _faded_sum(on_char[start], inflow[run], emitted[run])
        on_blank[after] = _faded_sum(on_blank[start], on_char[:-1][run], blank[run])
    return on_blank, on_char


def _faded_sum(first: Floats, added: Floats, factors: Floats) -> Floats:
    """Every value of x = (x + added) * factor, from x = first."""
    factors = np.maximum(factors, 1e-12)
    fading = factors.cumprod(axis=0)
    return np.asarray(fading * (first + (added * (factors / fading)).cumsum(axis=0)))
