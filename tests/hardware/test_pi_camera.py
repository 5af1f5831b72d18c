import sys

import numpy as np
import pytest

from hardware.missing import Fault, MissingPart
from hardware.pi_camera import FOCUS_WAIT_S, FRAME_WAIT_S, PiSource
from hardware.settings import STAND_HEIGHT_CM, CameraSettings
from hardware.supervised_camera import Patience
from tests.hardware.fakes.camera_board import CameraBoard, require_picamera2

pytestmark = pytest.mark.filterwarnings("ignore:setDaemon")

ON_THE_STAND = 100 / STAND_HEIGHT_CM
BLUE, CREAM = (250, 60, 10), (225, 243, 248)


def scene(corner=BLUE):
    picture = np.full((90, 160, 3), CREAM, np.uint8)
    picture[:6, :8] = picture[-6:, -8:] = corner
    return picture


@pytest.fixture
def board(monkeypatch):
    require_picamera2()
    board = CameraBoard(monkeypatch)
    yield board
    board.close()


@pytest.fixture
def sensor(board):
    return board.plug_in("imx708", scene())


def fault_of(action):
    with pytest.raises(MissingPart) as raised:
        action()
    return raised.value


def start():
    return PiSource(CameraSettings())


@pytest.mark.parametrize(
    ("model", "size"),
    [
        ("imx708_wide_noir", (1296, 2304)),
        ("imx219", (1232, 1640)),
        ("imx477", (1520, 2028)),
        ("imx519", (1748, 2328)),
    ],
)
def test_photo_and_preview_show_the_whole_view_in_bgr(board, model, size):
    board.free_memory_bytes *= 2
    board.plug_in(model, scene())
    source = start()
    photo, preview = source.capture(), source.preview()
    assert (photo.shape[:2], preview.shape[1]) == (size, 640)
    for frame in (photo, preview):
        assert np.allclose(
            [frame[2, 2], frame[-3, -3], frame[199, 199]], [BLUE, BLUE, CREAM], atol=2
        )


@pytest.mark.parametrize("models", [("webcam", "imx708"), ("imx708", "webcam")])
def test_the_ribbon_camera_is_opened_whichever_was_found_first(board, models):
    sensors = {model: board.plug_in(model, scene()) for model in models}
    start()
    assert [model for model, sensor in sensors.items() if sensor.streaming] == ["imx708"]


def test_a_photo_is_never_a_frame_that_was_already_queued(board, sensor):
    source = start()
    board.run(1)
    sensor.scene = scene(corner=(0, 0, 0))
    assert tuple(source.capture()[0, 0]) == (0, 0, 0)


def test_a_long_evening_runs_out_of_neither_buffers_nor_memory(board, sensor):
    source = start()
    free_bytes = board.free_memory_bytes
    for _ in range(8):
        source.preview()
        source.capture()
    assert board.free_memory_bytes == free_bytes


@pytest.mark.parametrize(("mains_hz", "period"), [(50, 10000), (60, 8333), (0, None)])
def test_focus_is_the_stands_and_flicker_and_burning_out_are_avoided(sensor, mains_hz, period):
    PiSource(CameraSettings(mains_hz=mains_hz))
    settings = sensor.settings
    assert (settings["AfMode"], settings["LensPosition"]) == (0, ON_THE_STAND)
    assert settings["AeConstraintMode"] == 1
    assert settings.get("AeFlickerMode", 0) == (mains_hz > 0)
    assert settings.get("AeFlickerPeriod") == period


def lens_of(source, sensor):
    """Controls travel with the requests, so they take a few frames to arrive."""
    for _ in range(3):
        source.capture()
    source.close()
    return sensor.settings["AfMode"], sensor.settings["LensPosition"]


def test_the_longest_scan_ends_and_is_kept_until_a_setting_overrides_it(board, sensor, tmp_path):
    sensor.sheet_cm, file, started_ns = 20, tmp_path / "new" / "focus", board.now_ns
    source = PiSource(CameraSettings(), file)
    assert source.focus() == 20
    assert board.now_ns - started_ns > 10e9
    assert lens_of(source, sensor) == (0, 5)
    sensor.settings.clear()
    assert lens_of(PiSource(CameraSettings(), file), sensor) == (0, 5)
    assert lens_of(PiSource(CameraSettings(focus_cm=50), file), sensor) == (0, 2)


def test_a_scan_that_never_ends_is_no_fault_and_photos_go_on(sensor):
    sensor.scan_frames = 10_000
    source = start()
    assert source.focus() is None
    assert lens_of(source, sensor) == (0, ON_THE_STAND)


def test_the_supervisor_outwaits_a_scan_and_the_frame_after_it():
    assert Patience().focus_s > FOCUS_WAIT_S + FRAME_WAIT_S


def test_a_failed_scan_leaves_the_focus_as_it_was(sensor, tmp_path):
    sensor.sheet_cm = None
    source = PiSource(CameraSettings(), tmp_path / "focus")
    assert source.focus() is None
    assert lens_of(source, sensor) == (0, ON_THE_STAND)
    assert not (tmp_path / "focus").exists()


@pytest.mark.parametrize("saved", [b"", b"0", b"nan", b"\xff"])
def test_a_damaged_focus_file_leaves_the_default(sensor, tmp_path, saved):
    (tmp_path / "focus").write_bytes(saved)
    PiSource(CameraSettings(), tmp_path / "focus")
    assert sensor.settings["LensPosition"] == ON_THE_STAND


def test_a_lens_without_a_motor_is_not_focused(board):
    board.plug_in("imx219", scene())
    assert start().focus() is None


@pytest.mark.parametrize("call", ["capture", "preview", "focus"])
def test_a_loose_ribbon_times_out_and_the_camera_still_closes(sensor, call):
    source = start()
    sensor.ribbon_loose = True
    assert fault_of(getattr(source, call)).code is Fault.CAMERA_SILENT
    source.close()
    assert not sensor.streaming


def test_no_camera_or_only_a_webcam_is_named(board):
    assert fault_of(start).code is Fault.CAMERA_NOT_FOUND
    board.plug_in("webcam", scene())
    assert fault_of(start).code is Fault.CAMERA_NOT_FOUND


def test_a_camera_in_use_is_named_with_the_librarys_reason(sensor):
    sensor.held_by_another = True
    fault = fault_of(start)
    assert (fault.code, "busy" in fault.values["reason"]) == (Fault.CAMERA_BUSY, True)


def test_no_memory_is_named(board, sensor):
    board.free_memory_bytes = 1000
    assert fault_of(start).code is Fault.CAMERA_NO_MEMORY


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("raise ValueError('numpy.dtype size changed')", Fault.PICAMERA2_BROKEN),
        ("import libcamera", Fault.PICAMERA2_ABSENT),
    ],
)
def test_a_library_that_does_not_load_is_named(monkeypatch, tmp_path, source, code):
    (tmp_path / "picamera2.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(sys.modules, "libcamera", None)
    assert fault_of(start).code is code
