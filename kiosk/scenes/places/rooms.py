"""A kitchen, an attic, and a house with its front taken off."""

from itertools import pairwise

from kiosk.scenes.places import nature
from kiosk.scenes.places.buildings import ROOFS, WALLS, bricks
from kiosk.scenes.places.furniture import (
    SHADE,
    WOOD,
    cabinet,
    crate,
    doors,
    frame,
    grown,
    pegboard,
    rug,
    shelf,
    table,
    wall_shelf,
    washing_line,
)
from kiosk.scenes.places.nature import WHITE
from kiosk.scenes.stage import (
    BACKDROP,
    HEIGHT,
    WIDTH,
    Box,
    Colour,
    Stage,
    darker,
    lighter,
    rgb,
    spread,
)


def _wallpaper(s: Stage, box: Box, colour: Colour) -> None:
    left, top, right, bottom = box
    s.rect(box, lighter(colour, 0.5))
    for start, end in spread(left, right, 30)[::2]:
        s.rect((start, top, end, bottom), lighter(colour, 0.38), outlined=False)
    s.rect((left, bottom - 16, right, bottom), WHITE)


def _floor(s: Stage, top: float, colours: tuple[Colour, Colour], *, checked: bool) -> None:
    """Tiles or boards that run towards a point above the middle of the scene."""

    def at(column: int, y: float) -> tuple[float, float]:
        return (WIDTH / 2 + column * 80 * (y + 100) / (top + 100), y)

    rows = (
        [top + (HEIGHT - top) * (row / 7) ** 1.25 for row in range(8)] if checked else [top, HEIGHT]
    )
    for row, (high, low) in enumerate(pairwise(rows)):
        for column in range(-12, 12):
            corners = [at(column, high), at(column + 1, high), at(column + 1, low), at(column, low)]
            s.polygon(corners, colours[(row + column) % 2], outlined=not checked)
    s.rect((0, top, WIDTH, top + 14), SHADE)


def _view(s: Stage, box: Box, themes: str, *, night: bool = False) -> None:
    """A window, seen from inside."""
    left, top, right, bottom = box
    s.rect(grown(box, 12), WHITE)
    s.fade(box, *((rgb(0x37407F), rgb(0x8A7FBC)) if night else (rgb(0x7FC4F2), rgb(0xE0F4FB))))
    s.rect((left, bottom - 34, right, bottom), rgb(0x5F8580 if night else 0xA3D377), outlined=False)
    wide = (right - left) / 150
    s.spot("sky", (left + 30, top + 4, right - 30, top + (bottom - top) * 0.42), wide, themes, 0.66)
    s.spot(
        "skyline", (left + 20, (top + bottom) / 2 - 24, right - 20, bottom - 24), wide, themes, 0.55
    )
    curtain = s.paint()
    for x, inward in ((left - 26, 1), (right + 26, -1)):
        folds = [
            (x + inward * 64, top - 20),
            (x + inward * 24, bottom - 70),
            (x + inward * 38, bottom),
        ]
        s.polygon([(x, top - 20), *folds, (x, bottom)], curtain)
    s.rect((left - 40, top - 26, right + 40, top - 17), darker(WOOD))


def _stove(s: Stage, left: float, top: float, foot: float) -> None:
    s.rect((left, top, left + 200, foot), rgb(0xE4E6EE))
    for x, _ in spread(left + 32, left + 212, 45):
        s.oval((x, top + 22), (7, 7), rgb(0x77708C))
    s.rect((left + 18, top + 44, left + 182, foot - 16), rgb(0x4F4660))
    s.fade((left + 26, top + 52, left + 174, foot - 24), rgb(0xB2604A), rgb(0xFBC56C))
    s.spot("shelf", (left + 28, top + 54, left + 172, foot - 26), 1, "sweet food")


