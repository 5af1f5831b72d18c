"""What each screen says, what it keeps secret, and when it needs another frame."""

import gc
from dataclasses import replace

import cv2
import numpy as np
import pygame
import pytest

from benchmarks.gallery import INVITATION, Table, gallery
from kiosk.game import events
from kiosk.game.gestures import hints
from kiosk.game.menus import current_menu
from kiosk.game.record import Phase
from kiosk.game.results import totals
from kiosk.game.show.wording import award_title, awards_of
from kiosk.game.state import NOTICE_S, OpenMenu, Topic
from kiosk.rules.seats import Presence
from kiosk.rules.sheets import Entry, Sheet
from kiosk.screen.canvas import Canvas
from kiosk.screen.card import draw_card
from kiosk.screen.moment import Invitation
from kiosk.screen.painter import Painter
from kiosk.text import render
from tests.screen.looking import SIZE, draw, faults, pixels, texts, touch

SMALL = (480, 320)


def counting_down(letter="M", **settings):
    table = Table.open(deck="chosen", letters=letter, **settings)
    table.tap_until(Phase.READY)
    table.send(events.Tap(), events.Tick())
    return table


def with_letter(moment, letter):
    game = moment.state.game
    game = replace(game, rounds=(replace(game.round, letter=letter),))
    return replace(moment, state=replace(moment.state, game=game))


def test_every_screen_says_what_tap_and_hold_do_and_both_can_be_touched(moments):
    for name, moment in moments.items():
        drawn = draw(moment)[1]
        tap, hold = (render("en", hint) for hint in hints(moment.state))
        assert (touch(drawn, tap), touch(drawn, hold)) == (events.Tap(), events.Hold()), name


def test_a_settled_screen_asks_for_no_frames_and_needs_none(moments):
    for name, moment in moments.items():
        if not moment.state.is_timed:
            moment = replace(moment, state=replace(moment.state, notice=None))
            assert draw(moment, SMALL)[1].next_frame_s is None, name
            later = replace(moment, now_s=moment.now_s + 100)
            assert pixels(moment, SMALL) == pixels(later, SMALL), name


@pytest.mark.parametrize("name", ["lobby", "shared", "unique", "standings", "finished"])
def test_following_next_frame_leads_to_the_settled_picture(moments, name):
    settled = replace(moments[name], state=replace(moments[name].state, notice=None))
    moment, painter, frames = replace(settled, now_s=settled.state.phase_since_s), Painter(), set()
    while draw(moment, SMALL, painter)[1].next_frame_s is not None:
        frames.add(pixels(moment, SMALL, painter))
        moment = replace(moment, now_s=moment.now_s + 0.1)
    assert len(frames) > 3
    assert pixels(moment, SMALL, painter) == pixels(settled, SMALL)


def test_a_painter_in_use_draws_what_a_new_one_does(moments):
    painter = Painter()
    for name, moment in moments.items():
        for variant in (
            moment,
            replace(moment, sight="covered", caption="Demo", hold_progress=0.5),
        ):
            assert pixels(variant, SMALL, painter) == pixels(variant, SMALL), name


def test_the_countdown_runs_on_without_new_states():
    table, painter = counting_down(), Painter()
    frames = [table.moment(age_s) for age_s in (0.1, 0.3, 2, 2.06, 30, 50.5, 59)]
    pictures = [pixels(frame, painter=painter) for frame in frames]
    assert pictures == [pixels(frame) for frame in frames]
    assert len(set(pictures)) == len(frames)
    assert 0 < draw(frames[2])[1].next_frame_s - frames[2].now_s <= 0.1


def test_the_last_ten_seconds_turn_red():
    table = counting_down()
    calm, urgent = (pygame.transform.average_color(draw(table.moment(s))[0]) for s in (49.9, 50.1))
    assert calm[2] > calm[0] and urgent[0] > urgent[2]


@pytest.mark.parametrize("size", [SIZE, (480, 800)])
def test_letter_and_time_face_each_side_from_that_side(size):
    labels = draw(counting_down().moment(18), size)[1].labels
    assert sorted(label.quarters for label in labels if label.text == "0:42") == [0, 1, 2, 3]
    at = {label.quarters: label.rect for label in labels if label.text == "M"}
    assert at[0].top > at[2].bottom and at[1].left > at[3].right


