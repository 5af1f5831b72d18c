"""Measure the sheet watcher on the stand's own previews: 640x360, 1.25 pixels a millimetre.

    python -m benchmarks.watcher [FOLDER...] [--seed N] [--every N] [--grey] [--verbose]

With no folder, drawn sheets lie on the dark mat: A6 to A4, with large and small writing, in pen and
pencil. With folders, each photo of a sheet is shrunk to a preview. Scenes are moved, relit and
covered by drawn hands, and the sensor is quiet for one sheet and noisy for the next.
"""

import argparse
import itertools
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, get_args

import cv2
import numpy as np

from benchmarks.stand_view import PAPERS_MM, PREVIEW_PX, Array, Sheet, bare_mat, lay, preview
from kiosk.capture import SheetWatcher, Sight
from kiosk.reading.photo import open_photo
from kiosk.samples import SKIN_TONES, Cover, Ruling, Surface, draw_hand, draw_table, sample_words

T = TypeVar("T")

FRAME_S = 0.15
TAKEN_WITHIN_S = 3.0
NOISE_LEVELS = (0.5, 4.0, 1.5)
"""Standard deviations, in grey levels."""
WRITING_MM = (7, 4)
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic")


class Bench:
    """A simulated camera, and the tally of what the watcher made of its frames."""

    def __init__(self, seed: int, *, grey: bool = False) -> None:
        self.seed = seed
        self.rng = np.random.default_rng(seed)
        self.noise = NOISE_LEVELS[0]
        self.trials: defaultdict[str, list[str]] = defaultdict(list)
        """For each trial, an empty string if it went well, and otherwise what went wrong."""
        self.times_ms: defaultdict[str, list[float]] = defaultdict(list)
        self.waits_s: list[float] = []
        self._grain = self.rng.standard_normal(2_000_000, np.float32)
        self._grey = grey
        self._now_s = 0.0

    def timed(self, name: str, function: Callable[..., T], *args: Any) -> T:
        start = time.process_time()
        result = function(*args)
        self.times_ms[name].append((time.process_time() - start) * 1000)
        return result

    def film(self, scene: Array, gain: float = 1.0) -> Array:
        """One frame of a scene, with fresh noise."""
        start = self.rng.integers(len(self._grain) - scene.size)
        grain = self._grain[start : start + scene.size].reshape(scene.shape)
        frame = cv2.addWeighted(scene, gain, grain, self.noise, 0, dtype=cv2.CV_8U)
        return cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY) if self._grey else frame

    def show(self, watcher: SheetWatcher, scene: Array, for_s: float = TAKEN_WITHIN_S) -> Sight:
        """The last sight of a scene whose exposure drifts. READY ends it, as a photo would."""
        drift = self.rng.uniform(-0.02, 0.01)
        for i in range(round(for_s / FRAME_S)):
            self._now_s += FRAME_S
            frame = self.film(scene, 1 + drift * min(i, 6))
            sight = self.timed("observe", watcher.observe, frame, self._now_s)
            if sight is Sight.READY:
                self.waits_s.append((i + 1) * FRAME_S)
                break
        return sight

    def takes(self, what: str, name: str, watcher: SheetWatcher, scene: Array) -> None:
        sight = self.show(watcher, scene)
        self._note(f"takes {what}", name, sight is Sight.READY, sight)

    def waits(self, trial: str, name: str, watcher: SheetWatcher, scene: Array) -> None:
        sight = self.show(watcher, scene, 1.05)
        self._note(trial, name, sight not in (Sight.READY, Sight.SETTLING), sight)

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

    def sheet(self, count: int, **options: Any) -> Sheet:
        """A sheet of its own with so many words. The sensor's noise changes with it."""
        seed = int(self.rng.integers(10**6))
        self.noise = NOISE_LEVELS[(NOISE_LEVELS.index(self.noise) + 1) % len(NOISE_LEVELS)]
        words = [word for words in sample_words("C", "en", 4, seed) for word in words]
        ruling = get_args(Ruling)[seed % 3]
        return Sheet(list(dict.fromkeys(words))[:count], seed, **({"ruling": ruling} | options))

    def laid(self, sheet: Sheet, onto: Array | None = None) -> Array:
        """At any angle at which it fits."""
        turn = self.rng.uniform(80, 100) if sheet.paper == "A4" else self.rng.uniform(0, 360)
        return lay(sheet, turn, (self.rng.uniform(-40, 40), self.rng.uniform(-10, 10)), onto)

    def _note(self, trial: str, name: str, is_right: bool, sight: Sight) -> None:
        self.trials[trial].append("" if is_right else f"{name}, noise {self.noise}: {sight.name}")


