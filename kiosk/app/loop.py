"""The display loop. It never waits for the camera, the reader or a phone."""

import logging
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING

from hardware.button import Edge, Gesture, GestureTracker
from hardware.camera import Camera, Frame
from hardware.display import Display
from hardware.missing import MissingPart
from hardware.notify import Notifier
from hardware.parts import open_parts
from hardware.power import power_off

# isort: split
import pygame  # After hardware.display, which silences its greeting.

from kiosk.app import keys
from kiosk.app.hand_in_camera import HandInCamera
from kiosk.app.moment_display import MomentDisplay
from kiosk.app.phone_link import PhoneLink
from kiosk.app.session import Request, Session
from kiosk.app.signals import Signals
from kiosk.config import Config
from kiosk.game import events
from kiosk.game.effects import Cue, Errand, TakePhoto
from kiosk.game.gestures import takes_long_hold
from kiosk.reading.context import RoundContext
from kiosk.screen.faults import describe_fault
from kiosk.screen.moment import Moment
from kiosk.screen.painter import words_per_leaf
from kiosk.screen.sounds import Speaker
from kiosk.text import say

if TYPE_CHECKING:
    from kiosk.doctor.guided import GuidedCheck

log = logging.getLogger(__name__)

FRAME_S = 1 / 40
POLL_S = 1 / 20
"""SDL's input cannot wake a sleeper cheaply on KMSDRM, so an idle loop looks this often."""

_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_PRESSES: dict[Gesture, events.Gesture] = {
    Gesture.TAP: events.Tap(),
    Gesture.HOLD: events.Hold(),
    Gesture.LONG_HOLD: events.LongHold(),
}