def test_the_wall_layout_shows_one_upright_letter():
    labels = draw(counting_down(layout="wall").moment(18))[1].labels
    assert [label.quarters for label in labels if label.text in ("M", "0:42")] == [0, 0]


def test_the_count_in_counts():
    table = Table.open()
    table.tap_until(Phase.READY)
    table.send(events.Tap())
    painter = Painter()
    shown = [draw(table.moment(s), painter=painter)[1].labels[-1].text for s in (0, 1.1, 2.1)]
    assert shown == ["3", "2", "1"]


@pytest.mark.parametrize("name", ["count-in", "paused", "menu-main", "resume"])
def test_no_pixel_gives_the_letter_away(moments, name):
    assert pixels(with_letter(moments[name], "M")) == pixels(with_letter(moments[name], "O"))


def test_no_word_is_shown_before_all_sheets_are_in():
    pictures = []
    for word in ("mouse", "moon"):
        table = counting_down()
        table.send(events.Tick(), after_s=60)
        table.send(events.PhoneSheet("phone1", 0, Sheet((Entry(word),))))
        assert "typed" in texts(table.moment())
        pictures.append(pixels(table.moment()))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("resume", ["Round 1 of 3", "0:54 left"]),
        ("lobby-teams", ["Zoë", "Player 4", "Team 2"]),
        ("ready", ["Picture 1", "Round 1 of 3"]),
        ("pencils-down", ["Pencils down!", "Zoë", "Keep it still"]),
        ("hand-in", ["1 of 4 in", "blurred", "This one is in: next sheet"]),
        ("no-camera", ["No camera", "Tap to score this sheet by hand"]),
        ("unique", ["+3", "Zoë"]),
        ("vote-phones", ["Yes 1", "No 0", "Copied from the picture"]),
        ("hand-score", ["4 × 3 + 2 × 1 = 14 points"]),
        ("standings-teams", ["?", "Team 1", "Team 2", "Zoë, Marco"]),
        ("finished-unscored", ["Thanks for playing"]),
    ],
)
def test_what_a_screen_says(moments, name, expected):
    assert set(expected) <= set(texts(moments[name]))


def test_a_seats_screen_gives_its_total_and_what_is_not_on_it(moments):
    moment = moments["unique"]
    shown = texts(moment)
    assert str(moment.state.game.round.points[0]) in shown
    assert any("1 crossed out or no word · 1 sheet still to score by hand" in t for t in shown)


def test_the_end_gives_every_total_and_every_award(moments):
    game = moments["finished"].state.game
    expected = {*map(str, totals(game)), f"{max(totals(game))} points"}
    titles = {render("en", award_title(award)) for award in awards_of(game)}
    assert len(titles) > 1 and expected | titles <= set(texts(moments["finished"]))


@pytest.mark.parametrize("name", ["shared", "unique", "question", "menu-words", "finished"])
def test_handwriting_is_shown_and_a_lost_or_broken_crop_is_left_out(moments, name):
    moment = moments[name]
    lost = replace(moment, crop=lambda name: None)
    broken = replace(moment, crop=lambda name: b"\xff\xd8 no picture")
    assert pixels(moment) not in (pixels(lost), pixels(broken))
    assert set(texts(moment)) <= set(texts(lost)) & set(texts(broken))


def test_a_notice_goes_by_itself():
    table, painter = Table.open(), Painter()
    table.send(events.Remark("Mind the wine"))
    drawn = draw(table.moment(NOTICE_S - 1), painter=painter)[1]
    assert "Mind the wine" in [label.text for label in drawn.labels]
    assert drawn.next_frame_s == table.now_s + NOTICE_S
    drawn = draw(table.moment(NOTICE_S), painter=painter)[1]
    assert "Mind the wine" not in [label.text for label in drawn.labels]


