import pytest

from kiosk.game import events
from kiosk.game.record import Phase
from kiosk.game.results import accepted_words, best_finds, totals
from kiosk.rules.sheets import Entry, Status
from kiosk.text import render
from tests.game.party import Party

SHEETS = "Sheets and points"
LISTS = (
    ["cat", "cup", "cup", Entry("cow", aside=Status.CROSSED_OUT)],
    ["cats", Entry("cot", ("cup",))],
    ["cat", "kart"],
)
BEFORE = [4, 4, 1]


def reviewing(**settings):
    party = Party.at_c(players=3, **settings)
    party.play(*LISTS)
    assert party.points == BEFORE
    return party


def test_shared_words_come_first_then_each_player_then_the_standings():
    party, seen = reviewing(), []
    while party.phase is not Phase.FINISHED:
        seen.append((party.phase, party.game.seat))
        party.tap()
    unique = [(Phase.UNIQUE, seat) for seat in range(3)]
    assert seen == [(Phase.SHARED, None), *unique, (Phase.STANDINGS, None)]


def test_a_long_list_takes_several_screens():
    party = reviewing()
    party.send(events.Surroundings(2, camera_works=True))
    party.tap(2)
    assert (party.game.seat, party.state.words_on_leaf) == (0, (((0, 0),),))


ONE = "Challenge one writer only"
RULINGS = [
    (("Player 2", "cats", "Most say no"), [3, 3, 0]),
    (("Player 2", "cats", ONE, "Challenge only Player 2", "Most say no"), [4, 3, 1]),
    (("Player 1", "cup", "Most say no"), [1, 4, 1]),
    (("Player 2", "cot", "It says “cup”"), [2, 2, 1]),
    (("Player 2", "cot", "Crossed out, or no word"), [4, 1, 1]),
    (("Player 2", "cot", "It is the same word as…", "Same as “cup”"), [2, 2, 1]),
    (("Player 3", "kart", "It is the same word as…", "Same as “cot”"), [4, 2, 2]),
    (("Player 2", "cats", "It is a different word"), [4, 6, 1]),
    (("Player 1", "cow", "Let it count"), [7, 4, 1]),
    (("Player 3", "Add a missed word", "Nobody else has it"), [4, 4, 4]),
    (("Player 3", "Add a missed word", "Someone else has it too", "None of these"), [4, 4, 2]),
    (("Player 3", "Add a missed word", "Someone else has it too", "cup"), [2, 4, 2]),
    (("Player 3", "Adjust points", "-2"), [4, 4, -1]),
]


@pytest.mark.parametrize(("path", "after"), RULINGS)
def test_each_ruling_is_made_and_undone_by_the_button(path, after):
    party = reviewing()
    party.choose(SHEETS, *path)
    assert party.points == after
    party.restart()
    party.tap()
    party.choose("Undo")
    party.hold()
    assert party.points == BEFORE


def test_a_word_rejected_for_one_of_two_becomes_unique_for_the_other():
    party = Party.at_c(players=2)
    party.play("cat", "cat")
    party.choose(SHEETS, "Player 1", "cat", ONE, "Challenge only Player 1", "Most say no")
    assert party.points == [0, 3]


@pytest.mark.parametrize(("tie", "points"), [("stands", 4), ("falls", 1)])
def test_a_tie_goes_by_the_setting(tie, points):
    party = reviewing(tie=tie)
    party.choose(SHEETS, "Player 2", "cot", "A tie")
    assert party.points[1] == points


def test_a_second_meaning_scores_as_a_word_of_its_own():
    party = Party.at_c(players=2)
    party.play("crane crane", "crane")
    party.send(events.WordTouch((0, 1)))
    party.choose("It has a second meaning")
    assert party.points == [4, 1]


def test_a_third_meaning_scores_too():
    party = Party.at_c(players=2)
    party.play("club club club", "")
    for index in (1, 2):
        party.send(events.WordTouch((0, index)))
        party.choose("It has a second meaning")
    assert party.points == [9, 0]


def test_a_typed_word_is_matched_with_the_other_sheets():
    party = reviewing()
    party.choose(SHEETS, "Player 3", "Add a missed word", "Type it")
    party.send(events.Keystroke("Cups"))
    party.choose("Done")
    assert party.points == [2, 4, 2]


def test_undoing_an_added_word_leaves_later_ones_alone():
    party = reviewing()
    for kind in (["Nobody else has it"], ["Someone else has it too", "None of these"]):
        party.choose(SHEETS, "Player 3", "Add a missed word", *kind)
    party.choose("Undo")
    party.tap()
    party.hold()
    assert (party.points[2], party.game.round.refs(2)) == (2, [(2, 0), (2, 1), (2, 3)])


def test_a_past_round_is_corrected():
    party = Party(players=2)
    party.play("#aa", "#bb")
    first = party.game.round.letter
    party.play("#aa", "#bb")
    party.choose(SHEETS, "Another round", f"Round 1: {first}", "Player 2", "Adjust points", "+5")
    assert (totals(party.game), party.game.rounds[0].points) == ([6, 11], (3, 8))


def test_only_words_that_scored_are_learnt_and_shown_as_finds():
    party = reviewing()
    party.choose(SHEETS, "Player 2", "cot", "Most say no")
    assert accepted_words(party.game) == {(1, "cat"): 2, (1, "cats"): 1, (1, "cup"): 1}
    assert [(find.seat, find.entry.text) for find in best_finds(party.game)] == [(0, "cup")]


def fallen():
    party = reviewing()
    party.choose(SHEETS, "Player 2", "cats", "Most say no")
    return party


def test_a_word_that_fell_for_all_does_not_come_back_as_another_reading():
    party = fallen()
    party.choose(SHEETS, "Player 2", "cot", "Type what it says")
    party.send(events.Keystroke("\b\bat"))
    party.choose("Done")
    assert party.points == [3, 0, 0]


def test_a_word_that_fell_for_all_does_not_come_back_by_a_retake():
    party = fallen()
    party.choose(SHEETS, "Player 3", "Photograph it again")
    party.hand_in("", "", "cat")
    assert party.points == [3, 3, 0]


def test_a_word_that_fell_for_all_is_restored_for_all():
    party = fallen()
    party.choose(SHEETS, "Player 3", "cat", "Let it count")
    assert party.points == BEFORE


def test_the_first_of_two_joins_can_be_undone_alone():
    party = Party.at_c(players=3)
    party.play("cab", "car", "cot")
    party.choose(SHEETS, "Player 1", "cab", "It is the same word as…", "Same as “car”")
    party.choose(SHEETS, "Player 1", "cab", "Same as “cot”")
    party.choose("Undo", "“cab” is the same as “car”")
    assert party.points == [1, 3, 1]


def test_a_word_added_without_its_text_is_not_announced_as_crossed_out():
    party = reviewing()
    party.choose(SHEETS, "Player 3", "Add a missed word", "Nobody else has it")
    assert render("en", party.state.notice.text) == "Added for Player 3: an unnamed word"
