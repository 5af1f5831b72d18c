"""What a show is made of, and where it has got to."""

from dataclasses import dataclass
from enum import StrEnum

from kiosk.rules.pictures import Thing
from kiosk.rules.sheets import EntryRef


class BeatKind(StrEnum):
    """The beats of a seat's turn, in the order in which they come."""

    NAME = "name"
    WORD = "word"
    """One word in the seat's hand. When it lands, all who wrote it join in, and it scores."""
    LIST = "list"
    """The seat's words together, with those that score nothing. A long list takes several."""
    MISSED = "missed"
    """After the last turn: a few things of a built-in scene that nobody found."""


@dataclass(frozen=True, slots=True)
class Beat:
    """Scores are those of `script.sides`, in their order."""

    kind: BeatKind
    seat: int
    number: int
    """A WORD's place on the seat's sheet, or which leaf of the LIST it is."""
    entries: tuple[EntryRef, ...]
    """For a WORD the seat's own comes first."""
    lands_s: float
    """From its start until the scores change."""
    duration_s: float
    lit: tuple[tuple[str, Thing], ...] = ()
    """The things of a built-in scene that it lights, each with its name."""
    before: tuple[int, ...] = ()
    after: tuple[int, ...] = ()
    leader_before: int | None = None
    leader: int | None = None
    """The side that is alone in front once it has landed."""
    takes_lead: bool = False
    """It puts `leader` in the place of another."""

    @property
    def place(self) -> tuple[int, int]:
        """Sorts the beats of a turn. No ruling changes it."""
        return list(BeatKind).index(self.kind), self.number

    @property
    def name(self) -> str:
        return f"{self.seat}-{self.kind}-{self.number}"


@dataclass(frozen=True, slots=True)
class Playhead:
    """The beat on show. It is not stored: after a restart the turn begins again."""

    beats: tuple[Beat, ...]
    """The whole show."""
    index: int
    since_s: float
    has_landed: bool = False
    is_stopped: bool = False
    """By a menu, a vote or a pause."""
    is_paused: bool = False
    """From the host's page."""
    kept_until_s: float = 0.0
    """While the button is down, the next beat waits."""

    @property
    def beat(self) -> Beat:
        return self.beats[self.index]

    @property
    def wake_s(self) -> float | None:
        if self.is_stopped:
            return None
        if not self.has_landed:
            return self.since_s + self.beat.lands_s
        return max(self.since_s + self.beat.duration_s, self.kept_until_s)

    def age_s(self, now_s: float) -> float:
        """How far the beat has played. One that is stopped shows its end."""
        return self.beat.duration_s if self.is_stopped else max(0.0, now_s - self.since_s)
