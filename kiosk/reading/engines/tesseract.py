"""Tesseract as a recogniser. Its characters become frames, so the lexicon can still mend them."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pytesseract

from kiosk.errors import BadInput
from kiosk.reading.arrays import Floats, Image
from kiosk.reading.engines import Parts
from kiosk.reading.recognition import ALPHABET, BLANK, STRIP_HEIGHT_PX, Glyph, Recognition
from kiosk.words import fold

TIMEOUT_S = 60.0
_PITCH_PX = STRIP_HEIGHT_PX + 24
_MARGIN_PX = 16
_STRIPS_A_CALL = 100
_LOOK_ALIKES = ("aoec", "unrvw", "mnw", "ltif", "hbkl", "gyqjp", "sr", "ad")


def open_engine(model: Path | None, threads: int) -> Parts:
    recogniser = TesseractRecogniser()
    return Parts(recogniser, recogniser)


class TesseractRecogniser:
    def __init__(self, timeout_s: float = TIMEOUT_S) -> None:
        self._timeout_s = timeout_s
        # Tesseract's own threads slow it down on a small machine.
        os.environ.setdefault("OMP_THREAD_LIMIT", "1")
        if not shutil.which(pytesseract.pytesseract.tesseract_cmd):
            raise BadInput(
                "the tesseract engine needs the tesseract program (apt install tesseract-ocr)"
            )

    def recognise(self, strips: Sequence[Image]) -> list[Recognition]:
        """Each call starts a process, so the strips go as the lines of one image."""
        return [
            frames
            for start in range(0, len(strips), _STRIPS_A_CALL)
            for frames in self._read_together(strips[start : start + _STRIPS_A_CALL])
        ]

    def _read_together(self, strips: Sequence[Image]) -> list[Recognition]:
        width = max(strip.shape[1] for strip in strips) + 2 * _MARGIN_PX
        image = np.full((len(strips) * _PITCH_PX, width), 255, np.uint8)
        for index, strip in enumerate(strips):
            image[index * _PITCH_PX + 12 :, _MARGIN_PX:][: len(strip), : strip.shape[1]] = strip
        try:
            words = pytesseract.image_to_data(
                image,
                config="--psm 6 --dpi 300 -c tessedit_do_invert=0",
                output_type=pytesseract.Output.DICT,
                timeout=self._timeout_s,
            )
        except (RuntimeError, OSError) as error:
            cause = " ".join(str(error).split())
            raise BadInput(f"tesseract could not read the photo: {cause}") from error
        lines: list[list[Glyph]] = [[] for _ in strips]
        columns = (
            words.get(name, []) for name in ("text", "conf", "left", "top", "width", "height")
        )
        for text, percent, left, top, wide, high in zip(*columns, strict=True):
            if text := str(text).strip():
                index = min(len(strips) - 1, (top + high // 2) // _PITCH_PX)
                start, stop = (np.array([left, left + wide]) - _MARGIN_PX) / strips[index].shape[1]
                _add_word(lines[index], text, start, stop, 0.7 + 0.0029 * float(percent))
        return [_frames(glyphs, strip) for glyphs, strip in zip(lines, strips, strict=True)]


def _add_word(line: list[Glyph], text: str, start: float, stop: float, confidence: float) -> None:
    step = (stop - start) / len(text)
    if line:
        line.append(Glyph(" ", (line[-1].position + start + step / 2) / 2, 1.0))
    line += [Glyph(char, start + (i + 0.5) * step, confidence) for i, char in enumerate(text)]


def _frames(glyphs: list[Glyph], strip: Image) -> Recognition:
    count = max(strip.shape[1] // 8, 3 * len(glyphs), 1)
    rows = np.full((count, len(ALPHABET)), 1e-6, np.float32)
    rows[:, BLANK] = 1
    placed, frame = [], -2
    for index, glyph in enumerate(glyphs):
        # A blank frame between any two keeps a double letter double.
        frame = min(max(frame + 2, int(glyph.position * count)), count - 2 * (len(glyphs) - index))
        rows[frame] = _spread(fold(glyph.char)[:1], glyph.confidence)
        placed.append(Glyph(glyph.char, (frame + 0.5) / count, glyph.confidence))
    return Recognition(rows / rows.sum(axis=1, keepdims=True), tuple(placed))


def _spread(char: str, confidence: float) -> Floats:
    """A frame that gives its doubt to look-alikes first, then to the blank and to all letters."""
    doubt = np.array([1.0 if other.isalpha() else 0.05 for other in ALPHABET])
    doubt[BLANK] = 10
    for group in _LOOK_ALIKES:
        if char and char in group:
            doubt[[ALPHABET.index(other) for other in group]] += 5
    row = (1 - confidence) * doubt / doubt.sum()
    row[max(BLANK, ALPHABET.find(char))] += confidence
    return np.asarray(row)