def test_only_the_first_round_of_a_first_game_explains_itself():
    def explains(moment):
        return any(text.startswith("A letter will appear") for text in texts(moment))

    table = Table.open()
    table.tap_until(Phase.READY)
    assert explains(table.moment())
    assert not explains(replace(table.moment(), state=replace(table.state, explains=False)))
    table.write()
    table.tap_until(Phase.READY)
    assert not explains(table.moment())


def test_hold_ring_preview_and_stillness_show_at_once(moments):
    moment, painter = replace(moments["pencils-down"], ring=((255, 0, 0),) * 24), Painter()
    changes = [
        {},
        {"hold_progress": 0.3},
        {"hold_progress": 0.6},
        {"ring": ((0, 255, 0),) * 24},
        {"preview": 255 - moment.preview},
        {"stillness": 0.9},
    ]
    assert len({pixels(replace(moment, **c), painter=painter) for c in changes}) == len(changes)


def test_touches(moments):
    assert touch(draw(moments["lobby"])[1], "Marco") == events.SeatTouch(1)
    assert touch(draw(moments["hand-in"])[1], "Player 4") == events.SeatTouch(3)
    assert touch(draw(moments["menu-settings"])[1], "Language") == events.Pick(2)
    assert draw(moments["menu-settings"])[1].hit((30, 30)) == events.Back()
    assert touch(draw(moments["hand-score"])[1], "OK") == events.Hold()
    gestures = [gesture for _, gesture in draw(moments["hand-score"])[1].targets]
    assert events.Nudge(1) in gestures and events.Nudge(-1) in gestures
    round_ = moments["unique"].state.game.round
    for ref in round_.own_words(0):
        assert touch(draw(moments["unique"])[1], round_.heading(ref)) == events.WordTouch(ref)
    assert draw(moments["countdown"])[1].hit((400, 200)) is None


def test_the_arrows_reach_every_item_of_a_long_menu():
    table = Table.open(is_crowded=True)
    table.tap_until(Phase.SHARED)
    table.send(events.SeatTouch(0))
    picks = set()
    for _ in range(8):
        gestures = [gesture for _, gesture in draw(table.moment(), SMALL)[1].targets]
        assert events.Pick(current_menu(table.state).cursor) in gestures
        picks |= {gesture.index for gesture in gestures if isinstance(gesture, events.Pick)}
        table.send([gesture for gesture in gestures if isinstance(gesture, events.Nudge)][-1])
    assert picks == set(range(len(current_menu(table.state).items)))


@pytest.mark.parametrize(
    ("language", "key", "text"),
    [
        ("en", "add", "jack-o'-lantern 4x4"),
        ("it", "add", "caffè città però più così perché"),
        ("fr", "add", "œuf châtaigne maçon île noël forêt"),
        ("de", "add", "Übergröße Käse"),
        ("es", "name", "Íñigo Ángel"),
    ],
)
def test_the_keyboard_types_the_languages_letters(language, key, text):
    table = Table.open(language=language)
    table.state = replace(table.state, menus=(OpenMenu(Topic.KEYBOARD, key=key),))
    for char in text + "q\b":
        drawn = draw(table.moment(), SMALL)[1]
        rect = next(rect for rect, gesture in drawn.targets if gesture == events.Keystroke(char))
        table.send(drawn.hit(rect.center))
    assert text in texts(table.moment())


@pytest.mark.parametrize("size", [SIZE, (480, 800)])
def test_questions_and_words_face_their_writer_and_can_be_touched(size):
    table = Table.open(players=6)
    table.tap_until(Phase.SHARED)
    sides = []
    for seat in range(6):
        table.send(events.Tap())
        drawn = draw(table.moment(), size)[1]
        assert faults(drawn, size) == []
        ref = table.state.words[0][0]
        assert touch(drawn, table.state.game.round.heading(ref)) == events.WordTouch((seat, ref[1]))
        sides += {label.quarters for label in drawn.labels}
    assert sides == [0, 0, 3, 2, 2, 1]
    question = gallery(players=2)["question-long"]
    assert {label.quarters for label in draw(question, size)[1].labels} == {2}


def test_in_a_window_a_turned_screen_says_how_to_stop_the_turning(moments):
    how = "On a laptop: Settings › The screen is › on the wall"
    shots = (replace(moments[name], is_simulated=True) for name in ("unique", "unique-turned"))
    assert [how in texts(moment) for moment in shots] == [False, True]


