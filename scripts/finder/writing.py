"""What people put on a sheet: lists in every layout, and all that is written around them."""

import cmath
import math
from dataclasses import replace

import cv2
import numpy as np

from scripts.finder.canvas import Canvas, Kind, Pose, blank, stamp, stroke
from scripts.finder.stock import Hand, Stock, Word

_HANDS = {"csafe": 40, "dhsd": 11, "poilus": 14, "font": 20, "capitals": 8, "spaced": 8}
_LAYOUTS = {"list": 45, "phrases": 22, "run-on": 22, "scattered": 7, "few": 4}
_SIGNS: dict[str, list[list[complex]]] = {
    "dash": [[0, 0.6]],
    "dot": [[0, 0.08 + 0.05j, 0.1 - 0.05j, 0]],
    "box": [[-0.3j, 0.6 - 0.3j, 0.6 + 0.3j, 0.3j, -0.3j]],
    "ring": [[0.25 + cmath.rect(0.25, step * 0.8) for step in range(9)]],
    "arrow": [[0, 0.8], [0.55 - 0.2j, 0.8, 0.55 + 0.2j]],
    "cross": [[-0.25j, 0.5 + 0.25j], [0.25j, 0.5 - 0.25j]],
    "tick": [[0, 0.2 + 0.3j, 0.65 - 0.45j]],
    "comma": [[0.1 + 0.18j, 0.1 + 0.35j, 0.58j]],
    "slash": [[0.5j, 0.35 - 0.5j]],
    "tally": [[x - 0.45j, x + 0.45j] for x in (0, 0.25, 0.5, 0.75)],
}
"""Pen strokes, in heights of the writing."""


