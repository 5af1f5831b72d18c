"""What a view draws on. A view paints its still picture once, and registers what moves on it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from kiosk.game.events import Gesture, Pointing
from kiosk.game.phrases import Phrase
from kiosk.look.palette import JEWELS, PANEL, WHITE, Colour
from kiosk.screen import lettering, motifs, shapes
from kiosk.screen.boxes import square
from kiosk.screen.moment import Moment
from kiosk.screen.signatures import signature
from kiosk.text import render, say

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
FRAME_S = 0.035
"""What is painted this much later falls to another frame."""
ENTRANCE_S = 0.3
BLOOM_S = 1.2
_LEAST_PX = 240
"""A window smaller than this shows a corner of the picture."""

Touch = Gesture | Pointing
Motion = Callable[[Surface, Moment], None]


def scale_of(size: tuple[int, int]) -> float:
    """Pixels for each unit of the design, which is 800 by 480 units either way up."""
    return min(max(size) / 800, min(size) / 480)


@dataclass(frozen=True, slots=True)
class Label:
    """A text as it was drawn."""

    text: str
    rect: Rect
    size_px: int
    is_cut: bool = False
    quarters: int = 0


class Canvas:
    """Sizes of type and corners are in units; rectangles are in pixels."""

    def __init__(self, size: tuple[int, int], language: str, since_s: float = 0.0) -> None:
        size = max(size[0], _LEAST_PX), max(size[1], _LEAST_PX)
        self.backdrop = motifs.backdrop(size)
        self.surface = self.backdrop.copy()
        self.language = language
        self.scale = scale_of(size)
        self.gap = self.px(8)
        self.is_wide = size[0] > size[1] * 1.15
        self.since_s = since_s
        """When the animations start."""
        self.still_s = -math.inf
        """When the last of them ends."""
        self.expires_s = math.inf
        """When the still picture must be painted again."""
        self.crop: Callable[[str], bytes | None] = lambda name: None
        """Where handwritten names come from."""
        self.labels: list[Label] = []
        self.targets: list[tuple[Rect, Touch]] = []
        self.motions: list[Motion] = []
        self._to_paint: list[tuple[float, Callable[[], object]]] = []

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def say(self, key: str, /, **values: str | int | Phrase) -> str:
        """A message of screen.ftl."""
        texts = {k: self.words(v) if isinstance(v, Phrase) else v for k, v in values.items()}
        return say(self.language, f"screen-{key}", **texts)

    def words(self, text: str | Phrase) -> str:
        return text if isinstance(text, str) else render(self.language, text)

    def measure(
        self,
        text: str | Phrase,
        box: tuple[int, int],
        size: float,
        *,
        bold: bool = False,
        lines: int = 1,
    ) -> lettering.Block:
        size_px = max(lettering.SMALLEST_PX + 1, self.px(size))
        face = lettering.BOLD if bold else lettering.REGULAR
        return lettering.fit(self.words(text), face, box, size_px, lines)

    def text(
        self,
        text: str | Phrase,
        rect: Rect,
        size: float,
        colour: Colour = WHITE,
        *,
        bold: bool = False,
        align: float = CENTRE,
        lines: int = 1,
    ) -> Rect:
        """Write inside `rect`, at `size` or as much smaller as it takes. Returns the space used."""
        if written := self._handwritten(text, rect, size, colour, align):
            return written
        block = self.measure(text, rect.size, size, bold=bold, lines=lines)
        left = rect.left + round((rect.width - block.width) * align)
        used = Rect(left, rect.top + (rect.height - block.height) // 2, block.width, block.height)
        if block.width:
            image = lettering.render(block, colour, align)
            self.surface.blit(image, used.move(0, -lettering.BLEED_PX))
            self.labels.append(Label(self.words(text), used, block.size_px, block.is_cut))
        return used

    def _handwritten(
        self, text: str | Phrase, rect: Rect, size: float, colour: Colour, align: float
    ) -> Rect | None:
        """Draw a seat's name in its owner's hand, if they signed in and there is room."""
        jpeg = isinstance(text, Phrase) and text.handwriting and self.crop(text.handwriting)
        image = signature(jpeg, rect.size, self.px(size), colour) if jpeg else None
        if image is None:
            return None
        used = image.get_rect(center=rect.center)
        used.left = rect.left + round((rect.width - used.width) * align)
        self.surface.blit(image, used)
        self.labels.append(Label(self.words(text), used, used.height))
        return used

    def figure(self, text: str, rect: Rect, colour: Colour) -> None:
        """A letter or a number that fills `rect`."""
        image = lettering.glyphs(text, rect.size, colour)
        used = self.stamp(image, rect)
        self.labels.append(Label(text, used, round(used.height / 0.7)))

    def stamp(self, image: Surface, rect: Rect) -> Rect:
        used = image.get_rect(center=rect.center)
        self.surface.blit(image, used)
        return used

    def icon(self, name: str, rect: Rect, colour: Colour) -> None:
        self.stamp(shapes.icon(name, min(rect.size), colour), rect)

    def panel(self, rect: Rect, colour: Colour = PANEL, radius: float = 12) -> None:
        shapes.panel(self.surface, rect, colour, min(self.px(radius), rect.height // 3))

    def pill(self, rect: Rect, colour: Colour) -> None:
        shapes.panel(self.surface, rect, colour, rect.height)

    def touch(self, rect: Rect, gesture: Touch) -> None:
        """Later targets lie above earlier ones."""
        self.targets.append((rect.copy(), gesture))

    def animate(self, motion: Motion, duration_s: float = -math.inf) -> None:
        """Draw `motion` over every frame. Without a duration it changes only with the moment."""
        self.motions.append(motion)
        self.still_s = max(self.still_s, self.since_s + duration_s)

    def later(self, delay_s: float, paint: Callable[[], object]) -> None:
        """Add to the still picture when the time comes, which spreads the work over frames."""
        self._to_paint.append((delay_s, paint))
        self.still_s = max(self.still_s, self.since_s + delay_s)

    def release(self) -> None:
        """What is to come refers to the canvas, which would keep its pixels until a collection."""
        self.motions.clear()
        self._to_paint.clear()

    def age_s(self, moment: Moment) -> float:
        return max(0.0, moment.now_s - self.since_s)

    def enter(self, rect: Rect, delay_s: float = 0.0) -> None:
        """Let whatever is painted in `rect` rise into place."""
        rect = rect.clip(self.surface.get_rect())
        still, backdrop, start_s = self.surface, self.backdrop, self.since_s + delay_s

        def rise(surface: Surface, moment: Moment) -> None:
            share = motifs.ease((moment.now_s - start_s) / ENTRANCE_S)
            if share < 1:
                surface.blit(backdrop, rect, rect)
                shown = round(rect.height * share)
                area = rect.left, rect.top, rect.width, shown
                surface.blit(still, (rect.left, rect.bottom - shown), area)

        self.animate(rise, delay_s + ENTRANCE_S)

    def rosette(
        self, rect: Rect, seed: int, colours: Sequence[Colour] = JEWELS, hole: float = 0.0
    ) -> Rect:
        """A rosette that unfolds. Returns a square inside its hole, for the view to fill."""
        rect = square(rect)
        with shapes.magnified(self.surface, rect) as large:
            motifs.rosette(large, large.get_rect(), seed, 1.0, colours, hole)
        eye = rect.inflate([-round(rect.width * (1 - hole * 0.68))] * 2)
        still, backdrop, start_s = self.surface, self.backdrop, self.since_s

        def unfold(surface: Surface, moment: Moment) -> None:
            bloom = motifs.ease((moment.now_s - start_s) / BLOOM_S)
            if bloom < 1:
                surface.blit(backdrop, rect, rect)
                motifs.rosette(surface, rect, seed, bloom, colours, hole)
                surface.blit(still, eye, eye)

        self.animate(unfold, BLOOM_S)
        return eye

    def show(self, surface: Surface, moment: Moment) -> None:
        age_s, to_paint = self.age_s(moment), self._to_paint
        self._to_paint = [(delay_s, paint) for delay_s, paint in to_paint if delay_s > age_s]
        for delay_s, paint in to_paint:
            if delay_s <= age_s:
                paint()
        surface.blit(self.surface, (0, 0))
        for motion in self.motions:
            motion(surface, moment)
