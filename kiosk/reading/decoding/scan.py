"""What is known about one photographed sheet before the round's other sheets are seen."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kiosk.reading.decoding.ctc import Stack
from kiosk.reading.decoding.priors import Candidate
from kiosk.rules.sheets import Box, Problem

_ENOUGH_TO_TELL = 4
_IN_COMMON = 0.6


@dataclass(frozen=True, slots=True, eq=False)
class Writing:
    """One entry's handwriting and the readings that it could have."""

    box: Box
    crop: str
    candidates: tuple[Candidate, ...]
    frames: Stack
    """Kept so that other sheets' words can be tried against it."""
    struck: float = 0.0
    """The probability that it is crossed out."""
    follows: bool = False
    """It comes straight after the entry before it, in the same block of the sheet."""
    stray: float = 0.0
    """The probability, from its place and shape, that it is a heading, a name or a doodle."""
    junk: float = 0.0
    """As `Recognition.junk`."""

    @property
    def counts(self) -> float:
        """The probability, from its ink alone, that it is a live word of the list."""
        return (1 - self.struck) * (1 - self.stray)


@dataclass(frozen=True, slots=True, eq=False)
class Scan:
    writings: tuple[Writing, ...] = ()
    problem: Problem | None = None
    crops: Mapping[str, bytes] = field(default_factory=dict)
    """A small upright JPEG for the `crop` of each writing."""

    def differs_from(self, other: "Scan") -> bool:
        """Whether their words alone show that they are not two photos of one sheet."""
        fewer, more = sorted((self.writings, other.writings), key=len)
        if self.problem or other.problem or len(fewer) < _ENOUGH_TO_TELL:
            return False
        known = {one.key for writing in more for one in writing.candidates[:3]}
        shared = sum(any(one.key in known for one in w.candidates[:3]) for w in fewer)
        return shared < _IN_COMMON * len(fewer)
