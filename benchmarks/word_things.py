"""How well the names of things are read, when they are spliced from real letters.

    python -m benchmarks.word_things FOLDER [--unmarked]

FOLDER holds English words, as for `benchmarks.reading words`. Their letters are cut apart and put
together as the things of `kiosk/samples`. A round is four lists of five, with one letter. It is
decided twice: alone, and knowing three quarters of its things, as with a built-in picture.
"""

import argparse
import csv
from collections import Counter, defaultdict
from dataclasses import replace
from importlib.resources import files
from itertools import combinations, pairwise
from pathlib import Path
from random import Random

import cv2
import numpy as np

from kiosk.reading.arrays import Image, resized
from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.calibration import stack
from kiosk.reading.decoding.looks import look_at
from kiosk.reading.decoding.scan import Scan, Writing
from kiosk.reading.decoding.settle import settle
from kiosk.reading.engines.ppocr import NetworkRecogniser, QuickRecogniser
from kiosk.reading.recognition import Recogniser
from kiosk.reading.strips import MARGIN_PX, VIEWS, shape_strip
from kiosk.words import fold, lexicon

_BODY_PX, _HEIGHT_PX = 16, 72
_LONGEST_RUN = 3
_SHEETS, _WORDS = 4, 5


def _on_the_line(path: Path) -> Image:
    """A word's ink, with the bodies of its letters of one size and at one height."""
    grey = np.asarray(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE), np.float32)
    ink = np.clip(1 - grey / np.percentile(grey, 80), 0, 1)
    inked = ink > 0.4 * ink.max()
    ink = cv2.convertScaleAbs(ink, alpha=230 / float(np.percentile(ink[inked], 85)))
    rows, columns = np.nonzero(inked)
    top, middle, bottom = np.percentile(rows, (15, 50, 85))
    factor = _BODY_PX / max(4.0, bottom - top)
    ink = resized(ink[:, columns.min() : columns.max() + 1], factor)
    start = round(middle * factor) + _HEIGHT_PX // 2
    return np.pad(ink, ((_HEIGHT_PX, _HEIGHT_PX), (0, 0)))[start : start + _HEIGHT_PX]


def _runs_of_letters(folder: Path, recogniser: Recogniser) -> dict[str, list[Image]]:
    """Cut from each word in which the recogniser sees the right number of letters."""
    runs: defaultdict[str, list[Image]] = defaultdict(list)
    with (folder / "labels.tsv").open(encoding="utf-8-sig", newline="") as labels:
        for label in csv.DictReader(labels, delimiter="\t", quoting=csv.QUOTE_NONE):
            text, ink = label["text"], _on_the_line(folder / label["file"])
            strip = shape_strip(ink, VIEWS[0])
            (seen,) = recogniser.recognise([strip])
            if len(seen.glyphs) == len(text):
                along = np.array([glyph.position for glyph in seen.glyphs]) * strip.shape[1]
                middles = (along - MARGIN_PX) * ink.shape[1] / (strip.shape[1] - 2 * MARGIN_PX)
                cuts = [0, *(_thinnest(ink, *pair) for pair in pairwise(middles)), ink.shape[1]]
                for start, stop in combinations(range(len(cuts)), 2):
                    if stop - start <= _LONGEST_RUN:
                        runs[text[start:stop]].append(ink[:, cuts[start] : cuts[stop]])
    return runs


def _thinnest(ink: Image, left: float, right: float) -> int:
    astray = (np.arange(ink.shape[1]) - (left + right) / 2) / max(1, right - left)
    return int(np.argmin(ink.sum(axis=0) / 255 + 15 * astray**2))


def _spliced(text: str, runs: dict[str, list[Image]], random: Random) -> Image:
    run = next(text[:size] for size in range(_LONGEST_RUN, 0, -1) if text[:size] in runs)
    rest = [_spliced(text[len(run) :], runs, random)] if run != text else []
    return np.hstack([random.choice(runs[run]), *rest])


def _scan(inks: list[Image], first: Recogniser, second: Recogniser, context: RoundContext) -> Scan:
    seen = first.recognise([shape_strip(ink, VIEWS[0]) for ink in inks])
    looks = look_at(inks, seen, [0.0] * len(inks), second, context)
    return Scan(
        tuple(Writing((0, 0, 0, 0), "", tuple(x.candidates), stack(x.views)) for x in looks)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--unmarked", action="store_true", help="mark no noun as visible")
    options, random, right = parser.parse_args(), Random(0), Counter[str]()
    if options.unmarked:
        marked = lexicon._word
        lexicon._word = lambda row: replace(marked(row), visible=False)
    first, second = QuickRecogniser(), NetworkRecogniser()
    runs = _runs_of_letters(options.folder, first)
    for line in (files("kiosk.samples") / "things" / "en.txt").read_text("utf-8").splitlines()[1:]:
        things = [thing for thing in line.split(", ") if all(char in runs for char in thing)]
        if len(things) < 2 * _WORDS:
            continue
        context = RoundContext(things[0][0])
        lists = [random.sample(things, _WORDS) for _ in range(_SHEETS)]
        inks = [[_spliced(text, runs, random) for text in each] for each in lists]
        scans = [_scan(each, first, second, context) for each in inks]
        known = dict.fromkeys(random.sample(things, len(things) * 3 // 4), 1)
        for name, prior in (("alone", {}), ("with the picture's things", known)):
            sheets = settle(scans, replace(context, prior=prior)).sheets
            for sheet, texts in zip(sheets, lists, strict=True):
                right[name] += sum(
                    fold(e.text) == t for e, t in zip(sheet.entries, texts, strict=True)
                )
        right["words"] += _SHEETS * _WORDS
    words = right.pop("words")
    for name, count in right.items():
        print(f"{name:28}{100 * count / words:5.1f}% of {words} read")


if __name__ == "__main__":
    main()
