"""A game's results as plain data. Once stored, no later lexicon or rule changes them."""

import json
from typing import Any

from kiosk.game.phrases import ruling_name, seat_name
from kiosk.game.record import Game, Phase
from kiosk.game.results import round_points, totals, winners
from kiosk.rules.rounds import Round
from kiosk.rules.rulings import Verdict
from kiosk.store.records import Record
from kiosk.store.replaying import Spoilt, replay_record
from kiosk.text import render

Results = dict[str, Any]
"""One game of `kaleidos history --json`."""


def results_of(record: Record) -> Results:
    """The stored results, or else today's. Raises Unreadable."""
    number, opened_at, seed = record.heading
    when = opened_at.decode(errors="replace")
    body = json.loads(results_json(record))
    return {"id": number, "opened_at": when, "demo": seed is not None, **body}


def results_json(record: Record) -> bytes:
    if stored := record.results():
        return stored
    game = replay_record(record).game
    try:
        return json.dumps(_describe(game), separators=(",", ":")).encode()
    except Exception as error:
        raise Spoilt(record.heading.number) from error


def _scoreboard(game: Game) -> dict[str, Any]:
    """Letters and points in seat order, and the winners' seats, from 0."""
    points = iter(round_points(game))
    nothing = [0] * len(game.seats)
    rounds = [
        {"letter": r.letter, "points": next(points) if r.revealed else nothing} for r in game.rounds
    ]
    is_over = game.phase is Phase.FINISHED
    return {"rounds": rounds, "totals": totals(game), "winners": winners(game) if is_over else []}


def _names(game: Game) -> list[str]:
    return [render(game.settings.language, seat_name(game, n)) for n in range(len(game.seats))]


def _describe(game: Game) -> Results:
    """A game with every word of it."""
    board = _scoreboard(game)
    for row, round_ in zip(board["rounds"], game.rounds, strict=True):
        row["picture"] = round_.picture
        row["sheets"] = [_entries(round_, seat) for seat in range(len(game.seats))]
        row["rulings"] = [
            render(game.settings.language, ruling_name(game, ruling))
            for ruling in round_.in_force(*Verdict)
        ]
    players = [{"name": n, "team": s.team} for n, s in zip(_names(game), game.seats, strict=True)]
    return {
        "finished": game.phase is Phase.FINISHED,
        "settings": game.settings.model_dump(),
        "players": players,
        **board,
    }


def _entries(round_: Round, seat: int) -> list[dict[str, Any]]:
    marked = [(round_.entry(r), round_.mark(r)) for r in round_.refs(seat) if round_.revealed]
    return [{"text": e.text, "status": m.status, "points": m.points} for e, m in marked]
