"""A Raspberry Pi camera on its ribbon, through picamera2. Lives in the camera's child process."""

import contextlib
import logging
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2

from hardware.camera import PREVIEW_WIDTH, Frame
from hardware.camera_process import hung
from hardware.missing import Fault, MissingPart
from hardware.settings import STAND_HEIGHT_CM, CameraSettings

log = logging.getLogger(__name__)

# Left to itself, picamera2 may pick a mode that crops the view and cuts off the sheet's corners.
FULL_VIEW_MODES = {
    "imx708": (2304, 1296),
    "imx219": (1640, 1232),
    "imx477": (2028, 1520),
    "ov5647": (1296, 972),
}
LONGEST_SIDE = 2400
FRAME_WAIT_S = 2.0
# A full scan takes up to 105 frames, which is 10.5 s in a dim room.
FOCUS_WAIT_S = 15.0
# 10 to 15 frames a second: enough for previews, with exposures long enough for a dim room.
FRAME_DURATION_US = (66_667, 100_000)
# libcamera's AfModeEnum.Manual, AeFlickerModeEnum.Manual and AeConstraintModeEnum.Highlight.
AF_MANUAL, FLICKER_MANUAL, KEEP_HIGHLIGHTS = 0, 1, 1


class PiSource:
    """Configured once, with a stream for photos and one for previews: switching leaks memory.

    `focus_file` keeps the distance that `focus` measured for later runs.
    """

    rest_s = 60.0

    def __init__(self, settings: CameraSettings, focus_file: Path | None = None) -> None:
        self._settings = settings
        self._focus_file = focus_file
        self._focus_cm = settings.focus_cm or _remembered_focus_cm(focus_file)
        self._camera, model = _open_camera()
        try:
            self._configure(model)
            self._camera.start(show_preview=False)
        except Exception as error:
            self._camera.close()
            if "allocate" in str(error).lower():
                raise MissingPart("camera", Fault.CAMERA_NO_MEMORY) from error
            raise

    def idle(self) -> None:
        """picamera2 recycles unread frames by itself."""

    def preview(self) -> Frame:
        with self._request(flush=None) as request:
            return _from_yuv420(request.make_array("lores"), *self._preview_size)

    def capture(self) -> Frame:
        exposed_after_ns = time.monotonic_ns() + int(self._settings.settle_s * 1e9)
        with self._request(flush=exposed_after_ns) as request:
            frame: Frame = request.make_array("main")
            return frame

    def focus(self) -> float | None:
        if "LensPosition" not in self._camera.camera_controls:
            return None
        dioptres = self._scan()
        # A lens that ends up beyond two metres has not found the sheet.
        found = dioptres >= 0.5
        if found:
            self._focus_cm = 100 / dioptres
            self._remember_focus()
        self._camera.set_controls(self._controls())
        return self._focus_cm if found else None

    def close(self) -> None:
        self._camera.close()

    def _scan(self) -> float:
        """Where the autofocus settles, in dioptres, or 0 if it does not."""
        try:
            settled = self._camera.autofocus_cycle(wait=FOCUS_WAIT_S)
        except TimeoutError:
            # The job would stay queued, and every later capture would wait behind it.
            self._camera.cancel_all_and_flush()
            settled = False
        # Only if no frame comes either is the camera itself at fault.
        with self._request(flush=True) as request:
            return float(request.get_metadata().get("LensPosition", 0)) if settled else 0.0

    def _configure(self, model: str) -> None:
        mode = FULL_VIEW_MODES.get(model.split("_")[0], tuple(self._camera.sensor_resolution))
        width, height = mode
        while width > LONGEST_SIDE:
            width, height = width // 2, height // 2
        preview_width = min(PREVIEW_WIDTH, _even(width))
        self._preview_size = (preview_width, _even(preview_width * height // width))
        self._camera.configure(
            self._camera.create_still_configuration(
                # picamera2's "RGB888" arrays are blue, green, red.
                main={"size": (_even(width), _even(height)), "format": "RGB888"},
                lores={"size": self._preview_size, "format": "YUV420"},
                sensor={"output_size": mode},
                buffer_count=3,
                controls=self._controls(),
            )
        )

    def _controls(self) -> dict[str, Any]:
        wanted: dict[str, Any] = {
            "FrameDurationLimits": FRAME_DURATION_US,
            # Exposed for the average of a dark mat, a small sheet would burn out, pencil and all.
            "AeConstraintMode": KEEP_HIGHLIGHTS,
            "AfMode": AF_MANUAL,
            "LensPosition": 100 / self._focus_cm,
        }
        if mains_hz := self._settings.mains_hz:
            wanted["AeFlickerMode"] = FLICKER_MANUAL
            wanted["AeFlickerPeriod"] = round(1e6 / (2 * mains_hz))
        known = self._camera.camera_controls
        return {name: value for name, value in wanted.items() if name in known}

    @contextlib.contextmanager
    def _request(self, *, flush: int | None) -> Iterator[Any]:
        try:
            request = self._camera.capture_request(wait=FRAME_WAIT_S, flush=flush)
        except TimeoutError as error:
            self._camera.cancel_all_and_flush()
            raise hung(FRAME_WAIT_S) from error
        try:
            yield request
        finally:
            request.release()

    def _remember_focus(self) -> None:
        if self._focus_file is None:
            return
        try:
            self._focus_file.parent.mkdir(parents=True, exist_ok=True)
            self._focus_file.write_text(f"{self._focus_cm:.1f}\n", encoding="ascii")
        except OSError as error:
            log.warning("The focus was not saved: %s", error)


def _open_camera() -> tuple[Any, str]:
    try:
        from picamera2 import Picamera2
    except (ImportError, ValueError) as error:
        if isinstance(error, ModuleNotFoundError) and error.name in ("picamera2", "libcamera"):
            raise MissingPart("camera", Fault.PICAMERA2_ABSENT) from error
        raise MissingPart("camera", Fault.PICAMERA2_BROKEN, reason=error) from error
    # libcamera lists webcams too, but they have no second stream.
    listed = Picamera2.global_camera_info()
    place = next((n for n, info in enumerate(listed) if "/usb" not in info["Id"]), None)
    if place is None:
        raise MissingPart("camera", Fault.CAMERA_NOT_FOUND)
    try:
        # It takes a place in that sorted list, which is not the entry's "Num".
        return Picamera2(place), listed[place]["Model"]
    except (IndexError, RuntimeError) as error:
        raise MissingPart("camera", Fault.CAMERA_BUSY, reason=error.__context__ or error) from error


def _remembered_focus_cm(path: Path | None) -> float:
    with contextlib.suppress(OSError, ValueError):
        if path and 1 <= (distance_cm := float(path.read_text(encoding="ascii"))) <= 200:
            return distance_cm
    return STAND_HEIGHT_CM


def _from_yuv420(planes: Frame, width: int, height: int) -> Frame:
    """Drop the rows' padding, and keep the full range that OpenCV's own I420 conversion clips."""
    stride = planes.shape[1]
    chroma = planes[height:].reshape(2, height // 2, stride // 2)[:, :, : width // 2]
    blue, red = (cv2.resize(plane, (width, height)) for plane in chroma)
    return cv2.cvtColor(cv2.merge([planes[:height, :width], red, blue]), cv2.COLOR_YCrCb2BGR)


def _even(number: int) -> int:
    return number - number % 2
