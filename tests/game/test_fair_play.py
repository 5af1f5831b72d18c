"""What a phone cannot do by itself once the sheets are in."""

import pytest

from kiosk.game import events, hosting
from kiosk.game.menus import current_menu
from kiosk.game.record import Phase
from kiosk.game.results import totals, winners
from kiosk.game.state import Topic
from kiosk.rules.sheets import Entry, Question, Status
from tests.game.party import Party

WOLF = Entry("wolf", ("wool",), crop="ink")


def played(*lists, questions=(), **settings):
    party = Party(deck="chosen", letters="W", players=len(lists), **settings)
    party.send(events.SeatClaim("ann", 0))
    party.play(*lists, questions=questions)
    return party


def is_waiting(party):
    menu = current_menu(party.state)
    return menu is not None and menu.topic is Topic.APPROVAL


RAISING = {
    "adding": (events.MissedWords("ann", 0, ("wig",)), [8, 4]),
    "respelling": (events.Correction("ann", 0, 0, "wig"), [7, 6]),
    "a reading nobody asked about": (events.Correction("ann", 0, 0, "wool"), [7, 6]),
    "saying that it is no crossing-out": (events.Correction("ann", 0, 1, "wand"), [8, 4]),
    "restoring": (events.OfferTaken(0, (0, 1), "restore|", phone="ann"), [8, 4]),
    "a second meaning": (events.OfferTaken(0, (0, 3), "second_meaning|", phone="ann"), [8, 4]),
    "dividing": (events.Correction("ann", 0, 2, "well, wig"), [8, 4]),
    "spoiling a rival's word": (events.Correction("ann", 0, 4, "wasp"), [5, 2]),
}


@pytest.mark.parametrize("change", RAISING)
@pytest.mark.parametrize("is_given", [True, False])
def test_a_change_in_ones_own_favour_waits_and_outlasts_a_restart(change, is_given):
    own = [WOLF, Entry("wand", aside=Status.CROSSED_OUT), "well", "well", "web"]
    party = played(own, "wolf wasp", "web")
    event, after = RAISING[change]
    assert party.send(event) is None
    party.restart()
    party.tap()
    assert (is_waiting(party), party.points[:2]) == (True, [5, 4])
    party.choose("Let it count" if is_given else "Leave it as it was")
    assert (is_waiting(party), party.points[:2]) == (False, after if is_given else [5, 4])


def test_the_winner_does_not_change_until_the_host_agrees():
    party = played([WOLF], "wasp web")
    party.tap_until(Phase.FINISHED)
    for _ in range(2):
        party.send(events.MissedWords("ann", 0, ("wig", "wand")))
    assert winners(party.game) == [1]
    assert not next(x for x in hosting.panels(party.state) if x.name == "main").controls
    (panel,) = (x for x in hosting.panels(party.state) if x.name == "prompt-approval")
    party.send(events.HostOrder(panel.keyed[0][0]))
    assert (winners(party.game), totals(party.game), is_waiting(party)) == ([0], [9, 6], False)


def test_the_table_sees_the_handwriting_and_a_later_ruling_ends_the_request():
    party = played([WOLF], "wolf")
    party.send(events.Correction("ann", 0, 0, "wig"))
    assert [entry.crop for _, entry in current_menu(party.state).exhibits] == ["ink"]
    party.send(events.Correction("ann", 0, 0, None))
    assert (is_waiting(party), party.points) == (False, [0, 3])


def test_helping_a_teammate_waits_too():
    teams = [seat.team for seat in Party(players=4, teams=2).game.seats]
    party = played(*("wolf" if team == teams[0] else "wasp" for team in teams), teams=2)
    party.send(events.Correction("ann", 0, 0, None))
    assert is_waiting(party)


@pytest.mark.parametrize(
    ("event", "waits"),
    [
        (events.Correction("ann", 0, 0, "wool"), False),
        (events.OfferTaken(0, (0, 0), "reading||wool", phone="ann"), False),
        (events.OfferTaken(0, (0, 0), "nobody_else|", phone="ann"), True),
        (events.OfferTaken(0, (0, 0), "type|", "wig", phone="ann"), True),
    ],
)
def test_only_the_readings_that_were_asked_about_need_no_approval(event, waits):
    question = Question(((0, 0),), (("wolf",), ("wool",)), (0.5, 0.5))
    party = played([WOLF], "wolf", questions=[question])
    party.send(event)
    assert (is_waiting(party), party.points) == (waits, [1, 1] if waits else [3, 3])
    if waits:
        party.choose("Let it count")
    assert (party.points, party.phase is Phase.QUESTION) == ([3, 3], False)


@pytest.mark.parametrize("text", ["Wolff", "wolfe", "wolf 2", "w-o-l-f", "wolves", "wolf, wolf 2"])
@pytest.mark.parametrize("entry", [0, 1, 2], ids=["itself", "another", "added"])
def test_a_word_that_fell_stays_down_however_it_is_spelt(text, entry):
    party = played("wolf wasp", "wasp")
    party.send(events.OfferTaken(0, (0, 0), "challenge|"))
    party.choose("Most say no")
    assert party.send(events.Correction("ann", 0, entry, text)) is None
    party.send(events.Correction("ann", 0, entry, text + "f"))
    assert not is_waiting(party)
    assert party.points[0] == (0 if entry == 1 else 1)


def test_a_real_word_that_looks_like_a_fallen_one_counts_and_an_undone_vote_bars_nothing():
    party = played("wool", "wasp")
    party.send(events.OfferTaken(0, (0, 0), "challenge|"))
    party.choose("Most say no")
    party.send(events.MissedWords("ann", 0, ("wood", "woolh")))
    party.choose("Let it count")
    statuses = [mark.status for mark in party.game.round.marks[0]]
    assert statuses == [Status.REJECTED, Status.UNIQUE, Status.REJECTED]
    party.choose("Undo", "“wool” falls")
    assert Status.REJECTED not in [mark.status for mark in party.game.round.marks[0]]
