"""The routes for pictures: seeing a round's, pointing in it, and keeping the host's own."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from kiosk.game.events import Pointing
from kiosk.game.pictures.dealing import visible
from kiosk.pictures.own import MAX_PICTURES, printable
from kiosk.service.http.guard import HOST_FOLDER, OWN_PICTURES_PATH
from kiosk.service.http.limits import Limits, Throttle
from kiosk.service.http.refusals import Refused, documented
from kiosk.service.phones.identity import Phone
from kiosk.service.scoring.upload_worker import UploadWorker
from kiosk.service.submitting import submit, uploaded_file
from kiosk.table import Table
from kiosk.text import render

_Name = Annotated[str, Query(min_length=1, max_length=255, description="The file's name.")]
_BINARY = {"schema": {"type": "string", "format": "binary"}}


class Touch(BaseModel):
    """A place in the picture, as shares of its width and height from the top left."""

    model_config = ConfigDict(extra="forbid")

    x: float = Field(ge=0, le=1)
    y: float = Field(ge=0, le=1)


class OwnPictureView(BaseModel):
    name: str
    is_removable: bool = Field(description="False for those in the folder that the host named.")
    problem: str | None = Field(description="Why it is left out.")


class OwnPicturesView(BaseModel):
    pictures: list[OwnPictureView]
    limit: int


def picture_routes(table: Table, uploads: UploadWorker, limits: Limits) -> APIRouter:
    router = APIRouter(tags=["pictures"])
    _round_routes(router, table, limits)
    _own_routes(router, table, uploads)
    return router


def _round_routes(router: APIRouter, table: Table, limits: Limits) -> None:
    touches, refusals = (
        Throttle(limits.actions, "touches from this phone"),
        documented(403, 409, 503),
    )

    @router.get(
        "/api/rounds/{number}/picture",
        response_class=Response,
        responses=documented(404) | {200: {"content": {"image/jpeg": _BINARY}}},
    )
    def picture(number: int) -> Response:
        """A round's picture. It is hidden before its letter, in a pause and at the hand-in."""
        seen = visible(table.state.game, number)
        if not (seen and seen.file and (jpeg := table.crop(seen.file))):
            raise Refused(404, "not_found", "there is no such picture, or it is hidden now")
        return Response(jpeg, media_type="image/jpeg")

    @router.post("/api/pointing", status_code=204, responses=refusals)
    async def point(phone: Phone, touch: Touch) -> None:
        """As a writer of the word that is being voted on, show the table where the thing is."""
        touches.spend(phone)
        await submit(table, Pointing((touch.x, touch.y), phone), limits)

    @router.post(f"{HOST_FOLDER}pointing", status_code=204, responses=refusals)
    async def point_on_the_hosts_page(touch: Touch) -> None:
        """The same, for a writer who touches the host's screen."""
        await submit(table, Pointing((touch.x, touch.y)), limits)


def _own_routes(router: APIRouter, table: Table, uploads: UploadWorker) -> None:
    @router.get(OWN_PICTURES_PATH, responses=documented(403))
    def own_pictures() -> OwnPicturesView:
        """The host's own pictures."""
        language = table.state.game.settings.language
        views = [
            OwnPictureView(
                name=printable(each.path.name),
                is_removable=each.is_removable,
                problem=render(language, each.problem) if each.problem else None,
            )
            for each in table.own_pictures.survey()
        ]
        return OwnPicturesView(pictures=views, limit=MAX_PICTURES)

    @router.post(
        OWN_PICTURES_PATH,
        responses=documented(403, 413, 503),
        openapi_extra={"requestBody": {"required": True, "content": {"image/*": _BINARY}}},
    )
    async def add_picture(request: Request, name: _Name) -> OwnPicturesView:
        """Add one. It is kept as a JPEG without its metadata, for later games as well."""
        async with uploaded_file(request) as file:
            jpeg = await uploads.shrink(file, name)
            await asyncio.to_thread(table.own_pictures.add, name, jpeg)
        return await asyncio.to_thread(own_pictures)

    @router.delete(OWN_PICTURES_PATH, responses=documented(403, 404, 503))
    def remove_picture(name: _Name) -> OwnPicturesView:
        """Remove one that was added. A round that was played on it keeps it."""
        try:
            was_there = table.own_pictures.remove(name)
        except OSError as error:
            raise Refused(503, "unavailable", f"{name}: {error.strerror}") from error
        if not was_there:
            raise Refused(404, "not_found", f"{name}: no such picture has been added")
        return own_pictures()
