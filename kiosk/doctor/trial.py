"""The guided check's slow step: focus on the host's sheet, photograph it and time its reading."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from hardware.camera import Camera, Focusable, Frame
from hardware.missing import MissingPart

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trial:
    words: int = 0
    reading_s: float = 0.0
    focus_cm: float | None = None
    failure: Exception | None = None


def run_trial(camera: Camera, count_words: Callable[[Frame], int]) -> Trial:
    """Takes seconds, and never raises."""
    try:
        focus_cm = camera.focus() if isinstance(camera, Focusable) else None
        frame = camera.capture()
        started_s = time.monotonic()
        return Trial(count_words(frame), time.monotonic() - started_s, focus_cm)
    except MissingPart as missing:
        return Trial(failure=missing)
    except Exception as error:  # Showing what is broken is the self-test's whole job.
        log.exception("The self-test's reading failed")
        return Trial(failure=error)
