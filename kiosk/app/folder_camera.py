"""A folder of photos in place of a camera: each one lies on the table until it is taken."""

import re
from collections import Counter
from pathlib import Path

from hardware.camera import PREVIEW_WIDTH, Frame
from hardware.missing import Fault, MissingPart
from kiosk.errors import BadInput

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif")


def small(frame: Frame) -> Frame:
    """`frame` at the size of a preview."""
    import cv2

    factor = min(1.0, PREVIEW_WIDTH / max(frame.shape[:2]))
    size = max(1, round(frame.shape[1] * factor)), max(1, round(frame.shape[0] * factor))
    return cv2.resize(frame, size, interpolation=cv2.INTER_AREA)


class FolderCamera:
    """Photos come in the order of their names, new ones first; then it starts again."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._uses: Counter[Path] = Counter()
        self._shown: tuple[Path, Frame] | None = None
        self.fault: MissingPart | None = None
        if not folder.is_dir():
            raise BadInput(f'camera "{folder}": not pi, usb:N, none or a folder')
        if not self._photos():
            raise BadInput(f"{folder}: the folder holds no photo ({', '.join(SUFFIXES)})")

    def skip(self, count: int) -> None:
        """Pass over the photos that a resumed game has had already."""
        for _ in range(count):
            self._uses[self._next()] += 1

    def watch(self, on: bool) -> None:
        self._shown = None

    def preview(self) -> "Frame | None":
        from kiosk.reading.photo import open_photo

        try:
            path = self._next()
            if self._shown is None or self._shown[0] != path:
                self._shown = path, small(open_photo(path).pixels)
        except (BadInput, MissingPart):  # A tap takes it, and the table is told what is wrong.
            return None
        return self._shown[1].copy()

    def capture(self) -> Frame:
        """Raises BadInput for a file that is no photo, and moves on to the next."""
        from kiosk.reading.photo import open_photo

        path = self._next()
        self._uses[path] += 1
        return open_photo(path).pixels

    def close(self) -> None:
        self._shown = None

    def _photos(self) -> list[Path]:
        try:
            paths = list(self._folder.iterdir())
        except OSError:
            return []
        return [p for p in paths if p.suffix.lower() in SUFFIXES and not p.name.startswith(".")]

    def _next(self) -> Path:
        photos = self._photos()
        if not photos:
            raise MissingPart("camera", Fault.FOLDER_EMPTY, folder=self._folder)
        return min(photos, key=lambda path: (self._uses[path], _natural(path.name)))


def _natural(name: str) -> str:
    """Sorts sheet-2 before sheet-10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())
