"""Which things go in which spots."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from kiosk.scenes.catalogue import Drawing, drawings
from kiosk.scenes.stage import Spot
from kiosk.words import fold

_STANDING = {
    "animal": 1,
    "person": 2,
    "thing": 0.25,
    "long": 0.12,
    "loose": 0.05,
    "hat": 0.1,
    "bug": 0.2,
}
FITS: dict[str, dict[str, float]] = {
    "ground": _STANDING | {"outdoor": 2.5, "plant": 1, "tree": 1, "furniture": 0.6, "vehicle": 0.1},
    "field": {"animal": 1, "tree": 3, "outdoor": 0.6},
    "floor": _STANDING | {"furniture": 3, "animal": 0.5, "person": 0.6, "thing": 0.4},
    "seabed": {
        "thing": 1,
        "long": 0.4,
        "animal": 0.6,
        "furniture": 0.5,
        "outdoor": 0.3,
        "hat": 0.3,
    },
    "rink": {"person": 1, "animal": 0.6, "furniture": 0.5, "thing": 0.2},
    "picnic": {"thing": 1, "loose": 1, "long": 0.3, "hat": 0.5, "bug": 0.3},
    "table": {"thing": 1, "long": 0.5, "loose": 1, "animal": 0.3, "hat": 0.3, "bug": 0.3},
    "shelf": {"thing": 1, "long": 0.25, "loose": 0.6, "animal": 0.6, "hat": 1, "vehicle": 0.8}
    | {"boat": 0.1, "flat": 0.02},
    "road": {"vehicle": 1, "person": 0.01, "animal": 0.005},
    "skyline": {"building": 1, "tree": 0.5},
    "water": {"boat": 1, "fish": 0.08},
    "deep": {"fish": 1, "clothes": 0.002},
    "air": {"flier": 1, "aircraft": 0.05},
    "sky": {"flier": 0.6, "aircraft": 1, "sky": 1},
    "crown": {"thing": 1, "flier": 1, "aircraft": 1, "bug": 0.5},
    "wall": {"flat": 1, "long": 0.8, "bug": 0.3, "clothes": 0.1, "hat": 0.1},
    "line": {"clothes": 1, "long": 0.02, "fish": 0.02},
    "window": {"bust": 1, "head": 0.7},
    "counter": {"bust": 1},
    "hideout": {"head": 1},
    "frame": {"bust": 1, "head": 0.5, "building": 1, "boat": 1, "fish": 1, "sky": 0.7}
    | {"tree": 1, "plant": 1, "aircraft": 1, "outdoor": 0.5, "vehicle": 0.3, "person": 0.3},
    "perch": {"hat": 6, "thing": 0.25, "animal": 1},
}
"""For each kind of spot, how well each kind of drawing suits it."""

_STRAYS = 0.1
"""The share of a spot's things that do not belong there."""
_RUN_OUT = 0.16
"""Below this share of its odds, a spot's own things are taken to have run out."""
_AS_A_MODEL = 1e-4
"""Anything can stand on a shelf, so that every place can hold a rare letter's things."""
FILLED = ("window", "counter", "hideout", "frame")
"""Spots for one thing, which is enlarged to fill it."""


