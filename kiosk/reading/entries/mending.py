"""Second tries at a line, where its ink or its reading suggests that the finder cut it wrongly."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kiosk.reading.arrays import Image, percentile
from kiosk.reading.context import RoundContext
from kiosk.reading.entries.layout import gap_after
from kiosk.reading.entries.pieces import Piece, read_cuts
from kiosk.reading.entries.sense import has_known_word, has_letter, sense
from kiosk.reading.finder.ink import FULL_INK, HEIGHT_PX, Cut, cut_out
from kiosk.reading.finder.lines import Line, usual_height
from kiosk.reading.recognition import Recogniser

_TALL = 1.15
"""Against the sheet's usual line."""
_TO_INITIAL, _SPACED = 1.5, 0.14
"""In heights: how far before a word its first letter may be, and the gap between spaced letters."""
_DARK, _PALE = 0.8, 0.62
_GAIN = 1.0
"""The `sense` that each of two lines must have over the one that they seemed to be."""


def mended(
    pieces: Sequence[Piece], bgr: Image, recogniser: Recogniser, context: RoundContext
) -> list[Piece]:
    lines = [piece.line for piece in pieces]

    def mend(piece: Piece) -> list[Piece]:
        if not piece.line.is_handwriting or piece.line.struck > 0.5 or piece.letters < 2:
            return [piece]
        if parts := read_cuts(_by_pen(piece.cut), recogniser):
            return parts
        now = sense(piece.seen, context)
        lacks_letter = bool(context.letter) and not has_letter(piece.seen.text, context)
        for longer in read_cuts(_longer(piece.cut, bgr, lines, lacks_letter), recogniser):
            is_spelt = longer.letters > piece.letters and longer.seen.text[-1].isalpha()
            if is_spelt and sense(longer.seen, context) > now + (_GAIN if lacks_letter else -2):
                return [longer]
        if not has_known_word(piece.seen, context):
            parts = read_cuts(_as_two(piece, bgr, usual_height(lines)), recogniser)
        is_better = parts and all(sense(part.seen, context) > now + _GAIN for part in parts)
        return parts if is_better else [piece]

    return [part for piece in pieces for part in mend(piece)]


def _by_pen(cut: Cut) -> list[Cut]:
    """A pencil note, or print from the back of the sheet, may run on from a word in ink."""
    levels = cut.ink.max(axis=0) / FULL_INK
    dark = np.flatnonzero(levels > _DARK)
    first, last = (dark[0] - 4, dark[-1] + 5) if len(dark) else (0, len(levels))
    pale = [
        (start, stop)
        for start, stop in ((0, first), (last, len(levels)))
        if stop - start > 1.5 * HEIGHT_PX and percentile(levels[start:stop], 75) < _PALE
    ]
    parts = [replace(cut.between(*span), strength=_PALE**2 * cut.strength) for span in pale]
    return [cut.between(max(0, first), min(len(levels), last)), *parts] if pale else []


def _longer(cut: Cut, bgr: Image, lines: Sequence[Line], lacks_letter: bool) -> list[Cut]:
    """A letter that stands apart at either end can pass for a bullet, a tick or a number."""
    line, gaps = cut.line, sorted((last - first) / HEIGHT_PX for first, last in cut.gaps())
    is_spaced = len(gaps) > cut.ink.shape[1] / HEIGHT_PX / 2 and gaps[len(gaps) // 2] > _SPACED
    after = (gaps[-1] + 0.7) if is_spaced else 0
    before = _TO_INITIAL if lacks_letter else 0
    if not (before or after):
        return []
    longer = line.between(
        -line.length / 2 - before * line.height, line.length / 2 + after * line.height
    )
    words = [x for x in lines if x is not line and x.length > 1.5 * x.height]
    if any(gap_after(line, x) < after or gap_after(x, line) < before for x in words):
        return []
    new = cut_out(bgr, longer, [longer, *words])
    return [new] if new and new.box.length > cut.box.length + line.height / 3 else []


def _as_two(piece: Piece, bgr: Image, height: float) -> list[Cut]:
    """Two lines that overlap are found as one tall one."""
    line, box = piece.line, piece.cut.box
    if line.height < _TALL * height:
        return []
    step = 1j * line.forward * box.height / 4
    halves = [replace(line, centre=box.centre + way * step, height=height) for way in (-1, 1)]
    cuts = [cut for half in halves if (cut := cut_out(bgr, half, halves))]
    return cuts if len(cuts) == 2 else []
