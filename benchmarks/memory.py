"""How well sheets are known again, and new ink told from old. See docs/developers/memory.md."""

import itertools
import json
import os
import resource
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from contextlib import closing
from pathlib import Path
from typing import get_args

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import click
import cv2
import numpy as np
from tabulate import tabulate

from benchmarks.memory_camera import TROUBLES, trouble
from benchmarks.memory_evenings import HABITS, Evening, Handed, Hands, Word, made_up
from benchmarks.memory_tables import SPACINGS, laid_table
from kiosk.app.folder_game import FolderGame
from kiosk.reading.context import RoundContext
from kiosk.reading.memory import split_photo
from kiosk.reading.photo import Photo, decode_photo
from kiosk.reading.reader import Reader
from kiosk.report import ScoredEntry, ScoredSheet
from kiosk.rules.sheets import Status
from kiosk.samples import Surface
from kiosk.words import fold

_KINDS = {
    "plain": (),
    **{kind: (kind,) for kind in TROUBLES + HABITS},
    "handled": TROUBLES,
    "everything": (*TROUBLES, "marked", "touching", "gaps"),
    "signed, handled": (*TROUBLES, "signed"),
}
_SLACK_PX = 8
_ASIDE = (Status.EARLIER_ROUND, Status.CROSSED_OUT)
_KIND = click.option("--kind", "kinds", multiple=True, type=click.Choice(list(_KINDS)))
_SEED = click.option("--seed", default=1)
_FOLDER = click.argument("folder", type=click.Path(exists=True, path_type=Path))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command("made-up")
@_FOLDER
@_KIND
@_SEED
@click.option("--players", default=4)
@click.option("--rounds", default=5)
def made_up_command(folder: Path, kinds: list[str], seed: int, players: int, rounds: int) -> None:
    """Evenings of each kind, written with the word crops in FOLDER."""
    hands, reader = Hands(folder), Reader()
    results = {
        kind: sum(play(made_up(hands, _KINDS[kind], players, rounds, seed), reader)[1:], Counter())
        for kind in kinds or _KINDS
    }
    _print(results)


@main.command()
@_FOLDER
@_KIND
@_SEED
def photographed(folder: Path, kinds: list[str], seed: int) -> None:
    """The labelled evening in FOLDER, with its photos turned, relit and bent."""
    reader = Reader()
    results = {
        kind: sum(play(labelled(folder, _KINDS[kind], seed), reader)[1:], Counter())
        for kind in kinds or ("plain", *TROUBLES, "handled")
    }
    _print(results)


@main.command()
@_FOLDER
@_SEED
def long(folder: Path, seed: int) -> None:
    """Twelve players and ten rounds, round by round."""
    rounds = play(made_up(Hands(folder), (), 12, 10, seed), Reader())
    _print({f"round {number}": counts for number, counts in enumerate(rounds, start=1)})
    print(f"Peak: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


@main.command()
@_SEED
def tables(seed: int) -> None:
    """How many photos of 2 to 12 drawn sheets are split into exactly those."""
    layouts = {2: (), 3: ("curled", "turned"), 4: ("phone",), 6: ("light", "phone"), 12: ()}
    surfaces = get_args(Surface)
    for spacing in SPACINGS:
        right = 0
        for number, (surface, sheets) in enumerate(itertools.product(surfaces, layouts)):
            picture, centres = laid_table(sheets, surface, spacing, layouts[sheets], seed + number)
            boxes = np.reshape([p.outline for p in split_photo(Photo(picture))], (-1, 2, 2))
            offsets = np.hypot(*(boxes.mean(axis=1)[:, None] - centres).T) / np.ptp(boxes[0, :, 0])
            right += len(boxes) == sheets and bool((offsets.min(axis=1) < 0.15).all())
        print(f"{spacing}: {right} of {len(surfaces) * len(layouts)}")


def labelled(folder: Path, troubles: Collection[str], seed: int) -> Evening:
    rng = np.random.default_rng(seed)
    for round_ in json.loads((folder / "truth.json").read_text(encoding="utf-8")):
        sheets = []
        for seat, sheet in enumerate(round_["sheets"]):
            labels = sheet["words"] + sheet["aside"]
            centres = np.reshape([label["centre"] for label in labels], (-1, 2))
            picture = np.asarray(cv2.imread(str(folder / sheet["photo"])))
            picture, centres = trouble(picture, centres, troubles, rng)
            words = [
                Word(label.get("text", ""), (x, y), "status" not in label)
                for label, (x, y) in zip(labels, centres, strict=True)
            ]
            sheets.append(Handed(seat, picture, words))
        yield round_["letter"], sheets


def play(evening: Evening, reader: Reader) -> list[Counter[str]]:
    """Each round's counts, as `score --game` scores it. Later rounds are handed in shuffled."""
    rng, results = np.random.default_rng(0), list[Counter[str]]()
    with tempfile.TemporaryDirectory() as folder:
        for letter, sheets in evening:
            if results:
                sheets = [sheets[index] for index in rng.permutation(len(sheets))]
            photos = [cv2.imencode(".jpg", sheet.picture)[1].tobytes() for sheet in sheets]
            began_s = time.process_time()
            # Signing in leaves the same impression as a round in which only a name is written.
            files = (("", "sheet", decode_photo(photo, "sheet")) for photo in photos)
            with closing(FolderGame(Path(folder), None)) as game:
                report = game.play(reader, RoundContext(letter or "X"), files)
                game.save()
            counts = Counter(ms=round(1000 * (time.process_time() - began_s)))
            for sheet, scored in zip(sheets, report.sheets, strict=True):
                counts.update(count(sheet, scored))
            results.append(counts)
    return results


def count(sheet: Handed, scored: ScoredSheet) -> Counter[str]:
    counts = Counter(sheets=1, seated=int(scored.seat == sheet.seat))
    counts["problems"] = scored.problem is not None
    left = [e for e in scored.entries if e.points or e.ask or e.status is Status.REPEAT]
    for word in sheet.words:
        here = _holding(scored.entries, word)
        if word.is_new:
            found = next((entry for entry in here if entry in left), None)
            counts.update(new=1, found=int(found is not None))
            counts["read"] += found is not None and fold(found.text) == word.text
            left = [entry for entry in left if entry is not found]
        else:
            counts.update(old=1, aside=int(any(e.status in _ASIDE for e in here)))
    counts["invented"] = len(left)
    return counts


def _holding(entries: Sequence[ScoredEntry], word: Word) -> list[ScoredEntry]:
    """The entries whose boxes hold the word's centre, the nearest first."""
    boxes = np.reshape([entry.box or () for entry in entries], (-1, 2, 2))
    offsets = np.abs(boxes.mean(axis=1) - word.centre)
    inside = (offsets <= np.ptp(boxes, axis=1) / 2 + _SLACK_PX).all(axis=1)
    return [entries[index] for index in np.argsort(np.hypot(*offsets.T)) if inside[index]]


def _print(results: dict[str, Counter[str]]) -> None:
    rows: defaultdict[str, list[object]] = defaultdict(list)
    for kind, counts in results.items():
        rows[""].append(kind)
        for name in ("sheets", "seated", "problems", "new", "invented"):
            rows[name].append(counts[name])
        for name, whole in (("found", "new"), ("read", "new"), ("aside", "old")):
            rows[f"{name} %"].append(round(100 * counts[name] / max(1, counts[whole]), 1))
        rows["CPU ms"].append(counts["ms"] // counts["sheets"])
    print(tabulate(rows, headers="keys", tablefmt="github"))


if __name__ == "__main__":
    main()
