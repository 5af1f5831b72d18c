"""The database and its backup, for the one thread that writes them."""

import logging
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path

from kiosk.store import database, tables
from kiosk.store.database import BACKUP, FILE
from kiosk.store.shelf import Shelf

log = logging.getLogger(__name__)

Job = Callable[[sqlite3.Connection], object]
"""A change to a file. It may be made any number of times."""

MOST_REBUILDS = 6
"""In one run. Each keeps the damaged file, and a dying card must not be filled with them."""
JOURNALS = {FILE: "WAL", BACKUP: "DELETE"}


class Files:
    """Only the holder of the folder's lock may use it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.damaged: set[str] = set()
        """These are made anew before they are next written to."""
        self._open: dict[str, sqlite3.Connection] = {}
        self._rebuilds = 0

    def roll_back(self) -> None:
        """Undo a commit that a power cut left half done, which a reader would take for damage."""
        for name in JOURNALS:
            path = self.folder / name
            if path.exists() and path.with_name(f"{name}-journal").exists():
                with suppress(*database.FAULTS), closing(sqlite3.connect(path)) as file:
                    file.execute("PRAGMA user_version")

    def write(self, name: str, jobs: Iterable[Job], all_jobs: Iterable[Job]) -> None:
        """All or none. A file that has to be made anew gets `all_jobs`, which it may have lost."""
        if name not in self.damaged and (self.folder / name).exists():
            try:
                self._write(name, jobs)
            except database.FAULTS as error:
                if not database.is_damage(error):
                    raise
                log.error("%s is damaged: %s", self.folder / name, error)
                self.damaged.add(name)
            else:
                return
        self._rebuild(name)
        self._write(name, all_jobs)

    def empty_log(self) -> None:
        """Leave nothing of erased rows in the database's log."""
        if FILE in self._open:
            with suppress(*database.FAULTS):
                self._open[FILE].execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def shrink(self) -> None:
        """Give back the room that packing has freed in files from before format 3."""
        for file in self._open.values():
            with suppress(*database.FAULTS):
                (free,) = file.execute("PRAGMA freelist_count").fetchone()
                if free * 4 > file.execute("PRAGMA page_count").fetchone()[0]:
                    file.executescript("PRAGMA auto_vacuum = FULL; VACUUM")

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()

    def _write(self, name: str, jobs: Iterable[Job]) -> None:
        with self._connection(name) as file:
            file.execute("BEGIN IMMEDIATE")
            for job in jobs:
                job(file)

    def _connection(self, name: str) -> sqlite3.Connection:
        if name not in self._open:
            self._open[name] = database.open_to_write(self.folder / name, journal=JOURNALS[name])
        return self._open[name]

    def _rebuild(self, name: str) -> None:
        """Put in the file's place a new one, with all that is sound in either."""
        if self._rebuilds >= MOST_REBUILDS:
            raise OSError(f"{name} is damaged again and again")
        path, draft = self.folder / name, self.folder / f"{name}.new"
        other = BACKUP if name == FILE else FILE
        draft.unlink(missing_ok=True)
        try:
            with (
                Shelf(self.folder) as shelf,
                closing(database.open_to_write(draft, journal="MEMORY")) as file,
                file,
            ):
                tables.write_remembered(file, shelf.remembered())
                for number in reversed(shelf.numbers()):
                    if record := shelf.find(number).record:
                        tables.write_record(file, record)
                        tables.write_words(file, number, shelf.words(number, other))
            if name in self._open:
                self._open.pop(name).close()
            database.set_aside(path)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        database.sync_folder(self.folder)
        self.damaged.discard(name)
        self._rebuilds += 1
