"""Telling whether writing is crossed out: struck through with a line, or scribbled over."""

import math
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image, Ints, resized_to
from kiosk.reading.lines.pieces import Piece
from kiosk.reading.lines.strips import VIEWS, make_strip
from kiosk.reading.page.preparation import Page
from kiosk.reading.recognition import Recogniser, Recognition

_HEIGHT_PX = 40
_SAMPLES = 64
_WORTH_CHECKING = 0.2
_ZIGZAG_LETTERS = "WwVvMNAXx"


def _possible_strikes() -> Ints:
    """The row, at each sampled column, of every straight or gently bowed line."""
    along = np.linspace(0, 1, _SAMPLES)
    ends = np.arange(_HEIGHT_PX)
    left, right, bow = (v.ravel()[:, None] for v in np.meshgrid(ends, ends, (0, -2, 2, -4, 4)))
    rows = left * (1 - along) + right * along + bow * 4 * along * (1 - along)
    return np.asarray(np.clip(np.rint(rows), 0, _HEIGHT_PX - 1), np.uint8)


_STRIKES = _possible_strikes()


def despite_ruling(seen: Recognition, page: Page, line: Piece, reader: Recogniser) -> Recognition:
    """The line's reading, crossed out only where it still is without the paper's ruling."""
    if seen.marks is None or seen.marks.struck.max() < _WORTH_CHECKING:
        return seen
    (bare,) = reader.recognise([make_strip(replace(page, ink=page.writing), line, VIEWS[0])])
    again = bare.marks.struck if bare.marks else seen.marks.struck
    again = resized_to(again[None], len(seen.marks.struck), 1)[0]
    return replace(seen, marks=replace(seen.marks, struck=np.minimum(seen.marks.struck, again)))


def struck_probability(mask: Image, views: Sequence[Recognition]) -> float:
    """From the writing's pixels (1 for ink), and from what the recogniser made of them.

    The quick recogniser knows tangles and bent lines, in any grain. It may take one thin, straight
    line for the paper's ruling, and that is what the pixels show best.
    """
    small, learnt = _normalised(mask), max(view.struck for view in views)
    if _joined_share(small) < 0.6:
        return learnt
    clarity = sum(view.clarity for view in views) / len(views)
    return max(learnt, _struck_through(small, clarity), _scribbled(mask, small, views))


def _struck_through(small: Image, clarity: float) -> float:
    """The probability that one line runs from end to end, with letters on both of its sides."""
    if _joined_share(small) < 0.75 or small.shape[1] < _HEIGHT_PX:
        return 0.0
    columns = small[
        :, np.rint(np.linspace(0.07, 0.93, _SAMPLES) * (small.shape[1] - 1)).astype(int)
    ]
    cover = columns[_STRIKES, np.arange(_SAMPLES)].mean(axis=1)
    fullest = np.argsort(-cover, kind="stable")[:150]
    rows, cover = _STRIKES[fullest].astype(int), cover[fullest]
    balance = _balance(columns, rows, int(0.7 * _pen_px(small)) + 1)
    best = np.argmax(cover - np.maximum(0, 0.2 - balance))
    # The shorter the word, the likelier it is to hold a line by chance.
    luck = (0.1 + 0.3 * _ramp(clarity, 0.8, 0.95)) * _ramp(-small.shape[1] / _HEIGHT_PX, -3.2, -1.8)
    # Bold joined-up letters also hold a line, but they do not show its two straight edges.
    edges = _edge_share(columns, rows[best]) + _parallel_share(small, rows[best])
    return (
        _ramp(cover[best], 0.92, 0.98)
        * _ramp(balance[best], 0.1, 0.19)
        * _ramp(edges - luck, 0.65, 0.95)
    )


