"""The database file: its format, its backup, and what happens when it is damaged."""

import logging
import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from enum import StrEnum
from itertools import count
from pathlib import Path

from kiosk.errors import BadInput

log = logging.getLogger(__name__)

FILE = "kaleidos.sqlite3"
BACKUP = "kaleidos.backup"
LOCK = "kaleidos.lock"

MIGRATIONS = (
    """
    CREATE TABLE games (id INTEGER PRIMARY KEY, opened_at TEXT NOT NULL, demo_seed TEXT);
    CREATE TABLE moves (
        id INTEGER PRIMARY KEY, game INTEGER NOT NULL, kind TEXT NOT NULL, body TEXT NOT NULL
    );
    CREATE INDEX moves_of_game ON moves (game);
    CREATE TABLE accepted (
        language TEXT NOT NULL, picture INTEGER NOT NULL, word TEXT NOT NULL,
        game INTEGER NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (language, picture, word, game)
    ) WITHOUT ROWID;
    CREATE TABLE remembered (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
)
"""Script N takes a database from format N to N + 1. Append; never edit one that was released."""

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

Check = Callable[[sqlite3.Connection], object]
"""Raises LookupError or ValueError if the rows make no sense."""


class Recovery(StrEnum):
    RESTORED = "restored"
    STARTED_AFRESH = "started-afresh"


class Damaged(Exception):
    """The file's content is broken, as opposed to the disk being full or read-only."""


def claim(folder: Path) -> sqlite3.Connection | None:
    """Keep a second kiosk out of `folder` while the result is open. None if the disk refuses."""
    try:
        lock = sqlite3.connect(folder / LOCK, timeout=2, check_same_thread=False)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise BadInput(f"{folder}: another kaleidos is using this folder") from error
        return None
    return lock


def open_for_play(folder: Path, check: Check) -> tuple[sqlite3.Connection, Recovery | None]:
    """The database, or its backup if it is damaged. OSError or sqlite3.Error if the disk fails."""
    path, backup = folder / FILE, folder / BACKUP
    is_lost = backup.exists() and (not path.exists() or path.stat().st_size == 0)
    if not is_lost:
        try:
            return _open(path, check), None
        except Damaged as damage:
            log.error("%s is damaged: %s", path, damage)
    _set_aside(path)
    if backup.exists():
        try:
            _replace_with_copy(backup, path)
            return _open(path, check), Recovery.RESTORED
        except Damaged as damage:
            log.error("%s is damaged too: %s", backup, damage)
            _set_aside(path)
            backup.unlink()  # What was just set aside is its copy.
    return _open(path, check), Recovery.STARTED_AFRESH


def copy_into_memory(folder: Path, check: Check) -> sqlite3.Connection | None:
    """The stored games without writing to the disk, from the backup if need be; else None."""
    if current := _copy_of(folder / FILE, check, immutable=False):
        return current
    # Reading the log needs a little room on the disk. Without it, either file may be the newer.
    copies = [_copy_of(folder / name, check, immutable=True) for name in (FILE, BACKUP)]
    sound = sorted(filter(None, copies), key=_last_move)
    for older in sound[:-1]:
        older.close()
    return sound[-1] if sound else None


def _last_move(connection: sqlite3.Connection) -> int:
    return connection.execute("SELECT max(id) FROM moves").fetchone()[0] or 0


def _copy_of(path: Path, check: Check, *, immutable: bool) -> sqlite3.Connection | None:
    memory = _connect(":memory:")
    try:
        address = f"{path.resolve().as_uri()}?mode=ro&immutable={immutable:d}"
        with closing(sqlite3.connect(address, uri=True)) as source:
            source.backup(memory)
        if _version(memory):
            _prepare(memory, path, check)
            return memory
    except (sqlite3.Error, Damaged) as error:
        log.info("%s cannot be read: %s", path, error)
    memory.close()
    return None


def empty_in_memory() -> sqlite3.Connection:
    memory = _connect(":memory:")
    _prepare(memory, Path(), lambda connection: None)
    return memory


def write_backup(folder: Path, check: Check) -> None:
    """Replace the backup with the database as it is now, if that is sound. Any thread may call."""
    draft = folder / f"{BACKUP}.new"
    try:
        draft.unlink(missing_ok=True)
        with closing(_connect(folder / FILE)) as source, closing(_connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            _check_pages(copy)
            check(copy)
        _settle(draft, folder / BACKUP)
    except (OSError, sqlite3.Error, Damaged, LookupError, ValueError) as error:
        log.warning("The backup was not renewed: %s", error)
        with suppress(OSError):
            draft.unlink()


def sync_folder(folder: Path) -> None:
    """Make new names in `folder` durable. Windows has no such call, and needs none."""
    with suppress(PermissionError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=2, check_same_thread=False)


def _open(path: Path, check: Check) -> sqlite3.Connection:
    # Closing a connection folds the log into the file; a damaged pair is to be kept as found.
    if path.exists() and path.stat().st_size:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as reader:
            _check_pages(reader)
    connection = _connect(path)
    try:
        _prepare(connection, path, check)
    except BaseException:
        connection.close()
        raise
    return connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _check_pages(connection: sqlite3.Connection) -> None:
    try:
        verdict = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if _is_damage(error):
            raise Damaged(error) from error
        raise
    except UnicodeDecodeError as error:
        raise Damaged(error) from error
    if verdict != "ok":
        raise Damaged(verdict)


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    # Text that is no longer UTF-8 is reported by Python itself, without a code.
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE_CODES


def _prepare(connection: sqlite3.Connection, path: Path, check: Check) -> None:
    try:
        version = _version(connection)
        if version > len(MIGRATIONS):
            raise BadInput(f"{path}: written by a newer kaleidos (format {version}); upgrade")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
        check(connection)
    except BadInput:
        raise
    except (LookupError, ValueError) as error:
        raise Damaged(error) from error
    except sqlite3.DatabaseError as error:
        if _is_damage(error):
            raise Damaged(error) from error
        raise


def _set_aside(path: Path) -> None:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    # The log goes first: left behind, it would be applied to the restored backup.
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")


def _replace_with_copy(source: Path, target: Path) -> None:
    draft = target.with_name(f"{target.name}.new")
    shutil.copyfile(source, draft)
    _settle(draft, target)


def _settle(draft: Path, target: Path) -> None:
    with draft.open("rb+") as stream:
        os.fsync(stream.fileno())
    draft.replace(target)
    sync_folder(target.parent)
