"""What is put to the table about a round's words: a question, and a phone's request."""

from functools import partial

from kiosk.game.menus.model import MENU, Item, Menu, link
from kiosk.game.phrases import Phrase, phrase, plain, round_name, ruling_name
from kiosk.game.record import Game
from kiosk.game.reviewing import offers, review
from kiosk.game.reviewing.approvals import Request
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.offers import Kind, Offer, answers
from kiosk.rules.questions import OpenQuestion
from kiosk.rules.rulings import Approval


def question_title(question: OpenQuestion) -> Phrase:
    return phrase("question-same" if question.beside else "question-word")


def answer_name(game: Game, question: OpenQuestion, offer: Offer) -> Phrase:
    """Shorter than the offer's own name, since the question stands above it."""
    yes = next((answer.text for answer in question.answers if answer.same_as), None)
    if offer.kind is Kind.SAME and question.beside and offer.words == (yes,):
        return phrase("question-yes")
    if offer.kind is Kind.READING:
        text = offer.words[0]
        return phrase("question-no", text=text) if question.beside else plain(text)
    return offers.offer_name(game, offer)


def question_menu(state: State) -> Menu:
    """One entry, put to its writer, beside the word on another sheet that it may be."""
    game = state.game
    number, round_ = len(game.rounds) - 1, game.round
    question = round_.open_questions[0]
    items = [
        Item(answer_name(game, question, o), partial(offers.take, number=number, offer=o), offer=o)
        for o in answers(round_, question.entry)
    ]
    more = link("question-more", OpenMenu(Topic.READINGS, round=number, entry=question.entry))
    left = phrase("question-left", count=len(round_.open_questions))
    shown = tuple((ref[0], round_.entry(ref)) for ref in question.shown)
    return Menu(Topic.QUESTION, question_title(question), (*items, more, MENU), left, shown)


def approval_menu(state: State, request: Request) -> Menu:
    game, ruling = state.game, request.ruling
    round_ = game.rounds[request.round]
    items = [
        Item(phrase(key), partial(review.decide, request=request, approval=approval))
        for key, approval in (
            ("approval-give", Approval.GIVEN),
            ("approval-refuse", Approval.REFUSED),
        )
    ]
    shown = tuple((ref[0], round_.entry(ref)) for ref in request.handwritten(game))
    why = phrase("approval-why", round=round_name(game, request.round))
    return Menu(Topic.APPROVAL, ruling_name(game, ruling), (*items, MENU), why, shown)
