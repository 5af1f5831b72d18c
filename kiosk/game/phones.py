"""What a guest's phone may do, and when."""

from dataclasses import replace
from typing import assert_never

from kiosk.game import events
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Cue, Refusal
from kiosk.game.handing_in import calling, from_phones, late
from kiosk.game.moves import SeatDealtIn, VoteChanged
from kiosk.game.record import WRITING, Game
from kiosk.game.reviewing import offers, review
from kiosk.game.setting_up import phone_seats
from kiosk.rules.dividing import listed_words
from kiosk.rules.hand_ins import Stage
from kiosk.rules.offers import retyped
from kiosk.rules.rounds import Admission, Round
from kiosk.rules.seats import playing, tidy
from kiosk.rules.sheets import MAX_ENTRY_CHARS

MAX_ENTRIES = 100
"""A phone cannot make its sheet longer than this."""


def seat_of(game: Game, phone: str) -> int | None:
    return next((n for n, seat in enumerate(game.seats) if phone in seat.phones), None)


def may_enter_round(game: Game, seat: int) -> bool:
    """A latecomer may join a round for as long as its sand runs."""
    return game.phase in WRITING and seat in playing(game.seats) and seat not in game.round.seats


def may_be_late(game: Game, number: int, seat: int) -> bool:
    """A list is late once the words of a round in which its seat played are out."""
    is_out = 0 <= number < len(game.rounds) and game.rounds[number].revealed
    return is_out and seat in game.rounds[number].seats


def next_entry(round_: Round, seat: int) -> int | None:
    """Where a missed word of `seat` goes. None unless it has a sheet or an admitted list."""
    kept = late.list_of(round_, seat)
    is_admitted = kept is not None and kept.admission is Admission.ADMITTED
    if seat not in round_.seats_at(Stage.READ, Stage.TYPED) and not is_admitted:
        return None
    count = len(round_.sheets[seat].entries)
    return count if count < MAX_ENTRIES else None


def handle(draft: StateDraft, event: events.PhoneEvent) -> Refusal | None:
    seat = seat_of(draft.game, event.phone)
    if isinstance(event, events.SeatClaim):
        return _moved(draft, event.phone, phone_seats.claim(draft, event, seat))
    if seat is None:
        return Refusal.NO_SEAT
    match event:
        case events.SeatRelease():
            return _moved(draft, event.phone, phone_seats.release(draft, seat, event.phone))
        case events.RoundEntry():
            return _enter_round(draft, event, seat)
        case events.LateWords():
            return _keep_late(draft, event, seat)
        case events.MissedWords():
            return _add(draft, event, seat)
        case events.SheetConfirmation():
            is_latest = event.round == len(draft.game.rounds) - 1
            return None if is_latest and calling.confirm(draft, seat) else Refusal.NOT_NOW
        case events.PhoneSheet():
            return from_phones.hand_in(draft, event, seat)
        case events.SheetAnswer():
            return from_phones.answer(draft, event, seat)
        case events.Correction():
            return _correct(draft, event, seat)
        case events.Ballot():
            return _vote(draft, event, seat)
        case _:
            assert_never(event)


def _moved(draft: StateDraft, phone: str, refusal: Refusal | None) -> Refusal | None:
    if refusal is None:
        from_phones.take_along(draft, phone)
    return refusal


def _enter_round(draft: StateDraft, event: events.RoundEntry, seat: int) -> Refusal | None:
    if event.round != len(draft.game.rounds) - 1 or not may_enter_round(draft.game, seat):
        return Refusal.NOT_NOW
    draft.record(SeatDealtIn(seat))
    return None


def _keep_late(draft: StateDraft, event: events.LateWords, seat: int) -> Refusal | None:
    if not may_be_late(draft.game, event.round, seat):
        return Refusal.NOT_NOW
    late.keep(draft, event.round, seat, event.words)
    return None


def _add(draft: StateDraft, event: events.MissedWords, seat: int) -> Refusal | None:
    if not offers.may_rule(draft.game, event.round, seat):
        return Refusal.NOT_NOW
    round_ = draft.game.rounds[event.round]
    first = next_entry(round_, seat)
    if first is None or not event.words:
        return Refusal.NO_SUCH_WORD
    words = late.lacking(round_, seat, event.words) if event.is_whole_list else event.words
    if first + len(words) > MAX_ENTRIES:
        return Refusal.NOT_NOW
    if words:
        review.rule(draft, event.round, late.addition(round_, seat, words, by=seat))
        draft.emit(Cue.STEP)
    return None


def _correct(draft: StateDraft, event: events.Correction, seat: int) -> Refusal | None:
    if not offers.may_rule(draft.game, event.round, seat):
        return Refusal.NOT_NOW
    round_, ref = draft.game.rounds[event.round], (seat, event.entry)
    text = None if event.text is None else tidy(event.text, MAX_ENTRY_CHARS)
    if text and event.entry == next_entry(round_, seat):
        words = listed_words(text, round_.letter, round_.language)
        return _add(draft, events.MissedWords(event.phone, event.round, words), seat)
    if text == "" or ref not in round_.refs(seat):
        return Refusal.NO_SUCH_WORD
    entry = round_.entry(ref)
    if entry.text and event.was not in (None, entry.text):
        return Refusal.NO_SUCH_WORD
    if text == entry.text or round_.asks_about(ref, text):
        review.answer(draft, event.round, ref, text, by=seat)
    elif text is None:
        review.respell(draft, event.round, ref, None, by=seat)
    else:
        review.rule(draft, event.round, replace(retyped(round_, ref, text), by=seat))
    draft.emit(Cue.STEP)
    return None


def _vote(draft: StateDraft, ballot: events.Ballot, seat: int) -> Refusal | None:
    vote, voters = draft.game.vote, playing(draft.game.seats)
    if vote is None or (vote.round, vote.entries[0]) != (ballot.round, ballot.entry):
        return Refusal.NOT_NOW
    if seat not in voters:
        return Refusal.NOT_NOW
    stands, falls = set(vote.stands) - {seat}, set(vote.falls) - {seat}
    (stands if ballot.stands else falls).add(seat)
    vote = replace(vote, stands=tuple(sorted(stands)), falls=tuple(sorted(falls)))
    draft.record(VoteChanged(vote))
    if stands | falls >= set(voters):
        review.close_vote(draft, vote, stands=len(stands), falls=len(falls))
    return None
