"""What is known about a frame once it has been drawn."""

from dataclasses import dataclass

from pygame import Rect

from kiosk.screen.canvas import Label, Touch


@dataclass(frozen=True, slots=True)
class Drawn:
    targets: tuple[tuple[Rect, Touch], ...]
    labels: tuple[Label, ...]
    """The texts on the screen, where they come to rest."""
    next_frame_s: float | None
    """When the picture next changes by itself: now while it moves, None once it is still."""

    def hit(self, pos: tuple[int, int]) -> Touch | None:
        """What a touch at this pixel means."""
        return next((g for rect, g in reversed(self.targets) if rect.collidepoint(pos)), None)
