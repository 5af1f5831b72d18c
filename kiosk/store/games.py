"""The stored games, remembered settings and accepted words. For one thread at a time."""

import errno
import json
import logging
import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from kiosk.errors import BadInput
from kiosk.game.moves import GameOpened, Move, SandNoted, replay
from kiosk.game.record import Game
from kiosk.game.results import accepted_words
from kiosk.store import codec, database
from kiosk.store.album import last_album

log = logging.getLogger(__name__)

_Statement = tuple[str, tuple[Any, ...]]
_LATEST_SAND = (
    "DELETE FROM moves WHERE id = (SELECT max(id) FROM moves) AND game = ? AND kind = 'SandNoted'"
)


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: int
    opened_at: str
    """UTC, by a clock that may have been wrong: a Pi has none until it finds a network."""
    demo_seed: int | None
    game: Game


def read_games(
    connection: sqlite3.Connection, where: str = "1", values: tuple[Any, ...] = ()
) -> Iterator[StoredGame]:
    """The games for which the SQL `where` holds, the latest first, each replayed when reached."""
    query = f"SELECT id, opened_at, demo_seed FROM games WHERE {where} ORDER BY id DESC"
    for number, opened_at, seed in connection.execute(query, values).fetchall():
        query = "SELECT kind, body FROM moves WHERE game = ? ORDER BY id"
        rows = connection.execute(query, (number,)).fetchall()
        game = replay(codec.decode(kind, body) for kind, body in rows)
        yield StoredGame(number, opened_at, None if seed is None else int(seed), game)


def check_rows(connection: sqlite3.Connection) -> None:
    """Read all that start-up depends on. Flash can spoil a row and leave its page well-formed."""
    for where in ("demo_seed IS NULL", "demo_seed IS NOT NULL"):
        next(read_games(connection, where), None)
    for (value,) in connection.execute("SELECT value FROM remembered").fetchall():
        json.loads(value)
    connection.execute("SELECT word FROM accepted LIMIT 1").fetchall()


def read_history(folder: Path) -> list[StoredGame]:
    """Every game in `folder` that got as far as a letter, the latest first. Changes nothing."""
    connection = database.copy_into_memory(folder, check_rows)
    if connection is None:
        if folder.is_dir() and (
            not os.access(folder, os.X_OK) or (folder / database.FILE).exists()
        ):
            raise BadInput(f"{folder / database.FILE}: is damaged, or may not be read")
        return []
    with closing(connection):
        numbers = connection.execute("SELECT id FROM games ORDER BY id DESC").fetchall()
        games = (_sound_game(connection, number) for (number,) in numbers)
        return [stored for stored in games if stored and stored.game.rounds]


def _sound_game(connection: sqlite3.Connection, number: int) -> StoredGame | None:
    try:
        return next(read_games(connection, "id = ?", (number,)), None)
    except (sqlite3.Error, LookupError, ValueError):
        log.warning("Game %d is damaged, and is left out", number)
        return None


