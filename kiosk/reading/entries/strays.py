"""Telling entries from the other writing on a sheet: headings, names, scores, print and smudges.

Nothing that could be a word is dropped. It is listed with the probability that it is no entry.
"""

import re
from collections.abc import Sequence

import cv2
import numpy as np

from kiosk.reading.arrays import block
from kiosk.reading.context import RoundContext
from kiosk.reading.entries.layout import gap_after, is_at_margin
from kiosk.reading.entries.pieces import Piece
from kiosk.reading.entries.sense import has_letter
from kiosk.reading.finder.ink import FULL_INK, HEIGHT_PX
from kiosk.words import initial, load_lexicon
from kiosk.words.lists import is_heading

SURELY = 0.98
PROBABLY = 0.75
"""Low enough that the table is asked, if the ink reads as a word of this round."""

_LEGIBLE, _CLEAR = 0.85, 0.95
_FAINTER, _FAR_FAINTER, _SOME_JUNK, _PLAIN_JUNK = 0.6, 0.42, 0.1, 0.5
"""Neither sign of a smudge is enough alone: pencil beside ink is faint, a dim photo is blotchy."""
_SURE_LINE = 0.75
_SHORTEST = 1.4
_TO_ITS_NUMBER = 4.0
_TABLE = 7.0
"""In heights: how far a number is from its word, and a row of a table from the others."""
_MOST_POINTS = 3
_TALLY = re.compile(r"(?:[1lIi\W]|[HTt]{2,})+")
_LAST_NUMBER = re.compile(r"[\s:=-](\d+)\W*$")


def is_word(piece: Piece) -> bool:
    """Whether it could be one, and is no number, sign or speck."""
    line, seen = piece.line, piece.seen
    if _TALLY.fullmatch(seen.text) and line.length < 2.5 * line.height:
        return False
    if line.number > 0.5:
        return piece.letters > 2 and seen.clarity > _LEGIBLE
    if piece.letters > 1:
        return (
            line.sureness > _SURE_LINE or line.length > 1.5 * line.height or seen.clarity > _LEGIBLE
        )
    is_letter = piece.letters == 1 and seen.clarity > _CLEAR
    return line.sureness > _SURE_LINE and (is_letter or line.length > _SHORTEST * line.height)


