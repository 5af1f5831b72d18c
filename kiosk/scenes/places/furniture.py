"""What holds things, indoors or out: shelves, tables, boxes, frames and lines."""

from itertools import pairwise

from kiosk.scenes.places.nature import WHITE
from kiosk.scenes.stage import Box, Colour, Point, Stage, darker, lighter, rgb, spread

WOOD = rgb(0xCE9A62)
SHADE = rgb(0x281838, 0.17)
_ROOM_PX = 74
"""What one thing takes of a shelf."""


def grown(box: Box, by: float) -> Box:
    return (box[0] - by, box[1] - by, box[2] + by, box[3] + by)


def shelf(s: Stage, box: Box, themes: str, colour: Colour = WOOD, scale: float = 1) -> None:
    """A plank along the bottom of a box, which is the room above it."""
    left, top, right, y = box
    s.rect((left, y + 9, right, y + 17), SHADE)
    s.rect((left, y, right, y + 9), colour)
    count = (right - left) / (_ROOM_PX * scale)
    s.spot("shelf", (left + 2, top + 3, right - 2, y + 2), count, themes, scale)


def wall_shelf(
    s: Stage, left: float, right: float, y: float, themes: str, scale: float = 1
) -> None:
    for x in (left + 24, right - 34):
        s.polygon([(x, y), (x + 10, y), (x + 10, y + 32), (x, y + 24)], darker(WOOD))
    shelf(s, (left, y - 88 * scale, right, y), themes, scale=scale)


def cabinet(
    s: Stage, box: Box, rows: list[str], colour: Colour, scale: float = 1, *, top: str = ""
) -> None:
    """Open shelves, with the themes of each row from the top, and perhaps of things on top."""
    left, upper, right, bottom = box
    s.rect(grown(box, 11), colour)
    s.fade(box, lighter(colour, 0.5), lighter(colour, 0.72))
    for (high, low), themes in zip(
        spread(upper, bottom, (bottom - upper) / len(rows)), rows, strict=True
    ):
        shelf(s, (left, high + 6, right, low - 3), themes, colour, scale)
    s.rect((left, upper, right, upper + 9), SHADE)
    if top:
        shelf(s, (left - 18, upper - 110, right + 18, upper - 16), top, darker(colour, 0.1), scale)


def doors(s: Stage, box: Box, colour: Colour) -> None:
    """A cupboard."""
    left, top, right, bottom = box
    s.rect(box, colour)
    for index, (start, end) in enumerate(spread(left + 6, right - 6, 110)):
        s.rect((start + 6, top + 14, end - 6, bottom - 14), lighter(colour, 0.18))
        s.oval((start + 20 if index % 2 else end - 20, top + 44), (5, 5), rgb(0xF2D38A))


def table(s: Stage, box: Box, themes: str, cloth: Colour, scale: float = 1) -> None:
    """A table with a checked cloth. The box reaches from its far edge to its front feet."""
    left, top, right, foot = box
    edge, slant = top + (foot - top) * 0.55, (foot - top) * 0.2
    s.depth = foot
    s.oval(((left + right) / 2, foot - 8), ((right - left) * 0.52, 16), SHADE)
    for x in (left + 22, right - 40):
        s.rect((x, edge, x + 18, foot), darker(WOOD))
    light = lighter(cloth, 0.8)
    s.polygon([(left + slant, top), (right - slant, top), (right, edge), (left, edge)], light)
    s.rect((left, edge, right, edge + 30), darker(light, 0.07))
    stripe = (*cloth[:3], 70)
    near = spread(left, right, 34)
    far = spread(left + slant, right - slant, (right - left - 2 * slant) / len(near))
    for (a, b), (c, d) in list(zip(near, far, strict=True))[::2]:
        s.polygon(
            [(c, top), (d, top), (b, edge), (b, edge + 30), (a, edge + 30), (a, edge)], stripe
        )
    for high, low in spread(top, edge, 18)[1::2]:
        inset = slant * (edge - (high + low) / 2) / (edge - top)
        s.rect((left + inset, high, right - inset, low), stripe)
    count = (right - left) * (edge - top + 40) / (7600 * scale**2)
    s.spot("table", (left + slant, top + 14, right - slant, edge - 6), count, themes, scale)
    s.taken.append((left, top + 10, right, foot + 6))