class Store:
    """Writes never raise: what the disk refuses is kept, and tried again with the next write."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.recovery: database.Recovery | None = None
        self.game_id = 0
        self._unsaved: list[_Statement] = []
        self._backing_up: threading.Thread | None = None
        self._is_on_disk = True
        _make_folder(folder)
        self._lock = database.claim(folder)
        try:
            self._connection, self.recovery = database.open_for_play(folder, check_rows)
        except (OSError, sqlite3.Error) as error:
            log.error("Games cannot be saved in %s: %s", folder, error)
            self._is_on_disk = False
            copy = database.copy_into_memory(folder, check_rows)
            self._connection = copy or database.empty_in_memory()
        stored = self._connection.execute("SELECT max(id) FROM games").fetchone()[0] or 0
        # A game lost with a damaged database keeps its number, and so its photos.
        self._last_id = max(stored, last_album(folder))

    @property
    def is_saving(self) -> bool:
        return self._is_on_disk and not self._unsaved

    def latest(self) -> StoredGame | None:
        """The last game that people played."""
        return next(read_games(self._connection, "demo_seed IS NULL"), None)

    def game(self, number: int) -> StoredGame | None:
        return _sound_game(self._connection, number)

    def demos(self, seed: int | None) -> Iterator[StoredGame]:
        """The demos with that seed, or with any, the latest first."""
        where = "demo_seed = coalesce(?, demo_seed)"
        return read_games(self._connection, where, (None if seed is None else str(seed),))

    def append(self, moves: Sequence[Move], demo_seed: int | None = None) -> None:
        """Add `moves` to game `game_id`, all or none. A GameOpened begins the next game."""
        statements: list[_Statement] = []
        for move in moves:
            if isinstance(move, GameOpened):
                self.game_id = self._last_id = self._last_id + 1
                now = datetime.now(UTC).isoformat(timespec="seconds")
                row = self.game_id, now, None if demo_seed is None else str(demo_seed)
                statements.append(("INSERT INTO games VALUES (?, ?, ?)", row))
            elif isinstance(move, SandNoted):
                # Each second's note replaces the last one.
                statements.append((_LATEST_SAND, (self.game_id,)))
            insert = "INSERT INTO moves (game, kind, body) VALUES (?, ?, ?)"
            statements.append((insert, (self.game_id, *codec.encode(move))))
        self._write(statements)

    def recall(self, key: str) -> Any:
        """What `remember` stored under `key`, or None."""
        rows = self._read("SELECT value FROM remembered WHERE key = ?", (key,))
        return json.loads(rows[0][0]) if rows else None

    def remember(self, key: str, value: object) -> None:
        self._write([("REPLACE INTO remembered VALUES (?, ?)", (key, json.dumps(value)))])

    def learn_words(self, game_id: int, game: Game) -> None:
        """Remember the words that scored in this game, in place of what it taught before."""
        rows = [
            (game.settings.language, picture, word, game_id, times)
            for (picture, word), times in accepted_words(game).items()
        ]
        inserts = [("INSERT INTO accepted VALUES (?, ?, ?, ?, ?)", row) for row in rows]
        self._write([("DELETE FROM accepted WHERE game = ?", (game_id,)), *inserts])

    def prior(self, language: str, picture: int) -> dict[str, int]:
        """How often each word has been accepted for this picture."""
        query = (
            "SELECT word, sum(times) FROM accepted WHERE language = ? AND picture = ? GROUP BY word"
        )
        return dict(self._read(query, (language, picture)))

    def back_up(self) -> None:
        """Renew the backup in the background."""
        if self.is_saving and not (self._backing_up and self._backing_up.is_alive()):
            self._backing_up = threading.Thread(
                target=database.write_backup, args=(self.folder, check_rows)
            )
            self._backing_up.start()

    def close(self) -> None:
        self._write([])
        if self._backing_up:
            self._backing_up.join()
        if self.is_saving:
            database.write_backup(self.folder, check_rows)
        self._connection.close()
        if self._lock:
            self._lock.close()

    def _read(self, query: str, values: tuple[Any, ...]) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            log.warning("The store cannot be read: %s", error)
            return []

    def _write(self, statements: list[_Statement]) -> None:
        was_saving = not self._unsaved
        self._unsaved += statements
        try:
            with self._connection:
                for statement in self._unsaved:
                    self._connection.execute(*statement)
        except sqlite3.Error as error:
            if was_saving:
                log.error("The game is not being saved: %s", error)
            with suppress(sqlite3.Error):
                self._connection.rollback()
        else:
            self._unsaved.clear()


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError) as error:
        raise BadInput(f"{folder}: is not a folder") from error
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EIO):
            raise BadInput(f"{folder}: the folder cannot be made ({error.strerror})") from error
        log.error("%s cannot be made: %s", folder, error)
