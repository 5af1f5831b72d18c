"""The picture that players search, and lenses that enlarge places in it."""

import io
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from kiosk.game.events import Pointing
from kiosk.game.pictures.dealing import visible
from kiosk.game.record import Game
from kiosk.look.palette import SAND, WHITE
from kiosk.rules.pictures import Spot
from kiosk.rules.sheets import Box
from kiosk.screen import motifs, shapes
from kiosk.screen.canvas import Canvas
from kiosk.screen.moment import Moment

LARGE_PX = 1000
"""On a screen that is less wide than this, the small things cannot be made out."""

_SMALL_COPY_PX = 560
_TOUCH_COLUMNS = 48
_SPOT_SHARE = 0.1
"""Of the picture's width: the size of a place that was touched."""
_DIMMED = (120, 112, 150)
_OPEN_S = 0.25


def is_large(canvas: Canvas) -> bool:
    return canvas.surface.get_width() >= LARGE_PX


@lru_cache(maxsize=1)
def _decoded(jpeg: bytes) -> tuple[Surface, Surface]:
    """The picture, and a copy that is quick to scale."""
    loaded = pygame.image.load(io.BytesIO(jpeg))
    whole = Surface(loaded.get_size(), 0, 32)
    whole.blit(loaded, (0, 0))
    small = whole.get_rect().fit(Rect(0, 0, _SMALL_COPY_PX, _SMALL_COPY_PX))
    return whole, pygame.transform.smoothscale(whole, small.size)


def _load(canvas: Canvas, file: str | None) -> tuple[Surface, Surface] | None:
    jpeg = canvas.crop(file) if file else None
    try:
        return _decoded(jpeg) if jpeg else None
    except pygame.error:
        return None


def prepare(canvas: Canvas, game: Game) -> None:
    """Decode the round's picture now, so that no frame of its show has to."""
    if game.rounds and game.round.dealt and game.round.dealt.things:
        _load(canvas, game.round.dealt.file)


class Easel:
    """A picture, as large as fits `room`."""

    def __init__(self, canvas: Canvas, images: tuple[Surface, Surface], room: Rect) -> None:
        self._canvas = canvas
        self._whole, self._small = images
        self.rect = self._whole.get_rect().fit(room)

    @classmethod
    def of(cls, canvas: Canvas, game: Game, number: int, room: Rect) -> "Easel | None":
        """None if round `number` has no picture that the table may see now."""
        picture = visible(game, number)
        images = _load(canvas, picture.file) if picture and min(room.size) > 8 else None
        return cls(canvas, images, room) if images else None

    def paint(self, *, is_dim: bool = False) -> None:
        source = self._small if self.rect.width <= self._small.get_width() else self._whole
        image = pygame.transform.smoothscale(source, self.rect.size)
        if is_dim:
            shade = Surface(self.rect.size, 0, 32)
            shade.fill(_DIMMED)
            image.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        self._canvas.surface.blit(image, self.rect)

    def take_touches(self) -> None:
        rect = self.rect
        rows = max(1, _TOUCH_COLUMNS * rect.height // rect.width)
        for row in range(rows):
            for column in range(_TOUCH_COLUMNS):
                left, right = (rect.width * n // _TOUCH_COLUMNS for n in (column, column + 1))
                top, bottom = (rect.height * n // rows for n in (row, row + 1))
                cell = Rect(left, top, right - left, bottom - top).move(rect.topleft)
                spot = (column + 0.5) / _TOUCH_COLUMNS, (row + 0.5) / rows
                self._canvas.touch(cell, Pointing(spot))

    def around(self, spot: Spot) -> Box:
        width, height = self._whole.get_size()
        x, y, reach = int(spot[0] * width), int(spot[1] * height), int(width * _SPOT_SHARE / 2)
        return x - reach, y - reach, x + reach, y + reach

    def place_of(self, box: Box) -> tuple[int, int]:
        zoom = self.rect.width / self._whole.get_width()
        x, y = (box[0] + box[2]) / 2 * zoom, (box[1] + box[3]) / 2 * zoom
        return self.rect.left + round(x), self.rect.top + round(y)

    def beside(self, box: Box, diameter: int) -> Rect:
        """Room for a lens towards the middle, which leaves the place itself in view."""
        x, y = self.place_of(box)
        lens = Rect(0, 0, diameter, diameter)
        lens.center = x + diameter * 3 // 4 * (1 if x < self.rect.centerx else -1), y
        return lens.clamp(self.rect)

    def light(self, box: Box, lens: Rect, delay_s: float) -> None:
        """Ring the place, and let a lens grow out of it."""
        canvas, place = self._canvas, self.place_of(box)
        zoom, rim = self.rect.width / self._whole.get_width(), max(2, canvas.px(3))
        radius = max(canvas.px(9), max(box[2] - box[0], box[3] - box[1]) * zoom * 0.7)
        made: list[Surface] = []
        canvas.later(delay_s, lambda: made.append(self._lens(box, lens.width, rim)))

        def draw(surface: Surface, now: Moment) -> None:
            for image in made:
                share = motifs.ease((canvas.age_s(now) - delay_s) / _OPEN_S)
                centre = pygame.Vector2(place).lerp(lens.center, share)
                if (way := centre - place).length() > radius:
                    shapes.line(
                        surface, SAND, [_xy(place + way.normalize() * radius), _xy(centre)], rim
                    )
                pygame.draw.circle(surface, SAND, place, radius, rim)
                grown = image if share == 1 else pygame.transform.scale_by(image, share)
                surface.blit(grown, grown.get_rect(center=_xy(centre)))

        canvas.animate(draw, delay_s + _OPEN_S)

    def _lens(self, box: Box, diameter: int, rim: int) -> Surface:
        left, top, right, bottom = box
        side = int(min(max(right - left, bottom - top, 24) * 1.5, *self._whole.get_size()))
        area = Rect((left + right - side) // 2, (top + bottom - side) // 2, side, side)
        inner = max(1, diameter - 2 * rim)
        seen = self._whole.subsurface(area.clamp(self._whole.get_rect()))
        glass = shapes.disc(inner, WHITE).copy()
        enlarged = pygame.transform.smoothscale(seen, (inner, inner))
        glass.blit(enlarged, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        lens = shapes.disc(diameter, SAND).copy()
        lens.blit(glass, (rim, rim))
        return lens


def _xy(point: pygame.Vector2) -> tuple[float, float]:
    return point.x, point.y