class Cast:
    """Draws things for spots.

    The letter's things are drawn by the same odds as the rest, so they are found in the same spots.
    """

    def __init__(self, rng: Random, letter: str, language: str, *, children: bool) -> None:
        self._rng = rng
        self._all = drawings()
        self._words = [each.word(letter, language) for each in self._all]
        self._lettered = np.array([word is not None for word in self._words])
        self._free = np.where(self._lettered, 0.0, 1.0)
        """Each drawing's odds fall when it is used: to nothing, unless there may be several."""
        self._sizes = np.array([each.size_px for each in self._all])
        self._known = np.array([0.002 if children and "rare" in d.themes else 1 for d in self._all])
        # A thing is likelier to be found by its commonest name.
        plain = [fold(each.names[language][0])[0] == letter.lower() for each in self._all]
        self._plain = np.where(plain, 1, 0.25)
        self._odds: dict[Spot, NDArray[np.float64]] = {}

    def with_letter(self, spots: Sequence[Spot], count: int) -> list[tuple[Drawing, Spot]]:
        """Up to `count` things that give different words with the letter, and a spot for each."""
        odds = np.array([self._odds_in(spot) * spot.count for spot in spots])
        odds *= self._lettered * self._plain
        room = [spot.count for spot in spots]
        chosen: list[tuple[Drawing, Spot]] = []
        while len(chosen) < count and odds.any():
            row, column = divmod(self._pick(odds.ravel()), len(self._all))
            chosen.append((self._all[column], spots[row]))
            odds[:, [word == self._words[column] for word in self._words]] = 0
            room[row] -= 1
            if room[row] < 1:
                odds[row] *= 1e-6
        return chosen

    def without_letter(self, spot: Spot, *, insist: bool = False) -> Drawing | None:
        """A spot whose own things have run out is mostly left empty, rather than given strays."""
        odds = self._odds_in(spot) * self._free
        if odds.sum() <= (0 if insist else self._rng.random() * _RUN_OUT):
            return None
        index = self._pick(odds)
        self._free[index] *= 0.3 if "many" in self._all[index].themes else 0
        return self._all[index]

    def other_spots(self, drawing: Drawing, spots: Sequence[Spot]) -> Iterator[Spot]:
        """The spots that could hold a drawing, the likeliest mostly first."""
        index = self._all.index(drawing)
        odds = np.array([self._odds_in(spot)[index] * spot.count for spot in spots])
        while odds.any():
            row = self._pick(odds)
            odds[row] = 0
            yield spots[row]

    def _pick(self, odds: NDArray[np.float64]) -> int:
        sums = np.cumsum(odds)
        return int(np.searchsorted(sums, self._rng.random() * sums[-1], side="right"))

    def _odds_in(self, spot: Spot) -> NDArray[np.float64]:
        if spot not in self._odds:
            odds = _fits(spot.kind) * self._known * self._suits_size(spot)
            belonging = _belonging(spot.themes)
            at_home, stray = odds * belonging, odds * (belonging == 0) * _may_stray()
            odds = at_home + stray * _STRAYS * max(at_home.sum(), 0.1) / max(stray.sum(), 1)
            self._odds[spot] = odds / odds.sum()
        return self._odds[spot]

    def _suits_size(self, spot: Spot) -> NDArray[np.float64]:
        """Small things are seldom far away, and an elephant is seldom on a shelf."""
        if spot.kind in FILLED:
            return np.ones(len(self._all))
        sizes = self._sizes * max(spot.scale)
        room = spot.box[3] - spot.box[1] if spot.kind in ("shelf", "perch", "line") else 400
        room = 85 if spot.kind in ("table", "picnic") else room
        return np.asarray(np.minimum(1, sizes / 44) ** 6 * np.minimum(1, room / sizes) ** 4)


@cache
def _fits(kind: str) -> NDArray[np.float64]:
    other = _AS_A_MODEL if kind in ("shelf", "table") else 0
    return np.array([FITS[kind].get(each.kind, other) for each in drawings()], float)


@cache
def _belonging(themes: frozenset[str]) -> NDArray[np.float64]:
    """A parasol makes a beach, as a dog does not: a drawing's first theme counts the most."""
    belongs = (
        2.5 if each.themes[0] in themes else not themes.isdisjoint(each.themes)
        for each in drawings()
    )
    return np.fromiter(belongs, float)


@cache
def _may_stray() -> NDArray[np.float64]:
    """The moon does not shine at noon, and what is huge is seldom far from home."""
    shares = (
        0.001 if each.kind == "sky" else min(1, 90 / each.size_px) ** 2 for each in drawings()
    )
    return np.fromiter(shares, float)
