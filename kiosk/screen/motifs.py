"""The kaleidoscope: a backdrop of mirrored facets, rosettes of glass, and flying shards."""

import cmath
import math
import random
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from kiosk.look.palette import DEEP, JEWELS, NIGHT, WHITE, Colour, mix
from kiosk.screen.shapes import Point, polygon

MIRRORS = 12
CONFETTI_S = 4.0


def ease(share: float) -> float:
    """Quick at first, then settling; constant outside 0 to 1."""
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


def spring(share: float) -> float:
    """Like `ease`, but it overshoots a little and snaps back."""
    rest = min(1.0, max(0.0, share)) - 1
    return 1 + 2.4 * rest**3 + 1.4 * rest**2


def _polar(centre: Point, radius: float, turns: float) -> Point:
    point = cmath.rect(radius, turns * math.tau)
    return centre[0] + point.real, centre[1] + point.imag


@lru_cache(maxsize=2)
def backdrop(size: tuple[int, int]) -> Surface:
    """Facets so faint that text stays clear on them. Shared: do not draw on it."""
    surface = Surface(size)
    surface.fill(NIGHT)
    centre, reach = (size[0] / 2, size[1] / 2), math.hypot(*size) / 2
    radii = [reach * share for share in (0, 0.2, 0.36, 0.54, 0.74, 0.96, 1.2, 1.5)]
    for band in range(1, len(radii) - 1):
        base = mix(NIGHT, DEEP, band / 7)
        for step in range(MIRRORS):
            turns = (step + band / 2) / MIRRORS
            tips = [_polar(centre, radii[band + way], turns) for way in (-1, 1)]
            for side, strength in ((-0.5, 0.03), (0.5, 0.075)):
                glass = JEWELS[(3, 0, 3, 2)[(band + step % 2 * 2) % 4]]
                corner = _polar(centre, radii[band], turns + side / MIRRORS)
                polygon(surface, mix(base, glass, strength), [*tips, corner])
    return surface


def rosette(
    surface: Surface,
    rect: Rect,
    seed: int,
    bloom: float = 1.0,
    colours: Sequence[Colour] = JEWELS,
    hole: float = 0.0,
) -> None:
    """Rings of mirrored glass, another pattern for each seed, around a dark `hole` (0 to 1).

    As `bloom` goes from 0 to 1 the rings unfold and turn into place.
    """
    chance = random.Random(seed)
    radius, centre = min(rect.size) / 2 - 1, rect.center
    first = 2 * seed
    rings = 3 if hole else 4
    for ring in range(rings):
        tip = 1 - (1 - hole) * ring / (rings + 0.3)
        tip = hole + (tip - hole) * (0.35 + 0.65 * bloom)
        waist = tip - (1 - hole) * chance.uniform(0.2, 0.3) * (1.4 if hole else tip)
        spread = chance.uniform(0.4, 0.5) / MIRRORS
        colour = colours[(first + 2 * ring) % len(colours)]
        twist = (1 - bloom) * (0.12 if ring % 2 else -0.12)
        for step in range(MIRRORS):
            turns = (step + ring / 2) / MIRRORS + twist
            spine = [_polar(centre, radius * share, turns) for share in (tip, waist * 0.45)]
            for side, shade in ((-1, mix(colour, NIGHT, 0.24)), (1, mix(colour, WHITE, 0.08))):
                corner = _polar(centre, radius * waist, turns + side * spread)
                pygame.draw.polygon(surface, shade, [*spine, corner])
    pygame.draw.circle(surface, DEEP, centre, radius * (hole or 0.1))


def rays(surface: Surface, rect: Rect, bloom: float, colours: Sequence[Colour]) -> None:
    """Long shards that shoot from the middle of `rect` past its edges, as `bloom` goes to 1."""

    def point(reach: float, turns: float) -> Point:
        x, y = _polar((0, 0), reach * bloom / 2, turns + (1 - bloom) / 16)
        return rect.centerx + x * rect.width, rect.centery + y * rect.height

    for step in range(2 * MIRRORS):
        turns, colour = step / (2 * MIRRORS), colours[step % len(colours)]
        tip = point(1.05 if step % 2 else 1.2, turns)
        for side, shade in ((-1, mix(colour, NIGHT, 0.24)), (1, colour)):
            corner = point(0.8, turns + side / (5 * MIRRORS))
            pygame.draw.polygon(surface, shade, [rect.center, corner, tip])


def burst(surface: Surface, rect: Rect, age_s: float, size_px: int) -> None:
    """Shards thrown up from the foot of `rect`, which fall back within a second and a half."""
    chance = random.Random(1)
    for number in range(48):
        drift, lift, spin = chance.uniform(-1, 1), chance.uniform(2, 3.6), chance.uniform(-2, 2)
        x = rect.centerx + rect.width * drift * (0.25 + age_s * 0.3)
        y = rect.bottom - rect.height * (lift - 2.8 * age_s) * age_s
        if y < rect.bottom:
            corners = [_polar((x, y), size_px, age_s * spin + turns) for turns in (0, 0.4, 0.62)]
            pygame.draw.polygon(surface, JEWELS[number % len(JEWELS)], corners)


def confetti(surface: Surface, rect: Rect, age_s: float, size_px: int) -> None:
    """Shards that fall through `rect`, all gone after CONFETTI_S."""
    chance = random.Random(0)
    for number in range(70):
        across, delay_s, spin = chance.random(), chance.uniform(0, 1.6), chance.uniform(-1.5, 1.5)
        fallen = (age_s - delay_s) / chance.uniform(1.5, CONFETTI_S - 1.6)
        if 0 < fallen < 1:
            x = rect.left + rect.width * across + math.sin(fallen * 7 + number) * size_px * 2
            centre = x, rect.top - size_px + (rect.height + 2 * size_px) * fallen
            corners = [_polar(centre, size_px, age_s * spin + turns) for turns in (0, 0.4, 0.62)]
            pygame.draw.polygon(surface, JEWELS[number % len(JEWELS)], corners)
