"""From a game's rows back to the game, checked as far as its points."""

from dataclasses import dataclass

from kiosk.game.moves import GameOpened, replay
from kiosk.game.record import BEFORE_A_ROUND, Game, Phase
from kiosk.game.results import best_finds, standings
from kiosk.store import codec
from kiosk.store.kinds import KINDS
from kiosk.store.records import Record


class Unreadable(Exception):
    """One game cannot be opened. The text names it, and says why."""


class FromNewerVersion(Unreadable):
    def __init__(self, number: int) -> None:
        super().__init__(f"Game {number} is from a newer version of kaleidos")


class Spoilt(Unreadable):
    def __init__(self, number: int) -> None:
        super().__init__(f"Game {number} is damaged")


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: int
    demo_seed: int | None
    game: Game


def replay_record(record: Record) -> StoredGame:
    """The game, or Unreadable."""
    number, _, seed = record.heading
    try:
        rows = [(kind.decode(), body.decode()) for kind, body in record.moves()]
        if any(kind not in KINDS for kind, _ in rows):
            raise FromNewerVersion(number)
        moves = [codec.decode(*row) for row in rows]
        if not isinstance(moves[0], GameOpened):
            raise ValueError("it has no beginning")
        game = replay(moves)
        _try_out(game)
        return StoredGame(number, None if seed is None else int(seed), game)
    except Unreadable:
        raise
    except Exception as error:  # A wrong number can fail anywhere in the rules.
        raise Spoilt(number) from error


def _try_out(game: Game) -> None:
    """Work out all that a screen would, and look up every seat and word that the game names."""
    seats = [game.seat] if game.seat is not None else []
    for round_ in game.rounds:
        seats += range(len(round_.hand_ins))
        seats += [n for ruling in round_.rulings for n in (ruling.seat, ruling.by) if n is not None]
        if len(round_.points) != len(round_.hand_ins):
            raise ValueError("a round has more or fewer sheets than seats")
        for question in round_.questions if round_.revealed else ():
            for ref in question.entries:
                round_.entry(ref)
    if game.vote:
        for ref in game.vote.entries:
            game.rounds[game.vote.round].entry(ref)
    if not game.seats or not all(0 <= seat < len(game.seats) for seat in seats):
        raise ValueError("it names a seat that is not there")
    if not game.rounds and game.phase not in (*BEFORE_A_ROUND, Phase.FINISHED):
        raise ValueError("it is in a round that never began")
    standings(game)
    best_finds(game)
