"""The self-test that a host walks through: a tap moves on, a hold leaves, and so does waiting."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from hardware.button import Gesture
from hardware.camera import Frame
from hardware.missing import MissingPart, Part
from hardware.parts import Parts
from hardware.pins import describe_pin
from hardware.power import Undervoltage, read_undervoltage
from hardware.ring import DARK
from kiosk.doctor.aim import Advice, Aim, judge_aim
from kiosk.doctor.part_checks import missing_part
from kiosk.doctor.results import Result, Verdict
from kiosk.doctor.trial import Trial, run_trial
from kiosk.game.effects import Cue
from kiosk.screen.faults import cause_and_fix
from kiosk.screen.sounds import NOTES, Speaker
from kiosk.text import say

ABANDONED_AFTER_S = 300.0
COLOUR_S = 1.5
TUNE_EVERY_S = 2.5
AIM_EVERY_S = 0.2
COLOURS = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255)}


class Step(Enum):
    RING = auto()
    BUTTON = auto()
    SOUND = auto()
    AIM = auto()
    READING = auto()
    SUPPLY = auto()


@dataclass(frozen=True, eq=False)
class Card:
    """One screen, translated. `tap` and `hold` say what each gesture does."""

    title: str
    lines: tuple[str, ...]
    picture: "Frame | None"
    tap: str
    hold: str


class GuidedCheck:
    """Drives the parts itself until `done`, and leaves them off. Call `update` every frame.

    `time_reading` reads a photo and returns its number of words. It is called on another thread.
    """

    def __init__(self, parts: Parts, language: str, time_reading: Callable[[Frame], int]) -> None:
        self.step = Step.RING
        self.done = False
        self.results: list[Result] = []
        """Of each step that has been left."""
        self._parts = parts
        self.language = language
        self._time_reading = time_reading
        # Never closed here: the game shares its device.
        self._speaker = Speaker(parts.settings.speaker)
        self._began_s: float | None = None
        self._beat = -1
        self._presses_before = 0
        self._button_seen = False
        self._aim: Aim | None = None
        self._sharpest = 0
        self._trial: Trial | None = None
        self._supply: Undervoltage | None = None
        self._job: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        """Slow work is going on, during which a tap does nothing."""
        return self._job is not None and self._job.is_alive()

    def gesture(self, gesture: Gesture) -> None:
        if self.done:
            return
        if gesture is Gesture.HOLD:
            self._finish()
        elif self.step is Step.BUTTON and self._pressed and not self._button_seen:
            self._button_seen = True
        elif self.step is Step.AIM and self._camera_trouble() is not None:
            self._enter(Step.SUPPLY)
        elif not self.busy:
            self._move_on()

    def update(self, now_s: float) -> None:
        if self.done:
            return
        if self._began_s is None:
            self._began_s = now_s
        elapsed_s = now_s - self._began_s
        if elapsed_s > ABANDONED_AFTER_S:
            self._finish()
            return
        period_s = {Step.RING: COLOUR_S, Step.SOUND: TUNE_EVERY_S}.get(self.step, AIM_EVERY_S)
        if (beat := int(elapsed_s / period_s)) != self._beat:
            self._beat = beat
            self._act()

    def card(self) -> Card:
        lines = {
            Step.RING: self._ring_lines,
            Step.BUTTON: self._button_lines,
            Step.SOUND: self._sound_lines,
            Step.AIM: self._aim_lines,
            Step.READING: self._reading_lines,
            Step.SUPPLY: self._supply_lines,
        }[self.step]()
        aiming = self.step is Step.AIM and self._camera_trouble() is None
        tap = "read" if aiming else "finish" if self.step is Step.SUPPLY else "next"
        return Card(
            title=f"{self.step.value}/{len(Step)}  {self._say(f'title-{self.step.name.lower()}')}",
            lines=tuple(lines),
            picture=self._aim.picture if aiming and self._aim else None,
            tap=self._say("wait" if self.busy and self.step is Step.READING else tap),
            hold=self._say("leave"),
        )

    def _move_on(self) -> None:
        if self.step is Step.SUPPLY:
            self._finish()
        else:
            self._enter(Step(self.step.value + 1))

    def _enter(self, step: Step) -> None:
        self.results += self._step_results()
        self.step, self._began_s, self._beat = step, None, -1
        parts = self._parts
        self._set_parts(photographing=step in (Step.AIM, Step.READING))
        if step is Step.BUTTON and parts.button:
            self._presses_before = parts.button.presses
        elif step is Step.READING and (camera := parts.camera):
            self._start(lambda: setattr(self, "_trial", run_trial(camera, self._time_reading)))
        elif step is Step.SUPPLY:
            self._start(lambda: setattr(self, "_supply", read_undervoltage()))

    def _finish(self) -> None:
        self.results += self._step_results()
        self.done = True
        self._set_parts(photographing=False)

    def _step_results(self) -> list[Result]:
        parts, name = self._parts, self.step.name.lower()
        match self.step:
            case Step.RING if parts.ring and not parts.ring.fault:
                return [Result(name, Verdict.SENT, f"{parts.ring.count} LEDs")]
            case Step.RING:
                return [self._absent("ring", parts.ring.fault if parts.ring else None)]
            case Step.BUTTON if parts.button:
                return [Result.judged(name, self._pressed, "" if self._pressed else "no press")]
            case Step.BUTTON:
                return [self._absent("button")]
            case Step.SOUND:
                return [self._speaker_result(), self._buzzer_result()]
            case Step.AIM if parts.camera is None or parts.camera.fault:
                return [self._absent("camera", parts.camera.fault if parts.camera else None)]
            case Step.AIM if aim := self._aim:
                detail = f"{aim.advice}, sharpness {aim.sharpness or 0}"
                return [Result.judged(name, aim.advice is Advice.GOOD, detail)]
            case Step.READING if self._trial:
                return self._trial.results
            case Step.SUPPLY if supply := self._supply:
                detail = "undervoltage" if supply.since_boot else ""
                return [Result.judged(name, not supply.since_boot, detail)]
        return [Result(name, Verdict.UNTRIED)]

    def _speaker_result(self) -> Result:
        output = self._speaker.output
        if output is None or output.fault:
            return self._absent("speaker", output.fault if output else None)
        return Result("speaker", Verdict.SENT, output.driver)

    def _buzzer_result(self) -> Result:
        return Result("buzzer", Verdict.SENT) if self._parts.buzzer else self._absent("buzzer")

    def _absent(self, part: Part, fault: MissingPart | None = None) -> Result:
        missing = fault or missing_part(self._parts, part)
        return Result.failure(part, missing) if missing else Result(part, Verdict.UNTRIED, "none")

    def _set_parts(self, *, photographing: bool) -> None:
        parts = self._parts
        if parts.ring:
            parts.ring.fill(parts.ring.settings.photo_colour if photographing else DARK)
        if parts.lamp:
            parts.lamp.set(False)
        if parts.light:
            parts.light.set(photographing)
        if parts.camera:
            parts.camera.watch(photographing)

    def _start(self, work: Callable[[], None]) -> None:
        self._job = threading.Thread(target=work, name="self-test", daemon=True)
        self._job.start()

    def _act(self) -> None:
        parts = self._parts
        if self.step is Step.RING and parts.ring:
            parts.ring.show([(255, 255, 255)] + [COLOURS[self._colour]] * (parts.ring.count - 1))
        elif self.step is Step.BUTTON and parts.lamp:
            parts.lamp.set(self._beat % 4 < 2)
        elif self.step is Step.SOUND:
            if parts.buzzer:
                parts.buzzer.play(NOTES[Cue.GO])
            self._speaker.play(Cue.GO)
        elif self.step is Step.AIM and parts.camera:
            frame = parts.camera.preview()
            self._aim = None if frame is None else judge_aim(frame)
            self._sharpest = max(self._sharpest, (self._aim and self._aim.sharpness) or 0)

    @property
    def _colour(self) -> str:
        return list(COLOURS)[max(0, self._beat) % len(COLOURS)]

    @property
    def _pressed(self) -> bool:
        """Whether the wired button went down in its step. A key or a touch proves nothing."""
        button = self._parts.button
        return button is not None and button.presses > self._presses_before

    def _ring_lines(self) -> list[str]:
        ring = self._parts.ring
        if ring is None or ring.fault:
            return self._trouble_lines("ring", ring.fault if ring else None)
        return [self._say(key) for key in (f"ring-{self._colour}", "ring-top", "ring-hint")]

    def _button_lines(self) -> list[str]:
        if self._parts.button is None:
            return self._trouble_lines("button")
        if self._pressed:
            return [self._say("button-works")]
        pin = describe_pin(self._parts.settings.button.pin)
        return [self._say("button-press"), self._say("button-hint", pin=pin)]

    def _sound_lines(self) -> list[str]:
        output = self._speaker.output
        if output and output.fault:
            advice = self._trouble_lines("speaker", output.fault)
        else:
            advice = [self._say("sound-hint")]
        if output and output.device:
            advice.insert(0, self._say("sound-device", device=output.device))
        return [self._say("sound-listen"), *advice]

    def _camera_trouble(self) -> list[str] | None:
        camera = self._parts.camera
        if camera is None or camera.fault:
            return self._trouble_lines("camera", camera.fault if camera else None)
        return None

    def _aim_lines(self) -> list[str]:
        if trouble := self._camera_trouble():
            return trouble
        if self._aim is None:
            return [self._say("aim-starting")]
        lines = [self._say(f"aim-{self._aim.advice}")]
        if self._aim.sharpness is not None:
            lines.append(self._say("aim-sharpness", now=self._aim.sharpness, best=self._sharpest))
        return lines

    def _reading_lines(self) -> list[str]:
        trial = self._trial
        if trial is None:
            return [self._say("reading-busy")]
        if isinstance(trial.failure, MissingPart):
            return self._trouble_lines("camera", trial.failure)
        if trial.failure:
            return [self._say("reading-failed"), str(trial.failure)]
        lines = [self._say("reading-time", words=trial.words, ms=round(trial.reading_s * 1000))]
        if trial.focus_cm:
            lines.append(self._say("reading-focus", cm=round(trial.focus_cm)))
        if not trial.words:
            lines.append(self._say("reading-nothing"))
        return lines

    def _supply_lines(self) -> list[str]:
        if self._supply is None:
            return [self._say("wait" if self.busy else "supply-unknown")]
        return [self._say("supply-low" if self._supply.since_boot else "supply-good")]

    def _trouble_lines(self, part: Part, fault: MissingPart | None = None) -> list[str]:
        missing = fault or missing_part(self._parts, part)
        if missing is None:
            return [self._say("switched-off")]
        return list(cause_and_fix(missing, self.language))

    def _say(self, key: str, **values: str | int) -> str:
        return say(self.language, f"doctor-{key}", **values)
