"""The controls for questions, votes, counts by hand, and rulings on a word or a sheet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from kiosk.game.draft import StateDraft
from kiosk.game.effects import Refusal
from kiosk.game.events import HostOrder, OfferTaken
from kiosk.game.handing_in import controls as sheets
from kiosk.game.hosting.model import (
    Control,
    Panel,
    Takes,
    button,
    decisions,
    listed,
    one_of,
    progress,
    round_in_play,
    word_exhibit,
)
from kiosk.game.menus import prompts
from kiosk.game.menus.sheets import adjust_menu
from kiosk.game.phrases import entry_name, phrase, round_name, ruling_name, seat_name
from kiosk.game.record import REVIEWING, Game
from kiosk.game.reviewing import approvals, asking, offers, review
from kiosk.game.setting_up.setup import Choice
from kiosk.game.show import reach
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.hand_ins import Stage
from kiosk.rules.offers import Kind, Offer
from kiosk.rules.seats import tidy
from kiosk.rules.sheets import MAX_ENTRY_CHARS, EntryRef


def panels(state: State) -> Iterator[Panel]:
    game, basis = state.game, progress(state.game)
    yield Panel("undo", basis, tuple(_undoing(game))[::-1])
    if vote := game.vote:
        menu = prompts.vote_menu(state, vote)
        exhibits = tuple(word_exhibit(game, vote.round, ref) for ref in vote.entries)
        controls = decisions(state, menu)
        # Going by the phones decides by the ballots, so it must have seen them.
        basis = basis, vote
        yield Panel("prompt-vote", basis, controls, menu.title, menu.subtitle, exhibits=exhibits)
        return
    if request := approvals.due(game):
        yield _approval(state, request)
    if game.phase in REVIEWING and game.round.open_questions:
        yield _question(state)
    elif game.phase in REVIEWING:
        for seat in game.round.uncounted:
            counting = (_counting(len(game.rounds) - 1, seat),)
            title, line = seat_name(game, seat), phrase("screen-explain-hand_score")
            yield Panel("prompt-count", round_in_play(game), counting, title, line, seat)


def _undoing(game: Game) -> Iterator[Control]:
    for number, round_ in enumerate(game.rounds):
        for serial, ruling in enumerate(round_.rulings):
            if review.may_undo(game, number, serial):
                undo = partial(review.undo, number=number, serial=serial)
                control = button(ruling_name(game, ruling), undo)
                yield replace(control, note=round_name(game, number))


def _approval(state: State, request: approvals.Request) -> Panel:
    game, menu = state.game, asking.approval_menu(state, request)
    exhibits = tuple(word_exhibit(game, request.round, ref) for ref in request.handwritten(game))
    basis, controls = (game.seed, request), decisions(state, menu)
    return Panel("prompt-approval", basis, controls, menu.title, menu.subtitle, exhibits=exhibits)


def _question(state: State) -> Panel:
    """The kiosk's answers, and a field for typing the word."""
    game, menu = state.game, asking.question_menu(state)
    number, question = len(game.rounds) - 1, game.round.open_questions[0]
    exhibits = tuple(word_exhibit(game, number, ref) for ref in question.shown)
    typing = (o for o in offers.offered(game, number, question.entry) if o.kind is Kind.TYPE)
    controls = *decisions(state, menu), *(_offer(game, number, question.entry, o) for o in typing)
    basis = round_in_play(game), question
    return Panel("prompt-question", basis, controls, menu.title, menu.subtitle, exhibits=exhibits)


def _counting(number: int, seat: int) -> Control:
    def count(draft: StateDraft, order: HostOrder) -> None:
        review.record_count(draft, number, seat, *map(int, order.text.split()))

    kinds = tuple(Choice(review.MAX_COUNT, phrase(f"menu-count-{k}")) for k in ("unique", "shared"))
    return Control("count", phrase("menu-count-again"), count, takes=Takes.COUNTS, choices=kinds)


def word_panels(state: State, number: int, ref: EntryRef) -> list[Panel]:
    """The word, and then a panel for each kind of offer that gives away nothing of the show."""
    game = state.game
    offered = offers.offered(game, number, ref)
    if offered and ref not in (q.entry for q in game.round.open_questions[:1]):
        hidden = reach.unreached(state, number)
        offered = tuple(o for o in offered if hidden.isdisjoint((ref, *o.ruling.entries)))
    if not offered:
        return []
    round_, basis = game.rounds[number], (progress(game), number, ref)
    status = phrase(f"status-{round_.mark(ref).status}")
    exhibits = tuple(word_exhibit(game, number, each) for each in round_.same_word(ref))
    found = [Panel("word", basis, (), entry_name(round_.entry(ref)), status, exhibits=exhibits)]
    for kind, same in groupby(offered, key=lambda offer: offer.kind):
        controls = tuple(_offer(game, number, ref, offer) for offer in same)
        title = offers.kind_name(kind) if len(controls) > 1 else None
        found.append(Panel(f"offers-{kind}", basis, controls, title))
    return found


def _offer(game: Game, number: int, ref: EntryRef, offer: Offer) -> Control:
    return Control(
        offer.kind,
        offers.offer_name(game, offer),
        lambda draft, order: offers.handle(draft, OfferTaken(number, ref, offer.key, order.text)),
        seat=offer.seat,
        crop=offer.crop,
        takes=Takes.TEXT if offer.needs_text else Takes.NOTHING,
    )


def sheet_panels(state: State, number: int, seat: int) -> list[Panel]:
    """The sheet, and then what can be put right on it."""

    def add(draft: StateDraft, order: HostOrder) -> Refusal | None:
        if not (text := tidy(order.text, MAX_ENTRY_CHARS)):
            return Refusal.NO_SUCH_WORD
        review.add(draft, number, seat, text)
        return None

    game = state.game
    if not offers.may_rule(game, number, None) or seat not in game.rounds[number].seats:
        return []
    menu = adjust_menu(state, OpenMenu(Topic.ADJUST, round=number, seat=seat))
    controls = [
        Control("add", phrase("menu-add"), add, takes=Takes.TEXT),
        one_of(menu.title, listed(menu)),
    ]
    if seat in game.rounds[number].seats_at(Stage.BY_HAND):
        controls.append(_counting(number, seat))
    basis = progress(game), number, seat
    return [
        Panel("sheet", basis, (), seat_name(game, seat), round_name(game, number)),
        Panel("sheet-rulings", basis, tuple(controls)),
        *sheets.after_the_reveal(state, number, seat),
    ]
