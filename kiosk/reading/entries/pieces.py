"""A piece of writing with its first reading, and dividing it into entries."""

from collections.abc import Sequence
from dataclasses import dataclass

from kiosk.reading.context import RoundContext
from kiosk.reading.entries.layout import is_at_margin
from kiosk.reading.entries.segments import Gap, split_entries
from kiosk.reading.entries.spaces import with_spaces
from kiosk.reading.finder.ink import HEIGHT_PX, Cut
from kiosk.reading.finder.lines import Line
from kiosk.reading.recognition import Recogniser, Recognition
from kiosk.reading.strips import MARGIN_PX, VIEWS, shape_strip

_NARROWEST_PX = 6


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    cut: Cut
    seen: Recognition
    margin: float
    """The share of the recogniser's strip that lay to each side of the ink."""

    @property
    def line(self) -> Line:
        return self.cut.line

    @property
    def letters(self) -> int:
        return sum(map(str.isalpha, self.seen.text))


def read_cuts(cuts: Sequence[Cut], recogniser: Recogniser) -> list[Piece]:
    strips = [shape_strip(cut.ink, VIEWS[0]) for cut in cuts]
    seen = recogniser.recognise(strips) if strips else []
    margins = [MARGIN_PX / strip.shape[1] for strip in strips]
    return list(map(Piece, cuts, seen, margins))


def divided(piece: Piece, lines: Sequence[Line], context: RoundContext) -> list[Piece]:
    """Its entries, less bullets, numbering and noted points. `lines` are the sheet's."""
    width = piece.cut.ink.shape[1]
    step = (1 - 2 * piece.margin) / width
    gaps = [
        Gap(
            piece.margin + step * first,
            piece.margin + step * last,
            (last - first) / HEIGHT_PX,
            is_at_margin(piece.cut.between(last, width).line, lines),
        )
        for first, last in piece.cut.gaps()
    ]
    spaced, parts = with_spaces(piece.seen, gaps), []
    for span in split_entries(piece.seen, gaps, context):
        first, last = (min(width, max(0, round((end - piece.margin) / step))) for end in span)
        if last - first >= _NARROWEST_PX:
            parts.append(Piece(piece.cut.between(first, last), spaced.between(*span), 0))
    return parts or [piece]