def hand_in(bench: Bench, watcher: SheetWatcher, what: str, name: str, scene: Array) -> None:
    """Lay a sheet down, have it taken, and fidget with it. The watcher holds the last two."""
    rng, key = bench.rng, len(bench.times_ms["taken"]) % 2
    cover = get_args(Cover)[rng.integers(3)]
    skin, side = int(rng.integers(len(SKIN_TONES))), rng.uniform(0, 360)
    hand = draw_hand(scene, cover, skin=skin, from_deg=side)
    bench.waits("waits under a hand, fist or finger", f"{name}, {cover} {skin}", watcher, hand)
    bench.takes(what, name, watcher, scene)
    bench.timed("taken", watcher.taken, bench.film(scene), key)
    again = {
        "left lying": scene,
        "relit": bench.relit(scene),
        "nudged": bench.moved(scene, rng.uniform(-8, 8), 25),
        "turned": bench.moved(scene, rng.uniform(172, 188), 15),
    }
    for how, view in again.items():
        bench.waits(f"does not retake a sheet {how}", name, watcher, view)


def play_sheets(bench: Bench) -> None:
    watcher = SheetWatcher()
    for paper, size, pencil, count in itertools.product(
        PAPERS_MM, WRITING_MM, (False, True), (1, 1, 4, 10)
    ):
        sheet = bench.sheet(count, paper=paper, writing_mm=size, pencil=pencil)
        name = f"{paper} {sheet.ruling}, {count} of {size} mm in {'pencil' if pencil else 'pen'}"
        what = "a single word" if count == 1 else f"a list on {paper}"
        hand_in(bench, watcher, what, name, preview(bench.laid(sheet)))


def play_pages(bench: Bench) -> None:
    """What may follow a sheet that has been taken."""
    for number in range(12):
        watcher, name = SheetWatcher(), str(number)
        first = bench.sheet(6, paper="A6", writing_mm=WRITING_MM[number % 2], pencil=number > 5)
        more = replace(first, words=["cloud", "crab"][: 1 + number % 3], seed=first.seed + 1)
        place = bench.rng.uniform(-8, 8), (-62, 0)
        photo = lay(first, *place)
        both = lay(more, bench.rng.uniform(-8, 8), (62, bench.rng.uniform(-20, 20)), photo)
        bench.takes("two slips side by side", name, watcher, preview(both))
        watcher.taken(bench.film(preview(photo)), 0)
        bench.takes("a slip laid beside one that is in", name, watcher, preview(both))
        bench.takes("the back, in the same place", name, watcher, preview(lay(more, *place)))
        twin = replace(first, seed=first.seed + 2)
        pile = lay(twin, place[0] + bench.rng.uniform(-15, 15), (-55, 6), photo)
        bench.takes("the same words on the pile", name, watcher, preview(pile))
        grown = lay(replace(first, words=[*first.words, "dragon"]), place[0] + 170 * (number % 2))
        watcher.taken(bench.film(preview(photo)), 0)
        bench.takes("last round's sheet with one more word", name, watcher, preview(grown))


def play_nothing(bench: Bench) -> None:
    for paper, ruling, _ in itertools.product(PAPERS_MM, get_args(Ruling), range(2)):
        scene = preview(bench.laid(bench.sheet(0, paper=paper, ruling=ruling)))
        bench.waits("waits at a blank sheet", f"{paper} {ruling}", SheetWatcher(), scene)
    tables = {surface: draw_table(bench.seed, surface=surface) for surface in get_args(Surface)}
    for (name, table), noise in itertools.product(
        (tables | {"mat": bare_mat()}).items(), NOISE_LEVELS
    ):
        bench.noise = noise
        scene = bench.relit(bench.moved(cv2.resize(preview(table), PREVIEW_PX), 90 * noise, 0))
        bench.waits("waits at a bare mat or table", name, SheetWatcher(), scene)


def photos(folders: Sequence[Path]) -> Iterator[Path]:
    for folder in folders:
        yield from (path for path in sorted(folder.iterdir()) if path.suffix.lower() in SUFFIXES)


def report(bench: Bench, *, verbose: bool) -> None:
    for trial, results in sorted(bench.trials.items()):
        failures = [result for result in results if result]
        print(f"{trial:48}{len(results) - len(failures):4} of {len(results)}")
        if verbose and failures:
            print("   ", "; ".join(failures))
    print(f"longest wait for a photo: {max(bench.waits_s, default=0):.2f} s")
    for name, times in bench.times_ms.items():
        median, slow = statistics.median(times), np.percentile(times, 99)
        print(f"{name:10} CPU ms: median {median:5.1f}, 99th percentile {slow:5.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only each Nth photo")
    parser.add_argument("--grey", action="store_true", help="previews without colour")
    parser.add_argument("--verbose", action="store_true", help="name each failed trial")
    args = parser.parse_args()
    cv2.setNumThreads(1)
    bench, watcher = Bench(args.seed, grey=args.grey), SheetWatcher()
    for number, path in enumerate(list(photos(args.folders))[:: args.every]):
        bench.noise = NOISE_LEVELS[number % len(NOISE_LEVELS)]
        hand_in(bench, watcher, "a new sheet", path.name, preview(open_photo(path).pixels))
    for play in () if args.folders else (play_sheets, play_pages, play_nothing):
        play(bench)
    report(bench, verbose=args.verbose)


if __name__ == "__main__":
    main()
