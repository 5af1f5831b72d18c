"""Cutting a piece of writing out of its page, for the recogniser and for the table to look at."""

from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.reading.arrays import Image, block, resized, resized_to
from kiosk.reading.frames import STRIP_HEIGHT_PX
from kiosk.reading.page import Page
from kiosk.reading.pieces import Piece

_MARGIN_PX = 10
_WIDEST_STRIP_PX = 1600
_PICTURE_PX = (640, 128)


@dataclass(frozen=True, slots=True)
class View:
    """One way of showing writing to the recogniser. Several views err in different places."""

    stretch: float = 1.0
    fill: float = 0.8
    """The share of the strip's height that the writing takes."""
    shear: float = 0.0
    """How far its top is pushed to the left, which rights a forward slant."""


VIEWS = (View(1.2, 0.8), View(1.5, 0.9, 0.25), View(1.0, 0.65))


def cut_out(page: Page, piece: Piece) -> Image:
    """The ink inside the piece's box at full contrast, without the strokes of its neighbours."""
    left, top, right, bottom = piece.box
    ink = page.writing[top:bottom, left:right]
    level = float(np.percentile(page.writing[piece.ys, piece.xs], 85))
    near = cv2.dilate(piece.mask(), block(5))
    return cv2.convertScaleAbs(ink * near, alpha=230 / max(level, 1.0))


def make_strip(ink: Image, view: View) -> Image:
    """Cut-out ink as dark writing on white, at the recogniser's height."""
    if view.shear:
        lean = view.shear * len(ink)
        matrix = np.array([[1, view.shear, max(0, -lean)], [0, 1, 0]], float)
        ink = cv2.warpAffine(ink, matrix, (ink.shape[1] + int(abs(lean)) + 1, len(ink)))
        left, _, width, _ = cv2.boundingRect((ink > 40).astype(np.uint8))
        ink = ink[:, left : left + width] if width else ink
    height = round(STRIP_HEIGHT_PX * view.fill)
    width = round(ink.shape[1] * view.stretch * height / len(ink))
    ink = resized_to(ink, min(_WIDEST_STRIP_PX, max(4, width)), height)
    above = (STRIP_HEIGHT_PX - height) // 2
    return 255 - np.pad(ink, ((above, STRIP_HEIGHT_PX - height - above), (_MARGIN_PX, _MARGIN_PX)))


def page_column(piece: Piece, strip: Image, position: float) -> float:
    """Where a position along an unsheared strip of the piece lies on the page."""
    width = strip.shape[1]
    return piece.box[0] + piece.width * (position * width - _MARGIN_PX) / (width - 2 * _MARGIN_PX)


def make_picture(page: Page, piece: Piece) -> bytes:
    """A small upright JPEG of the handwriting, evenly lit but otherwise as it is on the paper."""
    left, top, right, bottom = piece.box
    margin = round(0.25 * page.letter_px) + 2
    ink = page.ink[max(0, top - margin) : bottom + margin, max(0, left - margin) : right + margin]
    level = float(np.percentile(page.ink[piece.ys, piece.xs], 90))
    factor = min(2.0, _PICTURE_PX[0] / ink.shape[1], _PICTURE_PX[1] / ink.shape[0])
    picture = 255 - cv2.convertScaleAbs(resized(ink, factor), alpha=220 / max(level, 1.0))
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 75])[1].tobytes()
