"""The routes through which a phone acts. Each makes one event, and none names the acting seat."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request

from kiosk.errors import BadInput, TooLarge
from kiosk.game import events, phones
from kiosk.game.effects import Refusal
from kiosk.game.handing_in import from_phones, whose
from kiosk.inputs.typed import parse_list
from kiosk.rules.hand_ins import Stage
from kiosk.rules.sheets import Sheet
from kiosk.service.http.guard import PHOTO_PATH
from kiosk.service.http.limits import Limits, Throttle
from kiosk.service.http.refusals import Refused, documented
from kiosk.service.phones.bodies import (
    Ballot,
    Choice,
    Claim,
    Correction,
    HandedList,
    InRound,
    Missed,
    SheetAnswer,
    TypedList,
)
from kiosk.service.phones.identity import Phone
from kiosk.service.scoring.upload_worker import UploadWorker
from kiosk.service.submitting import MAX_TYPED_CHARS, refused, round_context, submit, uploaded_file
from kiosk.table import Table

_PHOTO_BODY = {
    "required": True,
    "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}},
}


class _PhoneActions:
    """Puts phones' events to the game, within each phone's limits."""

    def __init__(self, table: Table, uploads: UploadWorker, limits: Limits) -> None:
        self._table = table
        self._uploads = uploads
        self._limits = limits
        self._actions = Throttle(limits.actions, "actions from this phone")
        self._sheets = Throttle(limits.sheets, "sheets from this phone")

    async def act(self, event: events.PhoneEvent | events.OfferTaken) -> None:
        self._actions.spend(event.phone or "")
        await submit(self._table, event, self._limits)

    async def hand_in_list(self, phone: str, typed: HandedList) -> None:
        sheet = self._parsed(typed)
        self._due_seat(phone, typed.round)
        self._sheets.spend(phone)
        await self.act(events.PhoneSheet(phone, typed.round, sheet, typed.adds))

    async def hand_in_late(self, phone: str, typed: TypedList) -> None:
        words = self.words(typed)
        self._sheets.spend(phone)
        await self.act(events.LateWords(phone, typed.round, words))

    async def hand_in_photo(self, phone: str, number: int, adds: bool, request: Request) -> None:
        seat = self._due_seat(phone, number, adds_photo=adds)
        if not adds and whose.stage(self._table.state.game, seat) is Stage.TAKEN:
            raise Refused(429, "busy", "this seat's last photo is still being read", 1)
        if request.headers.get("content-type", "").lower().startswith("multipart/"):
            raise BadInput("photo: send the picture itself as the body, not a form")
        self._sheets.spend(phone)
        async with uploaded_file(request) as file:
            jpeg = await self._uploads.shrink(file)
            name = await asyncio.to_thread(self._table.keep_photo, jpeg)
        await submit(
            self._table, events.PhoneSheet(phone, number, name, adds), self._limits, [name]
        )

    def _due_seat(self, phone: str, number: int, *, adds_photo: bool = False) -> int:
        """Refuse early what the game would refuse, before any work is spent on it."""
        game = self._table.state.game
        seat = phones.seat_of(game, phone)
        if seat is None:
            raise refused(Refusal.NO_SEAT)
        if not from_phones.may_take(game, number, seat, adds_photo=adds_photo):
            raise refused(Refusal.NOT_NOW)
        return seat

    def _parsed(self, typed: TypedList) -> Sheet:
        if len(typed.text) > MAX_TYPED_CHARS:
            raise TooLarge(
                f"text: the list is too long (the limit is {MAX_TYPED_CHARS} characters)"
            )
        context = round_context(self._table, typed.round)
        sheet = parse_list(typed.text, "text", context.letter, context.language)
        if len(sheet.entries) > phones.MAX_ENTRIES:
            raise TooLarge(f"text: too many entries (the limit is {phones.MAX_ENTRIES})")
        return sheet

    def words(self, typed: TypedList) -> tuple[str, ...]:
        return tuple(entry.text for entry in self._parsed(typed).entries if not entry.aside)


def play_routes(table: Table, uploads: UploadWorker, limits: Limits) -> APIRouter:
    router = APIRouter(tags=["playing"], responses=documented(403, 409, 413, 503))
    actions = _PhoneActions(table, uploads, limits)
    for add_routes in (_seat_routes, _sheet_routes, _word_routes):
        add_routes(router, actions)
    return router


def _seat_routes(router: APIRouter, actions: _PhoneActions) -> None:
    @router.post("/api/seat", status_code=204)
    async def take_seat(phone: Phone, claim: Claim) -> None:
        """Take a free seat or a new one, or rename one's own."""
        await actions.act(events.SeatClaim(phone, claim.seat, claim.name))

    @router.post("/api/seat/release", status_code=204)
    async def release_seat(phone: Phone) -> None:
        """Give up one's seat. It gets back the name that it had."""
        await actions.act(events.SeatRelease(phone))

    @router.post("/api/seat/enter", status_code=204)
    async def enter_round(phone: Phone, late: InRound) -> None:
        """As a latecomer, join the round whose sand is running."""
        await actions.act(events.RoundEntry(phone, late.round))


