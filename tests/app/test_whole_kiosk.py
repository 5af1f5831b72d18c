"""The kiosk as the guide builds it, with default settings, over the lowest fakes.

The button is a level on lgpio's line. Frames come from a stub libcamera, blurred by how far the
lens is from focus, through picamera2, the camera's process, the watcher and the reader.
"""

import pytest

from benchmarks.stand_view import Sheet, bare_mat, lay
from hardware.parts import FOCUS_FILE
from hardware.settings import STAND_HEIGHT_CM
from kiosk.config import Config
from kiosk.game.record import Phase
from kiosk.game.results import totals
from kiosk.rules.hand_ins import Stage
from kiosk.samples import sample_words
from tests.app.rig import Rig
from tests.hardware.fakes.camera_board import require_picamera2
from tests.hardware.fakes.stand import Stand
from tests.hardware.rig import decode_leds, eventually, rig  # noqa: F401


def until(kiosk, condition, step_s=0.25):
    """Let game time pass while the camera's process, which keeps real time, does its work."""
    eventually(lambda: kiosk.run(step_s, step_s) or condition(), limit_s=90)


def press_until(kiosk, header, phase):
    for _ in range(40):
        if kiosk.state.phase is not phase:
            header.lgpio.now_s = kiosk.clock.now_s
            header.press()
            kiosk.run(1, step_s=0.5)
    assert kiosk.state.phase is phase


def photos_of_a_round(letter):
    """Worth 1 + 1 + 3, 1 + 3 + 3 + 3, 1 + 1 and 3."""
    words = list(dict.fromkeys(w for each in sample_words(letter, "en", 8, 1) for w in each))
    first, second, *own = words
    return [
        lay(Sheet([first, second, own[0]], 1, "A5", ruling="ruled"), 28),
        lay(Sheet([first, *own[1:4]], 2, "A4", writing_mm=5), 94),
        lay(Sheet([second, first], 3, "A6", pencil=True), 190, (70, -20)),
        lay(Sheet([own[4]], 4, "A6"), -70, (-90, 30)),
    ]


@pytest.fixture
def stand(monkeypatch, tmp_path):
    require_picamera2()
    stand = Stand(tmp_path)
    stand.show(bare_mat(), STAND_HEIGHT_CM)
    monkeypatch.setattr("hardware.parts._open_source", stand.open_source)
    monkeypatch.setattr("secrets.randbits", lambda _: 3)
    return stand


def test_a_round_on_the_stand_gives_the_right_standings(rig, stand, tmp_path):  # noqa: F811
    focus = tmp_path / "data" / FOCUS_FILE
    with Rig(tmp_path / "data", simulate=False, config=Config()) as kiosk:
        kiosk.kiosk.parts.camera.wait_until_tried()
        press_until(kiosk, rig, Phase.COUNT_IN)
        until(kiosk, lambda: kiosk.state.phase is Phase.COUNTDOWN, step_s=1)
        assert any(map(any, decode_leds(rig.bus.last_transfer)))
        until(kiosk, lambda: kiosk.state.phase is Phase.HAND_IN, step_s=5)
        assert not focus.exists()

        # Before the last sheet somebody lowers the camera, so its first photo is blurred.
        heights_cm = [STAND_HEIGHT_CM] * 3 + [18]
        for seat, photo in enumerate(photos_of_a_round(kiosk.game.round.letter)):
            stand.show(photo, heights_cm[seat])
            until(kiosk, lambda seat=seat: seat in kiosk.game.round.seats_at(Stage.READ))
            assert float(focus.read_text()) == heights_cm[seat]

        until(kiosk, lambda: kiosk.state.phase not in (Phase.HAND_IN, Phase.READING))
        assert kiosk.game.round.points == (5, 10, 2, 3)
        press_until(kiosk, rig, Phase.STANDINGS)
        assert totals(kiosk.game) == [5, 10, 2, 3]
        assert kiosk.kiosk.parts.missing == []
