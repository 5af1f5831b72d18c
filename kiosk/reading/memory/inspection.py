"""One photo, made ready to be compared with the sheets that are known."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TypeVar

import numpy as np

from kiosk.reading.arrays import Floats, Image
from kiosk.reading.finder.lines import as_xy, usual_direction
from kiosk.reading.finder.sheets import holds
from kiosk.reading.finder.survey import survey_closely
from kiosk.reading.memory.guessing import Guess, by_trial, by_votes
from kiosk.reading.memory.impression import Impression, Spot
from kiosk.reading.memory.lining_up import Match, line_up
from kiosk.reading.memory.trace import Landmarks, find_landmarks, moved, trace_ink
from kiosk.reading.photo import Photo
from kiosk.reading.stages import stage
from kiosk.rules.sheets import Entry

Key = TypeVar("Key")

_Guesser = Callable[[Impression, Landmarks, Image], Guess | None]

_ROOM_LEFT = 0.15
"""Of the sheet's length, from the middle of the last line: about two more and a margin."""
_MOST_FAILURES = 4
_NEWER = 1.03
"""What being the newest is worth, between impressions that fit equally well."""


class _Once:
    """A trace until its landmarks are wanted, and then those."""

    def __init__(self, ink: Image) -> None:
        self._held: Image | Landmarks = ink

    def __call__(self) -> Landmarks:
        if not isinstance(self._held, Landmarks):
            self._held = find_landmarks(self._held)
        return self._held


class Inspection:
    """It holds the photo, so drop it once the sheet is read."""

    def __init__(self, photo: Photo) -> None:
        self.photo = photo
        with stage("find the writing"):
            self.survey = survey_closely(photo.pixels)
        self._guesses: dict[tuple[_Guesser, str], Guess | None] = {}
        self._matches: dict[Guess, Match | None] = {}

    @property
    def has_ink(self) -> bool:
        return bool(self.survey.lines)

    @property
    def is_full(self) -> bool:
        """Whether the writing is known to reach the foot of the paper."""
        lines = [line for line in self.survey.lines if line.is_handwriting]
        if not lines:
            return False
        down = 1j * usual_direction(lines)
        first, *_, last = sorted((line.centre for line in lines * 2), key=lambda x: (x / down).real)
        sheet = next((each for each in self.survey.sheets if holds(each, last)), None)
        if sheet is None:
            return False
        length = np.ptp(sheet @ as_xy(np.array(down)))
        below = last + down * length * np.linspace(0, _ROOM_LEFT, 10)
        in_view = _corners(8, 8, *np.subtract(self.photo.pixels.shape[1::-1], 8))
        is_at_foot = any(holds(in_view, x) and not holds(sheet, x) for x in below)
        # A short list at the head of a sheet must not pass for one at its foot, seen upside down.
        return bool(is_at_foot and ((last - first) / down).real > length / 2)

    @cached_property
    def _trace(self) -> tuple[Image, Floats]:
        with stage("trace the ink"):
            lines = [line for line in self.survey.lines if line.is_handwriting]
            return trace_ink(self.photo.pixels, lines or self.survey.lines)

    @property
    def ink(self) -> Image:
        return self._trace[0]

    @cached_property
    def landmarks(self) -> Callable[[], Landmarks]:
        """Finds them at the first call. It does not keep the photo alive."""
        return _Once(self.ink)

    @cached_property
    def impression(self) -> Impression:
        """Its impression before any reading, which knows the ink but not the entries."""
        return Impression.of(self.ink, self.landmarks)

    @property
    def to_photo(self) -> Floats:
        """The 3x3 matrix from the trace's pixels to those of the original photo."""
        return np.asarray(np.diag([self.photo.scale, self.photo.scale, 1]) @ self._trace[1])

    def whose(self, known: Mapping[Key, Impression]) -> Key | None:
        """The key of this paper's newest impression, or None. `known` is oldest first."""
        return next((key for _, key in self.claims(known)), None)

    def claims(self, known: Mapping[Key, Impression]) -> list[tuple[float, Key]]:
        """As `whose`, with every sheet that this could be, and the strength of each."""
        newest_first = list(known.items())[::-1]
        return [
            (match.strength, key)
            for match in self.matches(known.values())
            for key, impression in newest_first
            if impression.name == match.known.name
        ]

    def repeats(self, known: Mapping[Key, Impression]) -> Key | None:
        """The key of an impression that shows this paper with no more ink and no less."""
        same = {match.known.name for match in self.matches(known.values()) if match.is_all}
        return next((key for key, impression in known.items() if impression.name in same), None)

    def remembered(self, entries: Iterable[Entry], letters: str) -> Impression:
        """Its impression, for a photo that was read without leaving one.

        `entries` have their boxes in this photo, and `letters` are the rounds up to its own.
        """
        spots = []
        for entry in entries:
            if entry.box:
                corners = moved(_corners(*entry.box), np.linalg.inv(self.to_photo))
                outline = _corners(*corners.min(axis=0), *corners.max(axis=0)).tolist()
                letter = entry.text[:1].upper()
                spots.append(Spot(crop=entry.crop, letter=letter, outline=outline))
        return Impression.of(self.ink, self.landmarks, spots, letters.upper())

    @stage("know the sheet")
    def matches(self, known: Iterable[Impression]) -> list[Match]:
        """The known sheets that this could be, the likeliest first. `known` is oldest first.

        Only each paper's newest impression is tried, and if none fits, the one before it.
        """
        named = {impression.name: impression for impression in known}
        parents = {impression.parent for impression in named.values()}
        newest = [each for each in named.values() if each.name not in parents]
        before = [named[each.parent] for each in newest if each.parent in named]
        found = self._fitting(newest) or self._fitting(before)
        ages = {name: place / len(named) for place, name in enumerate(named)}
        return sorted(found, key=lambda match: -match.strength * _NEWER ** ages[match.known.name])

    def _fitting(self, known: list[Impression]) -> list[Match]:
        return self._borne_out(known, by_votes) or self._borne_out(known, by_trial)

    def _borne_out(self, known: list[Impression], guess: _Guesser) -> list[Match]:
        """Line up the best guesses, and stop at those that are far worse than one that fits."""
        for each in known:
            if (guess, each.name) not in self._guesses:
                self._guesses[guess, each.name] = guess(each, self.landmarks(), self.ink)
        starts = [(start, each) for each in known if (start := self._guesses[guess, each.name])]
        found: list[Match] = []
        least_share, least_count, failures = 0.0, 0.0, 0
        for start, each in sorted(starts, key=lambda pair: -pair[0].share):
            if start.share < least_share and len(start.here) < least_count:
                continue
            if start not in self._matches:
                self._matches[start] = line_up(each, self.ink, start)
            if match := self._matches[start]:
                found.append(match)
                least_share = max(least_share, 0.6 * start.share)
                least_count = max(least_count, 0.6 * len(start.here))
            elif (failures := failures + 1) == _MOST_FAILURES:
                break
        return found


def _corners(left: float, top: float, right: float, bottom: float) -> Floats:
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)
