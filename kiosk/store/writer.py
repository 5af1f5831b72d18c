"""The one thread that writes a data folder. What the disk refuses is kept, and tried again."""

import logging
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from sqlite3 import Connection

from kiosk.errors import BadInput
from kiosk.store import database, notes
from kiosk.store.database import BACKUP, FILE, InUse
from kiosk.store.files import Files, Job
from kiosk.store.notes import Progress

log = logging.getLogger(__name__)

IDLE_S = 3.0
"""How often a refusing disk is tried again, and chores are done."""
BACKUP_LAG_S = 15.0
PATIENCE_S = 5.0
"""A disk that takes longer holds up the game no more, and counts as refusing until it is done."""
REFUSALS = (OSError, BadInput, *database.FAULTS)


class Writer:
    """Any thread may call it. Raises InUse if another kaleidos has the folder."""

    def __init__(self, files: Files) -> None:
        self.on_change: Callable[[], None] = lambda: None
        """Called on the writer's thread after each attempt to save."""
        self._files = files
        self._lock: Connection | None = None
        self._changed = threading.Condition()
        self._jobs: dict[Hashable, tuple[int, Job]] = {}
        """By what they change, each with its ticket, until the backup has them too."""
        self._ticket = self._saved = self._urgent = self._flushes = self._flushed = 0
        self._waiting_since_s: float | None = None
        self._backup_due_s = 0.0
        self._progress = Progress()
        self._noted: Progress | None = None
        self._is_refused = self._is_backup_refused = self._is_closing = False
        self._thread: threading.Thread | None = None
        self._progress_seen = notes.read_progress(files.folder)
        try:
            self._lock = database.claim(files.folder)
            files.roll_back()
        except InUse:
            raise
        except REFUSALS as error:
            log.debug("%s cannot be locked: %s", files.folder, error)

    def start(self, chores: Callable[[], None]) -> None:
        """`chores` is called on the writer's thread whenever it has been idle for a while."""
        self._thread = threading.Thread(target=self._run, args=(chores,), name="store", daemon=True)
        self._thread.start()

    @property
    def is_saving(self) -> bool:
        since_s = self._waiting_since_s
        return not self._is_refused and (since_s is None or time.monotonic() < since_s + PATIENCE_S)

    def put(
        self, key: Hashable, job: Job, *, progress: Progress | None = None, back_up: bool = False
    ) -> int:
        """Have `job` done in place of any earlier one with that key, and return its ticket."""
        with self._changed:
            self._ticket += 1
            if not self._jobs:
                self._backup_due_s = time.monotonic() + BACKUP_LAG_S
            self._jobs[key] = self._ticket, job
            self._progress = progress or self._progress
            self._urgent = self._ticket if back_up else self._urgent
            self._waiting_since_s = self._waiting_since_s or time.monotonic()
            self._changed.notify_all()
            return self._ticket

    def is_pending(self, key: Hashable) -> bool:
        return key in self._jobs

    def has_settled(self, ticket: int, wait_s: float = 0.0) -> bool:
        """Its job is on disk, or the disk refuses."""
        with self._changed:
            return self._changed.wait_for(
                lambda: self._saved >= ticket or not self.is_saving, wait_s
            )

    def flush(self) -> None:
        """Wait for one attempt to bring both files up to date."""
        with self._changed:
            self._flushes = wanted = self._flushes + 1
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._flushed >= wanted)

    def close(self) -> None:
        if self._thread and not self._is_closing:
            self.flush()
            with self._changed:
                self._is_closing = True
                self._changed.notify_all()
            self._thread.join()
            self._files.shrink()
        self._files.close()
        if self._lock:
            self._lock.close()

    def _is_wanted(self) -> bool:
        has_news = self._ticket > self._saved and not self._is_refused
        return has_news or self._flushes > self._flushed or self._is_closing

    def _run(self, chores: Callable[[], None]) -> None:
        while True:
            with self._changed:
                is_idle = not self._changed.wait_for(self._is_wanted, IDLE_S)
                if self._is_closing:
                    return
                jobs, ticket, progress = dict(self._jobs), self._ticket, self._progress
                flushes, is_urgent = self._flushes, self._urgent > self._saved
            is_urgent |= BACKUP in self._files.damaged and not self._is_backup_refused
            is_due = is_urgent or flushes > self._flushed or time.monotonic() > self._backup_due_s
            try:
                if self._save(jobs, ticket, progress) and is_due:
                    self._back_up(jobs)
                if is_idle and not self._is_refused:
                    chores()
            except Exception:
                log.exception("The store's thread met a fault")
                self._is_refused = self._saved < ticket
            with self._changed:
                self._flushed = flushes
                self._changed.notify_all()

    def _save(self, jobs: dict[Hashable, tuple[int, Job]], ticket: int, progress: Progress) -> bool:
        fresh = [job for number, job in jobs.values() if number > self._saved]
        if not fresh and FILE not in self._files.damaged:
            return not self._is_refused
        try:
            self._lock = self._lock or self._claim_late()
            self._files.write(FILE, fresh, (job for _, job in jobs.values()))
        except REFUSALS as error:
            if not self._is_refused:
                log.error("Games are not being saved in %s: %s", self._files.folder, error)
            is_saved = False
        else:
            self._note(progress)
            is_saved = True
        with self._changed:
            self._is_refused = not is_saved
            if is_saved:
                self._saved = ticket
                self._waiting_since_s = time.monotonic() if self._ticket > ticket else None
            self._changed.notify_all()
        self.on_change()
        return is_saved

    def _claim_late(self) -> Connection:
        """The disk refused at the start. Games that were stored since must not be written over."""
        folder = self._files.folder
        folder.mkdir(parents=True, exist_ok=True)
        if notes.read_progress(folder) != self._progress_seen:
            raise InUse("another kaleidos has used it since this one started")
        return database.claim(folder)

    def _note(self, progress: Progress) -> None:
        if progress != self._noted:
            with suppress(OSError):  # The note then says too little, which raises no false alarm.
                notes.write_progress(self._files.folder, progress)
                self._noted = progress

    def _back_up(self, jobs: dict[Hashable, tuple[int, Job]]) -> None:
        if not jobs and BACKUP not in self._files.damaged:
            return
        self._backup_due_s = time.monotonic() + BACKUP_LAG_S
        work = [job for _, job in jobs.values()]
        try:
            self._files.write(BACKUP, work, work)
        except REFUSALS as error:
            if not self._is_backup_refused:
                log.warning("The backup is not being renewed: %s", error)
            self._is_backup_refused = True
            return
        self._is_backup_refused = False
        with self._changed:
            self._jobs = {key: job for key, job in self._jobs.items() if job != jobs.get(key)}
