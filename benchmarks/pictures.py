"""How long the built-in scenes take, how crowded they are, and whether the letter stands out.

python -m benchmarks.pictures [--seeds N] [--children]
"""

import statistics
import time

import click
from tabulate import tabulate

from kiosk.scenes import served_letters
from kiosk.scenes.making import make_scene
from kiosk.scenes.places import PLACES
from kiosk.words import LANGUAGES, initial


@click.command(help=__doc__)
@click.option("--seeds", default=1, help="Scenes for each letter of each language.")
@click.option("--children", is_flag=True)
def main(seeds: int, children: bool) -> None:
    rounds = [(letter, code) for code in LANGUAGES for letter in served_letters(code)] * seeds
    found: dict[str, list[tuple[float, int, int, float]]] = {place: [] for place in PLACES}
    for seed, (letter, code) in enumerate(rounds):
        start = time.process_time()
        scene = make_scene(seed, letter, code, children=children)
        spent_s = time.process_time() - start
        areas: dict[bool, list[int]] = {True: [], False: []}
        for thing in scene.things:
            left, top, right, bottom = thing.box
            lettered = any(initial(name, code) == letter for name in thing.names)
            areas[lettered].append((right - left) * (bottom - top))
        ratio = statistics.mean(areas[True]) / statistics.mean(areas[False])
        found[scene.place].append((spent_s, len(scene.things), len(areas[True]), ratio))
    found["all"] = [each for scenes in found.values() for each in scenes]
    rows = [[place, *map(_summary, zip(*scenes, strict=True))] for place, scenes in found.items()]
    headers = [
        "least, median, most",
        "CPU s",
        "things",
        "with the letter",
        "their area to the rest's",
    ]
    click.echo(tabulate(rows, headers))


def _summary(values: tuple[float, ...]) -> str:
    return ", ".join(
        f"{each:.3g}" for each in (min(values), statistics.median(values), max(values))
    )


if __name__ == "__main__":
    main()
