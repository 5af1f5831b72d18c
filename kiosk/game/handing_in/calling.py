"""Calling for sheets at the camera, and going on without one."""

from kiosk.game.draft import StateDraft
from kiosk.game.effects import TakePhoto
from kiosk.game.handing_in import pages, whose
from kiosk.game.moves import ArrivalsChanged, CallChanged
from kiosk.game.phrases import phrase, seat_name
from kiosk.game.record import COLLECTING, REVIEWING, Call, Game, Phase
from kiosk.game.state import State
from kiosk.rules.hand_ins import HandIn, Stage

_BETWEEN_ROUNDS = (Phase.PICTURE, Phase.READY)
_TEAM_LISTS_S = 2.0


def begin(draft: StateDraft) -> None:
    draft.show(Phase.HAND_IN)
    if any(len(seat.phones) > 1 for seat in draft.game.seats):
        draft.set(lists_due_s=draft.now_s + _TEAM_LISTS_S)


def tap(draft: StateDraft) -> None:
    if (seat := whose.doubted(draft.state)) is not None:
        confirm(draft, seat)
    elif draft.state.camera_works:
        take_photo(draft)
    elif draft.game.seat is not None and not draft.state.is_capturing:
        give_up(draft, draft.game.seat)


def tap_hint(state: State) -> str:
    if whose.doubted(state) is not None:
        return "right-sheet"
    if state.camera_works:
        return "photo"
    return "by-hand" if state.game.seat in whose.awaited(state.game) else "next"


def photo_request(game: Game, seat: int | None = None) -> TakePhoto:
    return TakePhoto(game.call.round if game.call else len(game.rounds) - 1, seat)


def take_photo(draft: StateDraft, seat: int | None = None) -> None:
    """With `seat`, the sheet is that seat's whatever it looks like."""
    if whose.wants_photo(draft.state):
        draft.set(is_capturing=True)
        draft.emit(photo_request(draft.game, seat))


def may_hand_in(game: Game, number: int) -> bool:
    """For the round whose sheets are collected; between letters, for any that is revealed."""
    if not 0 <= number < len(game.rounds) or game.vote:
        return False
    if game.rounds[number].revealed:
        is_called = game.call is not None and game.call.round == number
        return is_called or game.phase in (*REVIEWING, *_BETWEEN_ROUNDS)
    return game.phase in COLLECTING


def call(draft: StateDraft, number: int, seat: int, *, adds: bool = False) -> None:
    """Ask for this seat's sheet now. What it has in stays until a good photo has come."""
    game = draft.game
    if may_hand_in(game, number):
        phase = game.call.phase if game.call else game.phase
        draft.record(CallChanged(Call(number, seat, adds, phase)))
        draft.close_menus()
        draft.show(Phase.HAND_IN, seat)


def answered(draft: StateDraft, number: int, seat: int) -> None:
    """End the call, if it was for this seat."""
    if (made := draft.game.call) and (made.round, made.seat) == (number, seat):
        draft.record(CallChanged(None))
        if made.phase in _BETWEEN_ROUNDS:
            draft.show(made.phase)


def go_without(draft: StateDraft, seat: int, stage: Stage) -> None:
    """Skip a seat of the round in play, or score it by hand."""
    number = len(draft.game.rounds) - 1
    draft.close_menus()
    pages.change(draft, number, seat, HandIn(stage))
    answered(draft, number, seat)


def give_up(draft: StateDraft, seat: int) -> None:
    """No photo can be had: keep what the seat has in, or else score it by hand."""
    if seat in whose.awaited(draft.game):
        go_without(draft, seat, Stage.BY_HAND)
    else:
        draft.close_menus()
        answered(draft, photo_request(draft.game).round, seat)


def camera_failed(draft: StateDraft, seat: int | None) -> None:
    game = draft.game
    seat = whose.called(game) if seat is None else seat
    if seat is None or game.phase is not Phase.HAND_IN:
        draft.warn(phrase("notice-no-photo"))
        return
    key = "notice-camera-failed" if seat in whose.awaited(game) else "notice-kept"
    draft.warn(phrase(key, name=seat_name(game, seat)))
    give_up(draft, seat)


def confirm(draft: StateDraft, seat: int) -> bool:
    """A sheet with no words of this round is the right one. False if it was not in doubt."""
    game = draft.game
    if game.phase not in COLLECTING or seat not in whose.doubted_seats(game):
        return False
    sure = game.round.hand_ins[seat].confirmed()
    pages.change(draft, len(game.rounds) - 1, seat, sure)
    return True


def all_by_hand(draft: StateDraft) -> None:
    """Give up on every sheet of the round in play that is not typed."""
    game = draft.game
    others = tuple(each for each in game.arrivals if each.round != len(game.rounds) - 1)
    if others != game.arrivals:
        draft.record(ArrivalsChanged(others))
    for seat in game.round.seats_at(Stage.WAITING, Stage.READ):
        go_without(draft, seat, Stage.BY_HAND)
    if draft.game.call:
        draft.record(CallChanged(None))
    draft.show(Phase.READING)
