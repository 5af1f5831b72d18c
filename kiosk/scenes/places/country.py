"""A farm in summer, and a village in the snow."""

from kiosk.scenes.places import nature
from kiosk.scenes.places.buildings import barn, fence, stall
from kiosk.scenes.places.furniture import WOOD, blanket, crate, posts, table, washing_line
from kiosk.scenes.stage import HEIGHT, WIDTH, Colour, Stage, darker, lighter, mix, rgb, spread


def _lane(s: Stage, y: float, colour: Colour, themes: str) -> None:
    edge = nature.ridge(s, y - 34, 12) + nature.ridge(s, y + 26, 12)[::-1]
    s.polygon(edge, colour, outlined=False)
    nature.specks(s, (0, y - 30, WIDTH, y + 10), darker(colour, 0.12), 90, (5, 1.5))
    backdrop, s.depth = s.depth, y
    s.spot("road", (0, y - 130, WIDTH, y), 3.5, themes, 0.85)
    s.taken.append((0, y - 20, WIDTH, y + 14))
    s.depth = backdrop


def farm(s: Stage) -> None:
    green = rgb(0xA3D377)
    nature.sky(s, 330)
    nature.land(s, nature.ridge(s, 290, 110), rgb(0xAFCFCB))
    nature.land(s, nature.ridge(s, 315, 50), rgb(0xBCDDA0))
    nature.land(s, nature.ridge(s, 390, 50), rgb(0xE9DB8C))
    nature.land(s, nature.ridge(s, 450, 50), green)
    nature.grass(s, (0, 460, WIDTH, HEIGHT), green)
    _lane(s, 700, rgb(0xE8D0A0), "farm")
    water = nature.pond(s, (s.rng.uniform(820, 1000), 930), (270, 95), rgb(0x6EC3E8), rgb(0xD9C592))
    nature.ripples(s, water, 12)
    s.spot("water", water, 4, "farm wood", 0.95)
    blanket(s, s.rng.uniform(60, 160), 940, "food sweet drink")
    s.spot("sky", (0, 10, WIDTH, 200), 9, "farm", 0.85)
    s.depth = 320
    s.spot("skyline", (520, 170, 1480, 322), 4, "farm", 0.58)
    s.spot("field", (500, 360, 1600, 530), 14, "farm wood", (0.55, 0.66))
    barn(
        s,
        s.rng.uniform(40, 80),
        620,
        s.rng.choice((rgb(0xD2604F), rgb(0x6E9CC2))),
        rgb(0x77708C),
        "farm",
    )
    fence(s, 520, 1500, 470)
    left = s.rng.uniform(580, 660)
    posts(s, (left, left + 430), 510, 640)
    washing_line(s, left, left + 430, 510, scale=0.85)
    nature.great_tree(s, s.rng.uniform(1620, 1660), 640, "wood roof")
    stall(s, 1480, 1870, 1050, "fruit")
    nature.bush(s, s.rng.uniform(1160, 1380), 610, "wood")
    nature.bush(s, s.rng.uniform(100, 480), 850, "wood wild")
    crate(s, s.rng.uniform(1300, 1380), 1050, "farm", hideout=True)
    s.spot("ground", (0, 560, WIDTH, 800), 22, "farm wood", (0.68, 0.88))
    s.spot("ground", (0, 800, WIDTH, 1070), 28, "farm wood", (0.88, 1.08))
    s.depth = 660
    s.spot("air", (500, 200, 1400, 460), 3, "farm")


def _peaks(s: Stage, foot: float, colour: Colour) -> None:
    for left, right in spread(-100, WIDTH + 100, 330):
        x, tall = s.rng.uniform(left, right), s.rng.uniform(150, 260)
        top, wide = foot - tall, tall * 1.35
        s.polygon([(x - wide, foot), (x, top), (x + wide, foot)], colour, outlined=False)
        s.polygon(
            [(x + wide / 5, foot), (x, top), (x + wide, foot)], darker(colour, 0.1), outlined=False
        )
        cap = [(1, 1), (0.45, 0.8), (0.1, 1.2), (-0.35, 0.8), (-1, 1), (0, 0)]
        s.polygon(
            [(x + a * wide / 3, top + b * tall / 3) for a, b in cap], nature.WHITE, outlined=False
        )


def winter(s: Stage) -> None:
    snow = rgb(0xF1F5FC)
    nature.sky(s, 380)
    _peaks(s, 380, rgb(0xA7B6DA))
    for y, share in ((370, 0.1), (480, 0.04), (640, 0.07), (820, 0.02), (1000, 0.06)):
        nature.land(s, nature.ridge(s, y, 60), mix(rgb(0xFAFCFF), rgb(0x7FA3E0), share * 2.2))
    _lane(s, 720, rgb(0xCBD3E6), "snow town")
    ice = nature.pond(s, (s.rng.uniform(880, 1040), 930), (300, 95), rgb(0xAEDDF2), snow)
    nature.specks(s, ice, lighter(snow), 20, (26, 1))
    s.spot("rink", ice, 5, "snow sport", 0.95)
    s.spot("sky", (0, 10, WIDTH, 190), 8, "snow", 0.85)
    s.depth = 380
    s.spot("skyline", (480, 220, 1440, 380), 4, "snow", 0.6)
    s.spot("field", (480, 420, 1440, 560), 15, "snow wood", (0.52, 0.66))
    barn(s, 40, 630, rgb(0xB9835A), snow, "snow magic")
    barn(s, 1440, 610, s.rng.choice((rgb(0xC9594F), rgb(0x5E9A94))), snow, "home snow")
    posts(s, (760, 1180), 520, 660)
    washing_line(s, 760, 1180, 520, scale=0.85)
    stall(s, 40, 420, 1056, s.rng.choice(("toy", "sweet", "music")))
    table(s, (1480, 930, 1880, 1066), "drink sweet food", s.paint())
    nature.bush(s, s.rng.uniform(560, 680), 640, "snow", snow)
    nature.bush(s, s.rng.uniform(1400, 1800), 860, "snow wood", snow)
    crate(s, s.rng.uniform(500, 560), 1050, "snow wood", hideout=True)
    fence(s, 1200, 1430, 600, WOOD)
    s.spot("ground", (0, 600, WIDTH, 820), 18, "snow wood", (0.7, 0.88))
    s.spot("ground", (0, 820, WIDTH, 1070), 22, "snow wood toy", (0.88, 1.08))
    s.depth = HEIGHT
    nature.specks(s, (0, 0, WIDTH, 600), rgb(0xFFFFFF, 0.75), 130, (2.4, 2.4))
