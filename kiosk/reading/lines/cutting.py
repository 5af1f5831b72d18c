"""Cutting a line's ink into entries, less any smudge at their ends. Sizes are in letter heights."""

from kiosk.reading.context import RoundContext
from kiosk.reading.lines.pieces import Piece
from kiosk.reading.lines.segments import Gap, Span, split_entries
from kiosk.reading.lines.sense import has_letter
from kiosk.reading.lines.smudges import SOME_JUNK, dark_columns, is_smudge
from kiosk.reading.lines.spaces import with_spaces
from kiosk.reading.lines.strikes import struck_probability
from kiosk.reading.lines.strips import page_column
from kiosk.reading.lines.upright import Layout
from kiosk.reading.recognition import Recognition

_STRUCK = 0.7
_LEAST_GAP, _PLAIN_GAP = 0.12, 0.5
"""Before a correction that has the round's letter, and before any other."""
_SHORTEST_WORD = 1.3


def cut_entries(
    line: Piece, layout: Layout, context: RoundContext, *, marked: bool
) -> list[tuple[Piece, Recognition]]:
    """Each entry's ink and first reading. `marked` says that the line begins with a bullet."""
    seen, gaps = layout.seen[line], _gaps(line, layout)
    spaced, (first, last) = with_spaces(seen, gaps), _without_smudges(line, layout)
    spans = split_entries(seen, gaps, context, marked=marked)
    return [
        (piece, spaced.between(*part))
        for start, stop in spans
        for part in _corrected(line, gaps, (max(start, first), min(stop, last)), layout, context)
        if (piece := _ink(line, part, layout))
    ]


def _without_smudges(line: Piece, layout: Layout) -> Span:
    """The line less a smudge that runs on from its dark writing, or up to it."""
    seen, page = layout.seen[line], layout.page
    if seen.marks is None or not seen.marks.junk.max() > SOME_JUNK:
        return 0.0, 1.0
    left, right = (page_column(line, layout.strip_widths[line], end) for end in (0, 1))
    first, last = ((x - left) / (right - left) for x in dark_columns(line, page))
    word = _ink(line, (first, last), layout)

    def is_cut(span: Span) -> bool:
        ink = _ink(line, span, layout)
        if not word or not ink or ink.width < page.letter_px:
            return False
        return is_smudge(seen.between(*span), ink.strength(page), word.strength(page))

    return first if is_cut((0, first)) else 0.0, last if is_cut((last, 1)) else 1.0


def _corrected(
    line: Piece, gaps: list[Gap], span: Span, layout: Layout, context: RoundContext
) -> list[Span]:
    """The span, cut after a crossed-out word if its replacement stands beside it."""
    (start, stop), seen = span, layout.seen[line]
    for gap in gaps:
        middle = (gap.start + gap.stop) / 2
        if gap.letters < _LEAST_GAP or not start < middle < stop:
            continue
        if gap.letters <= _PLAIN_GAP and not has_letter(seen.between(middle, stop).text, context):
            continue
        head, rest = _ink(line, (start, middle), layout), _ink(line, (middle, stop), layout)
        if (
            not head
            or not rest
            or min(head.width, rest.width) < _SHORTEST_WORD * layout.page.letter_px
        ):
            continue
        if struck_probability(head.crisp(layout.page), [seen.between(start, middle)]) > _STRUCK:
            return [(start, middle), (middle, stop)]
    return [span]


def _gaps(line: Piece, layout: Layout) -> list[Gap]:
    left, right = (page_column(line, layout.strip_widths[line], end) for end in (0, 1))
    width, size = right - left, layout.page.letter_px
    return [Gap((a - left) / width, (b - left) / width, (b - a) / size) for a, b in line.gaps()]


def _ink(line: Piece, span: Span, layout: Layout) -> Piece | None:
    return line.between(*(page_column(line, layout.strip_widths[line], end) for end in span))
