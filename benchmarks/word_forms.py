"""How well and how quickly entries are grouped into words.

    python -m benchmarks.word_forms [PAIRS...]

PAIRS are files like those in word_pairs/, or tab-separated ones with the columns language,
first, second and relation. The exit status is 1 if a file misses the target.
"""

import argparse
import csv
import random
import sys
import time
import tracemalloc
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kiosk.words import LANGUAGES, group_words, load_lexicon, same_word

PAIRS = Path(__file__).parent / "word_pairs"
MIN_RIGHT = 0.90
MAX_WRONGLY_MERGED = 0.02


@dataclass(frozen=True)
class Pair:
    language: str
    first: str
    second: str
    same: bool


def read_pairs(path: Path) -> Iterator[Pair]:
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    if path.suffix == ".tsv":
        for row in csv.DictReader(lines, delimiter="\t"):
            yield Pair(row["language"], row["first"], row["second"], row["relation"] == "same")
        return
    for line in lines:
        if line.startswith("["):
            language, relation = line.strip("[]").split()
        elif line and not line.startswith("#"):
            for pair in line.split(", "):
                first, second = pair.split("/")
                yield Pair(language, first, second, relation == "same")


def report_accuracy(path: Path) -> bool:
    """Print a file's score and its wrong pairs, and return whether it meets the target."""
    pairs = list(read_pairs(path))
    wrong = [p for p in pairs if same_word(p.first, p.second, p.language) != p.same]
    different = sum(not pair.same for pair in pairs)
    merged = sum(not pair.same for pair in wrong)
    right = 1 - len(wrong) / len(pairs)
    print(f"{path.name}: {right:.1%} of {len(pairs)} right; {merged} of {different} wrongly merged")
    for pair in wrong:
        fault = "kept apart" if pair.same else "merged"
        print(f"  {pair.language} {fault}: {pair.first} / {pair.second}")
    return right >= MIN_RIGHT and merged <= MAX_WRONGLY_MERGED * different


def _entries(language: str, letter: str, count: int, rng: random.Random) -> list[str]:
    """Nouns with one letter, a fifth of them misspelt."""
    nouns = [w.text for w in load_lexicon(language).starting_with(letter) if w.noun]
    return [
        word[:2] + word[3:] if rng.random() < 0.2 else word for word in rng.choices(nouns, k=count)
    ]


def _cpu_ms(texts: list[str], language: str) -> float:
    start = time.process_time()
    group_words(texts, language)
    return 1000 * (time.process_time() - start)


def report_speed() -> None:
    rng = random.Random(1)
    print("CPU ms     load  360 new  360 again  3600 new")
    for language in LANGUAGES:
        load_ms = _cpu_ms(["a"], language)
        table, crowd = _entries(language, "S", 360, rng), _entries(language, "B", 3600, rng)
        new_ms, again_ms, crowd_ms = (_cpu_ms(texts, language) for texts in (table, table, crowd))
        print(f"{language:8} {load_ms:6.0f} {new_ms:8.0f} {again_ms:10.1f} {crowd_ms:9.0f}")


def report_memory() -> None:
    rng = random.Random(2)
    rounds = [_entries("en", letter, 800, rng) for letter in LANGUAGES["en"].deck]
    tracemalloc.start()
    for played in range(1, 501):
        group_words(rng.sample(rounds[played % len(rounds)], 40), "en")
        if played in (100, 300, 500):
            print(
                f"caches after {played} rounds: {tracemalloc.get_traced_memory()[0] / 1e6:.2f} MB"
            )
    tracemalloc.stop()


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the grouping of word forms.")
    parser.add_argument("pairs", nargs="*", type=Path, help="score only these files")
    paths = parser.parse_args().pairs
    if not paths:
        report_speed()
        report_memory()
    met = [report_accuracy(path) for path in paths or sorted(PAIRS.glob("*.txt"))]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
