"""A zoo: pens, an aquarium and the visitors' square."""

from kiosk.scenes.places import nature
from kiosk.scenes.places.buildings import WALLS, bricks, fence, roof, stall
from kiosk.scenes.places.furniture import WOOD, grown, table
from kiosk.scenes.places.town import paving
from kiosk.scenes.stage import HEIGHT, WIDTH, Stage, darker, rgb


def _aquarium(s: Stage, left: float, foot: float) -> None:
    right, top = left + 560, foot - 330
    tank = (left + 30, top + 34, right - 30, foot - 40)
    s.depth = foot
    bricks(s, (left, top, right, foot), s.rng.choice(WALLS))
    roof(s, left, right, top, darker(s.paint(), 0.1), "roof wild")
    s.rect(grown(tank, 9), nature.WHITE)
    s.fade(tank, rgb(0x9BE6EC), rgb(0x4599D0))
    s.rect((tank[0], tank[3] - 22, tank[2], tank[3]), rgb(0xEADCAA), outlined=False)
    nature.specks(s, grown(tank, -24), rgb(0xFFFFFF, 0.45), 24, (4, 4))
    s.spot("deep", (tank[0], tank[1], tank[2], tank[3] - 60), 8, "sea", 0.72)
    s.spot("shelf", (tank[0], tank[3] - 80, tank[2], tank[3] - 6), 6, "sea", 0.85)
    s.taken.append((left - 10, top, right + 10, foot + 14))


def zoo(s: Stage) -> None:
    green, sand = rgb(0xA3D377), rgb(0xEED596)
    nature.sky(s, 300)
    nature.land(s, nature.ridge(s, 270, 80), rgb(0xB4D4BC))
    nature.land(s, nature.ridge(s, 310, 30), green)
    s.polygon([(760, 320), (1400, 320), (1400, 660), (560, 660)], sand, outlined=False)
    nature.specks(s, (760, 330, 1340, 650), darker(sand, 0.12), 70, (5, 2))
    nature.grass(s, (0, 340, 560, 650), green)
    paving(s, (-5, 660, WIDTH + 5, HEIGHT + 5), rgb(0xE9DCCB))
    pool = nature.pond(s, (s.rng.uniform(860, 1060), 960), (260, 72), rgb(0x6EC3E8), nature.WHITE)
    nature.ripples(s, pool, 10)
    s.spot("water", pool, 4, "farm wood", 0.9)
    s.spot("sky", (420, 10, WIDTH, 170), 7, "town fair", 0.8)
    s.depth = 300
    s.spot("skyline", (500, 160, 1340, 300), 4, "town wild", 0.56)
    nature.great_tree(s, s.rng.uniform(240, 270), 630, "wild roof")
    nature.bush(s, s.rng.uniform(460, 540), 470, "wild")
    nature.bush(s, s.rng.uniform(1100, 1240), 420, "wild", rgb(0xB9B768))
    _aquarium(s, 1350, 664)
    fence(s, 0, 1340, 676, WOOD)
    s.spot("field", (0, 370, 640, 640), 10, "wood wild", (0.62, 0.85))
    s.spot("field", (620, 360, 1350, 640), 17, "wild", (0.58, 0.85))
    stall(s, 40, 420, 1060, s.rng.choice(("sweet", "toy", "food drink")))
    table(s, (1460, 930, 1880, 1066), "food drink fruit", s.paint())
    nature.bush(s, s.rng.uniform(1280, 1360), 1060, "wood snow")
    s.spot("ground", (0, 730, WIDTH, 1070), 34, "town fair toy", (0.85, 1.08))
