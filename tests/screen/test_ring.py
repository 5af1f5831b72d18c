from dataclasses import replace

import pytest

from kiosk.game.record import Phase
from kiosk.game.results import winners
from kiosk.look.palette import BLACK, SEAT_COLOURS, WHITE
from kiosk.screen.ring import CELEBRATION_S, FLASH_S, next_change_s, ring_colours
from tests.game.test_any_order import collecting


def at(moment, age_s, count=24, **options):
    return ring_colours(moment.state, moment.state.phase_since_s + age_s, count, **options)


def lit(colours):
    return sum(colour != BLACK for colour in colours)


def test_it_drains_like_sand(moments):
    assert [lit(at(moments["countdown"], age_s)) for age_s in (0, 15, 30, 45)] == [24, 18, 12, 6]


def test_it_beats_in_red_for_the_last_ten_seconds(moments):
    beat, rest = at(moments["countdown"], 50), at(moments["countdown"], 50.5)
    assert (lit(beat), lit(rest)) == (24, 4)
    assert all(red > 5 * green for red, green, _ in beat)


def test_it_calls_a_seat_by_its_colour_and_flashes_after_the_photo(moments):
    moment = moments["hand-in"]
    called, flash_s = (SEAT_COLOURS[moment.state.game.seat],) * 24, moment.state.phase_since_s
    assert at(moment, 0) == at(moment, FLASH_S + 0.01, flash_at_s=flash_s) == called
    assert at(moment, 0, flash_at_s=flash_s) == (WHITE,) * 24
    assert next_change_s(moment.state, flash_s, flash_s) < flash_s + FLASH_S
    assert next_change_s(moment.state, flash_s + 1, flash_s) is None


def test_in_any_order_it_shows_who_is_still_to_come():
    guests = collecting()
    guests.lay("ben")
    anna, _, clara = SEAT_COLOURS[:3]
    assert ring_colours(guests.state, guests.now_s, 6) == (anna, anna, BLACK, BLACK, clara, clara)


def test_a_question_calls_its_writer(moments):
    seat, _ = moments["question"].state.game.round.open_questions[0].entry
    assert set(at(moments["question"], 0)) == {SEAT_COLOURS[seat]}


def test_it_fills_while_a_word_waits_and_lands_in_its_writers_colours(moments):
    state = moments["show-shared"].state
    since_s, beat = state.playhead.since_s, state.playhead.beat
    waiting = ring_colours(state, since_s + beat.lands_s / 2, 24)
    assert waiting[:11] == (SEAT_COLOURS[beat.seat],) * 11 and waiting[13:] == (BLACK,) * 11
    landed = ring_colours(state, since_s + beat.duration_s, 24)
    assert set(landed) == {SEAT_COLOURS[seat] for seat, _ in beat.entries}


def test_a_hold_fills_it(moments):
    assert at(moments["lobby"], 0, hold_progress=0.5).count(WHITE) == 12


def test_it_ends_in_the_winners_colour(moments):
    moment = moments["finished"]
    assert set(at(moment, CELEBRATION_S)) == {SEAT_COLOURS[s] for s in winners(moment.state.game)}
    assert at(moment, 1) != at(moment, 1.1)


@pytest.mark.parametrize("count", [0, 1, 24, 61])
def test_it_is_constant_whenever_it_says_so(moments, count):
    for moment in moments.values():
        moment = replace(moment, now_s=moment.state.phase_since_s + CELEBRATION_S + 0.01)
        colours = ring_colours(moment.state, moment.now_s, count)
        assert len(colours) == count and all(0 <= v <= 255 for c in colours for v in c)
        if next_change_s(moment.state, moment.now_s, None) is None:
            assert ring_colours(moment.state, moment.now_s + 7.3, count) == colours
        else:
            assert moment.state.is_timed or moment.state.phase in (Phase.READING, Phase.SHOW)
