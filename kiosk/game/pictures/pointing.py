"""In a challenge, the writer touches the place in the picture where the thing is."""

from dataclasses import replace

from kiosk.game.draft import StateDraft
from kiosk.game.effects import Cue, Refusal
from kiosk.game.events import Pointing
from kiosk.game.moves import VoteChanged
from kiosk.game.phones import seat_of
from kiosk.game.pictures.dealing import visible
from kiosk.game.record import Game, Vote
from kiosk.game.reviewing import offers
from kiosk.game.state import State, Topic


def may_point(game: Game, seat: int) -> bool:
    """The writers may from their phones, as anyone may on a screen that the table shares."""
    vote = game.vote
    if vote is None or visible(game, vote.round) is None:
        return False
    return any(writer == seat for writer, _ in vote.entries)


def handle(draft: StateDraft, event: Pointing) -> Refusal | None:
    game, vote = draft.game, draft.game.vote
    if event.phone is None:
        vote = vote or _by_show_of_hands(draft.state)
    elif (seat := seat_of(game, event.phone)) is None:
        return Refusal.NO_SEAT
    elif not may_point(game, seat):
        return Refusal.NOT_NOW
    if vote is None or not visible(game, vote.round) or not all(0 <= x <= 1 for x in event.spot):
        return Refusal.NOT_NOW
    if game.vote is None:
        draft.close_menus()
    draft.record(VoteChanged(replace(vote, spot=event.spot)))
    draft.emit(Cue.STEP)
    return None


def _by_show_of_hands(state: State) -> Vote | None:
    """The vote that an open menu of a word stands for. Pointing opens it on every screen."""
    if not state.menus or (at := state.menus[-1]).topic is not Topic.WORD:
        return None
    challenges = (each for each in offers.offered(state.game, at.round, at.entry) if each.is_vote)
    return next((offers.vote_on(at.round, each) for each in challenges), None)
