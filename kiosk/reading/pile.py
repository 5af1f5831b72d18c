"""The sheets of one round, as a command or a request hands them over: one file at a time."""

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kiosk.errors import Flaw, TooLarge
from kiosk.reading.context import RoundContext
from kiosk.reading.reader import Reader
from kiosk.rules.sheets import MAX_SHEETS, Box, Entry, Problem, Reading, Sheet

if TYPE_CHECKING:
    from kiosk.reading.memory import Impression, Part, Scanned
    from kiosk.reading.photo import Photo


def check_sheet_count(count: int, name: str = "") -> None:
    """Raise TooLarge for more sheets than a round can have. `name` is the one too many."""
    if count > MAX_SHEETS:
        cause = f"too many sheets: a round has at most {MAX_SHEETS}"
        raise TooLarge(f"{name}: {cause}" if name else cause, Flaw.TOO_MANY_SHEETS, MAX_SHEETS)


@dataclass(frozen=True, slots=True)
class Recollection:
    """The impressions of a game, each by the caller's own number for it, oldest first."""

    earlier: Mapping[int, "Impression"]
    same_round: Mapping[int, "Impression"]
    """From when this round was given before. Like `later`, they only say whose a sheet is."""
    later: Mapping[int, "Impression"]


@dataclass(frozen=True, slots=True)
class Handed:
    """One sheet of the pile."""

    source: str
    sheet: "Scanned | Sheet"
    area: Box | None = None
    """Where it lies in a photo that was split."""
    claims: tuple[tuple[float, int], ...] = ()
    """How strongly it resembles each of the recollection's impressions that it could be."""
    same_as: int | None = None
    """The earlier sheet of the pile that it duplicates."""


class Pile:
    """It keeps no photo. With `split`, each sheet in a photo is an item of `sheets`."""

    def __init__(
        self,
        reader: Reader,
        context: RoundContext,
        *,
        split: bool = False,
        known: Recollection | None = None,
    ) -> None:
        self.sheets: list[Handed] = []
        self.context = context
        self._reader = reader
        self._split = split
        self._known = known or Recollection({}, {}, {})

    def add(
        self, name: str, sheet: "Photo | Sheet", turn: AbstractContextManager[object] | None = None
    ) -> None:
        """Scan a file's sheets. `turn` is held for one sheet at a time."""
        if isinstance(sheet, Sheet):
            check_sheet_count(len(self.sheets) + 1, name)
            self.sheets.append(Handed(name, sheet))
            return
        from kiosk.reading.memory import Part, split_photo

        parts = split_photo(sheet) if self._split else [Part.of(sheet)]
        check_sheet_count(len(self.sheets) + len(parts), name)
        for part in parts:
            with turn or nullcontext():
                self.sheets.append(self._scanned(name, part))

    def settle(self, earlier: Iterable[Entry] = ()) -> Reading:
        """Decide the round. Old entries follow the new ones, as they stand in `earlier`."""
        given = [handed.sheet for handed in self.sheets]
        scans = [sheet if isinstance(sheet, Sheet) else sheet.scan for sheet in given]
        reading = self._reader.settle(scans, self.context)
        entries, sheets = list(earlier), list(reading.sheets)
        for index, sheet in enumerate(given):
            if not isinstance(sheet, Sheet):
                from kiosk.reading.memory import carry_over

                sheets[index] = carry_over(sheets[index], sheet.old, entries)
        return replace(reading, sheets=tuple(sheets))

    def crops(self) -> dict[str, bytes]:
        """The JPEG for each new entry's `crop`."""
        scans = [each.sheet.scan for each in self.sheets if not isinstance(each.sheet, Sheet)]
        return {name: jpeg for scan in scans for name, jpeg in scan.crops.items()}

    def _scanned(self, name: str, part: "Part") -> Handed:
        sight, known = self._reader.look(part.photo), self._known
        scanned = part.placed(self._reader.scan_new(sight, self.context, known.earlier))
        beside = {
            index: handed.sheet.impression
            for index, handed in enumerate(self.sheets)
            if not isinstance(handed.sheet, Sheet) and handed.same_as is None
            if not scanned.scan.differs_from(handed.sheet.scan)
        }
        if (same_as := sight.repeats(beside)) is not None:
            scanned = replace(scanned, scan=replace(scanned.scan, problem=Problem.DUPLICATE))
        claims = sight.claims({**known.earlier, **known.same_round}) or sight.claims(known.later)
        return Handed(name, scanned, part.outline if self._split else None, tuple(claims), same_as)
