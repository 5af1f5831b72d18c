"""Runs a demo to its end, in a window or on a fast clock."""

import os
import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from hardware.display import Display, open_display
from hardware.missing import MissingPart
from hardware.settings import CameraSettings, ScreenSettings
from kiosk.app.loop import Kiosk
from kiosk.app.session import Session
from kiosk.config import Config
from kiosk.demo.pilot import Pilot
from kiosk.demo.players import DemoCamera
from kiosk.demo.screenshots import Screenshots
from kiosk.game.handing_in.jobs import jobs
from kiosk.game.pictures import dealing
from kiosk.game.record import Game, Phase
from kiosk.reading.reader import Reader
from kiosk.rules.settings import Settings
from kiosk.store.album import Album
from kiosk.store.games import Store, StoredGame
from kiosk.store.results import Results

HOURGLASS_S = 15
FAST_STEP_S = 0.35


@dataclass(frozen=True, slots=True)
class Outcome:
    results: Results
    """As they were stored when the game finished."""
    seed: int
    resumed: bool


class FastClock:
    """Stands still until it is moved on."""

    def __init__(self) -> None:
        self.now_s = 0.0

    def __call__(self) -> float:
        return self.now_s


def demo_settings(players: int, rounds: int, language: str) -> Settings:
    """With built-in scenes, unless they have too few letters for so many rounds."""
    full = Settings(
        players=players, rounds=rounds, language=language, hourglass_s=HOURGLASS_S, layout="wall"
    )
    choices = full.changed(deck="easy", picture_source="built_in"), full.changed(deck="easy")
    return next((each for each in choices if each.round_count == rounds), full)


def open_window(size: tuple[int, int]) -> Display | None:
    """A window that someone can see, if there is anywhere to put one."""
    try:
        display = open_display(ScreenSettings(), window=size)
    except MissingPart:
        return None
    if display.visible:
        return display
    display.close()
    return None


def open_unseen(size: tuple[int, int]) -> Display:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    return open_display(ScreenSettings(), window=size)


def run_demo(
    settings: Settings,
    seed: int | None,
    data: Path,
    display: Display,
    screenshots: Path | None,
    announce: Callable[[], None],
    on_round: Callable[[Game], None],
) -> Outcome:
    """Play, or go on with the demo of that seed and those settings in `data`.

    `announce` is called once nothing can be refused any more, and `on_round` at each letter.
    """
    album = Screenshots(screenshots) if screenshots else None
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(data)))
        stored = next((demo for demo in store.demos(seed) if _is_like(demo, settings)), None)
        if stored and stored.demo_seed is not None:
            seed = stored.demo_seed
        elif seed is None:
            seed = secrets.randbelow(1_000_000)
        clock = None if display.visible else FastClock()
        reader = Reader()
        session = Session(
            store, reader, settings, clock=clock or time.monotonic, demo_seed=seed, stored=stored
        )
        stack.callback(session.reading.close)
        stack.callback(session.dealer.close)
        if session.state.game.phase is not Phase.FINISHED:
            reader.load()
            announce()
            _follow_rounds(session, on_round)
            config, camera = Config(camera=CameraSettings("none")), DemoCamera(session, seed)
            kiosk = Kiosk(session, display, config, simulate=True, camera=camera)
            fly(stack.enter_context(closing(kiosk)), Pilot(kiosk, seed), clock, album)
        if session.state.game.phase is Phase.FINISHED:
            Album(store.folder, store.game_id).clear()
        return Outcome(store.results(store.game_id), seed, stored is not None)


def _follow_rounds(session: Session, on_round: Callable[[Game], None]) -> None:
    told = 0

    def tell() -> None:
        nonlocal told
        if len(session.state.game.rounds) > told:
            told = len(session.state.game.rounds)
            on_round(session.state.game)

    session.subscribe(tell)


def _is_like(demo: StoredGame, settings: Settings) -> bool:
    was = demo.game.settings
    keys = "players", "rounds", "language"
    return all(getattr(was, key) == getattr(settings, key) for key in keys)


def is_working(kiosk: Kiosk) -> bool:
    """The game is waiting for the camera, the reader or a picture: a fast clock stands still."""
    game = kiosk.session.state.game
    is_waiting = bool(jobs(game)) or dealing.is_awaited(game)
    return is_waiting or kiosk.hand_in_camera.is_busy or kiosk.session.is_storing


def fly(kiosk: Kiosk, pilot: Pilot, clock: FastClock | None, album: Screenshots | None) -> None:
    """Run the loop until the pilot has admired the winner. Without `clock`, in real time."""
    session = kiosk.session

    def pause(wait_s: float) -> None:
        if album:
            album.see(kiosk.moment_display.display.surface, session.state, session.now_s())
        if not session.is_storing:
            pilot.act(session.now_s())
        if clock is None or is_working(kiosk):
            session.wait(wait_s)
        else:
            clock.now_s += FAST_STEP_S

    kiosk.is_demo = True
    kiosk.run(pause)
    if album:
        album.flush()
