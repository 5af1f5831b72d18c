"""Reading one round, for the game, the commands and the scoring API alike."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kiosk.errors import Flaw, TooLarge
from kiosk.reading.context import RoundContext
from kiosk.reading.reader import Reader
from kiosk.rules.sheets import (
    MAX_SHEETS,
    Box,
    Entry,
    EntryRef,
    Problem,
    Question,
    Reading,
    Sheet,
    Status,
)

if TYPE_CHECKING:
    from kiosk.reading.memory import Impression, Inspection, Part, Scanned
    from kiosk.reading.photo import Photo


def check_sheet_count(count: int, name: str = "") -> None:
    """Raise TooLarge for more sheets than a round can have. `name` is the one too many."""
    if count > MAX_SHEETS:
        cause = f"too many sheets: a round has at most {MAX_SHEETS}"
        raise TooLarge(f"{name}: {cause}" if name else cause, Flaw.TOO_MANY_SHEETS, MAX_SHEETS)


def parts_of(photo: "Photo", *, split: bool) -> "list[Part]":
    """Each sheet in the photo, or with no `split` all of it."""
    from kiosk.reading.memory import Part, split_photo

    return split_photo(photo) if split else [Part.of(photo)]


@dataclass(frozen=True, slots=True)
class Handed:
    """One page as it was handed over: scanned, or typed."""

    source: str
    sheet: "Scanned | Sheet"
    area: Box | None = None
    """Where it lies in a photo that was split."""
    same_as: int | None = None
    """The earlier one of `RoundReader.sheets` that it duplicates."""


class RoundReader:
    """Scans pages one at a time, keeping no photo, and then decides them together.

    With `split`, each sheet in a photo is an item of `sheets`. `spent` are the impressions whose
    ink belongs to earlier rounds. For a round that is photographed again, `later` are those of
    the rounds since, and `scored` the crops of the words that they had.
    """

    def __init__(
        self,
        reader: Reader,
        context: RoundContext,
        *,
        split: bool = False,
        spent: "Mapping[str, Impression] | None" = None,
        later: "Mapping[str, Impression] | None" = None,
        scored: Collection[str | None] = (),
    ) -> None:
        self.sheets: list[Handed] = []
        self.context = context
        self.spent = spent or {}
        self._later, self._scored = later or {}, scored
        self._reader = reader
        self._split = split

    def add(
        self, name: str, sheet: "Photo | Sheet", turn: AbstractContextManager[object] | None = None
    ) -> None:
        """Scan a file's sheets. `turn` is held for one sheet at a time."""
        if isinstance(sheet, Sheet):
            check_sheet_count(len(self.sheets) + 1, name)
            self.sheets.append(Handed(name, sheet))
            return
        parts = parts_of(sheet, split=self._split)
        check_sheet_count(len(self.sheets) + len(parts), name)
        for part in parts:
            with turn or nullcontext():
                self.add_part(name, part, self._reader.look(part.photo))

    def add_part(self, name: str, part: "Part", inspection: "Inspection") -> Handed:
        """Scan one sheet, and say whether it was given before."""
        scanned = part.placed(self.scan(inspection))
        beside = {
            index: handed.sheet.impression
            for index, handed in enumerate(self.sheets)
            if not isinstance(handed.sheet, Sheet) and handed.same_as is None
            if not scanned.scan.differs_from(handed.sheet.scan)
        }
        if (same_as := inspection.repeats(beside)) is not None:
            scanned = replace(scanned, scan=replace(scanned.scan, problem=Problem.DUPLICATE))
        self.sheets.append(Handed(name, scanned, part.outline if self._split else None, same_as))
        return self.sheets[-1]

    def scan(self, inspection: "Inspection") -> "Scanned":
        """Read a page's new ink."""
        scanned = self._reader.scan_new(inspection, self.context, self.spent)
        if not self._later:
            return scanned
        # The reader leans to this round's letter, so later words are known by their place.
        known = self._reader.scan_new(inspection, self.context, self._later).old
        taken = tuple(place for place in known if place.crop in self._scored)
        own = (x for x in scanned.scan.writings if not any(_is_at(x.box, p.box) for p in taken))
        scan = replace(scanned.scan, writings=tuple(own))
        return replace(scanned, scan=scan, old=(*scanned.old, *taken))

    def settle(
        self, pages: "Sequence[Scanned | Sheet] | None" = None, earlier: Iterable[Entry] = ()
    ) -> Reading:
        """Decide `pages`, or else all that were added. Typed ones come back unchanged.

        Old entries follow the new ones, as they stand in `earlier`, unless they were no word.
        """
        given = [handed.sheet for handed in self.sheets] if pages is None else pages
        scans = [sheet if isinstance(sheet, Sheet) else sheet.scan for sheet in given]
        reading = self._reader.settle(scans, self.context)
        by_crop = {entry.crop: entry for entry in earlier}.values()
        words = [x for x in by_crop if x.restored or x.aside is not Status.NOT_A_WORD]
        sheets = list(reading.sheets)
        for index, sheet in enumerate(given):
            if not isinstance(sheet, Sheet):
                from kiosk.reading.memory import carry_over

                sheets[index] = carry_over(sheets[index], sheet.old, words)
        return replace(reading, sheets=tuple(sheets))

    def crops(self) -> dict[str, bytes]:
        """The JPEG for each new entry's `crop`."""
        scans = [each.sheet.scan for each in self.sheets if not isinstance(each.sheet, Sheet)]
        return {name: jpeg for scan in scans for name, jpeg in scan.crops.items()}


def _is_at(box: Box, place: Box) -> bool:
    """Whether each has its middle inside the other."""
    return all(
        b[0] <= (a[0] + a[2]) / 2 <= b[2] and b[1] <= (a[1] + a[3]) / 2 <= b[3]
        for a, b in ((box, place), (place, box))
    )


def by_seat(reading: Reading, places: Sequence[tuple[int, int]], seats: int) -> Reading:
    """One sheet for each seat. `places` gives the seat and page of the reading's first sheets.

    Any further sheets were only evidence, and are left out.
    """
    entries: list[list[Entry]] = [[] for _ in range(seats)]
    problems: dict[int, Problem | None] = {}
    moved: dict[EntryRef, EntryRef] = {}
    for index, ((seat, page), sheet) in enumerate(zip(places, reading.sheets, strict=False)):
        problems[seat] = problems.get(seat) or sheet.problem
        for number, entry in enumerate(sheet.entries):
            moved[index, number] = seat, len(entries[seat])
            entries[seat].append(replace(entry, page=page))
    sheets = tuple(Sheet(tuple(each), problems.get(n)) for n, each in enumerate(entries))
    questions = (_moved(question, moved) for question in reading.questions)
    return Reading(sheets, tuple(question for question in questions if question.entries))


def _moved(question: Question, moved: Mapping[EntryRef, EntryRef]) -> Question:
    kept = [n for n, ref in enumerate(question.entries) if ref in moved]
    refs = tuple(moved[question.entries[n]] for n in kept)
    if len(kept) == len(question.entries):
        return replace(question, entries=refs)
    chances: defaultdict[tuple[str | None, ...], float] = defaultdict(float)
    for number, answer in enumerate(question.answers):
        chances[tuple(answer[n] for n in kept)] += sum(question.chances[number : number + 1])
    return Question(refs, tuple(chances), tuple(chances.values()) if question.chances else ())
