"""Where a line holds more than one entry, or more than its entry, by its text and its gaps.

The finder parts most entries and leaves out most numbering. This catches what only reading shows.
Gaps are in heights of the writing.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kiosk.reading.context import RoundContext
from kiosk.reading.entries.sense import has_letter
from kiosk.reading.recognition import Recognition
from kiosk.words import fold, load_lexicon

Span = tuple[float, float]
"""From one position along a strip to another."""

_BULLET = re.compile(r"\W*\d{1,2}(?:/\d\s*|\s*[.,):\]-]+\s*|\s+(?![x×]\s*\d))|[oO0xX]\s+|[\W_]+")
_POINTS = re.compile(
    r"(?:[\s(=:+-]+[0-9]{1,2}\s*(?i:p|pts?|pkt)?|\s+[lI|vVxXoO]|(?<=[^\W\d]{3})[135]|\W)\W*$"
)
_SEPARATOR = re.compile(r"\s*[,;-]\s*|\s*[/.]\s+|\s+/\s*")
_WORD_GAP = 0.22
_AFTER_BULLET, _AFTER_UNLIKELY_BULLET = 0.05, 0.4
_BEFORE_DIGITS = 0.45
_AFTER_COMMA = 0.08
_LIST_WORD = 3
"""The fewest letters in each word of a list that has no commas."""


@dataclass(frozen=True, slots=True)
class Gap:
    """Bare paper inside a line: from one position along its strip to another."""

    start: float
    stop: float
    letters: float
    """Its width in heights of the writing."""
    at_margin: bool = False
    """It ends where the lines of a column begin."""


def split_entries(line: Recognition, gaps: Sequence[Gap], context: RoundContext) -> list[Span]:
    """Where the line's entries lie, less bullets, numbering and noted points.

    A cut needs bare paper: unclear letters are often read as digits or punctuation.
    With no letter the line stays whole, but for its bullet.
    """
    ruler = _Ruler(line, gaps)
    text = ruler.text
    cuts = _entry_cuts(ruler, context) if context.letter else []
    spans = []
    for start, stop in _between(cuts, len(text)):
        bullet = _BULLET.match(text, start, stop)
        if bullet and _letters(rest := text[bullet.end() : stop]):
            expected = not context.letter or has_letter(rest, context)
            if ruler.gap(bullet.end()) > (_AFTER_BULLET if expected else _AFTER_UNLIKELY_BULLET):
                start = bullet.end()
        if start == 0 and _begins_with_a_box(ruler, context):
            start = 1
        points = _POINTS.search(text, start + 2, stop) if context.letter else None
        if (
            points
            and _letters(text[start : points.start()]) > 1
            and ruler.gap(points.start()) > (_BEFORE_DIGITS if points[0].isdigit() else _WORD_GAP)
        ):
            stop = points.start()
        spans.append((ruler.edge(start), ruler.edge(stop)))
    return spans


def _begins_with_a_box(ruler: "_Ruler", context: RoundContext) -> bool:
    """A checkbox is read as one of a few capitals, and spoils the word after it."""
    text, lexicon = ruler.text, load_lexicon(context.language)
    if text[:1] not in tuple("BDOQU") or ruler.gap(1) < _AFTER_BULLET or lexicon.lookup(fold(text)):
        return False
    is_expected = not context.letter or has_letter(text[1:], context)
    return is_expected and bool(lexicon.lookup(fold(text[1:])))


class _Ruler:
    """Finds the place on the strip of the boundary before a glyph."""

    def __init__(self, line: Recognition, gaps: Sequence[Gap]) -> None:
        self.text = "".join(glyph.char for glyph in line.glyphs)
        self.glyphs = line.glyphs
        self._gaps = gaps

    def gap(self, index: int) -> float:
        """The width of the bare paper there, in heights of the writing."""
        gap = self._widest(index)
        return gap.letters if gap else 0.0

    def at_margin(self, index: int) -> bool:
        gap = self._widest(index)
        return gap is not None and gap.at_margin

    def edge(self, index: int) -> float:
        if not 0 < index < len(self.glyphs):
            return float(index > 0)
        if gap := self._widest(index):
            return (gap.start + gap.stop) / 2
        before, after = self.glyphs[index - 1 : index + 1]
        spaces = [glyph.position for glyph in (before, after) if glyph.char == " "]
        return spaces[0] if spaces else (before.position + after.position) / 2

    def _widest(self, index: int) -> Gap | None:
        before = [glyph.position for glyph in self.glyphs[:index] if glyph.char != " "]
        after = [glyph.position for glyph in self.glyphs[index:] if glyph.char != " "]
        if not before or not after:
            return None
        between = [gap for gap in self._gaps if gap.stop > before[-1] and gap.start < after[0]]
        return max(between, key=lambda gap: gap.letters, default=None)


def _entry_cuts(ruler: _Ruler, context: RoundContext) -> list[tuple[int, int]]:
    text = ruler.text
    cuts = [m.span() for m in _SEPARATOR.finditer(text) if _separates(ruler, m, context)]
    # "cat cow cup" is a list even without its commas; "coffee cup" is not.
    words = list(re.finditer(r"[^\W\d]+", text))
    lettered = all(len(x[0]) >= _LIST_WORD and has_letter(x[0], context) for x in words)
    if len(words) > 2 and not cuts and lettered:
        cuts = [(x.start(), x.start()) for x in words[1:] if ruler.gap(x.start()) > _WORD_GAP]
    # A long word may run up to the next column.
    starts = (x.start() for x in words[1:] if len(x[0]) >= _LIST_WORD)
    cuts += [(start, start) for start in starts if ruler.at_margin(start)]
    kept: list[tuple[int, int]] = []
    for start, stop in sorted(cuts):
        if _letters(text[kept[-1][1] if kept else 0 : start]) > 1 and _letters(text[stop:]) > 1:
            kept.append((start, stop))
    return kept


def _separates(ruler: _Ruler, match: re.Match[str], context: RoundContext) -> bool:
    """A comma needs either a clear gap or the round's letter after it; a full stop needs both."""
    gap = max(ruler.gap(match.start()), ruler.gap(match.end()))
    lettered = has_letter(ruler.text[match.end() :], context)
    if match[0].strip() in ",;":
        return gap > (_AFTER_COMMA if lettered else _WORD_GAP)
    return lettered and gap > _WORD_GAP


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _between(cuts: list[tuple[int, int]], length: int) -> list[tuple[int, int]]:
    edges = [0, *(edge for cut in cuts for edge in cut), length]
    return list(zip(edges[::2], edges[1::2], strict=True))
