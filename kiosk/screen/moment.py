"""Everything that one frame depends on."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kiosk.game.state import State
from kiosk.look.palette import Colour as Colour


@dataclass(frozen=True, slots=True)
class Invitation:
    """How phones reach the table."""

    url: str
    wifi_name: str = ""
    wifi_password: str = ""
    host_url: str = ""
    """The host's page. It is shown only when it is asked for."""


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    state: State
    now_s: float
    crop: Callable[[str], bytes | None] = lambda name: None
    """Gives the JPEG that `Entry.crop` names, if it is still kept."""
    hold_progress: float = 0.0
    """How far the button is on its way to a hold, 0 to 1."""
    preview: NDArray[np.uint8] | None = None
    """The camera's view (BGR), veiled so that no word can be read. A new frame is a new array."""
    sight: str = "empty"
    """What the camera sees: a `kiosk.capture.Sight` in small letters, left_over or passed_over."""
    is_watching: bool = False
    """The camera is looking out for a sheet."""
    stillness: float = 0.0
    """How much of the wait for a still sheet is over, 0 to 1."""
    invitation: Invitation | None = None
    warnings: tuple[str, ...] = ()
    """Lasting trouble (a missing part and its fix), in the table's language."""
    caption: str = ""
    """A short line for every screen, such as that this is a demo or that the disk is full."""
    ring: tuple[Colour, ...] | None = None
    """The LEDs' colours, when they are to be drawn on the screen."""
    is_simulated: bool = False
    """The space bar is the button, and photos can be dropped on the window."""