def crate(s: Stage, x: float, y: float, themes: str, *, hideout: bool = False) -> None:
    """A crate with something on it, or someone in it."""
    half, tall = 22 + y / 28, 26 + y / 22
    s.depth = y
    s.oval((x, y), (half * 1.2, 9), SHADE)
    if hideout:
        s.rect((x - half + 5, y - tall - 12, x + half - 5, y - tall), darker(WOOD, 0.55))
        s.spot(
            "hideout",
            (x - half * 0.8, y - tall - half * 1.6, x + half * 0.8, y - tall + 2),
            1,
            themes,
        )
    else:
        s.spot("shelf", (x - half, y - tall - 95, x + half, y - tall + 2), 1, themes)
    s.depth = y + 0.5 if hideout else y
    for high, low in spread(y - tall, y, tall / 3):
        s.rect((x - half, high, x + half, low), lighter(WOOD, s.rng.uniform(0, 0.25)))
    for side in (x - half, x + half - 11):
        s.rect((side, y - tall, side + 11, y), darker(WOOD, 0.1))
    s.taken.append((x - half, y - tall, x + half, y + 8))


def frame(s: Stage, box: Box, themes: str) -> None:
    left, top, right, bottom = box
    s.line([(left + 14, top), ((left + right) / 2, top - 24), (right - 14, top)], darker(WOOD, 0.6))
    s.rect((left + 5, top + 6, right + 5, bottom + 7), SHADE)
    s.rect(box, s.rng.choice((rgb(0xE5B548), darker(WOOD, 0.3), WHITE)))
    s.rect(grown(box, -9), lighter(s.paint(), 0.68))
    s.spot("frame", grown(box, -13), 1, themes)


def pegboard(s: Stage, box: Box, themes: str, scale: float = 1) -> None:
    left, top, right, bottom = box
    s.rect(box, lighter(WOOD, 0.5))
    for x, _ in spread(left + 14, right + 10, 28):
        for y, _ in spread(top + 14, bottom + 10, 28):
            s.rect((x - 1, y - 1, x + 1, y + 1), darker(WOOD), outlined=False)
    s.spot(
        "wall", grown(box, -6), (right - left) * (bottom - top) / (8200 * scale**2), themes, scale
    )


def sagging(start: Point, end: Point, sag: float, steps: int = 24) -> list[Point]:
    shares = (step / steps for step in range(steps + 1))
    return [
        (
            start[0] + (end[0] - start[0]) * t,
            start[1] + (end[1] - start[1]) * t + sag * 4 * t * (1 - t),
        )
        for t in shares
    ]


def washing_line(
    s: Stage, left: float, right: float, y: float, themes: str = "clothes", scale: float = 1
) -> None:
    sag = (right - left) / 22
    s.line(sagging((left, y), (right, y), sag), rgb(0x5A4658))
    box = (left, y, right, y + 105 * scale)
    s.spot("line", box, (right - left) / (92 * scale), themes, scale, sag=sag)


def posts(s: Stage, xs: tuple[float, ...], top: float, foot: float) -> None:
    """The posts of a washing line. Nothing stands behind it, where it would muddle the clothes."""
    s.depth = foot
    s.taken.append((xs[0], top + 20, xs[-1], foot))
    for x in xs:
        s.oval((x, foot), (16, 5), SHADE)
        s.rect((x - 5, top - 10, x + 5, foot), WOOD)


def bunting(s: Stage, start: Point, end: Point, sag: float) -> None:
    points = sagging(start, end, sag, round(abs(end[0] - start[0]) / 30))
    s.line(points, rgb(0x5A4658), 1.5)
    for (x, y), (next_x, next_y) in pairwise(points):
        tip = ((x + next_x) / 2, (y + next_y) / 2 + 26)
        s.polygon([(x + 3, y), (next_x - 3, next_y), tip], s.paint())


def rug(s: Stage, at: Point, radii: Point) -> None:
    colour = lighter(s.paint(), 0.25)
    for ring, share in enumerate((1, 0.9, 0.84, 0.6, 0.52, 0.25)):
        fill = lighter(colour, 0.55) if ring % 2 else colour
        s.oval(at, (radii[0] * share, radii[1] * share), fill, outlined=ring == 0)


def blanket(s: Stage, x: float, y: float, themes: str) -> None:
    """A striped cloth on the ground, with a picnic on it. x and y are its far left corner."""
    colour, wide, tall = s.paint(), y * 0.36, y * 0.11
    for index, (start, end) in enumerate(spread(x, x + wide, wide / 9)):
        stripe = [(start + 30, y), (end + 30, y), (end, y + tall), (start, y + tall)]
        s.polygon(stripe, WHITE if index % 2 else lighter(colour, 0.25), outlined=False)
    s.spot("picnic", (x + 14, y + 24, x + wide + 14, y + tall - 6), 4, themes)
    s.taken.append((x, y, x + wide + 30, y + tall + 30))