def _sheet_routes(router: APIRouter, actions: _PhoneActions) -> None:
    @router.post(PHOTO_PATH, status_code=204, openapi_extra={"requestBody": _PHOTO_BODY})
    async def hand_in_photo(
        phone: Phone,
        number: Annotated[int, Query(alias="round")],
        request: Request,
        adds: Annotated[bool, Query(description="It is one more page.")] = False,
    ) -> None:
        """Hand in a photo. Once it is read, the seat's `problem` says if it is blurred or dark."""
        await actions.hand_in_photo(phone, number, adds, request)

    @router.post("/api/photo/answer", status_code=204)
    async def answer_about_photo(phone: Phone, answer: SheetAnswer) -> None:
        """Say what is to become of one's photo, when the game asks."""
        await actions.act(events.SheetAnswer(phone, answer.round, answer.act))

    @router.post("/api/photo/confirm", status_code=204)
    async def confirm_photo(phone: Phone, doubted: InRound) -> None:
        """Say that a photo in which the kiosk found no word of this round is the right one."""
        await actions.act(events.SheetConfirmation(phone, doubted.round))

    @router.post("/api/list", status_code=204)
    async def hand_in_list(phone: Phone, typed: HandedList) -> None:
        """Hand in a typed list. Unless it `adds`, it replaces what the seat has handed in."""
        await actions.hand_in_list(phone, typed)

    @router.post("/api/list/late", status_code=204)
    async def hand_in_late(phone: Phone, typed: TypedList) -> None:
        """Leave a list for a revealed round with the host, who may admit it."""
        await actions.hand_in_late(phone, typed)


def _word_routes(router: APIRouter, actions: _PhoneActions) -> None:
    @router.post("/api/missed", status_code=204)
    async def add_missed(phone: Phone, missed: Missed) -> None:
        """Add words to one's own sheet."""
        words = actions.words(missed)
        await actions.act(events.MissedWords(phone, missed.round, words, missed.is_whole_list))

    @router.post("/api/correction", status_code=204)
    async def correct(phone: Phone, said: Correction) -> None:
        """Say what one's own entry is. This also answers a question about it."""
        await actions.act(events.Correction(phone, said.round, said.entry, said.text, said.was))

    @router.post("/api/offer", status_code=204)
    async def take_offer(phone: Phone, choice: Choice) -> None:
        """Take one of the offers on an entry: correct it, split it, challenge one writer..."""
        round_, entry, key = choice.round, choice.entry, choice.key
        await actions.act(events.OfferTaken(round_, entry, key, choice.text, choice.reason, phone))

    @router.post("/api/ballot", status_code=204)
    async def vote(phone: Phone, ballot: Ballot) -> None:
        """Vote, or change one's vote. The last ballot decides, by the table's rule if tied."""
        await actions.act(events.Ballot(phone, ballot.round, ballot.entry, ballot.stands))
