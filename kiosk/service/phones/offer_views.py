"""What a seat may do about one entry, as the rules offer it."""

from pydantic import BaseModel, Field

from kiosk.game.record import Game
from kiosk.game.reviewing import offers
from kiosk.rules.offers import Kind, Offer
from kiosk.rules.sheets import EntryRef
from kiosk.text import render


class OfferView(BaseModel):
    key: str = Field(description="Send it to /api/offer to take the offer.")
    kind: Kind
    label: str
    words: list[str] = Field(description="The reading, or the parts of a split.")
    needs_text: bool
    is_vote: bool
    is_answer: bool = Field(description="The question about the entry lists it.")


def offer_view(offer: Offer, label: str) -> OfferView:
    return OfferView(
        key=offer.key,
        kind=offer.kind,
        label=label,
        words=list(offer.words),
        needs_text=offer.needs_text,
        is_vote=offer.is_vote,
        is_answer=offer.is_answer,
    )


def offer_views(
    game: Game, number: int, ref: EntryRef, by: int, hidden: frozenset[EntryRef]
) -> list[OfferView]:
    """An offer that involves a `hidden` entry would give it away."""
    return [
        offer_view(offer, render(game.settings.language, offers.offer_name(game, offer)))
        for offer in offers.offered(game, number, ref, by)
        if hidden.isdisjoint((ref, *offer.ruling.entries))
        if not hidden or offer.kind is not Kind.SAME
    ]
