import os
from dataclasses import replace
from functools import partial

import pytest

from hardware.missing import Fault, MissingPart
from hardware.settings import CameraSettings
from hardware.supervised_camera import Patience, SupervisedCamera
from tests.hardware.fakes.camera_board import require_picamera2
from tests.hardware.rig import eventually
from tests.hardware.scripted_source import ScriptedSource, open_on_a_stub_board

EAGER = Patience(frame_s=20, first_retry_s=0.01, preview_every_s=0.01, unwatched_retry_s=0.05)


@pytest.fixture
def start(tmp_path):
    cameras = []

    def start(**patience):
        opener = partial(ScriptedSource, tmp_path)
        cameras.append(SupervisedCamera(opener, replace(EAGER, **patience)))
        return cameras[-1]

    yield start
    for camera in cameras:
        camera.close()


def is_gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


def test_previews_come_only_while_watched_and_closing_ends_the_process(start, tmp_path):
    camera = start()
    pid = camera.capture()
    assert pid != os.getpid() and camera.preview() is None
    camera.watch(True)
    assert eventually(camera.preview) == pid
    camera.watch(False)
    assert camera.preview() is None
    camera.close()
    assert is_gone(pid) and (tmp_path / "closed").exists()
    with pytest.raises(MissingPart, match="closed"):
        camera.capture()


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [("hang", "silent seconds=1"), ("crash", "camera_ended"), ("raise", "ZeroDivisionError")],
)
def test_a_failed_photo_is_named_and_a_new_process_takes_over(start, tmp_path, mishap, cause):
    camera = start(frame_s=1)
    camera.wait_until_tried()
    first = camera.capture()
    (tmp_path / "capture").write_text(mishap)
    (tmp_path / "close").write_text("hang")
    with pytest.raises(MissingPart, match=cause):
        camera.capture()
    eventually(lambda: is_gone(first))
    (tmp_path / "close").unlink(missing_ok=True)
    camera.watch(True)
    assert eventually(camera.preview) == camera.capture() != first
    assert camera.fault is None


def test_unplugging_shows_without_a_photo_and_plugging_in_mends_it(start, tmp_path):
    camera = start(heartbeat_every_s=0.01)
    camera.capture()
    (tmp_path / "unplugged").touch()
    assert eventually(lambda: camera.fault).code is Fault.CAMERA_NOT_FOUND
    with pytest.raises(MissingPart, match="camera_not_found"):
        camera.capture()
    (tmp_path / "unplugged").unlink()
    eventually(lambda: camera.fault is None)
    assert camera.capture()


def test_a_photo_does_not_wait_for_the_next_retry(start, tmp_path):
    (tmp_path / "unplugged").touch()
    camera = start(first_retry_s=600, unwatched_retry_s=600)
    eventually(lambda: camera.fault)
    (tmp_path / "unplugged").unlink()
    assert camera.capture()


def test_a_camera_that_hangs_while_opening_holds_nobody_up(start, tmp_path):
    (tmp_path / "open").write_text("hang")
    camera = start(open_s=600, frame_s=0.01)
    eventually(lambda: not (tmp_path / "open").exists())
    with pytest.raises(MissingPart, match="camera_silent"):
        camera.capture()
    camera.close()
    assert not camera._thread.is_alive()


def test_the_pi_driver_gives_real_frames_through_the_process(rig, monkeypatch):
    require_picamera2()
    monkeypatch.setattr("hardware.parts._open_source", open_on_a_stub_board)
    camera = rig.open(camera=CameraSettings("Pi")).camera
    camera.wait_until_tried()
    photo = camera.capture()
    assert (photo.shape, tuple(photo[0, 0])) == ((1296, 2304, 3), (9, 99, 199))
    assert camera.focus() == pytest.approx(39)
