"""How well, how quickly and in how much memory handwriting is read.

    python -m benchmarks.reading rounds FOLDER     scored rounds, beside RapidOCR and Tesseract
    python -m benchmarks.reading stages FOLDER     where the time for those rounds' sheets goes
    python -m benchmarks.reading words FOLDER      single words, with their first letter known
    python -m benchmarks.reading photos FOLDER     lines of photos, with no letter
    python -m benchmarks.reading scaling           time against sheets and words, on drawn sheets

docs/developers/reading.md describes the folders.
`rounds` and `photos` run the installed command. All times are CPU time.
"""

import csv
import json
import random
import time
from collections import Counter
from pathlib import Path

import click
import cv2
import numpy as np

from benchmarks.reading_systems import KALEIDOS, OURS, STOCK, SYSTEMS, Result, run
from benchmarks.reading_tally import FIGURES, calibration, load_rounds, percentages
from kiosk.reading.arrays import Image
from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.candidates import find_candidates
from kiosk.reading.decoding.looks import first_look, is_settled
from kiosk.reading.decoding.scan import Scan
from kiosk.reading.engines import load_engine
from kiosk.reading.photo import open_photo, photo_from_frame
from kiosk.reading.reader import Reader
from kiosk.reading.stages import stage, timing_stages
from kiosk.reading.strips import VIEWS, shape_strip
from kiosk.report import ReadReport
from kiosk.samples import draw_sheet
from kiosk.words import fold, load_lexicon

_FOLDER = click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
_HELD_OUT = click.option("--held-out", default="", help="Letters to report apart, such as DEG.")


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@_FOLDER
@_HELD_OUT
@click.option("--others", default=3, type=click.IntRange(0, 3), help="How many readers to add.")
@click.option("--per-kind", type=click.IntRange(1), help="Only the first rounds of each kind.")
def rounds(folder: Path, held_out: str, others: int, per_kind: int | None) -> None:
    """Score labelled rounds."""
    results = {name: Result(name) for name in list(SYSTEMS)[: 1 + others]}
    kinds = Counter[str]()
    for round_ in load_rounds(folder):
        kinds[round_.kind] += 1
        if per_kind is None or kinds[round_.kind] <= per_kind:
            # Taking turns, the readers meet the same load on the machine.
            for result in results.values():
                result.score(round_)
    _print_accuracy(results, held_out.upper())
    _print_calibration(sum(results[OURS].counts.values(), Counter()))
    _print_cost(results)


def _print_accuracy(results: dict[str, Result], held_out: str) -> None:
    rows: dict[str, Counter[str]] = {}
    for round_, counts in results[OURS].counts.items():
        rows.setdefault(round_.kind, Counter()).update(counts)
    for round_, counts in results[OURS].counts.items():
        held = round_.context.letter in tuple(held_out)
        rows.setdefault("held-out letters" if held else "other letters", Counter()).update(counts)
    rows |= {name: sum(result.counts.values(), Counter()) for name, result in results.items()}
    print(f"{'%':24}{'words':>7}" + "".join(f"{name:>8}" for name in FIGURES))
    for name, counts in rows.items():
        cells = "".join(f"{value:8.1f}" for value in percentages(counts)).replace("nan", "  -")
        print(f"{name:24}{counts['words']:7}{cells}")


def _print_calibration(counts: Counter[str]) -> None:
    print(f"\n{'confidence from':16}{'words':>7}{'mean %':>8}{'read %':>8}")
    for band, words, confidence, read in calibration(counts):
        print(f"{band:<16}{words:7}{100 * confidence:8.1f}{100 * read:8.1f}")


def _print_cost(results: dict[str, Result]) -> None:
    """A sheet's time with its share of the command's start, and that of a sheet after the first."""
    stock, rounds = results.get(STOCK), results[OURS].counts
    sheets = sum(len(round_.photos) for round_ in rounds)
    further = max(1, sheets - len(rounds))
    print(
        f"\n{'':24}{'s a sheet':>10}{'s further':>10}{'peak MB':>9}{'of stock':>10}{'further':>9}"
    )
    for name, result in results.items():
        line = f"{name:24}{result.cpu_s / sheets:10.3f}{result.further_s / further:10.3f}"
        line += f"{result.peak_mb:9.0f}"
        if stock:
            line += f"{result.cpu_s / stock.cpu_s:10.3f}{result.further_s / stock.further_s:9.3f}"
        print(line)


@main.command()
@_FOLDER
def stages(folder: Path) -> None:
    """Time the stages of a reader that is already loaded."""
    reader, labelled = Reader(), load_rounds(folder)
    reader.scan(open_photo(labelled[0].photos[0]), labelled[0].context)
    with timing_stages(time.process_time) as seconds:
        for round_ in labelled:
            scans = []
            for path in round_.photos:
                with stage("open the photo"):
                    photo = open_photo(path)
                scans.append(reader.scan(photo, round_.context))
            with stage("settle the round"):
                reader.settle(scans, round_.context)
    sheets = sum(len(round_.photos) for round_ in labelled)
    for name, total_s in (seconds | {"all": sum(seconds.values())}).items():
        print(f"{name:24}{1000 * total_s / sheets:6.0f} ms a sheet")


