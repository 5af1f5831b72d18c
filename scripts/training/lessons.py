"""Strips to learn from: writing as it is, crossed out, beside a smudge, and no writing at all."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from kiosk.reading.arrays import Floats, Image
from scripts.training.distortion import in_another_hand, photographed, smudged
from scripts.training.samples import Sample, tight
from scripts.training.scrawls import crossed_out, doodle, punctuated, underlined

_CROSSED_OUT, _NO_WRITING, _SMUDGE, _UNDERLINED, _CROWDED = 0.08, 0.06, 0.02, 0.05, 0.07
_PUNCTUATED, _SIGNS = 0.11, ",,,,,,..--/"
_NOWHERE, _EVERYWHERE = (0.0, 0.0), (0.0, 1.0)


@dataclass(frozen=True, slots=True, eq=False)
class Lesson:
    strip: Image
    sample: Sample | None
    """What it says, unless that cannot be read."""
    struck: tuple[float, float] = _NOWHERE
    junk: tuple[float, float] = _NOWHERE
    """Each is a stretch of the strip, from 0 to 1."""

    def marks(self, frames: int) -> Floats:
        """What each frame should say: whether it is crossed out, and whether it is no writing."""
        along = (np.arange(frames) + 0.5) / frames
        spans = (self.struck, self.junk)
        return np.stack([(a <= along) & (along < b) for a, b in spans], 1).astype(np.float32)


def make_lesson(sample: Sample, other: Sample, random: Generator) -> Lesson:
    """`other` may stand beside the sample, or reach into it from the next line."""
    ink, chance = _written(sample, random), random.random()
    if (chance := chance - _CROSSED_OUT) < 0:
        return _crossed_out(sample, ink, other, random)
    if (chance := chance - _NO_WRITING) < 0:
        return Lesson(photographed(_no_writing(ink, random), random), None, junk=_EVERYWHERE)
    if (chance := chance - _SMUDGE) < 0:
        smudge = smudged(np.fliplr(_written(other, random)).copy(), random)
        ink, share = _side_by_side(ink, (smudge * random.uniform(0.3, 0.6)).astype(np.uint8))
        return Lesson(photographed(ink, random), sample, junk=(share, 1))
    if (chance := chance - _PUNCTUATED) < 0:
        return _run_on(sample, ink, other, random)
    if (chance := chance - _UNDERLINED) < 0:
        ink = underlined(ink, random)
    elif chance < _CROWDED:
        ink = _crowded(tight(ink), tight(_written(other, random)), random)
    return Lesson(photographed(tight(ink), random), sample)


def _written(sample: Sample, random: Generator) -> Image:
    # Fonts need to stray more than real writing does.
    return in_another_hand(sample.ink, random, 2.2 if sample.exact and not sample.writer else 1.4)


def _crossed_out(sample: Sample, ink: Image, other: Sample, random: Generator) -> Lesson:
    left, _, width, _ = cv2.boundingRect((ink > 0.4 * ink.max()).astype(np.uint8))
    ink, legible = crossed_out(ink, (left, left + width), random)
    if random.random() < 0.8:
        return Lesson(photographed(tight(ink), random), sample if legible else None, _EVERYWHERE)
    beside, corrected = _written(other, random), random.random() < 0.7
    ink, share = _side_by_side(*((ink, beside) if corrected else (beside, ink)))
    texts = (sample.text, other.text) if corrected else (other.text, sample.text)
    both = replace(sample, text=" ".join(texts), exact=sample.exact and other.exact)
    struck = (0.0, share) if corrected else (share, 1.0)
    return Lesson(photographed(ink, random), both if legible else None, struck)


def _run_on(sample: Sample, ink: Image, other: Sample, random: Generator) -> Lesson:
    """A sign after the word, and at times the next word of a list that runs across the page."""
    sign = _SIGNS[random.integers(len(_SIGNS))] if sample.text[-1:].isalpha() else ""
    ink = tight(punctuated(ink, sign, random) if sign else ink)
    sample = replace(sample, text=sample.text + (f" {sign}" if sign in ("-", "/") else sign))
    if random.random() < 0.3:
        ink, _ = _side_by_side(ink, _written(other, random))
        text = f"{sample.text} {other.text}"
        sample = replace(sample, text=text, exact=sample.exact and other.exact)
    return Lesson(photographed(ink, random), sample)


def _no_writing(ink: Image, random: Generator) -> Image:
    """Writing that is mirrored or upside down, a smudge, or a doodle."""
    chance = random.random()
    if chance < 0.12:
        return tight(doodle(random))
    if chance < 0.92:
        ink = cv2.flip(ink, int(random.choice((-1, -1, 0, 1, 1))))
    return tight(smudged(ink, random) if chance > 0.65 else ink)


def _side_by_side(first: Image, second: Image) -> tuple[Image, float]:
    """The two on one line, and where along it they part."""
    first, second = (np.pad(tight(ink), ((0, 0), (0, 18))) for ink in (first, second))
    height = max(len(first), len(second))
    spare = [height - len(ink) for ink in (first, second)]
    parts = [
        np.pad(ink, ((room // 2, room - room // 2), (0, 0)))
        for ink, room in zip((first, second), spare, strict=True)
    ]
    line = np.hstack(parts)[:, :-18]
    return line, (first.shape[1] - 9) / line.shape[1]


def _crowded(ink: Image, neighbour: Image, random: Generator) -> Image:
    """With the tips of the letters of the line above or below."""
    depth = min(len(neighbour), int(random.integers(4, 13)))
    tips = neighbour[-depth:] if (above := random.random() < 0.5) else neighbour[:depth]
    tips = cv2.resize(tips, (ink.shape[1], depth))
    ink = np.pad(ink, ((depth // 2, 0) if above else (0, depth // 2), (0, 0)))
    rows = slice(0, depth) if above else slice(-depth, None)
    ink[rows] = np.maximum(ink[rows], tips[: len(ink)])
    return ink
