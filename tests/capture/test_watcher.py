from itertools import count
from typing import get_args

import cv2
import numpy as np
import pytest

from benchmarks.stand_view import PAPERS_MM, Sheet, bare_mat, lay, preview
from benchmarks.watcher import Bench
from kiosk.capture import SheetWatcher, Sight, veil
from kiosk.samples import (
    SKIN_TONES,
    Cover,
    Surface,
    draw_hand,
    draw_kept_sheet,
    draw_sheet,
    draw_table,
)

PREVIEW = (640, 480)
WORDS = ["castle", "candle", "cloud", "carrot", "crown"]
NOISE = np.random.default_rng(0).normal(0, 3, (3, 480, 640, 3)).astype(np.int16)
TICKS = count()


def sheet(words=WORDS, seed=1, size=PREVIEW, **options):
    return draw_sheet(words, seed=seed, size=size, **options)


def watch(watcher, scene, frames=8):
    """The sights of a still scene at 10 frames a second, with noise and drifting exposure."""
    films = (
        cv2.addWeighted(scene, 1 - i / 100, NOISE[i % 3], 1, 0, dtype=cv2.CV_8U)
        for i in range(frames)
    )
    return [watcher.observe(frame, next(TICKS) / 10) for frame in films]


@pytest.fixture
def watcher():
    """A watcher that has taken the usual sheet, from a full-size photo, for seat 3."""
    watcher = SheetWatcher()
    watcher.taken(sheet(size=(1600, 1200)), 3)
    return watcher


@pytest.mark.parametrize("surface", get_args(Surface))
def test_a_sheet_is_ready_after_lying_still_and_a_table_never(surface):
    watcher = SheetWatcher()
    assert watch(watcher, sheet(surface=surface))[4:] == [Sight.SETTLING] * 2 + [Sight.READY] * 2
    assert watcher.progress == 1
    assert set(watch(watcher, draw_table(surface=surface, size=PREVIEW))[2:]) == {Sight.EMPTY}
    assert watcher.progress == 0


@pytest.mark.parametrize(
    "options", [{"zoom": 2.2, "words": WORDS * 3}, {"words": ["cat"]}, {"pencil": True}]
)
def test_a_close_short_or_faint_sheet_is_taken(options):
    assert watch(SheetWatcher(), sheet(**options))[-1] is Sight.READY


@pytest.mark.parametrize("ruling", ["plain", "ruled", "squared"])
def test_a_blank_sheet_waits_for_a_tap(ruling):
    assert watch(SheetWatcher(), sheet([], ruling=ruling))[-1] is Sight.EMPTY


def test_a_slowly_sliding_sheet_is_not_ready():
    watcher, scene = SheetWatcher(), sheet()
    assert Sight.READY not in {watcher.observe(np.roll(scene, i, 1), i / 10) for i in range(20)}


@pytest.mark.parametrize("cover", get_args(Cover))
@pytest.mark.parametrize("skin", range(len(SKIN_TONES)))
@pytest.mark.parametrize("surface", ["oak", "pale"])
def test_a_hand_holds_back_the_photo(cover, skin, surface):
    scene = draw_hand(sheet(surface=surface), cover, skin=skin, at=(0.52, 0.6))
    assert watch(SheetWatcher(), scene)[-1] is Sight.COVERED


def test_a_hand_is_seen_in_a_grey_preview():
    watcher = SheetWatcher()
    scene = cv2.cvtColor(draw_hand(sheet(), skin=2, at=(0.52, 0.6)), cv2.COLOR_BGR2GRAY)
    assert [watcher.observe(scene, now_s) for now_s in (0, 1)] == [Sight.MOVING, Sight.COVERED]


def test_a_flaw_in_a_bare_table_is_not_writing():
    table = draw_table(surface="pale", size=PREVIEW)
    cv2.circle(table, (300, 200), 5, (120, 120, 120), 1)
    assert watch(SheetWatcher(), table)[-1] is Sight.EMPTY


def test_an_arm_right_across_the_sheet_holds_back_the_photo():
    scene = draw_hand(sheet(), "fist", skin=3, at=(0.1, 0.55), from_deg=90)
    assert watch(SheetWatcher(), scene)[-1] is Sight.COVERED


@pytest.mark.parametrize(
    "options", [{}, {"shift": (0.1, 0.03)}, {"tilt_deg": 90}, {"tilt_deg": 200}, {"zoom": 0.9}]
)
@pytest.mark.parametrize("light", [(1, 1, 1), (0.35, 0.45, 0.5)])
def test_a_sheet_put_back_is_not_taken_twice(watcher, options, light):
    watch(watcher, draw_table(size=PREVIEW), frames=3)
    assert watch(watcher, (sheet(**options) * light).astype(np.uint8))[-1] is Sight.ALREADY_TAKEN


