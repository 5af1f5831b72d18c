"""The question that is put to the table now, as phones see it."""

from pydantic import BaseModel, Field

from kiosk.game.record import Game, Phase
from kiosk.game.reviewing import asking
from kiosk.rules.offers import answers
from kiosk.rules.sheets import EntryRef
from kiosk.service.phones.offer_views import OfferView, offer_view
from kiosk.text import render


class QuestionView(BaseModel):
    round: int
    title: str
    entries: list[EntryRef] = Field(description="The one asked about, then any to compare with.")
    crops: list[str | None]
    texts: list[str] = Field(description="For an entry that has no crop; else empty.")
    answers: list[OfferView] = Field(description="For its writer alone; the likeliest first.")


def question_view(game: Game, seat: int | None) -> QuestionView | None:
    if game.phase is not Phase.QUESTION or not game.round.open_questions:
        return None
    round_, language = game.round, game.settings.language
    question = round_.open_questions[0]
    refs = list(question.shown)
    return QuestionView(
        round=len(game.rounds) - 1,
        title=render(language, asking.question_title(question)),
        entries=refs,
        crops=[round_.entry(ref).crop for ref in refs],
        texts=["" if entry.crop else entry.text for entry in map(round_.entry, refs)],
        answers=[
            offer_view(offer, render(language, asking.answer_name(game, question, offer)))
            for offer in (answers(round_, question.entry) if seat == question.entry[0] else ())
        ],
    )
