"""The things that a scene can hold, from `data/things.txt`, and the letters that they serve."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kiosk.words import fold, get_language

DATA = Path(__file__).with_name("data")
WITH_THE_LETTER = 12
"""Every scene has this many things whose names begin with its letter, no two names alike."""

_COLUMNS = ("en", "it", "fr", "de", "es")
_SIZES_PX = (46, 57, 72, 92, 120, 148, 186, 230)


@dataclass(frozen=True, slots=True)
class Thing:
    """Something in a scene: its names, the commonest first, and its left, top, right and bottom."""

    names: tuple[str, ...]
    box: tuple[int, int, int, int]


@dataclass(frozen=True, slots=True, eq=False)
class Drawing:
    key: str
    kind: str
    """What it can stand on, hang from or float in: see `casting.FITS`."""
    size_px: int
    """The side of a square as large as it is in the foreground. An ant is drawn far too large."""
    themes: tuple[str, ...]
    """Where it belongs, above all the first. Also `rare`: a child may not know it;
    `text`: never mirrored; and `many`: a scene may have several."""
    names: Mapping[str, tuple[str, ...]]

    def word(self, letter: str, language: str) -> str | None:
        """Its commonest name that begins with the letter, folded."""
        folded = (fold(name) for name in self.names[language])
        return next((name for name in folded if name[0] == letter.lower()), None)


@cache
def drawings() -> tuple[Drawing, ...]:
    lines = (DATA / "things.txt").read_text(encoding="utf-8").splitlines()
    return tuple(_parse(line) for line in lines if line and not line.startswith("#"))


def _parse(line: str) -> Drawing:
    about, *columns = line.split("|")
    key, kind, size, *themes = about.split()
    names = {code: tuple(text.split(",")) for code, text in zip(_COLUMNS, columns, strict=True)}
    return Drawing(key, kind, _SIZES_PX[int(size) - 1], tuple(themes), names)


@cache
def served_letters(language: str) -> str:
    """The letters of a language's deck for which there are scenes, in order."""
    record = get_language(language)
    words: dict[str, set[str]] = {}
    for drawing in drawings():
        folded = [fold(name) for name in drawing.names[record.code]]
        for letter, word in {word[0]: word for word in reversed(folded)}.items():
            words.setdefault(letter.upper(), set()).add(word)
    return "".join(each for each in record.deck if len(words.get(each, ())) >= WITH_THE_LETTER)
