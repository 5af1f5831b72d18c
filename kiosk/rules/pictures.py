"""The picture that a round is played on, when it is not one from the box."""

from dataclasses import dataclass

from kiosk.scenes import Thing as Thing


@dataclass(frozen=True, slots=True)
class Picture:
    file: str | None
    """The name of its JPEG in the game's album. None if no picture could be had."""
    size: tuple[int, int] = (0, 0)
    things: tuple[Thing, ...] = ()
    """Known only for a built-in scene. They are secret until the reveal."""
    name: str = ""
    """Of the host's file, if it came from one."""


Spot = tuple[float, float]
"""A place in a picture, as shares of its width and height."""
