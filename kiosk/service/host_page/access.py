"""How the host reaches the game. Importing this loads no framework."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class HostAccess:
    token: str
    has_kiosk: bool = True
    """With a kiosk the front page is the guests', and without one it is the host's."""
    warnings: Callable[[], tuple[str, ...]] = tuple
    """What is wrong with the store or the reader, in the game's language. Any thread calls it."""


@dataclass(frozen=True, slots=True)
class Links:
    guests: str
    host: str
    is_loopback: bool
    """No other device can open them."""
