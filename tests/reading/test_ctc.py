import itertools
import math

import numpy as np
import pytest

from kiosk.reading.decoding import ctc
from kiosk.reading.decoding.calibration import stack
from kiosk.reading.decoding.vocabulary import WordTree, spelling, word_tree
from kiosk.reading.recognition import ALPHABET
from kiosk.words import Word
from tests.reading.made_up import frames


def random_frames(seed, count, chars, views=1, bonus=0.0):
    rows = np.zeros((count, views, len(ALPHABET)))
    columns = [ALPHABET.index(char) for char in chars]
    rows[:, :, columns] = np.random.default_rng(seed).dirichlet([0.6] * len(chars), (count, views))
    return ctc.Stack(rows, np.full(views, 1 / views), bonus)


@pytest.mark.parametrize("seed", range(3))
def test_fit_sums_every_path_that_spells_the_word(seed):
    rows, keys = random_frames(seed, 6, "_ab"), ["a", "ab", "aa", "abba", "bab"]
    totals = dict.fromkeys(keys, 0.0)
    for path in itertools.product("_ab", repeat=6):
        spelt = "".join(char for char, _ in itertools.groupby(path)).replace("_", "")
        if spelt in totals:
            totals[spelt] += math.prod(rows.frames[range(6), 0, list(map(ALPHABET.index, path))])
    assert np.exp(ctc.fit(rows, keys)) == pytest.approx(list(totals.values()))


@pytest.mark.parametrize("seed", range(8))
def test_search_finds_what_trying_every_word_finds(seed):
    keys = ["ca", "cat", "cats", "cast", "coat", "coast", "cot", "coo", "coot", "cost", "cocoa"]
    tree = WordTree([Word(k, 2 + i % 4, True, False) for i, k in enumerate(keys)], things=True)
    rows = random_frames(seed, 9, "_acost", views=2, bonus=1.0)
    scores = ctc.fit(rows, keys) + np.log([tree.share(key) for key in keys])
    assert ctc.search(rows, tree, 3) == [keys[i] for i in np.argsort(-scores)[:3]]


def test_a_digit_counts_for_the_letter_that_it_looks_like():
    assert ctc.search(stack([frames("b00k")]), word_tree("en", "b", True), 1) == ["book"]


def test_spelling_prefers_what_can_be_pronounced():
    model = spelling("en", "c", True)
    assert model.share("clandle") > 100 * model.share("cxqzdlk") > 0


def test_a_letter_with_no_words_is_searchable():
    assert ctc.search(stack([frames("cat")]), WordTree([], things=True), 3) in ([], ["0"])


def test_of_two_letters_that_are_seen_equally_the_rarer_fits_better():
    even = frames("a[ez]")
    even.probabilities[3, [ALPHABET.index("e"), ALPHABET.index("z")]] = 0.5
    common, rare = ctc.fit(stack([even]), ["ae", "az"])
    assert rare > common + 1
