"""Putting a request's event to the game, and turning the game's refusals into HTTP's."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from tempfile import SpooledTemporaryFile
from typing import IO

from starlette.requests import Request

from kiosk.game.effects import Refusal
from kiosk.game.events import Event
from kiosk.inputs.files import MEGABYTE
from kiosk.reading.context import RoundContext
from kiosk.service.http.limits import Limits
from kiosk.service.http.refusals import Refused
from kiosk.table import Table

MAX_TYPED_CHARS = 4000

_CAUSES = {
    Refusal.NO_SEAT: "this phone has no seat, or there is no such seat",
    Refusal.SEAT_TAKEN: "that seat is not free, or this phone has another",
    Refusal.NAME_TAKEN: "another seat has that name",
    Refusal.TABLE_FULL: "there is no room for another seat",
    Refusal.NOT_NOW: "the game does not allow that now",
    Refusal.NO_SUCH_WORD: "there is no such word or choice, or the word scores nothing",
}


def refused(refusal: Refusal) -> Refused:
    return Refused(403 if refusal is Refusal.NO_SEAT else 409, refusal.value, _CAUSES[refusal])


def round_context(table: Table, number: int = -1) -> RoundContext:
    """The letter and language that a round's typed lists are read with; by default the last's."""
    rounds = table.state.game.rounds
    if not -len(rounds) <= number < len(rounds):
        return RoundContext(None)
    return RoundContext(rounds[number].letter, language=rounds[number].language)


async def submit(table: Table, event: Event, limits: Limits, photos: Iterable[str] = ()) -> None:
    """Return once the game has handled and stored `event`. If it refuses, `photos` are deleted."""
    # Waiting this way never cancels the future: the event is on the queue for good.
    outcome = asyncio.wrap_future(table.submit(event))
    await asyncio.wait([outcome], timeout=limits.game_s)
    if not outcome.done() or outcome.cancelled() or outcome.exception():
        raise Refused(503, "unavailable", "the game does not answer", 2)
    if refusal := outcome.result():
        for photo in photos:
            await asyncio.to_thread(table.drop_photo, photo)
        raise refused(refusal)


@asynccontextmanager
async def uploaded_file(request: Request) -> AsyncIterator[IO[bytes]]:
    """The request's body. A large one waits on disk, and a disk that fails is a 503."""
    try:
        with SpooledTemporaryFile(MEGABYTE) as file:
            async for chunk in request.stream():
                file.write(chunk)
            file.seek(0)
            yield file
    except OSError as error:
        raise Refused(503, "unavailable", f"the photo cannot be kept: {error}") from error
