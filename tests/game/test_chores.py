"""What the commonest chores cost six players with the button alone, and what slips cost them."""

import copy

import pytest

from benchmarks.round_time import LISTS, Ink, Pace, tapped, waiting_s
from kiosk.game import events
from kiosk.game.draft import StateDraft
from kiosk.game.gestures import hints, takes_long_hold
from kiosk.game.menus import current_menu
from kiosk.game.record import Phase
from kiosk.game.results import totals
from kiosk.game.reviewing import review
from kiosk.game.state import Topic
from kiosk.rules.sheets import Entry, Status
from kiosk.text import render
from tests.game.monkey import Monkey
from tests.game.party import Party

END = ("End, switch off, self-test", "End the game", "End the game")


class Counted(Party):
    gestures = 0

    def send(self, event, after_s=1.0):
        self.gestures += isinstance(event, events.Gesture)
        return super().send(event, after_s)


def revealed(taps=0):
    party = Counted.at_c(players=6)
    party.write()
    party.gestures = 0
    party.hand_in(*([Entry(word, (f"{word}o", f"{word}u")) for word in words] for words in LISTS))
    assert party.gestures == 0
    party.tap(taps)
    party.gestures = 0
    return party


def test_a_round_with_no_dispute_takes_a_tap_for_each_screen():
    party = revealed()
    party.tap_until(Phase.STANDINGS)
    assert (party.gestures, party.points) == (7, [18] * 6)


def test_the_show_takes_no_more_taps_than_lists_and_reading_hides_behind_handing_in():
    pace = Pace(hand_in_s=4)
    assert (tapped(pace, "show")[1], tapped(pace, "lists")[1]) == (7, 7)
    assert [waiting_s(pace, Ink(read_s, 0, 0, 0, 0), 1) for read_s in (3, 5)] == [3, 10]


@pytest.mark.parametrize("taps", range(7))
def test_the_second_word_on_any_screen_is_voted_down_in_four(taps):
    party = revealed(taps)
    screen, ref = (party.phase, party.game.seat), party.state.words[1][0]
    party.choose(party.game.round.entry(ref).text, "Most say no")
    assert (party.gestures, party.game.round.mark(ref).status) == (4, Status.REJECTED)
    assert (party.phase, party.game.seat, party.state.menus) == (*screen, ())


@pytest.mark.parametrize("taps", range(7))
def test_the_second_word_on_any_screen_takes_its_next_reading_in_five(taps):
    party = revealed(taps)
    ref = party.state.words[1][0]
    word = party.game.round.entry(ref).text
    party.choose(word, f"It says “{word}o”")
    assert (party.gestures, party.game.round.entry(ref).text) == (5, f"{word}o")


def test_one_gesture_leaves_the_keyboard_from_five_menus_deep():
    party = revealed(1)
    party.choose("Sheets and points", "Player 2", "Add a missed word", "Type it")
    party.send(events.Keystroke("cob"))
    party.send(events.LongHold(), 0)
    assert (current_menu(party.state), party.points) == (None, [18] * 6)


def test_wherever_random_events_lead_the_hints_hold_and_one_gesture_leaves():
    topics = set()
    for seed in range(8):
        party = Monkey(seed)
        for _ in range(500):
            party.act()
            twin = copy.copy(party)
            twin.moves, twin.effects = [], []
            if party.state.menus:
                topics.add(party.state.menus[-1].topic)
                assert takes_long_hold(party.state)
                twin.send(events.LongHold(), 0)
                assert (twin.state.menus, twin.game) == ((), party.game)
            elif not party.state.is_timed and not party.state.playhead:
                twin.send(events.Hold(), 0)
                opened = [page.topic for page in twin.state.menus]
                assert (opened == [Topic.MAIN]) == (
                    render("en", hints(party.state)[1]) == "Menu"
                ) or current_menu(party.state)
    assert len(topics) > 15


def test_every_player_has_a_screen_with_this_rounds_words_only():
    party = Party.at_c(players=3)
    asides = [Entry("cow", aside=aside) for aside in (Status.CROSSED_OUT, Status.EARLIER_ROUND)]
    party.play(["cat", *asides, "cup"], "cat", "")
    shown = []
    for _ in range(3):
        party.tap()
        shown.append([party.game.round.entry(refs[0]).text for refs in party.state.words])
    assert (shown, party.phase) == ([["cup", "cat"], ["cat"], []], Phase.UNIQUE)
    party.choose("A word is missing", "Nobody else has it")
    assert party.points == [4, 1, 3]


def test_a_missing_word_that_was_taken_for_crossed_out_is_offered_first():
    party = Party.at_c(players=2)
    party.play([Entry(word, aside=Status.CROSSED_OUT) for word in ("dog", "cow")], "cow")
    party.choose("A word is missing")
    assert party.labels()[:2] == ["cow", "Nobody else has it"]
    party.hold()
    assert party.points == [1, 1]


def test_a_seat_turns_the_screen_its_way_for_good():
    party = revealed(1)
    party.choose("The whole sheet", "Turn the screen my way", "Turn the screen my way")
    party.restart()
    assert party.game.seats[0].side == 2


def test_a_redraw_and_a_retake_that_would_drop_a_word_ask_first():
    party = revealed(1)
    party.choose("A word is missing", "Nobody else has it")
    party.choose("The whole sheet", "Photograph it again", "No, go back")
    assert party.game.round.revealed
    party = Party()
    party.tap_until(Phase.COUNT_IN)
    letter = party.game.round.letter
    party.choose("Draw another letter", "No, go back")
    assert party.game.round.letter == letter


def count(party, *uniques):
    for unique in uniques:
        party.tap(unique)
        party.hold()
        party.hold()
        party.tap()


def counted_by_hand():
    party = Party(players=2, scoring="hand")
    party.write()
    party.tap()
    count(party, 1, 2)
    assert party.phase is Phase.STANDINGS
    return party


def test_ending_at_time_up_drops_the_round_that_nobody_counted():
    party = counted_by_hand()
    party.write()
    party.choose(*END)
    assert (party.phase, len(party.game.rounds), totals(party.game)) == (Phase.FINISHED, 1, [3, 6])


def test_there_are_no_standings_while_an_undone_count_is_missing():
    party = counted_by_hand()
    draft = StateDraft(party.state, party.now_s)
    for serial in (0, 1):
        review.undo(draft, 0, serial)
    party.state = draft.state
    count(party, 4, 5)
    party.tap_until(Phase.STANDINGS)
    assert party.points == [15, 12]


def test_undoing_the_count_of_a_closed_round_asks_for_another():
    party = counted_by_hand()
    party.tap()
    party.choose("Undo", "Player 2: 6 by hand")
    assert totals(party.game) == [3, 6]
    party.choose("3", "1")
    assert (party.phase, totals(party.game)) == (Phase.READY, [3, 10])
