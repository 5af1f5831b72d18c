class StillCamera:
    """Shows one frame, or fails with `fault`."""

    def __init__(self, frame, fault=None):
        self.frame, self.fault, self.watched = frame, fault, False

    def watch(self, on):
        self.watched = on

    def preview(self):
        return self.frame if self.watched and not self.fault else None

    def capture(self):
        if self.fault:
            raise self.fault
        return self.frame

    def focus(self):
        return 24.6

    def close(self):
        pass
