"""From a photo to a page: evenly lit, rid of its ruling, cut to its writing and levelled.

The numbers were set by hand on the tuning rounds and photos.
"""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image, block, percentile, resized, resized_to
from kiosk.reading.page.marks import find_marks, line_direction
from kiosk.reading.page.paper import find_paper
from kiosk.reading.page.printed_lines import remove_ruling
from kiosk.reading.photo import Photo
from kiosk.rules.sheets import Box

_SIDE_PX = (1000, 1900)
"""A sheet is brought within these. In a smaller one, thin strokes would be lost to rounding."""
_MOST_ZOOM = 3.0
_FAINTEST_INK = 16
_ABOVE_GRAIN = 4
_STROKE_EDGE = 0.4
"""A stroke ends where its ink falls to this share of the darkest nearby."""
_GRAINY = 4.0
_MARGIN_LETTERS = 1.3
_INSET = 0.012
"""The share of the sheet that is left out along its edges, with their shadows."""
_WIDEST_STROKE = 1 / 36
"""Of the sheet's length."""


@dataclass(frozen=True, slots=True, eq=False)
class Page:
    ink: Image
    """How much darker than the paper around it each pixel is."""
    writing: Image
    """`ink` without the paper's grain and ruling, for finding strokes."""
    to_photo: Floats
    """The 3x3 matrix from these pixels to those of the original photo."""
    brightness: float
    """The paper's grey level in the photo."""
    noise: float
    """The grain of bare paper, in levels of ink."""
    letter_px: float = 0.0
    """The usual height of its writing; 0 on a page with none."""
    edge_degrees: float = 0.0
    """The direction of one of the paper's edges, or of the photo's if none is in view."""
    outlined: bool = False
    """It was cut out of the photo, and is not all of it."""

    @property
    def floor(self) -> float:
        """The faintest level that counts as ink."""
        return max(_FAINTEST_INK, _ABOVE_GRAIN * self.noise)

    def strokes(self) -> Image:
        """1 where there is writing, judged against the strongest ink nearby."""
        nearby = cv2.dilate(self.writing, block(15))
        level = cv2.convertScaleAbs(nearby, alpha=_STROKE_EDGE)
        return ((self.writing > level) & (self.writing > min(255, int(self.floor)))).view(np.uint8)

    def mirrored(self) -> "Page":
        flip = np.array([[-1, 0, self.ink.shape[1] - 1], [0, 1, 0], [0, 0, 1]])
        ink, writing = cv2.flip(self.ink, 1), cv2.flip(self.writing, 1)
        to_photo, edge = self.to_photo @ flip, -self.edge_degrees
        return replace(self, ink=ink, writing=writing, to_photo=to_photo, edge_degrees=edge)

    def turned(self, quarters: float) -> "Page":
        height, width = self.ink.shape
        corners = np.array([[0, 0], [width - 1, 0], [width - 1, height - 1], [0, height - 1]])
        return self.cut(-90.0 * quarters, corners, 0)

    def cut(self, degrees: float, points: Floats, margin_px: float) -> "Page":
        """The part that holds `points`, turned so that the direction `degrees` runs level."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        turn = np.array([[cos, sin], [-sin, cos]])
        placed = points @ turn.T
        low = np.rint(placed.min(axis=0) - margin_px)
        width, height = (np.rint(placed.max(axis=0) + margin_px) - low + 1).astype(int).tolist()
        matrix = np.vstack([np.column_stack([turn, -low]), [0, 0, 1]])
        square = degrees % 90 == 0
        ink, writing = (
            cv2.warpAffine(
                image, matrix[:2], (width, height), flags=cv2.INTER_NEAREST if square else way
            )
            for image, way in ((self.ink, cv2.INTER_CUBIC), (self.writing, cv2.INTER_LINEAR))
        )
        to_photo, edge = self.to_photo @ np.linalg.inv(matrix), self.edge_degrees - degrees
        return replace(self, ink=ink, writing=writing, to_photo=to_photo, edge_degrees=edge)

    def photo_box(self, box: Box, photo: Photo) -> Box:
        left, top, right, bottom = box
        corners = np.array([[x, y, 1] for x in (left, right) for y in (top, bottom)])
        size = np.array(photo.pixels.shape[1::-1]) * photo.scale
        placed = np.clip((corners @ self.to_photo.T)[:, :2], 0, size)
        x0, y0, x1, y1 = np.rint([*placed.min(axis=0), *placed.max(axis=0)]).astype(int).tolist()
        return x0, y0, x1, y1


def prepare_page(photo: Photo) -> Page:
    """The photo's page. Its lines run level, but it may still be upside down."""
    return prepare_part(photo, find_paper(photo.pixels))


