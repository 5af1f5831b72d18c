"""The priors that guide a reading: a language's words, and its spelling for words that it lacks.

Both are made for one initial at a time, when a piece of writing first calls for it.
"""

import math
import tomllib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz, process

from kiosk.reading.arrays import Floats, Ints
from kiosk.reading.decoding.ctc import Branches
from kiosk.reading.recognition import ALPHABET, BLANK, encode
from kiosk.words import Word, fold, get_language, load_lexicon

LETTERS = ALPHABET[1:27]
_SIZE = len(ALPHABET)
_FREQUENCY_POWER = 0.62
"""Under 1, because things in a picture are rarer words than those of prose."""
_OBSCURE_ZIPF, _OBSCURE_POWER, _SHORT_LETTERS = 3.0, 0.5, 4
"""Below this frequency the dictionaries are mostly names, jargon and old spellings, which lose
weight faster; the more so the short ones. Fitted on the tuning rounds."""
_NOT_A_NOUN, _VISIBLE = 0.12, 1.5
"""Against any other noun: a word that is none, and one for something that can be seen."""
_INFLATED_ZIPF = 2.0
_USUAL_COUNT = 5000
_USUAL_WEIGHT = 17.0
"""The words with one initial, and their mean weight, in the English lexicon."""
_USUAL_LETTER = 0.06
_NEAR = 55
_INVENTED = (0.5, -0.72)
"""A power of the trigrams' prior, and the log of a factor for each letter. What players invent,
and names and brands, are spelt less regularly than the lexicon is."""
_SHORT_WORD = {1: 0.003, 2: 0.03}
_SHORT_INVENTION = _SHORT_WORD | {3: 0.1, 4: 0.3}
"""Letter trigrams favour short words, but a short word that no dictionary holds is a misreading."""


