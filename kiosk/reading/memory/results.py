"""What reading with a memory gives back, and how old entries join a round's sheet."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from kiosk.reading.decoding.scan import Scan
from kiosk.reading.memory.impression import Impression
from kiosk.rules.sheets import Box, Entry, Sheet, Status


@dataclass(frozen=True, slots=True)
class Place:
    """Where an old entry, named by its `Entry.crop`, lies in a new photo."""

    crop: str
    box: Box


@dataclass(frozen=True, slots=True, eq=False)
class Scanned:
    scan: Scan
    """Of the new ink alone."""
    impression: Impression
    old: tuple[Place, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Signature:
    """A sheet with only its owner's name on it."""

    impression: Impression
    crop: bytes
    """An upright JPEG of the name."""
    text: str


def carry_over(sheet: Sheet, old: Iterable[Place], earlier: Iterable[Entry]) -> Sheet:
    """The sheet with its old entries after its new ones, as they stand in `earlier`.

    They are set aside, and lose the rulings that would make them count again.
    """
    entries = {entry.crop: entry for entry in earlier}
    carried = [
        Entry(
            entry.text,
            entry.alternatives,
            entry.confidence,
            place.box,
            place.crop,
            (None if entry.restored else entry.aside) or Status.EARLIER_ROUND,
        )
        for place in old
        if (entry := entries.get(place.crop))
    ]
    return replace(sheet, entries=(*sheet.entries, *carried))
