"""Sorting a sheet's lines into entries and strays: headings, names, doodles, tallies and sums.

Sizes are in letter heights. They, and the limits on clarity, were set by hand on the tuning rounds
and photos.
"""

import math
import re
from dataclasses import dataclass

import numpy as np

from kiosk.reading.context import RoundContext
from kiosk.reading.lines.cutting import cut_entries
from kiosk.reading.lines.headings import PROBABLY_STRAY, SURELY_STRAY, heading_probability
from kiosk.reading.lines.markers import find_markers
from kiosk.reading.lines.pieces import Piece
from kiosk.reading.lines.sense import has_letter
from kiosk.reading.lines.smudges import PLAIN_JUNK, is_smudge
from kiosk.reading.lines.upright import Layout
from kiosk.reading.recognition import Recognition
from kiosk.words import fold

_TALLY = re.compile(r"(?:[1lIi\W]|[HTt]{2,})+")
_BLOCK_GAP = 2.5
_LEGIBLE = 0.85
_READABLE = 0.55
"""The clarity of the poorest handwriting that still gives letters."""
_FAINT = 0.4
"""Against the strength of the sheet's usual word."""
_IN_LIST, _NEAR_LIST = 1.2, 2.5
"""How far from the margin of the words around it a line may start."""
_LIST_REACH = 7
_HEIGHTS = (0.3, 3.0)
_CLEAR_PAIR, _CLEAR_NUMBER, _CLEAR_TALLY = 0.9, 0.95, 0.8


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    """The ink of one entry, and its first reading."""

    piece: Piece
    seen: Recognition
    follows: bool
    """It comes straight after the item before it."""
    stray: float = 0.0
    """The probability, from its place and shape, that it is no entry."""


def list_items(layout: Layout, context: RoundContext) -> list[Item]:
    """The sheet's writing in reading order. All the layout's lines must have been read."""
    size = layout.page.letter_px
    words = [line for line in layout.lines if _is_word(layout.seen[line], line)]
    clear = [word for word in words if layout.seen[word].clarity > _LEGIBLE] or words
    usual = float(np.median([word.strength(layout.page) for word in clear] or [0]))
    items: list[Item] = []
    for column in layout.columns:
        above = None
        markers = find_markers([line for line in column if line.detected], size)
        for line in column:
            stray = _stray_probability(line, layout, words, usual, context)
            if stray is None:
                continue
            if stray := stray or heading_probability(line, layout, words, context):
                items.append(Item(line, layout.seen[line], False, stray))
                continue
            follows = above is not None and line.box[1] - above.box[3] < _BLOCK_GAP * size
            entries = cut_entries(line, layout, context, marked=line in markers)
            for index, (piece, seen) in enumerate(entries):
                items.append(Item(piece, seen, follows or index > 0))
            above = line
    return items


def _is_word(seen: Recognition, line: Piece) -> bool:
    """Whether a line is writing beyond doubt, wherever on the sheet it stands."""
    letters = sum(map(str.isalpha, seen.text))
    if _TALLY.fullmatch(seen.text) or seen.junk > PLAIN_JUNK:
        return False
    if letters == 2 or (letters == 1 and len(fold(seen.text)) > 2):
        return line.detected and seen.clarity > _CLEAR_PAIR
    return letters > 2 and seen.clarity > (_READABLE if line.detected else _LEGIBLE)


def _stray_probability(
    line: Piece, layout: Layout, words: list[Piece], usual_strength: float, context: RoundContext
) -> float | None:
    """0 for a word, or for ink that stands in a list as words do. None if it is like no word."""
    seen, size = layout.seen[line], layout.page.letter_px
    letters = sum(map(str.isalpha, seen.text))
    legible = seen.clarity > _LEGIBLE and letters > 3
    strength = line.strength(layout.page)
    if is_smudge(seen, strength, usual_strength) or (
        strength < _FAINT * usual_strength and not legible
    ):
        return PROBABLY_STRAY if line in words else None
    if line in words:
        return 0.0
    near = [word for word in words if abs(word.box[1] - line.box[1]) < _LIST_REACH * size]
    indent = min((abs(word.box[0] - line.box[0]) / size for word in near), default=math.inf)
    listed = line.detected and indent < _IN_LIST
    if _is_plainly_no_word(seen, line):
        # Short words are read as signs and numbers too: "fool" as "f∞)", "log" as "109".
        if listed and line.width > 1.2 * max(size, line.height) and len(seen.text) > 1:
            return 0.0 if has_letter(seen.text, context) else PROBABLY_STRAY
        return SURELY_STRAY if line.detected and letters and line.height > size / 2 else None
    readable = seen.clarity > _READABLE and seen.junk < PLAIN_JUNK
    if _HEIGHTS[0] * size < line.height < _HEIGHTS[1] * size and _has_word_shape(
        line, indent, size, lettered=letters > 0 and (readable or not words)
    ):
        return 0.0
    if not line.detected or not letters or line.width < size:
        return None
    could_be = letters > 1 and line.width > line.height
    return PROBABLY_STRAY if could_be else SURELY_STRAY


def _has_word_shape(line: Piece, indent: float, size: float, *, lettered: bool) -> bool:
    """The farther from the list it stands, the more like a word it must be."""
    if line.detected and indent < _IN_LIST:
        return line.width > 0.7 * max(size, line.height)
    if indent < _NEAR_LIST:
        return line.width > max(size, 1.1 * line.height)
    return line.detected and lettered and 2 * line.height < line.width < 9 * line.height


def _is_plainly_no_word(seen: Recognition, line: Piece) -> bool:
    """A number, a sum, a tally or a single letter, where that accounts for all of its width."""
    key = fold(seen.text)
    if len(seen.text) > 2 and _TALLY.fullmatch(seen.text):
        return line.width < 2.5 * line.height or seen.clarity > _CLEAR_TALLY
    if len(key) == 1 and line.width < 1.1 * line.height:
        return True
    if key.isdigit() and seen.text[0] in "=+":
        return True
    sure = seen.clarity > (_CLEAR_NUMBER if key.isdigit() else _LEGIBLE)
    return sure and (len(key) < 2 or key.isdigit()) and line.width < 1.5 * len(key) * line.height
