"""A camera for a real child process, which misbehaves as the files in a folder tell it to."""

import os
import threading

from hardware.missing import MissingPart


class ScriptedSource:
    """Its "frames" are its process's id, which shows when it has been replaced."""

    rest_s = 60

    def __init__(self, folder):
        self._folder = folder
        self._obey("open")

    def _obey(self, call):
        if (self._folder / "unplugged").exists():
            raise MissingPart("camera", "Unplugged.", "Plug it in.")
        order = self._folder / call
        if order.exists():
            what = order.read_text()
            order.unlink()
            {"hang": threading.Event().wait, "crash": lambda: os._exit(1), "raise": lambda: 1 / 0}[
                what
            ]()
        return os.getpid()

    def idle(self):
        pass

    def preview(self):
        return self._obey("preview")

    def capture(self):
        return self._obey("capture")

    def close(self):
        self._obey("close")
        (self._folder / "closed").touch()
