"""Estimate the seconds from pencils down to the standings.

    python -m benchmarks.round_time FOLDER

Six players with ten words each, the button alone, and no dispute. FOLDER holds labelled rounds of
real handwriting, as for `benchmarks.questions`. The reader's CPU time on them, its questions and
the gestures that answer them truthfully are scaled to sixty words. The screens that follow are
played on the real state machine. What people take is stated in `Pace`, not measured, and a Pi's
time is this core's, multiplied: no Pi was timed.
"""

import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click
from tabulate import tabulate

from benchmarks.gallery import Table, beats
from benchmarks.questions import TruthfulTable
from benchmarks.reading_tally import load_rounds
from kiosk.game import events
from kiosk.game.handing_in import photos_to_read
from kiosk.game.record import Phase
from kiosk.reading.photo import open_photo
from kiosk.reading.reader import Reader
from kiosk.rules.sheets import Entry, Reading, Sheet, Status

SLOWER = {"Pi 4": 10, "Pi 5": 3}
PLAYERS = 6
WORDS = 10
_SHARED = "cat cow car cup cake clock chair cloud candle crown castle carrot"
_UNIQUE = (
    "cabin cactus camel camera canoe cape carpet chain cheese cherry chimney circus "
    "cliff clown coat coin comb compass cork crab crane cricket curtain cushion"
)
LISTS = [
    [*_UNIQUE.split()[seat::PLAYERS], *(_SHARED.split() * 2)[2 * seat : 2 * seat + 6]]
    for seat in range(PLAYERS)
]
"""Four unique words each, and six that two others have too."""


@dataclass(frozen=True)
class Pace:
    tap_s: float = 0.3
    hold_s: float = 1.0
    hand_in_s: float = 3.5
    """To lay a sheet down, let it lie still and take it away."""
    look_s: float = 1.5
    """To take in a new screen."""
    think_s: float = 1.0
    """More for a question."""
    glance_s: float = 0.15
    """For each word that a list shows first: a shared word, or in the show a unique one."""
    say_s: float = 0.6
    """To read out a unique word from a plain list."""


@dataclass(frozen=True)
class Ink:
    """What real handwriting costs in one round."""

    read_s: float
    """CPU time for one sheet."""
    settle_s: float
    questions: float
    taps: float
    holds: float


def measure(folder: Path) -> Ink:
    reader, rounds, n = Reader(threads=1), load_rounds(folder), Counter[str]()
    first, read_s, settle_s = rounds[0], 0.0, 0.0
    reader.settle([reader.scan(open_photo(first.photos[0]), first.context)], first.context)
    for round_ in rounds:
        photos = [open_photo(photo) for photo in round_.photos]
        start_s = time.process_time()
        scans = [reader.scan(photo, round_.context) for photo in photos]
        scanned_s = time.process_time()
        reading = reader.settle(scans, round_.context)
        read_s, settle_s = read_s + scanned_s - start_s, settle_s + time.process_time() - scanned_s
        n["words"] += sum("text" in label for sheet in round_.labels for label in sheet)
        table = TruthfulTable(round_, reading)
        while table.state.phase is Phase.QUESTION:
            gestures = table.answer()[0]
            # A list of further answers is opened with a hold, too, and is longer than this.
            holds = 1 + (gestures > 5)
            n.update(questions=1, holds=holds, taps=gestures - holds)
    share = PLAYERS * WORDS / n["words"]
    counts = (n[key] * share for key in ("questions", "taps", "holds"))
    return Ink(read_s * share / PLAYERS, settle_s * share, *counts)


def waiting_s(pace: Pace, ink: Ink, slower: float) -> float:
    """After the last sheet. Each is read while the next is put down, one at a time."""
    read_at_s = 0.0
    for number in range(1, PLAYERS + 1):
        read_at_s = max(read_at_s, number * pace.hand_in_s) + ink.read_s * slower
    return read_at_s + ink.settle_s * slower - PLAYERS * pace.hand_in_s


def _revealed(**settings: Any) -> Table:
    """A first round, in which the lead changes most."""
    table = Table.open(players=PLAYERS, deck="chosen", letters="CM", **settings)
    table.tap_until(Phase.READY)
    table.write()
    table.photograph(range(PLAYERS))
    sheets = tuple(Sheet(tuple(map(Entry, words))) for words in LISTS)
    table.send(events.RoundRead(photos_to_read(table.state.game.round), Reading(sheets)))
    assert table.state.game.round.letter == "C"
    return table


def tapped(pace: Pace, reveal: str) -> tuple[float, int]:
    """The seconds and the taps to the standings."""
    table, taps = _revealed(reveal=reveal), 0
    start_s = table.now_s
    while (state := table.state).phase is not Phase.STANDINGS:
        marks = [state.game.round.mark(refs[0]) for refs in state.words_on_leaf]
        count = sum(m.status is Status.UNIQUE or state.phase is Phase.SHARED for m in marks)
        each_s = pace.say_s if state.phase is Phase.UNIQUE else pace.glance_s
        tap_s = table.now_s + pace.look_s + each_s * count + pace.tap_s
        while (wake_s := table.state.wake_s) is not None and wake_s < tap_s:
            table.send(events.Tick(), after_s=wake_s - table.now_s + 1e-9)
        table.send(events.Tap(), after_s=tap_s - table.now_s)
        taps += 1
    return table.now_s - start_s, taps


def watched(**settings: Any) -> tuple[float, int]:
    return sum(head.beat.duration_s for head in beats(_revealed(reveal="show", **settings))), 0


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    pace, ink = Pace(), measure(folder)
    asking_s = (pace.look_s + pace.think_s) * ink.questions
    asking_s += pace.tap_s * ink.taps + pace.hold_s * ink.holds
    waits = {name: waiting_s(pace, ink, slower) for name, slower in SLOWER.items()}
    before_s = PLAYERS * pace.hand_in_s + asking_s
    print(pace)
    print(f"on this core: {ink.read_s:.2f} s a sheet, {ink.settle_s:.2f} s to settle the round")
    print(f"handing in: {PLAYERS * pace.hand_in_s:.1f} s")
    print("waiting for the reader:", ", ".join(f"{s:.1f} s ({pi})" for pi, s in waits.items()))
    print(f"{ink.questions:.1f} questions: {asking_s:.1f} s\n")
    ways = {
        "The show, tapped through": tapped(pace, "show"),
        "The show, watched": watched(),
        "The same, with a built-in scene": watched(picture_source="built_in"),
        "Plain lists": tapped(pace, "lists"),
    }
    rows = [
        [way, s, *(before_s + wait_s + s for wait_s in waits.values()), taps + ink.taps + ink.holds]
        for way, (s, taps) in ways.items()
    ]
    print(tabulate(rows, ["Seconds", "Its own", *SLOWER, "Gestures"], floatfmt=".1f"))


if __name__ == "__main__":
    main()
