"""A slip of paper that can be thrown about: one entry in its writer's hand."""

import pygame
from pygame import Surface

from kiosk.game.phrases import entry_name
from kiosk.look.palette import INK, PAPER, SEAT_COLOURS
from kiosk.rules.sheets import Entry
from kiosk.screen import lettering, shapes
from kiosk.screen.boxes import centred, cut_left, inset
from kiosk.screen.canvas import Canvas
from kiosk.screen.crops import ink


class Slip:
    """It is not drawn until it has been prepared, so that no frame has many to make."""

    def __init__(
        self, canvas: Canvas, seat: int, entry: Entry, size: tuple[int, int], tilt_deg: float
    ) -> None:
        self._canvas = canvas
        self._seat = seat
        self._entry = entry
        self._size = size
        self._tilt_deg = tilt_deg
        self._image: Surface | None = None

    def prepare(self) -> None:
        canvas, colour = self._canvas, SEAT_COLOURS[self._seat]
        image = Surface(self._size, pygame.SRCALPHA)
        image.fill((*colour, 0))
        whole = inset(image.get_rect(), 2)
        radius, rim = min(canvas.px(14), whole.height // 5), max(2, whole.height // 28)
        shapes.panel(image, whole, colour, radius)
        paper = inset(whole, rim)
        tab = cut_left(paper, max(12, min(canvas.px(34), whole.height * 0.36)), rim)
        shapes.panel(image, paper, PAPER, radius - rim)
        room = inset(paper, radius // 2, rim)
        number = lettering.glyphs(str(self._seat + 1), centred(tab, 999, tab.width * 0.7).size, INK)
        written = ink(canvas, self._entry.crop, room.size) or lettering.render(
            canvas.measure(entry_name(self._entry), room.size, 56, lines=3), INK
        )
        for part, place in ((number, tab), (written, room)):
            image.blit(part, part.get_rect(center=place.center))
        self._image = (
            pygame.transform.rotozoom(image, self._tilt_deg, 1) if self._tilt_deg else image
        )

    def draw(
        self, surface: Surface, start: tuple[int, int], end: tuple[int, int], share: float
    ) -> None:
        """At `share` of the way, which may overshoot."""
        if self._image:
            x, y = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
            surface.blit(self._image, self._image.get_rect(center=(x, y)))
