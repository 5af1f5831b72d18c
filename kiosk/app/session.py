"""The running game: one queue of events, each stored before anyone sees what it did."""

import logging
import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from pydantic import ValidationError

from kiosk.app.paperwork import Paperwork
from kiosk.app.picture_dealer import PictureDealer
from kiosk.game import machine
from kiosk.game.effects import (
    Cue,
    Effect,
    Errand,
    ReadingJob,
    Refusal,
    TakePhoto,
)
from kiosk.game.events import Event, Tick
from kiosk.game.moves import GameOpened, SettingsChanged
from kiosk.game.state import State
from kiosk.pictures.own import OwnPictures
from kiosk.reading.reader import Reader
from kiosk.rules.settings import Settings
from kiosk.store.games import Store, StoredGame

log = logging.getLogger(__name__)

Request = Cue | Errand | TakePhoto
"""The effects that need a device."""
_STORING_S = 0.05


@dataclass(frozen=True, slots=True)
class _Step:
    """What an event has led to. It is held back until its moves are on disk."""

    state: State
    effects: list[Effect]
    ticket: int
    future: Future[Refusal | None]


class Session:
    """Implements `kiosk.table.Table`. One thread, the display's, calls `pump` and `close`.

    A demo (`demo_seed`) neither uses nor changes the remembered settings and words, so that its
    seed alone decides it. `stored` is the demo to go on with.
    """

    def __init__(
        self,
        store: Store,
        reader: Reader,
        defaults: Settings,
        *,
        clock: Callable[[], float] = time.monotonic,
        demo_seed: int | None = None,
        stored: StoredGame | None = None,
        picture_folder: Path | None = None,
    ) -> None:
        self.store = store
        self.now_s = clock
        self._defaults = defaults
        self._demo_seed = demo_seed
        self._queue: SimpleQueue[tuple[Event, Future[Refusal | None]]] = SimpleQueue()
        self._stirred = threading.Event()
        self._listeners: tuple[Callable[[], None], ...] = ()
        self._listeners_lock = threading.Lock()
        self._requests: list[Request] = []
        self._held: _Step | None = None
        store.on_saved(self.stir)
        settings, seed = defaults, demo_seed
        if seed is None:
            stored, settings, seed = store.latest(), self._remembered(), secrets.randbits(63)
        store.game_id = stored.id if stored else 0
        self.paperwork = Paperwork(store, reader, self.submit, is_demo=demo_seed is not None)
        self.reading = self.paperwork.reading
        self.own_pictures = OwnPictures(store.folder, picture_folder)
        self.dealer = PictureDealer(self.own_pictures, self.submit)
        state, effects = machine.start(
            stored.game if stored else None, settings, seed=seed, now_s=clock()
        )
        if demo_seed is None and (last := store.finished_before(store.game_id)):
            state = replace(state, last_game=last.game)
        self.state: State = state
        self._hold(state, effects, Future())
        self._release(wait=True)
        self.paperwork.sweep()

    @property
    def is_storing(self) -> bool:
        """An event has been handled, and `state` will follow once the disk has its moves."""
        return self._held is not None

    def submit(self, event: Event) -> Future[Refusal | None]:
        future: Future[Refusal | None] = Future()
        self._queue.put((event, future))
        self.stir()
        return future

    def subscribe(self, on_change: Callable[[], None]) -> Callable[[], None]:
        def unsubscribe() -> None:
            with self._listeners_lock:
                self._listeners = tuple(x for x in self._listeners if x is not on_change)

        with self._listeners_lock:
            self._listeners += (on_change,)
        return unsubscribe

    def keep_photo(self, jpeg: bytes) -> str:
        return self.paperwork.album.keep_photo(jpeg)

    def drop_photo(self, name: str) -> None:
        self.paperwork.album.drop(name)

    def crop(self, name: str) -> bytes | None:
        return self.paperwork.album.get(name)

    def stir(self) -> None:
        """End a `wait`. Any thread may call it."""
        self._stirred.set()

    def wait(self, timeout_s: float) -> None:
        """Sleep until there may be something to do, or for `timeout_s`."""
        self._stirred.wait(max(timeout_s, _STORING_S) if self._held else timeout_s)
        self._stirred.clear()

    def pump(self, *, wait: bool = True) -> list[Request]:
        """Handle all that is due, and return what the devices should do about it.

        Without `wait`, it returns instead of waiting for the disk, and a later call goes on.
        """
        if self._release(wait=wait):
            wake_s = self.state.wake_s
            if wake_s is not None and self.now_s() >= wake_s:
                self._step(Tick(), Future())
        while self._release(wait=wait) and not self._queue.empty():
            event, future = self._queue.get()
            # A phone that has stopped waiting may have cancelled its future.
            if future.set_running_or_notify_cancel():
                self._step(event, future)
        requests, self._requests = self._requests, []
        return requests

    def warm_up(self) -> None:
        """Load what the settings will need, in the background. Cheap when nothing has changed."""
        self.paperwork.warm_up(self.state.game)

    def close(self) -> None:
        self.dealer.close()
        self.reading.close()
        self.store.close()

    def _step(self, event: Event, future: Future[Refusal | None]) -> None:
        try:
            state, effects = machine.step(self.state, event, self.now_s())
        except Exception:  # A fault in the rules must cost one event, not the evening.
            log.exception("%s could not be handled", type(event).__name__)
            state, effects = self.state, [Refusal.NOT_NOW]
        self._hold(state, effects, future)

    def _hold(self, state: State, effects: list[Effect], future: Future[Refusal | None]) -> None:
        before_id, moves = self.store.game_id, machine.moves_of(effects)
        ticket = self.store.append(moves, self._demo_seed) if moves else 0
        self._held = _Step(state, effects, ticket, future)
        if self.store.game_id != before_id:
            # The store and the photos belong to the new game now, so the state may not lag.
            self.store.has_settled(ticket, wait=True)
            self.paperwork.change_game(before_id, self.state.game, state.game)

    def _release(self, *, wait: bool) -> bool:
        """Show the step that is held, if any. False while the disk is still at it."""
        step = self._held
        if step and self.store.has_settled(step.ticket, wait=wait):
            self._held = None
            self._show(step.state, step.effects)
            step.future.set_result(next((x for x in step.effects if isinstance(x, Refusal)), None))
        return self._held is None

    def _show(self, state: State, effects: list[Effect]) -> None:
        before, self.state = self.state, state
        moves = machine.moves_of(effects)
        for move in moves if self._demo_seed is None else ():
            if isinstance(move, SettingsChanged | GameOpened):
                self._remember(before.game.settings, move.settings)
        self.paperwork.follow(moves, state.game)
        self.dealer.follow(state.game, self.paperwork.album)
        for effect in effects:
            if isinstance(effect, ReadingJob):
                self.paperwork.read(effect, state.game)
            elif isinstance(effect, Request):
                self._requests.append(effect)
        for listener in self._listeners if state is not before else ():
            try:
                listener()
            except Exception:
                log.exception("A listener failed")

    def _remember(self, before: Settings, after: Settings) -> None:
        """Store each changed setting with the default that it overrides."""
        changes: dict[str, Any] = self.store.recall("settings") or {}
        old, defaults = before.model_dump(), self._defaults.model_dump()
        for key, value in after.model_dump().items():
            if value != old[key]:
                changes[key] = {"value": value, "over": defaults[key]}
        self.store.remember("settings", changes)

    def _remembered(self) -> Settings:
        """The defaults, with what was set on screen. A key since edited in the file goes by it."""
        changes: dict[str, Any] = self.store.recall("settings") or {}
        defaults = self._defaults.model_dump()
        values = {k: c["value"] for k, c in changes.items() if defaults.get(k) == c["over"]}
        try:
            return self._defaults.changed(**values)
        except ValidationError as error:
            log.warning("The remembered settings are ignored: %s", error)
            return self._defaults
