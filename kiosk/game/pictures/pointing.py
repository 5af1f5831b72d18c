"""In a challenge, the writer touches the place in the picture where the thing is."""

from dataclasses import replace

from kiosk.game.draft import StateDraft
from kiosk.game.effects import Cue, Refusal
from kiosk.game.events import Pointing
from kiosk.game.moves import VoteChanged
from kiosk.game.phones import seat_of
from kiosk.game.pictures.dealing import visible
from kiosk.game.record import Game


def may_point(game: Game, seat: int | None) -> bool:
    """The writers may, and anyone at a screen that the table shares."""
    vote = game.vote
    if vote is None or visible(game, vote.round) is None:
        return False
    return seat is None or any(writer == seat for writer, _ in vote.entries)


def handle(draft: StateDraft, event: Pointing) -> Refusal | None:
    vote, spot = draft.game.vote, event.spot
    seat = None if event.phone is None else seat_of(draft.game, event.phone)
    if event.phone is not None and seat is None:
        return Refusal.NO_SEAT
    if vote is None or not may_point(draft.game, seat) or not all(0 <= x <= 1 for x in spot):
        return Refusal.NOT_NOW
    draft.record(VoteChanged(replace(vote, spot=spot)))
    draft.emit(Cue.STEP)
    return None
