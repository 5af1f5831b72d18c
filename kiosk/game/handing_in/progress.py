"""After every event: seat what can be seated, call the next sheet, and read what is all in."""

from dataclasses import replace

from kiosk.game import events
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Cue
from kiosk.game.handing_in import arrivals, calling, old_ink, whose
from kiosk.game.handing_in.jobs import jobs, photos_to_read, rounds_to_settle
from kiosk.game.moves import CallChanged, HandInChanged, PagesRead, RoundRevealed, RulingMade
from kiosk.game.phrases import phrase, round_name, seat_name
from kiosk.game.record import COLLECTING, REVIEWING, Game, Phase
from kiosk.game.reviewing import review
from kiosk.rules.hand_ins import HandIn, Stage
from kiosk.rules.retakes import carried_over
from kiosk.rules.rounds import Round
from kiosk.rules.sheets import Question, Reading, Sheet


def advance(draft: StateDraft, before: Game | None) -> None:
    """`before` is the game before the event. With None, the reader is asked for everything."""
    while arrivals.move_on(draft):
        pass
    if draft.game.phase in COLLECTING:
        _call_next(draft)
    elif draft.game.call:
        draft.record(CallChanged(None))
    for number in rounds_to_settle(draft.game):
        round_ = draft.game.rounds[number]
        if not any(photos_to_read(round_).photos):
            _settle(draft, number, Reading((Sheet(),) * len(round_.hand_ins)))
    review.leave_settled_questions(draft)  # Their sheet may have gone to another seat.
    asked = jobs(before) if before else []
    for job in jobs(draft.game):
        if job not in asked:
            draft.emit(job)
    if before and whose.asked_about(draft.game) and not whose.asked_about(before):
        draft.emit(Cue.TROUBLE)


def _call_next(draft: StateDraft) -> None:
    """Keep calling the same seat while it is due, else the next one."""
    game = draft.game
    if game.call:
        draft.show(Phase.HAND_IN, game.call.seat)
    elif game.round.revealed:
        review.begin(draft)
    elif due := whose.awaited(game) or whose.doubted_seats(game):
        draft.show(Phase.HAND_IN, min(due, key=lambda seat: (seat < (game.seat or 0), seat)))
    else:
        is_gathering = game.phase is Phase.HAND_IN and draft.state.lists_due_s is not None
        draft.show(Phase.HAND_IN if whose.unplaced(game) or is_gathering else Phase.READING)


def undo_recall(draft: StateDraft) -> None:
    """A game that version 0.1 left in the middle of a retake goes back to its first sheets."""
    game = draft.game
    if game.rounds and game.round.before_recall:
        for seat, first in enumerate(game.round.before_recall):
            draft.record(HandInChanged(len(game.rounds) - 1, seat, first))
        draft.record(RoundRevealed(game.round.readings))


def round_read(draft: StateDraft, event: events.RoundRead) -> None:
    """A reading of photos that have been replaced since is dropped."""
    for number in rounds_to_settle(draft.game):
        round_ = draft.game.rounds[number]
        if photos_to_read(round_) != event.job:
            continue
        if event.reading:
            _settle(draft, number, event.reading)
        elif round_.revealed:
            _keep_reading(draft, number)
        else:
            draft.warn(phrase("notice-round-failed"))
            calling.all_by_hand(draft)


def page_failed(draft: StateDraft, photo: str) -> None:
    """A photo that was read once cannot be read again."""
    for number in rounds_to_settle(draft.game):
        round_ = draft.game.rounds[number]
        for seat, photos in enumerate(photos_to_read(round_).photos):
            if photo in photos and round_.revealed:
                _keep_reading(draft, number)
            elif photo in photos:
                draft.warn(phrase("notice-reader-failed", name=seat_name(draft.game, seat)))
                calling.go_without(draft, seat, Stage.BY_HAND)


def _keep_reading(draft: StateDraft, number: int) -> None:
    for seat, photos in enumerate(photos_to_read(draft.game.rounds[number]).photos):
        if photos:
            kept = draft.game.rounds[number].hand_ins[seat].settled()
            draft.record(HandInChanged(number, seat, kept))
            name, fault = seat_name(draft.game, seat), phrase("not-readable")
            draft.warn(phrase("notice-bad-retake", name=name, problem=fault))


def _settle(draft: StateDraft, number: int, reading: Reading) -> None:
    game, round_ = draft.game, draft.game.rounds[number]
    sheets = tuple(
        old_ink.set_aside(game, number, seat, _with_typed(hand_in, reading.sheets[seat]))
        for seat, hand_in in enumerate(round_.hand_ins)
    )
    if round_.revealed:
        _amend(draft, number, Reading(sheets, reading.questions))
    else:
        draft.set(seen_seat=None)
        review.reveal(draft, Reading(sheets, reading.questions))


def _with_typed(hand_in: HandIn, sheet: Sheet) -> Sheet:
    typed = (
        replace(entry, page=number)
        for number, page in enumerate(hand_in.pages)
        if page.sheet and not page.photo and not page.is_settled
        for entry in page.sheet.entries
    )
    return replace(sheet, entries=(*sheet.entries, *typed))


def _amend(draft: StateDraft, number: int, reading: Reading) -> None:
    """What was settled about a sheet holds for a new photo of it too."""
    before = draft.game.rounds[number]
    seats = [n for n, h in enumerate(before.hand_ins) if not all(p.is_settled for p in h.pages)]
    for seat in seats:
        questions = _questions(before, reading, seat, seats)
        draft.record(PagesRead(number, seat, reading.sheets[seat], questions))
        if not before.hand_ins[seat].pages[0].is_settled:
            for ruling in carried_over(before, draft.game.rounds[number], seat):
                draft.record(RulingMade(number, ruling))
        name, points = seat_name(draft.game, seat), draft.game.rounds[number].points[seat]
        when, worth = round_name(draft.game, number), phrase("points", count=points)
        draft.notify(phrase("notice-read-again", name=name, round=when, points=worth))
    draft.close_menus()
    if number == len(draft.game.rounds) - 1 and draft.game.phase in REVIEWING:
        review.begin(draft)


def _questions(
    round_: Round, reading: Reading, seat: int, seats: list[int]
) -> tuple[Question, ...]:
    """Those about `seat`, the last of `seats` that they name, whose others keep their numbers."""
    shifted = {n for n in seats if n != seat and round_.hand_ins[n].pages[0].is_settled}
    return tuple(
        question
        for question in reading.questions
        if (named := {n for n, _ in question.entries}).isdisjoint(shifted) and max(named) == seat
    )
