"""A beach, and a harbour seen above and below the water."""

import math

from kiosk.scenes.places import nature
from kiosk.scenes.places.buildings import GOODS, WALLS, bricks, shop, stall, window
from kiosk.scenes.places.furniture import (
    SHADE,
    WOOD,
    blanket,
    cabinet,
    crate,
    posts,
    washing_line,
)
from kiosk.scenes.places.nature import WHITE
from kiosk.scenes.stage import HEIGHT, PAINTS, WIDTH, Stage, darker, lighter, rgb, spread

SAND = rgb(0xF6DFA8)


def _lighthouse(s: Stage, x: float, foot: float) -> None:
    s.depth = foot
    nature.foliage(s, (x, foot + 14), (120, 50), rgb(0xA9A3B2), flat=True)
    for band, (low, high) in enumerate(spread(0, 170, 34)):
        below, above = 36 - low / 12, 36 - high / 12
        base = foot - 20
        corners = [(x - below, base - low), (x + below, base - low), (x + above, base - high)]
        s.polygon([*corners, (x - above, base - high)], WHITE if band % 2 else PAINTS[0])
    s.rect((x - 16, foot - 222, x + 16, foot - 190), rgb(0xFFE58A))
    s.rect((x - 30, foot - 196, x + 30, foot - 188), rgb(0x6F7C9E))
    s.polygon([(x - 24, foot - 222), (x, foot - 248), (x + 24, foot - 222)], PAINTS[0])


def _hut(s: Stage, left: float, foot: float) -> None:
    paint, right, eaves = s.paint(), left + 150, foot - 165
    s.depth = foot
    s.oval((left + 75, foot), (95, 10), SHADE)
    for index, (start, end) in enumerate(spread(left, right, 21)):
        s.rect((start, eaves, end, foot), WHITE if index % 2 else lighter(paint, 0.2))
    s.polygon([(left - 14, eaves), (left + 75, eaves - 52), (right + 14, eaves)], paint)
    window(s, (left + 32, eaves + 22, right - 32, eaves + 108), "beach sea town")
    s.spot("shelf", (left + 40, eaves - 116, right - 40, eaves - 46), 0.6, "roof", 0.85)
    s.taken.append((left - 6, eaves, right + 6, foot + 12))


def beach(s: Stage) -> None:
    nature.sky(s, 250)
    s.polygon([*nature.ridge(s, 226, 50)[:48], (880, 250), (0, 250)], rgb(0xA9CDB4), outlined=False)
    s.fade((0, 246, WIDTH, 600), rgb(0x3D9BD8), rgb(0x86E0DE))
    nature.ripples(s, (0, 260, WIDTH, 470), 80)
    shore = nature.ridge(s, 520, 44, 170)
    for down, colour in ((0, WHITE), (12, darker(SAND, 0.1)), (36, SAND)):
        nature.land(s, [(x, y + down) for x, y in shore], colour)
    nature.specks(s, (0, 570, WIDTH, HEIGHT), darker(SAND, 0.13), 320, (2, 1.4))
    for left, right in spread(440, 1500, 520):
        blanket(
            s, s.rng.uniform(left, right - 320), s.rng.uniform(790, 950), "beach food fruit toy"
        )
    s.spot("sky", (0, 10, WIDTH, 200), 10, "beach", 0.85)
    s.depth = 250
    s.spot("skyline", (20, 110, 760, 242), 3, "beach", 0.52)
    s.spot("water", (0, 305, WIDTH, 466), 17, "sea beach", (0.55, 0.8))
    _lighthouse(s, s.rng.uniform(1500, 1800), 284)
    for index in range(3):
        _hut(s, 1390 + index * 176, 690 + index * 14)
    stall(s, 40, 420, 770, "sweet drink")
    stall(s, 1500, 1880, 1066, s.rng.choice(("toy", "sport", "shoe")), rows=1)
    left = s.rng.uniform(520, 860)
    posts(s, (left, left + 440), 540, 670)
    washing_line(s, left, left + 440, 540, "clothes beach", 0.85)
    crate(s, s.rng.uniform(100, 340), 1040, "wild", hideout=True)
    s.spot("ground", (0, 560, WIDTH, 820), 28, "beach sea", (0.72, 0.9))
    s.spot("ground", (0, 820, WIDTH, 1070), 28, "beach", (0.9, 1.08))


