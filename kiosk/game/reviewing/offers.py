"""When the offers of `kiosk.rules.offers` are open, what they are called, and taking one."""

from dataclasses import replace

from kiosk.game import events
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Cue, Refusal
from kiosk.game.phrases import Phrase, phrase, readings_name, seat_name
from kiosk.game.record import COLLECTING, WRITING, Game, Vote
from kiosk.game.reviewing import review
from kiosk.rules.offers import Kind, Offer, offers, retyped
from kiosk.rules.rulings import Reason
from kiosk.rules.seats import tidy
from kiosk.rules.sheets import MAX_ENTRY_CHARS, EntryRef

MAX_CORRECTIONS = 100
"""From one phone in one round."""


def may_rule(game: Game, number: int, by: int | None) -> bool:
    """Revealed rounds are open. A phone never interrupts a round or a vote."""
    if not (0 <= number < len(game.rounds) and game.rounds[number].revealed):
        return False
    if by is None:
        return True
    made = sum(ruling.by == by for ruling in game.rounds[number].rulings)
    return game.phase not in (*WRITING, *COLLECTING) and not game.vote and made < MAX_CORRECTIONS


def offered(game: Game, number: int, ref: EntryRef, by: int | None = None) -> tuple[Offer, ...]:
    """What the seat `by`, or with None the table, may do now about an entry of round `number`."""
    if not may_rule(game, number, by) or ref not in game.rounds[number].refs():
        return ()
    may_vote = game.vote is None and game.phase not in WRITING
    return tuple(o for o in offers(game.rounds[number], ref, by) if may_vote or not o.is_vote)


def kind_name(kind: Kind) -> Phrase:
    """The heading of several offers of one kind."""
    return phrase(f"offer-{kind}")


def offer_name(game: Game, offer: Offer) -> Phrase:
    """A label that is clear without the heading."""
    if offer.words and offer.kind is not Kind.SAME:
        return phrase(f"offer-{offer.kind}-as", text=readings_name(offer.words))
    if offer.kind is Kind.SAME and offer.seat is not None:
        return phrase("offer-same-as", text=offer.words[0], name=seat_name(game, offer.seat))
    if offer.seat is not None:
        return phrase(f"offer-{offer.kind}-only", name=seat_name(game, offer.seat))
    return kind_name(offer.kind)


def vote_on(number: int, offer: Offer, reason: Reason = Reason.NOT_THERE) -> Vote:
    return Vote(number, offer.ruling.entries, offer.ruling.word, reason, offer.ruling.by)


def take(
    draft: StateDraft, number: int, offer: Offer, text: str = "", reason: Reason = Reason.NOT_THERE
) -> None:
    """Carry out an offer. `text` is for one that needs it, and `reason` for a challenge."""
    if offer.is_vote:
        review.open_vote(draft, vote_on(number, offer, reason))
    elif offer.needs_text:
        ruling = retyped(draft.game.rounds[number], offer.ruling.entries[0], text)
        review.rule(draft, number, replace(ruling, by=offer.ruling.by))
    else:
        review.rule(draft, number, offer.ruling)


def handle(draft: StateDraft, event: events.OfferTaken) -> Refusal | None:
    game, by = draft.game, None
    if event.phone is not None:
        by = next((n for n, seat in enumerate(game.seats) if event.phone in seat.phones), None)
        if by is None:
            return Refusal.NO_SEAT
    if not may_rule(game, event.round, by):
        return Refusal.NOT_NOW
    text = tidy(event.text, MAX_ENTRY_CHARS)
    for offer in offered(game, event.round, event.entry, by):
        if offer.key == event.key and (text or not offer.needs_text):
            draft.emit(Cue.STEP)
            take(draft, event.round, offer, text, event.reason)
            return None
    return Refusal.NO_SUCH_WORD
