"""The running game: one queue of events, each stored before anyone sees what it did."""

import logging
import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from queue import Empty, SimpleQueue
from typing import Any

from pydantic import ValidationError

from kiosk.app.paperwork import Paperwork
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
from kiosk.game.moves import GameOpened, PhaseShown, RoundRevealed, SettingsChanged
from kiosk.game.record import Game, Phase
from kiosk.game.state import State
from kiosk.reading.reader import Reader
from kiosk.rules.settings import Settings
from kiosk.store.games import Store, StoredGame

log = logging.getLogger(__name__)

Request = Cue | Errand | TakePhoto
"""The effects that need a device."""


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
        settings, seed = defaults, demo_seed
        if seed is None:
            stored, settings, seed = store.latest(), self._remembered(), secrets.randbits(63)
        store.game_id = stored.id if stored else 0
        self.paperwork = Paperwork(store, reader, self.submit, is_demo=demo_seed is not None)
        self.reading = self.paperwork.reading
        state, effects = machine.start(
            stored.game if stored else None, settings, seed=seed, now_s=clock()
        )
        if demo_seed is None and (last := store.finished_before(store.game_id)):
            state = replace(state, last_game=last.game)
        self.state: State = state
        self._commit(state, effects)
        self.paperwork.sweep()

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
        self._stirred.wait(timeout_s)
        self._stirred.clear()

    def pump(self) -> list[Request]:
        """Handle all that is due, and return what the devices should do about it."""
        wake_s = self.state.wake_s
        if wake_s is not None and self.now_s() >= wake_s:
            self._step(Tick())
        while True:
            try:
                event, future = self._queue.get_nowait()
            except Empty:
                break
            # A phone that has stopped waiting may have cancelled its future.
            if future.set_running_or_notify_cancel():
                future.set_result(self._step(event))
        requests, self._requests = self._requests, []
        return requests

    def warm_up(self) -> None:
        """Load what the settings will need, in the background. Cheap when nothing has changed."""
        self.paperwork.warm_up(self.state.game)

    def close(self) -> None:
        self.reading.close()
        self.store.close()

    def _step(self, event: Event) -> Refusal | None:
        try:
            state, effects = machine.step(self.state, event, self.now_s())
        except Exception:  # A fault in the rules must cost one event, not the evening.
            log.exception("%s could not be handled", type(event).__name__)
            return Refusal.NOT_NOW
        self._commit(state, effects)
        return next((effect for effect in effects if isinstance(effect, Refusal)), None)

    def _commit(self, state: State, effects: list[Effect]) -> None:
        before, before_id = self.state, self.store.game_id
        moves = machine.moves_of(effects)
        if moves:
            self.store.append(moves, self._demo_seed)
        if any(isinstance(move, GameOpened) for move in moves):
            self.paperwork.change_game(before_id, before.game, state.game)
        self.state = state
        for move in moves:
            self._follow_up(move, before.game)
        self.paperwork.follow(moves, state.game)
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

    def _follow_up(self, move: object, before: Game) -> None:
        if isinstance(move, SettingsChanged | GameOpened) and self._demo_seed is None:
            self._remember(before.settings, move.settings)
        match move:
            case RoundRevealed() | PhaseShown(Phase.READY | Phase.PICTURE | Phase.FINISHED):
                self.store.back_up()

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
