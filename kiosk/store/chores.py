"""What the writer does while it is idle: erase deleted games, and check old ones for damage."""

import logging
import shutil
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from kiosk.store import database, notes, tables
from kiosk.store.album import Album
from kiosk.store.database import BACKUP
from kiosk.store.files import JOURNALS, Files
from kiosk.store.shelf import Shelf
from kiosk.store.writer import REFUSALS, Writer

log = logging.getLogger(__name__)


class Chores:
    """`in_play` gives the number of the game on the table, which is left alone."""

    def __init__(self, files: Files, writer: Writer, in_play: Callable[[], int]) -> None:
        self._files, self._writer, self._in_play = files, writer, in_play
        self._erased: set[int] = set()
        self._unchecked: list[int] | None = None

    def erase_deleted(self) -> None:
        folder, writer = self._files.folder, self._writer
        due = notes.deleted_games(folder) - self._erased - {self._in_play()}
        if due := {number for number in due if not writer.is_pending(number)}:
            with Shelf(folder) as shelf:
                unerased = due & shelf.unerased()
            for number in due:
                _remove_photos(folder, number)
            for number in unerased:
                writer.put(number, partial(tables.erase_game, number=number), back_up=True)
            self._erased |= due - unerased
            self._files.empty_log()

    def do_some(self) -> None:
        self.erase_deleted()
        self._check_next()

    def _check_next(self) -> None:
        """One game at a time, the latest first, and each once in a run."""
        if self._unchecked == []:
            return
        with Shelf(self._files.folder) as shelf:
            if self._unchecked is None:
                self._unchecked = [0, *reversed(shelf.numbers())]
            number = self._unchecked.pop()
            found = shelf.find(number)
            if number == self._in_play() or self._writer.is_pending(number):
                return
            if found.damaged:
                log.error("Game %d is damaged in %s", number, " and ".join(found.damaged))
                self._files.damaged |= found.damaged
            elif found.record and found.record.is_sealed and not found.is_mirrored:
                self._files.damaged.add(BACKUP)


def delete_game(folder: Path, number: int) -> bool:
    """Delete a game for good. Any thread or process may. OSError if the folder is read-only.

    It is gone from every list at once. False if the files are left for the kaleidos that has
    the folder, or that next opens it, to erase it from.
    """
    notes.note_deleted(folder, number)
    try:
        with closing(database.claim(folder)):
            _remove_photos(folder, number)
            for name, journal in JOURNALS.items():
                if (folder / name).exists():
                    file = database.open_to_write(folder / name, journal=journal)
                    with closing(file), file:
                        tables.erase_game(file, number)
    except REFUSALS:
        return False
    return True


def _remove_photos(folder: Path, number: int) -> None:
    shutil.rmtree(Album(folder, number).folder, ignore_errors=True)
