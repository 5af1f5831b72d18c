"""A USB webcam, through OpenCV. Lives in the camera's child process."""

import sys
import time

import cv2

from hardware.camera import PREVIEW_WIDTH, Frame
from hardware.missing import MissingPart
from hardware.settings import CameraSettings

# The driver takes the nearest size that it has. Uncompressed frames this large would crawl.
WANTED_SIZE = (1920, 1080)
WANTED_FORMAT = "MJPG"
QUEUED_FRAMES = 4
# One frame torn on the cable is no reason to reopen the camera.
TRIES = 3


class UsbSource:
    """Reads without a break, because the driver hands out its oldest frame first."""

    rest_s = 0.0

    def __init__(self, settings: CameraSettings, index: int) -> None:
        self._settle_s = settings.settle_s
        self._index = index
        backend = cv2.CAP_V4L2 if sys.platform == "linux" else cv2.CAP_ANY
        self._video = cv2.VideoCapture(index, backend)
        if not self._video.isOpened():
            raise self._missing("cannot be opened")
        self._video.set(cv2.CAP_PROP_FOURCC, int.from_bytes(WANTED_FORMAT.encode(), "little"))
        self._video.set(cv2.CAP_PROP_FRAME_WIDTH, WANTED_SIZE[0])
        self._video.set(cv2.CAP_PROP_FRAME_HEIGHT, WANTED_SIZE[1])

    def idle(self) -> None:
        """Throw one frame away, undecoded."""
        if not self._video.grab():
            time.sleep(0.1)  # Unplugged: the next request reports it, and this must not spin.

    def preview(self) -> Frame:
        frame = self._read()
        height, width = frame.shape[:2]
        if width <= PREVIEW_WIDTH:
            return frame
        size = (PREVIEW_WIDTH, PREVIEW_WIDTH * height // width)
        return cv2.resize(frame, size, interpolation=cv2.INTER_AREA)

    def capture(self) -> Frame:
        settled_s = time.monotonic() + self._settle_s
        skipped = 0
        while skipped <= QUEUED_FRAMES or time.monotonic() < settled_s:
            self._grab()
            skipped += 1
        return self._read()

    def focus(self) -> float | None:
        """A webcam focuses by itself or by hand."""
        return None

    def close(self) -> None:
        self._video.release()

    def _grab(self) -> None:
        if not any(self._video.grab() for _ in range(TRIES)):
            raise self._missing("gives no picture")

    def _read(self) -> Frame:
        for _ in range(TRIES):
            ok, frame = self._video.read()
            if ok:
                return frame
        raise self._missing("gives no picture")

    def _missing(self, symptom: str) -> MissingPart:
        return MissingPart(
            "camera",
            f"The webcam usb:{self._index} {symptom}.",
            "Plug it in again, close other programs that use it, "
            "or try another number (`v4l2-ctl --list-devices` lists them).",
        )
