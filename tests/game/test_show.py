import random
from dataclasses import replace

import pytest

from kiosk.game import events
from kiosk.game.effects import Cue, Refusal
from kiosk.game.record import Phase
from kiosk.game.results import totals
from kiosk.game.show import reach, script, wording
from kiosk.game.show.beats import BeatKind
from kiosk.game.state import Topic
from kiosk.text import render
from tests.game.monkey import Monkey
from tests.game.party import Party, challenge

SHEETS = "cat cow cats dog", "cup cat crab", "crab cat coin comb"


def at_the_show(*sheets, **settings):
    sheets = sheets or SHEETS
    party = Party(deck="chosen", letters="CD", reveal="show", players=len(sheets), **settings)
    for seat in range(len(sheets)):
        party.send(events.SeatClaim(f"phone{seat}", seat, f"Name{seat}"))
    while party.game.settings.shuffled_deck(party.state.seed) != "CD":
        party.state = replace(party.state, seed=party.state.seed + 1)
    party.play(*sheets)
    return party


def on_show(party):
    beat = party.state.playhead.beat
    is_word = beat.kind is BeatKind.WORD
    return party.game.round.entry(beat.entries[0]).text if is_word else f"{beat.kind} {beat.seat}"


def step(party):
    party.wait(party.state.wake_s - party.now_s + 1e-9)


def watch(party, until=None):
    seen = []
    while party.phase is Phase.SHOW and until not in seen:
        if on_show(party) not in seen:
            seen.append(on_show(party))
        else:
            step(party)
    return seen


def test_it_goes_as_reading_aloud_does_and_stores_only_the_turns():
    party = at_the_show()
    stored, heard = len(party.moves), len(party.effects)
    assert watch(party) == [
        *("name 0", "cat", "cow", "list 0"),
        *("name 1", "cup", "crab", "list 1"),
        *("name 2", "coin", "comb", "list 2"),
    ]
    assert party.phase is Phase.STANDINGS
    assert len(party.moves) - stored == 3
    landings = [e for e in party.effects[heard:] if e in (Cue.SHARED, Cue.UNIQUE, Cue.LEAD)]
    assert landings == [Cue.SHARED, Cue.UNIQUE, Cue.UNIQUE, Cue.LEAD, Cue.UNIQUE, Cue.LEAD]


def test_a_draw_is_no_change_of_leader_and_the_leader_goes_last():
    party = at_the_show("cat cow", "cup", "crab coin comb")
    leads = [wording.lead_line(party.game, beat) for beat in party.state.playhead.beats]
    assert [render("en", line) for line in leads if line] == ["Name2 takes the lead!"]
    party.play("dog", "den", "dot")
    assert script.turns(party.game) == [1, 0, 2]


def test_the_last_round_shows_no_total_and_no_leader():
    party = at_the_show()
    party.play("dog den", "dot", "dam")
    beats = party.state.playhead.beats
    assert (beats[0].before, beats[-1].after) == ((0, 0, 0), (6, 3, 3))
    assert {beat.leader for beat in beats} == {None}


def test_a_tap_skips_to_the_next_list():
    party = at_the_show()
    for seat in range(3):
        party.send(events.Tap(), 0.7)
        assert on_show(party) == f"list {seat}"
    party.send(events.Tap(), 0.7)
    assert party.phase is Phase.STANDINGS
    party.send(events.Back())
    assert on_show(party) == "list 2"


def test_a_hold_opens_the_word_that_was_on_show_when_the_press_began():
    party = at_the_show()
    watch(party, "cow")
    step(party)
    party.send(events.Press(), party.state.wake_s - party.now_s - 0.05)
    party.wait(0.8)
    party.send(events.Hold(), 0)
    assert [(at.topic, at.entry) for at in party.state.menus] == [(Topic.WORD, (0, 1))]
    party.wait(60)
    party.hold()
    assert on_show(party) == "cow"
    assert party.state.playhead.beat.after == (1, 1, 1)
    assert watch(party)[:2] == ["cow", "list 0"]


def test_a_vote_stops_it_and_a_restart_begins_the_turn_again():
    party = at_the_show()
    watch(party, "crab")
    assert party.send(challenge(party.game, "phone0", (2, 2)), 0) is Refusal.NOT_NOW
    assert party.send(challenge(party.game, "phone0", (1, 0)), 0) is None
    party.wait(60)
    assert on_show(party) == "crab"
    party.hold()
    party.restart()
    party.wait(60)
    party.tap()
    assert watch(party)[:4] == ["name 1", "cup", "crab", "list 1"]


def test_it_goes_on_when_the_word_on_show_is_gone_and_keeps_later_ones_secret():
    party = at_the_show()
    watch(party, "cup")
    party.send(events.Correction("phone2", 0, 2, None), 0)
    assert party.state.notice is None
    party.send(events.Correction("phone1", 0, 0, None), 0)
    assert watch(party) == ["crab", "list 1", "name 2", "comb", "list 2"]


def test_the_host_stops_on_a_word_that_has_just_gone_by():
    party = at_the_show()
    watch(party, "cow")
    name = party.state.playhead.beat.name
    watch(party, "name 1")
    party.send(events.ShowOrder("stop", name), 0)
    party.wait(60)
    assert on_show(party) == "cow"
    party.send(events.ShowOrder("go_on"))
    assert watch(party, "cup") == ["cow", "list 0", "name 1", "cup"]
    party.send(events.ShowOrder("end"))
    assert party.phase is Phase.STANDINGS
    assert party.send(events.ShowOrder("skip")) is Refusal.NOT_NOW


def test_an_offensive_word_scores_but_has_no_beat_of_its_own():
    party = at_the_show("cunt cat", "cow")
    assert party.state.playhead.beats[-1].after == (6, 3)
    assert watch(party) == ["name 0", "cat", "list 0", "name 1", "cow", "list 1"]


def test_long_lists_speed_up():
    def word_s(count):
        lists = [[f"c{a}{b}x" for b in "bdfghjklmnpqrtvwz"[:count]] for a in "aeio"]
        beats = at_the_show(*lists).state.playhead.beats
        return [beat.duration_s for beat in beats if (beat.kind, beat.seat) == (BeatKind.WORD, 0)]

    short, long = word_s(3), word_s(10)
    assert min(short) > max(long)
    assert long[:-1] == sorted(long[:-1], reverse=True)
    assert long[-1] > long[-2]


@pytest.mark.parametrize("seed", random.Random(0).sample(range(1, 999, 2), 8))
def test_whatever_happens_the_show_adds_up_to_the_points(seed):
    party = Monkey(seed)
    for _ in range(500):
        party.act()
        game, head = party.game, party.state.playhead
        assert (head is not None) == (game.phase is Phase.SHOW)
        if head is None:
            continue
        assert head.beat.seat == game.seat
        assert head.beats == script.script(game, party.state.words_per_leaf)
        assert reach.unreached(party.state).isdisjoint(head.beat.entries)
        if game.round.listed == game.round.seats:
            points = game.round.points if game.is_last_round else totals(game)
            sides = [side.seats for side in script.sides(game)]
            assert head.beats[-1].after == tuple(
                sum(points[n] for n in s if n < len(points)) for s in sides
            )
