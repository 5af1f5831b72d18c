"""What a seat may do about one entry, as the rules offer it."""

from pydantic import BaseModel, Field

from kiosk.game.record import Game
from kiosk.game.reviewing import offers
from kiosk.rules.offers import Kind
from kiosk.rules.sheets import EntryRef
from kiosk.text import render


class OfferView(BaseModel):
    key: str = Field(description="Send it to /api/offer to take the offer.")
    kind: Kind
    label: str
    words: list[str] = Field(description="The reading, or the parts of a split.")
    needs_text: bool
    is_vote: bool


def offer_views(game: Game, number: int, ref: EntryRef, by: int) -> list[OfferView]:
    return [
        OfferView(
            key=offer.key,
            kind=offer.kind,
            label=render(game.settings.language, offers.offer_name(game, offer)),
            words=list(offer.words),
            needs_text=offer.needs_text,
            is_vote=offer.is_vote,
        )
        for offer in offers.offered(game, number, ref, by)
    ]
