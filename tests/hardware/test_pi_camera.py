import sys

import numpy as np
import pytest

from hardware.fakes.picamera2 import FakePicamera2Module
from hardware.missing import MissingPart
from hardware.pi_camera import PiSource
from hardware.settings import CameraSettings

BLUE, CREAM = (250, 60, 10), (225, 243, 248)


def scene(corner=BLUE):
    picture = np.full((90, 160, 3), CREAM, np.uint8)
    picture[:6, :8] = picture[-6:, -8:] = corner
    return picture


@pytest.fixture
def library(monkeypatch):
    module = FakePicamera2Module(scene())
    monkeypatch.setitem(sys.modules, "picamera2", module)
    return module


@pytest.mark.parametrize(
    ("model", "size"),
    [
        ("imx708", (1296, 2304)),
        ("imx708_wide_noir", (1296, 2304)),
        ("imx219", (1232, 1640)),
        ("imx477", (1520, 2028)),
        ("imx519", (1748, 2328)),
    ],
)
def test_photo_and_preview_show_the_whole_view_in_bgr(library, model, size):
    library.model = model
    source = PiSource(CameraSettings())
    photo, preview = source.capture(), source.preview()
    assert (photo.shape[:2], preview.shape[1]) == (size, 640)
    for frame in (photo, preview):
        assert np.allclose(
            [frame[2, 2], frame[-3, -3], frame[199, 199]], [BLUE, BLUE, CREAM], atol=2
        )


def test_a_photo_is_never_a_frame_that_was_already_queued(library):
    source = PiSource(CameraSettings())
    source.preview()
    library.scene = scene(corner=(0, 0, 0))
    assert tuple(source.capture()[0, 0]) == (0, 0, 0)


def test_a_long_evening_runs_out_of_neither_buffers_nor_memory(library):
    source = PiSource(CameraSettings())
    free_bytes = library.free_memory_bytes
    for _ in range(12):
        source.preview()
        source.capture()
    assert (library.camera.held_requests, library.free_memory_bytes) == (0, free_bytes)


@pytest.mark.parametrize(("mains_hz", "period"), [(50, 10000), (60, 8333), (0, None)])
def test_focus_is_fixed_and_flicker_avoided(library, mains_hz, period):
    PiSource(CameraSettings(mains_hz=mains_hz))
    controls = library.camera.controls
    assert (controls["AfMode"], controls["LensPosition"]) == (0, 4.0)
    assert (controls.get("AeFlickerMode", 0), controls.get("AeFlickerPeriod")) == (
        int(mains_hz > 0),
        period,
    )


def test_a_measured_focus_is_kept_until_a_setting_overrides_it(library, tmp_path):
    library.sheet_cm, file = 20, tmp_path / "new" / "focus"
    assert PiSource(CameraSettings(), file).focus() == 20
    assert library.camera.controls["AfMode"] == 0
    PiSource(CameraSettings(), file)
    assert library.camera.controls["LensPosition"] == 5
    PiSource(CameraSettings(focus_cm=50), file)
    assert library.camera.controls["LensPosition"] == 2


@pytest.mark.parametrize("saved", [b"", b"0", b"nan", b"\xff"])
def test_a_failed_focus_or_a_damaged_file_leaves_the_default(library, tmp_path, saved):
    library.sheet_cm = None
    (tmp_path / "focus").write_bytes(saved)
    assert PiSource(CameraSettings(), tmp_path / "focus").focus() is None
    assert (library.camera.controls["AfMode"], library.camera.controls["LensPosition"]) == (0, 4)


def test_a_lens_without_a_motor_is_not_focused(library):
    library.model = "imx219"
    assert PiSource(CameraSettings()).focus() is None


def test_a_loose_ribbon_times_out_and_the_camera_still_closes(library):
    source = PiSource(CameraSettings())
    library.ribbon_loose = True
    with pytest.raises(MissingPart, match=r"no picture in 2 s.*ribbon"):
        source.capture()
    source.close()
    assert not library.camera.started


@pytest.mark.parametrize("error", [IndexError, RuntimeError])
def test_no_camera_is_named_with_either_version_of_the_library(library, monkeypatch, error):
    listed = library.Picamera2.global_camera_info()
    library.model, library.no_camera_error = None, error
    with pytest.raises(MissingPart, match="No Pi camera was found"):
        PiSource(CameraSettings())
    monkeypatch.setattr(library.Picamera2, "global_camera_info", lambda: listed)
    with pytest.raises(MissingPart, match="cannot be opened"):
        PiSource(CameraSettings())


def test_no_memory_is_named(library):
    library.free_memory_bytes = 1000
    with pytest.raises(MissingPart, match=r"no memory.*Reboot"):
        PiSource(CameraSettings())


def test_a_numpy_mismatch_is_named(monkeypatch, tmp_path):
    (tmp_path / "picamera2.py").write_text("raise ValueError('numpy.dtype size changed')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(MissingPart, match="numpy may not be the system's"):
        PiSource(CameraSettings())