def test_a_turned_screen_is_the_wall_layouts_picture_turned():
    pictures = []
    for layout in ("table", "wall"):
        table = Table.open(players=2, layout=layout)
        table.tap_until(Phase.UNIQUE)
        table.send(events.Tap())
        pictures.append(draw(table.moment())[0])
    pictures[1] = pygame.transform.flip(pictures[1], True, True)
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 1


@pytest.mark.parametrize(("layout", "sides"), [("table", [0, 2]), ("wall", [0])])
def test_the_standings_face_both_long_sides_and_name_who_left(layout, sides):
    table = Table.open(players=6, layout=layout)
    table.tap_until(Phase.STANDINGS)
    game = table.state.game
    seats = (replace(game.seats[0], presence=Presence.LEFT), *game.seats[1:])
    table.state = replace(table.state, game=replace(game, seats=seats))
    labels = draw(table.moment())[1].labels
    assert [label.quarters for label in labels if label.text == "has left"] == sides
    assert sum(label.text.startswith("+") for label in labels) == 5 * len(sides)


def test_the_last_standings_keep_the_leaders_secret():
    table = Table.open(players=6, rounds=1, layout="wall")
    table.tap_until(Phase.STANDINGS)
    shown = texts(table.moment())
    assert shown.count("?") >= 3
    assert not {"1st", "=1st", str(max(totals(table.state.game)))} & set(shown)


def test_a_full_hold_in_a_menu_says_what_letting_go_does(moments):
    full, on = (replace(moments["menu-main"], hold_progress=share) for share in (1.1, 1.8))
    assert pixels(full) != pixels(on)
    assert events.LongHold() in [gesture for _, gesture in draw(full)[1].targets]


def _decoded(moment, size, detector=cv2.QRCodeDetector):
    surface = draw(moment, size)[0]
    image = np.ascontiguousarray(pygame.surfarray.array3d(surface).swapaxes(0, 1))
    found, codes, *_ = detector().detectAndDecodeMulti(image)
    return set(codes) if found else set()


@pytest.mark.parametrize("size", [SMALL, SIZE, (480, 800)])
def test_the_codes_can_be_scanned(moments, size):
    wifi = "WIFI:T:WPA;S:Kaleidos;P:sand-and-glass;;"
    assert _decoded(moments["menu-phones"], size) == {INVITATION.url, wifi}
    # The plain detector confuses codes as close together as the lobby's.
    assert _decoded(moments["lobby-phones"], size, cv2.QRCodeDetectorAruco) == {
        INVITATION.url,
        wifi,
    }
    alone = replace(moments["menu-phones"], invitation=Invitation(INVITATION.url))
    assert _decoded(alone, size) == {INVITATION.url}


def test_without_an_invitation_the_phones_page_gives_the_reason(moments):
    moment = replace(moments["menu-phones"], invitation=None, warnings=("The port is taken.",))
    assert any("The port is taken." in text for text in texts(moment))


def test_old_screens_are_freed_without_a_garbage_collection():
    shots, painter = gallery(players=2), Painter()
    gc.collect()
    gc.disable()
    try:
        for moment in shots.values():
            draw(moment, SMALL, painter)
        assert sum(type(thing) is Canvas for thing in gc.get_objects()) == 1
    finally:
        gc.enable()


@pytest.mark.parametrize("size", [SMALL, (320, 480), (1920, 1080)])
@pytest.mark.parametrize("shape", [None, (1944, 2592, 3), (120, 160)])
def test_a_card_shows_all_its_lines(size, shape):
    lines = ["Lege ein beschriebenes Blatt unter die Kamera und drehe am Objektiv."] * 5
    picture = shape and np.zeros(shape, np.uint8)
    drawn = draw_card(pygame.Surface(size), "Kamera", lines, picture, "Weiter", "", 0.5, "de")
    assert faults(drawn, size) == []
    assert [label.text for label in drawn.labels] == ["Tippen", "Weiter", "Kamera", *lines]
    assert touch(drawn, "Weiter") == events.Tap()
