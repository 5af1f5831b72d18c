from dataclasses import replace

import numpy as np
import pytest

from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.candidates import find_candidates
from kiosk.reading.decoding.numbers import as_number
from kiosk.reading.decoding.outsiders import suspicion
from kiosk.reading.decoding.vocabulary import _inflated, is_everyday, word_tree
from kiosk.reading.reader import Reader
from kiosk.rules.scoring import score_round
from kiosk.words import load_lexicon
from tests.reading.made_up import frames, scan_of


def points(patterns, letter, junk=()):
    """`junk` says how unlike writing each entry's ink is."""
    context = RoundContext(letter)
    scan = scan_of(patterns, context)
    if junk:
        writings = (replace(w, junk=j) for w, j in zip(scan.writings, junk, strict=True))
        scan = replace(scan, writings=tuple(writings))
    reading = Reader().settle([scan], context)
    return [mark.points for mark in score_round(reading.sheets, letter=letter)[0]], reading


def test_a_plain_word_of_another_letter_is_not_bent_into_this_round():
    earned, reading = points(["table", "pickles", "tiger"], "T")
    assert (earned, reading.sheets[0].entries[1].text) == ([3, 0, 3], "pickles")


def test_a_scrawl_is_not_paid_unasked():
    scrawl = "[tlfk][xqzjv][qxjkz][zvxqj][jqxzk]"
    earned, reading = points(["table", scrawl, "tiger"], "T")
    asked = [question.entries for question in reading.questions]
    assert earned[::2] == [3, 3]
    assert earned[1] == 0 or asked == [((0, 1),)]


SCRAWLS = ["txqzvj", "tqqxjk", "tzxvqj", "tjzxqk", "txxjqz"]


def with_scrawls(patterns, junk=1.0):
    """The points and questions of a list whose SCRAWLS are this unlike writing."""
    earned, reading = points(patterns, "T", [junk * (one in SCRAWLS) for one in patterns])
    return earned, [question.entries for question in reading.questions]


def test_a_scrawl_among_good_words_is_not_set_aside_unasked():
    assert with_scrawls(["table", SCRAWLS[0], "tiger", "tent"]) == ([3, 0, 3, 3], [((0, 1),)])


def test_a_misfit_among_good_words_that_looks_like_writing_stands_and_is_asked_about():
    assert with_scrawls(["table", SCRAWLS[0], "tiger", "tent"], 0.4) == ([3] * 4, [((0, 1),)])


def test_a_sheet_of_scrawls_earns_nothing_and_raises_no_questions():
    assert with_scrawls(SCRAWLS) == ([0] * len(SCRAWLS), [])


def test_one_outsider_casts_no_suspicion_and_many_do():
    assert suspicion(np.array([1e3, 0.01, 0.01, 0.01]))[1] == pytest.approx(1.0, abs=0.01)
    assert suspicion(np.array([1e3, 1e3, 1e3, 0.01]))[3] > 10


@pytest.mark.parametrize(
    ("written", "number"),
    [("Soog", "500g"), ("2oo", "200"), ("l", "1"), ("Y2", "1/2"), ("so", ""), ("log", "")],
)
def test_numbers_that_are_spelt_in_letters(written, number):
    assert as_number(frames(written)) == number


@pytest.mark.parametrize(("written", "read"), [("1 kg onions",) * 2, ("3eggs", "3 eggs")])
def test_a_phrase_does_not_collapse_into_one_word(written, read):
    assert find_candidates([frames(written)], RoundContext(None))[0].text == read


def test_inflated_nouns_are_in_the_lexicon_and_weigh_less_than_everyday_ones():
    lexicon = load_lexicon("en")
    assert [word for word in _inflated("en") if not lexicon.lookup(word)] == []
    assert (is_everyday("en", "hore"), is_everyday("en", "horse")) == (False, True)
    tree = word_tree("en", "h", True)
    assert tree.share("hore") < tree.share("hose") / 10


@pytest.mark.parametrize(("written", "meant"), [("mon", "man"), ("tep", "tap"), ("cav", "car")])
def test_a_short_spelling_that_is_no_word_yields_to_a_word_that_looks_like_it(written, meant):
    seen = replace(frames(written, 0.9), knows_handwriting=True)
    assert find_candidates([seen], RoundContext(written[0]))[0].text == meant
