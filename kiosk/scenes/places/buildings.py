"""Houses, stalls and fences."""

from kiosk.scenes.places.furniture import SHADE, WOOD, cabinet, grown, shelf
from kiosk.scenes.places.nature import WHITE, scatter
from kiosk.scenes.stage import Box, Colour, Stage, arc, darker, lighter, rgb, spread

WALLS = tuple(map(rgb, (0xF4C98B, 0xEFA592, 0xA9D3C4, 0xB9C6EA, 0xF3E2B6, 0xDDB4CF)))
ROOFS = tuple(map(rgb, (0xC2604C, 0x6F7C9E, 0xA5584F, 0x5F8F8A)))
GOODS = ("sweet", "fruit", "toy", "music", "shoe", "tool", "sport", "desk", "food drink", "bath")


def awning(s: Stage, left: float, right: float, y: float, colour: Colour, tall: float = 44) -> None:
    """A striped roof whose scalloped edge is at y."""
    s.rect((left + 10, y, right - 10, y + 20), SHADE)
    stripes = spread(left, right, 36)
    tops = spread(left + 18, right - 18, (right - left - 36) / len(stripes))
    for index, ((a, b), (c, d)) in enumerate(zip(stripes, tops, strict=True)):
        scallop = arc(((a + b) / 2, y), ((b - a) / 2, 13), 0, 180)
        s.polygon([(c, y - tall), (d, y - tall), *scallop], WHITE if index % 2 else colour)


def window(s: Stage, box: Box, themes: str, shutters: Colour | None = None) -> None:
    """An open window, with someone looking out or something on its sill."""
    left, top, right, bottom = box
    if shutters:
        for start in (left - 25, right + 5):
            s.rect((start, top - 4, start + 20, bottom), shutters)
            for y, _ in spread(top + 8, bottom, 12):
                s.line([(start + 4, y), (start + 16, y)], darker(shutters), 1.5)
    s.rect(grown(box, 6), WHITE)
    s.fade(box, *s.rng.choice(((rgb(0x56608F), rgb(0x8FA5C9)), (rgb(0xE9B968), rgb(0xFFEDB8)))))
    curtain = lighter(s.rng.choice(WALLS), 0.1)
    for x, inward in ((left, 1), (right, -1)):
        s.polygon(
            [(x, top), (x + inward * 26, top), (x + inward * 8, top + 40), (x, bottom)], curtain
        )
    s.rect((left - 12, bottom, right + 12, bottom + 9), WHITE)
    if s.rng.random() < 0.72:
        s.spot("window", (left + 3, top + 8, right - 3, bottom), 1, themes)
    else:
        s.spot("shelf", (left, top + 8, right, bottom + 1), 1, "roof home", 0.9)


def bricks(s: Stage, box: Box, colour: Colour) -> None:
    s.rect(box, colour)
    left, top, right, bottom = box
    count = int((right - left) * (bottom - top) / 5000)
    for x, y in scatter(s, (left + 4, top + 4, right - 30, bottom - 14), count):
        s.rect((x, y, x + 26, y + 10), darker(colour, 0.08), outlined=False)


def roof(s: Stage, left: float, right: float, y: float, colour: Colour, themes: str) -> None:
    """A tiled roof over a wall whose top is at y, with things along its ridge."""
    chimney = s.rng.choice((left + 34, right - 66))
    s.rect((chimney, y - 96, chimney + 32, y - 40), rgb(0xC98468))
    s.rect((chimney - 4, y - 104, chimney + 36, y - 94), rgb(0x8D7A80))
    s.rect((left, y, right, y + 14), SHADE)
    s.polygon([(left + 22, y - 60), (right - 22, y - 60), (right + 10, y), (left - 10, y)], colour)
    for row in range(3):
        for x, _ in spread(left + 34 - row * 10, right - 12 + row * 10, 26):
            s.line(arc((x, y - 52 + row * 18), (12, 9), 0, 180), darker(colour, 0.22), 1.5)
    start, end = (left + 76, right - 26) if chimney < left + 40 else (left + 26, right - 76)
    s.spot("shelf", (start, y - 138, end, y - 58), (end - start) / 170, themes, 0.85)


