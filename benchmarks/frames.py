"""Time every screen's frames: `python -m benchmarks.frames [--size 800x480] [--rounds 500]`.

Times are CPU time for `Painter.draw` into a surface in memory. The flip to the display is not in
them. The exit status is 1 if a screen's frames miss the budget at 800x480.
"""

import math
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, replace
from typing import Any

import click
from pygame import Surface

from benchmarks.gallery import Table, beats, gallery
from kiosk.game import events
from kiosk.game.record import Phase
from kiosk.screen import lettering
from kiosk.screen.images import STORE
from kiosk.screen.moment import Moment
from kiosk.screen.painter import Painter, words_per_leaf

BUDGET_MS = 4.0
RATE_HZ = 30
PASSES = 5
_GALLERIES = ("4 players", False), ("12 players, 30 words", True)
_SHOWS: dict[str, dict[str, Any]] = {
    "6 players": {"players": 6},
    "6 players and a built-in scene": {"players": 6, "picture_source": "built_in"},
    "12 players": {"is_crowded": True},
}

_START_UP = """
import time
start_s = time.process_time()
from kiosk.screen.painter import Painter
from kiosk.screen.moment import Moment
from kiosk.game import machine
from kiosk.rules import settings
import pygame
state = machine.start(None, settings.Settings(), seed=0, now_s=0)[0]
Painter().draw(pygame.Surface((800, 480)), Moment(state, 0))
print(time.process_time() - start_s)
"""


@dataclass(frozen=True)
class Timing:
    name: str
    first_ms: float
    steady_ms: list[float]


def _frame_ms(painter: Painter, surface: Surface, moment: Moment) -> float:
    start_s = time.thread_time()
    painter.draw(surface, moment)
    return (time.thread_time() - start_s) * 1000


def time_screen(name: str, moment: Moment, surface: Surface) -> Timing:
    """The frame that paints a screen, then two seconds of its motion with a hold under way."""
    is_late = name == "countdown-urgent"
    start_s = moment.now_s if is_late else moment.state.phase_since_s
    count = RATE_HZ - 1 if name == "count-in" else 2 * RATE_HZ
    frames = [
        replace(
            moment,
            now_s=start_s + number / RATE_HZ,
            hold_progress=number / count,
            preview=None if moment.preview is None else moment.preview.copy(),
        )
        for number in range(count)
    ]
    _prepare(moment)
    passes = _passes(frames, surface)
    steady = [statistics.median(times) for times in zip(*passes, strict=True)][1:]
    return Timing(name, passes[0][0], steady)


def _prepare(moment: Moment) -> None:
    """The game has its crops and its scores ready before a screen is drawn."""
    for round_ in moment.state.game.rounds:
        for ref in round_.refs():
            moment.crop(round_.entry(ref).crop or "")
            round_.mark(ref)


def _passes(frames: list[Moment], surface: Surface) -> list[list[float]]:
    """The median of a frame's passes drops what other processes did to the processor's caches."""
    passes = []
    for _ in range(PASSES):
        STORE.clear()
        lettering.fit.cache_clear()
        painter = Painter()
        passes.append([_frame_ms(painter, surface, frame) for frame in frames])
    return passes


def time_show(surface: Surface, **options: Any) -> list[float]:
    """Every frame of a second round's show, those that begin a beat too, after the hand-in."""
    table = Table.open(reveal="show", **options)
    table.tap_until(Phase.STANDINGS)
    table.tap_until(Phase.HAND_IN)
    before = table.moment()
    table.read()
    frames = [
        table.moment(number / RATE_HZ)
        for head in beats(table)
        for number in range(math.ceil(head.beat.duration_s * RATE_HZ))
    ]
    _prepare(frames[0])
    return [
        statistics.median(times) for times in zip(*_passes([before, *frames], surface), strict=True)
    ][1:]


def report(title: str, timings: list[Timing]) -> float:
    """Print one table's row, and return its worst steady frame."""
    worst = max(timings, key=lambda timing: max(timing.steady_ms))
    slowest = max(timings, key=lambda timing: timing.first_ms)
    mean_ms = statistics.mean(ms for timing in timings for ms in timing.steady_ms)
    first_ms = statistics.mean(timing.first_ms for timing in timings)
    print(f"{title}, {len(timings)} screens")
    print(f"  steady frame: mean {mean_ms:.2f} ms, worst {max(worst.steady_ms):.2f} ({worst.name})")
    print(f"  first frame: mean {first_ms:.1f} ms, worst {slowest.first_ms:.1f} ({slowest.name})")
    return max(worst.steady_ms)


def soak(rounds: int, surface: Surface) -> None:
    """Draw every screen of many rounds, and print the peak memory along the way."""
    table, painter, played = Table.open(rounds=10), Painter(), 0
    while played < rounds:
        phase = table.state.phase
        for age_s in (0.5, 1.0):
            painter.draw(surface, table.moment(age_s))
        if phase is Phase.HAND_IN:
            table.read()
        elif table.state.is_timed:
            table.send(events.Tick(), after_s=20)
        else:
            table.send(events.Tap())
        played += phase is Phase.STANDINGS
        if phase is Phase.STANDINGS and played % max(1, rounds // 5) == 0:
            peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            images_mb = STORE.size_bytes / 2**20
            print(f"after {played} rounds: peak {peak_mb:.1f} MB, images {images_mb:.1f} MB")


def start_up_s() -> float:
    """Of a second start: the first compiles the bytecode, as installing does."""
    with tempfile.TemporaryDirectory() as cache:
        env = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        runs = [subprocess.check_output([sys.executable, "-c", _START_UP], env=env) for _ in "12"]
    return float(runs[-1])


@click.command(help=__doc__)
@click.option("--size", default="800x480", show_default=True)
@click.option("--rounds", default=0, help="Measure memory over this many rounds instead.")
@click.option("--show", "only_show", is_flag=True, help="Time the show alone.")
def main(size: str, rounds: int, only_show: bool) -> None:
    width, height = map(int, size.split("x"))
    surface = Surface((width, height))
    if rounds:
        soak(rounds, surface)
        return
    worst_ms = 0.0
    for title, is_crowded in () if only_show else _GALLERIES:
        moments = gallery(is_crowded=is_crowded, words_per_leaf=words_per_leaf((width, height)))
        stills = {name: moment for name, moment in moments.items() if not moment.state.playhead}
        timings = [time_screen(name, moment, surface) for name, moment in stills.items()]
        worst_ms = max(worst_ms, report(title, timings))
    for title, options in _SHOWS.items():
        times = time_show(surface, words_per_leaf=words_per_leaf((width, height)), **options)
        print(f"a whole show, {title}, {len(times)} frames")
        print(f"  any frame: mean {statistics.mean(times):.2f} ms, worst {max(times):.2f}")
        worst_ms = max(worst_ms, *times)
    print(f"imports and the first frame, in a new process: {start_up_s():.2f} s")
    sys.exit(size == "800x480" and worst_ms >= BUDGET_MS)


if __name__ == "__main__":
    main()
