"""The stored games, remembered settings and accepted words. For one thread at a time."""

import errno
import json
import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

from kiosk.errors import BadInput
from kiosk.game.moves import GameOpened, LetterDrawn, Move, PhaseShown, RoundRevealed
from kiosk.game.record import Game, Phase
from kiosk.game.results import accepted_words
from kiosk.store import codec, database, tables
from kiosk.store.album import Album, last_album
from kiosk.store.chores import Chores
from kiosk.store.files import Files
from kiosk.store.notes import Progress
from kiosk.store.opening import Opening, inspect
from kiosk.store.records import Heading, Record
from kiosk.store.replaying import Spoilt, StoredGame, Unreadable, replay_record
from kiosk.store.results import Results, results_json, results_of
from kiosk.store.shelf import Shelf
from kiosk.store.writer import PATIENCE_S, Writer
from kiosk.store.zipped import FILE as ZIP
from kiosk.store.zipped import Zipped, read_zipped

__all__ = ["Store", "StoredGame"]

log = logging.getLogger(__name__)

PACKING_AT_EXIT_S = 5.0
"""Old games that are not packed by then wait for the next start."""
_MILESTONES = (GameOpened, LetterDrawn, RoundRevealed)
"""The backup gets these at once."""


class Store:
    """Writes neither wait nor raise: what the disk refuses is kept, and tried again.

    `recovery` says what was amiss at the start. With `in_memory`, no game is read from `folder`
    or written to it.
    """

    def __init__(self, folder: Path, *, in_memory: bool = False) -> None:
        self.folder = folder
        self.game_id = self._latest_id = 0
        self._records: dict[int, Record] = {}
        """The games that may be further on than the disk has them."""
        self._guard = threading.Lock()
        self._remembered: dict[str, str] = {}
        self._priors: dict[tuple[str, int], dict[str, int]] = {}
        self._packer = ThreadPoolExecutor(1, "packer")
        self._pack_until_s = inf
        self._writer: Writer | None = None
        opening, zipped = Opening(), None
        if not in_memory:
            zipped = read_zipped(folder)
            _make_folder(folder)
            files = Files(folder)
            self._writer = Writer(files)
            try:
                opening = self._open(files, self._writer)
            except BaseException:
                self._writer.close()
                raise
        self.recovery = opening.recovery
        self._replayed = opening.latest
        # A game lost with a damaged database keeps its number, and so its photos.
        self._last_id = max(opening.last_number, last_album(folder))
        if zipped:
            self._take_in(zipped)

    def _take_in(self, zipped: Zipped) -> None:
        """Store the game as the latest, and only then give its archive another name."""
        if not (self._replayed and self._replayed.game.seed == zipped.seed):
            self._replayed = None
            self._latest_id = self._last_id = self._last_id + 1
            record = zipped.record(self._latest_id)
            with self._guard:
                self._keep(record, Progress(self._latest_id, record.length))
            self.flush()
        album = Album(self.folder, self._latest_id)
        for photo, ink in zipped.inks.items():
            album.keep_impression(photo, ink)
        if self.is_saving and all(map(album.impression, zipped.inks)):
            with suppress(OSError):
                (self.folder / ZIP).replace(self.folder / f"{ZIP}.migrated")

    def _open(self, files: Files, writer: Writer) -> Opening:
        with Shelf(self.folder) as shelf:
            opening = inspect(shelf)
            self._remembered = shelf.remembered()
            unpacked = shelf.numbers("id IN (SELECT game FROM moves)")
        files.damaged = opening.damaged
        if latest := opening.latest_record:
            self._latest_id = latest.heading.number
            self._records[self._latest_id] = latest
        for record in opening.to_write.values():
            self._keep(record)
        write = partial(tables.write_remembered, values=dict(self._remembered))
        writer.put("remembered", write, progress=opening.progress)
        chores = Chores(files, writer, lambda: self.game_id)
        chores.erase_deleted()
        writer.start(chores.do_some)
        writer.flush()
        resumable = opening.last_number, self._latest_id
        for number in unpacked:
            self._packer.submit(self._pack, number, is_put_away=number not in resumable)
        return opening

    @property
    def is_saving(self) -> bool:
        return self._writer is not None and self._writer.is_saving

    def on_saved(self, tell: Callable[[], None]) -> None:
        """Have `tell` called, on another thread, whenever `has_settled` may have changed."""
        if self._writer:
            self._writer.on_change = tell

    def has_settled(self, ticket: int, *, wait: bool = False) -> bool:
        """What `append` gave this ticket for is on disk, or the disk refuses it."""
        return self._writer is None or self._writer.has_settled(ticket, PATIENCE_S * wait)

    def latest(self) -> StoredGame | None:
        """The last game that people played, unless it cannot be opened."""
        return self._replayed or self.game(self._latest_id)

    def game(self, number: int) -> StoredGame | None:
        return next(self._games([number]), None)

    def finished_before(self, number: int) -> StoredGame | None:
        """The last game that people finished, among the few before game `number`."""
        numbers = self._numbers("demo_seed IS NULL AND id < ?", number)[:3]
        return next((s for s in self._games(numbers) if s.game.phase is Phase.FINISHED), None)

    def demos(self, seed: int | None) -> Iterator[StoredGame]:
        """The demos with that seed, or with any, the latest first."""
        where, value = "demo_seed = coalesce(?, demo_seed)", None if seed is None else str(seed)
        return self._games(self._numbers(where, value))

    def results(self, number: int) -> Results:
        """As they were stored when the game finished, or else as they stand. Raises Unreadable."""
        return results_of(self._record(number))

    def append(self, moves: Sequence[Move], demo_seed: int | None = None) -> int:
        """Add `moves` to game `game_id`, all or none, and return a ticket for `has_settled`.

        A GameOpened begins the next game.
        """
        starts = [n for n, move in enumerate(moves) if isinstance(move, GameOpened) or not n]
        ticket, self._replayed = 0, None
        for start, end in zip(starts, (*starts[1:], None), strict=False):
            if isinstance(moves[start], GameOpened):
                self._begin_game(demo_seed)
            rows = [codec.encode_row(move) for move in moves[start:end]]
            with self._guard:
                record = self._record(self.game_id).extended(rows)
                back_up = any(isinstance(move, _MILESTONES) for move in moves[start:end])
                ticket = self._keep(record, Progress(self.game_id, record.length), back_up=back_up)
            if _is_finished(record):
                self._packer.submit(self._pack, self.game_id, is_put_away=False)
        return ticket

    def recall(self, key: str) -> Any:
        """What `remember` stored under `key`, or None."""
        with suppress(ValueError):
            return json.loads(self._remembered.get(key, "null"))
        return None

    def remember(self, key: str, value: object) -> None:
        if self._remembered.get(key) != (text := json.dumps(value)):
            self._remembered[key] = text
            if self._writer:
                write = partial(tables.write_remembered, values=dict(self._remembered))
                self._writer.put("remembered", write)

    def learn_words(self, game_id: int, game: Game) -> None:
        """Remember the words that scored in this game, in place of what it taught before."""
        language = game.settings.language
        words = [(language, *key, times) for key, times in accepted_words(game).items()]
        if self._writer:
            write = partial(tables.write_words, number=game_id, words=words)
            self.has_settled(self._writer.put(("words", game_id), write), wait=True)
        self._priors.clear()

    def prior(self, language: str, picture: int) -> dict[str, int]:
        """How often each word has been accepted for this picture."""
        key = language, picture
        if self._writer and key not in self._priors:
            self._priors = {key: {}}
            with suppress(BadInput, *database.FAULTS):
                if file := database.open_to_read(self.folder / database.FILE, database.FORMAT):
                    with closing(file):
                        self._priors[key] = tables.read_prior(file, language, picture)
        return self._priors.get(key, {})

    def flush(self) -> None:
        """Wait until games that are over are packed, and the disk has been offered everything."""
        self._packer.submit(int).result()
        if self._writer:
            self._writer.flush()

    def close(self) -> None:
        self._pack_until_s = time.monotonic() + PACKING_AT_EXIT_S
        self._packer.shutdown()
        if self._writer:
            self._writer.close()

    def _numbers(self, where: str, *values: object) -> list[int]:
        if self._writer is None:
            return []
        with Shelf(self.folder) as shelf:
            return shelf.numbers(where, *values)

    def _games(self, numbers: list[int]) -> Iterator[StoredGame]:
        for number in numbers:
            with suppress(Unreadable):
                yield replay_record(self._record(number))

    def _record(self, number: int) -> Record:
        if record := self._records.get(number):
            return record
        if self._writer is None or not number:
            raise Spoilt(number)
        with Shelf(self.folder) as shelf:
            return shelf.record(number)

    def _begin_game(self, demo_seed: int | None) -> None:
        put_away = {self.game_id, self._latest_id if demo_seed is None else 0} - {0}
        self.game_id = self._last_id = self._last_id + 1
        if demo_seed is None:
            self._latest_id = self.game_id
        now = datetime.now(UTC).isoformat(timespec="seconds").encode()
        heading = Heading(self.game_id, now, None if demo_seed is None else b"%d" % demo_seed)
        with self._guard:
            self._records[self.game_id] = Record(heading)
        for number in put_away:
            self._packer.submit(self._pack, number, is_put_away=True)

    def _keep(
        self, record: Record, progress: Progress | None = None, *, back_up: bool = False
    ) -> int:
        number, writer = record.heading.number, self._writer
        if writer is None:
            self._records[number] = record
            return 0
        in_use = self.game_id, self._latest_id
        kept = {n: r for n, r in self._records.items() if n in in_use or writer.is_pending(n)}
        self._records = kept | {number: record}
        write = partial(tables.write_record, record=record)
        return writer.put(number, write, progress=progress, back_up=back_up)

    def _pack(self, number: int, *, is_put_away: bool) -> None:
        """On the packer's thread: store the results of a game that is over, and compress it."""
        if time.monotonic() > self._pack_until_s and number != self.game_id:
            return
        try:
            record = self._record(number)
            if record.rows and (is_put_away or _is_finished(record)):
                packed = record.packed(results_json(record))
                with self._guard:
                    if self._record(number).length == record.length:
                        self._keep(packed, back_up=True)
        except (Unreadable, BadInput) as why:
            log.warning("%s, and is left as it is", why)


def _is_finished(record: Record) -> bool:
    """Of a game with moves that are not packed. Those that follow a pack are corrections."""
    for kind, body, _ in reversed(record.rows):
        if kind == b"PhaseShown":
            with suppress(ValueError):
                shown = codec.decode(kind.decode(), body.decode())
                return isinstance(shown, PhaseShown) and shown.phase is Phase.FINISHED
    return record.pack is not None


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError) as error:
        raise BadInput(f"{folder}: is not a folder") from error
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EIO):
            raise BadInput(f"{folder}: the folder cannot be made ({error.strerror})") from error
        log.error("%s cannot be made: %s", folder, error)
