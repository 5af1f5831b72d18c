"""One round of `kaleidos score --game`: whose each sheet is, and the standings after it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from kiosk.errors import BadInput
from kiosk.reading.context import RoundContext
from kiosk.reading.reader import Reader
from kiosk.reading.round_reader import Handed, RoundReader
from kiosk.report import GameReport, ScoreReport, SeatedSheet, pile_report
from kiosk.rules.sheets import Reading, Sheet
from kiosk.store.game_folder import GameFolder, KeptGame, KeptRound, KeptSheet
from kiosk.words import fold

Claim = tuple[float, int]
"""How strongly a sheet resembles one that a seat has handed in before, and that seat."""


class Pile(RoundReader):
    """It notes which of the game's impressions each photo resembles."""

    def __init__(
        self, reader: Reader, context: RoundContext, *, known: list[Any], split: bool = False
    ) -> None:
        super().__init__(reader, context, split=split, spent=known[0])
        self.known = known
        self.claims: dict[int, list[Claim]] = {}

    def add_part(self, name: str, part: Any, inspection: Any) -> Handed:
        earlier, same, later = self.known
        self.claims[len(self.sheets)] = inspection.claims(earlier | same) or inspection.claims(
            later
        )
        return super().add_part(name, part, inspection)


class NextRound:
    """Nothing is written before `save`."""

    def __init__(self, path: Path, context: RoundContext, *, language_given: bool) -> None:
        self._folder = GameFolder.open(path)
        self.game = self._folder.game or KeptGame(language=context.language)
        if language_given and context.language != self.game.language:
            raise BadInput(f"--language: the game in {path} is played in {self.game.language}")
        letters = [round_.letter for round_ in self.game.rounds]
        self.context = replace(context, earlier="".join(letters), language=self.game.language)
        self._place = letters.index(context.letter) if context.letter in letters else len(letters)
        self._impressions: dict[str, bytes] = {}

    def recollection(self) -> list[Any]:
        """Each impression goes by its sheet's place in `game.sheets()`."""
        from kiosk.reading.memory import Impression

        times: tuple[dict[int, Impression], ...] = ({}, {}, {})
        places = [i for i, round_ in enumerate(self.game.rounds) for _ in round_.sheets]
        for number, (place, sheet) in enumerate(zip(places, self.game.sheets(), strict=True)):
            data = self._folder.impressions.get(sheet.impression or "", b"")
            if impression := Impression.from_bytes(data):
                times[(place >= self._place) + (place > self._place)][number] = impression
        return list(times)

    def score(self, pile: RoundReader) -> GameReport:
        """Score the round, and make it part of `game`."""
        seats = list(range(len(pile.sheets)))
        if self.game.rounds:
            seats = _seat(pile.sheets, [self._claims(pile, n) for n in range(len(pile.sheets))])
        reading = pile.settle(
            None, (entry for sheet in self.game.sheets() for entry in sheet.entries)
        )
        report = pile_report(pile, reading, seats)
        rounds = list(self.game.rounds)
        rounds[self._place : self._place + 1] = [self._round(pile, reading, report, seats)]
        self.game = KeptGame(
            language=self.game.language,
            seats=max(self.game.seats, max(seats) + 1),
            rounds=tuple(rounds),
        )
        sheets = [
            SeatedSheet(**dict(sheet), seat=seat)
            for sheet, seat in zip(report.sheets, seats, strict=True)
        ]
        return GameReport(letter=report.letter, sheets=sheets, standings=self.game.standings())

    def save(self) -> None:
        self._folder.save(self.game, self._impressions)

    def names(self) -> list[str]:
        """For each seat, the file that it handed in last."""
        last = {sheet.seat: sheet.source for sheet in self.game.sheets()}
        return [last.get(seat, "") for seat in range(self.game.seats)]

    def _claims(self, pile: RoundReader, index: int) -> list[Claim]:
        handed = pile.sheets[index]
        if not isinstance(handed.sheet, Sheet):
            claims = pile.claims[index] if isinstance(pile, Pile) else []
            known = self.game.sheets()
            return [(strength, known[number].seat) for strength, number in claims]
        # A typed list is known if it begins with all that an earlier one held.
        words = [fold(entry.text) for entry in handed.sheet.entries]
        return [
            (len(before) / len(words), sheet.seat)
            for place, round_ in enumerate(self.game.rounds)
            for sheet in round_.sheets
            if sheet.typed
            and (before := [fold(entry.text) for entry in sheet.entries])
            and before == (words[: len(before)] if place < self._place else words)
        ]

    def _round(
        self, pile: RoundReader, reading: Reading, report: ScoreReport, seats: list[int]
    ) -> KeptRound:
        sheets = []
        for index, (handed, scored) in enumerate(zip(pile.sheets, report.sheets, strict=True)):
            name = None
            if not isinstance(handed.sheet, Sheet) and seats[index] not in seats[:index]:
                name = f"{report.letter}-{index}.impression"
                self._impressions[name] = handed.sheet.impression.to_bytes()
            kept = KeptSheet(
                seat=seats[index],
                source=scored.source,
                total=scored.total,
                entries=reading.sheets[index].entries,
                typed=isinstance(handed.sheet, Sheet),
                impression=name,
            )
            sheets.append(kept)
        return KeptRound(letter=report.letter, sheets=tuple(sheets))


def _seat(sheets: Sequence[Handed], claims: Sequence[list[Claim]]) -> list[int]:
    """The strongest claims go first. A duplicate joins its original; others take what is left."""
    ranked = sorted(
        (sheets[index].same_as is not None, -round(strength, 3), index, seat)
        for index, each in enumerate(claims)
        for strength, seat in each
    )
    seats: dict[int, int] = {}
    for _, _, index, seat in ranked:
        if index not in seats and seat not in seats.values():
            seats[index] = seat
    for index, handed in enumerate(sheets):
        free = min(set(range(len(sheets) + 1)) - set(seats.values()))
        seats.setdefault(index, free if handed.same_as is None else seats[handed.same_as])
    return [seats[index] for index in range(len(sheets))]
