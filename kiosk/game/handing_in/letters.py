"""A round that was played with another letter than the kiosk was told."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from kiosk.game.draft import StateDraft
from kiosk.game.moves import ArrivalsChanged, LetterChanged, PictureChosen
from kiosk.game.phrases import phrase
from kiosk.game.record import COLLECTING, REVIEWING, WRITING, Game, Phase
from kiosk.rules.rounds import Round


def other_letter(round_: Round, pages: Sequence[str]) -> str | None:
    """The letter of most of these pages, each given by its initials, unless it is the round's.

    The reader leans to the letter that it is told, so a share of that one proves nothing.
    """
    counts = [Counter(c for c in page if c.isalpha() and c not in round_.earlier) for page in pages]
    votes = Counter(
        letter for count in counts for letter, times in count.items() if times > count.total() / 2
    )
    written = sum(map(bool, counts))
    return next((c for c, n in votes.items() if n > written / 2 and c != round_.letter), None)


def played_with(round_: Round) -> str | None:
    """Another letter than its own, if its sheets show one."""
    return other_letter(round_, [page.initials for h in round_.hand_ins for page in h.pages])


def choices(game: Game) -> list[str]:
    """What the letter of the round in play may be changed to, the likeliest first."""
    if game.phase not in (*WRITING, *COLLECTING, *REVIEWING) or game.vote or game.call:
        return []
    if game.settings.picture_source == "built_in":  # The picture was made for its letter.
        return []
    played, likely = {round_.letter for round_ in game.rounds}, played_with(game.round)
    return sorted(set(ascii_uppercase) - played, key=lambda letter: (letter != likely, letter))


def change(draft: StateDraft, number: int, letter: str) -> None:
    """The pages that are in are read again, and score with the new letter."""
    game = draft.game
    draft.record(LetterChanged(number, letter))
    unread = tuple(replace(x, page=None) if x.round == number else x for x in game.arrivals)
    if unread != game.arrivals:
        draft.record(ArrivalsChanged(unread))
    draft.close_menus()
    draft.notify(phrase("notice-letter-changed", number=number + 1, letter=letter))
    if game.round.revealed and not draft.game.round.revealed:
        draft.record(PictureChosen(game.round.picture))
        draft.show(Phase.READING)
