"""Sends each report of the camera and the reader to where it is handled, unless it is too late."""

from dataclasses import replace
from typing import assert_never

from kiosk.game import events
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Refusal
from kiosk.game.handing_in import arrivals, calling, progress, signing_in, whose
from kiosk.game.moves import SheetsForgotten
from kiosk.game.phrases import phrase
from kiosk.game.record import COLLECTING, Arrival, Phase


def handle(draft: StateDraft, event: events.SheetEvent) -> Refusal | None:
    if isinstance(event, events.ReaderEvent):
        _from_reader(draft, event)
        return None
    if isinstance(event, events.CaptureOutcome):
        draft.set(is_capturing=False)
    match event:
        case events.PhotoTaken():
            return None if _lay(draft, event) else Refusal.NOT_NOW
        case _ if draft.game.phase not in (*COLLECTING, Phase.LOBBY):
            pass
        case events.SheetStill() if draft.state.camera_works:
            calling.take_photo(draft)
        case events.PhotoBlank():
            draft.warn(phrase("notice-blank"))
        case events.PhotoRefused(cause):
            draft.warn(phrase("notice-refused", cause=cause))
        case events.CameraFailure(number, seat):
            if number == calling.photo_request(draft.game).round:
                calling.camera_failed(draft, seat)
    return None


def _lay(draft: StateDraft, event: events.PhotoTaken) -> bool:
    game, seat, arrival = draft.game, event.seat, Arrival(event.photo, event.round)
    if whose.is_signing_in(draft.state):
        return event.round < 0 and arrivals.arrive(draft, arrival)
    if not calling.may_hand_in(game, event.round):
        return False
    if seat is None:
        return arrivals.arrive(draft, arrival)
    adds = game.call is not None and game.call.seat == seat and game.call.adds
    named = replace(arrival, said=seat, seat=seat, paper=event.photo, adds=adds, is_retake=True)
    return seat in game.rounds[event.round].seats and arrivals.arrive(draft, named)


def _from_reader(draft: StateDraft, event: events.ReaderEvent) -> None:
    match event:
        case events.NameRead():
            signing_in.name_read(draft, event)
        case events.PhotoRecognised():
            arrivals.recognised(draft, event)
        case events.PhotoRead():
            arrivals.read(draft, event)
        case events.ReaderFailure(photo):
            if (arrival := arrivals.find(draft.game, photo)) and arrival.round >= 0:
                arrivals.spoilt(draft, arrival, None)
            else:
                progress.page_failed(draft, photo)
        case events.RoundRead():
            progress.round_read(draft, event)
        case events.InkGone(photos):
            draft.record(SheetsForgotten(photos))
        case _:
            assert_never(event)
