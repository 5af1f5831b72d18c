"""The stand's Camera Module 3, in the camera's own process. The test reaches it through a file."""

import pickle

import pytest


class Stand:
    def __init__(self, folder):
        self._file = folder / "under-the-camera"

    def show(self, photo, height_cm):
        """From now on the camera has this sharp photo under it, so far from its lens."""
        draft = self._file.with_suffix(".new")
        draft.write_bytes(pickle.dumps((photo, height_cm)))
        draft.replace(self._file)

    def open_source(self, settings, focus_file):
        """Takes the place of `hardware.parts._open_source`, and calls it on a stub board."""
        from hardware.parts import _open_source
        from tests.hardware.fakes.camera_board import CameraBoard

        sensor = CameraBoard(pytest.MonkeyPatch()).plug_in("imx708", None)
        expose, seen = sensor.expose, []

        def look_and_expose():
            if seen != [written_ns := self._file.stat().st_mtime_ns]:
                seen[:] = [written_ns]
                sensor.scene, sensor.sheet_cm = pickle.loads(self._file.read_bytes())
            return expose()

        sensor.expose = look_and_expose
        return _open_source(settings, focus_file)
