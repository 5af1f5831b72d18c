"""What players hand in: sheets of entries, and the questions that unclear ones raise."""

from dataclasses import dataclass, field
from enum import StrEnum

from kiosk.words import spelling

MAX_SHEETS = 12
MAX_ENTRY_CHARS = spelling.MAX_ENTRY_CHARS

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in the photo's pixels after its EXIF turn."""

EntryRef = tuple[int, int]
"""The position of a sheet in its round, and of an entry on that sheet."""


class Status(StrEnum):
    UNIQUE = "unique"
    SHARED = "shared"
    REPEAT = "repeat"
    WRONG_LETTER = "wrong_letter"
    EARLIER_ROUND = "earlier_round"
    CROSSED_OUT = "crossed_out"
    REJECTED = "rejected"
    NOT_A_WORD = "not_a_word"
    """Writing that is taken to be a heading, a name or a doodle."""


class Problem(StrEnum):
    """Why a photo should be taken again."""

    BLURRED = "blurred"
    DARK = "dark"
    TOO_SMALL = "too_small"
    MIRRORED = "mirrored"
    CUT_OFF = "cut_off"
    NO_SHEET = "no_sheet"
    SEVERAL_SHEETS = "several_sheets"
    DUPLICATE = "duplicate"


@dataclass(frozen=True, slots=True)
class Entry:
    """One word or phrase, with the evidence for it and the table's rulings on it."""

    text: str
    alternatives: tuple[str, ...] = ()
    confidence: float = 1.0
    box: Box | None = None
    crop: str | None = None
    """The name of the picture of its handwriting."""
    aside: Status | None = None
    """CROSSED_OUT, EARLIER_ROUND or NOT_A_WORD, when the sheet shows that it does not count."""
    page: int = 0
    """In `Round.readings`: which of its seat's pages it stands on."""

    restored: bool = False
    """The table counts it, although it is set aside or begins with another letter."""
    rejected: bool = False
    fell_for_all: bool = False
    """Its word is rejected on every sheet, also where it turns up later."""
    barred: bool = False
    """It was added or respelt as a word that had been voted down for its writer."""
    also_by_hand: bool = False
    """Its word is on a sheet that is scored by hand too, and so is shared."""
    meaning: int = 0
    """Above 0 for a repeat whose writer has claimed a further meaning."""
    links: tuple[int, ...] = ()
    """Entries with a link in common are one word, however they are spelt."""
    apart: bool = False
    """Its spelling joins it to no other entry."""
    counts_as: Status | None = None
    """UNIQUE or SHARED, for a missed word that was added without its text."""


@dataclass(frozen=True, slots=True)
class Sheet:
    entries: tuple[Entry, ...] = ()
    problem: Problem | None = None
    typed: str = field(default="", compare=False)
    """The text of a typed list, to be read again if the round's letter is changed."""


@dataclass(frozen=True, slots=True)
class Question:
    """A doubt that could change someone's points.

    Each answer gives a text for every one of `entries`, in their order; None means that the entry
    is crossed out or no word at all. The reader's first answer is how the entries stand. A stored
    question may have several entries, but the table is asked about one at a time.
    """

    entries: tuple[EntryRef, ...]
    answers: tuple[tuple[str | None, ...], ...]
    chances: tuple[float, ...] = ()
    """The probability of each answer, if the reader gave them."""


@dataclass(frozen=True, slots=True)
class Reading:
    """A round's sheets as decided together."""

    sheets: tuple[Sheet, ...]
    questions: tuple[Question, ...] = ()
