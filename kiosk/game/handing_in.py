"""Collecting the sheets: who is called, and what becomes of each photo."""

from collections import Counter
from dataclasses import replace
from typing import assert_never

from kiosk.game import events, review
from kiosk.game.effects import Cue, ReadPhoto, ReadRound, TakePhoto
from kiosk.game.moves import RoundRevealed, SheetHandedIn, SheetRecalled
from kiosk.game.phrases import Phrase, phrase, plain, seat_name
from kiosk.game.record import COLLECTING, Game, Phase
from kiosk.game.rounds import HandIn, Round, Stage
from kiosk.game.sheets import Problem, Reading, Sheet, Status
from kiosk.game.turn import Turn
from kiosk.words import fold, initial

MAX_BAD_PHOTOS = 3
"""After this many blurred or dark photos a sheet is scored by hand."""


def call_next(turn: Turn) -> None:
    """Keep calling the same seat while it is due, else the next one; then read the round."""
    round_ = turn.game.round
    waiting = round_.seats_at(Stage.WAITING)
    if waiting:
        start = turn.game.seat or 0
        turn.show(Phase.HAND_IN, min(waiting, key=lambda seat: (seat < start, seat)))
        return
    turn.show(Phase.READING)
    if not any(photos_to_read(round_)):
        _reveal(turn, Reading(_known_sheets(round_)))
    elif not round_.seats_at(Stage.TAKEN):
        turn.emit(ReadRound(round_))


def photos_to_read(round_: Round) -> tuple[str | None, ...]:
    """For each seat, the photo from which its entries are still to come."""
    return tuple(None if hand_in.sheet else hand_in.photo for hand_in in round_.hand_ins)


def _known_sheets(round_: Round) -> tuple[Sheet, ...]:
    return tuple(hand_in.sheet or Sheet() for hand_in in round_.hand_ins)


def take_photo(turn: Turn, *, insists: bool = False) -> None:
    seat = turn.state.called_seat
    if seat is None:
        return
    if turn.state.camera_works:
        turn.set(is_capturing=True)
        turn.emit(TakePhoto(len(turn.game.rounds) - 1, seat, insists))
    else:
        give_up(turn, seat)


def _fallback(round_: Round, seat: int) -> HandIn:
    return round_.first_hand_ins[seat] if round_.first_hand_ins else HandIn(Stage.BY_HAND)


def give_up(turn: Turn, seat: int) -> None:
    """No photo of this sheet can be had: keep the one from before a retake, or score by hand."""
    hand_in(turn, seat, _fallback(turn.game.round, seat))


def hand_in(turn: Turn, seat: int, what: HandIn) -> None:
    turn.record(SheetHandedIn(seat, what))
    if what.stage is Stage.TAKEN and what.photo:
        turn.emit(ReadPhoto(turn.game.round, what.photo))
    call_next(turn)


def hand_in_photo(turn: Turn, seat: int, photo: str) -> None:
    bad_photos = turn.game.round.hand_ins[seat].bad_photos
    turn.emit(Cue.SHUTTER)
    hand_in(turn, seat, HandIn(Stage.TAKEN, photo, bad_photos=bad_photos))


def call(turn: Turn, seat: int) -> None:
    """Call this seat now: out of order, or to take its sheet again."""
    if turn.game.round.revealed:
        turn.record(SheetRecalled(seat))
    elif turn.game.round.hand_ins[seat].stage is not Stage.WAITING:
        turn.record(SheetHandedIn(seat, HandIn()))
    turn.close_menus()
    turn.show(Phase.HAND_IN, seat)


def all_by_hand(turn: Turn) -> None:
    """Give up on every sheet that has not been read."""
    for seat in turn.game.round.seats_at(Stage.WAITING, Stage.TAKEN, Stage.READ):
        if turn.game.round.hand_ins[seat].sheet is None:
            turn.record(SheetHandedIn(seat, _fallback(turn.game.round, seat)))
    call_next(turn)


def read_again(turn: Turn) -> None:
    """After a restart, ask for the readings that were under way."""
    round_ = turn.game.round
    for photo in (round_.hand_ins[seat].photo for seat in round_.seats_at(Stage.TAKEN)):
        if photo:
            turn.emit(ReadPhoto(round_, photo))
    call_next(turn)


