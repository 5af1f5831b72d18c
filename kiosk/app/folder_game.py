"""The game of `kaleidos score --game`: one call's round, in a data folder like any other."""

import os
import secrets
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.app.sheet_reader import SheetReader
from kiosk.app.whole_round import Played, play_round
from kiosk.errors import BadInput
from kiosk.game.handing_in.open_ended import beginning
from kiosk.game.moves import GameOpened, Move, apply
from kiosk.game.record import Game, Phase
from kiosk.game.results import totals
from kiosk.reading.context import RoundContext
from kiosk.reading.reader import Reader
from kiosk.reading.round_reader import Handed, RoundReader
from kiosk.report import GameReport, Row, ScoredSheet, scored_sheet
from kiosk.rules.laying import lay_table
from kiosk.rules.rounds import Round
from kiosk.rules.scoring import score_round
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import EntryRef, Sheet, Status
from kiosk.store.album import Album
from kiosk.store.games import Store
from kiosk.store.opening import Recovery
from kiosk.text import say

if TYPE_CHECKING:
    from kiosk.reading.photo import Photo

_LITTER = (".kaleidos", ".DS_Store", "Thumbs.db", "desktop.ini")
"""What a killed call or a file manager leaves in a folder that is otherwise empty."""
_MENDED = (None, Recovery.RESTORED, Recovery.PLAY_LOST)


class FolderGame:
    """It holds the folder until it is closed. Without `save`, the game is then as it was.

    `language` is None for that of the game, which is English for a new one.
    """

    def __init__(self, folder: Path, language: str | None) -> None:
        self.remarks: list[str] = []
        """What the caller should be told beside the points."""
        self._folder = folder
        self._is_new = _check_folder(folder)
        self._moves: list[Move] = []
        self._pictures: set[Path] | None = None
        """While a round is not saved: the album's files before it."""
        try:
            self._store = Store(folder)
        except BadInput as error:
            raise BadInput(f"--game: {error}") from None
        try:
            self.game = self._open(language)
        except BaseException:
            self.close()
            raise

    def _open(self, language: str | None) -> Game:
        store = self._store
        if store.recovery not in _MENDED:
            raise self._refusal(say("en", f"warning-{store.recovery}"))
        if store.recovery:
            self.remarks.append(say("en", f"warning-{store.recovery}"))
        if stored := store.latest():
            store.game_id, game, self._is_new = stored.id, stored.game, False
        else:
            game = Game(Settings(), lay_table(Settings()))
            store.append([GameOpened(game.settings, game.seats)])
            store.flush()
        self._check_saved()
        if game.phase is Phase.FINISHED:
            raise self._refusal("its game is over. Name a new folder, or start a new game in it")
        if not game.rounds and not any(seat.is_taken or seat.kept_sheets for seat in game.seats):
            self._moves = beginning(language or game.settings.language, (), secrets.randbits(63))
            for move in self._moves:
                game = apply(game, move)
        if language not in (None, own := game.settings.language):
            raise BadInput(f"--language: the game in {self._folder} is played in {own}")
        return game

    def play(
        self,
        reader: Reader,
        context: RoundContext,
        files: "Iterable[tuple[str, str, Photo | Sheet]]",
        *,
        split: bool = False,
    ) -> GameReport:
        """Score a round with the letter and prior of `context`. `files` is as for `play_round`."""
        assert context.letter
        sheets = SheetReader(Album(self._folder, self._store.game_id), reader)
        self._pictures = self._album_files()
        played = play_round(
            self.game, sheets, context.letter, files, prior=context.prior, split=split
        )
        self.game, self._moves = played.game, self._moves + played.moves
        players = [seat.name or f"Player {n}" for n, seat in enumerate(self.game.seats, start=1)]
        self.remarks += (
            f"{handed.source} is the sheet of {players[placed.seat]}, and is scored as that"
            for handed, placed in played.sheets
            if placed.is_misnamed
        )
        alone = sheets.for_round(self.game, context.letter, context.prior)
        scored = [_sheet(played, index, alone) for index in range(len(played.sheets))]
        return GameReport(
            letter=context.letter, sheets=scored, standings=totals(self.game), players=players
        )

    def save(self) -> None:
        """All or nothing, whenever the process dies."""
        self._store.append(self._moves)
        self._store.close()
        self._check_saved()
        self._pictures, self._is_new = None, False

    def close(self) -> None:
        if self._is_new:
            shutil.rmtree(self._folder, ignore_errors=True)
        elif self._pictures is not None:
            for path in self._album_files() - self._pictures:
                path.unlink(missing_ok=True)
        self._store.close()

    def _album_files(self) -> set[Path]:
        return set(Album(self._folder, self._store.game_id).folder.glob("*"))

    def _check_saved(self) -> None:
        if not self._store.is_saving:
            raise self._refusal("the round cannot be saved: the disk is full, read-only or failing")

    def _refusal(self, cause: str) -> BadInput:
        return BadInput(f"--game: {self._folder}: {cause}")


def _check_folder(folder: Path) -> bool:
    """Whether it has yet to be made. BadInput unless it is a data folder, empty or can be made."""
    existing = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
    cause = None
    if not existing.is_dir():
        cause = f"{'it' if existing == folder else existing} is not a folder"
    elif not os.access(existing, os.W_OK | os.X_OK):
        cause = "permission denied"
    elif existing == folder and not any(folder.glob("kaleidos[.-]*")):
        is_empty = all(path.name.startswith(_LITTER) for path in folder.iterdir())
        cause = None if is_empty else "not a game: it holds other files. Name a new or empty folder"
    if cause:
        raise BadInput(f"--game: {folder}: {cause}")
    return existing != folder


def _sheet(played: Played, index: int, alone: RoundReader) -> ScoredSheet:
    """One page of the call, as the round now has it."""
    handed, placed = played.sheets[index]
    round_ = played.game.rounds[played.round]
    if handed.same_as is not None:
        return _duplicate(handed, placed.seat, alone)
    refs = [ref for ref in round_.refs(placed.seat) if round_.entry(ref).page == placed.page]
    asked = _question_numbers(round_)
    rows = [(round_.entry(ref), round_.mark(ref), asked.get(ref)) for ref in refs]
    return _scored(handed, placed.seat, rows)


def _question_numbers(round_: Round) -> dict[EntryRef, int]:
    numbered = list(enumerate(round_.open_questions, start=1))
    twins = {
        answer.same_as: number
        for number, question in numbered
        for answer in question.answers
        if answer.same_as and answer.settles_both
    }
    return twins | {question.entry: number for number, question in numbered}


def _duplicate(handed: Handed, seat: int, alone: RoundReader) -> ScoredSheet:
    """The game has no second photo of a sheet. Its words are listed all the same, as repeats."""
    (sheet,), context = alone.settle([handed.sheet]).sheets, alone.context
    (marks,) = score_round(
        [sheet], letter=context.letter or "", earlier=context.earlier, language=context.language
    )
    repeats = (replace(m, status=Status.REPEAT, points=0) if m.counts else m for m in marks)
    rows = [(entry, mark, None) for entry, mark in zip(sheet.entries, repeats, strict=True)]
    return _scored(handed, seat, rows)


def _scored(handed: Handed, seat: int, rows: Sequence[Row]) -> ScoredSheet:
    problem = None if isinstance(handed.sheet, Sheet) else handed.sheet.scan.problem
    sheet = scored_sheet(handed.source, seat, problem, rows)
    sheet.area = handed.area
    return sheet
