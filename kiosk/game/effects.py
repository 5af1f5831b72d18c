"""What the game asks of the world after an event."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from kiosk.game.moves import Move


class Cue(StrEnum):
    """A sound, and perhaps a flash of the ring."""

    STEP = "step"
    CHOOSE = "choose"
    COUNT = "count"
    GO = "go"
    TEN_SECONDS = "ten_seconds"
    TIME_UP = "time_up"
    SHUTTER = "shutter"
    TROUBLE = "trouble"
    POINTS = "points"
    SHARED = "shared"
    UNIQUE = "unique"
    LEAD = "lead"
    WINNER = "winner"


class Errand(Enum):
    DOCTOR = auto()
    POWER_OFF = auto()
    QUIT = auto()


class Refusal(StrEnum):
    """Why a phone's event changed nothing."""

    NO_SEAT = "no_seat"
    SEAT_TAKEN = "seat_taken"
    NAME_TAKEN = "name_taken"
    TABLE_FULL = "table_full"
    NOT_NOW = "not_now"
    NO_SUCH_WORD = "no_such_word"


@dataclass(frozen=True, slots=True)
class StoreMove:
    """Store this move before the new state is shown."""

    move: Move


@dataclass(frozen=True, slots=True)
class TakePhoto:
    round: int
    """-1 in the lobby."""
    seat: int | None = None
    """The table says that it is this seat's, whatever it looks like."""


@dataclass(frozen=True, slots=True)
class ReadName:
    photo: str


@dataclass(frozen=True, slots=True)
class RecognisePhoto:
    photo: str


@dataclass(frozen=True, slots=True)
class ReadPhoto:
    letter: str
    photo: str


@dataclass(frozen=True, slots=True)
class ReadRound:
    """Decide these photos of each seat together, in the round of `letter`."""

    letter: str
    photos: tuple[tuple[str, ...], ...]


ReadingJob = ReadName | RecognisePhoto | ReadPhoto | ReadRound
Effect = StoreMove | TakePhoto | ReadingJob | Cue | Errand | Refusal