def handle(turn: Turn, event: events.SheetEvent) -> None:
    """Take in what the camera or the reader reports. A report that comes too late is dropped."""
    if isinstance(event, events.CaptureOutcome):
        turn.set(is_capturing=False)
    if turn.game.phase not in COLLECTING:
        return
    match event:
        case events.SheetStill():
            if turn.state.camera_works:
                take_photo(turn)
        case events.PhotoTaken(number, seat, photo):
            if _is_due(turn.game, number, seat):
                hand_in_photo(turn, seat, photo)
        case events.PhotoRepeated(owner):
            _trouble(turn, "notice-same-sheet", owner)
        case events.PhotoBlank():
            _warn(turn, phrase("notice-blank"))
        case events.PhotoRefused(cause):
            _warn(turn, plain(cause))
        case events.CameraFailure(number, seat):
            if _is_due(turn.game, number, seat):
                _fail(turn, "notice-camera-failed", seat)
        case events.PhotoRead(photo, problem):
            for seat in _owners(turn.game.round, photo, Stage.TAKEN):
                _photo_read(turn, seat, problem)
        case events.ReaderFailure(photo):
            for seat in _owners(turn.game.round, photo, Stage.TAKEN, Stage.READ):
                _fail(turn, "notice-reader-failed", seat)
        case events.RoundRead(photos, reading):
            if turn.game.phase is Phase.READING and photos == photos_to_read(turn.game.round):
                _round_read(turn, reading)
        case _:
            assert_never(event)


def _is_due(game: Game, number: int, seat: int) -> bool:
    return number == len(game.rounds) - 1 and seat in game.round.seats_at(Stage.WAITING)


def _owners(round_: Round, photo: str, *stages: Stage) -> list[int]:
    return [seat for seat in round_.seats_at(*stages) if photos_to_read(round_)[seat] == photo]


def _fail(turn: Turn, key: str, seat: int) -> None:
    _trouble(turn, "notice-kept" if turn.game.round.first_hand_ins else key, seat)
    give_up(turn, seat)


def _trouble(turn: Turn, key: str, seat: int) -> None:
    _warn(turn, phrase(key, name=seat_name(turn.game, seat)))


def _warn(turn: Turn, text: Phrase) -> None:
    turn.notify(text)
    turn.emit(Cue.TROUBLE)


def _photo_read(turn: Turn, seat: int, problem: Problem | None) -> None:
    before = turn.game.round.hand_ins[seat]
    if problem is None:
        hand_in(turn, seat, replace(before, stage=Stage.READ))
    elif before.bad_photos + 1 < MAX_BAD_PHOTOS:
        _trouble(turn, f"notice-{problem}", seat)
        hand_in(turn, seat, HandIn(problem=problem, bad_photos=before.bad_photos + 1))
    else:
        _fail(turn, "notice-reader-failed", seat)


def _round_read(turn: Turn, reading: Reading | None) -> None:
    if reading is None:
        _warn(turn, phrase("notice-round-failed"))
        all_by_hand(turn)
        return
    sheets = tuple(
        hand_in.sheet or _without_old_numbers(turn.game, seat, reading.sheets[seat])
        for seat, hand_in in enumerate(turn.game.round.hand_ins)
    )
    _reveal(turn, Reading(sheets, reading.questions))


def _reveal(turn: Turn, reading: Reading) -> None:
    turn.record(RoundRevealed(reading.sheets, reading.questions))
    review.begin(turn)


def _without_old_numbers(game: Game, seat: int, sheet: Sheet) -> Sheet:
    """On a reused sheet, set aside an earlier round's "4x4", which no first letter gives away."""
    round_ = game.round
    firsts = [initial(entry.text, round_.language) for entry in sheet.entries]
    if not any(first and first in round_.earlier for first in firsts):
        return sheet
    seen: Counter[str] = Counter()
    for earlier in game.rounds[:-1]:
        seen |= Counter(fold(earlier.entry(ref).text) for ref in earlier.refs(seat))
    entries = list(sheet.entries)
    for index, entry in enumerate(entries):
        if firsts[index].isdigit() and seen[fold(entry.text)] > 0:
            seen[fold(entry.text)] -= 1
            entries[index] = replace(entry, aside=entry.aside or Status.EARLIER_ROUND)
    return replace(sheet, entries=tuple(entries))
