"""The service's slow work on photos: off the event loop, and one photo at a time."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Self, TypeVar

from kiosk.abandoning import abandoned_when
from kiosk.errors import BadInput
from kiosk.reading.context import RoundContext
from kiosk.reading.reader import Reader
from kiosk.reading.round_reader import RoundReader, check_sheet_count, parts_of
from kiosk.report import ScoreReport, load_sheet, pile_report
from kiosk.rules.sheets import Reading, Sheet
from kiosk.service.http.refusals import Refused

_T = TypeVar("_T")


class UploadWorker:
    """One worker, so that only one photo is ever in memory at its full size.

    The reader is the kiosk's own: `reader_lock` is held for one sheet and no longer.
    """

    def __init__(self, reader: Reader, reader_lock: threading.Lock) -> None:
        self._reader = reader
        self._reader_lock = reader_lock
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="uploads")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    async def shrink(self, file: IO[bytes], name: str = "photo") -> bytes:
        """Any photo as an upright JPEG of the working size, without its metadata."""

        def work() -> bytes:
            from kiosk.reading.photo import decode_photo, encode_photo

            return encode_photo(decode_photo(file.read(), name))

        return await self._run(work)

    async def sheets(
        self, file: IO[bytes], name: str, context: RoundContext, *, split: bool
    ) -> list[bytes | Sheet]:
        """A typed list, or a photo as `shrink` gives it; with `split`, one for each sheet in it."""

        def work() -> list[bytes | Sheet]:
            sheet = load_sheet(file.read(), name, context)
            if isinstance(sheet, Sheet):
                return [sheet]
            from kiosk.reading.photo import encode_photo

            photos = [part.photo for part in parts_of(sheet, split=split)]
            check_sheet_count(len(photos), name)
            return [encode_photo(photo) for photo in photos]

        return await self._run(work)

    def pile(self, context: RoundContext, *, split: bool = False) -> RoundReader:
        return RoundReader(self._reader, context, split=split)

    async def scan(self, pile: RoundReader, name: str, file: IO[bytes]) -> None:
        """Add a file's sheets to the pile."""

        def work() -> None:
            sheet = load_sheet(file.read(), name, pile.context)
            if not isinstance(sheet, Sheet):
                try:
                    self._reader.load()
                except BadInput as error:
                    raise Refused(503, "unavailable", str(error)) from error
            pile.add(name, sheet, self._reader_lock)

        await self._run(work)

    async def score(self, pile: RoundReader) -> tuple[Reading, ScoreReport]:
        def work() -> tuple[Reading, ScoreReport]:
            reading = pile.settle()
            return reading, pile_report(pile, reading)

        return await self._run(work)

    async def _run(self, work: Callable[[], _T]) -> _T:
        """Cancelling this takes the work off the queue, or ends it at its next chance."""
        abandoned = threading.Event()

        def while_wanted() -> _T:
            with abandoned_when(abandoned):
                return work()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._worker, while_wanted)
        finally:
            abandoned.set()
