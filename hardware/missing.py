"""The one error that the drivers raise."""

from typing import Literal

Part = Literal["button", "ring", "buzzer", "lamp", "light", "camera", "screen", "power"]

RUN_INSTALLER = "Run `sudo systemd/install.sh` on the Pi, then reboot."


class MissingPart(Exception):
    """A part that cannot be used. `cause` and `fix` are whole sentences, in English."""

    def __init__(self, part: Part, cause: str, fix: str) -> None:
        super().__init__(part, cause, fix)
        self.part = part
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.part}: {self.cause} {self.fix}"
