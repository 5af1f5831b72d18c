"""Measure the sheet watcher on photos of written sheets, one sheet to a photo.

    python benchmarks/watcher.py [FOLDER...] [--seed N] [--grey] [--verbose]

Each photo becomes a preview that is moved, relit, covered by a drawn hand and given sensor noise.
Photos that are neighbours by name play a round together. With no folder, drawn sheets are used.
"""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.capture import SheetWatcher, Sight, veil
from kiosk.reading.photo import open_photo
from kiosk.samples import (
    SKIN_TONES,
    Cover,
    Surface,
    draw_hand,
    draw_sheet,
    draw_table,
    sample_words,
)

Array = NDArray[Any]
T = TypeVar("T")

PLAYERS = 12
FRAME_S = 0.15
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic")


class Bench:
    """A simulated camera, and the tally of what the watcher made of its frames."""

    def __init__(self, seed: int, *, grey: bool) -> None:
        self.rng = np.random.default_rng(seed)
        self.noise = self.rng.normal(0, 3, 2_000_000).round().astype(np.int16)
        self.grey = grey
        self.now_s = 0.0
        self.trials: defaultdict[str, list[str]] = defaultdict(list)
        """For each trial, an empty string if it went well, and otherwise what went wrong."""
        self.times_ms: defaultdict[str, list[float]] = defaultdict(list)

    def timed(self, name: str, function: Callable[..., T], *args: Any) -> T:
        start = time.process_time()
        result = function(*args)
        self.times_ms[name].append((time.process_time() - start) * 1000)
        return result

    def film(self, scene: Array, gain: float = 1.0) -> Array:
        """One frame of a scene, with fresh noise."""
        start = self.rng.integers(len(self.noise) - scene.size)
        noise = self.noise[start : start + scene.size].reshape(scene.shape)
        frame = cv2.addWeighted(scene, gain, noise, 1, 0, dtype=cv2.CV_8U)
        return cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY) if self.grey else frame

    def expect(
        self, trial: str, name: str, watcher: SheetWatcher, scene: Array, *right: Sight
    ) -> None:
        """Show a scene for 0.9 s while the exposure drifts, and note what the watcher ends on."""
        drift, sights = self.rng.uniform(-0.02, 0.01), []
        for i in range(7):
            self.now_s += FRAME_S
            frame = self.film(scene, 1 + drift * i)
            sights.append(self.timed("observe", watcher.observe, frame, self.now_s))
        sight = Sight.READY if Sight.READY in sights else sights[-1]
        self.trials[trial].append("" if sight in right else f"{name}: {sight.name}")

    def moved(self, scene: Array, turn_deg: float, reach_px: float) -> Array:
        height, width = scene.shape[:2]
        move: Array = cv2.getRotationMatrix2D((width / 2, height / 2), turn_deg, 1)
        move[:, 2] += self.rng.uniform(-reach_px, reach_px, 2)
        return cv2.warpAffine(scene, move, (width, height), borderMode=cv2.BORDER_REPLICATE)

    def relit(self, scene: Array) -> Array:
        """The scene in dimmer, uneven light of another colour."""
        pools = self.rng.uniform(0.5, 1.0, (3, 3)).astype(np.float32)
        light = cv2.resize(pools, scene.shape[1::-1], interpolation=cv2.INTER_CUBIC)
        tint = np.array([self.rng.uniform(0.7, 1.0), 0.95, 1.0], np.float32)
        return cv2.convertScaleAbs(scene * light[..., None] * tint)


def preview(photo: Array) -> Array:
    zoom = (640 * 480 / (photo.shape[0] * photo.shape[1])) ** 0.5
    return cv2.resize(photo, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)


def play_round(bench: Bench, photos: Sequence[tuple[str, Array]]) -> None:
    watcher, rng = SheetWatcher(), bench.rng
    for seat, (name, photo) in enumerate(photos):
        scene = preview(photo)
        for cover in get_args(Cover):
            skin, side = int(rng.integers(len(SKIN_TONES))), rng.uniform(0, 360)
            hand = draw_hand(scene, cover, skin=skin, from_deg=side)
            waits = Sight.COVERED, Sight.EMPTY
            bench.expect(f"waits under a {cover}", name, watcher, hand, *waits)
        bench.expect("takes a new sheet", name, watcher, scene, Sight.READY)
        bench.timed("taken", watcher.taken, photo, seat)
        bench.timed("veil", veil, scene)
        again = {
            "left lying": scene,
            "nudged": bench.moved(scene, rng.uniform(-8, 8), 25),
            "turned": bench.moved(scene, rng.uniform(0, 360), 15),
            "relit": bench.relit(scene),
            "turned and relit": bench.relit(bench.moved(scene, rng.uniform(0, 360), 15)),
        }
        for how, view in again.items():
            refusals = Sight.ALREADY_TAKEN, Sight.COVERED, Sight.EMPTY
            bench.expect(f"does not retake a sheet {how}", name, watcher, view, *refusals)
        owner = bench.timed("match", watcher.match, bench.film(again["nudged"]))
        bench.trials["names the seat of a nudged sheet"].append("" if owner == seat else name)


def play_tables(bench: Bench) -> None:
    """Trials that need the sheet apart from its table, and so use drawn ones."""
    for surface in get_args(Surface):
        for seed in range(6):
            name, watcher = f"{surface} {seed}", SheetWatcher()
            pile = draw_table(seed, surface=surface)
            table = bench.relit(bench.moved(preview(pile), 30 * seed, 0))
            bench.expect("waits at an empty table (drawn)", name, watcher, table, Sight.EMPTY)
            for seat, words in enumerate(sample_words("S", "en", 4, seed)):
                tilt, (x, y) = bench.rng.uniform(-12, 12), bench.rng.uniform(-0.04, 0.04, 2)
                pile = draw_sheet(
                    words, seed=4 * seed + seat, tilt_deg=tilt, shift=(x, y), onto=pile
                )
                scene = preview(pile)
                bench.expect("takes a sheet on a pile (drawn)", name, watcher, scene, Sight.READY)
                watcher.taken(pile, seat)


def rounds(folders: Sequence[Path]) -> Iterator[list[tuple[str, Array]]]:
    paths = [p for folder in folders for p in sorted(folder.iterdir())]
    paths = [path for path in paths if path.suffix.lower() in SUFFIXES]
    for start in range(0, len(paths), PLAYERS):
        yield [(path.name, open_photo(path).pixels) for path in paths[start : start + PLAYERS]]
    for number, surface in enumerate(() if folders else get_args(Surface)):
        lists = enumerate(sample_words("C", "en", PLAYERS, number), start=number * PLAYERS)
        yield [(f"{surface} {i}", draw_sheet(words, seed=i, surface=surface)) for i, words in lists]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--grey", action="store_true", help="previews without colour")
    parser.add_argument("--verbose", action="store_true", help="name each failed trial")
    args = parser.parse_args()
    cv2.setNumThreads(1)
    bench = Bench(args.seed, grey=args.grey)
    for photos in rounds(args.folders):
        play_round(bench, photos)
    if not args.folders:
        play_tables(bench)
    for trial, results in bench.trials.items():
        failures = [result for result in results if result]
        print(f"{trial:44}{len(results) - len(failures):4} of {len(results)}")
        if args.verbose and failures:
            print("   ", "; ".join(failures))
    for name, times in bench.times_ms.items():
        median, slow = statistics.median(times), np.percentile(times, 99)
        print(f"{name:10} CPU ms: median {median:5.1f}, 99th percentile {slow:5.1f}")


if __name__ == "__main__":
    main()
