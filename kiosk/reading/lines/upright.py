"""Finding a page's lines, and which of four ways up they read best.

The numbers were set by hand on the tuning rounds, and on short drawn lists at every angle.
"""

import itertools
import math
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from kiosk.reading.arrays import Image, weighted_median
from kiosk.reading.context import RoundContext
from kiosk.reading.lines.layout import arrange
from kiosk.reading.lines.pieces import FAINT, Detector, Piece, find_pieces
from kiosk.reading.lines.sense import sense
from kiosk.reading.lines.strikes import despite_ruling
from kiosk.reading.lines.strips import VIEWS, make_strip
from kiosk.reading.page.preparation import Page
from kiosk.reading.recognition import Recogniser, Recognition

_BATCH = 2
_MOST_SAMPLES = 8
_PLAIN = 5.0
"""A lead in `sense` that settles the matter."""
_SENSELESS = 0.5
_MOST_FOR_MARGIN = 3.0
"""The greatest lead in `sense` that a straight left margin gives."""
_RAGGED_LETTERS = 3.0
_WIDE = 1.3
_LONG_CORE = 2.5
_ASKEW_DEGREES = 7
_LETTER_OF_LINE = 0.8
_FEW_WORDS_LETTERS = 14
"""Writing that fits in a square of this many letters is too little to show its direction."""
WORDLIKE, _CLEAR = 2.0, 4.5
"""Mean `sense` of lines that are probably words, and of those that surely are."""


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    """A page one way up, with its lines in columns and whatever has been read of them."""

    page: Page
    columns: list[list[Piece]]
    seen: dict[Piece, Recognition] = field(default_factory=dict)
    strip_widths: dict[Piece, int] = field(default_factory=dict)

    @property
    def lines(self) -> list[Piece]:
        return [line for column in self.columns for line in column]

    @property
    def faint(self) -> list[Piece]:
        """The lines that are much fainter than the darkest writing."""
        strengths = {line: line.strength(self.page) for line in self.lines}
        darkest = max((strengths[line] for line in strengths if line.detected), default=0)
        return [line for line in strengths if strengths[line] < FAINT * darkest]

    def read(self, lines: list[Piece], recogniser: Recogniser) -> list[Recognition]:
        """The first view of some of its lines. None is read twice."""
        fresh = [line for line in lines if line not in self.seen]
        strips = [make_strip(self.page, line, VIEWS[0]) for line in fresh]
        for line, seen in zip(fresh, recogniser.recognise(strips), strict=True):
            self.seen[line] = despite_ruling(seen, self.page, line, recogniser)
        self.strip_widths.update(zip(fresh, (strip.shape[1] for strip in strips), strict=True))
        return [self.seen[line] for line in lines]


def lay_out(
    page: Page, detector: Detector, recogniser: Recogniser, context: RoundContext
) -> Layout:
    layout, score = _best_quarter(page, detector, recogniser, context, enough=_SENSELESS)
    if max(page.ink.shape) > _FEW_WORDS_LETTERS * page.letter_px:
        return layout
    # People write along the paper's edge, so try that too. A short list costs little to reread.
    skew = (page.edge_degrees + 45) % 90 - 45
    along = page.turned(-skew / 90)
    other, other_score = _best_quarter(along, detector, recogniser, context, enough=_CLEAR)
    is_better = other_score * math.sqrt(len(other.lines)) > score * math.sqrt(len(layout.lines))
    return other if is_better and other_score > WORDLIKE else layout


def _best_quarter(
    page: Page, detector: Detector, recogniser: Recogniser, context: RoundContext, *, enough: float
) -> tuple[Layout, float]:
    """The best of the four ways up, and its sense. Sideways is tried only below `enough`."""
    cores = detector.find_cores(page)
    if levelled := _relevelled(page, cores):
        page, cores = levelled, detector.find_cores(levelled)
    layout, score = _better_way_up(page, cores, recogniser, context)
    lines = [line for line in layout.lines if line.detected]
    wide = sum(len(line.xs) * (1 if line.width > _WIDE * line.height else -1) for line in lines)
    if score < enough or (wide <= 0 and score < WORDLIKE):
        page = page.turned(1)
        across, other_score = _better_way_up(page, detector.find_cores(page), recogniser, context)
        if other_score > score:
            return across, other_score
    return layout, score


def _relevelled(page: Page, cores: Image) -> Page | None:
    """The page turned to the detector's lines, if clutter had misled the first guess at them."""
    contours, _ = cv2.findContours(cores, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    slopes, lengths = [], []
    for _, (width, height), degrees in map(cv2.minAreaRect, contours):
        if max(width, height) > _LONG_CORE * min(width, height) > 10:
            slopes.append((degrees + 90 * (height > width) + 90) % 180 - 90)
            lengths.append(max(width, height))
    slope = weighted_median(np.array(slopes), np.array(lengths)) if len(slopes) > 1 else 0.0
    if abs(slope) < _ASKEW_DEGREES:
        return None
    return page.cut(slope, np.vstack(contours)[:, 0], 2 * page.letter_px)


def _better_way_up(
    page: Page, cores: Image, recogniser: Recogniser, context: RoundContext
) -> tuple[Layout, float]:
    """The page or its half turn, with the mean sense of the lines that were tried."""
    pieces = find_pieces(page, cores)
    page = _measured(page, pieces)
    turned = [piece.upside_down(page) for piece in pieces]
    other = page.turned(2)
    ways = [Layout(page, arrange(pieces, page)), Layout(other, arrange(turned, other))]
    ways.sort(key=_raggedness)
    lead = min(_MOST_FOR_MARGIN, 2 * (_raggedness(ways[1]) - _raggedness(ways[0])))
    samples = [_samples(way) for way in ways]
    senses, count = [0.0, 0.0], 0
    while count < len(samples[0]) and abs(senses[0] + lead - senses[1]) < _PLAIN + 1:
        for index, way in enumerate(ways):
            seen = way.read(samples[index][count : count + _BATCH], recogniser)
            senses[index] += sum(sense(frames, context) for frames in seen)
            if index == 0 and count == 0 and senses[0] + lead > 2 * _PLAIN:
                return way, senses[0] / _BATCH
        count += _BATCH
    best = int(senses[1] > senses[0] + lead)
    return ways[best], senses[best] / max(1, min(count, len(samples[best])))


def _measured(page: Page, pieces: list[Piece]) -> Page:
    """Whole words give a better size than single strokes did."""
    found = [piece for piece in pieces if piece.detected]
    if not found:
        return page
    heights = np.array([min(piece.height, piece.width, 4.5 * piece.ys.std()) for piece in found])
    usual = weighted_median(heights, np.array([piece.width for piece in found]))
    return replace(page, letter_px=_LETTER_OF_LINE * usual)


def _samples(layout: Layout) -> list[Piece]:
    """The lines that say most about the way up: long, dark ones that the detector found."""
    faint = layout.faint
    ranked = sorted(layout.lines, key=lambda line: (not line.detected, line in faint, -line.width))
    return ranked[:_MOST_SAMPLES]


def _raggedness(layout: Layout) -> float:
    """How far neighbouring lines start from each other, in letters. Lists keep a left margin."""
    steps = [
        min(_RAGGED_LETTERS, abs(above.box[0] - below.box[0]) / layout.page.letter_px)
        for column in layout.columns
        for above, below in itertools.pairwise(column)
    ]
    steps += [_RAGGED_LETTERS] * (len(layout.columns) - 1)
    return sum(steps) / (len(steps) + 1)
