"""One game's photos and handwriting crops, as files. Safe to share between threads."""

import logging
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

from kiosk.store.database import sync_folder

log = logging.getLogger(__name__)

_NAME = re.compile(r"[0-9A-Za-z_-][0-9A-Za-z_.-]{0,80}")
_PHOTO = "sheet-"
_KEPT = ".kept"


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

    def put(self, pictures: dict[str, bytes]) -> None:
        """Store JPEGs by name, durably."""
        self._unsaved.update(pictures)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            for name, jpeg in pictures.items():
                with (self.folder / f"{name}.jpg").open("wb") as stream:
                    stream.write(jpeg)
                    stream.flush()
                    os.fsync(stream.fileno())
                self._unsaved.pop(name, None)
            sync_folder(self.folder)
        except OSError as error:
            log.warning("A picture was not saved: %s", error)

    def get(self, name: str) -> bytes | None:
        if (jpeg := self._unsaved.get(name)) or not _NAME.fullmatch(name):
            return jpeg
        try:
            return (self.folder / f"{name}.jpg").read_bytes() or None
        except OSError:
            return None

    def drop(self, name: str) -> None:
        self._unsaved.pop(name, None)
        with suppress(OSError):
            (self.folder / f"{name}.jpg").unlink()

    def drop_photos(self) -> None:
        """Delete the photos of whole sheets. The crops stay, for the recap."""
        for name in self._names():
            if name.startswith(_PHOTO):
                self.drop(name)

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
            if name.startswith(_PHOTO):
                self._unsaved.pop(name, None)

    def _names(self) -> list[str]:
        return [*self._unsaved, *(path.stem for path in self.folder.glob("*.jpg"))]
