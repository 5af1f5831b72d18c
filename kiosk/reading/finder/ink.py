"""Cutting a line's own ink out of the photo: level, evenly lit, without ruling or neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kiosk.reading.arrays import Floats, Image, block, percentile, resized, resized_to, runs
from kiosk.reading.finder.lines import Line, as_xy

HEIGHT_PX = 36
"""The height to which every line is brought."""
FULL_INK = 230

_ACROSS, _BEYOND = 1.4, 1.1
"""How far around a line the photo is taken, in heights: to each side, and past each end."""
_STROKE_EDGE = 0.32
_CORE, _PAST_THE_END, _DOT_REACH = 0.2, 0.1, 0.95
"""In heights: half of the band that a line's strokes touch, how far that reaches past its ends, and
how far from it a dot or an accent may lie."""
_SLOPES = np.tan(np.radians(np.arange(-7.2, 7.3, 0.6)))
_RULE_SAMPLES = 16
_LESS_SURE = 0.15
"""A line that is so much less sure than another takes no strokes from it."""
_PALER = 0.7
"""The most that a rule has of the pen's strength."""
_RULING_KEPT = 0.6
_GRAINY = 0.06
_CROP_PX = (640, 128)


@dataclass(frozen=True, slots=True, eq=False)
class Cut:
    line: Line
    """As the finder gave it, with the height of its letters."""
    box: Line
    """Drawn tight round the ink."""
    inks: Image
    """Two planes that fill the box, with its own strokes at FULL_INK: as `ink`, and as `bare`."""
    around: Image
    """All that lies there, with a margin, for people to look at."""
    strength: float
    """How much of the paper's light the pen takes, from 0 to 255."""

    @property
    def ink(self) -> Image:
        """With the ruling left in near the strokes, for taking it out takes pencil with it."""
        return self.inks[..., 0]

    @property
    def bare(self) -> Image:
        return self.inks[..., 1]

    def turned(self) -> "Cut":
        inks, around = cv2.flip(self.inks, -1), cv2.flip(self.around, -1)
        return Cut(self.line.turned(), self.box.turned(), inks, around, self.strength)

    def mirrored(self) -> "Cut":
        """As seen in a mirror that lies along the line."""
        return replace(self, inks=cv2.flip(self.inks, 0), around=cv2.flip(self.around, 0))

    def gaps(self) -> list[tuple[int, int]]:
        """The first and last columns of each stretch of bare paper."""
        return runs(self.bare.max(axis=0) < 0.3 * FULL_INK)

    def between(self, first: int, last: int) -> "Cut":
        """The part between two columns."""
        width, more = self.ink.shape[1], self.around.shape[1] - self.ink.shape[1]
        box = self.box.between(*(self.box.length * (x / width - 0.5) for x in (first, last)))
        line = replace(box, height=self.line.height)
        return Cut(
            line, box, self.inks[:, first:last], self.around[:, first : last + more], self.strength
        )

    def jpeg(self) -> bytes:
        zoom = min(1.3, *np.divide(_CROP_PX, self.around.shape[::-1]))
        shown = cv2.bitwise_not(resized(self.around, zoom))
        return cv2.imencode(".jpg", shown, [cv2.IMWRITE_JPEG_QUALITY, 75])[1].tobytes()


