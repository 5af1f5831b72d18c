"""What a data folder holds at the start, and what is amiss with it."""

import logging
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice

from kiosk.store.database import BACKUP, FILE
from kiosk.store.notes import Progress
from kiosk.store.records import Record
from kiosk.store.replaying import FromNewerVersion, Spoilt, StoredGame, replay_record
from kiosk.store.shelf import Shelf

log = logging.getLogger(__name__)

RECENT = 4
"""So many games are checked before the first screen. The rest are checked while it is idle."""
SCREENS_BACK = 20


class Recovery(StrEnum):
    """What the table is told, as `warning-…`."""

    RESTORED = "restored"
    PLAY_LOST = "play-lost"
    STARTED_AFRESH = "started-afresh"
    GAME_DAMAGED = "game-damaged"
    GAME_NEWER = "game-newer"


@dataclass(slots=True)
class Opening:
    latest: StoredGame | None = None
    """The last game that people played, unless it cannot be opened."""
    latest_record: Record | None = None
    recovery: Recovery | None = None
    progress: Progress = field(default_factory=Progress)
    last_number: int = 0
    damaged: set[str] = field(default_factory=set)
    to_write: dict[int, Record] = field(default_factory=dict)
    """The games that a file lacks, in whole or in part."""


def inspect(shelf: Shelf) -> Opening:
    noted = shelf.progress or Progress()
    opening = Opening(last_number=max([noted.game, *shelf.deleted]))
    played = shelf.numbers("demo_seed IS NULL")
    numbers = {*shelf.numbers()[:RECENT], *played[:RECENT], noted.game} - {0, *shelf.deleted}
    is_latest_met = False
    for number in sorted(numbers, reverse=True):
        found = shelf.find(number)
        record = found.record
        opening.damaged |= found.damaged
        if record or found.is_held:
            opening.last_number = max(opening.last_number, number)
        if record and not (found.is_mirrored and record.is_sealed):
            opening.to_write[number] = record
        if record and number == noted.game:
            opening.progress = Progress(number, record.length)
        if is_latest_met:
            continue
        if record and record.heading.demo_seed is None:
            is_latest_met = True
            opening.recovery = Recovery.PLAY_LOST if found.is_short else None
            _resume(opening, record)
        elif not record and (found.is_short or (found.is_held and number in played)):
            is_latest_met = True
            log.error("Game %d is damaged", number)
            opening.recovery = Recovery.GAME_DAMAGED
    opening.damaged |= shelf.unreadable
    was_used = shelf.progress or any((shelf.folder / name).exists() for name in (FILE, BACKUP))
    if opening.recovery is Recovery.PLAY_LOST:
        opening.damaged.add(FILE)  # A log that is cut short can leave pages that do not fit.
    elif was_used and not shelf.files:
        opening.recovery = Recovery.STARTED_AFRESH
    elif was_used and FILE in opening.damaged:
        opening.recovery = opening.recovery or Recovery.RESTORED
    return opening


def _resume(opening: Opening, record: Record) -> None:
    """Go on with the game, if need be from the last screen at which it could still be scored."""
    moves = list(record.moves()) if record.rows else []
    screens = (n for n in range(len(moves) - 1, 0, -1) if moves[n - 1][0] == b"PhaseShown")
    number = record.heading.number
    for end in (None, *islice(screens, SCREENS_BACK)):
        kept = Record(record.heading).extended(moves[:end]) if end else record
        try:
            opening.latest = replay_record(kept)
        except FromNewerVersion:
            opening.recovery = Recovery.GAME_NEWER
            return
        except Spoilt as why:
            log.error("%s after %d moves: %r", why, kept.length, why.__cause__)
            continue
        opening.latest_record, opening.progress = kept, Progress(number, kept.length)
        if end:
            opening.to_write[number], opening.recovery = kept, Recovery.PLAY_LOST
        return
    opening.recovery = Recovery.GAME_DAMAGED
