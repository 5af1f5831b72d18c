"""A stand-in for the `picamera2` module, which gives no frames off a Pi."""

import errno
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from hardware.camera import Frame

Size = tuple[int, int]

# Each sensor's modes, smallest first, with the share of the view that they keep.
MODES: dict[str, dict[Size, float]] = {
    "imx708": {(1536, 864): 0.67, (2304, 1296): 1, (4608, 2592): 1},
    "imx219": {(640, 480): 0.39, (1640, 1232): 1, (1920, 1080): 0.59, (3280, 2464): 1},
    "imx477": {(1332, 990): 0.66, (2028, 1080): 0.71, (2028, 1520): 1, (4056, 3040): 1},
    "imx519": {(1280, 720): 0.55, (2328, 1748): 1, (3840, 2160): 0.82, (4656, 3496): 1},
}


class WouldHang(BaseException):
    """Raised where the real library would never return, so that a test fails instead."""


@dataclass
class FakePicamera2Module:
    """Put one in `sys.modules`. `scene` is what lies under the camera, in BGR."""

    scene: Frame
    model: str | None = "imx708"
    no_camera_error: type[Exception] = RuntimeError
    """IndexError up to picamera2 0.3.36."""
    free_memory_bytes: int = 128_000_000
    ribbon_loose: bool = False
    sheet_cm: float | None = 25.0
    """Where the autofocus ends up, or None if it fails."""
    camera: "FakeCamera | None" = None

    def __post_init__(self) -> None:
        self.Picamera2 = _CameraClass(self)


@dataclass
class _CameraClass:
    module: FakePicamera2Module

    def global_camera_info(self) -> list[dict[str, Any]]:
        webcam = {"Model": "Webcam", "Id": "/base/axi/pcie/rp1/usb@200000-1:1.0", "Num": 0}
        ribbon = {"Model": self.module.model, "Id": "/base/soc/i2c0mux/i2c@1/sensor@1a", "Num": 1}
        return [ribbon, webcam] if self.module.model else []

    def __call__(self, number: int = 0) -> "FakeCamera":
        if self.module.model is None:
            raise self.module.no_camera_error("no camera")
        self.module.camera = FakeCamera(self.module, self.module.model.split("_")[0])
        return self.module.camera


class FakeCamera:
    """`Picamera2` itself."""

    def __init__(self, module: FakePicamera2Module, sensor: str) -> None:
        self._module = module
        self._modes = MODES[sensor]
        self._config: dict[str, Any] = {}
        self._queued = module.scene
        self.sensor_resolution = max(self._modes)
        names = ["FrameDurationLimits", "AeFlickerMode", "AeFlickerPeriod"]
        names += ["AfMode", "LensPosition"] if sensor == "imx708" else []
        self.camera_controls = dict.fromkeys(names, (0, 1, 0))
        self.controls: dict[str, Any] = {}
        self.held_requests = 0
        self.waiting_jobs = 0
        self.started = False

    def create_still_configuration(self, **options: Any) -> dict[str, Any]:
        return {"lores": None, "sensor": {}, "buffer_count": 1, "controls": {}, **options}

    def configure(self, config: dict[str, Any]) -> None:
        main, lores = config["main"], config["lores"]
        if any(side % 2 for stream in (main, lores) if stream for side in stream["size"]):
            raise RuntimeError("width and height should be even")
        if lores and (lores["format"] != "YUV420" or lores["size"] > main["size"]):
            raise RuntimeError("lores must be YUV, and no larger than main")
        # Never given back, as when contiguous memory fragments.
        width, height = main["size"]
        self._module.free_memory_bytes -= 3 * width * height * config["buffer_count"]
        if self._module.free_memory_bytes < 0:
            raise OSError(errno.ENOMEM, "Cannot allocate memory")
        self._config = config
        self.set_controls(config["controls"])

    def set_controls(self, controls: dict[str, Any]) -> None:
        if unknown := controls.keys() - self.camera_controls.keys():
            raise RuntimeError(f"Control {unknown.pop()} is not advertised by libcamera")
        self.controls.update(controls)

    def start(self, show_preview: bool = False) -> None:
        if show_preview:
            raise RuntimeError("the preview would take the screen from the kiosk")
        self.started = True

    def autofocus_cycle(self, wait: float | None = None) -> bool:
        self._wait_for_a_frame(wait)
        distance_cm = self._module.sheet_cm
        self.set_controls({"AfMode": 1, "LensPosition": 100 / distance_cm if distance_cm else 1.0})
        return distance_cm is not None

    def capture_request(self, wait: float | None = None, flush: int | None = None) -> "_Request":
        self._wait_for_a_frame(wait)
        # `flush` is True, or the time after which the exposure must begin.
        fresh = flush is True or (flush or 0) > time.monotonic_ns() - 1e9
        scene, self._queued = self._module.scene if fresh else self._queued, self._module.scene
        self.held_requests += 1
        return _Request(self._cropped(scene), self._config, dict(self.controls), self._release)

    def cancel_all_and_flush(self) -> None:
        self.waiting_jobs = 0

    def close(self) -> None:
        if self.waiting_jobs:
            raise WouldHang("stopping waits behind the capture that timed out")
        self.started = False

    def _release(self) -> None:
        self.held_requests -= 1

    def _wait_for_a_frame(self, wait: float | None) -> None:
        starved = self.held_requests >= self._config["buffer_count"]
        if self.started and not starved and not self._module.ribbon_loose:
            return
        if wait is None or wait is True:
            raise WouldHang("no frame will come, and there is no time limit")
        self.waiting_jobs += 1
        raise TimeoutError

    def _cropped(self, scene: Frame) -> Frame:
        wanted = self._config["sensor"].get("output_size", self._config["main"]["size"])
        mode = next(m for m in self._modes if m[0] >= wanted[0] and m[1] >= wanted[1])
        rows, columns = (round(side * (1 - self._modes[mode]) / 2) for side in scene.shape[:2])
        return scene[rows : scene.shape[0] - rows, columns : scene.shape[1] - columns]


@dataclass
class _Request:
    scene: Frame
    config: dict[str, Any]
    metadata: dict[str, Any]
    release: Callable[[], None]

    def get_metadata(self) -> dict[str, Any]:
        return self.metadata

    def make_array(self, name: str) -> Frame:
        stream = self.config[name]
        bgr = cv2.resize(self.scene, stream["size"], interpolation=cv2.INTER_NEAREST)
        if stream["format"] == "YUV420":
            return _padded_yuv420(bgr)
        return bgr if stream["format"] == "RGB888" else bgr[..., ::-1].copy()


def _padded_yuv420(bgr: Frame) -> Frame:
    """Full-range planes whose rows end in padding. Real rows have it only at some widths."""
    height, width = bgr.shape[:2]
    stride = (width // 64 + 1) * 64
    padded = np.zeros((height, stride, 3), np.uint8)
    padded[:, :width] = cv2.cvtColor(bgr, cv2.COLOR_BGR2YCrCb)
    planes = (padded[..., 0], padded[::2, ::2, 2], padded[::2, ::2, 1])
    return np.concatenate([plane.ravel() for plane in planes]).reshape(height * 3 // 2, stride)
