import pytest

from hardware.autofocus import Autofocus
from hardware.missing import Fault, MissingPart
from hardware.settings import CameraSettings


class Motor:
    """A camera whose scans end as they are told to."""

    def __init__(self, *ends):
        self._ends = list(ends)

    def focus(self):
        if isinstance(end := self._ends.pop(0), Exception):
            raise end
        return end


def test_only_a_scan_that_finds_another_focus_is_worth_a_new_photo():
    ends = 39, 38, None, MissingPart("camera", Fault.CAMERA_ENDED), 25
    autofocus, moved = Autofocus(Motor(*ends), CameraSettings()), []
    for _ in ends:
        assert autofocus.is_due
        moved.append(autofocus.scan())
        assert not autofocus.is_due
        autofocus.request()
    assert moved == [True, False, False, False, True]


@pytest.mark.parametrize("settings", [CameraSettings(focus_cm=30), CameraSettings("usb:0")])
def test_a_set_focus_or_a_webcam_is_left_alone(settings):
    autofocus = Autofocus(Motor(), settings)
    autofocus.request()
    assert not autofocus.is_due