def _dining_corner(s: Stage) -> None:
    """A table with people sitting behind it, a vegetable rack, and toys on a rug."""
    s.depth = BACKDROP
    rug(s, (1640, 930), (250, 95))
    left = s.rng.uniform(500, 600)
    s.depth = 800
    for seat in (left + s.rng.uniform(90, 200), left + s.rng.uniform(420, 540)):
        s.rect((seat - 8, 730, seat + 138, 830), darker(WOOD, 0.15))
        s.spot("counter", (seat, 680, seat + 130, 824), 1, "kitchen home town")
    table(s, (left, 820, left + 760, 1064), "food sweet drink", s.paint(), 1.04)
    s.depth = 1050
    s.oval((220, 1056), (200, 14), SHADE)
    cabinet(s, (60, 880, 380, 1044), ["fruit", "fruit"], WOOD, top="kitchen fruit")
    s.taken.append((40, 800, 400, HEIGHT))
    s.taken.append((left, 720, left + 760, 830))
    crate(s, s.rng.uniform(1760, 1830), 1050, "kitchen home wood", hideout=True)
    s.spot("floor", (1390, 850, 1890, 1020), 7, "toy", 1.1)
    s.spot("floor", (0, 770, WIDTH, 1070), 12, "kitchen", (1.05, 1.3))


def kitchen(s: Stage) -> None:
    foot, top = 720, 550
    paint, wall = lighter(s.paint(), 0.2), s.rng.choice(WALLS)
    _wallpaper(s, (-5, -5, WIDTH + 5, foot - 20), wall)
    _floor(s, foot - 20, (rgb(0xF5EBD8), lighter(paint, 0.5)), checked=True)
    for high, low in spread(390, top, 40):
        for start, end in spread(400, 1520, 40):
            s.rect((start + 1, high + 1, end - 1, low - 1), rgb(0xF8FAF7), outlined=False)
    _view(s, (790, 70, 1150, 330), "farm town")
    for y, themes in ((120, "kitchen"), (235, "kitchen drink"), (350, "fruit")):
        wall_shelf(s, 410, 730, y, themes)
    frame(s, (1220, 50, 1350, 180), "home town farm")
    frame(s, (1380, 70, 1500, 190), "sea beach")
    s.spot("wall", (1210, 200, 1510, 290), 2, "kitchen")
    wall_shelf(s, 1210, 1510, 372, "sweet")
    s.rect((420, 392, 1180, 398), rgb(0x9A94A8))
    s.spot("wall", (420, 384, 1180, 462), 7, "kitchen tool", 1.05)
    s.depth = foot
    doors(s, (400, top, 1520, foot), paint)
    _stove(s, s.rng.choice((514, 846, 1178)), top, foot)
    shelf(s, (392, top - 92, 1528, top - 6), "kitchen food drink", lighter(WOOD, 0.2))
    cabinet(
        s, (40, 150, 360, top), ["drink", "kitchen", "sweet", "desk home"], WOOD, top="home attic"
    )
    doors(s, (29, top + 8, 371, foot), WOOD)
    fridge = ["food", "drink", "food sweet", "food", "fruit", "fruit"]
    cabinet(s, (1570, 170, 1880, foot - 11), fridge, rgb(0xBFDDE8), top="home toy")
    _dining_corner(s)
    s.spot("air", (380, 10, 1540, 480), 2, "kitchen")


