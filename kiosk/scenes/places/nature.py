"""Sky, land, water and what grows there."""

import math

from kiosk.scenes.stage import (
    HEIGHT,
    WIDTH,
    Box,
    Colour,
    Point,
    Stage,
    arc,
    darker,
    lighter,
    rgb,
    spread,
)

WHITE = rgb(0xFFFCF5)
LEAF = rgb(0x5FAE62)
BARK = rgb(0x8E6546)
_SKIES = ((0x6FBDF0, 0xDDF3FB), (0x86C5F2, 0xFFF0D2), (0x8FB4EE, 0xFFDCC8))


def sky(s: Stage, horizon: float) -> None:
    above, below = s.rng.choice(_SKIES)
    s.fade((0, 0, WIDTH, horizon), rgb(above), rgb(below))
    for left, right in spread(0, WIDTH, 380):
        x, y = s.rng.uniform(left, right), s.rng.uniform(60, min(horizon - 60, 240))
        size = s.rng.uniform(26, 46)
        for along, radius in ((-1.7, 0.7), (-0.7, 1.3), (0.7, 1), (1.8, 0.6)):
            puff = arc((x + along * size, y), (radius * size * 1.2, radius * size), 180, 360)
            s.polygon(puff, rgb(0xF6FAFE), outlined=False)


def ridge(s: Stage, y: float, rise: float, length: float = 260) -> list[Point]:
    """A rolling line across the scene, between y and `rise` above it."""
    one, other = s.rng.uniform(0, 7), s.rng.uniform(0, 7)

    def height(x: float) -> float:
        return 0.5 + 0.35 * math.sin(x / length + one) + 0.15 * math.sin(x / length * 2.3 + other)

    return [(x, y - rise * height(x)) for x in range(-16, WIDTH + 32, 16)]


def land(s: Stage, edge: list[Point], colour: Colour, bottom: float = HEIGHT) -> None:
    """Fill all that is below a line."""
    s.polygon([*edge, (edge[-1][0], bottom), (edge[0][0], bottom)], colour, outlined=False)


def scatter(s: Stage, box: Box, count: int) -> list[Point]:
    return [(s.rng.uniform(box[0], box[2]), s.rng.uniform(box[1], box[3])) for _ in range(count)]


def grass(s: Stage, box: Box, colour: Colour) -> None:
    for x, y in scatter(s, box, 16):
        s.oval((x, y), (y / 6, y / 36), lighter(colour, 0.12), outlined=False)
    for x, y in scatter(s, box, 130):
        tall = y / 80
        blades = [(x - tall / 2, y - tall), (x - 1, y), (x, y - tall * 1.3), (x + 2, y)]
        s.line([*blades, (x + tall / 2 + 2, y - tall)], darker(colour, 0.17), 1.5)


def specks(s: Stage, box: Box, colour: Colour, count: int, size: Point = (3, 2)) -> None:
    for at in scatter(s, box, count):
        zoom = s.rng.uniform(0.6, 1.4)
        s.oval(at, (size[0] * zoom, size[1] * zoom), colour, outlined=False)


def ripples(s: Stage, box: Box, count: int) -> None:
    for x, y in scatter(s, box, count):
        size = 6 + y / 60
        crests = (
            arc((x - size, y), (size, 4), 0, 180)[::-1]
            + arc((x + size, y), (size, 4), 0, 180)[::-1]
        )
        s.line(crests, rgb(0xFFFFFF, 0.5))


def foliage(s: Stage, at: Point, radii: Point, colour: Colour, *, flat: bool = False) -> None:
    """A cloud of leaves. A `flat` one is the upper half, and sits on the ground."""
    edge = []
    for step in range(180 if flat else 0, 361, 3):
        angle, bump = math.radians(step), 0.86 + 0.14 * abs(math.sin(math.radians(step * 6)))
        edge.append(
            (at[0] + radii[0] * bump * math.cos(angle), at[1] + radii[1] * bump * math.sin(angle))
        )
    s.polygon(edge, colour)
    x, y, wide, tall = *at, radii[0] * 0.6, radii[1] * 0.62
    for spot in scatter(
        s, (x - wide, y - tall, x + wide, y + (-10 if flat else tall)), int(wide / 5)
    ):
        s.line(arc(spot, (9, 6), 10, 170), lighter(colour, 0.3))


def bush(s: Stage, x: float, y: float, themes: str, colour: Colour = LEAF) -> None:
    """A bush that someone hides behind."""
    size = 34 + y / 24
    s.depth = y - 1
    s.spot(
        "hideout", (x - size * 0.55, y - size * 1.75, x + size * 0.55, y - size * 0.7), 1, themes
    )
    s.depth = y
    s.oval((x, y), (size * 1.35, size / 7), rgb(0x281838, 0.18))
    foliage(s, (x, y), (size * 1.3, size * 0.95), colour, flat=True)
    s.taken.append((x - size * 1.2, y - size, x + size * 1.2, y + 8))


def great_tree(s: Stage, x: float, y: float, themes: str, colour: Colour = LEAF) -> None:
    """A tree with a hollow and a swing, and with things on its branches."""
    s.depth = y
    s.oval((x, y), (130, 18), rgb(0x281838, 0.18))
    foliage(s, (x, y - 470), (270, 190), colour)
    roots = [(x + 44, y - 40), (x + 76, y + 4), (x - 76, y + 4), (x - 44, y - 40)]
    s.polygon([(x - 26, y - 430), (x + 26, y - 430), *roots], BARK)
    for side, up in ((1, 290), (-1, 350)):
        root, tip = x + side * 24, x + side * 250
        s.polygon([(root, y - up), (tip, y - up), (tip, y - up + 7), (root, y - up + 30)], BARK)
        foliage(s, (tip, y - up + 16), (52, 30), colour)
        left, right = sorted((root + side * 16, tip - side * 40))
        s.spot("shelf", (left, y - up - 84, right, y - up + 2), 2, themes, 0.9)
    foliage(s, (x, y - 500), (170, 100), lighter(colour, 0.12))
    s.spot("crown", (x - 200, y - 610, x + 200, y - 440), 5, "fruit", 0.85)
    for rope in (x + 110, x + 180):
        s.line([(rope, y - 276), (rope, y - 80)], rgb(0xE8D6B0), 3)
    s.rect((x + 100, y - 82, x + 190, y - 72), s.paint())
    s.spot("shelf", (x + 108, y - 170, x + 182, y - 80), 1, "toy wild")
    s.oval((x, y - 150), (33, 44), darker(BARK, 0.7))
    s.spot("hideout", (x - 30, y - 180, x + 30, y - 118), 1, "wood")
    s.taken.append((x - 70, y - 120, x + 70, y + 10))


def pond(s: Stage, at: Point, radii: Point, colour: Colour, bank: Colour) -> Box:
    """Returns the open water."""
    (x, y), (wide, tall) = at, radii
    phase = s.rng.uniform(0, 7)
    for grow, fill in ((14, bank), (0, colour), (-26, lighter(colour, 0.14))):
        edge = []
        for step in range(72):
            angle = step * math.tau / 72
            bulge = 1 + 0.06 * math.sin(3 * angle + phase)
            across, down = (wide + grow) * math.cos(angle), (tall + grow * 0.7) * math.sin(angle)
            edge.append((x + across * bulge, y + down * bulge))
        s.polygon(edge, fill, outlined=grow == 0)
    for across, down in arc((0, 0), (wide + 30, tall + 22), 10, 80):
        s.taken.append((x - across, y - down, x + across, y + down))
    return (x - wide * 0.85, y - tall * 0.5, x + wide * 0.85, y + tall * 0.6)
