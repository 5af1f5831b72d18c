"""Decides when the camera focuses by itself. A scan takes seconds, so it is not done per sheet."""

import logging

from hardware.camera import Camera, Focusable
from hardware.missing import MissingPart
from hardware.settings import CameraSettings

log = logging.getLogger(__name__)

_SAME_FOCUS_DIOPTRES = 0.2
"""A Module 3 that is this far out spreads a point over one pixel of a photo."""


class Autofocus:
    """A scan is due at the start, and again after `request`.

    It never is for a camera without a focus motor, or one whose `focus_cm` the host has set.
    """

    def __init__(self, camera: Camera | None, settings: CameraSettings) -> None:
        is_free = settings.kind == "pi" and not settings.focus_cm
        self._camera = camera if is_free and isinstance(camera, Focusable) else None
        self._dioptres = 0.0
        self.is_due = self._camera is not None

    def request(self) -> None:
        self.is_due = self._camera is not None

    def scan(self) -> bool:
        """Focus on what lies under the camera. True if that gave another focus than last time.

        A scan that fails leaves the lens where it was, and is not repeated until it is requested.
        """
        self.is_due = False
        try:
            distance_cm = self._camera.focus() if self._camera else None
        except MissingPart as missing:
            log.warning("The camera could not focus: %s", missing)
            return False
        if distance_cm is None:
            return False
        log.info("The camera has focused at %.0f cm", distance_cm)
        before, self._dioptres = self._dioptres, 100 / distance_cm
        return abs(self._dioptres - before) > _SAME_FOCUS_DIOPTRES
