"""When the camera looks and takes a photo. The work itself is done on a thread of its own."""

import logging
import math
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hardware.autofocus import Autofocus
from hardware.camera import Camera, Frame
from hardware.settings import CameraSettings
from kiosk.app.folder_camera import FolderCamera
from kiosk.app.session import Session
from kiosk.game import events
from kiosk.game.effects import TakePhoto
from kiosk.game.handing_in import calling, whose
from kiosk.game.record import Game, Phase
from kiosk.game.state import State
from kiosk.rules.sheets import MAX_SHEETS

if TYPE_CHECKING:
    from kiosk.app.lookout import Lookout
    from kiosk.app.photographer import Photographer

log = logging.getLogger(__name__)

LOOK_EVERY_S = 0.1


class HandInCamera:
    """Call `update` and `take` from the display's thread; neither blocks."""

    def __init__(self, session: Session, camera: Camera | None, settings: CameraSettings) -> None:
        self.preview: Frame | None = None
        self.sight = "empty"
        self.stillness = 0.0
        self.is_watching = False
        self._session = session
        self._camera = camera
        self._autofocus = Autofocus(camera, settings)
        self._worker = ThreadPoolExecutor(1, "hand-in")
        self._job: Future[None] | None = None
        self._report: Future[Any] | None = None
        self._dropped: deque[Path] = deque()
        self._shots: deque[str] = deque(maxlen=MAX_SHEETS)
        """The latest photos from the camera, whose blur would be its own fault."""
        self._looked_s = -math.inf
        self._frame: Frame | None = None

    @property
    def camera_works(self) -> bool:
        return self._camera is not None and self._camera.fault is None

    @property
    def is_busy(self) -> bool:
        """A job is running, or the game has yet to hear its outcome."""
        return any(future and not future.done() for future in (self._job, self._report))

    def drop(self, path: Path) -> bool:
        """Hand in this file as if it were laid under the camera. False if no sheet is due."""
        is_due = _takes_sheets(self._session.state) and len(self._dropped) < MAX_SHEETS
        if is_due:
            self._dropped.append(path)
        return is_due

    def take(self, request: TakePhoto) -> None:
        self._take(request, partial(self._shoot, request))

    def update(self, now_s: float) -> None:
        if self.is_busy:
            return
        state = self._session.state
        if state.blurred_photo in self._shots:
            self._shots.clear()
            self._autofocus.request()
        self._watch(state.phase is Phase.HAND_IN or (whose.is_signing_in(state) and self._is_live))
        if not _takes_sheets(state):
            self._dropped.clear()
        elif whose.wants_photo(state) and self._dropped:
            request, path = calling.photo_request(state.game), self._dropped.popleft()
            self._take(request, lambda: self._photographer.open(request, path))
        elif self._may_look(state) and now_s >= self._looked_s + LOOK_EVERY_S:
            self._looked_s = now_s
            self._start(partial(self._look, state.game, now_s))

    def forget(self) -> None:
        """Someone else has used the camera: switch its previews again at the next update."""
        self.is_watching = False

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    @property
    def _is_live(self) -> bool:
        return self.camera_works and not isinstance(self._camera, FolderCamera)

    def _may_look(self, state: State) -> bool:
        """A folder always has another photo, so it gives one only for a seat that has none."""
        if not (self.is_watching and self.camera_works and whose.wants_photo(state)):
            return False
        game = state.game
        if self._is_live or not game.rounds:
            return self._is_live
        if game.call:
            return not game.arrivals
        return sum(each.seat is None for each in game.arrivals) < len(whose.awaited(game))

    def _watch(self, on: bool) -> None:
        if on != self.is_watching:
            self.is_watching = on
            self.preview, self.sight, self.stillness, self._frame = None, "empty", 0.0, None
            if self._camera:
                self._camera.watch(on)

    def _start(self, job: Callable[[], None]) -> None:
        self._job = self._worker.submit(job)
        self._job.add_done_callback(lambda future: self._session.stir())

    def _take(self, request: TakePhoto, source: Callable[[], events.Event]) -> None:
        self._start(partial(self._photograph, self._session.state.game, request, source))

    # What follows runs on the worker's thread, which also imports OpenCV.

    @cached_property
    def _lookout(self) -> "Lookout":
        from kiosk.app.lookout import Lookout

        return Lookout(self._session.crop)

    @cached_property
    def _photographer(self) -> "Photographer":
        from kiosk.app.photographer import Photographer

        return Photographer(self._lookout, self._session.keep_photo)

    def _look(self, game: Game, now_s: float) -> None:
        try:
            from kiosk.capture import Sight, veil

            self._lookout.catch_up(self._session.store.game_id, game)
            frame = self._camera.preview() if self._camera else None
            # A camera that has stalled gives one frame again and again, which is not stillness.
            if frame is None or frame is self._frame:
                return
            self._frame = frame
            sight = self._lookout.observe(frame, now_s)
            self.sight = self._lookout.sight_name
            self.stillness = self._lookout.watcher.progress
            self.preview = veil(frame) if game.rounds else None
            if self._autofocus.is_due and sight not in (Sight.MOVING, Sight.COVERED, Sight.EMPTY):
                self._focus()
            elif sight is Sight.READY:
                self._report = self._session.submit(events.SheetStill())
        except Exception:
            log.exception("The camera's view could not be judged")

    def _focus(self) -> None:
        self.sight, self.stillness = "focusing", 0.0
        self._session.stir()
        self._lookout.look_afresh(retake=self._autofocus.scan())
        self.sight = "moving"

    def _shoot(self, request: TakePhoto) -> events.Event:
        if self._camera is None:
            return events.CameraFailure(request.round, request.seat)
        still = self._frame if self.sight in ("settling", "ready") else None
        if was_due := self._autofocus.is_due:
            self._focus()
        outcome = self._photographer.shoot(request, self._camera, still)
        if isinstance(outcome, events.PhotoTaken):
            self._shots.append(outcome.photo)
        elif was_due and isinstance(outcome, events.PhotoBlank):
            self._autofocus.request()  # A bare mat gives the lens nothing to go by.
        return outcome

    def _photograph(
        self, game: Game, request: TakePhoto, source: Callable[[], events.Event]
    ) -> None:
        outcome: events.Event = events.CameraFailure(request.round, request.seat)
        try:
            self._lookout.catch_up(self._session.store.game_id, game)
            outcome = source()
        except Exception:
            log.exception("No photo")
        self.sight, self.stillness = "already_taken", 0.0
        self._report = self._session.submit(outcome)


def _takes_sheets(state: State) -> bool:
    return state.phase is Phase.HAND_IN or whose.is_signing_in(state)
