"""Plausible lists of things for the players of one round."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from kiosk.words import get_language, initial, parse_letter

_THINGS = Path(__file__).parent / "things"


def sample_words(
    letter: str, language: str, players: int, seed: int, among: Sequence[str] = ()
) -> list[list[str]]:
    """A list for each player, never empty and without repeats, of everyday things or those `among`.

    About half of the entries are shared; more at a big table or on a letter with few things.
    """
    letter, language = parse_letter(letter, "letter"), get_language(language).code
    rng = random.Random(f"{letter} {language} {players} {seed}")
    things = [thing for thing in among or _things(language) if initial(thing, language) == letter]
    rng.shuffle(things)
    del things[4 * players :]
    lists: list[list[str]] = [[] for _ in range(players)]
    shared = max(1, len(things) * 3 // 10) if players > 1 else 0
    for thing in things[:shared]:
        writers = min(players, rng.randint(2, max(3, players // 2)))
        for words in sorted(lists, key=lambda words: (len(words), rng.random()))[:writers]:
            words.append(thing)
    for thing in things[shared:]:
        # The noise lets some players find more than others.
        min(lists, key=lambda words: len(words) + rng.uniform(0, 4)).append(thing)
    for words in lists:
        if not words:
            words.append(rng.choice(things))
        rng.shuffle(words)
    return lists


@cache
def _things(language: str) -> tuple[str, ...]:
    lines = (_THINGS / f"{language}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(thing for line in lines if not line.startswith("#") for thing in line.split(", "))
