"""Reading past games' results beside a running kiosk, without changing anything."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from kiosk.errors import BadInput
from kiosk.store.database import BACKUP, FILE
from kiosk.store.replaying import Spoilt, Unreadable, replay_record
from kiosk.store.results import Results, results_of
from kiosk.store.shelf import Shelf
from kiosk.store.zipped import read_zipped

Tell = Callable[[str], object]


def browse(folder: Path, tell: Tell, only: int | None = None) -> Iterator[Results]:
    """The games that got as far as a letter, the latest first, each read when it is asked for.

    `tell` hears what is amiss. A folder that cannot be read at all is refused at once.
    """
    path = folder / FILE
    if folder.is_dir() and not os.access(folder, os.X_OK):
        raise BadInput(f"{path}: may not be read")
    zipped, shelf = read_zipped(folder), Shelf(folder)
    if not shelf.files and (shelf.progress or path.exists() or (folder / BACKUP).exists()):
        raise BadInput(f"{path}: is damaged, or may not be read")
    if shelf.files and FILE not in shelf.files:
        tell(f"{path} is damaged, or may not be read; this is its backup, which may be older")
    number = max(shelf.numbers(), default=0) + 1
    with suppress(Unreadable):  # Its migration may have been cut off before it was renamed.
        if zipped and replay_record(shelf.record(number - 1)).game.seed == zipped.seed:
            zipped = None
    unmigrated = [results_of(zipped.record(number))] if zipped and only in (None, number) else []
    return chain(unmigrated, _games(shelf, tell, only))


def _games(shelf: Shelf, tell: Tell, only: int | None) -> Iterator[Results]:
    with shelf:
        numbers = {*shelf.numbers(), shelf.progress.game if shelf.progress else 0}
        numbers -= {0, *shelf.deleted}
        for number in sorted(numbers if only is None else numbers & {only}, reverse=True):
            found = shelf.find(number)
            try:
                if found.record is None:
                    raise Spoilt(number)
                results = results_of(found.record)
            except Unreadable as why:
                tell(f"{why}, and is left out")
                continue
            if found.is_short:
                tell(f"Game {number} has lost its last moves to damage on the disk")
            elif FILE in found.damaged and FILE in shelf.files:
                tell(f"Game {number} is damaged in {FILE}; its backup has made up for that")
            if results["rounds"]:
                yield results
