"""Collecting the sheets: who is called, and what becomes of each seat's photo."""

from dataclasses import replace

from kiosk.game import events, old_ink, whose
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Cue, ReadPhoto, ReadRound, RecognisePhoto, TakePhoto
from kiosk.game.moves import ArrivalsChanged, SheetHandedIn, SheetRecalled
from kiosk.game.phrases import phrase, seat_name
from kiosk.game.record import COLLECTING, Arrival, Game, Phase
from kiosk.game.reviewing import review
from kiosk.game.state import State
from kiosk.rules.rounds import HandIn, Round, Stage
from kiosk.rules.sheets import Problem, Reading, Sheet

MAX_BAD_PHOTOS = 3
"""After this many blurred or dark photos a sheet is scored by hand."""


def call_next(draft: StateDraft) -> None:
    """Keep calling the same seat while it is due, else the next one; then read the round."""
    seats, arrivals = whose.open_seats(draft.game), draft.game.arrivals
    if len(seats) == 1 and arrivals and all(a.is_unknown and not a.is_displaced for a in arrivals):
        place(draft, arrivals[0].photo, seats[0])
    game, round_ = draft.game, draft.game.round
    if due := round_.seats_at(Stage.WAITING) or whose.doubted_seats(round_):
        start = game.seat or 0
        draft.show(Phase.HAND_IN, min(due, key=lambda seat: (seat < start, seat)))
        return
    draft.show(Phase.READING)
    if not _is_all_read(game):
        return
    if any(photos_to_read(round_)):
        draft.emit(ReadRound(round_))
    else:
        _reveal(draft, Reading(tuple(hand_in.sheet or Sheet() for hand_in in round_.hand_ins)))


def _is_all_read(game: Game) -> bool:
    return not game.round.seats_at(Stage.TAKEN) and all(a.is_unknown for a in game.arrivals)


def photos_to_read(round_: Round) -> tuple[str | None, ...]:
    """For each seat, the photo from which its entries are still to come."""
    return tuple(None if hand_in.sheet else hand_in.photo for hand_in in round_.hand_ins)


def tap(draft: StateDraft) -> None:
    if (seat := whose.doubted(draft.state)) is not None:
        confirm(draft, seat)
    elif draft.state.camera_works:
        take_photo(draft)
    elif draft.state.called_seat is not None:
        give_up(draft, draft.state.called_seat)


def tap_hint(state: State) -> str:
    if whose.doubted(state) is not None:
        return "right-sheet"
    return "photo" if state.camera_works else "by-hand"


def photo_request(game: Game, *, insists: bool = False) -> TakePhoto:
    """While the game knows no sheet, a photo is the called seat's without being looked at."""
    seat = game.seat if insists or not whose.earlier_photos(game) else None
    return TakePhoto(len(game.rounds) - 1, seat, insists)


def take_photo(draft: StateDraft, *, insists: bool = False) -> None:
    if whose.wants_photo(draft.state):
        draft.set(is_capturing=True)
        draft.emit(photo_request(draft.game, insists=insists))


def fallback(round_: Round, seat: int) -> HandIn | None:
    """The sheet that the seat had in before it set about another."""
    firsts = round_.first_hand_ins
    return round_.hand_ins[seat].before or (firsts[seat] if firsts else None)


def _worth_keeping(game: Game, seat: int) -> HandIn | None:
    """A sheet that has been revealed needs no keeping: it is among `first_hand_ins`."""
    current = game.round.hand_ins[seat]
    if not may_replace(game, seat):
        return None
    if current.stage is Stage.TYPED or (current.stage is Stage.READ and not current.is_doubted):
        return replace(current, problem=None)
    return current.before or (current if current.stage is Stage.TAKEN else None)


def may_replace(game: Game, seat: int) -> bool:
    """While one sheet is taken again after the reveal, the others have been shown and are final."""
    firsts = game.round.first_hand_ins
    return not firsts or game.round.hand_ins[seat] != firsts[seat]


