import random

import pytest

from kiosk.game import events
from kiosk.game.draft import StateDraft
from kiosk.game.menus import current_menu
from kiosk.game.moves import replay
from kiosk.game.record import Phase
from kiosk.game.results import board, standings, totals
from kiosk.game.setting_up import setup
from kiosk.rules.evening import tally
from kiosk.rules.laying import players_of
from kiosk.rules.seats import Presence, staying
from kiosk.rules.settings import OFFERED, TEAM_SIZE, Settings
from kiosk.text import render
from kiosk.words import LANGUAGES
from tests.game.party import Party


class Counting(Party):
    presses = 0

    def send(self, event, after_s=1.0):
        self.presses += isinstance(event, events.Tap | events.Hold)
        return super().send(event, after_s)

    def set(self, key, value):
        draft = StateDraft(self.state, self.now_s)
        is_taken = setup.choose(draft, key, value)
        self._take((draft.state, draft.effects))
        return is_taken

    def seat(self, *names):
        for number, name in enumerate(names):
            self.send(events.SeatClaim(f"phone-{name}", number, name))


def test_a_childrens_game_for_six_in_italian_in_teams_takes_15_presses_at_most():
    party = Counting()
    party.choose("Set up a game", "Children", "Italiano", "6", "2")
    settings = party.game.settings
    assert (settings.deck, settings.language, settings.players) == ("easy", "it", 6)
    assert settings.hourglass_s > 60
    assert [seat.team for seat in party.game.seats] == [0, 0, 0, 1, 1, 1]
    assert current_menu(party.state) is None
    assert party.presses <= 15


@pytest.mark.parametrize("seat", range(6))
def test_any_of_six_players_leaves_in_10_presses_at_most(seat):
    party = Counting(players=6)
    party.play(*["#at"] * 6)
    party.tap_until(Phase.READY)
    party.presses = 0
    party.choose("A player leaves", f"Player {seat + 1}")
    assert party.game.seats[seat].presence is Presence.LEFT
    assert current_menu(party.state) is None
    assert party.presses <= 10


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_has_words_and_every_choice_is_valid(language):
    game = Party(teams=2, language=language).game
    built_in = Party(language=language, picture_source="built_in").game
    options = setup.options(built_in) | setup.options(game)
    assert set(options) == {"preset", *OFFERED}
    for option in options.values():
        assert render(language, option.name)
        for choice in option.choices:
            assert render(language, choice.name)
            source = "built_in" if option.key == "picture_level" else "box"
            party = Counting(teams=2, language=language, picture_source=source)
            assert party.set(option.key, choice.value)


def test_what_would_change_past_rounds_is_not_offered_in_a_game():
    party = Counting(players=2)
    party.play("#at", "#at")
    assert not party.set("unique_points", 5)
    assert not party.set("preset", "quick")
    assert party.set("hourglass_s", 30)


def test_eight_players_make_equal_teams_and_the_table_is_told():
    party = Counting(teams=2)
    party.set("players", 8)
    assert [seat.team for seat in party.game.seats] == [0, 0, 1, 1, 2, 2, 3, 3]
    assert render("en", party.state.notice.text) == "8 players now make 4 teams"
    assert not party.set("teams", 2)


def test_sharing_a_sheet_and_back_keeps_names_phones_and_teammates():
    party = Counting(teams=2)
    party.seat("Ann", "Ben", "Cy", "Di")
    party.choose("Players", "Ben", "Swap teams with", "Cy")
    before = party.game.seats
    party.set("team_sheets", "one")
    assert [seat.name for seat in party.game.seats] == ["Ann & Cy", "Ben & Di"]
    party.set("team_sheets", "each")
    assert set(party.game.seats) == set(before)


