"""The show, the awards and the picture on the kiosk's screen."""

from dataclasses import replace

import pytest

from benchmarks.gallery import Table
from kiosk.game import events
from kiosk.game.record import Phase
from kiosk.game.results import winners
from kiosk.game.state import SUSPENSE_S
from kiosk.rules.rulings import Ruling, Verdict
from kiosk.screen.painter import Painter
from kiosk.screen.ring import ring_colours
from kiosk.screen.views.awards import LEAF_S
from tests.screen.looking import draw, pixels, texts


def into(moment, age_s):
    return replace(moment, now_s=moment.state.playhead.since_s + age_s)


def test_a_word_keeps_its_outcome_back_until_it_lands(moments):
    moment = moments["show-unique"]
    beat, round_ = moment.state.playhead.beat, moment.state.game.round
    waiting, landed = (texts(into(moment, beat.lands_s + by_s)) for by_s in (-0.05, 0.05))
    assert round_.heading(beat.entries[0]) in waiting
    assert set(landed) - set(waiting) == {"Only Zoë!"}
    assert draw(moment)[1].hit((400, 150)) == events.Hold()


@pytest.mark.parametrize("name", ["show-shared", "show-unique-lead", "scene-word", "scene-missed"])
def test_a_beat_moves_and_ends_as_it_is_drawn_afresh(moments, name):
    moment, painter = moments[name], Painter()
    duration_s = moment.state.playhead.beat.duration_s
    frames = {pixels(into(moment, duration_s * n / 20), painter=painter) for n in range(20)}
    assert len(frames) > 5
    assert pixels(moment, painter=painter) == pixels(moment)


def test_nothing_tells_who_won_until_the_drum_roll_ends():
    table = Table.open(rounds=1)
    table.tap_until(Phase.FINISHED)
    game, firsts, ends = table.state.game, set(), set()
    for seat in range(4):
        won = game.round.with_ruling(Ruling(Verdict.ADJUST, seat=seat, number=50))
        table.state = replace(table.state, game=replace(game, rounds=(won,)))
        assert winners(table.state.game) == [seat]
        firsts.add((pixels(table.moment(0)), ring_colours(table.state, table.now_s, 24)))
        ends.add(pixels(table.moment(SUSPENSE_S + 0.5)))
    assert (len(firsts), len(ends)) == (1, 4)


def test_awards_that_do_not_all_fit_take_turns():
    table, painter, seen = Table.open(is_crowded=True, rounds=1), Painter(), set()
    table.tap_until(Phase.FINISHED)
    for leaf in range(6):
        labels = draw(table.moment(SUSPENSE_S + LEAF_S * (leaf + 0.9)), painter=painter)[1].labels
        seen |= {label.text for label in labels if label.rect.centery > 190 > label.rect.centerx}
    assert {seat.name for seat in table.state.game.seats} <= seen


def test_the_picture_comes_with_the_letter_and_a_pause_hides_it():
    def is_shown(size=(1280, 720)):
        moment = table.moment(1)
        return pixels(moment, size) != pixels(replace(moment, crop=lambda name: None), size)

    table, shown = Table.open(picture_source="built_in", phones=True), []
    table.tap_until(Phase.READY)
    assert not any(text.startswith("Picture") for text in texts(table.moment()))
    for event in (events.Tap(), events.Tick(), events.Tap(), events.Tap()):
        table.send(event)
        shown.append(is_shown())
    assert shown == [False, True, False, True]
    assert not is_shown((800, 480))


def test_the_lobby_says_when_no_screen_is_large_enough(moments):
    def warns(size):
        return any("too small" in text for text in texts(moments["scene-lobby"], size))

    assert warns((800, 480)) and not warns((1280, 720))


def test_a_touch_of_the_picture_points_and_the_place_is_enlarged(moments):
    moment = moments["scene-vote"]
    targets = [(rect, g) for rect, g in draw(moment)[1].targets if isinstance(g, events.Pointing)]
    whole = targets[0][0].unionall([rect for rect, _ in targets])
    touch = draw(moment)[1].hit((whole.left + whole.width // 4, whole.top + whole.height * 3 // 4))
    assert touch.spot == pytest.approx((0.25, 0.75), abs=0.03)
    game = moment.state.game
    unpointed = replace(moment.state, game=replace(game, vote=replace(game.vote, spot=None)))
    assert pixels(moment) != pixels(replace(moment, state=unpointed))


def test_the_show_ends_with_things_that_nobody_found(moments):
    moment = moments["scene-missed"]
    round_ = moment.state.game.round
    names = {name for name, _ in moment.state.playhead.beat.lit}
    assert len(names) == 3 and names <= set(texts(moment))
    assert names.isdisjoint(round_.entry(ref).text for ref in round_.refs())
