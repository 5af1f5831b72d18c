"""New words out of real handwriting: lines cut into words, and words joined at their letters.

The packs have few different words, which a network would otherwise learn by heart.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import cv2
import numpy as np
import torch

from kiosk.reading.arrays import Floats, resized
from kiosk.reading.strips import MARGIN_PX, View, shape_strip
from scripts.training.network import FRAME_PX, Network
from scripts.training.samples import CLASSES, Sample, tight

_VIEW = View(13, 0.75)
_WORST_FIT = -2.5
"""The log-likelihood for each character below which an alignment is not trusted."""


@dataclass(frozen=True, slots=True, eq=False)
class Aligned:
    sample: Sample
    cuts: list[int]
    """The column at which each character begins, and the one at which the last ends."""

    def part(self, start: int, stop: int) -> Sample:
        ink = self.sample.ink[:, self.cuts[start] : max(self.cuts[stop], self.cuts[start] + 1)]
        return Sample(ink, self.sample.text[start:stop], self.sample.writer, self.sample.exact)


def align(network: Network, sample: Sample) -> Aligned | None:
    strip = shape_strip(sample.ink, _VIEW)
    with torch.no_grad():
        logs = network(torch.tensor(strip)[None, None] / 127.5 - 1)[0][0].log_softmax(1).numpy()
    cases = [[CLASSES.index(c) for c in (ch, ch.swapcase()) if c in CLASSES] for ch in sample.text]
    frames = _best_frames(logs[:, 0], np.stack([logs[:, case].max(1) for case in cases], 1))
    if frames is None:
        return None
    width = sample.ink.shape[1]
    middles = ((frames + 0.5) * FRAME_PX - MARGIN_PX) * width / (strip.shape[1] - 2 * MARGIN_PX)
    inked = cv2.blur(sample.ink.sum(axis=0, dtype=np.float32)[None], (3, 1))[0] / 255
    cuts = []
    for left, right in pairwise(middles):
        astray = (np.arange(width) - (left + right) / 2) / max(1, right - left)
        cuts.append(int(np.argmin(inked + 40 * astray**2)))
    return Aligned(sample, [0, *cuts, width])


def _best_frames(blank: Floats, chars: Floats) -> Floats | None:
    """The mean frame of each character on CTC's best path; None where the text fits badly."""
    emitted = np.repeat(blank[:, None], 2 * chars.shape[1] + 1, axis=1)
    emitted[:, 1::2] = chars
    score = np.full(emitted.shape[1], -1e9)
    score[0], steps = 0, []
    for row in emitted:
        ways = np.full((3, len(score)), -1e9)
        ways[0], ways[1, 1:], ways[2, 3::2] = score, score[:-1], score[1:-2:2]
        steps.append(ways.argmax(axis=0))
        score = ways.max(axis=0) + row
    state = len(score) - 2 + int(score[-2:].argmax())
    if score[state] < _WORST_FIT * chars.shape[1]:
        return None
    path = np.zeros(len(steps), int)
    for frame in reversed(range(len(steps))):
        path[frame] = state
        state -= steps[frame][state]
    return np.array([np.flatnonzero(path == s).mean() for s in range(1, len(score), 2)])


class Splicer:
    def __init__(self, aligned: Sequence[Aligned]) -> None:
        self._aligned = aligned
        self._alike: dict[tuple[str, bool, bool], list[Aligned]] = defaultdict(list)
        for one in aligned:
            self._alike[_kind(one.sample)].append(one)

    def words(self, random: Random) -> Sample:
        """A word of a line, or a few short ones."""
        line = random.choice(self._aligned)
        text = line.sample.text
        spaces = [-1, *(at for at, char in enumerate(text) if char == " "), len(text)]
        start = random.choice(spaces[:-1]) + 1
        stop = next((at for at in spaces if at >= start + random.randint(4, 6)), len(text))
        part = line.part(start if stop - start > 2 else 0, stop)
        return Sample(tight(part.ink), part.text, part.writer, part.exact)

    def invented(self, random: Random) -> Sample:
        """Parts of one writer's words, which reach equally far above and below the line."""
        alike = self._alike[_kind(random.choice(self._aligned).sample)]
        count, parts = random.randint(2, 3), []
        for place in range(count):
            word = random.choice(alike)
            length = len(word.sample.text)
            size = min(length, random.randint(2, 4))
            start = random.randint(min(1, length - size), length - size)
            if place == 0 and random.random() < 0.5:
                start = 0
            parts.append(word.part(start, start + size))
        inks = [resized(part.ink, 44 / len(part.ink)) for part in parts]
        text = " ".join("".join(part.text for part in parts).split())
        return Sample(tight(np.hstack(inks)), text, exact=parts[0].exact)


def _kind(sample: Sample) -> tuple[str, bool, bool]:
    rises = any(char in "bdfhklt" or not char.islower() for char in sample.text)
    return sample.writer, rises, any(char in "gjpqy" for char in sample.text)
