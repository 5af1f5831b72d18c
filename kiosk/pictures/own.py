"""The host's own pictures: those in the data folder, and those in a folder that the host names.

Safe to share between threads. Anything here may wait for the disk or for a decoder.
"""

import logging
import os
import re
import threading
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from kiosk.errors import BadInput, Flaw, TooLarge
from kiosk.game.phrases import Phrase, phrase

log = logging.getLogger(__name__)

MAX_PICTURES = 200
"""No more can be added by the host's page, lest they fill the disk."""
_MAX_NAME_CHARS = 50
_UNSAFE = re.compile(r'[<>:"|?*]')
_LEFT_BY_WINDOWS = ("thumbs.db", "desktop.ini")


@dataclass(frozen=True, slots=True)
class OwnPicture:
    path: Path
    is_removable: bool
    """The kiosk never deletes from the host's folder."""
    problem: Phrase | None


class OwnPictures:
    def __init__(self, data: Path, folder: Path | None = None) -> None:
        self._kept = data.absolute() / "pictures"
        named = folder.expanduser().absolute() if folder else self._kept
        self._folders = list(dict.fromkeys((self._kept, named)))
        self._lock = threading.RLock()
        self._checked: dict[Path, tuple[tuple[int, int], Phrase | None]] = {}
        """What was found of each file, and its time and size then."""
        self._troubles: list[Phrase] = []

    def survey(self) -> list[OwnPicture]:
        """The files, by name. Each is checked when it is new or has changed."""
        with self._lock:
            paths = sorted(self._paths(), key=lambda path: (path.name.casefold(), path))
            for gone in sorted(self._checked.keys() - set(paths)):
                if self._checked.pop(gone)[1] is None:
                    self._note(_about(gone, "picture-missing"))
            return [OwnPicture(p, p.parent == self._kept, self._check(p)) for p in paths]

    def take_troubles(self) -> list[Phrase]:
        """A line for each file that has been found bad or missing since the last call."""
        with self._lock:
            troubles, self._troubles = self._troubles, []
        return troubles

    def load(self, path: Path) -> tuple[bytes, tuple[int, int]] | None:
        """An upright JPEG without metadata, and its size. None if the file has let us down."""
        from kiosk.reading.photo import encode_photo, open_photo

        try:
            photo = open_photo(path)
        except BadInput as error:
            with self._lock:
                self._checked[path] = _stamp(path), self._note(_problem(path, error))
            return None
        height, width = photo.pixels.shape[:2]
        return encode_photo(photo), (width, height)

    def add(self, name: str, jpeg: bytes) -> None:
        """Keep a picture under about this name. No other is replaced, and none is kept twice."""
        with self._lock:
            paths = self._paths()
            names = {path.name.casefold() for path in paths}
            for number in count(1):
                path = self._kept / f"{_stem(name)}{f' ({number})' if number > 1 else ''}.jpg"
                if path.name.casefold() not in names:
                    break
                if path in paths and path.read_bytes() == jpeg:
                    return
            if len(paths) >= MAX_PICTURES:
                raise TooLarge(f"{name}: there are too many pictures (the limit is {MAX_PICTURES})")
            self._kept.mkdir(parents=True, exist_ok=True)
            partial = self._kept / ".partial"
            with partial.open("wb") as file:
                file.write(jpeg)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)

    def remove(self, name: str) -> bool:
        """False if the data folder has no such picture."""
        with self._lock:
            for path in self._paths():
                if path.parent == self._kept and printable(path.name) == name:
                    path.unlink(missing_ok=True)
                    self._checked.pop(path, None)
                    return True
        return False

    def _paths(self) -> list[Path]:
        paths: list[Path] = []
        for folder in self._folders:
            try:
                paths += [path for path in folder.iterdir() if not path.is_dir()]
            except OSError as error:
                if folder != self._kept:
                    log.warning("The pictures in %s cannot be listed: %s", folder, error)
        return [p for p in paths if p.name[0] != "." and p.name.lower() not in _LEFT_BY_WINDOWS]

    def _check(self, path: Path) -> Phrase | None:
        from kiosk.reading.photo import check_photo

        stamp = _stamp(path)
        if path not in self._checked or self._checked[path][0] != stamp:
            try:
                check_photo(path)
                self._checked[path] = stamp, None
            except BadInput as error:
                self._checked[path] = stamp, self._note(_problem(path, error))
        return self._checked[path][1]

    def _note(self, trouble: Phrase) -> Phrase:
        log.warning("A picture is left out: %s", trouble)
        self._troubles.append(trouble)
        return trouble


def printable(name: str) -> str:
    """A file's name as it can be shown and stored, whatever bytes the disk has for it."""
    return "".join(each if each.isprintable() else "_" for each in name)


def _stem(name: str) -> str:
    last = re.split(r"[/\\]", printable(name))[-1]
    stem = _UNSAFE.sub("_", last.rpartition(".")[0] or last)
    return stem[:_MAX_NAME_CHARS].strip(". ") or "picture"


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size


def _about(path: Path, key: str) -> Phrase:
    return phrase(key, name=printable(path.name))


def _problem(path: Path, error: BadInput) -> Phrase:
    if isinstance(error, TooLarge) or error.flaw is Flaw.NO_MEMORY:
        return _about(path, "picture-too-large")
    if error.flaw is None:
        return _about(path, "picture-missing")
    return _about(path, "picture-damaged" if error.flaw is Flaw.DAMAGED else "picture-is-none")
