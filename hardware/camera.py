"""What the kiosk asks of any camera."""

from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, runtime_checkable

from hardware.missing import MissingPart

if TYPE_CHECKING:
    from numpy.typing import NDArray

Frame: TypeAlias = "NDArray[Any]"
"""A picture: rows, columns, then blue, green and red as bytes."""

PREVIEW_WIDTH = 640


class Camera(Protocol):
    """A source of pictures of the table. Any thread may call it."""

    @property
    def fault(self) -> MissingPart | None:
        """Why there are no pictures just now, if that is known."""

    def watch(self, on: bool) -> None:
        """Start or stop the previews."""

    def preview(self) -> "Frame | None":
        """The newest small frame, or None. Never blocks; the same object until there is a newer."""

    def capture(self) -> Frame:
        """A full-size frame exposed after this call. Takes seconds at most; raises MissingPart."""

    def close(self) -> None: ...


@runtime_checkable
class Focusable(Protocol):
    """A camera that may have a focus motor."""

    def focus(self) -> float | None:
        """Focus on the sheet and stay there. The distance in cm, or None if it cannot."""
