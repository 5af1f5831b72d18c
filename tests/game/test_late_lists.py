"""A typed list that missed its round is kept, and scores only once the host admits it."""

import pytest

from kiosk.game import events
from kiosk.game.effects import Refusal
from kiosk.game.handing_in import late
from kiosk.game.menus import current_menu
from kiosk.game.moves import replay
from kiosk.game.record import Phase
from kiosk.rules.rounds import Admission
from kiosk.store import codec
from kiosk.text import render
from tests.game.party import Party, sheet


def without_ben(choice="Skip Ben", **settings):
    """Ann has handed in, and the host has gone on without Ben."""
    party = Party(**{"players": 2, "deck": "chosen", "letters": "C", **settings})
    party.send(events.SeatClaim("ann", 0, "Ann"))
    party.send(events.SeatClaim("ben", 1, "Ben"))
    party.write()
    party.send(events.PhoneSheet("ann", 0, sheet("cat cup")))
    party.choose(choice)
    return party


def decide(party, choice):
    party.choose("Late list: Ben")
    words = render("en", current_menu(party.state).subtitle)
    party.choose(choice)
    return words


def test_it_outlasts_a_restart_and_scores_once_admitted():
    party = without_ben()
    assert party.send(events.LateWords("ben", 0, ("cats", "cow"))) is None
    assert party.state.notice.is_warning
    party.restart()
    party.tap()
    assert party.points == [6, 0]

    assert decide(party, "Let it count") == "cats, cow"

    assert (party.points, late.waiting(party.game)) == ([4, 4], [])
    assert party.send(events.MissedWords("ben", 0, ("crow",))) is None
    assert replay(codec.decode(*codec.encode(move)) for move in party.moves) == party.game


def test_a_list_that_was_left_out_can_be_offered_again():
    party = without_ben()
    party.send(events.LateWords("ben", 0, ("cow",)))
    decide(party, "Leave it out")
    assert late.list_of(party.game.round, 1).admission is Admission.LEFT_OUT
    assert party.send(events.MissedWords("ben", 0, ("cow",))) is Refusal.NO_SUCH_WORD
    assert party.points == [6, 0]

    party.send(events.LateWords("ben", 0, ("cow",)))
    decide(party, "Let it count")
    assert party.points == [6, 3]


def test_sending_it_again_stores_nothing_and_adds_no_word_twice():
    party = without_ben()
    party.send(events.LateWords("ben", 0, ("cow",)))
    stored = len(party.moves)
    party.send(events.LateWords("ben", 0, ("cow",)))
    assert len(party.moves) == stored
    decide(party, "Let it count")
    party.send(events.LateWords("ben", 0, ("Cow",)))
    assert (late.waiting(party.game), party.points) == ([], [6, 3])


@pytest.mark.parametrize("is_counted", [False, True])
def test_it_takes_the_place_of_a_count_by_hand(is_counted):
    party = without_ben("Score Ben by hand")
    party.tap_until(Phase.HAND_SCORE)
    party.send(events.LateWords("ben", 0, ("cow",)))
    if is_counted:
        party.tap(2)
        party.hold()
        party.hold()
        assert party.points == [6, 6]
    for _ in range(3):
        if not current_menu(party.state):
            party.hold()
    party.choose("Late list: Ben", "Let it count")
    party.tap_until(Phase.FINISHED)
    assert party.points == [6, 3]


def test_a_list_for_an_earlier_round_waits_until_the_sheets_are_in():
    party = without_ben(letters="BC")
    letter = party.game.round.letter
    party.tap_until(Phase.COUNTDOWN)
    assert party.send(events.LateWords("ben", 1, ("too soon",))) is Refusal.NOT_NOW
    assert party.send(events.LateWords("ben", 0, (f"{letter}ow",))) is None
    assert late.waiting(party.game) == []
    party.wait(party.game.sand_s)
    for phone in ("ann", "ben"):
        party.send(events.PhoneSheet(phone, 1, sheet("")))
    decide(party, "Let it count")
    assert [round_.points[1] for round_ in party.game.rounds] == [3, 0]


def test_of_a_changed_list_only_the_new_words_are_added():
    party = without_ben()
    party.send(events.Correction("ann", 0, 1, "cap"))
    party.send(events.MissedWords("ann", 0, ("Cat", "cup", "cow", "cat"), is_whole_list=True))
    party.choose("Let it count")
    assert [e.text for e in party.game.round.sheets[0].entries] == ["cat", "cap", "cow", "cat"]


def test_a_correction_of_a_word_that_has_changed_is_refused():
    party = without_ben()
    assert party.send(events.Correction("ann", 0, 0, "cot", was="cup")) is Refusal.NO_SUCH_WORD
    assert party.send(events.Correction("ann", 0, 0, "cot", was="cat")) is None


def test_words_from_a_phone_outlast_a_new_photo_of_the_sheet():
    party = without_ben()
    party.send(events.MissedWords("ann", 0, ("cow", "crow", "cab")))
    party.choose("Let it count")
    party.send(events.Correction("ann", 0, 4, None))
    party.send(events.SeatTouch(0))
    party.choose("Photograph it again", "Photograph it again")
    party.hand_in("cat crows", "")
    assert [e.text for e in party.game.round.sheets[0].entries] == ["cat", "crows", "cow"]
