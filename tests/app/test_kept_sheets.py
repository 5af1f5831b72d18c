"""Kept sheets through the real loop, watcher, memory and reader."""

import shutil

import cv2
import pytest

from kiosk.app.folder_camera import small
from kiosk.game import events
from kiosk.game.handing_in import whose
from kiosk.game.record import Phase
from kiosk.rules.hand_ins import Stage
from kiosk.rules.sheets import Status
from kiosk.samples import draw_kept_sheet, draw_table
from tests.app.rig import Rig

NAMES = ("Clara", "Ben")
WORDS = {"B": (["bucket", "bridge"], ["bucket"]), "C": (["castle"], ["candle", "camel"])}
POINTS = {"B": (4, 1), "C": (3, 6)}


class Table:
    """A camera that sees whatever the test has put down."""

    fault = None
    view = draw_table()

    def close(self):
        pass

    def watch(self, on):
        pass

    def preview(self):
        return small(self.view)

    def capture(self):
        return self.view


def paper(rig, seat, **place):
    lists = [WORDS[round_.letter][seat] for round_ in rig.game.rounds]
    return draw_kept_sheet(lists, seed=seat, name=NAMES[seat], **place)


def lay(rig, camera, view):
    camera.view = view
    rig.run(2)
    while rig.session.reading.is_busy:
        rig.session.wait(0.02)
    rig.run(0.25)


def write(rig):
    rig.tap_until(Phase.COUNT_IN)
    rig.run(9, step_s=1)


@pytest.fixture(scope="module")
def after_round_one(tmp_path_factory):
    """The data folder of a game for which both signed in, and that lost its power after a round."""
    folder, camera = tmp_path_factory.mktemp("game"), Table()
    with Rig(folder, camera=camera, letters="BC") as rig:
        for seat in (0, 1):
            lay(rig, camera, paper(rig, seat))
        assert [seat.signed_as for seat in rig.game.seats] == list(NAMES)
        write(rig)
        assert (rig.kiosk.hand_in_camera.sight, rig.game.arrivals) == ("left_over", ())
        for seat in (1, 0):
            lay(rig, camera, paper(rig, seat))
        assert rig.game.round.points == POINTS[rig.game.round.letter]
    return folder


@pytest.fixture
def folder(after_round_one, tmp_path):
    return shutil.copytree(after_round_one, tmp_path / "game")


@pytest.mark.parametrize("damage", [None, b"PK spoilt"])
def test_sheets_are_known_after_a_restart(folder, damage):
    impressions = list(folder.glob("photos/*/*.ink"))
    assert len(impressions) == 4
    for path in impressions if damage is not None else ():
        path.write_bytes(damage)
    camera = Table()
    with Rig(folder, camera=camera) as rig:
        write(rig)
        lay(rig, camera, paper(rig, 1, tilt_deg=175))
        assert (rig.game.round.seats_at(Stage.READ), rig.state.seen_seat) == ((1,), 1)
        lay(rig, camera, paper(rig, 0, tilt_deg=-8))
        first, second = rig.game.rounds
        assert second.points == POINTS[second.letter]
        old = [e.text for e in second.sheets[0].entries if e.aside is Status.EARLIER_ROUND]
        assert old == WORDS[first.letter][0]
        rig.tap_until(Phase.FINISHED)
        assert not list(folder.glob("photos/*/sheet-*.jpg"))
        rig.tap_until(Phase.LOBBY)
        assert all(rig.session.crop(seat.signature) for seat in rig.game.seats)


def test_a_phones_photo_keeps_the_old_words_as_they_were_corrected(folder):
    with Rig(folder) as rig:
        rig.tap()
        rig.session.submit(events.SeatClaim("phone", 0))
        rig.session.submit(events.Correction("phone", 0, 0, "corrected"))
        write(rig)
        closer = paper(rig, 0, tilt_deg=92, size=(1600, 1400), surface="cloth")
        photo = rig.session.keep_photo(cv2.imencode(".jpg", closer)[1].tobytes())
        rig.session.submit(events.PhoneSheet("phone", 1, photo))
        rig.run(1)
        rig.tap()
        entries = rig.game.round.sheets[0].entries
        assert [e.text for e in entries if not e.aside] == WORDS[rig.game.round.letter][0]
        assert "corrected" in [e.text for e in entries if e.aside is Status.EARLIER_ROUND]


def test_a_sheet_left_lying_waits_for_a_tap_is_doubted_and_can_be_replaced(folder):
    camera = Table()
    with Rig(folder, camera=camera) as rig:
        camera.view = paper(rig, 0, shift=(0.02, 0))
        write(rig)
        lay(rig, camera, camera.view)
        assert rig.game.round.seats_at(Stage.WAITING) == (0, 1)
        rig.tap()
        lay(rig, camera, paper(rig, 1))
        assert whose.doubted(rig.state) == 0
        assert f"No {rig.game.round.letter} words here. Is it the right sheet?" in rig.texts()
        lay(rig, camera, draw_kept_sheet([WORDS[rig.game.round.letter][0]], seed=7))
        assert rig.game.round.points == POINTS[rig.game.round.letter]


def test_a_doubted_sheet_is_taken_again_when_its_new_words_come_into_view(folder):
    camera = Table()
    with Rig(folder, camera=camera) as rig:
        camera.view = paper(rig, 1)
        write(rig)
        rig.tap()
        lay(rig, camera, camera.view)
        assert whose.doubted(rig.state) == 1
        lay(rig, camera, paper(rig, 1))
        lay(rig, camera, paper(rig, 0))
        assert rig.game.round.points == POINTS[rig.game.round.letter]


def test_a_sheet_whose_photo_is_blurred_is_taken_again_once_it_has_been_moved(folder):
    class Shaky(Table):
        shots = 0

        def capture(self):
            self.shots += 1
            return cv2.GaussianBlur(self.view, (0, 0), 9) if self.shots == 1 else self.view

    camera = Shaky()
    with Rig(folder, camera=camera) as rig:
        write(rig)
        for _ in range(2):
            lay(rig, camera, paper(rig, 1))
        assert (camera.shots, rig.kiosk.hand_in_camera.sight) == (1, "passed_over")
        lay(rig, camera, paper(rig, 1, tilt_deg=12))
        assert (camera.shots, rig.game.round.seats_at(Stage.READ)) == (2, (1,))