def give_up(draft: StateDraft, seat: int) -> None:
    """No photo of this sheet can be had: keep the one from before a retake, or score by hand."""
    hand_in(draft, seat, fallback(draft.game.round, seat) or HandIn(Stage.BY_HAND))


def fail(draft: StateDraft, key: str, seat: int) -> None:
    _trouble(draft, "notice-kept" if fallback(draft.game.round, seat) else key, seat)
    give_up(draft, seat)


def hand_in(draft: StateDraft, seat: int, what: HandIn) -> None:
    _record(draft, seat, what)
    call_next(draft)


def _record(draft: StateDraft, seat: int, what: HandIn) -> None:
    draft.record(SheetHandedIn(seat, what))
    if what.stage is Stage.TAKEN and what.photo:
        draft.emit(ReadPhoto(draft.game.round, what.photo))


def _taken(game: Game, seat: int, photo: str) -> HandIn:
    bad_photos = game.round.hand_ins[seat].bad_photos
    return HandIn(Stage.TAKEN, photo, bad_photos=bad_photos, before=_worth_keeping(game, seat))


def hand_in_photo(draft: StateDraft, seat: int, photo: str) -> None:
    """A sheet that the seat has in already stays until this photo has been read and found good."""
    draft.emit(Cue.SHUTTER)
    hand_in(draft, seat, _taken(draft.game, seat, photo))


def take_arrival(draft: StateDraft, photo: str) -> bool:
    """Take a photo off the list of those with no seat. False if it is not there."""
    others = tuple(arrival for arrival in draft.game.arrivals if arrival.photo != photo)
    if others == draft.game.arrivals:
        return False
    draft.record(ArrivalsChanged(others))
    return True


def place(draft: StateDraft, photo: str, seat: int) -> None:
    """Give an arrival its seat, and tell the table. `call_next` must follow."""
    take_arrival(draft, photo)
    _record(draft, seat, _taken(draft.game, seat, photo))
    draft.set(seen_seat=seat)
    draft.emit(Cue.STEP)


def call(draft: StateDraft, seat: int) -> None:
    """Call this seat now: out of order, or to take its sheet again."""
    if draft.game.round.revealed:
        draft.record(SheetRecalled(seat))
    current = draft.game.round.hand_ins[seat]
    if current.stage is not Stage.WAITING:
        current = HandIn(before=_worth_keeping(draft.game, seat))
    draft.record(SheetHandedIn(seat, replace(current, is_called=True)))
    draft.close_menus()
    draft.show(Phase.HAND_IN, seat)


def confirm(draft: StateDraft, seat: int) -> bool:
    """A sheet with no words of this round is the right one. False if it was not in doubt."""
    if draft.game.phase not in COLLECTING or seat not in whose.doubted_seats(draft.game.round):
        return False
    hand_in(draft, seat, replace(draft.game.round.hand_ins[seat], is_doubted=False))
    return True


def all_by_hand(draft: StateDraft) -> None:
    """Give up on every sheet that has not been read."""
    round_ = draft.game.round
    if draft.game.arrivals:
        draft.record(ArrivalsChanged(()))
    for seat in round_.seats_at(Stage.WAITING, Stage.TAKEN, Stage.READ):
        if round_.hand_ins[seat].sheet is None:
            kept = (round_.hand_ins[seat].before, *round_.first_hand_ins[seat : seat + 1])
            read = (each for each in kept if each and each.sheet)
            draft.record(SheetHandedIn(seat, next(read, HandIn(Stage.BY_HAND))))
    call_next(draft)


def read_again(draft: StateDraft) -> None:
    """After a restart, ask for the readings that were under way."""
    round_ = draft.game.round
    for photo in (round_.hand_ins[seat].photo for seat in round_.seats_at(Stage.TAKEN)):
        if photo:
            draft.emit(ReadPhoto(round_, photo))
    for arrival in draft.game.arrivals:
        photo = arrival.photo
        draft.emit(ReadPhoto(round_, photo) if arrival.is_unknown else RecognisePhoto(photo))
    call_next(draft)