@pytest.mark.parametrize("seed", range(20))
def test_no_choice_in_the_lobby_loses_a_guest(seed):
    rng, party = random.Random(seed), Counting(players=6)
    party.seat("Ann", "Ben", "Cy")
    for _ in range(25):
        options = setup.options(party.game)
        key = rng.choice([k for k in ("players", "teams", "team_sheets", "preset") if k in options])
        assert party.set(key, rng.choice(options[key].choices).value)
        settings, people = party.game.settings, staying(players_of(party.game.seats))
        guests = sorted((seat.name, seat.phone) for seat in people if seat.is_taken)
        assert guests == [(name, f"phone-{name}") for name in ("Ann", "Ben", "Cy")]
        assert (len(people), len(party.game.seats)) == (settings.players, settings.sheet_count)
        teams = [seat.team for seat in people]
        assert all(1 <= teams.count(team) <= TEAM_SIZE for team in range(settings.teams))


def test_one_who_leaves_in_the_lobby_can_come_back():
    party = Counting(players=3)
    party.seat("Ann", "Ben", "Cy")
    before = party.game
    party.choose("Players", "Ben", "Leave the game")
    assert party.game.settings.players == 2
    party.choose("Ben", "Play again")
    assert party.game == before


def test_a_handicap_counts_in_each_round_from_the_next_letter():
    party = Party(players=2)
    party.play("#at", "#at")
    party.tap_until(Phase.READY)
    party.choose("Players", "Player 2", "Handicap", "+2 a round")
    party.wait(100)
    for _ in range(2):
        party.play("#at", "#at")
    assert totals(party.game) == [3, 7]


def finish(party, *sheets):
    party.play(*sheets)
    party.tap_until(Phase.FINISHED)
    party.wait(5)


def test_a_rematch_keeps_seats_after_someone_left_and_takes_the_next_picture():
    party = Counting(players=4, rounds=2)
    party.seat("Ann", "Ben", "Cy", "Di")
    party.play("#at", "#ow", "", "")
    party.tap_until(Phase.READY)
    party.choose("A player leaves", "Ben")
    finish(party, "#at", "", "", "")
    assert [side.seats for side in standings(party.game) if side.has_left] == [(1,)]
    party.choose("Rematch")
    assert (party.phase, party.game.picture) == (Phase.READY, 3)
    party.play("", "", "", "#at")
    assert [party.game.seats[n].name for n in party.game.round.seats] == ["Ann", "Cy", "Di"]
    assert [side.seats for side in standings(party.game)] == [(3,), (0,), (2,)]


def test_the_rules_come_before_the_evenings_first_game_only():
    party = Party(players=2, rounds=1)
    party.tap()
    assert party.phase is Phase.RULES
    finish(party, "#at", "")
    party.tap(2)
    assert party.phase is Phase.READY


def test_the_last_standings_keep_the_leaders_secret():
    party = Party(players=5, rounds=1)
    party.play("", "#aa #bb", "#cc", "#dd #ee #ff #gg", "#hh #ii #jj")
    party.tap_until(Phase.STANDINGS)
    rows = [(side.seats[0], side.place, side.total) for side in board(party.game)]
    assert rows == [(1, 0, 0), (3, 0, 0), (4, 0, 0), (2, 4, 3), (0, 5, 0)]
    party.tap()
    assert board(party.game) == standings(party.game)


def test_the_lobby_keeps_the_last_game_and_the_tally_over_a_restart():
    party = Counting(players=2, rounds=1)
    party.seat("Ann", "Ben")
    for sheets in [("#aa #bb #cc", ""), ("", "#aa"), ("", "#aa")]:
        finish(party, *sheets)
        party.tap()
    party.restart()
    assert [(x.name, x.wins, x.total) for x in tally(party.game.evening)] == [
        ("Ben", 2, 6),
        ("Ann", 1, 9),
    ]
    party.choose("The last game")
    values = [render("en", item.value) for item in current_menu(party.state).items if item.value]
    assert values == ["1st · 3 points", "2nd · 0 points"]
    party.choose("Ben", "The evening so far", "Start a new tally")
    assert party.game.evening
    party.choose("Start a new tally")
    assert replay(party.moves).evening == ()


def test_a_later_versions_setting_is_carried_along():
    settings = Settings.model_validate({"jokers": 2}).changed(rounds=3)
    assert settings.model_dump()["jokers"] == 2
    with pytest.raises(ValueError, match="no such setting: joker"):
        settings.changed(joker=1)
