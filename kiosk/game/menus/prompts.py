"""What the kiosk puts to the table: the picture, a vote, a text to type."""

from dataclasses import replace
from functools import partial

from kiosk.game import flow
from kiosk.game.draft import StateDraft
from kiosk.game.menus.model import MENU, Item, Menu
from kiosk.game.moves import SeatsChanged, VoteChanged
from kiosk.game.phrases import Phrase, phrase, word_name
from kiosk.game.record import Vote
from kiosk.game.reviewing import review
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.offers import retyped
from kiosk.rules.rulings import Reason
from kiosk.rules.seats import MAX_NAME_CHARS, is_name_free, tidy, with_seat
from kiosk.rules.settings import PICTURES
from kiosk.rules.sheets import MAX_ENTRY_CHARS


def picture_menu(state: State) -> Menu:
    """The pictures, beginning with the one that would come next."""
    played = {round_.picture for round_ in state.game.rounds}
    numbers = [(state.game.picture - 1 + step) % PICTURES + 1 for step in range(PICTURES)]
    items = [
        Item(
            phrase("picture", number=number),
            partial(flow.choose_picture, picture=number),
            phrase("picture-played") if number in played else None,
        )
        for number in numbers
    ]
    return Menu(Topic.PICTURE, phrase("picture-which"), (*items, MENU))


def vote_menu(state: State, vote: Vote) -> Menu:
    def outcome(key: str, stands: int, falls: int, value: Phrase | None = None) -> Item:
        action = partial(review.close_vote, vote=vote, stands=stands, falls=falls)
        return Item(phrase(key), action, value)

    def next_reason(draft: StateDraft) -> None:
        reasons = [*Reason, *Reason]
        draft.record(VoteChanged(replace(vote, reason=reasons[reasons.index(vote.reason) + 1])))

    game = state.game
    items = [
        outcome("vote-stands", 1, 0),
        outcome("vote-falls", 0, 1),
        outcome("vote-tie", 0, 0, phrase(f"value-tie-{game.settings.tie}")),
        Item(phrase("vote-withdraw"), review.withdraw_vote),
        Item(phrase("vote-reason"), next_reason),
    ]
    if vote.stands or vote.falls:
        stands, falls = len(vote.stands), len(vote.falls)
        tally = phrase("vote-tally", stands=stands, falls=falls)
        items.append(outcome("vote-by-phones", stands, falls, tally))
    title = phrase("vote-title", word=word_name(vote.word))
    exhibits = tuple((ref[0], game.rounds[vote.round].entry(ref)) for ref in vote.entries)
    return Menu(Topic.VOTE, title, tuple(items), phrase(f"reason-{vote.reason}"), exhibits)


def typing_limit(at: OpenMenu) -> int:
    return MAX_NAME_CHARS if at.key == "name" else MAX_ENTRY_CHARS


def keyboard_menu(state: State, at: OpenMenu) -> Menu:
    text = tidy(at.text, typing_limit(at))

    def done(draft: StateDraft) -> None:
        seats = draft.game.seats
        if at.key == "name" and not is_name_free(seats, at.seat, text):
            draft.warn(phrase("notice-name-taken", name=text))
            return
        draft.back()
        if at.key == "name":
            named = replace(seats[at.seat], name=text)
            draft.record(SeatsChanged(with_seat(seats, at.seat, named)))
        elif text and at.key == "word":
            review.rule(draft, at.round, retyped(draft.game.rounds[at.round], at.entry, text))
        elif text:
            review.add(draft, at.round, at.seat, text)

    items = Item(phrase("menu-done"), done), Item(phrase("menu-cancel"), StateDraft.back)
    is_word = at.key == "word"
    exhibits = ((at.entry[0], state.game.rounds[at.round].entry(at.entry)),) if is_word else ()
    title = phrase("menu-name" if at.key == "name" else "menu-type")
    return Menu(at.topic, title, items, exhibits=exhibits, typed=at.text)