def prepare_part(photo: Photo, outline: Floats | None) -> Page:
    """As `prepare_page`, for what lies inside a convex outline, or for all of the photo."""
    page = light_evenly(photo, outline)
    page = replace(page, writing=remove_ruling(page.writing))
    marks = find_marks(page.writing, page.strokes(), page.floor)
    if marks is None:
        return page
    page = page.cut(line_direction(marks), marks.points, _MARGIN_LETTERS * marks.letter_px)
    return replace(page, letter_px=marks.letter_px)


def light_evenly(photo: Photo, outline: Floats | None) -> Page:
    """The ink inside a convex outline, or in all of the photo, as it lies."""
    height, width = photo.pixels.shape[:2]
    left, top, edge = 0, 0, 0.0
    if outline is not None:
        inside = np.clip(outline, 0, (width - 1, height - 1))
        left, top, width, height = cv2.boundingRect(inside.astype(np.float32))
    grey, factor = _at_working_size(photo.pixels[top : top + height, left : left + width])
    on_paper = np.full_like(grey, outline is None)
    if outline is not None:
        centre, _, edge = cv2.minAreaRect(outline.astype(np.float32))
        inset = outline + _INSET * (np.array(centre) - outline)
        cv2.fillConvexPoly(on_paper, np.rint((inset - (left, top)) * factor).astype(np.int32), 1)
    ink = _darkness(grey)
    smooth, bare, noise = _smoothed(ink, 0.7, on_paper)
    if noise > _GRAINY:
        ink = smooth
        smooth, bare, noise = _smoothed(ink, 0.8, on_paper)
    ink, smooth = (cv2.subtract(image, bare) * on_paper for image in (ink, smooth))
    lit = grey[::9, ::9][on_paper[::9, ::9] > 0]
    brightness = percentile(lit if lit.size else grey, 75)
    scale = photo.scale / factor
    to_photo = np.array([[scale, 0, left * photo.scale], [0, scale, top * photo.scale], [0, 0, 1]])
    outlined = outline is not None
    return Page(ink, smooth, to_photo, brightness, noise, edge_degrees=edge, outlined=outlined)


def _at_working_size(bgr: Image) -> tuple[Image, float]:
    """In grey, with the factor by which it was enlarged."""
    grey, side = cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY), max(bgr.shape[:2])
    factor = min(_MOST_ZOOM, float(np.clip(side, *_SIDE_PX)) / side)
    if factor > 1:
        return cv2.resize(grey, None, fx=factor, fy=factor, interpolation=cv2.INTER_CUBIC), factor
    return resized(grey, factor), factor


def _darkness(grey: Image) -> Image:
    """The ink, whatever the light on it."""
    size = grey.shape[::-1]
    # Closing wipes out what is thinner than its element, yet follows a shadow's edge.
    half = cv2.blur(resized(grey, 0.5), (3, 3))
    paper = cv2.morphologyEx(half, cv2.MORPH_CLOSE, block(max(7, max(size) * _WIDEST_STROKE / 2)))
    paper = resized_to(paper, *size)
    return cv2.divide(cv2.subtract(paper, grey), paper, scale=255)


def _smoothed(ink: Image, blur_px: float, on_paper: Image) -> tuple[Image, Image, float]:
    """The ink without its grain, the level of bare paper in it, and the grain that remains."""
    smooth = cv2.GaussianBlur(ink, (0, 0), blur_px)
    # The paper's level rides on top of its grain, so bare paper seems inked, more so in shadow.
    coarse = np.minimum(cv2.medianBlur(smooth[::8, ::8].copy(), 15), 40)
    bare = resized_to(coarse, *ink.shape[::-1])
    # Grain differs from pixel to pixel both ways, which ruling and wood do not.
    rows, columns = len(ink) // 7, ink.shape[1] // 7
    corners = [smooth[y::7, x::7][:rows, :columns].astype(np.int16) for y in (0, 3) for x in (0, 3)]
    grain = np.abs(corners[0] - corners[1] - corners[2] + corners[3])
    grain = grain[on_paper[::7, ::7][: len(grain), : grain.shape[1]] > 0]
    noise = 0.75 * float(np.minimum(grain, percentile(grain, 80) + 1).mean()) if grain.size else 0.0
    return smooth, bare, noise
