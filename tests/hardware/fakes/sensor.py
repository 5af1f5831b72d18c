"""Cameras as libcamera offers them, on a clock that runs only while somebody waits for a frame."""

import math
import os
from collections import deque
from types import SimpleNamespace

import cv2
import numpy as np

from hardware.settings import STAND_HEIGHT_CM
from tests.hardware.fakes import libcamera
from tests.hardware.fakes.libcamera import ControlId, Request, Size

AfState = libcamera.controls.AfStateEnum

# Each sensor's modes, with the share of the view that they keep.
MODES = {
    "imx708": {(1536, 864): 0.67, (2304, 1296): 1, (4608, 2592): 1},
    "imx219": {(640, 480): 0.39, (1640, 1232): 1, (1920, 1080): 0.59, (3280, 2464): 1},
    "imx477": {(1332, 990): 0.66, (2028, 1080): 0.71, (2028, 1520): 1, (4056, 3040): 1},
    "imx519": {(1280, 720): 0.55, (2328, 1748): 1, (3840, 2160): 0.82, (4656, 3496): 1},
    "webcam": {(640, 480): 1},
}
LONGEST_SCAN_FRAMES = 105
# A Module 3: 4.74 mm at f/1.8, and 66 degrees across.
APERTURE_M, VIEW_WIDTH = 0.00474 / 1.8, 2 * math.tan(math.radians(33))


class Sensor:
    """`scene` is what lies under it, in BGR. The room is dim, so frames are as slow as allowed."""

    def __init__(self, board, model, scene):
        self.scene = scene
        self.ribbon_loose = self.held_by_another = self.streaming = False
        self.sheet_cm = STAND_HEIGHT_CM
        """Where the scene is sharp and a focus scan ends. None fails the scan."""
        self.scan_frames = LONGEST_SCAN_FRAMES
        self.settings = {}
        self.queued = deque()
        self._board, self._modes = board, MODES[model.split("_")[0]]
        self._af_state, self._scan_left = AfState.Idle, 0
        self._filled = {}
        self._imaged = None, None, None
        self.properties = {ControlId("Model"): model}
        names = []
        if model == "webcam":
            self.id = "/base/axi/pcie@120000/rp1/usb@200000-1:1.0-046d:0825"
        else:
            self.id = f"/base/axi/pcie@120000/rp1/i2c@88000/{model}@1a"
            self.properties[ControlId("ColorFilterArrangement")] = 0
            names += ["FrameDurationLimits", "NoiseReductionMode", "AeFlickerMode"]
            names += ["AeFlickerPeriod", "AeConstraintMode"]
        if model.startswith("imx708"):
            names += ["AfMode", "AfTrigger", "LensPosition"]
        self.controls = {ControlId(n): SimpleNamespace(min=0, max=1, default=0) for n in names}

    def acquire(self):
        if self.held_by_another:
            raise RuntimeError("Failed to acquire camera: Device or resource busy")

    def release(self):
        pass

    def generate_configuration(self, roles):
        sizes = [Size(*mode) for mode in self._modes]
        formats = SimpleNamespace(pixel_formats=["SRGGB10_CSI2P"], sizes=lambda _: sizes)
        return libcamera.CameraConfiguration(libcamera.StreamConfiguration(formats) for _ in roles)

    def configure(self, configuration):
        size = configuration.sensor_config.output_size
        self._view = self._modes[size.width, size.height]

    def create_request(self, cookie):
        return Request(cookie)

    def queue_request(self, request):
        self.queued.append(request)

    def start(self, controls):
        self._apply(controls)
        self.streaming = True

    def stop(self):
        self.streaming = False
        self.queued.clear()

    def expose(self):
        """Let one frame's time pass, and fill the oldest queued request."""
        request = self.queued.popleft()
        self._apply(request.controls)
        duration_us = self.settings.get("FrameDurationLimits", (0, 33_333))[1]
        self._board.now_ns += 1000 * duration_us
        self._move_lens()
        image = self._image()
        for stream, buffer in request.buffers.items():
            if stream.pixel_format[0] != "S" and self._filled.get(buffer) is not image:
                os.pwrite(buffer.planes[0].fd, self._pixels(stream, image), 0)
                self._filled[buffer] = image
        metadata = {"SensorTimestamp": self._board.now_ns, "ExposureTime": duration_us}
        if "LensPosition" in self.settings:
            metadata |= {"AfState": self._af_state, "LensPosition": self.settings["LensPosition"]}
        request.metadata = {ControlId(name): value for name, value in metadata.items()}
        request.status = Request.Status.Complete
        return request

    def _apply(self, controls):
        named = {control.name: value for control, value in controls.items()}
        self.settings |= named
        if self.settings.get("AfMode") == libcamera.controls.AfModeEnum.Manual:
            self._af_state = AfState.Idle
        elif "AfTrigger" in named:
            self._af_state, self._scan_left = AfState.Scanning, self.scan_frames

    def _move_lens(self):
        self._scan_left -= 1
        if self._af_state is AfState.Scanning and self._scan_left < 0:
            self._af_state = AfState.Focused if self.sheet_cm else AfState.Failed
            self.settings["LensPosition"] = 100 / (self.sheet_cm or 100)

    def _image(self):
        """The scene, with each point spread over the disc that the lens's error gives it."""
        sharp = 100 / (self.sheet_cm or 100)
        error = abs(self.settings.get("LensPosition", sharp) - sharp)
        if self._imaged[0] is not self.scene or self._imaged[1] != error:
            radius_px = APERTURE_M * error / VIEW_WIDTH * self.scene.shape[1] / 2
            steps = np.arange(-math.ceil(radius_px), math.ceil(radius_px) + 1)
            disc = np.clip(radius_px + 0.5 - np.hypot(steps, steps[:, None]), 0, 1)
            self._imaged = self.scene, error, cv2.filter2D(self.scene, -1, disc / disc.sum())
        return self._imaged[2]

    def _pixels(self, stream, image):
        height, width = image.shape[:2]
        top, left = (round(side * (1 - self._view) / 2) for side in (height, width))
        seen = image[top : height - top, left : width - left]
        size = stream.size.width, stream.size.height
        if stream.pixel_format != "YUV420":
            # libcamera names a format by its bits, high to low: "RGB888" lies blue first.
            ordered = seen if stream.pixel_format == "RGB888" else seen[..., ::-1]
            return _plane(ordered, size, stream.stride)
        luma, red, blue = cv2.split(cv2.cvtColor(seen, cv2.COLOR_BGR2YCrCb))
        half = (size[0] // 2, size[1] // 2), stream.stride // 2
        return _plane(luma, size, stream.stride) + _plane(blue, *half) + _plane(red, *half)


def _plane(image, size, stride):
    rows = cv2.resize(image, size, interpolation=cv2.INTER_AREA).reshape(size[1], -1)
    return np.pad(rows, ((0, 0), (0, stride - rows.shape[1]))).tobytes()