class WordTree:
    """The words with one initial, as a trie whose nodes are numbered level by level."""

    def __init__(self, words: Sequence[Word], *, things: bool) -> None:
        weights: dict[str, float] = {}
        visible = 0.0
        for word in words:
            text = word.text
            key = text.lower() if text.isascii() and text.isalpha() else fold(text)
            if key.isascii() and not word.offensive:
                weight = _weight(word, things)
                weights[key] = weights.get(key, 0) + weight
                visible += weight * word.visible
        keys = sorted(weights) or ["0"]
        self.keys = np.array(keys, dtype=bytes)
        shares = np.array([weights.get(key, 1.0) for key in keys])
        self._shares = shares / shares.sum()
        self.visible_share = visible / float(shares.sum())
        """How much of the prior is for things that can be seen."""
        self._grow(encode(keys))

    def _grow(self, codes: Ints) -> None:
        parents, chars, masses, ends = ([np.array([root])] for root in (-1, BLANK, 1.0, 0.0))
        rows, node_of, count = np.arange(len(codes)), np.zeros(len(codes), int), 1
        codes = np.pad(codes, ((0, 0), (0, 1)))
        for depth in range(codes.shape[1] - 1):
            longer = codes[rows, depth] != BLANK
            rows, node_of = rows[longer], node_of[longer]
            edges, child_of = np.unique(node_of * _SIZE + codes[rows, depth], return_inverse=True)
            shares = self._shares[rows]
            parents.append(edges // _SIZE)
            chars.append(edges % _SIZE)
            masses.append(np.bincount(child_of, shares))
            ends.append(np.bincount(child_of, shares * (codes[rows, depth + 1] == BLANK)))
            node_of, count = child_of + count, count + len(edges)
        self._code = np.concatenate(chars).astype(np.uint8)
        self._first = np.searchsorted(np.concatenate(parents), np.arange(count + 1)).astype(
            np.int32
        )
        with np.errstate(divide="ignore"):
            self._mass, self._end = (np.log(np.concatenate(x), dtype="f") for x in (masses, ends))

    def branches(self, states: Ints, weights: Floats) -> Branches:
        first, counts = self._first[states], self._first[states + 1] - self._first[states]
        parent = np.repeat(np.arange(len(states)), counts)
        child = np.arange(len(parent)) + (first - np.cumsum(counts) + counts)[parent]
        return Branches(parent, self._code[child], child, self._mass[child])

    def ending(self, states: Ints, weights: Floats) -> Floats:
        return np.asarray(self._end[states])

    def share(self, key: str) -> float:
        """The word's prior probability among those with its initial; 0 if it is not one."""
        wanted = key.encode()
        index = min(int(np.searchsorted(self.keys, wanted)), len(self.keys) - 1)
        return float(self._shares[index]) if self.keys[index] == wanted else 0.0


class Spelling:
    """Letter trigrams of the words with one initial. A state is the last two letters."""

    def __init__(self, initial: str, tree: WordTree, *, things: bool) -> None:
        self._flattening = _INVENTED if things else (1.0, 0.0)
        codes = np.pad(encode([key.decode() for key in tree.keys]), ((0, 0), (2, 1))).astype(int)
        triples = (codes[:, :-2] * _SIZE + codes[:, 1:-1]) * _SIZE + codes[:, 2:]
        counts = np.bincount(triples[:, 1:][codes[:, 2:-1] != BLANK], minlength=_SIZE**3)
        counts = counts.reshape(_SIZE, _SIZE, _SIZE).astype(float)
        even = np.array([0.001 if char.isdigit() else 0.036 for char in ALPHABET])
        singles = _blend(counts.sum(axis=(0, 1)), even, 0.1)
        table = _blend(counts, _blend(counts.sum(axis=0), singles, 0.15), 0.35)
        table[BLANK, BLANK] = 1e-30
        table[BLANK, BLANK, ALPHABET.index(initial)] = 1
        self._table = np.log(table).reshape(-1, _SIZE).astype(np.float32)

    def branches(self, states: Ints, weights: Floats) -> Branches:
        parent, code = np.divmod(np.arange(len(states) * len(LETTERS)), len(LETTERS))
        code += 1
        weight = weights[parent] + self._table[states[parent], code]
        return Branches(parent, code, states[parent] % _SIZE * _SIZE + code, weight)

    def ending(self, states: Ints, weights: Floats) -> Floats:
        return np.asarray(weights + self._table[states, BLANK])

    def share(self, key: str) -> float:
        """The probability of inventing this word, among those with its initial."""
        state, total = 0, 0.0
        for code in [*map(ALPHABET.find, key), BLANK]:
            total += float(self._table[state, code])
            state = state % _SIZE * _SIZE + code % _SIZE
        power, per_letter = self._flattening
        return math.exp(power * total + per_letter * len(key)) * _SHORT_INVENTION.get(len(key), 1)


def _weight(word: Word, things: bool) -> float:
    obscurity = max(0.0, _OBSCURE_ZIPF + (len(word.text) <= _SHORT_LETTERS) * 0.5 - word.zipf)
    weight = math.pow(10, _FREQUENCY_POWER * word.zipf - _OBSCURE_POWER * obscurity)
    if not things:
        return weight
    return (
        weight
        * (_VISIBLE if word.visible else 1 if word.noun else _NOT_A_NOUN)
        * _SHORT_WORD.get(len(word.text), 1)
    )


@cache
def _inflated(language: str) -> frozenset[str]:
    lists = tomllib.loads(Path(__file__).with_name("inflated.toml").read_text(encoding="utf-8"))
    return frozenset(lists.get(language, "").split())


def _deflated(language: str, word: Word) -> Word:
    if word.text in _inflated(language):
        return replace(word, zipf=min(word.zipf, _INFLATED_ZIPF))
    return word


@lru_cache(maxsize=4096)
def spellings(language: str, key: str) -> dict[str, float]:
    """The words worth suggesting that have these letters, each with its share of their prior."""
    records = [r for r in load_lexicon(language).keyed(key) if not (r.rare or r.word.offensive)]
    weights = {r.word.text: _weight(r.word, True) for r in records if fold(r.word.text) == key}
    return {text: weight / sum(weights.values()) for text, weight in weights.items()}


def is_everyday(language: str, text: str) -> bool:
    """Whether a table would take it for a real word."""
    forms = next(iter(load_lexicon(language).spelt(text)), None)
    return bool(forms and not forms.rare and forms.word.text not in _inflated(language))


def rough_shares(language: str, key: str, *, within_initial: bool) -> tuple[float, float]:
    """A word's `share` in the tree and in the spelling of its initial, without making either.

    Unless `within_initial`, the initial is taken to have the usual number of words.
    """
    forms = next(iter(load_lexicon(language).spelt(key)), None)
    count = max(1, len(_keys(language, key[0]))) if within_initial else _USUAL_COUNT
    weight = _weight(_deflated(language, forms.word), True) if forms and not forms.rare else 0
    invented = math.pow(_USUAL_LETTER, len(key)) * _SHORT_INVENTION.get(len(key), 1)
    return weight / (_USUAL_WEIGHT * count), invented


def near_words(language: str, key: str, count: int) -> list[str]:
    """The words with the same initial that are spelt most like it. Far cheaper than a tree."""
    near = process.extract(
        key, _keys(language, key[0]), scorer=fuzz.ratio, limit=count, score_cutoff=_NEAR
    )
    found = [each for each, _, _ in near]
    if get_language(language).grammar.has_umlauts:
        # Its keys lack the e of ae, oe and ue.
        found = [fold(f.word.text) for each in found for f in load_lexicon(language).keyed(each)]
    return [each for each in found if each.isascii()]


@lru_cache(maxsize=26)
def _keys(language: str, initial: str) -> list[str]:
    return list(dict.fromkeys(load_lexicon(language).keys(initial)))


@lru_cache(maxsize=4096)
def look_up(language: str, text: str) -> Word | None:
    return load_lexicon(language).lookup(text)


def _blend(counts: Floats, fallback: Floats, least_share: float) -> Floats:
    """Counts as probabilities, leaning on `fallback` by `least_share`, and more where few."""
    total = counts.sum(axis=-1, keepdims=True)
    own = (1 - least_share) * total / (total + 10)
    return np.asarray(own * counts / np.maximum(total, 1) + (1 - own) * fallback)


@lru_cache(maxsize=52)
def word_tree(language: str, initial: str, things: bool) -> WordTree:
    """`things` prefers nouns, as a round's lists do."""
    words = load_lexicon(language).starting_with(initial)
    return WordTree([_deflated(language, w) for w in words] if things else words, things=things)


@lru_cache(maxsize=26)
def spelling(language: str, initial: str, things: bool) -> Spelling:
    return Spelling(initial, word_tree(language, initial, things), things=things)
