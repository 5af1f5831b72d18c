"""Which of the latest round's entries the show has still to reach."""

from kiosk.game.record import Phase
from kiosk.game.show import script
from kiosk.game.show.beats import BeatKind
from kiosk.game.state import State
from kiosk.rules.sheets import EntryRef


def is_under_way(state: State) -> bool:
    """The latest round is revealed, but its show is to come or on."""
    game = state.game
    is_interrupted = game.phase is Phase.QUESTION or (game.call and game.round.revealed)
    if is_interrupted and script.is_played(game):
        return game.bookmark is None or game.bookmark[0] is Phase.SHOW
    return game.phase is Phase.SHOW


def unreached(state: State, number: int | None = None) -> frozenset[EntryRef]:
    """Of round `number`, or of the latest. Only their writers may know these."""
    if number not in (None, len(state.game.rounds) - 1) or not is_under_way(state):
        return frozenset()
    round_, head = state.game.round, state.playhead
    hidden = set(round_.refs())
    for beat in head.beats[: head.index + 1] if head else ():
        hidden.difference_update(
            round_.refs(beat.seat) if beat.kind is BeatKind.LIST else beat.entries
        )
    return frozenset(hidden)
