import pytest

from kiosk.game import events
from kiosk.game.effects import Cue, Errand
from kiosk.game.gestures import BUTTON
from kiosk.game.record import Phase
from kiosk.game.results import standings, totals, winners
from kiosk.rules.settings import Settings
from tests.game.party import Party

MORE = "End, switch off, self-test"


def counting_down(**settings):
    party = Party(**settings)
    party.tap_until(Phase.COUNT_IN)
    party.wait(3)
    return party


def test_every_phase_defines_tap_and_hold():
    assert set(BUTTON) == set(Phase)


def test_letter_and_time_start_together_and_sound_twice():
    party = counting_down(hourglass_s=30, turns=2)
    assert (party.phase, party.state.left_s(party.now_s)) == (Phase.COUNTDOWN, 60)
    party.wait(49.9)
    assert Cue.TEN_SECONDS not in party.effects
    party.wait(0.2)
    assert Cue.TEN_SECONDS in party.effects
    party.wait(10)
    cues = [effect for effect in party.effects if isinstance(effect, Cue)]
    assert cues == [Cue.COUNT] * 3 + [Cue.GO, Cue.TEN_SECONDS, Cue.TIME_UP]
    assert party.phase is Phase.HAND_IN


@pytest.mark.parametrize(("language", "size"), [("en", 26), ("it", 21)])
def test_no_letter_comes_twice_and_pictures_go_round(language, size):
    party = Party(language=language, rounds=26, scoring="none", hourglass_s=5)
    for _ in range(size):
        party.write()
    party.tap()
    assert party.phase is Phase.FINISHED
    assert len({round_.letter for round_ in party.game.rounds}) == size
    assert [round_.picture for round_ in party.game.rounds][8:12] == [9, 10, 1, 2]
    assert winners(party.game) == []


def test_the_seed_decides_the_deck():
    decks = [Settings().shuffled_deck(seed) for seed in (1, 1, 2)]
    assert decks[0] == decks[1] != decks[2]


def test_the_easy_deck_has_no_hard_letters():
    assert not set("QX") & set(Settings(deck="easy").deck_letters)


def test_a_tap_pauses_and_loses_no_time():
    party = counting_down()
    party.wait(19)
    party.tap()
    party.wait(1000)
    assert (party.phase, party.state.left_s(party.now_s)) == (Phase.PAUSED, 40)
    party.tap()
    assert (party.phase, party.state.left_s(party.now_s)) == (Phase.COUNTDOWN, 40)


def test_a_tap_right_after_a_new_screen_is_ignored():
    party = Party()
    party.tap()
    party.send(events.Tap(), 0.2)
    assert party.phase is Phase.RULES


def test_a_tap_that_arrives_with_the_end_of_time_takes_no_photo():
    party = counting_down()
    party.send(events.Tap(), 60.01)
    assert (party.phase, party.state.is_capturing) == (Phase.HAND_IN, False)


def test_turning_the_hourglass_again_adds_one_turn():
    party = counting_down()
    party.wait(49)
    party.choose("Turn the hourglass again")
    assert (party.phase, party.state.left_s(party.now_s)) == (Phase.COUNTDOWN, 70)


def test_a_redrawn_letter_goes_to_the_bottom():
    party = counting_down()
    first, second = party.game.round.letter, party.game.deck[0]
    party.choose("Draw another letter", "Draw another letter")
    assert (party.game.round.letter, party.game.deck[-1]) == (second, first)
    assert (len(party.game.rounds), party.game.sand_s) == (1, 60)


def test_the_round_can_be_ended_early():
    party = counting_down()
    party.choose("Pencils down now")
    assert party.phase is Phase.HAND_IN


def test_ending_the_game_drops_only_the_unfinished_round():
    party = Party(players=2)
    party.play("#aa #bb", "#bb")
    party.write()
    party.choose(MORE, "End the game", "End the game")
    assert (party.phase, totals(party.game), winners(party.game)) == (Phase.FINISHED, [4, 1], [0])
    party.choose("Rematch")
    assert (party.phase, totals(party.game), len(party.game.deck)) == (Phase.READY, [0, 0], 26)


def test_equal_totals_share_the_win():
    party = Party.at_c(players=3)
    party.play("cat", "cup", "")
    party.tap_until(Phase.FINISHED)
    assert winners(party.game) == [0, 1]
    assert [side.place for side in standings(party.game)] == [1, 1, 3]


def test_four_players_need_at_most_eight_taps_from_letter_to_letter():
    party = Party()
    party.play("#aa #zz", "#bb #zz", "#cc #zz", "#dd #zz")
    party.tap(7)
    assert (party.phase, len(party.game.rounds)) == (Phase.COUNT_IN, 2)


def test_nothing_in_the_review_advances_on_a_timer():
    party = Party.at_c(players=2)
    party.play("cat", "cat")
    party.wait(3600)
    assert party.phase is Phase.SHARED


def test_a_forgotten_menu_closes():
    party = Party()
    party.choose("Settings")
    party.wait(91)
    assert party.state.menus == ()


def test_switching_off_asks_first():
    party = Party()
    party.choose(MORE, "Switch off")
    assert Errand.POWER_OFF not in party.effects
    party.choose("Switch off")
    assert Errand.POWER_OFF in party.effects


def test_the_table_chooses_the_picture():
    party = Party(pictures="choice")
    party.tap(2)
    party.choose("Picture 7")
    party.tap()
    assert party.game.round.picture == 7


def test_an_interrupted_countdown_comes_back_paused():
    party = counting_down()
    letter = party.game.round.letter
    party.wait(20.5)
    party.restart()
    assert party.phase is Phase.RESUME
    party.tap()
    assert (party.phase, party.game.sand_s, party.game.round.letter) == (Phase.PAUSED, 40, letter)


def test_a_stored_game_can_be_declined():
    party = counting_down()
    party.restart()
    party.choose("New game", "New game")
    assert (party.phase, party.game.rounds) == (Phase.LOBBY, ())


def test_settings_are_set_by_the_button():
    party = Party()
    party.choose("Settings", "Players", "7", "Tied vote", "Letters", "our choice", "A", "Done")
    settings = party.game.settings
    assert (len(party.game.seats), settings.tie, settings.deck_letters[0]) == (7, "falls", "B")


def test_settings_that_would_change_past_rounds_are_fixed_once_started():
    party = counting_down()
    party.choose("Settings")
    assert "Hourglass" in party.labels()
    assert not {"Language", "Letters", "Points for a unique word"} & set(party.labels())


def test_the_winner_is_not_tapped_away_at_once():
    party = Party.at_c(players=2)
    party.play("cat", "")
    party.tap_until(Phase.FINISHED)
    party.tap(3)
    assert party.phase is Phase.FINISHED


def test_the_game_after_a_resumed_one_takes_the_edited_settings():
    party = counting_down()
    party.settings = Settings(language="it", players=3)
    party.restart()
    assert party.game.settings.language == "en"
    party.choose("New game", "New game")
    assert (party.game.settings.language, len(party.game.seats)) == ("it", 3)
