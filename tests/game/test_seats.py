import pytest

from kiosk.game import events
from kiosk.game.record import Phase
from kiosk.game.results import standings, totals, winners
from kiosk.rules.laying import settings_for
from kiosk.rules.seats import Seat, staying
from kiosk.rules.settings import Settings
from tests.game.party import Party


def test_members_score_as_players_and_add_up():
    party = Party.at_c(players=4, teams=2)
    party.play("cat cup", "cat", "cow", "car")
    assert [(s.team, s.seats, s.total) for s in standings(party.game)] == [
        (1, (2, 3), 6),
        (0, (0, 1), 5),
    ]
    assert winners(party.game) == [2, 3]


def test_a_team_with_one_sheet_is_one_seat():
    party = Party.at_c(players=9, teams=3, team_sheets="one")
    party.play("cat", "cat", "cow")
    assert totals(party.game) == [1, 1, 3]


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ({"players": 12}, {"teams": 2}, (6, 2)),
        ({"players": 2}, {"teams": 4}, (4, 4)),
        ({"teams": 2}, {"players": 10}, (10, 4)),
        ({"teams": 4}, {"players": 3}, (3, 3)),
    ],
)
def test_teams_and_players_are_made_to_fit(before, change, after):
    settings = Settings(**before).changed(**change)
    assert (settings.players, settings.teams) == after


def test_two_players_swap_teams():
    party = Party(teams=2)
    party.choose("Players", "Player 2", "Swap teams with", "Player 3")
    assert [seat.team for seat in party.game.seats] == [0, 1, 0, 1]


def test_players_join_sit_out_and_leave_between_rounds():
    party = Party(players=3)
    party.play("#aa", "#bb", "#cc")
    party.tap_until(Phase.READY)
    party.choose("Players", "Add a player", "Player 2", "Sit out", "Back", "Close")
    party.play("#aa", "", "#cc", "#dd")
    assert (party.game.round.seats, totals(party.game)) == ((0, 2, 3), [6, 3, 6, 3])
    party.choose("Players", "Player 1", "Leave the game", "Player 3")
    assert "Sit out" not in party.labels()


def test_a_name_is_typed_and_kept_for_the_next_game():
    party = Party.at_c(players=2)
    party.choose("Players", "Player 2", "Type a name")
    party.send(events.Keystroke("Zoëx\b\x1b"))
    party.choose("Done", "Back", "Back", "Close")
    party.play("cat", "cup")
    party.tap_until(Phase.LOBBY)
    assert [seat.name for seat in party.game.seats] == ["", "Zoë"]


def test_in_the_lobby_a_leaver_makes_room():
    party = Party(players=6, teams=2)
    party.choose("Players", "Player 2", "Leave the game", "Add a player")
    assert (party.game.settings.players, party.game.settings.teams) == (6, 2)
    assert sorted(seat.team for seat in staying(party.game.seats)) == [0, 0, 0, 1, 1, 1]


def test_a_new_evening_clears_every_name_and_phone_at_once():
    party = Party(players=2)
    for seat in range(2):
        party.send(events.SeatClaim(f"phone-{seat}", seat, "Ann"))
    party.choose("Players", "Clear all names and phones")
    assert party.game.seats[0].name == "Ann"
    party.choose("Clear all names and phones")
    assert {(seat.name, seat.phone) for seat in party.game.seats} == {("", None)}


def test_a_game_of_one_seat_is_followed_by_one_of_two():
    assert settings_for((Seat("Ann"),), Settings()).players == 2
