"""Picking a sheet's entries out of its lines: no heading, doodle, tally or sum is one."""

import itertools
import re
from dataclasses import dataclass

import numpy as np

from kiosk.reading.context import RoundContext
from kiosk.reading.frames import Frames
from kiosk.reading.headings import is_heading
from kiosk.reading.pieces import Piece
from kiosk.reading.segments import Gap, split_entries
from kiosk.reading.strikes import struck_through
from kiosk.reading.strips import page_column
from kiosk.reading.upright import Layout
from kiosk.words import fold

_TALLY = re.compile(r"[1lI|/\\!iHT#+\W]+")
_BLOCK_GAP = 2.5


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    """The ink of one entry, and its first reading."""

    piece: Piece
    seen: Frames
    follows: bool
    """It comes straight after the item before it."""


def list_items(layout: Layout, context: RoundContext) -> list[Item]:
    """The entries in reading order. All the layout's lines must have been read."""
    size = layout.page.letter_px
    words = [line for line in layout.lines if _is_word(layout.seen[line], line)]
    items: list[Item] = []
    for column in layout.columns:
        above = None
        for line in column:
            if not _is_writing(line, layout, words) or is_heading(line, layout, words, context):
                continue
            follows = above is not None and line.box[1] - above.box[3] < _BLOCK_GAP * size
            for index, (piece, seen) in enumerate(_entries(line, layout, context)):
                items.append(Item(piece, seen, follows or index > 0))
            above = line
    return items


def _entries(line: Piece, layout: Layout, context: RoundContext) -> list[tuple[Piece, Frames]]:
    seen, size = layout.seen[line], layout.page.letter_px
    width = layout.strip_widths[line]
    left, right = page_column(line, width, 0), page_column(line, width, 1)
    gaps = [
        Gap((start - left) / (right - left), (stop - left) / (right - left), (stop - start) / size)
        for start, stop in line.gaps()
    ]
    spans = split_entries(seen, gaps, context)
    for cut in ((x - left) / (right - left) for x in _corrections(line, size)):
        spans = [
            part
            for start, stop in spans
            for part in (
                [(start, cut), (cut, stop)] if start + 0.1 < cut < stop - 0.1 else [(start, stop)]
            )
        ]
    parts = [
        (line.between(*(page_column(line, width, x) for x in span)), seen.between(*span))
        for span in spans
    ]
    return [(piece, frames) for piece, frames in parts if piece]


def _is_word(seen: Frames, line: Piece) -> bool:
    """Whether a line is writing beyond doubt, wherever on the sheet it stands."""
    letters = sum(map(str.isalpha, seen.text))
    if _TALLY.fullmatch(seen.text) and not re.search("H[iI][lT]|T[iI]l", seen.text):
        return False
    if letters == 2 or (letters == 1 and len(fold(seen.text)) > 2):
        return line.detected and seen.clarity > 0.9
    return letters > 2 and seen.clarity > (0.55 if line.detected else 0.85)


def _is_writing(line: Piece, layout: Layout, words: list[Piece]) -> bool:
    """Whether a line is a word, or an unreadable something that stands in a list as words do."""
    page, seen = layout.page, layout.seen[line]
    usual = float(np.median([word.strength(page) for word in words])) if words else 0.0
    if line.strength(page) < 0.4 * usual and seen.clarity < 0.85:
        return False  # show-through
    if line in words:
        return True
    key = fold(seen.text)
    # A few signs cannot account for a long stretch of ink.
    sure = (
        seen.clarity > 0.9
        and (len(key) < 2 or key.isdigit())
        and line.width < 1.5 * len(key) * line.height
    )
    if sure or (len(seen.text) > 2 and _TALLY.fullmatch(seen.text)):
        return False
    size = page.letter_px
    listed = any(
        abs(word.box[0] - line.box[0]) < 2.5 * size and abs(word.box[1] - line.box[1]) < 7 * size
        for word in words
    )
    shaped = line.width > max(size, 1.1 * line.height) and 0.3 * size < line.height < 3 * size
    return shaped and (
        listed or (line.detected and line.width > 2 * line.height and bool(seen.clarity))
    )


def _corrections(line: Piece, size: float) -> list[int]:
    """The page columns at which a struck word meets one that is not, as a correction does."""
    cuts = [(start + stop) // 2 for start, stop in line.gaps() if stop - start > 0.3 * size]
    if not cuts or line.width < 4 * size:
        return []
    edges = itertools.pairwise([line.box[0], *cuts, line.box[2]])
    words = [word for edge in edges if (word := line.between(*edge)) and word.width > 1.5 * size]
    struck = [struck_through(word.mask()) > 0.5 for word in words]
    return [words[i].box[0] - 1 for i in range(1, len(words)) if struck[i] != struck[i - 1]]
