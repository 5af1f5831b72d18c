"""What the running game offers to other threads, such as those that serve phones."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol

from kiosk.game.effects import Refusal
from kiosk.game.events import Event
from kiosk.game.state import State
from kiosk.pictures.own import OwnPictures


class Table(Protocol):
    """Every member may be used from any thread."""

    @property
    def state(self) -> State:
        """The latest state. It has been stored already, and never changes."""

    @property
    def own_pictures(self) -> OwnPictures:
        """The host's own pictures."""

    def now_s(self) -> float:
        """The time on the clock that the state's times refer to."""

    def submit(self, event: Event) -> Future[Refusal | None]:
        """Put `event` on the game's queue. The future is done once it is handled and stored."""

    def subscribe(self, on_change: Callable[[], None]) -> Callable[[], None]:
        """Call `on_change` on the display's thread after each change; returns how to stop."""

    def keep_photo(self, jpeg: bytes) -> str:
        """Store a photo durably, and return its name for a `PhoneSheet`. Blocks on the disk."""

    def drop_photo(self, name: str) -> None:
        """Delete a photo that the game refused."""

    def crop(self, name: str) -> bytes | None:
        """The JPEG that `Entry.crop` names, if it is still kept."""
