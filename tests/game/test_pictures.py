"""Letter cards from the box, and pictures that are not."""

from dataclasses import replace

import pytest

from kiosk.game import events
from kiosk.game.effects import Refusal
from kiosk.game.phrases import plain
from kiosk.game.pictures import dealing, things
from kiosk.game.record import Phase
from kiosk.game.results import accepted_words
from kiosk.game.state import OpenMenu, Topic
from kiosk.rules.pictures import Picture, Thing
from kiosk.rules.settings import Settings
from tests.game.party import Party

CAT, CUP = Thing(("cat", "kitten"), (0, 0, 9, 9)), Thing(("mug", "cup"), (9, 9, 20, 20))
COW, DOG = Thing(("cow", "cattle"), (5, 5, 8, 8)), Thing(("dog",), (1, 1, 2, 2))
SCENE = Picture("scene", (30, 20), (CAT, CUP, COW, DOG))


def counted_in(letters="C"):
    party = Party(players=2, deck="chosen", letters=letters, picture_source="built_in")
    party.send(events.SeatClaim("ann", 0))
    party.send(events.SeatClaim("ben", 1))
    party.tap_until(Phase.COUNT_IN)
    return party


def deliver(party, picture=SCENE, trouble=None):
    party.send(dealing.PictureMade(dealing.wanted(party.game), picture, trouble), 0)


def test_the_picture_is_ordered_before_its_round_and_comes_with_the_letter():
    party = Party.at_c(picture_source="built_in")
    party.tap_until(Phase.READY)
    early = dealing.wanted(party.game)
    party.tap()
    assert dealing.wanted(party.game) == early
    deliver(party)
    assert dealing.visible(party.game, 0) is None
    party.wait(3)
    assert (party.phase, dealing.visible(party.game, 0)) == (Phase.COUNTDOWN, SCENE)
    party.restart()
    party.tap()
    assert (party.phase, dealing.visible(party.game, 0)) == (Phase.PAUSED, None)
    party.tap()
    assert dealing.visible(party.game, 0) == SCENE
    party.wait(60)
    assert (party.phase, dealing.visible(party.game, 0)) == (Phase.HAND_IN, None)


def test_the_hourglass_waits_for_the_picture_of_a_redrawn_letter():
    party = counted_in("BC")
    first = dealing.wanted(party.game)
    party.choose("Draw another letter", "Draw another letter")
    party.send(dealing.PictureMade(first, SCENE))
    party.wait(30)
    assert (party.phase, party.game.sand_s) == (Phase.COUNT_IN, 60)
    deliver(party)
    party.wait(0.25)
    assert party.phase is Phase.COUNTDOWN


def test_with_no_picture_to_be_had_the_table_is_told_and_the_game_goes_on():
    party = counted_in()
    deliver(party, Picture(None), plain("beach.jpg"))
    assert party.state.notice.text == plain("beach.jpg")
    party.wait(3)
    assert (party.phase, dealing.visible(party.game, 0)) == (Phase.COUNTDOWN, None)


@pytest.fixture
def revealed():
    party = counted_in()
    deliver(party)
    party.wait(63)
    party.hand_in("cats crocodile", "cup")
    return party


def test_words_find_their_things_and_one_that_names_none_still_scores(revealed):
    round_ = revealed.game.round
    assert [things.things_for(round_, ref) for ref in round_.refs()] == [(CAT,), (), (CUP,)]
    assert things.unfound(round_, 3) == (("cow", COW),)
    assert set(things.prior(round_)) == {"cat", "cup", "cow", "cattle"}
    assert revealed.points == [6, 3]


def test_only_the_writer_or_a_shared_screen_points(revealed):
    assert revealed.send(events.Pointing((0.5, 0.5), "ann")) is Refusal.NOT_NOW
    revealed.send(events.OfferTaken(0, (0, 1), "challenge|"))
    assert revealed.send(events.Pointing((0.5, 0.5), "ben")) is Refusal.NOT_NOW
    assert revealed.send(events.Pointing((0.5, 0.5), "nobody")) is Refusal.NO_SEAT
    assert revealed.send(events.Pointing((0.5, float("nan")), "ann")) is Refusal.NOT_NOW
    revealed.send(events.Pointing((0.1, 0.1)))
    revealed.send(events.Pointing((0.2, 0.7), "ann"))
    revealed.restart()
    assert revealed.game.vote.spot == (0.2, 0.7)


def test_pointing_in_a_show_of_hands_opens_the_vote(revealed):
    assert revealed.send(events.Pointing((0.5, 0.5))) is Refusal.NOT_NOW
    revealed.state = replace(revealed.state, menus=(OpenMenu(Topic.WORD, entry=(0, 1)),))
    revealed.send(events.Pointing((0.3, 0.6)))
    vote = revealed.game.vote
    assert (vote.word, vote.spot, revealed.state.menus) == ("crocodile", (0.3, 0.6), ())


def test_a_scenes_words_teach_nothing_about_the_boxs_pictures(revealed):
    assert revealed.game.round.revealed and not accepted_words(revealed.game)


def test_correcting_the_letter_keeps_the_picture():
    party = counted_in("CD")
    deliver(party)
    party.wait(63)
    other = party.game.deck[0]
    party.choose("Change the letter", other)
    assert (party.game.round.letter, party.game.round.dealt) == (other, SCENE)
    assert dealing.wanted(party.game) is None


def test_letters_without_scenes_stay_out_of_the_deck():
    chosen = Settings(deck="chosen", letters="BQX")
    assert chosen.deck_letters == "BQX"
    assert chosen.changed(picture_source="built_in").deck_letters == "B"


def test_the_button_picks_the_card_that_was_drawn_and_offers_it_only_once():
    party = Party(players=2, letter_cards="box")
    party.tap_until(Phase.READY)
    party.tap()
    party.choose("K L M N O", "M")
    party.choose("Draw another letter", "Draw another letter")
    party.tap()
    party.choose("A B C D E", "C")
    party.wait(63)
    party.hand_in("cat", "cow")
    party.tap_until(Phase.READY)
    party.tap()
    assert ([r.letter for r in party.game.rounds], party.labels()[0]) == (["C"], "A B D E F")


def test_setting_up_asks_teams_how_many_sheets_they_have():
    party = Party(players=4)
    party.choose("Set up a game", "Children", "English", "4", "2, one sheet a team")
    assert (party.state.menus, party.game.settings.one_sheet_a_team) == ((), True)
