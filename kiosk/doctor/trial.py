"""The self-test's slow step: each stage of handing in the host's sheet, with its time."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from hardware.camera import Camera, Focusable, Frame
from hardware.missing import MissingPart
from kiosk.capture import SheetWatcher
from kiosk.doctor.results import Result, Verdict
from kiosk.reading.stages import timing_stages

log = logging.getLogger(__name__)


@dataclass
class Trial:
    words: int = 0
    reading_s: float = 0.0
    focus_cm: float | None = None
    failure: Exception | None = None
    results: list[Result] = field(default_factory=list)


def run_trial(camera: Camera, count_words: Callable[[Frame], int]) -> Trial:
    """Takes seconds, and never raises."""
    trial, stage = Trial(), "focus"
    try:
        _focus(trial, camera)
        stage, started_s = "photo", time.monotonic()
        frame = camera.capture()
        size = "{1}x{0}".format(*frame.shape)
        trial.results.append(Result(stage, Verdict.OK, size, time.monotonic() - started_s))
        stage = "watcher"
        trial.results.append(_watch(frame))
        stage = "reading"
        _read(trial, frame, count_words)
    except Exception as error:  # Showing what is broken is the self-test's whole job.
        if not isinstance(error, MissingPart):
            log.exception("The self-test's reading failed")
        trial.failure = error
        trial.results.append(Result.failure(stage, error))
    return trial


def _focus(trial: Trial, camera: Camera) -> None:
    started_s = time.monotonic()
    trial.focus_cm = camera.focus() if isinstance(camera, Focusable) else None
    verdict = Verdict.OK if trial.focus_cm else Verdict.UNTRIED
    detail = f"{trial.focus_cm:.0f} cm" if trial.focus_cm else "no motor, or no focus found"
    trial.results.append(Result("focus", verdict, detail, time.monotonic() - started_s))


def _watch(frame: Frame) -> Result:
    watcher = SheetWatcher()
    watcher.sees_writing(frame)  # The game too has it loaded before a sheet comes.
    started_s = time.monotonic()
    sees = watcher.sees_writing(frame)
    detail = "sees writing" if sees else "sees no writing"
    return Result.judged("watcher", sees, detail, time.monotonic() - started_s)


def _read(trial: Trial, frame: Frame, count_words: Callable[[Frame], int]) -> None:
    with timing_stages() as seconds:
        trial.words = count_words(frame)
    trial.reading_s = sum(seconds.values())
    reading = Result.judged("reading", trial.words > 0, f"{trial.words} words", trial.reading_s)
    trial.results += [reading]
    trial.results += [Result(f"- {name}", Verdict.OK, "", s) for name, s in seconds.items()]
