"""One game's photos, their impressions and crops, as files. Safe to share between threads."""

import hashlib
import logging
import os
import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from kiosk.store.database import sync_folder

log = logging.getLogger(__name__)

_NAME = re.compile(r"[0-9A-Za-z_-][0-9A-Za-z_.-]{0,80}")
_PHOTO = "sheet-"
_IMPRESSION = ".ink"
_KEPT = ".kept"


def is_photo(name: str) -> bool:
    """Whether it names a whole sheet, and not a crop."""
    return name.startswith(_PHOTO)


def last_album(data: Path) -> int:
    """The highest game number that has pictures in the data folder, or 0."""
    return max(_albums(data), default=0)


def loose_albums(data: Path) -> list[int]:
    """The games whose pictures have been neither deleted nor kept on purpose."""
    return [number for number, path in _albums(data).items() if not (path / _KEPT).exists()]


def _albums(data: Path) -> dict[int, Path]:
    named = {path.name.removeprefix("game-"): path for path in data.glob("photos/game-*")}
    return {int(number): path for number, path in named.items() if number.isdecimal()}


class Album:
    """What the disk refuses stays in memory, so that the round can still be read."""

    def __init__(self, data: Path, game_id: int) -> None:
        self.folder = data / "photos" / f"game-{game_id}"
        self._unsaved: dict[str, bytes] = {}

    def keep_photo(self, jpeg: bytes) -> str:
        name = _PHOTO + secrets.token_hex(8)
        self.put({name: jpeg})
        return name

    def keep_picture(self, jpeg: bytes) -> str:
        """Store a small JPEG, which outlasts the photos."""
        name = hashlib.sha256(jpeg).hexdigest()[:20]
        self.put({name: jpeg})
        return name

    def keep_impression(self, photo: str, data: bytes) -> None:
        """Store what is remembered of a photo. If that fails, it is made again from the photo."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._write(f"{photo}{_IMPRESSION}", data)
        except OSError as error:
            log.warning("An impression was not saved: %s", error)

    def impression(self, photo: str) -> bytes | None:
        return self._read(photo, _IMPRESSION)

    def put(self, pictures: dict[str, bytes]) -> None:
        """Store JPEGs by name, durably."""
        self._unsaved.update(pictures)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            for name, jpeg in pictures.items():
                self._write(f"{name}.jpg", jpeg)
                self._unsaved.pop(name, None)
            sync_folder(self.folder)
        except OSError as error:
            log.warning("A picture was not saved: %s", error)

    def get(self, name: str) -> bytes | None:
        return self._unsaved.get(name) or self._read(name, ".jpg")

    def drop(self, name: str) -> None:
        self._unsaved.pop(name, None)
        self._unlink(self.folder / f"{name}{suffix}" for suffix in (_IMPRESSION, ".jpg"))

    def drop_photos(self) -> None:
        """Delete the photos of whole sheets. Their impressions stay, and crops, for the recap."""
        self.free_memory()
        self._unlink(self.folder.glob(f"{_PHOTO}*.jpg"))

    def keep_only_ink(self, photos: set[str]) -> None:
        """Delete the impressions of all other photos."""
        self._unlink(x for x in self.folder.glob(f"*{_IMPRESSION}") if x.stem not in photos)

    def changed_s(self) -> float:
        """When the newest impression was stored, by the wall clock; 0 if there is none."""
        with suppress(OSError):
            inks = self.folder.glob(f"*{_IMPRESSION}")
            return max((path.stat().st_mtime for path in inks), default=0)
        return 0

    def _unlink(self, paths: Iterable[Path]) -> None:
        for path in list(paths):
            with suppress(OSError):
                path.unlink()

    def clear(self) -> None:
        for name in self._names():
            self.drop(name)
        with suppress(OSError):
            self.folder.rmdir()

    def mark_kept(self) -> None:
        with suppress(OSError):
            (self.folder / _KEPT).touch()

    def free_memory(self) -> None:
        """Forget the photos that the disk refused, once their round has been read."""
        for name in list(self._unsaved):
            if is_photo(name):
                self._unsaved.pop(name, None)

    def _write(self, file: str, data: bytes) -> None:
        with (self.folder / file).open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())

    def _read(self, name: str, suffix: str) -> bytes | None:
        if not _NAME.fullmatch(name):
            return None
        try:
            return (self.folder / f"{name}{suffix}").read_bytes() or None
        except OSError:
            return None

    def _names(self) -> set[str]:
        files = (*self.folder.glob("*.jpg"), *self.folder.glob(f"*{_IMPRESSION}"))
        return {*self._unsaved, *(path.stem for path in files)}
