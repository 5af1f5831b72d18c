import pytest

from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.questions import Decision


def decided(*entries):
    """A sheet for each entry, which is a sure word or the chances of its readings."""
    options = ({each: 1.0} if isinstance(each, str) else each for each in entries)
    choices = {(sheet, 0): list(each.items()) for sheet, each in enumerate(options)}
    return Decision(choices, RoundContext("W", "C"))


def answers(*entries):
    [question] = decided(*entries).questions()
    return dict(zip(question.answers, question.chances, strict=True))


def test_readings_that_cannot_score_are_one_answer():
    assert answers({"wagon": 0.6, "cotton": 0.3, None: 0.1}) == {("wagon",): 0.6, ("cotton",): 0.4}


def test_a_rival_is_offered_in_its_right_spelling():
    options = {"widow": 0.55, "windoow": 0.25, "window": 0.2}
    assert answers(options, "window") == {("widow",): 0.55, ("window",): 0.45}


def test_unique_readings_outweigh_a_shared_one_together():
    decision = decided({"water": 0.4, "wafer": 0.35, "wader": 0.25}, "water")
    assert decision.texts[0, 0] == "wafer"


def test_the_chance_of_a_word_that_was_not_thought_of_counts_as_unique():
    assert decided({"water": 0.3, "wafer": 0.1}).questions() == ()
    assert decided({"water": 0.3, "wafer": 0.1}, "water").texts[0, 0] == "wafer"


def test_a_doubt_that_two_players_points_hang_on_is_asked_sooner():
    doubt = {"water": 0.85, "winter": 0.15}
    assert [question.entries for question in decided(doubt, "winter").questions()] == [((0, 0),)]
    assert decided(doubt, "winter", "winter").questions() == ()


def test_two_entries_that_could_both_be_a_third_word_are_one_question():
    found = answers({"wafer": 0.7, "water": 0.3}, {"wader": 0.7, "water": 0.3})
    assert {answer: chance for answer, chance in found.items() if chance} == pytest.approx(
        {("wafer", "wader"): 0.7, ("water", "water"): 0.3}
    )


def test_two_entries_that_are_probably_one_word_stand_as_one():
    decision = decided(
        {"wafer": 0.4, "water": 0.35, "waiter": 0.25}, {"wader": 0.4, "water": 0.35, "waiter": 0.25}
    )
    assert list(decision.texts.values()) == ["water", "water"]
    assert [question.entries for question in decision.questions()] == [((0, 0), (1, 0))]


def test_two_doubts_of_one_shared_word_are_one_question():
    found = answers({"water": 0.7, "wafer": 0.3}, {"water": 0.7, "wader": 0.3})
    assert next(iter(found.items())) == (("water", "water"), 0.7)