class Strays:
    """Judges each of a sheet's `words` among the others. `rest` holds its numbers and signs."""

    def __init__(
        self, words: Sequence[Piece], rest: Sequence[Piece], context: RoundContext
    ) -> None:
        self._context = context
        written = [
            word for word in words if word.line.printed < (0.5 if context.letter else _LEGIBLE)
        ]
        # With no handwriting in view, a printed list is a player's.
        fitting = [word for word in words if not context.letter or self._has_letter(word)]
        self._list = written or (list(words) if 2 * len(fitting) > len(words) else [])
        clear = [word for word in self._list if word.seen.clarity > _LEGIBLE] or self._list
        self._strength = float(np.median([word.cut.strength for word in clear] or [0]))
        self._numbers = {word: _number_after(word, words, rest) for word in words}
        self._scores = [word for word in words if int(self._numbers[word] or 0) > _MOST_POINTS]

    def probability(self, word: Piece) -> float:
        line, seen = word.line, word.seen
        if word not in self._list:
            return SURELY if line.printed > _CLEAR and self._list else PROBABLY
        if word.letters < 2 and line.length < _SHORTEST * line.height:
            return SURELY
        is_unlike = seen.clarity < _LEGIBLE and not self._has_letter(word)
        faint = _FAINTER if seen.junk > _SOME_JUNK else _FAR_FAINTER * is_unlike
        if word.cut.strength < faint * self._strength:
            return SURELY if seen.junk > _PLAIN_JUNK else PROBABLY
        doubts = (
            line.sureness < _SURE_LINE,
            seen.junk > _PLAIN_JUNK,
            word.letters < 3 and seen.clarity < _LEGIBLE,
            line.number > 0.5 or (word.letters < 3 and not self._has_letter(word)),
        )
        if sum(doubts) > 1:
            return PROBABLY
        return (self._as_heading(word) or self._as_score(word)) if self._context.letter else 0.0

    def _has_letter(self, word: Piece) -> bool:
        return has_letter(word.seen.text, self._context)

    def _as_score(self, word: Piece) -> float:
        """A name in a table of scores. Running totals beside a list follow the round's letter."""
        reach = _TABLE * word.line.height
        rows = [
            x for x, n in self._numbers.items() if n and abs(x.line.start - word.line.start) < reach
        ]
        near = [row for row in rows if row in self._scores]
        # In a list with its points beside it, a few of those may be misread as larger.
        if 2 * len(near) <= len(rows):
            return 0.0
        names = [abs(x.line.start - word.line.start) for x in near if not self._has_letter(x)]
        if len(names) < 2 or not (self._numbers[word] or min(names) < 3 * word.line.height):
            return 0.0
        return SURELY if word in self._scores or not self._has_letter(word) else PROBABLY

    def _as_heading(self, word: Piece) -> float:
        """A bare name at the top of the list cannot be told from a word, and counts."""
        text, letter, language = word.seen.text, self._context.letter, self._context.language
        line = word.line
        others = [
            x.line
            for x in self._list
            if x is not word and (x.line.forward / line.forward).real > 0.9
        ]
        places = [(line.own(other.start) + line.length / 2) / line.height for other in others]
        at_top = 2 * len(places) >= len(self._list) - 1 > 0 and all(x.imag > -0.7 for x in places)
        if is_heading(text, letter, language, at_top=at_top):
            return SURELY
        # "Sound" with a point beside it may be misread as "Round 1".
        if is_heading(f"{text} {self._numbers[word]}", letter, language, at_top=True):
            is_total = word in self._scores
            is_odd = not self._has_letter(word) and sum(map(bool, self._numbers.values())) < 3
            return SURELY if at_top or is_total else PROBABLY * is_odd
        if at_top and is_heading(f"{text} {letter}", letter, language, at_top=False):
            return PROBABLY * (not self._has_letter(word))
        if not at_top or not word.letters:
            return 0.0
        if text.endswith(":") and word.seen.clarity > _LEGIBLE:
            return SURELY
        # Losing a word costs points, so one with the round's letter must look like a name too.
        if initial(text, language) == letter and (text[0].islower() or self._is_thing(word)):
            return 0.0
        is_apart = len(places) > 2 and all(abs(x.real) > 3 and x.imag > 0.5 for x in places)
        is_apart = is_apart and any(is_at_margin(other, others) for other in others)
        return PROBABLY * (is_apart or _is_underlined(word))

    def _is_thing(self, piece: Piece) -> bool:
        """Whether it could be a noun of the list. Anything unclear could."""
        word = load_lexicon(self._context.language).lookup(piece.seen.text.split()[-1])
        return piece.seen.clarity < _CLEAR or (word is not None and word.noun)


def _number_after(word: Piece, words: Sequence[Piece], rest: Sequence[Piece]) -> str:
    """The digits that end a word's row, unless they are nearer to a word that they number."""
    if found := _LAST_NUMBER.search(word.seen.text):
        return found[1]
    gap, number = min(
        ((gap_after(word.line, x.line), x) for x in rest),
        key=lambda pair: pair[0],
        default=(np.inf, word),
    )
    if gap > _TO_ITS_NUMBER or any(gap_after(number.line, x.line) < gap for x in words):
        return ""
    return "".join(
        filter(str.isdecimal, number.seen.text.translate(str.maketrans("lIOoS", "11005")))
    )


def _is_underlined(word: Piece) -> bool:
    """Whether a pen line runs beneath most of it. Joined-up letters are not so straight."""
    lower = word.cut.around[len(word.cut.around) // 2 :]
    dark = cv2.dilate((lower > 0.6 * FULL_INK).view(np.uint8), block(1, 3))
    along = block(max(1.5 * HEIGHT_PX, 0.6 * lower.shape[1]), 1)
    return bool(cv2.erode(dark, along, borderType=cv2.BORDER_CONSTANT, borderValue=0).any())