class Kiosk:
    """Joins a session to a display and the parts. `camera` replaces the configured one."""

    def __init__(
        self,
        session: Session,
        display: Display,
        config: Config,
        *,
        simulate: bool,
        camera: Camera | None = None,
    ) -> None:
        self.session = session
        self.moment_display = MomentDisplay(display)
        self.is_running = True
        self.is_demo = False
        """A demo says so on every screen, and takes no input but the wish to quit."""
        self._is_simulated = simulate
        self._edges: SimpleQueue[Edge] = SimpleQueue()
        self._tracker = GestureTracker(config.button.hold_s)
        self.parts = open_parts(
            config.hardware,
            on_edge=self._on_edge,
            clock=session.now_s,
            simulate=simulate,
            data_dir=session.store.folder,
        )
        self.parts.camera = camera or self.parts.camera
        self.hand_in_camera = HandInCamera(session, self.parts.camera, config.camera)
        self.phones = PhoneLink(session, config.phones)
        self._speaker = Speaker(config.speaker) if display.visible else None
        self._signals = Signals(self.parts, self._speaker)
        self._notifier = Notifier()
        self._is_starting = False
        """Starting the camera and its watcher would hold up the first screen."""
        self._is_space_down = False
        self._requests: list[Request] = []
        self._check: GuidedCheck | None = None
        self._surroundings: events.Surroundings | None = None
        self._logged_warnings: tuple[str, ...] = ()

    def run(self, pause: Callable[[float], None] | None = None) -> None:
        """Until told to quit. `pause` is given the time for which nothing needs doing."""
        pause = pause or self.session.wait
        self._is_starting = True
        self.frame()
        self._is_starting = False
        self._notifier.ready()
        log.info("The first screen is up, on SDL's %s driver", self.moment_display.display.driver)
        while self.is_running:
            self.session.warm_up()
            self.phones.update(self.session.now_s())
            pause(self.frame())

    def frame(self) -> float:
        """One turn of the loop. Returns how long the next may wait."""
        session = self.session
        now_s = session.now_s()
        self._notifier.feed(now_s)
        self._take_input(now_s)
        self._note_surroundings()
        requests, self._requests = self._requests + session.pump(wait=False), []
        progress = self._tracker.progress(now_s)
        if self._check:
            due = [self._run_check(self._check, now_s, progress)]
        else:
            # The ring comes first: it must not tint the photo that a request may ask for.
            due = [self._signals.update(session.state, session.now_s(), progress)]
            if not self._is_starting:
                self.hand_in_camera.update(now_s)
            due.append(self.moment_display.show(self._moment(progress)))
        for request in requests:
            self._serve(request)
        due.append(now_s if progress or requests else None)
        next_s = min([now_s + POLL_S, *(max(t, now_s + FRAME_S) for t in due if t is not None)])
        return max(0.0, min(next_s, session.state.wake_s or next_s) - session.now_s())

    def close(self) -> None:
        self._notifier.stopping()
        self.phones.close()
        self.hand_in_camera.close()
        self.parts.close()
        if self._speaker:
            self._speaker.close()

    def _on_edge(self, edge: Edge) -> None:
        self._edges.put(edge)
        self.session.stir()

    def _take_input(self, now_s: float) -> None:
        for event in pygame.event.get():
            is_escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
            if event.type == pygame.QUIT or (self.is_demo and is_escape):
                self.is_running = False
            elif event.type in _REPAINT:
                self.moment_display.invalidate()
            elif not self.is_demo:
                try:
                    self._take_event(event, now_s)
                except Exception:  # Like a screen that cannot be drawn, it must not end the game.
                    log.exception("An input could not be handled")
        self._take_edges()
        self._press(self._tracker.poll(now_s))

    def _take_event(self, event: pygame.event.Event, now_s: float) -> None:
        state = self.session.state
        if position := self.moment_display.display.pointer(event):
            self._send(self.moment_display.hit(position), "touch")
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key == pygame.K_SPACE:
            is_down = event.type == pygame.KEYDOWN
            if not (is_down and keys.is_typing(state)):
                self._space_bar(is_down, now_s)
        elif event.type == pygame.DROPFILE:
            if not self.hand_in_camera.drop(Path(event.file)):
                self.session.submit(events.Remark(self._say("warning-drop-later")))
        elif not (self._is_space_down and event.type == pygame.TEXTINPUT and event.text == " "):
            self._send(keys.gesture_for(event, state), "key")

    def _space_bar(self, is_down: bool, now_s: float) -> None:
        self._is_space_down = is_down
        if self._is_simulated:
            self.parts.simulate_press(is_down)
        else:
            self._feed(Edge(is_down, now_s), "key")

    def _take_edges(self) -> None:
        while not self._edges.empty():
            self._feed(self._edges.get())

    def _feed(self, edge: Edge, source: str = "button") -> None:
        self._tracker.takes_long_hold = not self._check and takes_long_hold(self.session.state)
        if edge.pressed:
            self.session.submit(events.Press())
        self._press(self._tracker.feed(edge), source)

    def _press(self, gesture: Gesture | None, source: str = "button") -> None:
        if gesture:
            self._send(_PRESSES[gesture], source)

    def _send(self, gesture: events.Gesture | events.Pointing | None, source: str) -> None:
        if gesture is None:
            return
        # The source tells a ghost press on the wire from a guest's.
        log.info("%s from the %s", type(gesture).__name__, source)
        if self._check is None:
            # Handled at once, since the meaning of the next key depends on the outcome.
            self.session.submit(gesture)
            self._requests += self.session.pump(wait=False)
        elif isinstance(gesture, events.Tap | events.Hold):
            self._check.gesture(Gesture.TAP if isinstance(gesture, events.Tap) else Gesture.HOLD)

    def _note_surroundings(self) -> None:
        size = self.moment_display.display.surface.get_size()
        surroundings = events.Surroundings(words_per_leaf(size), self.hand_in_camera.camera_works)
        if surroundings != self._surroundings:
            self._surroundings = surroundings
            self.session.submit(surroundings)

    def _serve(self, request: Request) -> None:
        if isinstance(request, Cue):
            self._signals.play(request, self.session.state, self.session.now_s())
        elif isinstance(request, TakePhoto):
            self.hand_in_camera.take(request)
        elif request is Errand.DOCTOR:
            from kiosk.doctor.guided import GuidedCheck

            self._check = GuidedCheck(self.parts, self._language, self._count_words)
        elif request is Errand.POWER_OFF and not self._is_simulated:
            try:
                power_off()
            except MissingPart as missing:
                self.session.submit(events.Remark(describe_fault(missing, self._language)))
        else:
            self.is_running = False

    def _run_check(self, check: "GuidedCheck", now_s: float, progress: float) -> float | None:
        check.update(now_s)
        if check.done:
            from kiosk.doctor.results import save_results

            save_results(check.results, self.session.store.folder)
            self._check = None
            self._signals.forget()
            self.hand_in_camera.forget()
        else:
            self.moment_display.show_card(check.card(), progress, self._language)
        return now_s + POLL_S

    def _count_words(self, frame: Frame) -> int:
        from kiosk.doctor.reading_check import read_words

        reading = self.session.reading
        with reading.lock:
            return len(read_words(reading.reader, frame, RoundContext(None, "", self._language)))

    def _moment(self, hold_progress: float) -> Moment:
        session, ring = self.session, self.parts.ring
        caption = self._say("warning-demo") if self.is_demo else ""
        return Moment(
            session.state,
            session.now_s(),
            crop=session.crop,
            hold_progress=hold_progress,
            preview=self.hand_in_camera.preview,
            sight=self.hand_in_camera.sight,
            is_watching=self.hand_in_camera.is_watching,
            stillness=self.hand_in_camera.stillness,
            invitation=self.phones.invitation,
            warnings=self._warnings(),
            caption=caption if session.store.is_saving else self._say("warning-not-saved"),
            ring=tuple(ring.colours) if ring and self._is_simulated else None,
            is_simulated=self._is_simulated,
        )

    def _warnings(self) -> tuple[str, ...]:
        parts, session = self.parts, self.session
        faults = [part.fault for part in (parts.camera, parts.ring, self._speaker) if part]
        lines = [describe_fault(f, self._language) for f in (*parts.missing, *faults) if f]
        if session.store.recovery and session.state.explains:
            lines.append(self._say(f"warning-{session.store.recovery}"))
        if session.reading.trouble:
            lines.append(self._say("warning-reader", cause=session.reading.trouble))
        if self.phones.trouble:
            lines.append(self._say("warning-phones", cause=self.phones.trouble))
        for line in lines:
            if line not in self._logged_warnings:
                log.warning("%s", line)
        self._logged_warnings = tuple(lines)
        return self._logged_warnings

    @property
    def _language(self) -> str:
        return self.session.state.game.settings.language

    def _say(self, key: str, **values: str) -> str:
        return say(self._language, key, **values)