def attic(s: Stage) -> None:
    foot, boards = 680, s.rng.choice((rgb(0xD9B58C), rgb(0xC9B4A4), rgb(0xB9C4B8)))
    for start, end in spread(0, WIDTH, 64):
        s.rect((start, -5, end, foot), lighter(boards, s.rng.uniform(0, 0.2)))
    _floor(s, foot, (rgb(0xC79562), rgb(0xD2A370)), checked=False)
    rug(s, (s.rng.uniform(800, 1100), 900), (440, 120))
    for x, inward in ((0, 1), (WIDTH, -1)):
        s.polygon([(x, -5), (x + inward * 520, -5), (x, 330)], darker(boards, 0.4))
        s.line([(x - inward * 20, 345), (x + inward * 545, -15)], darker(WOOD, 0.45), 30)
        left, right = sorted((x + inward * 10, x + inward * 250))
        s.spot("wall", (left, 10, right, 150), 2, "attic")
    _view(s, (810, 190, 1110, 420), "magic night", night=True)
    s.polygon([(810, 432), (1110, 432), (1330, 960), (700, 960)], rgb(0xFFF6D0, 0.13))
    shelf(s, (400, 14, 1520, 118), "attic toy roof", darker(WOOD, 0.3))
    pegboard(s, (1190, 170, 1530, 420), s.rng.choice(("tool", "music", "sport tool")))
    frame(s, (440, 180, 570, 320), "magic town")
    frame(s, (600, 200, 740, 320), "sea farm")
    s.spot("wall", (420, 335, 760, 440), 3, "attic music")
    washing_line(s, 420, 1530, 440)
    s.depth = foot + 20
    goods = s.rng.sample(("toy", "desk", "attic", "music", "shoe", "sport", "kitchen", "magic"), 8)
    cabinet(s, (40, 330, 380, foot + 9), goods[:4], darker(WOOD, 0.1))
    cabinet(s, (1570, 330, 1880, foot + 9), goods[4:], lighter(s.paint(), 0.1))
    chest = s.rng.uniform(480, 1000)
    doors(s, (chest, 620, chest + 440, foot + 24), s.paint())
    shelf(s, (chest - 8, 545, chest + 448, 614), "attic desk")
    for index, (start, end) in enumerate(spread(60, WIDTH - 60, 360)):
        at = s.rng.uniform(start + 60, end - 60), s.rng.uniform(830, 1060)
        crate(s, *at, "attic wood toy", hideout=index % 2 == 0)
    s.spot("floor", (0, 740, WIDTH, 1070), 46, "attic toy home music", (0.95, 1.2))
    s.spot("air", (300, 120, 1620, 500), 3, "attic")


def _room(s: Stage, box: Box, themes: str, paper: Colour) -> None:
    left, top, right, bottom = box
    back = bottom - 52
    _wallpaper(s, (left, top, right, back), paper)
    s.rect((left, back, right, bottom), lighter(WOOD, s.rng.uniform(0.1, 0.4)))
    rug(s, ((left + right) / 2, bottom - 26), (170, 19))
    s.rect((left, top, right, top + 12), SHADE)
    parts = spread(left + 16, right - 16, (right - left - 32) / 3)
    s.rng.shuffle(parts)
    start, end = parts[0]
    cabinet(s, (start + 14, top + 26, end - 14, back - 4), [themes] * 3, s.paint(), 0.82)
    start, end = parts[1]
    wall_shelf(s, start + 6, end - 6, top + 92, themes, 0.82)
    start, end = parts[2]
    frame(s, (start + 4, top + 36, start + 100, top + 132), "home sea farm magic town")
    s.spot("wall", (start + 108, top + 16, end, top + 140), 1, themes, 0.8)
    for start, end in parts[1:]:
        s.spot(
            "floor",
            (start - 10, back + 14, end + 10, bottom - 4),
            2.3,
            f"{themes} home",
            (0.82, 0.88),
        )


def house(s: Stage) -> None:
    nature.sky(s, 400)
    tiles = s.rng.choice(ROOFS)
    s.polygon([(-20, 216), (400, 6), (1520, 6), (WIDTH + 20, 216)], tiles)
    s.polygon([(110, 196), (420, 34), (1500, 34), (WIDTH - 110, 196)], rgb(0xDDBE98))
    for x, _ in spread(460, 1560, 130):
        s.rect((x, 35, x + 10, 196), rgb(0xC7A47C), outlined=False)
    washing_line(s, 700, 1220, 44, scale=0.75)
    s.spot("shelf", (280, 90, 1640, 196), 12, "attic", 0.85)
    for corner in (6, WIDTH - 186):
        s.spot("sky", (corner, 8, corner + 180, 110), 1, "town", 0.7)
    bricks(s, (-5, 196, WIDTH + 5, HEIGHT + 5), rgb(0xB9755E))
    rooms = ["bath", "toy", "home clothes shoe", "desk", "music", "kitchen food", "tool", "sport"]
    rooms += ["fruit drink sweet"]
    s.rng.shuffle(rooms)
    for top, bottom in spread(204, HEIGHT - 6, 290):
        walls = [10, s.rng.uniform(600, 680), s.rng.uniform(1240, 1320), WIDTH - 10]
        for left, right, paper in zip(walls, walls[1:], s.rng.sample(WALLS, 3), strict=False):
            _room(s, (left + 7, top + 6, right - 7, bottom - 6), rooms.pop(), paper)
