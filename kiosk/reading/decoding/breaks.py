"""Where an entry may part into words. Each view sees some of the spaces, and in its own places.

The probabilities were set by hand on the tuning photos.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz.distance import Levenshtein

from kiosk.reading.recognition import Glyph, Recognition
from kiosk.words import fold

_JOINT = re.compile(
    r"(?<=\S)[,;]?\s+(?=\S)|(?<=[^\W\d]{2})-(?=[^\W\d]{2})|(?<=[^\W\d])['’](?=[^\W\d]{3})"
)
_SUREST = (0.8, 0.999)
"""That a hyphen or apostrophe parts two words, and that a space does."""
_IN_A_LATER_VIEW = 0.4
"""That a space parts two words, though the first view and the bare paper show none."""
_DOUBT_IF_AGREED = 0.3
_AFTER_A_NUMBER = 0.7
_SAME_PLACE = 0.6
"""In the widths of a letter."""


@dataclass(frozen=True, slots=True)
class Break:
    places: tuple[float, ...]
    """Its position along each view."""
    joint: str = " "
    """The space or sign that stands there."""
    apart: float = 1.0
    """The probability that a word does end there."""


class Line:
    """Some views of one entry, lined up by the letters on which they agree."""

    def __init__(self, views: Sequence[Recognition]) -> None:
        self.views = views
        self._anchors = [_anchors(views[0], view) for view in views]
        self.start, self.end = Break((0.0,) * len(views)), Break((1.0,) * len(views), "")

    def between(self, start: Break, stop: Break) -> list[Recognition]:
        spans = zip(self.views, start.places, stop.places, strict=True)
        return [view.between(left, right) for view, left, right in spans]

    def seen_breaks(self, *, numbers: bool) -> list[Break]:
        """The spaces of any view, from left to right. With `numbers`, a number's end is one."""
        found: list[Break] = []
        for index, view in enumerate(self.views):
            for place, joint, apart in _joints(view):
                self._add(found, self._at(index, place, joint, apart), index)
        for index, view in enumerate(self.views if numbers else ()):
            for place in _ends_of_numbers(view):
                new = self._at(index, place, " ", _AFTER_A_NUMBER)
                found += [] if any(self._same(new, old) for old in found) else [new]
        return sorted(found, key=lambda each: each.places)

    def _add(self, found: list[Break], new: Break, view: int) -> None:
        same = [i for i, old in enumerate(found) if view and self._same(new, old)]
        if not same:
            found.append(replace(new, apart=_IN_A_LATER_VIEW) if view else new)
            return
        old = found[same[0]]
        places = (*old.places[:view], new.places[view], *old.places[view + 1 :])
        found[same[0]] = Break(places, old.joint, 1 - (1 - old.apart) * _DOUBT_IF_AGREED)

    def _at(self, view: int, place: float, joint: str, apart: float) -> Break:
        first = np.interp(place, *self._anchors[view][::-1])
        return Break(tuple(float(np.interp(first, *pair)) for pair in self._anchors), joint, apart)

    def _same(self, one: Break, other: Break) -> bool:
        left, right = sorted((one.places[0], other.places[0]))
        signs = _signs(self.views[0])
        near = (right - left) * (len(signs) + 1) < _SAME_PLACE
        return near or not any(left < glyph.position < right for glyph in signs)


def _joints(view: Recognition) -> list[tuple[float, str, float]]:
    """The place, sign and probability of what parts its words. Spaced capitals are one word."""
    text = "".join(glyph.char for glyph in view.glyphs)
    words = _JOINT.split(text.strip())
    if sum(len(word) == 1 and word.isalpha() for word in words) > max(1, len(words) / 2):
        return []
    found = []
    for joint in _JOINT.finditer(text):
        sign, last = re.sub(r"\s+", " ", joint[0].replace("’", "'")), view.glyphs[joint.end() - 1]
        found.append((last.position, sign, min(_SUREST[last.char == " "], last.confidence)))
    return found


def _signs(view: Recognition) -> list[Glyph]:
    return [glyph for glyph in view.glyphs if glyph.char.isalnum()]


def _key(glyphs: Sequence[Glyph]) -> str:
    """One character for each glyph."""
    return "".join(fold(glyph.char)[:1] or "?" for glyph in glyphs)


def _anchors(first: Recognition, other: Recognition) -> tuple[list[float], list[float]]:
    """The positions, along each of two views, of the letters that they share."""
    here, there = _signs(first), _signs(other)
    pairs = [
        (here[run.a + step].position, there[run.b + step].position)
        for run in Levenshtein.editops(_key(here), _key(there)).as_matching_blocks()
        for step in range(run.size)
    ]
    return [0.0, *(a for a, _ in pairs), 1.0], [0.0, *(b for _, b in pairs), 1.0]


def _ends_of_numbers(view: Recognition) -> list[float]:
    """Where a word begins straight after a number that opens the line, as in "3eggs"."""
    text = "".join(glyph.char for glyph in view.glyphs)
    digits = len(text) - len(text.lstrip("0123456789/"))
    if not digits or not text[digits : digits + 4].isalpha() or len(text) < digits + 4:
        return []
    return [(view.glyphs[digits - 1].position + view.glyphs[digits].position) / 2]
