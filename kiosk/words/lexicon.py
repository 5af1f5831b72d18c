"""A language's words, searched in place in one sorted block of text.

A lexicon file is gzipped UTF-8 with a word on each line and these tab-separated fields:
its `bare` key; its spelling (empty if the same); ten times its Zipf frequency; its flags
(n noun, o offensive, r too rare to suggest, u in use but in no dictionary, v names something
that can be seen); the dictionary forms that it may stand for, likeliest first (empty if only
itself); and its form as an adjective.
"""

import gzip
import re
import threading
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

from kiosk.words.languages import get_language
from kiosk.words.spelling import MAX_ENTRY_CHARS, accented, bare, fold, parts

_SUGGESTED_KEY = re.compile(r"\n([^\t]*)\t[^\t]*\t\d*\t[^\tr]*\t")
_SHORTEST_HALF = 4
_BLOCK_BYTES = 2048
"""The first line of each such block is indexed."""


@dataclass(frozen=True, slots=True)
class Word:
    """One spelling. `zipf` is log10 of its uses in a billion words, and at least 1."""

    text: str
    zipf: float
    noun: bool
    offensive: bool
    visible: bool = False
    """It is a noun that mostly names something that can be seen."""


@dataclass(frozen=True, slots=True)
class WordForms:
    """A word with the dictionary forms that it may stand for, the likeliest first."""

    word: Word
    bases: tuple[str, ...]
    adjective: str
    rare: bool
    unchecked: bool


class Lexicon:
    """The words of one language, inflected forms included. Safe to share between threads."""

    def __init__(self, language: str, lines: bytes) -> None:
        self.language = language
        self._lines = b"\n" + lines
        blocks = range(0, len(lines), _BLOCK_BYTES)
        self._starts = [
            *sorted({self._lines.rfind(b"\n", 0, at + 1) for at in blocks}),
            len(lines) + 1,
        ]
        self._firsts = [
            self._lines[at + 1 : self._lines.find(b"\n", at + 1)] for at in self._starts[:-1]
        ]
        # Building objects for every word would take most of a second and tens of megabytes.
        self._words_with = lru_cache(maxsize=4)(self._read_words)

    def starting_with(self, letter: str | None) -> Sequence[Word]:
        """The words worth suggesting that begin with a letter, or all of them for None."""
        return self._read_words("") if letter is None else self._words_with(fold(letter))

    def lookup(self, text: str) -> Word | None:
        """The word that a text spells, even one too rare for `starting_with`.

        Case, hyphens and spacing are ignored, and accents unless they tell two words apart.
        """
        records = self.spelt(text)
        return records[0].word if records and not records[0].unchecked else None

    def spelt(self, text: str) -> list[WordForms]:
        """The words with a text's letters and accents, or failing that, with its letters."""
        records = self.keyed(bare(text, self.language))
        if len(records) > 1:
            wanted = accented(text, self.language)
            return [r for r in records if accented(r.word.text, self.language) == wanted] or records
        return records

    def with_accents(self, word: str) -> list[str]:
        """The other words that have these letters and more accents, in lower case.

        The marks of ñ and of German's umlauts make letters of their own, and are no accents.
        """
        key, written = bare(word, self.language), accented(word, self.language)
        if get_language(self.language).grammar.has_umlauts:
            return []
        spellings = (accented(r.word.text, self.language) for r in self.keyed(key))
        return [
            other
            for other in spellings
            if other != written
            and all(
                a == b or (a.isascii() and b != "ñ") for a, b in zip(written, other, strict=False)
            )
        ]

    def keyed(self, key: str) -> list[WordForms]:
        """The words with this `bare` key: nouns first, then the commonest."""
        return [_parse(line) for line in self._with_prefix(key + "\t")]

    def keys(self, prefix: str) -> Iterator[str]:
        """The `bare` keys that begin with a prefix, of the words worth suggesting."""
        return iter(_SUGGESTED_KEY.findall("\n".join(["", *self._with_prefix(prefix)])))

    def _read_words(self, prefix: str) -> tuple[Word, ...]:
        rows = (line.split("\t") for line in self._with_prefix(prefix))
        return tuple(_word(row) for row in rows if "r" not in row[3])

    def _with_prefix(self, prefix: str) -> list[str]:
        encoded, lines = prefix.encode(), self._lines
        first = max(0, bisect_left(self._firsts, encoded) - 1)
        # No byte of UTF-8 is 0xff, so every line with the prefix sorts before this.
        last = bisect_left(self._firsts, encoded + b"\xff", first)
        span = b"\n" + encoded, self._starts[first], self._starts[last]
        start = lines.find(*span)
        if start < 0:
            return []
        end = lines.find(b"\n", lines.rfind(*span) + 1)
        return lines[start + 1 : end if end > 0 else None].decode().splitlines()


def _word(row: list[str]) -> Word:
    return Word(row[1] or row[0], int(row[2]) / 10, "n" in row[3], "o" in row[3], "v" in row[3])


def _parse(line: str) -> WordForms:
    row = line.split("\t")
    word = _word(row)
    bases = tuple((row[4] or word.text).split(","))
    return WordForms(word, bases, row[5], rare="r" in row[3], unchecked="u" in row[3])


_loaded: dict[str, Lexicon] = {}
_loading = threading.Lock()


def load_lexicon(language: str) -> Lexicon:
    """The lexicon of a language, read from the package on first use."""
    code = get_language(language).code
    with _loading:
        if code not in _loaded:
            packed = (files("kiosk.words") / "data" / f"{code}.tsv.gz").read_bytes()
            _loaded[code] = Lexicon(code, gzip.decompress(packed))
        return _loaded[code]


def is_offensive(text: str, language: str) -> bool:
    """Whether a text is, or has among its words, an obscenity or a slur."""
    lexicon = load_lexicon(language)
    if whole := lexicon.lookup(text):
        return whole.offensive
    return any(word.offensive for part in parts(text) for word in _words_in(part, lexicon))


def _words_in(letters: str, lexicon: Lexicon) -> Iterator[Word]:
    """The word that the letters spell, or else any two long ones that run together in them."""
    if word := lexicon.lookup(letters):
        yield word
        return
    for cut in range(_SHORTEST_HALF, min(len(letters), MAX_ENTRY_CHARS) - _SHORTEST_HALF + 1):
        if (first := lexicon.lookup(letters[:cut])) and (last := lexicon.lookup(letters[cut:])):
            yield from (first, last)