def cut_out(bgr: Image, line: Line, lines: Sequence[Line]) -> Cut | None:
    """None if there is no ink. `lines` are all of the photo's, which share the strokes out."""
    zoom = HEIGHT_PX / line.height
    half = complex(zoom * line.length / 2 + _BEYOND * HEIGHT_PX, _ACROSS * HEIGHT_PX)
    origin, size = line.centre - half * line.forward / zoom, 2 * half
    dark = _less_grain(darkness(level_view(bgr, origin, line.forward / zoom, size), HEIGHT_PX))
    writing = _less_ruling(dark)
    cores = np.zeros_like(dark)
    for other in [*(x for x in lines if _is_near(x, line)), line]:
        reach = other.forward * _PAST_THE_END * other.height
        side = 1j * other.forward * _CORE * other.height
        ends = np.array((other.start - reach, other.end + reach))
        band = (np.concatenate([ends - side, ends[::-1] + side]) - origin) * zoom / line.forward
        cv2.fillConvexPoly(cores, np.rint(as_xy(band)).astype(np.int32), (2 - (other is line),))
    smooth = cv2.GaussianBlur(writing, (0, 0), 0.8)
    level = max(6.0, percentile(smooth[cores == 1], 96))
    own, foreign = _share_out((smooth > _STROKE_EDGE * level).view(np.uint8), cores)
    left, top, width, height = cv2.boundingRect(own)
    if min(width, height) < 5:
        return None
    # Hairlines are too faint to be strokes, and all that is near a stroke is kept for them.
    near = cv2.dilate(own, block(0.45 * HEIGHT_PX)) > cv2.dilate(foreign, block(5))
    strength = percentile(writing[own > 0], 85) + 1
    kept = near | (cv2.dilate(own, block(3)) > 0)
    # A straight stroke along the core may be a crossing-out, and stays as it is.
    ruled = np.where(
        cores == 1, dark, cv2.addWeighted(dark, _RULING_KEPT, writing, 1 - _RULING_KEPT, 0)
    )
    inks = cv2.merge([ruled * kept, writing * kept])
    inks = cv2.convertScaleAbs(
        inks[top : top + height, left : left + width], alpha=FULL_INK / strength
    )
    around = np.pad(dark, 8)[top : top + height + 16, left : left + width + 16]
    centre = origin + complex(left + width / 2, top + height / 2) * line.forward / zoom
    tight = replace(line, centre=centre, length=width / zoom, height=height / zoom)
    along = line.own(centre).real
    line = line.between(along - tight.length / 2, along + tight.length / 2)
    return Cut(
        line, tight, inks, cv2.convertScaleAbs(around, alpha=0.95 * FULL_INK / strength), strength
    )


def level_view(bgr: Image, origin: complex, step: complex, size: complex) -> Image:
    """A grey image of this width and height, whose rows start at `origin` and go by `step`."""
    corners = as_xy(origin + step * np.array((0, size.real, size, 1j * size.imag)))
    corners = np.clip(corners, 0, np.array(bgr.shape[1::-1]) - 1).astype(np.int32)
    left, top, width, height = cv2.boundingRect(corners)
    grey = cv2.cvtColor(bgr[top : top + height, left : left + width], cv2.COLOR_BGR2GRAY)
    if abs(step) > 1.3:
        grey = cv2.GaussianBlur(grey, (0, 0), 0.35 * abs(step))
    first = origin + step * (0.5 + 0.5j) - complex(left + 0.5, top + 0.5)
    matrix = np.array([[step.real, -step.imag, first.real], [step.imag, step.real, first.imag]])
    way = cv2.WARP_INVERSE_MAP | (cv2.INTER_CUBIC if abs(step) < 1.3 else cv2.INTER_LINEAR)
    shape = max(1, round(size.real)), max(1, round(size.imag))
    return cv2.warpAffine(grey, matrix, shape, flags=way, borderMode=cv2.BORDER_REPLICATE)


def darkness(grey: Image, height_px: float) -> Image:
    """The ink, whatever the light on it, and whether it is darker than its paper or lighter."""
    half = cv2.blur(resized(grey, 0.5), (2, 2))
    usual = cv2.medianBlur(half, max(3, int(0.45 * height_px) | 1))
    if half.mean() < 128 and cv2.norm(cv2.subtract(half, usual)) > 2 * cv2.norm(
        cv2.subtract(usual, half)
    ):
        grey, half = cv2.bitwise_not(grey), cv2.bitwise_not(half)
    # Closing wipes out what is thinner than its element, yet follows a shadow's edge.
    paper = cv2.morphologyEx(half, cv2.MORPH_CLOSE, block(max(5, 0.3 * height_px)))
    paper = resized_to(paper, *grey.shape[::-1])
    dark = cv2.divide(cv2.subtract(paper, grey), paper, scale=255)
    # The paper's level rides on top of its grain, so bare paper seems inked.
    return cv2.subtract(dark, np.full_like(dark, percentile(dark[::3, ::3], 45)))


def _is_near(other: Line, line: Line) -> bool:
    reach = (line.length + other.length) / 2 + 2 * line.height
    is_rival = other is not line and other.sureness > line.sureness - _LESS_SURE
    return is_rival and abs(other.centre - line.centre) < reach