def _scribbled(mask: Image, small: Image, views: Sequence[Recognition]) -> float:
    """A scribble is one dense, illegible tangle of slanting strokes, with many small holes."""
    rows = np.nonzero(small)[0]
    low, high = np.percentile(rows, (15, 85)).astype(int)
    paper = cv2.copyMakeBorder(1 - mask, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=1)
    holes = np.count_nonzero(cv2.connectedComponentsWithStats(paper, connectivity=4)[2][2:, 4] > 1)
    text = "".join(view.text for view in views)
    directions = _directions(small)
    odds = (
        8 * (max(0.7, _joined_share(small)) - 1)
        + 8 * (0.7 - max(0.6, sum(view.clarity for view in views) / len(views)))
        + 6.5 * sum(char in _ZIGZAG_LETTERS for char in text) / (len(text) + 1)
        + 18 * (min(directions[1:6].sum(), directions[12:17].sum()) - 0.25)
        + 1.5 * (holes * 3.5 * rows.std() / small.shape[1] - 1.2)
        + 10 * (small[low : high + 1].mean() - 0.6)
    )
    return 1 / (1 + math.exp(-1.3 * float(np.clip(odds, -30, 30))))


def _ramp(value: float, low: float, high: float) -> float:
    return float(np.interp(value, (low, high), (0, 1)))


def _normalised(mask: Image) -> Image:
    width = min(600, max(8, round(mask.shape[1] * _HEIGHT_PX / len(mask))))
    return (resized_to(mask * 255, width, _HEIGHT_PX) > 110).astype(np.uint8)


def _joined_share(mask: Image) -> float:
    """How much of the width its widest unbroken stroke spans."""
    widths = cv2.connectedComponentsWithStats(mask)[2][1:, cv2.CC_STAT_WIDTH]
    return float(widths.max(initial=0) / mask.shape[1])


def _pen_px(mask: Image) -> float:
    outline = np.count_nonzero(np.diff(mask, axis=0)) + np.count_nonzero(np.diff(mask, axis=1))
    return 2.5 * float(mask.sum()) / max(1, int(outline))


def _balance(columns: Image, rows: Ints, reach: int) -> Floats:
    """For each line, the share of the other ink that lies on its emptier side."""
    above_row = np.vstack([np.zeros((1, _SAMPLES)), np.cumsum(columns, axis=0)])
    across = np.arange(_SAMPLES)
    above = above_row[np.maximum(rows - reach, 0), across].sum(axis=1)
    below = (above_row[-1] - above_row[np.minimum(rows + reach + 1, _HEIGHT_PX), across]).sum(
        axis=1
    )
    return np.asarray(np.minimum(above, below) / (above + below + 1))


def _edge_share(columns: Image, rows: Ints) -> float:
    """How much of a line has its upper edge at one distance, plus the same for its lower edge."""
    band = np.pad(columns, ((12, 12), (0, 0)))[rows + np.arange(25)[:, None], np.arange(_SAMPLES)]
    depths = (
        np.cumprod(half, axis=0).sum(axis=0).astype(int) for half in (band[12::-1], band[12:])
    )
    counts = (np.bincount(depth, minlength=14)[1:12] for depth in depths)
    return sum(float(np.convolve(count, (0.5, 1, 0.5)).max()) for count in counts) / _SAMPLES


def _parallel_share(mask: Image, rows: Ints) -> float:
    """The share of its outline that runs the same way as a line."""
    slope = math.degrees(math.atan2(rows[-1] - rows[0], 0.86 * mask.shape[1]))
    step = round(slope / 10)
    return float(np.roll(_directions(mask), -step)[8:10].sum())


def _directions(mask: Image) -> Floats:
    """The share of its outline that faces each way, in steps of ten degrees from sideways."""
    smooth = cv2.GaussianBlur(mask.astype(np.float32), (0, 0), 1.2)
    dx, dy = cv2.Scharr(smooth, -1, 1, 0), cv2.Scharr(smooth, -1, 0, 1)
    strength, angle = cv2.cartToPolar(dx, dy, angleInDegrees=True)
    votes = np.bincount(angle.ravel().astype(int) // 10 % 18, strength.ravel(), 18)
    return np.asarray(votes / (votes.sum() + 1e-9))
