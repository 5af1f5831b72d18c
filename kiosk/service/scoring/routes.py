"""The scoring API. It keeps nothing, and knows of no game."""

import asyncio
import base64
from contextlib import nullcontext
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field
from starlette.datastructures import UploadFile

from kiosk.reading.context import parse_round
from kiosk.reading.round_reader import RoundReader
from kiosk.report import ScoreReport, is_list
from kiosk.rules.sheets import MAX_ENTRY_CHARS, MAX_SHEETS, Entry, Reading, Sheet, Status
from kiosk.service.http.guard import SCORE_PATH
from kiosk.service.http.hanging_up import unless_hung_up
from kiosk.service.http.limits import Limits
from kiosk.service.http.refusals import documented
from kiosk.service.scoring.form import FORM_DESCRIPTION, read_form
from kiosk.service.scoring.upload_worker import UploadWorker

_ShortText = Annotated[str, Field(max_length=200)]
_Crops = Annotated[bool, Query(description="Add pictures of the handwriting to the answer.")]


class IllustratedReport(ScoreReport):
    """A round's sheets, in the order in which they were given."""

    crops: list[list[str | None]] = Field(
        default=[],
        description="Only if asked for: each sheet's entries as upright JPEGs, in base64.",
    )


class SettledEntry(BaseModel):
    """An entry as the players say that it stands."""

    text: str = Field(min_length=1, max_length=MAX_ENTRY_CHARS)
    aside: Literal["crossed_out", "earlier_round", "rejected"] | None = None

    def entry(self) -> Entry:
        if self.aside == "rejected":
            return Entry(self.text, rejected=True)
        return Entry(self.text, aside=Status(self.aside) if self.aside else None)


class SettledSheet(BaseModel):
    source: _ShortText = ""
    entries: list[SettledEntry]


class SettledRound(BaseModel):
    letter: _ShortText
    earlier: _ShortText = ""
    language: _ShortText = "en"
    sheets: list[SettledSheet] = Field(min_length=1, max_length=MAX_SHEETS)


def score_routes(uploads: UploadWorker, limits: Limits) -> APIRouter:
    router = APIRouter(tags=["scoring"])
    photo_turn = asyncio.Lock()
    form = {"required": True, "content": {"multipart/form-data": {"schema": FORM_DESCRIPTION}}}

    async def read(pile: RoundReader, files: list[UploadFile], crops: bool) -> IllustratedReport:
        names = [file.filename or "sheet" for file in files]
        # Rounds of photos go in order of arrival. Taking turns would make all of them late.
        async with nullcontext() if all(map(is_list, names)) else photo_turn:
            for name, file in zip(names, files, strict=True):
                await uploads.scan(pile, name, file.file)
            reading, report = await uploads.score(pile)
        pictures = {"crops": _crops(reading, pile)} if crops else {}
        return IllustratedReport.model_validate(report.model_dump() | pictures)

    @router.post(
        SCORE_PATH,
        response_model_exclude_unset=True,
        responses=documented(400, 413, 503),
        openapi_extra={"requestBody": form},
    )
    async def score(request: Request, crops: _Crops = False) -> IllustratedReport:
        """Read and score one round, as `kaleidos score --json` does."""
        async with read_form(request, limits.file_bytes) as (context, split, files):
            pile = uploads.pile(context, split=split)
            return await unless_hung_up(request, read(pile, files, crops))

    @router.post("/api/rescore", responses=documented(413))
    async def rescore(request: Request, settled: SettledRound) -> ScoreReport:
        """Score a round again after corrections. Each entry keeps its place in the answer."""
        context = parse_round(settled.letter, settled.earlier, settled.language)
        pile = uploads.pile(context)
        for sheet in settled.sheets:
            pile.add(sheet.source, Sheet(tuple(entry.entry() for entry in sheet.entries)))
        _, report = await unless_hung_up(request, uploads.score(pile))
        return report

    return router


def _crops(reading: Reading, pile: RoundReader) -> list[list[str | None]]:
    encoded = {name: base64.b64encode(jpeg).decode() for name, jpeg in pile.crops().items()}
    return [[encoded.get(entry.crop or "") for entry in sheet.entries] for sheet in reading.sheets]