@main.command()
@_FOLDER
@_HELD_OUT
@click.option("--language", default="en", show_default=True)
def words(folder: Path, held_out: str, language: str) -> None:
    """Read crops of single words, each without any other sheet's help."""
    engine, lexicon = load_engine("ppocr", None, 1), load_lexicon(language)
    rows: dict[str, list[list[bool]]] = {"all": []}
    with (folder / "labels.tsv").open(encoding="utf-8-sig", newline="") as labels:
        for label in csv.DictReader(labels, delimiter="\t", quoting=csv.QUOTE_NONE):
            key, ink = fold(label["text"]), _word_ink(folder / label["file"])
            context = RoundContext(key[0], "", language)
            (seen,) = engine.recogniser.recognise([shape_strip(ink, VIEWS[0])])
            looked = first_look(seen, context)
            candidates = looked.candidates
            if not is_settled(looked, context):
                again = engine.second.recognise([shape_strip(ink, VIEWS[1])])
                candidates = find_candidates([seen, *again], context)
            found = [one.key for one in candidates]
            hits = [fold(seen.text) == key, key in found[:1], key in found[:3]]
            groups = ["all", "in the lexicon" if lexicon.lookup(key) else "not in the lexicon"]
            for group in groups + ["held-out letters"] * (key[0] in held_out.lower()):
                rows.setdefault(group, []).append(hits)
    print(f"{'%':20}{'words':>7}{'best path':>11}{'read':>11}{'top3':>11}")
    for group, hit_rows in rows.items():
        cells = "".join(f"{100 * share:11.1f}" for share in np.mean(hit_rows, axis=0))
        print(f"{group:20}{len(hit_rows):7}{cells}")


def _word_ink(path: Path) -> Image:
    grey = cv2.cvtColor(open_photo(path).pixels, cv2.COLOR_BGR2GRAY).astype(np.float32)
    ink = np.clip(1 - grey / np.percentile(grey, 80), 0, 1)
    inked = ink > 0.4 * ink.max()
    x, y, width, height = cv2.boundingRect(inked.astype(np.uint8))
    level = float(np.percentile(ink[inked], 85))
    return cv2.convertScaleAbs(ink[y : y + height, x : x + width], alpha=230 / level)


@main.command()
@_FOLDER
@click.option("--hold-out", type=click.IntRange(2), help="Report every Nth photo, by name, apart.")
def photos(folder: Path, hold_out: int | None) -> None:
    """Read every line of some photos, each in its language. A line is right if its letters are.

    Live entries beyond the number of labelled lines are counted as extra.
    """

    def letters(text: str) -> str:
        return "".join(filter(str.isalpha, fold(text)))

    rows: dict[str, Counter[str]] = {}
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    for number, (name, label) in enumerate(sorted(labels.items()), start=1):
        language = label.get("language", "en")
        done = run(KALEIDOS, "read", "--json", "--language", language, str(folder / name))
        report = ReadReport.model_validate_json(done.output)
        read = Counter(letters(entry.text) for entry in report.entries if not entry.aside)
        right = (read & Counter(map(letters, label["lines"]))).total()
        extra = max(0, read.total() - len(label["lines"]))
        print(
            f"{name:32}{right:3} of {len(label['lines']):3}, {extra:2} extra", report.problem or ""
        )
        group = "held out" if hold_out and number % hold_out == 0 else "others"
        for row in (group, language, "all"):
            rows.setdefault(row, Counter()).update(
                right=right, lines=len(label["lines"]), empty=not read, extra=extra
            )
    for row, counts in sorted(rows.items()):
        share = f"{counts['right'] / counts['lines']:.0%}"
        print(f"{row:32}{counts['right']:3} of {counts['lines']:3}  {share}", end=", ")
        print(counts["extra"], "extra,", counts["empty"], "read as empty")


@main.command()
def scaling() -> None:
    """Time sheets of more and more words, and rounds of more and more sheets."""
    reader, context, chance = Reader(), RoundContext("C"), random.Random(0)
    nouns = [w for w in load_lexicon("en").starting_with("C") if w.noun and not w.offensive]
    pool = [word.text for word in nouns if word.zipf > 3 and 3 < len(word.text) < 8]

    def scan(count: int, seed: int) -> tuple[Scan, float]:
        sheet = draw_sheet(chance.sample(pool, count), seed=seed, size=(2304, 1728))
        start = time.process_time()
        return reader.scan(photo_from_frame(sheet), context), time.process_time() - start

    scan(8, 0)
    print(f"{'words':>8}{'found':>8}{'scan s':>9}{'ms a word':>11}")
    for count in (8, 15, 30, 60):
        found, seconds = scan(count, 1)
        print(f"{count:8}{len(found.writings):8}{seconds:9.2f}{1000 * seconds / count:11.1f}")
    scans, times = zip(*(scan(8, seed) for seed in range(120)), strict=True)
    print(f"\n{'sheets':>8}{'scan s':>9}{'settle s':>10}{'ms a sheet':>12}")
    for count in (4, 12, 30, 60, 120):
        start = time.process_time()
        reader.settle(scans[:count], context)
        settling, scanning = time.process_time() - start, sum(times[:count])
        print(
            f"{count:8}{scanning:9.2f}{settling:10.2f}{1000 * (scanning + settling) / count:12.0f}"
        )


if __name__ == "__main__":
    main()