def _less_grain(dark: Image) -> Image:
    """In poor light the sensor's grain is nearly as strong as the pen."""
    grain, pen = percentile(dark[::2, ::2], 68), percentile(dark[::2, ::2], 98)
    if grain < _GRAINY * pen:
        return dark
    return cv2.subtract(cv2.GaussianBlur(dark, (0, 0), 0.9), np.full_like(dark, grain))


def _less_ruling(dark: Image) -> Image:
    """A rule runs right across the image. A stroke through a word ends near the word."""
    rules = cv2.max(_ruling(dark, _SLOPES), cv2.transpose(_ruling(dark.T, _SLOPES[::4])))
    # On curled paper a rule is only straight for a stretch, but it is paler than the pen.
    stretches = cv2.morphologyEx(
        cv2.dilate(dark, block(1, 3)), cv2.MORPH_OPEN, block(1.5 * HEIGHT_PX, 1)
    )
    pen = percentile(dark[len(dark) // 2 - 7 : len(dark) // 2 + 7], 96)
    rules = cv2.max(rules, np.minimum(stretches, int(_PALER * pen)))
    # Ink that is clearly darker than the rule beneath it keeps its whole strength.
    kept = cv2.convertScaleAbs(cv2.subtract(dark, cv2.convertScaleAbs(rules, alpha=1.25)), alpha=4)
    # A stroke that crosses a rule comes out on its other side: join the two ends again.
    return cv2.min(dark, cv2.morphologyEx(kept, cv2.MORPH_CLOSE, block(7)))


def _ruling(dark: Image, slopes: Floats) -> Image:
    """The straight lines from side to side, at the one slope at which there are most."""
    rows, columns = dark.shape
    xs = np.linspace(0, columns - 1, _RULE_SAMPLES).astype(int)
    shifts = np.rint(slopes[:, None] * (xs - columns / 2)).astype(int)
    reach = int(shifts.max())
    sampled = cv2.copyMakeBorder(dark.T[xs], 0, 0, reach, reach, cv2.BORDER_REPLICATE)
    windows = sliding_window_view(cv2.dilate(sampled, block(5, 1)), rows, axis=1)
    levels = windows[np.arange(_RULE_SAMPLES), shifts + reach]
    least = levels.min(axis=1).astype(int)
    best = int(np.square(least).sum(axis=1).argmax())
    profile = np.minimum(np.sort(levels[best], axis=0)[_RULE_SAMPLES // 3], 3 * least[best])
    shear = np.array([[0, 0, 0], [-slopes[best], 1, slopes[best] * columns / 2]])
    way = cv2.WARP_INVERSE_MAP | cv2.INTER_NEAREST
    return cv2.warpAffine(profile.astype(np.uint8)[:, None], shear, (columns, rows), flags=way)


def _share_out(strokes: Image, cores: Image) -> tuple[Image, Image]:
    """The line's strokes and the others. `cores` is 1 on its own core and 2 on other lines'.

    A stroke goes with the core that it touches. One that touches two is parted between them.
    """
    count, labels, boxes, middles = cv2.connectedComponentsWithStats(strokes)
    mine, theirs = (np.bincount(labels[cores == core], minlength=count) > 0 for core in (1, 2))
    to_mine, to_theirs = (
        cv2.distanceTransform((cores != core).view(np.uint8), cv2.DIST_C, 3) for core in (1, 2)
    )
    xs, ys = np.nan_to_num(middles).astype(int).T
    left, _, width, _ = cv2.boundingRect((cores == 1).view(np.uint8))
    is_dot = to_mine[ys, xs] < np.minimum(
        to_theirs[ys, xs], _DOT_REACH * HEIGHT_PX - _CORE * HEIGHT_PX
    )
    is_dot &= ~theirs & (left < xs) & (xs < left + width) & (boxes[:, cv2.CC_STAT_AREA] > 5)
    claim = ((mine | is_dot) * (2 - theirs)).astype(np.uint8)[labels] * strokes
    own = (claim == 2) | ((claim == 1) & (to_mine <= to_theirs))
    own[:, : max(0, left - HEIGHT_PX // 2)] = own[:, left + width + HEIGHT_PX // 2 :] = False
    return own.view(np.uint8), strokes - own
