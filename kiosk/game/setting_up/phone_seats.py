"""A phone takes a seat, names it, moves, or gives it back as it was."""

from dataclasses import replace

from kiosk.game import events, flow
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Refusal
from kiosk.game.moves import SeatsChanged
from kiosk.game.phrases import phrase, seat_name
from kiosk.game.record import Game, Phase
from kiosk.rules.seats import MAX_NAME_CHARS, Seat, Seats, is_name_free, tidy, with_seat


def claim(draft: StateDraft, event: events.SeatClaim, own: int | None) -> Refusal | None:
    number = own if event.seat is None else event.seat
    name = tidy(event.name, MAX_NAME_CHARS)
    if number is None:
        return _add_seat(draft, event.phone, name)
    seats = draft.game.seats
    if not 0 <= number < len(seats):
        return Refusal.NO_SEAT
    seat = seats[number]
    if own != number:
        # Once the game has begun, a phone that could move could vote twice.
        may_move = own is None or draft.game.phase is Phase.LOBBY
        if not seat.takes_phone or not may_move:
            return Refusal.SEAT_TAKEN
        if seat.phone:
            name = ""  # A teammate's name is not the team's.
        seat = _with_phone(seat, event.phone)
    if own is not None and own != number:
        brought = seats[own].name
        seats = _given_back(seats, own, seats[own].name_before or "", event.phone)
        if not name and not seat.name and is_name_free(seats, number, brought):
            name = brought
    if name != seat.name and not is_name_free(seats, number, name):
        return Refusal.NAME_TAKEN
    _seat(draft, with_seat(seats, number, replace(seat, name=name or seat.name)), number)
    return None


def may_release(game: Game) -> bool:
    """Not during a vote, in which the phone could then vote again from another seat."""
    return game.vote is None


def release(draft: StateDraft, number: int, phone: str) -> Refusal | None:
    if not may_release(draft.game):
        return Refusal.NOT_NOW
    seats = draft.game.seats
    before = seats[number].name_before
    name = seats[number].name if before is None else before
    draft.record(SeatsChanged(_given_back(seats, number, name, phone)))
    _announce(draft, "notice-seat-released", number)
    return None


def _add_seat(draft: StateDraft, phone: str, name: str) -> Refusal | None:
    number = len(draft.game.seats)
    if not is_name_free(draft.game.seats, number, name):
        return Refusal.NAME_TAKEN
    if not flow.add_player(draft):
        return Refusal.TABLE_FULL
    seats = draft.game.seats
    seat = replace(seats[number], phone=phone, name=name, name_before="")
    _seat(draft, with_seat(seats, number, seat), number)
    return None


def _with_phone(seat: Seat, phone: str) -> Seat:
    """The further phones of a team with one sheet are kept with its members."""
    if not seat.phone:
        return replace(seat, phone=phone, name_before=seat.name)
    free = next(n for n, player in enumerate(seat.players) if not player.phone)
    member = replace(seat.players[free], phone=phone)
    return replace(seat, players=with_seat(seat.players, free, member))


def _given_back(seats: Seats, number: int, name: str, phone: str) -> Seats:
    seat = seats[number]
    players = tuple(replace(p, phone=None) if p.phone == phone else p for p in seat.players)
    if others := sorted(seat.phones - {phone}):
        first = others[0] if seat.phone == phone else seat.phone
        return with_seat(seats, number, replace(seat, phone=first, players=players))
    name = name if is_name_free(seats, number, name) else ""
    free = replace(seat, phone=None, name=name, name_before=None, players=players)
    return with_seat(seats, number, free)


def _seat(draft: StateDraft, seats: Seats, number: int) -> None:
    if seats != draft.game.seats:
        is_new = seats[number].phones != draft.game.seats[number].phones
        draft.record(SeatsChanged(seats))
        _announce(draft, "notice-joined" if is_new else "notice-renamed", number)


def _announce(draft: StateDraft, key: str, number: int) -> None:
    draft.notify(phrase(key, name=seat_name(draft.game, number), number=number + 1))
