"""Weighing each space in a line: the recogniser misses some, and takes lifts of the pen for others.

A space's confidence becomes the probability that it parts two words, from the bare paper there.
Gaps are in heights of the writing. They were set by hand on the tuning rounds and photos.
"""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kiosk.reading.entries.segments import Gap
from kiosk.reading.recognition import Glyph, Recognition

_IF_READ = ((0.0, 0.25, 0.5, 0.9), (0.75, 0.9, 0.99, 0.999))
_IF_NOT_READ = ((0.33, 0.6, 1.0), (0.1, 0.5, 0.95))
"""By how much a gap is wider than those between letters, and the probability that goes with it."""


def with_spaces(seen: Recognition, gaps: Sequence[Gap]) -> Recognition:
    signs = [(index, glyph) for index, glyph in enumerate(seen.glyphs) if glyph.char != " "]
    pairs = list(itertools.pairwise(signs))
    widest = [
        max(
            (gap for gap in gaps if left.position < (gap.start + gap.stop) / 2 < right.position),
            key=lambda gap: gap.letters,
            default=Gap(0, 0, 0),
        )
        for (_, left), (_, right) in pairs
    ]
    usual = float(np.median([gap.letters for gap in widest] or [0]))
    wider = np.array([gap.letters - usual for gap in widest])
    read = np.array([after > before + 1 for (before, _), (after, _) in pairs], bool)
    # A letter's place is known only roughly, so a gap may have gone to the pair beside its space.
    for index in np.flatnonzero(read).tolist():
        near = [i for i in (index - 1, index + 1) if 0 <= i < len(read) and not read[i]]
        other = max(near, key=lambda i: wider[i], default=index)
        if wider[other] > wider[index]:
            wider[[index, other]] = wider[[other, index]]
    glyphs = [glyph for _, glyph in signs[:1]]
    for index, ((before, left), (_, right)) in enumerate(pairs):
        if read[index]:
            chance = float(np.interp(wider[index], *_IF_READ))
            glyphs.append(replace(seen.glyphs[before + 1], confidence=chance))
        elif wider[index] > _IF_NOT_READ[0][0] and left.char.isalnum() and right.char.isalnum():
            chance = float(np.interp(wider[index], *_IF_NOT_READ))
            glyphs.append(Glyph(" ", (left.position + right.position) / 2, chance))
        glyphs.append(right)
    return replace(seen, glyphs=tuple(glyphs))
