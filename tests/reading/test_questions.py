import pytest

from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.questions import ask


def answers(options, *others):
    choices = {(0, 0): options} | {(s + 1, 0): [(text, 1.0)] for s, text in enumerate(others)}
    [question] = ask(choices, RoundContext("W", "C"))
    return dict(zip((text for (text,) in question.answers), question.chances, strict=True))


def test_unlikely_words_of_other_letters_are_one_answer_which_is_no_word():
    options = [("wagon", 0.6), ("cofactor", 0.14), ("coauthor", 0.13), ("cotton", 0.13)]
    assert answers(options) == {"wagon": 0.6, None: 0.4}


def test_a_likely_word_of_another_letter_is_named():
    assert answers([("wart", 0.6), ("cart", 0.3), ("curt", 0.1)]) == {"wart": 0.6, "cart": 0.4}


def test_a_word_of_another_letter_that_stands_speaks_for_the_rest():
    assert answers([("cart", 0.5), ("wart", 0.3), ("curt", 0.2)]) == {"cart": 0.7, "wart": 0.3}


def test_a_rival_is_offered_in_its_right_spelling():
    options = [("widow", 0.5), ("windoow", 0.3), ("window", 0.2)]
    assert answers(options, "window") == {"widow": 0.5, "window": 0.5}


def test_a_misspelling_that_stands_does_not_hide_its_word():
    options = [("windoow", 0.4), ("widow", 0.35), ("window", 0.25)]
    assert answers(options, "window") == {"windoow": 0.4, "widow": 0.35, "window": 0.25}


@pytest.mark.parametrize(("third", "offered"), [("wafer", True), ("wxqer", False)])
def test_an_unlikely_reading_is_offered_only_if_it_is_a_word(third, offered):
    options = [("water", 0.55), ("winter", 0.4), (third, 0.05)]
    assert (third in answers(options, "winter")) == offered


def test_a_doubt_that_two_players_points_hang_on_is_asked_sooner():
    doubt, context = [("water", 0.85), ("winter", 0.15)], RoundContext("W")
    one, two = ({(s + 1, 0): [("winter", 1.0)] for s in range(count)} for count in (1, 2))
    assert [question.entries for question in ask({(0, 0): doubt} | one, context)] == [((0, 0),)]
    assert ask({(0, 0): doubt} | two, context) == ()