@pytest.mark.parametrize("seed", range(2, 6))
def test_the_same_words_by_another_player_on_the_pile_are_new(watcher, seed):
    watch(watcher, sheet(), frames=3)
    assert watch(watcher, sheet(seed=seed, onto=sheet()))[-1] is Sight.READY


def test_match_takes_any_size_and_grey(watcher):
    watcher.taken(sheet(seed=2), 0)
    assert watcher.match(sheet(seed=2, size=(2000, 1500), tilt_deg=30)) == 0
    assert watcher.match(cv2.cvtColor(sheet(), cv2.COLOR_BGR2GRAY)) == 3
    assert watcher.match(sheet(seed=3)) is None
    assert watcher.match(np.zeros((1, 1), np.uint8)) is None


@pytest.mark.parametrize("release", [lambda watcher: watcher.forget(3), SheetWatcher.reset])
def test_a_retake_or_a_new_round_frees_the_sheet(watcher, release):
    assert watch(watcher, sheet())[-1] is Sight.ALREADY_TAKEN
    release(watcher)
    assert watch(watcher, sheet())[-1] is Sight.READY


def test_the_veil_keeps_the_sheet_and_loses_the_strokes():
    veiled = veil(sheet()).astype(int)
    assert veiled.shape == (120, 160, 3)
    assert veiled[60, 80, 0] > veiled[60, 10, 0] + 80
    plain = cv2.resize(sheet(), (160, 120), interpolation=cv2.INTER_AREA).astype(int)
    kept, strokes = (np.square(np.diff(a[14:60, 48:100], axis=1)).sum() for a in (veiled, plain))
    assert kept < strokes / 30


@pytest.mark.parametrize("seed", range(4))
def test_sheets_with_one_small_word_each_are_told_apart(seed):
    watcher = SheetWatcher()
    for key, name in enumerate(("Anna", "David", "Hugo", "Laura", "Marco")):
        signed = draw_kept_sheet([], seed=5 * seed + key, name=name, font="Kalam")
        assert watcher.match(signed) is None
        watcher.taken(signed, key)


def test_a_sheet_left_lying_is_new_again_with_one_more_word():
    watcher, old = SheetWatcher(), [WORDS] * 6
    watcher.taken(draw_kept_sheet(old, seed=1), 4)
    nudged, grown = (
        draw_kept_sheet(lists, seed=1, tilt_deg=7, size=PREVIEW) for lists in (old, [*old, ["dog"]])
    )
    assert (watch(watcher, nudged)[-1], watcher.owner) == (Sight.ALREADY_TAKEN, 4)
    assert watch(watcher, draw_table(size=PREVIEW))[-1] is Sight.EMPTY
    assert (watch(watcher, grown)[-1], watcher.owner) == (Sight.READY, None)


def on_the_stand(photo, watcher=None, noise=0.5):
    bench = Bench(0)
    bench.noise = noise
    return bench.show(watcher or SheetWatcher(), preview(photo))


@pytest.mark.parametrize("noise", [0.5, 4])
@pytest.mark.parametrize("paper", PAPERS_MM)
def test_one_small_word_in_pencil_is_taken_from_the_dark_mat(paper, noise):
    faint = Sheet(["crown"], 1, paper, writing_mm=4, pencil=True, ruling="ruled")
    assert on_the_stand(lay(faint, 84), noise=noise) is Sight.READY


@pytest.mark.parametrize("noise", [0.5, 1, 2])
def test_a_slip_on_a_wide_black_mat_comes_to_rest(noise):
    photo = lay(Sheet(WORDS, 1, "A6"), -90, (0, 110), onto=bare_mat() // 3)
    assert on_the_stand(photo, noise=noise) is Sight.READY


def test_a_second_slip_or_the_back_is_a_further_page():
    watcher, more = SheetWatcher(), Sheet(["cup"], 2, "A6")
    first = lay(Sheet(WORDS, 1, "A6"), 4, (-62, 0))
    watcher.taken(preview(first), 0)
    assert on_the_stand(first, watcher) is Sight.ALREADY_TAKEN
    assert on_the_stand(lay(more, -6, (62, 10), onto=first), watcher) is Sight.READY
    assert on_the_stand(lay(more, 4, (-62, 0)), watcher) is Sight.READY


def test_one_small_word_is_not_retaken_where_it_lies():
    watcher, photo = SheetWatcher(), lay(Sheet(["crown"], 3, writing_mm=4))
    watcher.taken(preview(photo), 0)
    assert on_the_stand(photo, watcher, noise=2) is Sight.ALREADY_TAKEN