def shop(s: Stage, box: Box, wall: Colour, goods: str, people: str = "town") -> None:
    """A house with a shop below, and as many floors above as there is room for."""
    left, top, right, foot = box
    paint = s.paint()
    s.depth = foot
    bricks(s, box, wall)
    roof(s, left, right, top, s.rng.choice(ROOFS), "roof")
    for floor in range(int((foot - 225 - top) // 120)):
        sill = foot - 250 - floor * 124
        for start, end in spread(left + 8, right - 8, 165):
            middle = (start + end) / 2
            window(s, (middle - 43, sill - 88, middle + 43, sill), people, lighter(paint, 0.2))
    s.rect((right - 76, foot - 150, right - 14, foot), darker(paint, 0.15))
    s.rect((right - 66, foot - 138, right - 24, foot - 80), rgb(0xCFE8F2))
    s.oval((right - 64, foot - 64), (4, 4), rgb(0xF2D38A))
    cabinet(s, (left + 22, foot - 176, right - 98, foot - 22), [goods, goods], paint, 0.88)
    awning(s, left + 4, right - 4, foot - 192, paint, 38)


def stall(s: Stage, left: float, right: float, foot: float, goods: str, rows: int = 2) -> None:
    """A booth with its keeper, shelves behind and goods on the counter."""
    paint = s.paint()
    counter = foot - 62
    top = counter - 84 * rows - 14
    s.depth = foot
    s.oval(((left + right) / 2, foot), ((right - left) * 0.56, 14), SHADE)
    s.fade((left, top, right, counter), lighter(paint, 0.45), lighter(paint, 0.75))
    keeper = s.rng.choice((left + 10, right - 114))
    start, end = (left + 114, right - 10) if keeper < left + 20 else (left + 10, right - 114)
    for row in range(1, rows):
        y = counter - 84 * row
        shelf(s, (start, y - 82, end, y), goods, scale=0.92)
    s.spot("counter", (keeper, counter - 108, keeper + 104, counter), 1, f"{goods} fair")
    for x in (left, right - 9):
        s.rect((x, top, x + 9, counter), WHITE)
    for index, (a, b) in enumerate(spread(left, right, 34)):
        s.rect((a, counter, b, foot), lighter(paint, 0.25 if index % 2 else 0))
    s.rect((left - 8, counter, right + 8, counter + 10), WOOD)
    shelf(s, (start, counter - 78, end, counter), goods, scale=0.92)
    awning(s, left - 18, right + 18, top, paint, 52)
    s.spot("shelf", (left + 10, top - 126, right - 10, top - 50), 0.8, "roof", 0.85)
    s.taken.append((left - 10, top + 20, right + 10, foot + 14))


def fence(s: Stage, left: float, right: float, foot: float, colour: Colour = WHITE) -> None:
    tall = 22 + foot / 20
    s.depth = foot
    for share in (0.3, 0.7):
        s.rect(
            (left, foot - tall * share - 4, right, foot - tall * share + 4), darker(colour, 0.08)
        )
    for x, _ in spread(left, right + 30, 34):
        tip = [(x - 5, foot - tall + 6), (x, foot - tall), (x + 5, foot - tall + 6)]
        s.polygon([(x - 5, foot), *tip, (x + 5, foot)], colour)
    s.taken.append((left, foot - 8, right, foot + 10))


def barn(s: Stage, left: float, foot: float, wall: Colour, top: Colour, themes: str) -> None:
    """A gabled wooden house, 440 wide, with open doors and tools on its wall."""
    right, middle, eaves, peak = left + 440, left + 220, foot - 270, foot - 430
    s.depth = foot
    s.oval((middle, foot), (260, 16), SHADE)
    s.polygon([(left, foot), (left, eaves), (middle, peak), (right, eaves), (right, foot)], wall)
    for x, _ in spread(left + 22, right, 22):
        s.line([(x, foot), (x, peak + abs(x - middle) * 160 / 220)], darker(wall, 0.14), 1.5)
    above = [(left - 30, eaves + 6), (middle, peak - 26), (right + 30, eaves + 6)]
    s.polygon([*above, (right + 18, eaves + 24), (middle, peak + 4), (left - 18, eaves + 24)], top)
    s.spot("shelf", (middle - 36, peak - 100, middle + 36, peak - 20), 1, "roof")
    window(s, (middle - 44, peak + 66, middle + 44, peak + 150), themes)
    for x in (left + 36, right - 122):
        window(s, (x, eaves + 26, x + 86, eaves + 104), themes)
    cabinet(s, (middle - 76, foot - 240, middle + 76, foot - 8), ["tool attic"] * 3, WOOD, 0.9)
    for start, end in ((left + 6, middle - 92), (middle + 92, right - 6)):
        s.spot("wall", (start, foot - 148, end, foot - 24), 1.5, f"tool {themes}", 0.9)
    s.taken.append((left - 10, eaves, right + 10, foot + 16))
