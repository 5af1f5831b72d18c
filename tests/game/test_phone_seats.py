"""Phones take seats, share no name, give seats back as they were, and join a round late."""

import pytest

from kiosk.game import events
from kiosk.game.effects import Refusal
from kiosk.game.moves import replay
from kiosk.game.record import Phase
from tests.game.party import Party, challenge, sheet


def names(party):
    return [seat.name for seat in party.game.seats]


def type_name(party, seat, name):
    party.send(events.SeatTouch(seat))
    party.choose("Type a name")
    party.send(events.Keystroke(name))
    party.choose("Done")
    party.send(events.LongHold())


def test_a_seat_that_is_given_back_has_its_name_again():
    party = Party(players=2)
    type_name(party, 0, "Gran")
    party.tap_until(Phase.READY)
    party.send(events.SeatClaim("ben", 0, "Ben"))
    party.send(events.SeatClaim("ben", 0, "Benny"))
    party.restart()

    assert party.send(events.SeatRelease("ben")) is None

    assert (names(party), party.game.seats[0].phone) == (["Gran", ""], None)
    assert party.send(events.SeatClaim("ben", 1, "Ben")) is None


@pytest.mark.parametrize(("given", "after"), [("Ben", ["Gran", "Ben"]), ("", ["Gran", ""])])
def test_moving_on_in_the_lobby_leaves_the_name_that_was_there(given, after):
    party = Party(players=2)
    type_name(party, 0, "Gran")
    party.send(events.SeatClaim("ben", 0, given))
    party.send(events.SeatClaim("ben", 1))
    assert names(party) == after


@pytest.mark.parametrize("name", ["Zoë", " ZOË ", "Zoe\u0308"])
def test_no_two_seats_share_a_name(name):
    party = Party(players=2)
    party.send(events.SeatClaim("zoe", 0, "Zoë"))
    for seat in (1, None):
        assert party.send(events.SeatClaim("other", seat, name)) is Refusal.NAME_TAKEN
    type_name(party, 1, name)
    assert party.state.notice.is_warning
    assert names(party) == ["Zoë", ""]
    assert party.send(events.SeatClaim("zoe", 0, name)) is None


def test_a_seat_is_not_given_back_during_a_vote():
    party = Party.at_c(players=2)
    party.send(events.SeatClaim("ann", 0))
    party.play("cat", "cow")
    party.send(challenge(party.game, "ann", (1, 0)))
    assert party.send(events.SeatRelease("ann")) is Refusal.NOT_NOW


def test_of_two_latecomers_only_the_one_who_asks_plays_the_round():
    party = Party.at_c(players=2)
    party.send(events.SeatClaim("ann", 0))
    party.tap_until(Phase.COUNTDOWN)
    for phone in ("cy", "di"):
        party.send(events.SeatClaim(phone, None, phone))
    assert party.send(events.RoundEntry("di", 0)) is None
    party.wait(party.game.sand_s)
    assert party.send(events.RoundEntry("cy", 0)) is Refusal.NOT_NOW
    party.send(events.PhoneSheet("ann", 0, sheet("cat")))
    party.send(events.PhoneSheet("di", 0, sheet("cat cow")))
    party.choose("Skip Player 2")
    assert party.points == [1, 0, 0, 4]
    assert replay(party.moves) == party.game
