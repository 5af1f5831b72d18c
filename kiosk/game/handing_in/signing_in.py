"""In the lobby, a sheet with a name on it takes a seat."""

from dataclasses import replace

from kiosk.game import events, flow
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Cue
from kiosk.game.handing_in import arrivals, whose
from kiosk.game.moves import SeatsChanged
from kiosk.game.phrases import phrase, seat_name
from kiosk.rules.seats import MAX_NAME_CHARS, Presence, Seats, tidy, with_seat
from kiosk.words import fold


def name_read(draft: StateDraft, event: events.NameRead) -> None:
    """A name that is read after the first letter has been drawn is dropped."""
    if draft.game.rounds or not arrivals.find(draft.game, event.photo):
        return
    arrivals.drop(draft, event.photo)
    _, owner = whose.known(draft.game, -1).get(event.like or "", ("", None))
    if owner is not None:
        draft.notify(phrase("notice-signed-already", name=seat_name(draft.game, owner)))
    elif event.signature is None:
        draft.warn(phrase("notice-no-name"))
    else:
        _seat(draft, event)


def _seat(draft: StateDraft, event: events.NameRead) -> None:
    name = tidy(event.text, MAX_NAME_CHARS).title()
    number = _seat_for(draft.game.seats, name)
    if number is None:
        if not flow.add_player(draft):
            draft.warn(phrase("notice-no-seat"))
            return
        number = len(draft.game.seats) - 1
    seats = draft.game.seats
    seat = replace(
        seats[number], signed_as=name, signature=event.signature, signed_sheet=event.photo
    )
    draft.record(SeatsChanged(with_seat(seats, number, seat)))
    draft.notify(phrase("notice-signed", name=seat_name(draft.game, number), number=number + 1))
    draft.emit(Cue.CHOOSE)


def _seat_for(seats: Seats, name: str) -> int | None:
    """The seat that has this name and no sheet yet, or else the first that nobody has taken."""
    staying = [(n, seat) for n, seat in enumerate(seats) if seat.presence is not Presence.LEFT]
    unsigned = [(n, seat) for n, seat in staying if not seat.signed_sheet]
    named = [
        n for n, seat in unsigned if name and fold(seat.name or seat.signed_as or "") == fold(name)
    ]
    free = [n for n, seat in unsigned if not (seat.name or seat.phone or seat.signature)]
    return next(iter(named + free), None)
