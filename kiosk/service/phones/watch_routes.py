"""The routes through which a phone follows the game."""

import base64
from collections.abc import Iterable
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from kiosk.game.phones import seat_of
from kiosk.game.state import State
from kiosk.service.http.hanging_up import unless_hung_up
from kiosk.service.http.limits import Limits
from kiosk.service.http.refusals import Refused, documented
from kiosk.service.phones import veil
from kiosk.service.phones.feed import Feed, Update
from kiosk.service.phones.identity import Onlooker, Phone
from kiosk.service.phones.offer_views import OfferView, offer_views
from kiosk.service.phones.views import RoundView, revealed_round, round_view
from kiosk.table import Table

_Seen = Annotated[str, Query(max_length=64, description="The version that the phone has.")]


def watch_routes(table: Table, feed: Feed, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api", tags=["following a game"])

    @router.get("/table", response_model=Update, responses=documented())
    async def follow(request: Request, phone: Onlooker, seen: _Seen = "") -> Response:
        """The table now. With `seen`, the answer waits for a change, for 20 seconds at most."""
        update = await unless_hung_up(request, feed.next_update(phone, seen, limits.poll_s))
        return Response(update.model_dump_json(), media_type="application/json")

    @router.get("/rounds/{number}", responses=documented(404))
    async def results(phone: Onlooker, number: int) -> RoundView:
        """The words and points of a round whose sheets are all in, as far as its show has come."""
        state = table.state
        view = round_view(state.game, number)
        if view is None:
            raise _not_shown()
        return veil.veiled_round(view, state, _seat(state, phone))

    @router.get("/rounds/{number}/offers/{seat}/{entry}", responses=documented())
    def offers(phone: Phone, number: int, seat: int, entry: int) -> list[OfferView]:
        """What this phone may do now about an entry. Empty if nothing."""
        state = table.state
        by = seat_of(state.game, phone)
        hidden = veil.secrets(state, number, by)
        return [] if by is None else offer_views(state.game, number, (seat, entry), by, hidden)

    @router.get("/rounds/{number}/crops/{seat}", responses=documented(404))
    def crops(phone: Onlooker, number: int, seat: int) -> dict[str, str]:
        """The handwriting on one sheet of such a round: each `crop`'s JPEG, in base64."""
        state = table.state
        round_ = revealed_round(state.game, number)
        if round_ is None or not 0 <= seat < len(round_.sheets):
            raise _not_shown()
        shown = set(round_.refs(seat)) - veil.secret_crops(state, number, _seat(state, phone))
        return _pictures(table, (round_.entry(ref).crop for ref in shown))

    @router.get("/signatures", responses=documented())
    def signatures() -> dict[str, str]:
        """The seats' handwritten names: each `signature`'s JPEG, in base64."""
        return _pictures(table, (seat.signature for seat in table.state.game.seats))

    return router


def _seat(state: State, phone: str | None) -> int | None:
    return None if phone is None else seat_of(state.game, phone)


def _pictures(table: Table, names: Iterable[str | None]) -> dict[str, str]:
    jpegs = {name: table.crop(name) for name in set(names) if name}
    return {name: base64.b64encode(jpeg).decode() for name, jpeg in jpegs.items() if jpeg}


def _not_shown() -> Refused:
    return Refused(404, "not_found", "there is no such round or sheet, or not all sheets are in")
