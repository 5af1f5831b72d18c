"""A database file: its format, and how it is opened, locked and set aside."""

import os
import sqlite3
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

from kiosk.errors import BadInput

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
    """
    CREATE TABLE results (
        game INTEGER PRIMARY KEY, last_move INTEGER NOT NULL,
        body TEXT NOT NULL, crc INTEGER NOT NULL
    );
    """,
    """
    ALTER TABLE moves ADD COLUMN checksum INTEGER;
    ALTER TABLE remembered ADD COLUMN checksum INTEGER;
    CREATE TABLE packs (
        game INTEGER PRIMARY KEY, length INTEGER NOT NULL, checksum INTEGER NOT NULL,
        results BLOB NOT NULL, moves BLOB NOT NULL
    );
    CREATE TABLE learnt (
        game INTEGER NOT NULL, language TEXT NOT NULL, picture INTEGER NOT NULL, words TEXT NOT NULL
    );
    CREATE INDEX learnt_of_game ON learnt (game);
    CREATE INDEX learnt_of_picture ON learnt (language, picture);
    INSERT INTO learnt SELECT game, language, picture, json_group_object(word, times)
        FROM accepted GROUP BY game, language, picture;
    DROP TABLE accepted;
    CREATE VIEW accepted AS SELECT language, picture, key AS word, game, value AS times
        FROM learnt, json_each(iif(json_valid(words), words, '{}'));
    """,
)
"""Script N takes a database from format N to N + 1. Append; never edit one that was released."""

FORMAT = len(MIGRATIONS)

_STAND_INS = (
    "",
    "CREATE TEMP TABLE results (game, last_move, body, crc);",
    """
    CREATE TEMP VIEW moves AS SELECT *, NULL AS checksum FROM main.moves;
    CREATE TEMP VIEW remembered AS SELECT *, NULL AS checksum FROM main.remembered;
    CREATE TEMP TABLE packs (game, length, checksum, results, moves);
    """,
)
"""What each migration adds, for a reader, which may not write."""
_COLUMNS = (
    "id, opened_at, demo_seed FROM games",
    "id, game, kind, body, checksum FROM moves",
    "language, picture, word, game, times FROM accepted",
    "key, value, checksum FROM remembered",
    "game, last_move, body, crc FROM results",
    "game, length, checksum, results, moves FROM packs",
)
_REFUSALS = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL),
)

FAULTS = (sqlite3.Error, UnicodeDecodeError, MemoryError)
"""All that SQLite raises for a damaged file or a failing disk."""


class InUse(BadInput):
    """Another kaleidos has the folder."""


def is_damage(error: BaseException) -> bool:
    """The file's content is broken, as opposed to the disk being full or read-only."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return isinstance(error, FAULTS) and code not in _REFUSALS


def claim(folder: Path) -> sqlite3.Connection:
    """Keep every other writer out of `folder` while the result is open."""
    path = folder / LOCK
    with ExitStack() as stack:
        with suppress(OSError):
            os.truncate(path, 0)  # SQLite locks no file that holds junk.
        lock = stack.enter_context(closing(_connect(path)))
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse(f"{folder}: another kaleidos is using this folder") from error
            raise
        stack.pop_all()
        return lock


def open_to_write(path: Path, *, journal: str) -> sqlite3.Connection:
    """The file in today's format, made or migrated if need be."""
    for each in (path.parent, path):
        if each.exists() and not os.access(each, os.W_OK):
            raise PermissionError(f"{each} is read-only")
    with ExitStack() as stack:
        connection = stack.enter_context(closing(_connect(path)))
        version = _version(connection)
        if not version:
            connection.execute("PRAGMA auto_vacuum = FULL")
        connection.executescript(
            f"PRAGMA journal_mode = {journal}; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
        )
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
        _check_columns(connection)
        stack.pop_all()
        return connection


def open_to_read(path: Path, last_format: int | None) -> sqlite3.Connection | None:
    """None if it is missing or damaged. `last_format` is what the folder was last written in."""
    # Reading the log needs a little room on the disk; without any, the file is read alone.
    for immutable in (False, True):
        address = f"{path.resolve().as_uri()}?mode=ro&immutable={immutable:d}"
        with ExitStack() as stack, suppress(*FAULTS):
            reader = stack.enter_context(closing(_connect(address, uri=True)))
            version = _version(reader)
            is_flipped = last_format == FORMAT and (version ^ FORMAT).bit_count() == 1
            if version < 1 or (is_flipped and version > FORMAT):
                return None
            if version > FORMAT:
                raise BadInput(f"{path}: written by a newer kaleidos (format {version}); upgrade")
            reader.executescript("PRAGMA temp_store = MEMORY;" + "".join(_STAND_INS[version:]))
            _check_columns(reader)
            stack.pop_all()
            return reader
    return None


def set_aside(path: Path) -> None:
    """Keep a damaged file, with its log, under a name of its own."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    # The log goes first: left behind, it would be applied to the file that takes this name.
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")


def sync_folder(folder: Path) -> None:
    """Make new names in `folder` durable. Windows has no such call, and needs none."""
    with suppress(PermissionError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _connect(path: Path | str, *, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=2, uri=uri, check_same_thread=False)
    connection.text_factory = bytes  # Spoilt text then fails its checksum, and not the query.
    return connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _check_columns(connection: sqlite3.Connection) -> None:
    for columns in _COLUMNS:
        connection.execute(f"SELECT {columns} LIMIT 0")
