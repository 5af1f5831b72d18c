"""A sheet's ink at a standard size and contrast, with the landmarks by which to line it up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image, block, resized, resized_to
from kiosk.reading.finder.ink import darkness, level_view
from kiosk.reading.finder.lines import Line, as_xy, usual_direction, usual_height

LETTER_PX = 16
"""The usual height of the writing in a trace."""
INKED = 90
"""The level from which a trace's pixel is part of a stroke."""

_HEIGHT_PX = 18
"""The same as a `Line` has it, with stems and tails."""
_MARGIN = 0.35
_LONGEST_SIDE_PX = 1200
_ZOOM_FOR_PIXELS = ((9e4, 1.8e5, 3.6e5, 6.5e5, 1.44e6), (1.2, 0.85, 0.6, 0.55, 0.4))
"""Finding landmarks takes time and memory, so only a small trace is searched for fine ones."""
_MOST_LANDMARKS = 2500


@dataclass(frozen=True, slots=True, eq=False)
class Landmarks:
    frames: Floats
    """The x, y, size and direction in radians of each."""
    descriptors: Image
    """SIFT's 128 bytes for each."""

    def __len__(self) -> int:
        return len(self.frames)

    def only(self, kept: Floats) -> "Landmarks":
        return Landmarks(self.frames[kept], self.descriptors[kept])


def trace_ink(bgr: Image, lines: Sequence[Line]) -> tuple[Image, Floats]:
    """The lines' ink, level and with faint pencil as strong as a bold pen; and the 3x3 matrix from
    its pixels to those of `bgr`."""
    if not lines:
        return np.zeros((LETTER_PX, LETTER_PX), np.uint8), np.eye(3)
    forward, height = usual_direction(lines), usual_height(lines)
    corners = np.array([line.corners(_MARGIN) for line in lines]) @ (1, 1j) / forward
    low, high = (complex(end(corners.real), end(corners.imag)) for end in (np.min, np.max))
    low, high = low - height * (1 + 1j), high + height * (1 + 1j)
    longest = max((high - low).real, (high - low).imag)
    zoom = min(_HEIGHT_PX / height, _LONGEST_SIDE_PX / longest)
    origin, step = low * forward, forward / zoom
    ink = darkness(level_view(bgr, origin, step, (high - low) * zoom), _HEIGHT_PX)
    ink = _less_ruling(ink) * outline_mask(ink.shape, as_xy((corners - low) * zoom))
    level = _pen_level(ink)
    ink = cv2.subtract(ink, np.full_like(ink, round(max(4, 0.15 * level))))
    nearby = cv2.blur(cv2.dilate(ink, block(0.6 * LETTER_PX)), (5, 5))
    ink = cv2.divide(ink, np.maximum(nearby, round(max(14, 0.4 * level))), scale=255)
    origin += step * (0.5 + 0.5j)
    back = [[step.real, -step.imag, origin.real], [step.imag, step.real, origin.imag], [0, 0, 1]]
    return ink, np.array(back)


def _less_ruling(ink: Image) -> Image:
    """Without straight lines along the writing or across it, which every sheet has alike."""
    long = 3 * _HEIGHT_PX
    along = cv2.morphologyEx(cv2.dilate(ink, block(1, 3)), cv2.MORPH_OPEN, block(long, 1))
    across = cv2.morphologyEx(cv2.dilate(ink, block(3, 1)), cv2.MORPH_OPEN, block(1, long))
    above = cv2.subtract(ink, cv2.convertScaleAbs(cv2.max(along, across), alpha=1.2))
    return cv2.min(ink, cv2.convertScaleAbs(above, alpha=3))


def _pen_level(ink: Image) -> float:
    """How dark the writing is, judged at its sharpest corners. Creases and rules have none."""
    corners = cv2.goodFeaturesToTrack(resized(ink, 0.5), 30, 0.2, LETTER_PX / 2)
    if corners is None:
        return 0.0
    return float(np.median(sample(cv2.dilate(ink, block(5)), 2 * corners.reshape(-1, 2))))


def find_landmarks(ink: Image) -> Landmarks:
    """The landmarks of a trace, the plainest first."""
    zoom = float(np.interp(ink.size, *_ZOOM_FOR_PIXELS))
    height, width = (max(1, round(side * zoom)) for side in ink.shape)
    finder = cv2.SIFT.create(_MOST_LANDMARKS, 3, 0.05, 10, 1.6, cv2.CV_8U, True)
    points, descriptors = finder.detectAndCompute(resized_to(ink, width, height), None)
    if not points:
        return Landmarks(np.zeros((0, 4), np.float32), np.zeros((0, 128), np.uint8))
    frames = np.array([(*p.pt, p.size, np.radians(p.angle)) for p in points], np.float32)
    frames[:, :2] = (frames[:, :2] + 0.5) * (ink.shape[1] / width, len(ink) / height) - 0.5
    frames[:, 2] /= zoom
    return Landmarks(frames, descriptors).only(np.argsort([-p.response for p in points]))


def outline_mask(shape: tuple[int, ...], outlines: Iterable[Floats]) -> Image:
    """1 inside each of the convex outlines."""
    mask = np.zeros(shape, np.uint8)
    for outline in outlines:
        cv2.fillConvexPoly(mask, np.rint(outline).astype(np.int32), 1)
    return mask


def sample(image: Image, points: Floats) -> Image:
    """The pixel nearest to each x and y."""
    x, y = np.clip(np.rint(points).astype(int), 0, np.array(image.shape[::-1]) - 1).T
    return np.asarray(image[y, x])


def moved(points: Floats, matrix: Floats) -> Floats:
    """Points in an array of any shape, after a 3x3 transform."""
    placed = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(placed[..., :2] / placed[..., 2:])
