"""The host's routes. The guard lets only the host's token reach them."""

import asyncio
import base64
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from kiosk.errors import BadInput, Flaw
from kiosk.game import events, hosting
from kiosk.game.effects import Refusal
from kiosk.game.hosting.model import Control, Takes
from kiosk.inputs.typed import parse_list
from kiosk.rules.sheets import MAX_SHEETS, Sheet
from kiosk.service.host_page.thumbnails import shown_as
from kiosk.service.host_page.views import HostFeed, HostUpdate, PanelView, PanelWriter
from kiosk.service.http.guard import HOST_FOLDER
from kiosk.service.http.hanging_up import unless_hung_up
from kiosk.service.http.limits import Limits
from kiosk.service.http.refusals import documented
from kiosk.service.scoring.upload_worker import UploadWorker
from kiosk.service.submitting import MAX_TYPED_CHARS, refused, round_context, submit, uploaded_file
from kiosk.table import Table
from kiosk.words import get_language, parse_letter

_Short = Annotated[str, Field(max_length=200)]
_About = Annotated[
    tuple[int, ...], Query(max_length=3, description="A round and a seat, and perhaps an entry.")
]
_FILE_BODY = {
    "required": True,
    "content": {"*/*": {"schema": {"type": "string", "format": "binary"}}},
}


class Order(BaseModel):
    model_config = ConfigDict(extra="forbid")

    key: _Short
    about: tuple[int, ...] = Field(default=(), max_length=3)
    text: str = Field(default="", max_length=MAX_TYPED_CHARS, description="What the control takes.")


class PlayerTotals(BaseModel):
    name: _Short = ""
    points: list[Annotated[int, Field(ge=0, le=100_000)]] = Field(
        max_length=26, description="For each of the last rounds of `earlier`."
    )


class Totals(BaseModel):
    language: _Short = "en"
    earlier: str = Field(max_length=26, description="The letters of the rounds played.")
    letter: _Short | None = Field(default=None, description="A round that awaits its sheets.")
    players: list[PlayerTotals] = Field(min_length=1, max_length=MAX_SHEETS)

    def event(self) -> events.TotalsCarried:
        earlier = "".join(parse_letter(letter, "earlier") for letter in self.earlier)
        letter = parse_letter(self.letter, "letter") if self.letter else ""
        if len(set(earlier + letter)) < len(earlier + letter):
            raise BadInput("earlier: a letter cannot come twice")
        names = tuple(player.name for player in self.players)
        points = tuple(tuple(player.points) for player in self.players)
        return events.TotalsCarried(
            get_language(self.language).code, earlier, letter, names, points
        )


class _Orders:
    def __init__(self, table: Table, uploads: UploadWorker, limits: Limits) -> None:
        self._table = table
        self._uploads = uploads
        self._limits = limits

    async def submit(self, event: events.HostEvent) -> None:
        await submit(self._table, event, self._limits)

    async def give(self, order: Order) -> None:
        takes_list = self._control(order.key, order.about).takes is Takes.SHEET
        sheets: tuple[Sheet, ...] = ()
        if takes_list:
            now = round_context(self._table, *order.about[:1])
            parsed = asyncio.to_thread(parse_list, order.text, "text", now.letter, now.language)
            sheets = (await parsed,)
        await self.submit(events.HostOrder(order.key, order.about, order.text, sheets))

    async def hand_in(self, key: str, about: tuple[int, ...], name: str, request: Request) -> None:
        takes = self._control(key, about).takes
        if takes not in (Takes.SHEET, Takes.PHOTOS):
            raise BadInput("key: that control takes no file")
        async with uploaded_file(request) as file:
            now = round_context(self._table, *about[:1])
            found = await self._uploads.sheets(file, name, now, split=takes is Takes.PHOTOS)
            if takes is Takes.PHOTOS and isinstance(found[0], Sheet):
                raise BadInput(f"{name}: give a typed list to its player", Flaw.LIST_OF_NOBODY)
            sheets = await asyncio.to_thread(self._kept, found)
        photos = [sheet for sheet in sheets if isinstance(sheet, str)]
        await submit(self._table, events.HostOrder(key, about, sheets=sheets), self._limits, photos)

    def _kept(self, found: list[bytes | Sheet]) -> tuple[str | Sheet, ...]:
        return tuple(x if isinstance(x, Sheet) else self._table.keep_photo(x) for x in found)

    def _control(self, key: str, about: tuple[int, ...]) -> Control:
        """Refuse early what the game would refuse, before any work is spent on it."""
        control = hosting.control_for(self._table.state, key, about)
        if control is None:
            raise refused(Refusal.NOT_NOW)
        return control


def _data_url(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"


def host_routes(table: Table, feed: HostFeed, uploads: UploadWorker, limits: Limits) -> APIRouter:
    router = APIRouter(prefix=HOST_FOLDER.rstrip("/"), tags=["hosting"], responses=documented(403))
    orders, refusals = _Orders(table, uploads, limits), documented(409, 413, 503)

    @router.get("/table", response_model=HostUpdate)
    async def follow(request: Request, seen: Annotated[str, Query(max_length=64)] = "") -> Response:
        """The table and its controls. With `seen`, the answer waits up to 20 s for a change."""
        update = await unless_hung_up(request, feed.next_update(None, seen, limits.poll_s))
        return Response(update.model_dump_json(), media_type="application/json")

    @router.get("/panels")
    def panels(about: _About) -> list[PanelView]:
        """The controls for one sheet or one word of a revealed round."""
        return PanelWriter(table.state, about).panels()

    @router.get("/pictures")
    def pictures(
        name: Annotated[list[_Short], Query(max_length=100)], whole: bool = False
    ) -> dict[str, str]:
        """Crops and photos as data URLs, by name. Photos are thumbnails unless `whole`.

        The host usually plays, so no word can be read in a photo of a round that is not revealed.
        """
        shown = shown_as(table.state.game, whole=whole)
        found = {each: jpeg for each in name[: 1 if whole else None] if (jpeg := table.crop(each))}
        return {each: _data_url(shown(each, jpeg)) for each, jpeg in found.items()}

    @router.post("/order", status_code=204, responses=refusals)
    async def give_order(order: Order) -> None:
        """Use a control. A key that the game has left behind is refused."""
        await orders.give(order)

    @router.post("/show", status_code=204, responses=refusals)
    async def pace_show(order: events.ShowOrder) -> None:
        """Skip to the next list, stop on a beat, go on, or end the show."""
        await submit(table, order, limits)

    @router.post(
        "/sheet", status_code=204, responses=refusals, openapi_extra={"requestBody": _FILE_BODY}
    )
    async def hand_in(
        request: Request, key: _Short, name: _Short = "photo", about: _About = ()
    ) -> None:
        """Use a control that takes a file: a photo, or a list whose `name` ends in .txt."""
        await orders.hand_in(key, about, name, request)

    @router.post("/totals", status_code=204, responses=refusals)
    async def carry_over(totals: Totals) -> None:
        """In the lobby, begin a game with these players and their points so far."""
        await orders.submit(totals.event())

    return router