class Writer:
    """One player's pen on one sheet. Places are in the sheet's millimetres."""

    def __init__(self, canvas: Canvas, stock: Stock, pose: Pose, height: float) -> None:
        self.canvas, self.stock, self.pose, self.height = canvas, stock, pose, height
        self.random = random = canvas.random
        self.ink = blank()
        self.kind = random.choices(list(_HANDS), list(_HANDS.values()))[0]
        self.hand = random.choice(stock.hands[self.kind])
        self.is_mixed = canvas.chance(0.4)
        self.numbers = random.choice(stock.numbers)
        self.stretch, self.space = canvas.spread(0.75, 1.45), canvas.spread(0.3, 1.0)
        self.weight = random.choice((-2, -2, 0, 0, 0, 2, 3, 4, 5))
        self.pen_px = height * abs(pose.turn) * random.uniform(0.05, 0.1)
        self.is_mirrored = canvas.chance(0.015)

    def fill(self, first: complex, last: complex, pitch: float, rows: int) -> None:
        """Write between two corners, on lines `pitch` apart."""
        random, height = self.random, self.height
        layout = random.choices(list(_LAYOUTS), list(_LAYOUTS.values()))[0]
        rows = random.randint(1, 2) if layout == "few" else rows
        if layout == "run-on":
            self._run_on(first, last.real, pitch, min(rows, 7))
        elif layout == "scattered":
            self._scatter(first, last)
        else:
            at = first
            while at.real < last.real - 4 * height:
                right = self._column(at, last.real, pitch, rows, long=layout == "phrases")
                if self.canvas.chance(0.5) or layout == "few":
                    break
                at = complex(right + height * self.canvas.spread(0.6, 5), first.imag)
                at += 1j * pitch * random.choice((0, 0, random.uniform(-0.5, 0.5)))
                rows = random.randint(1, rows)
        self._extras(first, last, pitch, first.imag + (rows + 1) * pitch)

    def _column(self, first: complex, right: float, pitch: float, rows: int, long: bool) -> float:
        random, chance, height = self.random, self.canvas.chance, self.height
        marker = random.choice(("dash", "dash", "number", "number", "dot", "box", "ring", "arrow"))
        marker, indent = marker * chance(0.4), height * random.uniform(0.25, 1)
        note = random.choice(("points", "points", "tick", "cross", "comma")) * chance(0.3)
        slope, widest, drift = random.gauss(0, 0.03), first.real, random.gauss(0, 0.06)
        for row in range(rows):
            at = first + pitch * row * (1j + drift) + height * self._jitter(0.15, 0.06)
            if chance(0.05):
                self.line(
                    [at, at + height * random.uniform(4, 9) + self._jitter(0, 1)] * chance(0.5)
                )
                continue
            if marker == "number":
                at = self.write([random.choice(self.numbers[-24:])], at, kind=Kind.NUMBER) + indent
            elif marker:
                at = self.sign(marker, at) + indent
            count = random.randint(1, 6) if long else random.choices((1, 2, 3), (76, 19, 5))[0]
            end = self.entry(at, count, slope + random.gauss(0, 0.02), right)
            if row == 0 and chance(0.2):
                self.line([at + 0.55j * height, end + height * (0.55j + self._jitter(0.3, 0.08))])
            if note == "points":
                end += height * self.canvas.spread(0.45, 3)
                end = self.write([random.choice(self.numbers[:3])], end, kind=Kind.NUMBER)
            elif note and chance(0.7):
                end = self.sign(
                    note, end + height * random.uniform(0.1, 0.2 if note == "comma" else 0.8)
                )
            widest = max(widest, end.real)
        return widest

    def _run_on(self, first: complex, right: float, pitch: float, rows: int) -> None:
        random, height = self.random, self.height
        parting = random.choices(("comma", "dash", "slash", "dot", ""), (8, 6, 1, 1, 2))[0]
        for row in range(rows):
            at = first + 1j * pitch * row
            while at.real < right - 3 * height:
                at = complex(at.real, first.imag + pitch * row + random.gauss(0, 0.06 * height))
                at = self.entry(at, 1 + self.canvas.chance(0.08), random.gauss(0, 0.015), right)
                if parting:
                    before = (0.03, 0.35) if parting == "comma" else (0.15, 0.7)
                    at = self.sign(parting, at + height * random.uniform(*before))
                at += height * (random.uniform(0.3, 0.9) if parting else random.uniform(1.9, 3.2))

    def _scatter(self, first: complex, last: complex) -> None:
        wild = self.random.choice((0.15, 0.3, 0.5))
        for y in np.arange(first.imag, last.imag - 3 * self.height, 4.5 * self.height)[:6]:
            for x in np.arange(first.real, last.real - 5 * self.height, 8 * self.height):
                if self.canvas.chance(0.75):
                    at = complex(x, y) + self.height * self._jitter(0.6, 0.5)
                    self.entry(at, 1, self.random.gauss(0, wild), x + 7 * self.height)

    def _extras(self, first: complex, last: complex, pitch: float, foot: float) -> None:
        """Words up the margin, a table of scores, doodles and tallies."""
        random, chance, height = self.random, self.canvas.chance, self.height
        if first.real > 2.3 * height and chance(0.4):
            turn = random.choice((-1, -1, 1)) * math.pi / 2
            for y in (first.imag + 6 * height, first.imag + 15 * height):
                x = random.uniform(0.8 * height, first.real - 1.2 * height)
                self.entry(complex(x, y), 1, turn + random.gauss(0, 0.05), math.inf, short=True)
        if chance(0.08):
            self.line([1j * foot, last.real + height + 1j * (foot + random.gauss(0, 2))])
        at = complex(random.uniform(first.real, last.real - 6 * height), foot + 2 * pitch)
        for _ in range(random.choice((0, 0, 0, 1, 4))):
            end = self.entry(at, 1, 0, math.inf, short=True) + height * random.uniform(0.4, 1.5)
            self.write([random.choice(self.numbers[3:-24])], end, kind=Kind.NUMBER)
            at += 1j * pitch
        for _ in range(random.choice((0, 0, 1, 2))):
            at = complex(
                random.uniform(first.real, last.real), random.uniform(first.imag, last.imag)
            )
            if self._is_free(at + height):
                if chance(0.3):
                    self.sign(random.choice(("tally", "arrow", "tick")), at)
                else:
                    size = height * random.uniform(1.2, 3)
                    self.write([random.choice(self.stock.doodles)], at, 0, size, None)

    def entry(
        self, at: complex, count: int, slope: float, right: float, short: bool = False
    ) -> complex:
        """Write up to `count` words as one entry, and return where they end."""
        random = self.random
        height = self.height * (
            self.canvas.spread(0.6, 1.5) if self.is_mixed else random.uniform(0.88, 1.12)
        )
        if self.canvas.chance(0.06) and not short:
            at = self.write([random.choice(self.stock.struck)], at, slope, height, Kind.STRUCK)
            if self.canvas.chance(0.7) or at.real > right - 5 * height:
                return at
            at += height * random.uniform(0.4, 1.2)
        hand: Hand = self.hand
        if short or self.is_mixed:
            hand = random.choice(self.stock.hands["csafe" if short else self.kind])
        words = random.choices(hand, k=1 if self.kind == "spaced" else count)
        words[0] = next((word for word in random.choices(hand, k=9) if word.letters > 2), words[0])
        if count > 2 and len(words) > 2 and self.canvas.chance(0.25):
            words[1] = random.choice(self.numbers[:-24])
        room = (right - at.real) / height / self.stretch
        while len(words) > 1 and sum(w.ink.shape[1] / w.height + self.space for w in words) > room:
            words.pop()
        if self.kind == "spaced" and self.space > 0.65:
            bare = words[0].ink.max(axis=0) < 40
            words = [replace(words[0], ink=np.repeat(words[0].ink, 1 + 2 * bare, axis=1))]
        return self.write(words, at, slope, height)

    def write(
        self,
        words: list[Word],
        at: complex,
        slope: float = 0,
        height: float = 0,
        kind: Kind | None = Kind.ENTRY,
    ) -> complex:
        random, path = self.random, []
        height = height or self.height * random.uniform(0.7, 1.05)
        forward, stretch = cmath.rect(1, slope), self.stretch * random.uniform(0.88, 1.15)
        zoom = abs(self.pose(at + 0.5j * forward) - self.pose(at - 0.5j * forward))
        for word in words:
            end = at + forward * height * stretch * word.ink.shape[1] / word.height
            path += [self.pose(at), self.pose(end)]
            space = self.space * random.uniform(0.7, 1.35) + self._jitter(0, 0.04)
            at = end + forward * height * space
        if self.canvas.has_room(path, height * zoom):
            for word, start, stop in zip(words, path[::2], path[1::2], strict=True):
                strength = random.uniform(0.6, 1.3) if self.is_mixed else random.uniform(0.9, 1.15)
                stamp(self.ink, self._penned(word), start, stop, height * zoom, strength)
            if kind:
                self.canvas.label(kind, path, height * zoom)
        return complex(end)

    def sign(self, name: str, at: complex) -> complex:
        size = self.height * self.random.uniform(0.7, 1.7 if name == "dash" else 1.25)
        for points in _SIGNS[name]:
            self.line([at + size * (point + self._jitter(0.025, 0.025)) for point in points])
        return at + size * max(point.real for points in _SIGNS[name] for point in points)

    def line(self, points: list[complex]) -> None:
        if points:
            stroke(self.ink, [self.pose(point) for point in points], self.pen_px)

    def _penned(self, word: Word) -> Word:
        weight = self.random.choice((-2, -2, 0, 0, 0, 2, 3, 4)) if self.is_mixed else self.weight
        ink = word.ink[:, ::-1] if self.is_mirrored else word.ink
        if weight < 0 and self.kind == "font":
            ink = cv2.addWeighted(ink, 0.25, cv2.erode(ink, np.ones((3, 3), np.uint8)), 0.75, 0)
        elif weight < 0:
            ink = cv2.addWeighted(ink, 0.3, cv2.erode(ink, np.ones((2, 2), np.uint8)), 0.7, 0)
        elif weight:
            ink = cv2.dilate(ink, np.ones((weight, weight), np.uint8))
        return replace(word, ink=ink)

    def _jitter(self, along: float, across: float) -> complex:
        return complex(self.random.gauss(0, along), self.random.gauss(0, across))

    def _is_free(self, at: complex) -> bool:
        place, reach = self.pose(at), 2.5 * self.height * abs(self.pose.turn)
        rows, columns = (
            slice(max(0, int(x - reach)), max(0, int(x + reach))) for x in (place.imag, place.real)
        )
        return not self.ink[rows, columns].any()
