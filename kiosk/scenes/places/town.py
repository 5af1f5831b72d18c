"""A street of shops, and a fair at dusk."""

from itertools import pairwise

from kiosk.scenes.places import nature
from kiosk.scenes.places.buildings import GOODS, WALLS, fence, shop, stall
from kiosk.scenes.places.furniture import bunting, crate, rug, table, washing_line
from kiosk.scenes.stage import BACKDROP, HEIGHT, WIDTH, Box, Colour, Stage, darker, rgb, spread


def paving(s: Stage, box: Box, colour: Colour) -> None:
    left, top, right, bottom = box
    s.rect(box, colour)
    for row, (high, low) in enumerate(spread(top, bottom, top / 22)):
        s.line([(left, high), (right, high)], darker(colour, 0.1), 1.5)
        for x, _ in spread(left + row % 2 * top / 18, right, top / 9):
            s.line([(x, high), (x, low)], darker(colour, 0.1), 1.5)


def street(s: Stage) -> None:
    nature.sky(s, 480)
    nature.land(s, nature.ridge(s, 450, 70), rgb(0xB4D8B4))
    s.fade((0, 450, WIDTH, 620), rgb(0xB5DB92), rgb(0x9BCF78))
    paving(s, (-5, 610, WIDTH + 5, 720), rgb(0xE6DAC8))
    s.fade((0, 720, WIDTH, 900), rgb(0x8B8DA0), rgb(0x9C9EAF))
    s.rect((-5, 712, WIDTH + 5, 724), rgb(0xCFC6BA))
    for x, _ in spread(20, WIDTH, 150):
        s.rect((x, 806, x + 76, 812), nature.WHITE, outlined=False)
    crossing = s.rng.uniform(300, 1500)
    for y, _ in spread(732, 900, 28):
        x = crossing - (y - 732) / 5
        s.rect((x, y, x + 150 + (y - 732) / 2.5, y + 15), rgb(0xF0EEEA), outlined=False)
    paving(s, (-5, 900, WIDTH + 5, HEIGHT + 5), rgb(0xEBD9BC))
    s.rect((-5, 894, WIDTH + 5, 906), rgb(0xCFC6BA))
    s.spot("sky", (0, 10, WIDTH, 170), 7, "town", 0.85)
    _shops(s)
    s.spot("ground", (0, 640, WIDTH, 706), 13, "town", (0.74, 0.8))
    for y, facing, scale in ((796, -1, 0.85), (884, 1, 0.95)):
        s.depth = y
        s.spot("road", (0, y - 150, WIDTH, y), 5, "town", scale, facing=facing)
    first, second = s.rng.uniform(60, 400), s.rng.uniform(1100, 1450)
    table(s, (first, 950, first + 400, 1072), "fruit", s.paint())
    table(s, (second, 950, second + 380, 1072), "attic", s.paint())
    crate(s, first + 490, 1050, "town wood", hideout=True)
    s.spot("ground", (0, 950, WIDTH, 1070), 17, "town fair", (0.95, 1.05))


def _shops(s: Stage) -> None:
    """Four shops, and between two of them a park with a view."""
    gap = s.rng.randrange(1, 4)
    walls, goods = s.rng.sample(WALLS, 4), s.rng.sample(GOODS, 4)
    for index in range(4):
        left = index * 360 + (480 if index >= gap else 0)
        top = s.rng.choice((130, 140, 255, 262)) if index not in (gap - 1, gap) else 250
        shop(s, (left, top + 10, left + 360, 620), walls[index], goods[index])
    left, right = gap * 360, gap * 360 + 480
    washing_line(s, left, right, 268, scale=0.8)
    fence(s, left, right, 612)
    s.depth = 500
    s.spot("skyline", (left, 360, right, 500), 3, "town", 0.6)
    s.spot("field", (left, 540, right, 596), 3, "town wood", (0.55, 0.62))


def fair(s: Stage) -> None:
    s.fade((0, 0, WIDTH, 330), rgb(0x4C4C9E), rgb(0xFBB08C))
    nature.specks(s, (0, 0, WIDTH, 170), rgb(0xFFF6D0), 70, (1.6, 1.6))
    nature.land(s, nature.ridge(s, 330, 70), rgb(0x8E86B4))
    green = rgb(0x93C47D)
    s.fade((0, 325, WIDTH, HEIGHT), rgb(0x7FAE84), green)
    nature.grass(s, (0, 400, WIDTH, HEIGHT), green)
    nature.land(s, nature.ridge(s, 690, 40), rgb(0xE9CFA0), 800)
    s.polygon(
        [(0, 795), (WIDTH, 795), *nature.ridge(s, 900, 70)[::-1]], rgb(0xE9CFA0), outlined=False
    )
    nature.specks(s, (0, 700, WIDTH, 830), rgb(0xD3B584), 120)
    rug(s, (WIDTH / 2, 960), (330, 90))
    s.depth = BACKDROP + 1
    s.spot("sky", (0, 10, WIDTH, 170), 9, "fair magic night", 0.85)
    s.depth = 345
    s.spot("skyline", (0, 130, WIDTH, 345), 8, "fair", 0.85)
    goods = s.rng.sample(
        ("toy", "sweet", "food drink", "music", "sport", "magic", "shoe", "fruit"), 6
    )
    lefts = [start + s.rng.uniform(30, 90) for start, _ in spread(0, WIDTH, 480)]
    for left in lefts:
        stall(s, left, left + 360, 650 + s.rng.uniform(-14, 14), goods.pop())
    s.depth = 600
    for left, following in pairwise(lefts):
        bunting(s, (left + 350, 410), (following + 10, 410), 26)
    table(s, (40, 930, 440, 1066), goods.pop(), s.paint())
    table(s, (1480, 930, 1880, 1066), goods.pop(), s.paint())
    crate(s, s.rng.uniform(520, 620), 1040, "fair wild", hideout=True)
    nature.bush(s, s.rng.uniform(1300, 1380), 1060, "wild magic")
    s.spot("field", (0, 420, WIDTH, 620), 5, "fair wild", (0.55, 0.7))
    s.spot("ground", (0, 700, WIDTH, 1070), 46, "fair wild sport", (0.8, 1.08))
    s.depth = 700
    s.spot("air", (0, 250, WIDTH, 400), 3, "fair")
