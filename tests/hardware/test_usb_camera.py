import cv2
import numpy as np
import pytest

from hardware.fakes.webcam import DRIVER_BUFFERS, FakeWebcam
from hardware.missing import MissingPart
from hardware.settings import CameraSettings
from hardware.usb_camera import UsbSource

OLD, NEW = (np.full((720, 1280, 3), shade, np.uint8) for shade in (10, 200))
SETTINGS = CameraSettings("usb:2", settle_s=0)


@pytest.fixture
def webcam(monkeypatch):
    webcam = FakeWebcam(OLD)
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: webcam)
    return webcam


def test_a_photo_skips_the_drivers_queue(webcam):
    source = UsbSource(SETTINGS, 2)
    webcam.scene = NEW
    assert source.capture() is NEW


def test_idling_keeps_previews_fresh_and_they_are_small(webcam):
    source = UsbSource(SETTINGS, 2)
    webcam.scene = NEW
    for _ in range(DRIVER_BUFFERS):
        source.idle()
    assert np.array_equal(source.preview(), NEW[:360, :640])


def test_a_torn_frame_neither_fails_nor_leaves_a_stale_photo(webcam):
    source = UsbSource(SETTINGS, 2)
    webcam.scene, webcam.torn_frames = NEW, 1
    assert source.capture() is NEW


def test_an_unplugged_webcam_is_named(webcam):
    source = UsbSource(SETTINGS, 2)
    webcam.plugged_in = False
    with pytest.raises(MissingPart, match="usb:2 gives no picture"):
        source.capture()
    with pytest.raises(MissingPart, match="usb:2 cannot be opened"):
        UsbSource(SETTINGS, 2)
