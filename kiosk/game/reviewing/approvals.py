"""Once the sheets are in, a phone's ruling in its own favour waits for the host or the button."""

from dataclasses import dataclass

from kiosk.game.moves import RulingMade, apply
from kiosk.game.record import COLLECTING, WRITING, Game, Phase
from kiosk.game.results import standings
from kiosk.rules.rounds import Round
from kiosk.rules.rulings import Approval, Ruling, Verdict
from kiosk.rules.sheets import EntryRef


@dataclass(frozen=True, slots=True)
class Request:
    """A ruling that waits, and its place among its round's."""

    round: int
    serial: int
    ruling: Ruling

    def handwritten(self, game: Game) -> list[EntryRef]:
        """Those of its entries that have handwriting to show."""
        return [ref for ref in self.ruling.entries if game.rounds[self.round].entry(ref).crop]


def is_needed(game: Game, number: int, ruling: Ruling) -> bool:
    """Whether it raises the side's points, or costs a rival more than it costs the side."""
    if ruling.by is None or _is_a_reading_asked_about(game.rounds[number], ruling):
        return False
    before = {side.seats: side.total for side in standings(game)}
    after = standings(apply(game, RulingMade(number, ruling)))
    gains = {side.seats: side.total - before[side.seats] for side in after}
    own = sum(gain for seats, gain in gains.items() if ruling.by in seats)
    return own > min(0, *gains.values())


def _is_a_reading_asked_about(round_: Round, ruling: Ruling) -> bool:
    is_reading = ruling.verdict in (Verdict.ANSWER, Verdict.RESPELL)
    return is_reading and round_.asks_about(ruling.entries[0], ruling.texts[0])


def waiting(round_: Round) -> dict[int, Ruling]:
    """By serial. A request lapses when its entry is settled, or asked for, in another way."""
    return {
        serial: ruling
        for serial, ruling in enumerate(round_.rulings)
        if ruling.approval is Approval.WAITING
        if not any(
            ruling.entries[0] in later.entries and (later.approval or not later.undone)
            for later in round_.rulings[serial + 1 :]
        )
    }


def due(game: Game) -> Request | None:
    """The request to put to the table now."""
    if game.phase in (*WRITING, *COLLECTING, Phase.SHOW) or game.vote:
        return None
    requests = (
        Request(number, serial, ruling)
        for number, round_ in enumerate(game.rounds)
        if round_.revealed
        for serial, ruling in waiting(round_).items()
    )
    return next(requests, None)
