"""Plays a whole game on kept sheets, and reports what a sheet costs in each round.

python -m benchmarks.evening [--players 12] [--rounds 10] [--seed 1]

Everything is real but the camera and the clock. The players sign in and hand in out of order.
A sheet's cost is the whole process's CPU time from pencils down to the reveal, less that of drawing
the sample sheets. Exits 1 if late rounds cost much more than early ones, if the kiosk grows past
400 MB, or if a sheet goes to a wrong seat. Linux only.
"""

import argparse
import resource
import statistics
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from hardware.camera import Frame
from hardware.settings import CameraSettings
from kiosk.app.loop import Kiosk
from kiosk.app.session import Session
from kiosk.config import Config
from kiosk.demo.pilot import Pilot
from kiosk.demo.players import DemoCamera, written
from kiosk.demo.run import FastClock, demo_settings, fly, open_unseen
from kiosk.game.record import COLLECTING, Game
from kiosk.reading.reader import Reader
from kiosk.store.games import Store
from kiosk.words import fold

ALLOWED_GROWTH = 1.3
ALLOWED_MB = 400


class TimedCamera(DemoCamera):
    cpu_s = 0.0

    def preview(self) -> "Frame | None":
        start_s = time.thread_time()
        frame = super().preview()
        self.cpu_s += time.thread_time() - start_s
        return frame


@dataclass
class Costs:
    """Of one round's handing in."""

    start_s: float
    cpu_s: float = 0.0
    frames_s: list[float] = field(default_factory=list)
    peak_mb: float = 0.0


class TimedKiosk(Kiosk):
    def measure(self, camera: TimedCamera) -> list[Costs]:
        """Returns the list to which each round's costs will be added."""
        self._drawing = camera
        self._costs: list[Costs] = []
        return self._costs

    def frame(self) -> float:
        was_collecting = self.session.state.phase in COLLECTING
        start_s = time.thread_time()
        wait_s = super().frame()
        frame_s, now_s = time.thread_time() - start_s, time.process_time() - self._drawing.cpu_s
        state = self.session.state
        if state.phase in COLLECTING and len(self._costs) < len(state.game.rounds):
            self._costs.append(Costs(now_s))
        if was_collecting:
            costs = self._costs[-1]
            costs.cpu_s = now_s - costs.start_s
            costs.frames_s.append(frame_s)
            costs.peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        return wait_s


def play(folder: Path, players: int, rounds: int, seed: int) -> tuple[Game, list[Costs]]:
    clock, settings = (
        FastClock(),
        demo_settings(players, rounds, "en").changed(picture_source="box"),
    )
    session = Session(Store(folder), Reader(), settings, clock=clock, demo_seed=seed)
    config, camera = Config(camera=CameraSettings("none")), TimedCamera(session, seed)
    kiosk = TimedKiosk(session, open_unseen((800, 480)), config, simulate=True, camera=camera)
    costs = kiosk.measure(camera)
    with closing(session), closing(kiosk):
        fly(kiosk, Pilot(kiosk, seed), clock, None)
    return session.state.game, costs


def judge(game: Game, number: int, seed: int) -> tuple[int, int]:
    """How many seats got their own sheet, and for how many exactly the words written count."""
    round_, seated, exact = game.rounds[number], 0, 0
    lists = [set(map(fold, words)) for words in written(game, seed, number)]
    for seat, own in enumerate(lists):
        read = {fold(round_.entry(r).text) for r in round_.refs(seat) if round_.mark(r).counts}
        seated += len(read ^ own) == min(len(read ^ other) for other in lists) and bool(read)
        exact += read == own
    return seated, exact


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=12)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        game, costs = play(Path(scratch), options.players, options.rounds, options.seed)
    print("round  words  known  seated  exact  CPU s a sheet  frame ms (median, most)  peak MB")
    strays = 0
    for number, (round_, cost) in enumerate(zip(game.rounds, costs, strict=True)):
        seated, exact = judge(game, number, options.seed)
        strays += options.players - seated
        words = sum(map(len, written(game, options.seed, number)))
        known = sum(not page.is_fresh for hand_in in round_.hand_ins for page in hand_in.pages)
        print(
            f"{number + 1:2} {round_.letter} {words:7} {known:6} {seated:7} {exact:6}"
            f"{cost.cpu_s / options.players:15.2f}{1000 * statistics.median(cost.frames_s):17.1f}"
            f"{1000 * max(cost.frames_s):8.1f}{cost.peak_mb:9.0f}"
        )
    third = max(1, len(costs) // 3)
    early, late = (sum(cost.cpu_s for cost in part) for part in (costs[:third], costs[-third:]))
    print(f"The last {third} rounds cost {late / early:.2f} times the first {third}.")
    return int(late > ALLOWED_GROWTH * early or costs[-1].peak_mb > ALLOWED_MB or strays > 0)


if __name__ == "__main__":
    sys.exit(main())
