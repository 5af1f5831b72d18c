"""A round's sheets, scored: the result of `kaleidos score --json` and of the scoring API."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from kiosk.errors import BadInput
from kiosk.inputs.typed import decode_list
from kiosk.reading.context import RoundContext
from kiosk.reading.round_reader import RoundReader
from kiosk.rules.scoring import Mark, score_round
from kiosk.rules.sheets import Box, Entry, Problem, Reading, Sheet, Status

if TYPE_CHECKING:
    from kiosk.reading.photo import Photo
    from kiosk.reading.reader import Reader


Row = tuple[Entry, Mark, int | None]
"""An entry, what it earns, and the number of the question about it."""


class ReadEntry(BaseModel):
    """A word or phrase as it was read."""

    text: str
    alternatives: list[str] = Field(description="Other readings, the likeliest first.")
    confidence: float = Field(description="How likely the text is right, from 0 to 1.")
    box: Box | None = Field(
        description="Left, top, right, bottom in the upright photo's pixels; null if typed."
    )


class ScoredEntry(ReadEntry):
    """A word or phrase, and what it earns."""

    status: Status
    points: int
    ask: bool = Field(description="The kiosk would put this entry to the table.")
    question: int | None = Field(description="Entries that one answer settles share this number.")


class ScoredSheet(BaseModel):
    """One page of a player's list."""

    source: str
    seat: int = Field(description="Whose it is, from 0.")
    total: int
    problem: Problem | None = Field(description="Why the photo should be taken again.")
    entries: list[ScoredEntry]
    area: Box | None = Field(default=None, description="With `split`: its box in the photo.")


class ScoreReport(BaseModel):
    """A round's sheets, in the order in which they were given."""

    letter: str
    sheets: list[ScoredSheet]


class GameReport(ScoreReport):
    """A round of a game that is kept in a folder."""

    standings: list[int]
    players: list[str]


class ReadLine(ReadEntry):
    """An entry of a sheet that is read but not scored."""

    aside: Status | None = Field(description="Set if it is crossed out or from an earlier round.")


class ReadReport(BaseModel):
    """One photo's entries, in reading order."""

    problem: Problem | None
    entries: list[ReadLine]


def is_list(name: str) -> bool:
    """Whether a file's name makes it a typed list; any other file is taken for a photo."""
    return Path(name).name.lower().endswith(".txt")


def load_sheet(data: bytes, name: str, context: RoundContext) -> "Photo | Sheet":
    """A typed list if `name` ends in .txt, and a photo otherwise."""
    if is_list(name):
        return decode_list(data, name, context.letter, context.language)
    from kiosk.reading.photo import decode_photo

    return decode_photo(data, name)


def pile_report(pile: RoundReader, reading: Reading, seats: Sequence[int] = ()) -> ScoreReport:
    """Score a pile as it was settled. Sheets with one of `seats` in common are one player's."""
    names = [handed.source for handed in pile.sheets]
    report = reading_report(names, reading, pile.context, seats)
    for sheet, handed in zip(report.sheets, pile.sheets, strict=True):
        sheet.area = handed.area
    return report


def reading_report(
    names: Sequence[str], reading: Reading, context: RoundContext, seats: Sequence[int] = ()
) -> ScoreReport:
    """Score a round that is already read, or typed. `names` has one name for each sheet."""
    if context.letter is None:
        raise BadInput("letter: a round cannot be scored without its letter")
    seats = seats or range(len(names))
    marks = _marks(reading.sheets, seats, context.letter, context)
    questions = {
        ref: number
        for number, question in enumerate(reading.questions, start=1)
        for ref in question.entries
    }
    sheets = []
    for s, (name, sheet) in enumerate(zip(names, reading.sheets, strict=True)):
        rows = [(x, marks[s][e], questions.get((s, e))) for e, x in enumerate(sheet.entries)]
        sheets.append(scored_sheet(name, seats[s], sheet.problem, rows))
    return ScoreReport(letter=context.letter, sheets=sheets)


def scored_sheet(name: str, seat: int, problem: Problem | None, rows: Sequence[Row]) -> ScoredSheet:
    return ScoredSheet(
        # A file's name need not be valid Unicode, but JSON must be.
        source=name.encode(errors="replace").decode(),
        seat=seat,
        total=sum(mark.points for _, mark, _ in rows),
        problem=problem,
        entries=[_scored(*row) for row in rows],
    )


def read_report(reader: "Reader", photo: "Photo", context: RoundContext) -> ReadReport:
    """Read one photo: the result of `kaleidos read --json`."""
    (sheet,) = reader.settle([reader.scan(photo, context)], context).sheets
    lines = [ReadLine(**dict(_read(entry)), aside=entry.aside) for entry in sheet.entries]
    return ReadReport(problem=sheet.problem, entries=lines)


def _marks(
    sheets: Sequence[Sheet], seats: Sequence[int], letter: str, context: RoundContext
) -> list[list[Mark]]:
    entries: defaultdict[int, list[Entry]] = defaultdict(list)
    for seat, sheet in zip(seats, sheets, strict=True):
        entries[seat] += sheet.entries
    joined = [Sheet(tuple(each)) for each in entries.values()]
    marks = score_round(joined, letter=letter, earlier=context.earlier, language=context.language)
    left = dict(zip(entries, map(iter, marks), strict=True))
    return [
        [next(left[seat]) for _ in sheet.entries] for seat, sheet in zip(seats, sheets, strict=True)
    ]


def _read(entry: Entry) -> ReadEntry:
    return ReadEntry(
        text=entry.text,
        alternatives=list(entry.alternatives),
        confidence=round(entry.confidence, 3),
        box=entry.box,
    )


def _scored(entry: Entry, mark: Mark, question: int | None) -> ScoredEntry:
    return ScoredEntry(
        **dict(_read(entry)),
        status=mark.status,
        points=mark.points,
        ask=question is not None,
        question=question,
    )
