"""What the stand's camera sees: paper of real sizes, with drawn writing, on the dark mat."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from hardware.camera import PREVIEW_WIDTH
from hardware.pi_camera import FULL_VIEW_MODES
from hardware.settings import STAND_HEIGHT_CM
from kiosk.samples import FONTS, Ruling
from kiosk.samples._page import fit_font, write_word

Array = NDArray[Any]

PHOTO_PX = FULL_VIEW_MODES["imx708"]
PREVIEW_PX = PREVIEW_WIDTH, PREVIEW_WIDTH * PHOTO_PX[1] // PHOTO_PX[0]
PX_PER_MM = PHOTO_PX[0] / (20 * STAND_HEIGHT_CM * math.tan(math.radians(66 / 2)))
PAPERS_MM = {"A6": (105, 148), "A5": (148, 210), "A4": (210, 297)}

_MAT, _PAPER, _RULE = (39, 42, 44), (216, 220, 221), (200, 188, 178)
_PEN, _PENCIL = (104, 48, 30), (132, 129, 127)


@dataclass(frozen=True)
class Sheet:
    """The same seed with further words is the same paper with more ink."""

    words: Sequence[str]
    seed: int
    paper: str = "A5"
    writing_mm: float = 7
    """The font's size. Its small letters are about 0.4 of that."""
    pencil: bool = False
    ruling: Ruling = "plain"

    def draw(self) -> Array:
        width, height = (round(side * PX_PER_MM) for side in PAPERS_MM[self.paper])
        page = Image.new("RGB", (width, height), _PAPER)
        step = (5 if self.ruling == "squared" else 8) * PX_PER_MM
        for y in np.arange(step, height, step) if self.ruling != "plain" else ():
            ImageDraw.Draw(page).line((0, y, width, y), _RULE)
        for x in np.arange(step, width, step) if self.ruling == "squared" else ():
            ImageDraw.Draw(page).line((x, 0, x, height), _RULE)
        rng = random.Random(self.seed)
        face = fit_font(rng.choice(FONTS), [], self.writing_mm * PX_PER_MM, width)
        left, top = (rng.uniform(*span) * PX_PER_MM for span in ((8, 22), (14, 26)))
        pitch = max(8, 1.4 * self.writing_mm) * PX_PER_MM
        for row, word in enumerate(self.words):
            ink, baseline = write_word(word, face, rng, crossed=False)
            x, y = left + rng.uniform(-2, 2) * PX_PER_MM, top + row * pitch - baseline
            page.paste(_PENCIL if self.pencil else _PEN, (round(x), round(y)), ink)
        return np.asarray(page)


@cache
def bare_mat() -> Array:
    """Felt, under a light at one side."""
    grain = np.random.default_rng(0).normal(1, 0.05, (PHOTO_PX[1] // 3, PHOTO_PX[0] // 3))
    felt = cv2.resize(grain.astype(np.float32), PHOTO_PX) * _light()
    return (felt[..., None] * np.array(_MAT, np.float32)).astype(np.uint8)


def lay(
    sheet: Sheet,
    turn_deg: float = 0,
    at_mm: tuple[float, float] = (0, 0),
    onto: Array | None = None,
) -> Array:
    """A sharp photo of the sheet, `at_mm` from the middle of the mat or of the photo `onto`."""
    page = sheet.draw()
    centre = np.array(page.shape[1::-1]) / 2
    move = cv2.getRotationMatrix2D(centre.tolist(), turn_deg, 1)
    move[:, 2] += np.divide(PHOTO_PX, 2) + np.multiply(at_mm, PX_PER_MM) - centre
    laid = cv2.warpAffine(page, move, PHOTO_PX, borderMode=cv2.BORDER_REPLICATE)
    alpha = cv2.warpAffine(np.ones(page.shape[:2], np.float32), move, PHOTO_PX)
    lit = cv2.multiply(laid, cv2.merge([_light()] * 3), dtype=cv2.CV_8U)
    shade = 1 - 0.25 * cv2.blur(alpha, (9, 9), anchor=(7, 7))
    under = bare_mat() if onto is None else onto
    under = cv2.multiply(under, cv2.merge([shade] * 3), dtype=cv2.CV_8U)
    return cv2.blendLinear(lit, under, alpha, 1 - alpha)


def preview(photo: Array) -> Array:
    zoom = PREVIEW_WIDTH / max(photo.shape)
    return cv2.resize(photo, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)


@cache
def _light() -> Array:
    x = np.linspace(0, 1, PHOTO_PX[0], dtype=np.float32)
    y = np.linspace(-0.5, 0.5, PHOTO_PX[1], dtype=np.float32)[:, None]
    return 1.08 - 0.22 * (x * x + y * y)
