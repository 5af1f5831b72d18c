"""Takes one photo, from the camera or from a file, and says what the game is to make of it."""

import logging
from collections.abc import Callable
from pathlib import Path

from hardware.camera import Camera, Frame
from hardware.missing import MissingPart
from kiosk.app.lookout import Lookout
from kiosk.errors import BadInput
from kiosk.game import events
from kiosk.game.effects import TakePhoto
from kiosk.reading.photo import Photo, encode_photo, open_photo, photo_from_frame

log = logging.getLogger(__name__)


class Photographer:
    """For the lookout's thread. `keep` stores a JPEG, and returns its name."""

    def __init__(self, lookout: Lookout, keep: Callable[[bytes], str]) -> None:
        self._lookout = lookout
        self._keep = keep
        self._blank: TakePhoto | None = None

    def shoot(self, request: TakePhoto, camera: Camera, still: "Frame | None") -> events.Event:
        """`still` is the preview in which the watcher saw a new sheet, if it saw one."""
        try:
            photo = photo_from_frame(camera.capture())
        except BadInput as error:
            return events.PhotoRefused(str(error))
        except MissingPart as missing:
            log.warning("No photo: %s", missing)
            if still is not None:
                self._lookout.pass_over(still)
            return events.CameraFailure(request.round, request.seat)
        # A stray tap must not hand in the bare table; a second one means a blank sheet.
        is_doubtful = still is None and request.seat is None and request != self._blank
        if is_doubtful and not self._lookout.watcher.sees_writing(photo.pixels):
            self._blank = request
            return events.PhotoBlank()
        return self._hand_in(request, photo, still, is_live=True)

    def open(self, request: TakePhoto, path: Path) -> events.Event:
        try:
            photo = open_photo(path)
        except BadInput as error:
            return events.PhotoRefused(str(error))
        log.info("%s is handed in", path)
        return self._hand_in(request, photo, None, is_live=False)

    def _hand_in(
        self, request: TakePhoto, photo: Photo, still: "Frame | None", *, is_live: bool
    ) -> events.Event:
        name, self._blank = self._keep(encode_photo(photo)), None
        self._lookout.taken(name, photo.pixels, still, is_live=is_live)
        return events.PhotoTaken(request.round, request.seat, name)
