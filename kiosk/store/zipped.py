"""The `kaleidos-game.zip` in which version 0.1 kept a game of `score --game`, as moves."""

import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from kiosk.errors import BadInput
from kiosk.game import moves
from kiosk.game.handing_in.open_ended import beginning
from kiosk.game.record import Phase
from kiosk.inputs.files import MEGABYTE, open_file
from kiosk.rules.hand_ins import HandIn, Page, Stage
from kiosk.rules.rulings import Ruling, Verdict
from kiosk.rules.seats import Seat
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import MAX_SHEETS, Entry, Sheet
from kiosk.store import codec
from kiosk.store.records import Heading, Record
from kiosk.words import initial

FILE = "kaleidos-game.zip"
_MOST_BYTES = 256 * MEGABYTE


class _Sheet(BaseModel, defer_build=True):
    seat: Annotated[int, Field(ge=0)]
    total: int
    entries: tuple[Entry, ...]
    impression: str | None = None
    """Its name in the archive. A typed list and a duplicate have none."""


class _Round(BaseModel, defer_build=True):
    letter: Annotated[str, Field(min_length=1, max_length=1)]
    sheets: tuple[_Sheet, ...]


class _Game(BaseModel, defer_build=True):
    format: Literal[1]
    language: str
    seats: Annotated[int, Field(ge=1, le=MAX_SHEETS)]
    rounds: tuple[_Round, ...]


@dataclass(frozen=True, slots=True)
class Zipped:
    moves: list[moves.Move]
    inks: dict[str, bytes]
    """The impression of each photo that the moves name."""
    seed: int
    """Of the game that the moves lead to. The same archive always gives the same."""
    saved_at: datetime

    def record(self, number: int) -> Record:
        heading = Heading(number, self.saved_at.isoformat(timespec="seconds").encode(), None)
        return Record(heading).extended(map(codec.encode_row, self.moves))


def read_zipped(folder: Path) -> Zipped | None:
    """None if `folder` has no such file. BadInput if it is damaged."""
    path = folder / FILE
    if not path.exists():
        return None
    with open_file(path, _MOST_BYTES) as stream:
        try:
            with zipfile.ZipFile(stream) as archive:
                if sum(member.file_size for member in archive.infolist()) > _MOST_BYTES:
                    raise ValueError("it unpacks to too much")
                text = archive.read("game.json")
                game, seed = _Game.model_validate_json(text), zlib.crc32(text)
                names = {sheet.impression for round_ in game.rounds for sheet in round_.sheets}
                inks = {_photo(name): archive.read(name) for name in names if name}
            saved_at = datetime.fromtimestamp(path.stat().st_mtime, UTC)
            return Zipped(_moves(game, seed), inks, seed, saved_at)
        except (zipfile.BadZipFile, zlib.error, LookupError, ValueError, EOFError, RuntimeError):
            raise BadInput(f"{folder}: not a game: {FILE} is damaged") from None


def _photo(impression: str) -> str:
    return f"sheet-{zlib.crc32(impression.encode()):08x}"


def _moves(game: _Game, seed: int) -> list[moves.Move]:
    seats = (Seat(),) * game.seats
    made = [moves.GameOpened(Settings(), seats), *beginning(game.language, seats, seed)]
    for number, round_ in enumerate(game.rounds):
        made += _round(number, round_, game.seats, game.language)
        # Each seat keeps its points, whatever today's rules make of its words.
        points = list(moves.replay(made).round.points)
        for sheet in round_.sheets:
            points[sheet.seat] -= sheet.total
        made += (
            moves.RulingMade(number, Ruling(Verdict.ADJUST, seat=seat, number=-surplus))
            for seat, surplus in enumerate(points)
            if surplus
        )
    return [*made, moves.PhaseShown(Phase.STANDINGS)]


def _round(number: int, round_: _Round, seats: int, language: str) -> Iterator[moves.Move]:
    yield moves.LetterDrawn(round_.letter)
    readings = []
    for seat in range(seats):
        own = [sheet for sheet in round_.sheets if sheet.seat == seat]
        pages = [_page(number, sheet, language) for sheet in own]
        hand_in = HandIn.of(*pages) if pages else HandIn(Stage.SKIPPED)
        yield moves.HandInChanged(number, seat, hand_in)
        entries = (replace(x, page=page) for page, sheet in enumerate(own) for x in sheet.entries)
        readings.append(Sheet(tuple(entries)))
    yield moves.RoundRevealed(tuple(readings))


def _page(number: int, sheet: _Sheet, language: str) -> Page:
    firsts = "".join(initial(entry.text, language) for entry in sheet.entries if not entry.aside)
    if sheet.impression is None:
        return Page(sheet=Sheet(sheet.entries), initials=firsts)
    photo = _photo(sheet.impression)
    return Page(photo, paper=photo, taken_in=number, initials=firsts)
