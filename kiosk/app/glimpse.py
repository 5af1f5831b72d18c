"""One word of a sheet: enough for its writer to know it, while the others stay secret."""

import cv2
import numpy as np

from kiosk.reading.arrays import block, resized
from kiosk.reading.memory import Inspection

_LETTER_PX = 32


def glimpse(inspection: Inspection) -> bytes | None:
    """A JPEG of one of the page's larger words, both ways up: its top is not known yet."""
    page = inspection.page
    if not page.letter_px:
        return None
    words = cv2.dilate(page.strokes(), block(max(3, round(0.6 * page.letter_px))))
    outlines, _ = cv2.findContours(words, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    shapes = [(cv2.minAreaRect(outline), outline) for outline in outlines]
    lines = [shape for shape in shapes if page.letter_px < min(shape[0][1]) < 4 * page.letter_px]
    if not lines:
        return None
    lines.sort(key=lambda shape: max(shape[0][1]))
    (_, (width, height), degrees), outline = lines[len(lines) * 3 // 4]
    level = (degrees + (90 if width < height else 0) + 90) % 180 - 90
    word = page.cut(level, outline.reshape(-1, 2).astype(np.float32), 0.1 * page.letter_px)
    ink = np.pad(resized(word.ink, _LETTER_PX / page.letter_px), ((0, 0), (_LETTER_PX,) * 2))
    picture = cv2.bitwise_not(np.hstack([ink, ink[::-1, ::-1]]))
    return cv2.imencode(".jpg", picture)[1].tobytes()