def _weed(s: Stage, x: float, foot: float) -> None:
    s.depth = foot
    for lean in (-14, 2, 16):
        tall, phase = s.rng.uniform(70, 170), s.rng.uniform(0, 7)
        shares = [step / 14 for step in range(15)]
        spine = [
            (x + lean * (1 + t) + 9 * math.sin(t * 8 + phase), foot - tall * t, 8 - 7 * t)
            for t in shares
        ]
        edge = [(a - half, b) for a, b, half in spine] + [
            (a + half, b) for a, b, half in spine[::-1]
        ]
        s.polygon(edge, lighter(rgb(0x2F9C78), s.rng.uniform(0, 0.25)))


def _wreck(s: Stage, left: float, foot: float) -> None:
    """A sunken ship, with faces at its portholes and its hold laid open."""
    right, deck, hull = left + 700, foot - 200, rgb(0x94704F)
    s.depth = foot
    s.rect((left + 330, deck - 190, left + 346, deck), hull)
    s.rect((left + 190, deck - 164, left + 490, deck - 154), hull)
    s.spot("line", (left + 190, deck - 156, left + 490, deck - 76), 2, "sea", 0.85)
    for high, low in spread(0, 200, 33):
        above, below = high**2 / 420, low**2 / 420
        corners = [(left + above, deck + high), (right - above / 2, deck + high)]
        corners += [(right - below / 2, deck + low), (left + below, deck + low)]
        s.polygon(corners, darker(hull, s.rng.uniform(0, 0.15)))
    s.spot("shelf", (left + 10, deck - 80, right - 10, deck + 2), 6, "sea attic")
    cabinet(
        s,
        (left + 370, deck + 26, right - 70, foot - 22),
        ["attic drink", "attic kitchen"],
        hull,
        0.9,
    )
    for x in (left + 140, left + 275):
        s.oval((x, deck + 84), (54, 54), rgb(0xD9B45B))
        s.oval((x, deck + 84), (45, 45), rgb(0x2C4A72))
        s.spot("hideout", (x - 35, deck + 46, x + 35, deck + 116), 1, "magic")
    s.taken.append((left + 40, deck, right - 20, foot + 14))


def harbour(s: Stage) -> None:
    level = 470
    nature.sky(s, 380)
    nature.land(s, nature.ridge(s, 350, 70), rgb(0xAFD3B6))
    s.fade((0, 366, WIDTH, level), rgb(0x58ABDF), rgb(0x7CCBEA))
    nature.ripples(s, (700, 376, WIDTH, level - 10), 40)
    s.fade((0, level, WIDTH, HEIGHT), rgb(0x86DCE6), rgb(0x2F84BC))
    s.line(nature.ridge(s, level + 5, 10, 14), WHITE, 4)
    for x, _ in spread(760, WIDTH, 260):
        ray = [(x, level), (x + 70, level), (x - 20, 900), (x - 170, 900)]
        s.polygon(ray, rgb(0xFFFFFF, 0.07))
    nature.land(s, nature.ridge(s, 880, 90), rgb(0x5D9DB8))
    nature.land(s, nature.ridge(s, 910, 40), rgb(0xDCD3A4))
    nature.specks(s, (0, 920, WIDTH, HEIGHT), rgb(0xBDB88E), 160)
    nature.specks(s, (0, level + 20, WIDTH, 860), rgb(0xFFFFFF, 0.35), 60, (4, 4))
    s.spot("sky", (720, 10, WIDTH, 230), 7, "sea beach", 0.85)
    s.depth = 366
    s.spot("skyline", (760, 220, WIDTH, 366), 5, "sea town", 0.58)
    s.spot("water", (860, 410, WIDTH, level + 4), 6, "sea", (0.7, 0.9))
    for index, (wall, goods) in enumerate(
        zip(s.rng.sample(WALLS, 2), s.rng.sample(GOODS, 2), strict=True)
    ):
        shop(s, (index * 360, 70 + index * 90, index * 360 + 360, 420), wall, goods, "sea town")
    for x, _ in spread(60, 980, 190):
        s.rect((x, level, x + 24, 900), darker(WOOD, 0.3))
    bricks(s, (-5, 420, 860, level - 14), rgb(0xE3D5BE))
    s.rect((-5, level - 14, 868, level + 8), WOOD)
    s.spot("ground", (0, 432, 860, level - 16), 7, "sea town", 0.72)
    s.depth = level + 10
    s.spot("deep", (0, level + 30, WIDTH, 860), 26, "sea", 0.95)
    _wreck(s, s.rng.uniform(950, 1180), 1000)
    for left, right in spread(0, WIDTH, 300):
        _weed(s, s.rng.uniform(left, right), s.rng.uniform(905, 950))
    crate(s, s.rng.uniform(150, 700), 1040, "magic wild", hideout=True)
    s.spot("seabed", (0, 915, WIDTH, 1070), 38, "sea attic", (0.9, 1.08))
