"""How well words fit frames: the CTC forward pass, for a list of words or through a tree of them.

Several views of one piece of writing are taken together, by the mean of their log-likelihoods.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from kiosk.reading.arrays import Floats, Ints
from kiosk.reading.frames import ALPHABET, BLANK, Frames, encode

_TINY = 1e-300
_SOFTENING = 0.8
_FLOOR = 1e-4
_BEAM_WIDTH = 60
_BEAM_DEPTH = 14.0
_LONGEST_WORD = 40
_DIGITS_LIKE = {"0": "o", "1": "li", "2": "z", "3": "e", "4": "ay", "5": "s", "6": "bg", "7": "t", "8": "b", "9": "gq"}  # fmt: skip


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


def stack(views: Sequence[Frames]) -> Floats:
    """The views as one array of (frame, view, character), softened for handwriting.

    The recogniser learnt mostly from print, so it is far too sure of what a pen stroke is not.
    """
    kept = [_without_spare_blanks(view.probabilities) for view in views]
    stacked = np.zeros((max(map(len, kept)), len(kept), len(ALPHABET)), np.float32)
    stacked[:, :, BLANK] = 1
    for index, rows in enumerate(kept):
        rows = rows.astype(np.float32)
        for digit, letters in _DIGITS_LIKE.items():
            for letter in letters:
                rows[:, ALPHABET.index(letter)] += 0.5 * rows[:, ALPHABET.index(digit)]
        soft = rows**_SOFTENING + _FLOOR
        stacked[: len(rows), index] = soft / soft.sum(axis=1, keepdims=True)
    return stacked


def _without_spare_blanks(rows: Floats) -> Floats:
    blank = rows[:, BLANK] > 0.9995
    return rows[~(blank & np.concatenate(([False], blank[:-1])))]


def first_letters(frames: Floats) -> Floats:
    """The log-likelihood that the writing begins with each of ALPHABET."""
    waited = np.cumprod(np.vstack([np.ones((1, frames.shape[1])), frames[:-1, :, BLANK]]), axis=0)
    return np.log((waited[:, :, None] * frames).sum(axis=0) + _TINY).mean(axis=0)


def fit(frames: Floats, keys: Sequence[str]) -> Floats:
    """The log-likelihood of each folded word."""
    if not keys:
        return np.zeros(0)
    codes = encode(keys)
    states = np.zeros((2 * codes.shape[1] + 1, len(keys)), int)
    states[1::2] = codes.T
    may_skip = ((states[2:] != states[:-2]) & (states[2:] != BLANK))[:, :, None]
    mass = np.zeros((*states.shape, frames.shape[1]))
    mass[0] = 1
    for frame in frames:
        moved = mass.copy()
        moved[1:] += mass[:-1]
        moved[2:] += mass[:-2] * may_skip
        mass = moved * frame.T[states]
    ends, words = 2 * np.array([len(key) for key in keys]), np.arange(len(keys))
    return np.log(mass[ends, words] + mass[ends - 1, words] + _TINY).mean(axis=1)


def search(frames: Floats, guide: Guide, count: int) -> list[str]:
    """The folded words with the best fit plus prior, at most `count` and the best first.

    All prefixes of one length advance together. A prefix is dropped when no word under it could
    come near the best word so far.
    """
    frames = frames.astype(float)
    on_blank = np.ones((len(frames) + 1, frames.shape[1], 1))
    on_blank[1:, :, 0] = np.cumprod(frames[:, :, BLANK], axis=0)
    on_char = np.zeros_like(on_blank)
    states, last, weights, prefixes = np.zeros(1, int), np.zeros(1, int), np.zeros(1), [""]
    found: list[tuple[float, str]] = []
    best = -np.inf
    for _ in range(min(len(frames), _LONGEST_WORD)):
        branches = guide.branches(states, weights)
        promise = _prefix_fits(frames, on_blank, on_char, last)[branches.parent, branches.code]
        promise = np.log(promise + _TINY).mean(axis=1) + branches.weight
        kept = np.argsort(-promise)[:_BEAM_WIDTH]
        kept = kept[promise[kept] > best - _BEAM_DEPTH]
        if not len(kept):
            break
        parent, code = branches.parent[kept], branches.code[kept]
        inflow = on_blank[:-1, :, parent] + on_char[:-1, :, parent] * (code != last[parent])
        on_blank, on_char = _advance(frames, inflow, code)
        states, last, weights = branches.state[kept], code, branches.weight[kept]
        prefixes = [prefixes[p] + ALPHABET[c] for p, c in zip(parent, code, strict=True)]
        whole = np.log(on_blank[-1] + on_char[-1] + _TINY).mean(axis=0)
        whole += guide.ending(states, weights)
        best = max(best, whole.max())
        found += zip(whole.tolist(), prefixes, strict=True)
    return [key for score, key in sorted(found, reverse=True)[:count] if score > best - _BEAM_DEPTH]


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
    for t in range(len(frames)):
        on_char[t + 1] = (on_char[t] + inflow[t]) * emitted[t]
        on_blank[t + 1] = (on_blank[t] + on_char[t]) * blank[t]
    return on_blank, on_char
