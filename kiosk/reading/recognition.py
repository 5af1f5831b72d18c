"""What a recogniser makes of one strip of writing: a row of frames, each a spread over characters.

The alphabet is folded as `kiosk.words.fold` folds text, so that case and accents cost nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from kiosk.reading.arrays import Floats, Image, Ints

ALPHABET = "_abcdefghijklmnopqrstuvwxyz0123456789"
"""The first is CTC's blank, which also takes in spaces and punctuation."""
BLANK = 0
CODES = np.zeros(256, np.uint8)
CODES[list(ALPHABET.encode())] = np.arange(len(ALPHABET))

STRIP_HEIGHT_PX = 48


@dataclass(frozen=True, slots=True)
class Glyph:
    """One character of the likeliest reading."""

    char: str
    position: float
    """Its place along the strip, from 0 to 1."""
    confidence: float


@dataclass(frozen=True, slots=True, eq=False)
class InkOdds:
    """What a recogniser makes of the ink itself: two probabilities, at even steps along a strip."""

    struck: Floats
    """That it is crossed out."""
    junk: Floats
    """That it is no writing: mirrored, upside down, a smudge or a doodle."""

    def between(self, start: float, stop: float) -> "InkOdds":
        part = _part(len(self.struck), start, stop)
        return InkOdds(self.struck[part], self.junk[part])


@dataclass(frozen=True, slots=True, eq=False)
class Recognition:
    probabilities: Floats
    """A row for each frame, from left to right, and a column for each of ALPHABET."""
    glyphs: tuple[Glyph, ...]
    knows_handwriting: bool = False
    """Its recogniser was trained on handwriting, so its doubts can be taken as they are."""
    marks: InkOdds | None = None
    """Only from a recogniser that was trained on such ink."""

    @property
    def text(self) -> str:
        return "".join(glyph.char for glyph in self.glyphs).strip()

    @property
    def clarity(self) -> float:
        """The mean confidence of its letters and digits; 0 when it has none."""
        sure = [glyph.confidence for glyph in self.glyphs if glyph.char.isalnum()]
        return sum(sure) / len(sure) if sure else 0.0

    @property
    def struck(self) -> float:
        """How much of its ink the recogniser takes for crossed out; 0 if it cannot tell."""
        return float(np.median(self.marks.struck)) if self.marks else 0.0

    @property
    def junk(self) -> float:
        """How much of its ink the recogniser takes for no writing; 0 if it cannot tell."""
        return float(self.marks.junk.mean()) if self.marks else 0.0

    def between(self, start: float, stop: float) -> "Recognition":
        """The part of the strip between two positions."""
        count = len(self.probabilities)
        part = _part(count, start, stop)
        first, last = part.start, part.stop
        glyphs = tuple(
            Glyph(glyph.char, (glyph.position * count - first) / (last - first), glyph.confidence)
            for glyph in self.glyphs
            if first <= glyph.position * count < last
        )
        marks = self.marks and self.marks.between(start, stop)
        return replace(self, probabilities=self.probabilities[part], glyphs=glyphs, marks=marks)


def _part(count: int, start: float, stop: float) -> slice:
    """At least one of so many frames, between two positions."""
    first = min(count - 1, max(0, round(start * count)))
    return slice(first, min(count, max(first + 1, round(stop * count))))


class Recogniser(Protocol):
    def recognise(self, strips: Sequence[Image]) -> list[Recognition]:
        """Read strips of dark writing on white, each STRIP_HEIGHT_PX high."""


def encode(keys: Sequence[str]) -> Ints:
    """Folded words as rows of ALPHABET's codes, padded with blanks."""
    packed = np.array([key.encode("ascii", "replace") for key in keys], dtype=bytes)
    return CODES[packed.view(np.uint8).reshape(len(keys), -1)]
