import random
from dataclasses import replace

import pytest

from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.scan import Scan
from kiosk.reading.reader import Reader
from kiosk.rules.scoring import score_round
from kiosk.rules.sheets import Entry, Problem, Sheet, Status
from tests.reading.made_up import scan_of

ROUND = RoundContext("C")


def settle(*lists, context=ROUND):
    sheets = [x if isinstance(x, Sheet | Scan) else scan_of(x, context) for x in lists]
    return Reader().settle(sheets, context)


def texts(reading):
    return [[entry.text for entry in sheet.entries] for sheet in reading.sheets]


def test_a_word_on_one_sheet_decides_an_unclear_one_on_another():
    assert texts(settle(["c[ao]t"], ["cup"]))[0] == ["cat"]
    assert texts(settle(["c[ao]t"], ["cot"]))[0] == ["cot"]


def test_a_typed_list_is_evidence_and_comes_back_unchanged():
    typed = Sheet((Entry("A Cot"), Entry("кот"), Entry("!"), Entry("cot")))
    reading = settle(["c[ao]t"], typed)
    assert texts(reading)[0] == ["cot"]
    assert reading.sheets[1] is typed


def test_plainly_different_words_stay_apart_with_no_question():
    reading = settle(["cat"], ["cot"], ["cot"])
    assert texts(reading) == [["cat"], ["cot"], ["cot"]]
    assert reading.questions == ()


def test_nobody_writes_a_word_twice():
    assert texts(settle(["cap", "c[au]p"], ["cow"]))[0] == ["cap", "cup"]


def test_words_accepted_for_the_picture_count():
    context = replace(ROUND, prior={"cot": 3, "dog": 9, "": 1, "cut": 0})
    assert texts(settle(["c[ao]t"], context=context)) == [["cot"]]


PICTURE = "cat cow cup car candle castle cake clock crown camel carrot coffee_cup"
IN_THE_PICTURE = replace(ROUND, prior={name.replace("_", " "): 1 for name in PICTURE.split()})


def test_the_names_of_a_pictures_things_decide_unclear_words():
    written = ["c[ro][ro]w[dn]", "c[ao][nm][ae]l"]
    assert texts(settle(written)) == [["crowd", "canal"]]
    assert texts(settle(written, context=IN_THE_PICTURE)) == [["crown", "camel"]]


def test_a_plain_word_stands_though_the_picture_has_one_like_it():
    written = ["cot", "cap", "cart", "cattle", "cloak", "crow", "crumblox"]
    reading = settle(written, context=IN_THE_PICTURE)
    assert (texts(reading), reading.questions) == ([written], ())
    assert not any(entry.aside for entry in reading.sheets[0].entries)


def test_among_things_that_can_be_seen_an_unclear_word_is_one_too():
    assert texts(settle(["co[sa]t", "courage", "chance", "concept", "crisis"]))[0][0] == "cost"
    assert texts(settle(["co[sa]t", *PICTURE.split()[:8]]))[0][0] == "coat"


@pytest.mark.parametrize(
    ("written", "typed", "points"),
    [
        ("CÔTE", "côte", 1),
        ("COTE", "côte", 1),
        ("COTE", "côté", 1),
        ("côte", "COTE", 1),
        ("côté", "côte", 3),
        ("d'encre", "encre", 1),
    ],
)
def test_accents_and_elision_in_handwriting(written, typed, points):
    context = RoundContext(typed[0], language="fr")
    reading = settle([written], Sheet((Entry(typed),)), context=context)
    [mark], _ = score_round(reading.sheets, letter=typed[0], language="fr")
    assert mark.points == points or (points == 3 and reading.questions)


def test_neighbours_tell_which_round_an_unclear_initial_belongs_to():
    context = RoundContext("C", "B")
    [read] = texts(settle(["bird", "[cb]oat", "bell", "cup", "[bc]ake", "cow"], context=context))
    assert (read[1], read[4]) == ("boat", "cake")


def test_a_doubt_that_changes_no_points_is_not_asked():
    reading = settle(["c[au]p"], ["cow"])
    entry = reading.sheets[0].entries[0]
    assert {entry.text, entry.alternatives[0]} == {"cap", "cup"}
    assert 0.3 < entry.confidence < 0.8
    assert reading.questions == ()


def test_a_doubt_between_two_sheets_is_one_question():
    [question] = settle(["c[au]p"], ["cap"], ["cup"]).questions
    assert question.entries == ((0, 0),)
    assert {answer[0] for answer in question.answers[:2]} == {"cap", "cup"}


def test_a_doubtful_strike_is_asked_and_a_plain_one_is_not():
    reading = settle(scan_of(["cat", "cow", "cup"], ROUND, struck=[0.99, 0.6, 0.4]))
    asides = [entry.aside for entry in reading.sheets[0].entries]
    assert asides == [Status.CROSSED_OUT, Status.CROSSED_OUT, None]
    assert {q.answers for q in reading.questions} == {((None,), ("cow",)), (("cup",), (None,))}


def test_a_problem_and_a_blank_sheet_pass_through():
    reading = settle(Scan(problem=Problem.DARK), Scan())
    assert reading.sheets == (Sheet(problem=Problem.DARK), Sheet())


def test_with_no_letter_nothing_is_asked():
    reading = settle(["c[au]p", "dog"], ["cap"], ["cup"], context=RoundContext(None))
    assert texts(reading)[0][1] == "dog"
    assert reading.questions == ()


@pytest.mark.parametrize("seed", range(6))
def test_questions_are_small_start_as_things_stand_and_can_change_points(seed):
    pool = ["cap", "cup", "c[au]p", "c[ao]t", "cat", "cot", "ca[rpt]", "[co]ar", "c[ao]rd", "cord"]
    chance = random.Random(seed)
    scans = [scan_of(chance.sample(pool, 3), ROUND) for _ in range(3)]
    scans += [scan_of([word], ROUND) for word in ("ca[kn]e", "cake", "cane")]
    reading = settle(*scans)
    assert reading == settle(*scans)
    assert reading.questions
    refs = [ref for question in reading.questions for ref in question.entries]
    assert len(refs) == len(set(refs))

    def points(question, answer):
        rows = [list(sheet.entries) for sheet in reading.sheets]
        for (s, e), text in zip(question.entries, answer, strict=True):
            rows[s][e] = Entry(text or "", aside=None if text else Status.NOT_A_WORD)
        marks = score_round([Sheet(tuple(row)) for row in rows], letter="C")
        return tuple(mark.points for row in marks for mark in row)

    for question in reading.questions:
        assert 2 <= len(set(question.answers)) == len(question.answers)
        assert 0.5 < sum(question.chances) < 1.01
        assert question.answers[0] == tuple(texts(reading)[s][e] for s, e in question.entries)
        assert len({points(question, answer) for answer in question.answers}) > 1


def test_sheets_are_told_apart_by_their_words_only_where_those_are_enough():
    first = scan_of(["cat", "cow", "cup", "candle", "cloud"], ROUND)
    again = scan_of(["cloud", "c[ua]t", "cow", "cup"], ROUND)
    other = scan_of(["cat", "cow", "chair", "curtain", "castle"], ROUND)
    assert first.differs_from(other)
    assert not first.differs_from(again)
    assert not first.differs_from(replace(other, problem=Problem.BLURRED))
    assert not first.differs_from(scan_of(["chair", "castle"], ROUND))
