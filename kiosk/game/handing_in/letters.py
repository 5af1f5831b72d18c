"""A round that was played with another letter than the kiosk was told."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from string import ascii_uppercase

from kiosk.errors import TooLarge
from kiosk.game.draft import StateDraft
from kiosk.game.moves import (
    ArrivalsChanged,
    HandInChanged,
    LateListChanged,
    LetterChanged,
    PictureChosen,
)
from kiosk.game.phrases import phrase
from kiosk.game.record import COLLECTING, REVIEWING, WRITING, Game, Phase
from kiosk.rules.dividing import listed_words
from kiosk.rules.hand_ins import Page
from kiosk.rules.rounds import Round
from kiosk.rules.typed import typed_sheet


def played_with(game: Game, number: int = -1, pages: Sequence[Page] = ()) -> str | None:
    """Another letter than a round's own, if it has most of the new words on most pages.

    The pages are the round's, unless others are given.
    """
    round_ = game.rounds[number]
    others = {each.letter for each in game.rounds if each is not round_} | set(game.redrawn)
    pages = pages or [page for hand_in in round_.hand_ins for page in hand_in.pages]
    counts = [Counter(c for c in x.initials if c.isalpha() and c not in others) for x in pages]
    together = sum(counts, Counter())
    # A sheet that was photographed again may have the next round's words too.
    if round_.amendments and 4 * together[round_.letter] > together.total():
        return None
    votes = Counter(c for each in counts for c, times in each.items() if times > each.total() / 2)
    written = sum(map(bool, counts))
    return next((c for c, n in votes.items() if n > written / 2 and c != round_.letter), None)


def choices(game: Game) -> list[str]:
    """What the letter of the round in play may be changed to, the likeliest first."""
    if game.phase not in (*WRITING, *COLLECTING, *REVIEWING) or game.vote or game.call:
        return []
    played, likely = {round_.letter for round_ in game.rounds}, played_with(game)
    return sorted(set(ascii_uppercase) - played, key=lambda letter: (letter != likely, letter))


def change(draft: StateDraft, number: int, letter: str) -> None:
    """The pages that are in are read again, and score with the new letter."""
    game = draft.game
    draft.record(LetterChanged(number, letter))
    _parse_again(draft, number)
    unread = tuple(replace(x, page=None) if x.round == number else x for x in game.arrivals)
    if unread != game.arrivals:
        draft.record(ArrivalsChanged(unread))
    draft.close_menus()
    draft.notify(phrase("notice-letter-changed", number=number + 1, letter=letter))
    if game.round.revealed and not draft.game.round.revealed:
        draft.record(PictureChosen(game.round.picture))
        draft.show(Phase.READING)


def _parse_again(draft: StateDraft, number: int) -> None:
    """The letter tells a typed row of words from a phrase."""
    round_ = draft.game.rounds[number]
    for seat, hand_in in enumerate(round_.hand_ins):
        pages = tuple(_parsed(page, round_) for page in hand_in.pages)
        if pages != hand_in.pages:
            draft.record(HandInChanged(number, seat, replace(hand_in, pages=pages)))
    for late in round_.late_lists:
        rows = (listed_words(each, round_.letter, round_.language) for each in late.words)
        draft.record(LateListChanged(number, replace(late, words=sum(rows, ()))))


def _parsed(page: Page, round_: Round) -> Page:
    with suppress(TooLarge):
        if page.sheet and page.sheet.typed:
            return replace(
                page, sheet=typed_sheet(page.sheet.typed, round_.letter, round_.language)
            )
    return page