def photo_read(draft: StateDraft, event: events.PhotoRead) -> None:
    for seat in _owners(draft.game.round, event.photo, Stage.TAKEN):
        if event.problem:
            _bad_photo(draft, seat, event.problem)
        else:
            _good_photo(draft, seat, event)


def reader_failed(draft: StateDraft, photo: str) -> None:
    for seat in _owners(draft.game.round, photo, Stage.TAKEN, Stage.READ):
        fail(draft, "notice-reader-failed", seat)


def _owners(round_: Round, photo: str, *stages: Stage) -> list[int]:
    return [seat for seat in round_.seats_at(*stages) if photos_to_read(round_)[seat] == photo]


def _trouble(draft: StateDraft, key: str, seat: int, **values: str) -> None:
    draft.warn(phrase(key, name=seat_name(draft.game, seat), **values))


def _good_photo(draft: StateDraft, seat: int, event: events.PhotoRead) -> None:
    current, letter = draft.game.round.hand_ins[seat], draft.game.round.letter
    if not event.has_words and current.before:
        _trouble(draft, "notice-no-words-kept", seat, letter=letter)
        hand_in(draft, seat, current.before)
        return
    if current.before and event.continues not in (None, current.before.continues):
        _displace(draft, seat, current.before)
    read = replace(current, stage=Stage.READ, continues=event.continues, before=None)
    hand_in(draft, seat, replace(read, is_doubted=not event.has_words))
    if whose.doubted(draft.state) == seat:
        draft.emit(Cue.TROUBLE)
    elif not event.has_words:
        _trouble(draft, "notice-no-words", seat, letter=letter)


def _displace(draft: StateDraft, seat: int, first: HandIn) -> None:
    """A seat's own sheet has come after another. One that was not known may be somebody else's."""
    if not first.photo or first.sheet:
        return
    draft.notify(phrase("notice-replaced", name=seat_name(draft.game, seat)))
    if first.continues is None and whose.open_seats(draft.game):
        arrival = Arrival(first.photo, asks=True, is_displaced=True)
        draft.record(ArrivalsChanged((*draft.game.arrivals, arrival)))
        draft.emit(RecognisePhoto(first.photo))


def _bad_photo(draft: StateDraft, seat: int, problem: Problem) -> None:
    current = draft.game.round.hand_ins[seat]
    if current.before:
        name, fault = seat_name(draft.game, seat), phrase(f"screen-{problem}")
        draft.warn(phrase("notice-bad-retake", name=name, problem=fault))
        hand_in(draft, seat, replace(current.before, problem=problem))
    elif current.bad_photos + 1 < MAX_BAD_PHOTOS:
        _trouble(draft, f"notice-{problem}", seat)
        hand_in(draft, seat, HandIn(problem=problem, bad_photos=current.bad_photos + 1))
    else:
        fail(draft, "notice-reader-failed", seat)


def round_read(draft: StateDraft, photos: tuple[str | None, ...], reading: Reading | None) -> None:
    game = draft.game
    is_current = photos == photos_to_read(game.round) and _is_all_read(game)
    if game.phase is not Phase.READING or not is_current:
        return
    if reading is None:
        draft.warn(phrase("notice-round-failed"))
        all_by_hand(draft)
        return
    sheets = tuple(
        hand_in.sheet or old_ink.set_aside(game, seat, reading.sheets[seat])
        for seat, hand_in in enumerate(game.round.hand_ins)
    )
    _reveal(draft, Reading(sheets, reading.questions))


def _reveal(draft: StateDraft, reading: Reading) -> None:
    if draft.game.arrivals:
        draft.record(ArrivalsChanged(()))
        draft.warn(phrase("notice-spare-sheet"))
    draft.set(seen_seat=None)
    review.reveal(draft, reading)
