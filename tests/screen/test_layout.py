"""Nothing clips or overlaps, at any size, in any language, however full the table."""

import random
from dataclasses import replace

import pytest

from benchmarks.gallery import INVITATION, WARNINGS, Table, gallery
from kiosk.game import events
from kiosk.game.handing_in.jobs import photos_to_read
from kiosk.game.menus import current_menu
from kiosk.game.record import Phase
from kiosk.game.state import OpenMenu, Topic
from kiosk.rules.rulings import Ruling, Verdict
from kiosk.rules.sheets import Entry, Question, Reading, Sheet
from kiosk.screen.painter import Painter, words_per_leaf
from tests.screen.looking import draw, faults, texts

SMALL = (480, 320)


def is_overlong(text):
    """Only an entry far longer than any word may be cut, where many share a small screen."""
    return "very long entry very long" in text


@pytest.mark.parametrize(
    ("size", "language", "is_crowded"),
    [
        *((SMALL, language, True) for language in ("en", "it", "fr", "de", "es")),
        (SMALL, "de", False),
        ((320, 480), "de", True),
        ((320, 480), "fr", False),
        ((800, 480), "de", True),
        ((480, 800), "es", True),
        ((720, 720), "it", True),
        ((1920, 1080), "fr", True),
    ],
)
def test_every_screen_fits(size, language, is_crowded):
    shots = gallery(is_crowded=is_crowded, language=language, words_per_leaf=words_per_leaf(size))
    may_be_cut = is_overlong if size[0] < 480 else lambda text: False
    found = {n: faults(draw(s, size)[1], size, may_be_cut=may_be_cut) for n, s in shots.items()}
    assert {name: trouble for name, trouble in found.items() if trouble} == {}


def test_the_gallery_has_every_phase_and_menu(moments):
    assert {moment.state.phase for moment in moments.values()} == set(Phase)
    menus = [current_menu(moment.state) for moment in moments.values()]
    assert {menu.topic for menu in menus if menu} == set(Topic)


def test_the_check_notices_a_screen_that_is_too_small_and_nothing_raises(moments):
    for size in ((200, 120), (30, 400), (1, 1)):
        assert all(faults(draw(moment, size)[1], size) for moment in moments.values())


@pytest.mark.parametrize("seed", range(6))
def test_screens_fit_wherever_random_touches_lead(seed):
    chance = random.Random(seed)
    size = (SMALL, (480, 800), (800, 480))[seed % 3]
    language = ("de", "fr", "it", "es", "en")[seed % 5]
    table = Table.open(is_crowded=seed < 3, language=language, words_per_leaf=words_per_leaf(size))
    table.tap_until(Phase.SHARED)
    painter, seen = Painter(), set()
    for _ in range(120):
        drawn = draw(table.moment(), size, painter)[1]
        assert faults(drawn, size, may_be_cut=is_overlong) == []
        seen.add((table.state.phase, table.state.menus[-1:]))
        table.send(chance.choice(drawn.targets)[1])
        if table.state.phase is Phase.READING:
            table.read(asks=True)
    assert len(seen) > 10


def test_words_per_leaf():
    assert words_per_leaf(SMALL) == words_per_leaf(SMALL[::-1]) >= 11
    assert words_per_leaf((800, 480)) == words_per_leaf((480, 800)) == 30
    assert words_per_leaf((1, 1)) == 1


@pytest.mark.parametrize("size", [SMALL, (320, 480)])
def test_many_warnings_are_shown_in_full(size):
    warnings = (*WARNINGS, WARNINGS[0] + " Then wait.", WARNINGS[1] + " Then wait.")
    moment = Table.open(is_crowded=True).moment(warnings=warnings, invitation=INVITATION)
    drawn = draw(moment, size)[1]
    assert faults(drawn, size, may_be_cut=lambda text: text.startswith("Wolf")) == []
    assert set(warnings) <= {label.text for label in drawn.labels}


def _revealed(sheets, questions=()):
    table = Table.open(is_crowded=True, deck="chosen", letters="C", language="de")
    table.tap_until(Phase.READY)
    table.write()
    table.photograph(range(12))
    photos = photos_to_read(table.state.game.round)
    table.send(events.RoundRead(photos, Reading(tuple(sheets), questions)))
    return table


@pytest.mark.parametrize("size", [SMALL, (320, 480), (800, 480)])
def test_the_longest_entry_is_shown_whole_where_it_is_the_subject(size):
    text = ("c" + "hampagnergläser und " * 4)[:80]
    table = _revealed([Sheet((Entry(text, (text[:-1],), crop=text),))] * 12)
    for topic in (Topic.READINGS, Topic.WORD, Topic.KEYBOARD):
        drawn = draw(table.with_page(OpenMenu(topic, key="word", text=text)), size)[1]
        assert faults(drawn, size) == [], topic
    table.send(events.WordTouch((0, 0)))
    labels = draw(table.moment(), size)[1].labels
    assert any(text in label.text for label in labels if not label.is_cut)
    table.send(events.Pick(4))
    assert table.state.game.vote
    assert faults(draw(table.moment(), size)[1], size) == []
    table.send(events.Pick(2))
    assert table.state.notice
    assert faults(draw(table.moment(), size)[1], size) == []


@pytest.mark.parametrize("size", [SMALL, (320, 480)])
def test_a_question_about_every_sheet_keeps_its_cursor_in_view(size):
    refs = tuple((seat, 0) for seat in range(12))
    answers = tuple((word,) * 12 for word in ("cat", "cot", "cut", "cart", "coat", "cast", "chat"))
    table = _revealed([Sheet((Entry("cat", crop="cat"),))] * 12, (Question(refs, answers),))
    for cursor in range(len(current_menu(table.state).items)):
        drawn = draw(table.moment(), size)[1]
        assert faults(drawn, size) == []
        assert events.Pick(cursor) in [gesture for _, gesture in drawn.targets]
        table.send(events.Tap())


@pytest.mark.parametrize("adjustment", [0, -10, 5000])
def test_the_longest_game_ends_in_a_tie_of_twelve(adjustment):
    table = _revealed([Sheet()] * 12)
    rulings = tuple(
        Ruling(Verdict.ADJUST, seat=seat, number=adjustment // 26) for seat in range(12)
    )
    rounds = tuple(
        replace(table.state.game.round, letter=letter, rulings=rulings)
        for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    )
    for phase in (Phase.STANDINGS, Phase.FINISHED):
        table.state = replace(
            table.state, game=replace(table.state.game, rounds=rounds, phase=phase)
        )
        assert faults(draw(table.moment(), SMALL)[1], SMALL) == []
    assert {"Geteilter Sieg", "12 Sieger"} <= set(texts(table.moment()))


@pytest.mark.parametrize("layout", ["table", "wall"])
@pytest.mark.parametrize("letter", "IJMQW")
def test_wide_and_tall_letters_fit_beside_the_longest_time(letter, layout):
    table = Table.open(deck="chosen", letters=letter, hourglass_s=600, turns=3, layout=layout)
    table.tap_until(Phase.READY)
    table.send(events.Tap(), events.Tick())
    for size in (SMALL, (320, 480)):
        assert faults(draw(table.moment(0.9), size)[1], size) == []
    assert "30:00" in texts(table.moment(0.9))
