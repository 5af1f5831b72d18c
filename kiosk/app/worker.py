"""Threads that do jobs one at a time, in order."""

import logging
import threading
from collections.abc import Callable
from queue import SimpleQueue

from kiosk.app.heap import share_one_heap
from kiosk.errors import BadInput
from kiosk.reading.reader import Reader
from kiosk.words import group_words

log = logging.getLogger(__name__)


class Worker:
    """Unlike a pool's thread, it cannot keep the program from ending."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._given = self._done = 0
        self._is_closed = False
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    @property
    def is_busy(self) -> bool:
        return self._done < self._given

    def do(self, job: Callable[[], object]) -> None:
        """Call it from one thread only."""
        self._given += 1
        self._jobs.put(job)

    def close(self) -> None:
        """Waits for the job in hand: onnxruntime aborts a process that exits beneath it."""
        self._is_closed = True
        self._jobs.put(None)
        self._thread.join(timeout=20)

    def _work(self) -> None:
        while (job := self._jobs.get()) and not self._is_closed:
            try:
                job()
            except Exception:
                log.exception("A job of the %s failed", self._thread.name)
            self._done += 1


class ReaderThreads:
    """Saying whose a sheet is has a thread of its own, so that it never waits for a reading."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.lock = threading.Lock()
        """Held while a sheet is scanned. The scoring API takes turns through it."""
        self.trouble: str | None = None
        """Why photos cannot be read, or are read by the fallback."""
        share_one_heap()
        self.reading = Worker("reader")
        self.recognising = Worker("recogniser")

    @property
    def is_busy(self) -> bool:
        return self.reading.is_busy or self.recognising.is_busy

    def warm_up(self, language: str, *, models: bool) -> None:
        def load() -> None:
            try:
                group_words(["a"], language)  # Loads the lexicon before the first points need it.
                if models:
                    self.reader.load()
                    self.trouble = self.reader.notice
            except Exception as error:
                is_fault = not isinstance(error, BadInput)
                log.error("The reader cannot start: %s", error, exc_info=is_fault)
                self.trouble = str(error)

        self.reading.do(load)

    def close(self) -> None:
        self.recognising.close()
        self.reading.close()
