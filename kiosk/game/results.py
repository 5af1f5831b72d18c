"""Totals, standings and winners, always computed from the rounds."""

from collections import Counter
from dataclasses import dataclass, replace

from kiosk.game.record import Game, Phase
from kiosk.rules.awards import may_feature
from kiosk.rules.evening import MAX_GAMES, Evening, Placing
from kiosk.rules.rulings import Verdict
from kiosk.rules.seats import Presence
from kiosk.rules.sheets import Entry, Status

_PODIUM = 3


@dataclass(frozen=True, slots=True)
class Standing:
    """One side in the race: a player, or a team and its seats."""

    place: int
    seats: tuple[int, ...]
    team: int | None
    points: tuple[int, ...]
    """For each revealed round."""
    has_left: bool = False
    is_secret: bool = False
    """From `board`: it may have won, so `place` is 0 and there are no `points`."""

    @property
    def total(self) -> int:
        return sum(self.points)


@dataclass(frozen=True, slots=True)
class Find:
    seat: int
    round: int
    entry: Entry


def round_points(game: Game) -> list[list[int]]:
    """For each revealed round, the points of each seat; 0 for a seat that joined later."""
    count = len(game.seats)
    return [[*r.points, *[0] * count][:count] for r in game.rounds if r.revealed]


def totals(game: Game) -> list[int]:
    rounds = round_points(game)
    return [sum(points[seat] for points in rounds) for seat in range(len(game.seats))]


def standings(game: Game) -> list[Standing]:
    """The sides, best first. Equal totals share a place."""
    sides: dict[tuple[int | None, int], list[int]] = {}
    played = {seat for round_ in game.rounds for seat in round_.seats}
    gone = {number for number, seat in enumerate(game.seats) if seat.presence is Presence.LEFT}
    for number, seat in enumerate(game.seats):
        if number in played or number not in gone:
            sides.setdefault((seat.team, number if seat.team is None else 0), []).append(number)
    rounds = round_points(game)
    points = {
        side: tuple(sum(row[seat] for seat in seats) for row in rounds)
        for side, seats in sides.items()
    }
    sums = [sum(row) for row in points.values()]
    table = [
        Standing(
            1 + sum(other > sum(row) for other in sums),
            tuple(sides[side]),
            side[0],
            row,
            gone.issuperset(sides[side]),
        )
        for side, row in points.items()
    ]
    return sorted(table, key=lambda standing: standing.place)


def is_winner_secret(game: Game) -> bool:
    """From the last round's reveal until the table asks who won, no total is to be shown."""
    return game.phase is not Phase.FINISHED and game.is_last_round and game.round.revealed


def board(game: Game) -> list[Standing]:
    """The standings to show. While the winner is secret, the leaders come in seat order."""
    sides = standings(game)
    if not is_winner_secret(game):
        return sides
    leaders = sorted((side for side in sides if side.place <= _PODIUM), key=lambda s: s.seats)
    secret = [replace(side, place=0, points=(), is_secret=True) for side in leaders]
    return secret + sides[len(secret) :]


def evening_after(game: Game) -> Evening:
    """The evening's games, with this one if it was scored to its end."""
    if game.phase is not Phase.FINISHED or not was_scored(game):
        return game.evening
    placings = tuple(
        Placing(seat, game.seats[seat].name, side.place, side.total, side.has_left)
        for side in standings(game)
        for seat in side.seats
    )
    return (*game.evening, placings)[-MAX_GAMES:]


def was_scored(game: Game) -> bool:
    """False for a game in which the kiosk has only dealt letters and kept the time."""
    return any(round_.revealed for round_ in game.rounds)


def winners(game: Game) -> list[int]:
    """The seats of the sides in first place."""
    if not was_scored(game):
        return []
    return sorted(seat for side in standings(game) if side.place == 1 for seat in side.seats)


def best_finds(game: Game) -> list[Find]:
    """Each seat's best unique word: one that survived a challenge, or else its longest."""
    best: dict[int, tuple[tuple[bool, bool, int], Find]] = {}
    for number, round_ in enumerate(game.rounds):
        defended = {ref for ruling in round_.in_force(Verdict.STANDS) for ref in ruling.entries}
        for ref in round_.refs() if round_.revealed else ():
            entry = round_.entry(ref)
            merit = (ref in defended, entry.confidence > 0.8, len(entry.text))
            is_find = entry.text and round_.mark(ref).status is Status.UNIQUE
            is_find = is_find and may_feature(entry, round_.language)
            if is_find and (ref[0] not in best or merit > best[ref[0]][0]):
                best[ref[0]] = merit, Find(ref[0], number, entry)
    return [find for _, find in sorted(best.values(), key=lambda pair: pair[0], reverse=True)]


def accepted_words(game: Game) -> Counter[tuple[int, str]]:
    """How often each (box's picture, word) scored, but for doubtful readings, lest they breed."""
    return Counter(
        (round_.picture, entry.text)
        for round_ in game.rounds
        if round_.revealed and round_.dealt is None
        for ref in round_.refs()
        if (entry := round_.entry(ref)).text and entry.confidence >= 0.5 and round_.mark(ref).counts
    )
