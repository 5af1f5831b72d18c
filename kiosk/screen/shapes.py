"""Smooth-edged shapes, which pygame's own drawing does not give."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from kiosk.look.palette import Colour
from kiosk.screen.images import stored

Point = tuple[float, float]

_ICONS: dict[str, Sequence[Sequence[Point]]] = {
    "tick": [[(0.16, 0.54), (0.4, 0.78), (0.84, 0.26)]],
    "back": [[(0.64, 0.18), (0.32, 0.5), (0.64, 0.82)]],
    "up": [[(0.18, 0.66), (0.5, 0.34), (0.82, 0.66)]],
    "down": [[(0.18, 0.34), (0.5, 0.66), (0.82, 0.34)]],
    "minus": [[(0.16, 0.5), (0.84, 0.5)]],
    "plus": [[(0.16, 0.5), (0.84, 0.5)], [(0.5, 0.16), (0.5, 0.84)]],
    "cross": [[(0.2, 0.2), (0.8, 0.8)], [(0.8, 0.2), (0.2, 0.8)]],
    "erase": [[(0.4, 0.24), (0.12, 0.5), (0.4, 0.76)], [(0.14, 0.5), (0.9, 0.5)]],
    "warning": [[(0.5, 0.14), (0.5, 0.56)], [(0.5, 0.85), (0.5, 0.86)]],
    "phone": [
        [(0.25, 0.06), (0.75, 0.06), (0.75, 0.94), (0.25, 0.94), (0.25, 0.06)],
        [(0.44, 0.78), (0.56, 0.78)],
    ],
}


def _clear(size: int, colour: Colour) -> Surface:
    # Clear pixels in the shape's own colour leave no dark fringe when scaled down.
    image = Surface((size, size), pygame.SRCALPHA)
    image.fill((*colour, 0))
    return image


@stored
def disc(diameter: int, colour: Colour) -> Surface:
    diameter = max(1, diameter)
    size = diameter * (4 if diameter < 160 else 2)
    large = _clear(size, colour)
    pygame.draw.circle(large, colour, (size / 2, size / 2), size / 2)
    return pygame.transform.smoothscale(large, (diameter, diameter))


@stored
def icon(name: str, size_px: int, colour: Colour) -> Surface:
    size = max(1, size_px) * 4
    large = _clear(size, colour)
    width = size * (0.09 if name == "phone" else 0.17)
    for stroke in _ICONS[name]:
        line(large, colour, [(x * size, y * size) for x, y in stroke], width)
    return pygame.transform.smoothscale(large, (size // 4, size // 4))


@stored
def crown(width: int, colour: Colour) -> Surface:
    size = width * 4
    large = _clear(size, colour)
    outline = (0.1, 0.85), (0, 0.25), (0.3, 0.5), (0.5, 0.1), (0.7, 0.5), (1, 0.25), (0.9, 0.85)
    pygame.draw.polygon(large, colour, [(x * size, y * size) for x, y in outline])
    return pygame.transform.smoothscale(large, (width, width))


def panel(surface: Surface, rect: Rect, colour: Colour, radius: int) -> None:
    """A filled rectangle with round corners."""
    radius = max(0, min(radius, rect.width // 2, rect.height // 2))
    surface.fill(colour, rect.inflate(0, -2 * radius))
    if not radius:
        return
    corners = disc(2 * radius, colour)
    for y, top in ((0, rect.top), (radius, rect.bottom - radius)):
        surface.fill(colour, (rect.left + radius, top, rect.width - 2 * radius, radius))
        for x, left in ((0, rect.left), (radius, rect.right - radius)):
            surface.blit(corners, (left, top), (x, y, radius, radius))


@contextmanager
def magnified(surface: Surface, rect: Rect) -> Iterator[Surface]:
    """`rect` at twice its size, to draw on. It is then scaled back, which smooths the edges."""
    part = Surface(rect.size, 0, 32)
    part.blit(surface, (0, 0), rect)
    large = pygame.transform.scale_by(part, 2)
    yield large
    surface.blit(pygame.transform.smoothscale(large, rect.size), rect)


def polygon(surface: Surface, colour: Colour, points: Sequence[Point]) -> None:
    pygame.draw.aalines(surface, colour, True, points)
    pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in points])


def line(surface: Surface, colour: Colour, points: Sequence[Point], width: float) -> None:
    """A thick line through `points`, with round joints and ends."""
    for start, end in pairwise(points):
        a, b = pygame.Vector2(start), pygame.Vector2(end)
        if a != b:
            side = (b - a).normalize().rotate(90) * max(0.2, width / 2 - 0.5)
            polygon(surface, colour, [(p.x, p.y) for p in (a + side, b + side, b - side, a - side)])
    joint = disc(round(width), colour)
    for x, y in points:
        surface.blit(joint, joint.get_rect(center=(round(x), round(y))))
