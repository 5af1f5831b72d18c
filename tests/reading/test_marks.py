"""Ink that is crossed out in a tangle, or is no writing, in photos that are far from clean."""

import cv2
import numpy as np
import pytest

from kiosk.reading.context import RoundContext
from kiosk.reading.recognition import InkOdds, Recognition
from kiosk.rules.sheets import Status
from tests.reading.made_up import frames, listed, stroke
from tests.reading.sheets import WORDS, read, standing


def grainy(image, seed):
    """Small, soft and full of grain, as from a poor camera in poor light."""
    small = cv2.resize(image, None, fx=0.45, fy=0.45, interpolation=cv2.INTER_AREA)
    grain = np.random.default_rng(seed).normal(0, 9, (*small.shape[:2], 1))
    return np.clip(0.8 * small + grain, 0, 255).astype(np.uint8)


def swept(image, row, right, seed):
    """Crossed out to and fro, with strokes that bend and cross each other."""
    chance = np.random.default_rng(seed)
    for _ in range(4):
        xs = np.linspace(104, right, 5) + chance.normal(0, 3, 5)
        ys = 110 + 75 * row + np.linspace(*chance.uniform(-11, 11, 2), 5) + chance.normal(0, 2, 5)
        stroke(image, *zip(xs, ys, strict=True))


@pytest.mark.parametrize("seed", range(4))
def test_words_that_are_crossed_out_to_and_fro_in_a_grainy_photo(reader, seed):
    image = listed(["candle", "carpet", "cloud", "cucumber", "chair", "curtain"])
    swept(image, 1, 238, seed)
    swept(image, 3, 300, seed + 10)
    entries = read(reader, grainy(image, seed)).entries
    assert [entry.text for entry in entries if not entry.aside] == WORDS
    assert [entries[1].aside, entries[3].aside] == [Status.CROSSED_OUT] * 2


def with_print_behind(image, places):
    back = np.full_like(image, 255)
    for x, y in places:
        line = "the terms of this agreement shall"
        cv2.putText(back, line, (x, y), cv2.FONT_HERSHEY_COMPLEX, 0.9, (0, 0, 0), 2, cv2.LINE_AA)
    back = cv2.GaussianBlur(cv2.flip(back, 1), (0, 0), 2.2)
    return cv2.multiply(image, cv2.addWeighted(back, 0.5, back, 0, 127), scale=1 / 255)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("letter", ["C", None])
def test_print_from_the_back_is_no_entry_and_no_part_of_one(reader, seed, letter):
    image = with_print_behind(listed(WORDS), [(130, 122), (100, 346), (60, 480), (60, 530)])
    assert standing(reader, grainy(image, seed), RoundContext(letter)) == WORDS


def marked(struck, junk):
    seen = frames("cat cow")
    return Recognition(seen.probabilities, seen.glyphs, marks=InkOdds(*np.array([struck, junk])))


def test_a_part_of_a_line_has_its_own_marks():
    line = marked([1, 1, 1, 0, 0, 0], [0, 0, 0, 0, 1, 1])
    first, second = line.between(0, 0.5), line.between(0.5, 1)
    assert (first.struck, first.junk) == (1, 0)
    assert (second.struck, second.junk) == (0, pytest.approx(2 / 3))


def test_dark_ruling_through_the_letters_crosses_nothing_out(reader):
    image = listed(WORDS)
    for y in range(37, 800, 75):
        cv2.line(image, (0, y), (900, y), (90, 80, 80), 2, cv2.LINE_AA)
    assert standing(reader, image) == WORDS
