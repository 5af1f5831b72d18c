"""Plays hundreds of rounds in one process, and reports its memory, files and threads as it goes.

python -m benchmarks.soak [--rounds 500] [--players 2]

Everything is real but the camera and the clock: one loop, one store and one reader throughout,
with each sheet drawn afresh. Exits 1 if memory grows. Linux only.
"""

import argparse
import os
import statistics
import sys
import tempfile
import threading
from contextlib import closing
from pathlib import Path

from hardware.settings import CameraSettings
from kiosk.app.loop import Kiosk
from kiosk.app.session import Session
from kiosk.config import Config
from kiosk.demo.pilot import Pilot
from kiosk.demo.players import DemoCamera
from kiosk.demo.run import FastClock, demo_settings, fly, open_unseen
from kiosk.game.events import Tap
from kiosk.reading.reader import Reader
from kiosk.store.games import Store

ROUNDS_A_GAME = 10
ALLOWED_GROWTH_MB = 15.0
"""Between the second fifth of the run, when the caches have filled, and the last."""


def resident_mb() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def soak(folder: Path, games: int, players: int) -> list[float]:
    """The resident memory after each game."""
    clock, sizes_mb = FastClock(), []
    settings = demo_settings(players, ROUNDS_A_GAME, "en").changed(hourglass_s=5)
    with closing(Session(Store(folder), Reader(), settings, clock=clock)) as session:
        config, camera = Config(camera=CameraSettings("none")), DemoCamera(session, 0)
        kiosk = Kiosk(session, open_unseen((800, 480)), config, simulate=True, camera=camera)
        with closing(kiosk):
            for game in range(games):
                camera.seed, kiosk.is_running = game, True
                fly(kiosk, Pilot(kiosk, game), clock, None)
                sizes_mb.append(resident_mb())
                files = len(list(Path("/proc/self/fd").iterdir()))
                print(
                    f"round {(game + 1) * ROUNDS_A_GAME:4}: {sizes_mb[-1]:6.1f} MB, "
                    f"{files} open files, {threading.active_count()} threads",
                    flush=True,
                )
                session.submit(Tap())
    return sizes_mb


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=500)
    parser.add_argument("--players", type=int, default=2)
    options = parser.parse_args()
    games = max(5, options.rounds // ROUNDS_A_GAME)
    with tempfile.TemporaryDirectory() as scratch:
        sizes_mb = soak(Path(scratch), games, options.players)
    fifth = games // 5
    early, late = (statistics.median(s) for s in (sizes_mb[fifth : 2 * fifth], sizes_mb[-fifth:]))
    print(f"second fifth {early:.1f} MB, last fifth {late:.1f} MB, most {max(sizes_mb):.1f} MB")
    return int(late - early > ALLOWED_GROWTH_MB)


if __name__ == "__main__":
    sys.exit(main())
