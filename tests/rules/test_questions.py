import pytest

from kiosk.game import events
from kiosk.game.menus import current_menu
from kiosk.game.record import Phase
from kiosk.rules.headings import best_spelling
from kiosk.rules.sheets import Entry, Question, Status
from kiosk.text import render
from tests.game.party import Party


def about(seat, index=0, **chances):
    answers = tuple((None if text == "none" else text,) for text in chances)
    return Question(((seat, index),), answers, tuple(chances.values()))


def asking(lists, *questions):
    party = Party.at_c(players=len(lists))
    party.play(*lists, questions=questions)
    return party


def asked(party):
    return [question.entry for question in party.game.round.open_questions]


YES = "Yes, the same word"
MORE = "More answers", "Menu"
NOBODY_ELSE, NO_WORD = "Something else, and nobody else has it", "Crossed out, or no word"


def test_the_question_is_whether_two_pieces_of_handwriting_are_one_word():
    entry = Entry("cqt", ("cat", "cot", "cut", "cart"), crop="mine")
    theirs = [Entry("cats", crop="theirs"), "cart"]
    party = asking([[entry], theirs], about(0, cqt=0.3, cat=0.35, cot=0.25))
    menu = current_menu(party.state)
    assert render("en", menu.title) == "The same word?"
    assert [(seat, entry.crop) for seat, entry in menu.exhibits] == [(0, "mine"), (1, "theirs")]
    assert party.labels() == [NOBODY_ELSE, YES, "No: cqt", "No: cot", NO_WORD, *MORE]
    party.choose("More answers", "Same as “cart”")
    assert (party.game.round.open_questions, party.points) == ((), [1, 4])


def test_a_word_that_nobody_else_has_is_unique_and_known_by_its_handwriting():
    lists = [[Entry("cat", crop="a")], [Entry("cat", crop="b")], [Entry("cot", crop="c")]]
    party = asking(lists, about(0, cat=0.6, cut=0.4), about(2, cot=0.6, cat=0.4))
    party.choose(NOBODY_ELSE, NOBODY_ELSE)
    party.restart()
    assert party.points == [3, 3, 3]
    assert [(s.entries[0].text, s.entries[0].crop) for s in party.game.round.sheets] == [
        ("", "a"),
        ("cat", "b"),
        ("", "c"),
    ]


@pytest.mark.parametrize(("answer", "points"), [(YES, [1, 1]), ("No: cradle", [3, 3])])
def test_a_word_misread_differently_on_two_sheets_is_one_question(answer, points):
    answers = ("cradle", "canal"), ("candle", "candle")
    party = asking(["cradle", "canal"], Question(((0, 0), (1, 0)), answers, (0.55, 0.45)))
    assert [(q.entry, q.beside) for q in party.game.round.open_questions] == [((0, 0), (1, 0))]
    party.choose(answer)
    assert (asked(party), party.points) == ([], points)


def test_readings_that_cannot_score_are_one_answer():
    party = asking(["cat cot", "cow"], about(0, 1, cot=0.4, cats=0.3, dot=0.2, none=0.1))
    assert party.labels() == [NO_WORD, "cot", NOBODY_ELSE, *MORE]


def test_writing_that_is_probably_no_word_is_asked_that_way_round():
    doodle = Entry("cot", aside=Status.NOT_A_WORD)
    party = asking([[doodle], "cat"], about(0, none=0.6, cot=0.4))
    assert party.labels()[:2] == [NO_WORD, "cot"]
    party.hold()
    assert party.game.round.mark((0, 0)).status is Status.NOT_A_WORD
    party.choose("Undo")
    party.hold()
    party.choose("cot")
    assert party.points == [3, 3]


def test_a_question_goes_once_no_reading_changes_points():
    party = asking(["cat", "cot"], about(0, cat=0.5, cot=0.5), about(1, cot=0.5, cup=0.5))
    party.choose("No: cat")
    assert (asked(party), party.phase) == ([], Phase.UNIQUE)


@pytest.mark.parametrize(
    ("second", "answer", "left", "points"),
    [
        ({"cat": 0.8, "cot": 0.2}, YES, [], [1, 1]),
        ({"cat": 0.8, "cot": 0.2}, "No: cot", [(1, 0)], [3, 3]),
        ({"cat": 0.5, "cot": 0.5}, "No: cot", [], [1, 1]),
    ],
)
def test_an_answer_is_evidence_for_the_other_sheets(second, answer, left, points):
    party = asking(["cat", "cat"], about(0, cat=0.6, cot=0.4), about(1, **second))
    party.choose(answer)
    assert (asked(party), party.points) == (left, points)
    party.restart()
    party.tap()
    party.choose(*["Menu"] * len(left), "Undo")
    party.hold()
    assert asked(party) == [(0, 0), (1, 0)]


def test_a_stored_question_about_several_entries_is_put_word_by_word():
    answers = (("cat", "cot", "cup"), ("cup", "cot", "cup"), ("cat", "cup", "cup"))
    party = asking(["cat", "cot", "cup"], Question(((0, 0), (1, 0), (2, 0)), answers))
    assert asked(party) == [(0, 0), (1, 0)]
    party.choose(YES, "No: cot")
    assert (party.phase, party.points) == (Phase.SHARED, [1, 3, 1])


def test_a_retake_asks_nothing_twice_keeps_a_vote_and_comes_back():
    party = asking(["cat cow", "cot", "cup"], about(0, cat=0.5, cot=0.5))
    party.choose(YES)
    party.tap()
    party.choose("cow", "Most say no")
    party.tap(2)
    party.choose("Sheets and points", "Player 1", "Photograph it again")
    party.hand_in("cow cod cat", "", "", questions=[about(0, 2, cat=0.5, cot=0.5)])
    assert (party.phase, party.game.seat, party.points) == (Phase.UNIQUE, 2, [4, 1, 3])


def test_a_new_question_after_a_retake_leads_back_too_even_over_a_restart():
    party = asking(["cat", "cot"])
    party.tap_until(Phase.STANDINGS)
    party.send(events.SeatTouch(0))
    party.choose("Photograph it again")
    party.restart()
    party.tap()
    party.hand_in("cat", "", questions=[about(0, cat=0.5, cot=0.5)])
    party.choose(YES)
    assert (party.phase, party.points) == (Phase.STANDINGS, [1, 1])


@pytest.mark.parametrize(
    ("language", "texts", "heading"),
    [
        ("it", ["cavalo", "cavalo", "cavallo"], "cavallo"),
        ("en", ["elefant", "elephant"], "elephant"),
        ("en", ["elefant", "elephent"], "elephant"),
        ("fr", ["ecole", "école"], "école"),
        ("en", ["cats", "cat"], "cats"),
        ("en", ["crumblewick", "Crumblewick"], "crumblewick"),
    ],
)
def test_a_group_is_headed_by_the_right_spelling(language, texts, heading):
    assert best_spelling(texts, language) == heading
