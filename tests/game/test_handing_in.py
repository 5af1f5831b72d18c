import pytest

from kiosk.game import events
from kiosk.game.effects import ReadPhoto, ReadRound, TakePhoto
from kiosk.game.handing_in import photos_to_read
from kiosk.game.record import Phase
from kiosk.rules.hand_ins import Stage
from kiosk.rules.sheets import Problem, Question, Reading, Status
from tests.game.party import Party, sheet


def collecting(players=3, **settings):
    party = Party.at_c(players=players, **settings)
    party.write()
    return party


def asked(party, kind):
    return [effect for effect in party.effects if isinstance(effect, kind)]


def test_a_sheet_is_read_while_the_next_is_called():
    party = collecting()
    party.tap(2)
    assert asked(party, TakePhoto) == [TakePhoto(0)]
    party.send(events.PhotoTaken(0, 0, "a"))
    assert (party.game.seat, [e.photo for e in asked(party, ReadPhoto)]) == (1, ["a"])
    assert not asked(party, ReadRound)


def test_a_blurred_sheet_is_called_again_after_the_others_and_at_last_scored_by_hand():
    party = collecting()
    party.photograph(Problem.BLURRED)
    assert party.game.seat == 1
    party.photograph()
    party.photograph()
    assert (party.game.seat, party.game.round.hand_ins[0].problem) == (0, Problem.BLURRED)
    party.photograph(Problem.DARK)
    party.photograph(Problem.DARK)
    assert party.game.round.seats_at(Stage.BY_HAND) == (0,)


def test_skip_and_out_of_order():
    party = collecting()
    party.choose("Call or retake a sheet", "Player 3")
    party.photograph()
    party.choose("Skip Player 1")
    assert party.game.seat == 1
    assert party.game.round.seats_at(Stage.SKIPPED) == (0,)


def test_a_failed_sheet_is_counted_by_hand_after_the_others_are_read_out():
    party = collecting(2)
    party.send(events.CameraFailure(0, 0))
    party.hand_in("", "cat cup")
    party.choose("cat", "A sheet scored by hand has it")
    party.tap_until(Phase.HAND_SCORE)
    for taps in (2, 1):
        party.tap(taps)
        party.hold()
    assert party.points == [7, 4]


def test_a_reader_that_fails_on_the_round_leaves_it_to_the_table():
    party = collecting(2)
    party.photograph()
    party.photograph()
    party.send(events.RoundRead(photos_to_read(party.game.round), None))
    assert (party.phase, party.game.seat) == (Phase.HAND_SCORE, 0)


def test_without_a_camera_a_tap_means_by_hand():
    party = collecting(2)
    party.send(events.Surroundings(30, camera_works=False))
    party.tap(2)
    assert party.phase is Phase.HAND_SCORE


def test_scoring_by_hand_takes_digits():
    party = collecting(2, scoring="hand")
    party.tap()
    for event in (*map(events.Keystroke, "12"), events.Hold(), events.Nudge(4), events.Hold()):
        party.send(event)
    assert party.points == [40, 0]


def test_a_restart_asks_again_for_unfinished_readings():
    party = collecting()
    party.send(events.PhotoTaken(0, 0, "a"))
    party.effects.clear()
    party.restart()
    assert [effect.photo for effect in asked(party, ReadPhoto)] == ["a"]


def test_a_reading_of_replaced_photos_is_dropped():
    party = collecting(2)
    party.photograph()
    party.photograph()
    stale = photos_to_read(party.game.round)
    party.choose("Call or retake a sheet", "Player 1")
    party.photograph()
    party.send(events.RoundRead(stale, Reading((sheet("cat"), sheet("cup")))))
    assert party.phase is Phase.READING


def test_a_retake_in_the_review_keeps_the_other_sheets_and_their_rulings():
    party = collecting(2)
    party.hand_in("cot", "cat cup")
    party.choose("Sheets and points", "Player 2", "cup")
    party.choose("Most say no")
    party.choose("Sheets and points", "Player 1", "Photograph it again")
    party.hand_in("cat cow", "")
    assert party.points == [4, 1]


def test_a_number_word_from_an_earlier_round_does_not_score_again():
    party = Party(players=2, deck="chosen", letters="BC")
    party.play("4x4 #at", "")
    party.play(f"4x4 {party.game.round.letter}at #up", "4x4")
    marks = [mark.status for mark in party.game.round.marks[0]]
    assert marks == [Status.EARLIER_ROUND, Status.EARLIER_ROUND, Status.UNIQUE]
    assert party.points == [3, 3]


def retaking():
    party = collecting(2)
    question = Question(((1, 2),), (("cow",), ("cot",)))
    party.hand_in("cat car cab", "cat cup cow", questions=[question])
    party.choose("Menu", "Sheets and points", "Player 1", "car")
    party.choose("Crossed out, or no word")
    party.choose("Menu", "Sheets and points", "Player 1", "Photograph it again")
    return party


def test_a_retake_drops_only_that_sheets_questions():
    party = retaking()
    party.hand_in("cat cow", "")
    assert (party.phase, party.points) == (Phase.QUESTION, [2, 5])


@pytest.mark.parametrize(
    "give_up",
    [
        lambda party: party.choose("Keep the first sheet of Player 1"),
        lambda party: party.send(events.CameraFailure(0, 0)),
        lambda party: party.choose("End, switch off, self-test", "End the game", "End the game"),
    ],
)
def test_a_retake_that_comes_to_nothing_loses_nothing(give_up):
    party = retaking()
    give_up(party)
    assert (party.game.round.revealed, party.points) == (True, [4, 7])


def test_a_word_shared_with_a_sheet_scored_by_hand_still_counts_once():
    party = collecting(2)
    party.send(events.CameraFailure(0, 0))
    party.hand_in("", "cat cats")
    party.choose("cat", "A sheet scored by hand has it")
    assert party.points == [0, 1]


def test_a_double_tap_adds_no_word_to_the_next_count():
    party = collecting(2, scoring="hand")
    party.tap()
    party.send(events.Tap(), 0.2)
    assert party.state.count.unique == 0


def test_a_half_counted_round_names_no_winner():
    party = collecting(2, scoring="hand")
    party.tap(3)
    party.hold()
    party.hold()
    party.choose("End, switch off, self-test", "End the game", "End the game")
    assert (party.phase, party.game.rounds) == (Phase.FINISHED, ())
