"""What a data folder notes outside its databases: how far play got, and the deleted games."""

import os
from pathlib import Path
from typing import NamedTuple

from kiosk.store.database import FORMAT, sync_folder
from kiosk.store.records import checksum

PROGRESS = "kaleidos.progress"
_DELETED = "kaleidos.deleted-"
_SIZE = 64


class Progress(NamedTuple):
    """The game that was last played, and how many of its moves were on disk."""

    game: int = 0
    length: int = 0
    format: int = FORMAT


def read_progress(folder: Path) -> Progress | None:
    """None if there is no note, or it is spoilt."""
    try:
        with (folder / PROGRESS).open("rb") as stream:
            *fields, check = stream.read(_SIZE).split()
        return Progress(*map(int, fields)) if int(check) == checksum(0, *fields) else None
    except (OSError, ValueError, TypeError):
        return None


def write_progress(folder: Path, progress: Progress) -> None:
    """In place and always of one size, so that it costs one sector and needs no free room."""
    fields = [b"%d" % number for number in progress]
    with os.fdopen(os.open(folder / PROGRESS, os.O_WRONLY | os.O_CREAT, 0o644), "wb", 0) as stream:
        stream.write(b" ".join((*fields, b"%d" % checksum(0, *fields))).ljust(_SIZE))
        os.fsync(stream.fileno())


def deleted_games(folder: Path) -> set[int]:
    names = (path.name.removeprefix(_DELETED) for path in folder.glob(f"{_DELETED}*"))
    return {int(name) for name in names if name.isdecimal() and int(name) < 2**62}


def note_deleted(folder: Path, number: int) -> None:
    """From now on no copy of the game counts. It needs no lock."""
    (folder / f"{_DELETED}{number}").touch()
    sync_folder(folder)
