"""The picture that a round is played on, when it is not one from the box."""

from dataclasses import dataclass

from kiosk.rules.sheets import Box


@dataclass(frozen=True, slots=True)
class Thing:
    names: tuple[str, ...]
    """In the game's language, the commonest first."""
    box: Box
    """In the picture's pixels."""


@dataclass(frozen=True, slots=True)
class Picture:
    file: str | None
    """The name of its JPEG in the game's album. None if no picture could be had."""
    size: tuple[int, int] = (0, 0)
    things: tuple[Thing, ...] = ()
    """Known only for a built-in scene. They are secret until the reveal."""


Spot = tuple[float, float]
"""A place in a picture, as shares of its width and height."""
