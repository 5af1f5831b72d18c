"""What the real reader remembers of the sheets, and for how long."""

import os
import shutil
import time
from dataclasses import replace

import pytest

from kiosk.app.sheet_reader import SheetReader
from kiosk.app.whole_round import play_round
from kiosk.game import events
from kiosk.game.acts import Act
from kiosk.game.menus import current_menu
from kiosk.game.record import Game, Phase
from kiosk.reading.photo import Photo, encode_photo
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import Status
from kiosk.samples import draw_kept_sheet
from kiosk.store.album import Album
from tests.app.rig import READER, Rig
from tests.app.test_kept_sheets import Table, lay
from tests.game.party import sheet

OLD, NEW = ["castle", "candle", "camel"], ["carpet", "cloud"]


def hand_in(rig, lists):
    photo = rig.session.keep_photo(encode_photo(Photo(draw_kept_sheet(lists, seed=1))))
    rig.session.submit(events.PhoneSheet("ann", 0, photo))
    rig.session.submit(events.PhoneSheet("bo", 0, sheet("")))
    rig.run(1)


def choose(rig, *labels):
    rig.session.submit(events.Hold())
    for label in labels:
        rig.run(1)
        keys = [item.label.key for item in current_menu(rig.state).items]
        rig.session.submit(events.Pick(keys.index(label)))
    rig.run(1)


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evening")
    with Rig(folder) as rig:
        for seat, phone in enumerate(("ann", "bo")):
            rig.session.submit(events.SeatClaim(phone, seat))
        rig.write()
        hand_in(rig, [OLD])
        rig.tap_until(Phase.FINISHED)
    return folder


@pytest.fixture
def folder(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "evening")


def inks(folder):
    return list(folder.glob("photos/*/*.ink"))


def test_after_a_rematch_only_the_new_words_score(folder):
    with Rig(folder) as rig:
        rig.write()
        hand_in(rig, [OLD, NEW])
        assert [entry.text for entry in rig.game.round.sheets[0].entries] == NEW


def test_the_ink_goes_when_the_table_leaves_between_games(folder):
    with Rig(folder) as rig:
        rig.tap_until(Phase.LOBBY)
        assert len(inks(folder)) == 1
        choose(rig, "menu-more", "menu-quit", "menu-quit")
    assert not inks(folder)


def test_the_ink_goes_at_a_start_on_a_later_day(folder):
    yesterday_s = time.time() - 24 * 3600
    os.utime(*inks(folder), (yesterday_s, yesterday_s))
    with Rig(folder) as rig:
        assert not inks(folder)
        rig.tap_until(Phase.LOBBY)
        assert rig.game.kept_sheets == ()


def play(game, folder, letter, *lists):
    files = [("", f"{n}.jpg", Photo(draw_kept_sheet(x, seed=n))) for n, x in enumerate(lists)]
    return play_round(game, SheetReader(Album(folder, 1), READER), letter, files).game


@pytest.mark.parametrize("typed", "GB")
def test_a_mistyped_letter_spends_no_ink(tmp_path, typed):
    lists = [OLD], [["camel", "cloud"]]
    game = play(play(Game(Settings(), ()), tmp_path, typed, *lists), tmp_path, "C", *lists)
    assert [(round_.letter, round_.points) for round_ in game.rounds] == [("C", (7, 4))]


def test_what_was_taken_for_no_word_does_not_come_back(tmp_path):
    game = play(Game(Settings(), ()), tmp_path, "C", [OLD])
    first, *others = game.round.readings[0].entries
    read = sheet([replace(first, aside=Status.NOT_A_WORD), *others])
    game = replace(game, rounds=(replace(game.round, readings=(read,)),))
    game = play(game, tmp_path, "B", [OLD, ["bridge"]])
    assert [entry.text for entry in game.round.sheets[0].entries] == ["bridge", *OLD[1:]]


def test_the_camera_takes_a_further_page_and_a_retake_after_the_reveal(tmp_path):
    camera = Table()
    with Rig(tmp_path, camera=camera) as rig:
        rig.write()
        for seed, words in enumerate((OLD, ["camel"])):
            lay(rig, camera, draw_kept_sheet([words], seed=seed))
        phase = rig.state.phase
        for act, seed, lists in ((Act.MORE_FROM, 5, [NEW]), (Act.RETAKE, 1, [["camel"], ["cup"]])):
            rig.session.submit(events.SeatTouch(1))
            rig.run(1)
            acts = [item.act for item in current_menu(rig.state).items]
            rig.session.submit(events.Pick(acts.index(act)))
            lay(rig, camera, draw_kept_sheet(lists, seed=seed))
        assert (rig.state.phase, rig.game.round.points) == (phase, (7, 10))


def test_a_round_that_is_photographed_again_does_not_read_the_later_rounds_words(tmp_path):
    game = play(Game(Settings(), ()), tmp_path, "C", [OLD])
    game = play(game, tmp_path, "B", [OLD, ["bridge", "4x4"]])
    later = {entry.crop for entry in game.round.sheets[0].entries if not entry.aside}
    game = play(game, tmp_path, "C", [OLD, ["bridge", "4x4"]])
    old = {entry.crop for entry in game.rounds[0].sheets[0].entries if entry.aside}
    assert (old, [round_.points for round_ in game.rounds]) == (later, [(9,), (6,)])
