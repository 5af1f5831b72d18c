"""The database and its backup, read as one. Nothing here writes, or needs the lock."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from typing import Self, TypeVar

from kiosk.store import database, notes, tables
from kiosk.store.database import BACKUP, FILE
from kiosk.store.records import Record, sound_records
from kiosk.store.replaying import Spoilt, Unreadable, replay_record

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Found:
    """What the two files hold of one game."""

    record: Record | None
    """The most of it that is sound."""
    damaged: frozenset[str]
    """The files that cannot be read, or whose copy of `record` is spoilt."""
    is_short: bool
    """It got further than `record`."""
    is_held: bool
    """Some file has moves of it, sound or not."""
    is_mirrored: bool
    """Both files hold just `record`."""


class Shelf:
    """BadInput if the folder is in a newer format."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Each is written after the next, so that in this order a running game never seems short.
        self.progress = notes.read_progress(folder)
        self.deleted = notes.deleted_games(folder)
        self.files: dict[str, Connection] = {}
        self._failed: set[str] = set()
        try:
            for name in (BACKUP, FILE):
                last_format = self.progress.format if self.progress else None
                if file := database.open_to_read(folder / name, last_format):
                    self.files[name] = file
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for file in self.files.values():
            file.close()

    @property
    def unreadable(self) -> set[str]:
        """The files that are missing, or have failed a query so far."""
        return {FILE, BACKUP} - self.files.keys() | self._failed

    def numbers(self, where: str = "1", *values: object) -> list[int]:
        """Of the games for which the SQL `where` holds in either file, the latest first."""
        listed = self._ask(lambda file: tables.numbers(file, where, *values))
        return sorted(set().union(*listed.values()) - self.deleted, reverse=True)

    def unerased(self) -> set[int]:
        """The deleted games that a file still holds."""
        return self.deleted & set().union(*self._ask(tables.numbers).values())

    def find(self, number: int) -> Found:
        if number in self.deleted:
            return Found(None, frozenset(), is_short=False, is_held=False, is_mirrored=True)
        held = self._ask(lambda file: tables.read_record(file, number))
        copies = {name: copy for name in (FILE, BACKUP) if (copy := held.get(name))}
        sound = sound_records(list(copies.values()))
        # Moves of the older formats have no checksum, so only a replay can tell a spoilt one.
        while len(sound) > 1 and not sound[0].is_sealed and _is_spoilt(sound[0]):
            del sound[0]
        record = sound[0] if sound else None
        damaged = {FILE, BACKUP} - held.keys()
        if record:
            damaged |= {name for name, copy in copies.items() if copy not in sound}
            if FILE not in copies or copies[FILE].length < record.length:
                damaged.add(FILE)
        lengths = [len(copy.rows) for copy in copies.values() if not copy.pack]
        if self.progress and self.progress.game == number:
            lengths.append(self.progress.length)
        return Found(
            record,
            frozenset(damaged),
            is_short=max(lengths, default=0) > (record.length if record else 0),
            is_held=any(copy.length for copy in copies.values()),
            is_mirrored=all(held.get(name) == record for name in (FILE, BACKUP)),
        )

    def record(self, number: int) -> Record:
        """Raises Unreadable."""
        if record := self.find(number).record:
            return record
        raise Spoilt(number)

    def words(self, number: int, first: str) -> list[tables.Word]:
        """The game's accepted words, from the file called `first` if it has any."""
        held = self._ask(lambda file: tables.read_words(file, number))
        return held.get(first) or max(held.values(), key=len, default=[])

    def remembered(self) -> dict[str, str]:
        held = self._ask(tables.read_remembered)
        return held.get(BACKUP, {}) | held.get(FILE, {})

    def _ask(self, query: Callable[[Connection], T]) -> dict[str, T]:
        """The answer of each file that gives one."""
        answers = {}
        for name, file in self.files.items():
            try:
                answers[name] = query(file)
            except database.FAULTS as error:
                log.debug("%s cannot be read: %s", self.folder / name, error)
                self._failed.add(name)
        return answers


def _is_spoilt(record: Record) -> bool:
    try:
        replay_record(record)
    except Unreadable as why:
        return isinstance(why, Spoilt)
    return False
