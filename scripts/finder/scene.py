"""A whole made-up photo: the table, what lies on it, the light and the camera."""

import cmath
import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image, resized
from scripts.finder.canvas import SIDE_PX, Canvas, Pose, blank, filled, stroke
from scripts.finder.paper import Plan, lay_card, lay_sheet, paper_colour, plan_sheet
from scripts.finder.stock import Stock

_HEIGHTS_PX = {(3.5, 10): 25, (10, 22): 68, (22, 50): 7}
"""How often the writing has each range of heights. The first is a preview's, or a whole table's."""
_SIZES_MM = (148 + 210j, 148 + 210j, 105 + 148j, 210 + 297j, 210 + 148j, 80 + 130j, 76 + 76j)
_SKINS = (
    (0.74, 0.8, 0.93),
    (0.55, 0.67, 0.86),
    (0.38, 0.54, 0.74),
    (0.24, 0.36, 0.55),
    (0.15, 0.2, 0.3),
)
_MIDDLE = SIDE_PX * (0.5 + 0.5j)


@dataclass(frozen=True, slots=True)
class Tile:
    bgr: Image
    lines: Image
    """The planes of `Canvas.lines`, at a quarter of the size."""
    masks: Image
    """The planes of paper, hands, edges, stress and cores, at half of the size."""
    blur_px: float


def make_tile(stock: Stock, random: Random) -> Tile:
    canvas = Canvas(random)
    height_px = canvas.spread(*random.choices(list(_HEIGHTS_PX), list(_HEIGHTS_PX.values()))[0])
    size = random.choice(_SIZES_MM)
    plan = plan_sheet(canvas, size, canvas.spread(3.8, min(11, size.real / 10)))
    pose = _pose(canvas, plan, height_px / plan.height)
    canvas.colours[:] = _table(canvas, stock)
    if canvas.chance(0.06):
        _lay_clutter(canvas)
    cards = [_card_pose(canvas, pose) for _ in range(random.choice((0, 0, 0, 1, 1, 2)))]
    beneath = random.randint(0, len(cards))
    for card in cards[:beneath]:
        lay_card(canvas, stock, card, plan.height * canvas.spread(0.5, 1.8))
    if canvas.chance(0.93):
        colour = paper_colour(canvas)
        if canvas.chance(0.6 if height_px < 10 else 0.14):
            _lay_neighbours(canvas, stock, pose, plan, colour)
        lay_sheet(canvas, stock, pose, plan, colour)
    for card in cards[beneath : beneath + 1]:
        lay_card(canvas, stock, card, plan.height * canvas.spread(0.5, 1.8))
    if canvas.chance(0.12):
        _lay_pencil(canvas, abs(pose.turn))
    if canvas.chance(0.3 if height_px < 10 else 0.08):
        _lay_hand(canvas, abs(pose.turn))
    _light(canvas)
    bgr, blur_px = _photograph(canvas)
    cores = (canvas.lines[..., 0] > 0) * np.uint8(255)
    # What is tiny, huge or blurred cannot be found exactly, and must not drown out the rest.
    share = 1 if 8 < height_px < 24 and blur_px < 0.12 * height_px else 0.4
    stress = cv2.convertScaleAbs(canvas.stress, alpha=share)
    planes = (canvas.paper, canvas.hand, canvas.edge, stress, cores)
    masks = [resized(plane, 0.5) for plane in planes]
    return Tile(bgr, canvas.lines[2::4, 2::4].transpose(2, 0, 1).copy(), np.stack(masks), blur_px)


def _pose(canvas: Canvas, plan: Plan, px_per_mm: float) -> Pose:
    """Mostly with the writing in view, and otherwise any part of the sheet or its edge."""
    random, view = canvas.random, SIDE_PX / px_per_mm
    x = plan.first.real + random.uniform(0, max(0.45 * view, 0.4 * plan.size.real))
    y = plan.first.imag + random.uniform(0.1, 0.9) * max(plan.rows * plan.pitch, 0.5 * view)
    if canvas.chance(0.5 if px_per_mm < 1.6 else 0.12):
        x, y = (side * random.uniform(-0.1, 1.1) for side in (plan.size.real, plan.size.imag))
    angle = random.uniform(0, math.tau) if canvas.chance(0.35) else random.gauss(0, 0.1)
    tilt = canvas.direction() * random.uniform(0, 0.0009) * canvas.chance(0.4)
    curl = canvas.direction() * random.uniform(0, 3) * canvas.chance(0.35)
    wave = canvas.direction() * random.uniform(0.015, 0.05)
    return Pose(complex(x, y), cmath.rect(px_per_mm, angle), tilt, curl, wave)


def _card_pose(canvas: Canvas, pose: Pose) -> Pose:
    at = pose.centre + canvas.direction() * canvas.random.uniform(30, 140) / abs(pose.turn)
    return pose.beside(at, canvas.random.choice((1, -1, 1j, canvas.direction())))


def _lay_neighbours(canvas: Canvas, stock: Stock, pose: Pose, plan: Plan, colour: Floats) -> None:
    """Other players' sheets on the nearer sides: apart, edge to edge or overlapping."""
    random, size = canvas.random, plan.size
    gap: float = random.choice(
        (0, 0, 0, random.uniform(-8, 0), random.uniform(0, 6), random.uniform(5, 40))
    )
    across = math.copysign(size.real + gap, pose.centre.real - size.real / 2)
    down = 1j * math.copysign(size.imag + gap, pose.centre.imag - size.imag / 2)
    for step in random.sample([across, down, across + down], random.randint(1, 3)):
        turn = cmath.rect(random.choice((1, 1, -1)), random.gauss(0, 0.004 + 0.002 * abs(gap)))
        origin = step + size / 2 * (1 - turn) + canvas.direction() * random.uniform(0, 1.5)
        own = (
            colour * canvas.noise.uniform(0.975, 1.025, 3)
            if canvas.chance(0.75)
            else paper_colour(canvas)
        )
        other = plan_sheet(canvas, size, plan.height * random.uniform(0.8, 1.2))
        lay_sheet(canvas, stock, pose.beside(origin, turn), other, own)


def _table(canvas: Canvas, stock: Stock) -> Floats:
    random, noise = canvas.random, canvas.noise
    kind = random.choices(("mat", "plain", "wood", "cloth", "photo"), (20, 13, 25, 10, 32))[0]
    if kind == "photo":
        photo = _turned(canvas, random.choice(stock.textures), canvas.spread(0.6, 2.5))
        planes = photo.transpose(2, 0, 1)[:: random.choice((1, -1))]
        return np.asarray(planes * np.float32(random.uniform(0.6, 1.2) / 255))
    colour = (
        noise.uniform(0.1, 0.9, 3) if canvas.chance(0.5) else np.full(3, random.uniform(0.3, 0.9))
    )
    pattern: Floats = random.uniform(0, 0.08) * canvas.clouds(canvas.spread(1.5, 30))
    if kind == "mat":
        colour = random.uniform(0.04, 0.25) * noise.uniform(0.85, 1.15, 3)
    elif kind == "wood":
        colour = random.uniform(0.2, 0.9) * np.array((0.6, 0.8, 1)) ** random.uniform(0.2, 2.4)
        knots = noise.standard_normal((200, random.randint(4, 30)), np.float32)
        streaks = cv2.resize(knots, (300, 300), interpolation=cv2.INTER_CUBIC)
        pattern = canvas.spread(0.02, 0.2) * _turned(canvas, streaks, canvas.spread(0.5, 3))
    elif kind == "cloth":
        wave = np.sin(np.arange(300, dtype=np.float32) * canvas.spread(0.08, 1.2))
        stripes = (wave > random.uniform(-0.3, 0.8)).astype(np.float32)
        weave = stripes[:, None] + stripes * random.choice((0, 1, 1))
        pattern += random.uniform(-0.4, 0.4) * _turned(canvas, weave, 1)
    return np.asarray(colour.astype(np.float32)[:, None, None] * (1 + pattern))


def _turned(canvas: Canvas, image: Image, zoom: float) -> Image:
    """Any part of an image, as large as a tile."""
    random = canvas.random
    x, y = (side * random.uniform(0.3, 0.7) for side in image.shape[1::-1])
    matrix = cv2.getRotationMatrix2D((x, y), random.choice((0, random.uniform(0, 360))), zoom)
    matrix[:, 2] += (SIDE_PX / 2 - x, SIDE_PX / 2 - y)
    return cv2.warpAffine(image, matrix, (SIDE_PX, SIDE_PX), borderMode=cv2.BORDER_REFLECT)


def _lay_clutter(canvas: Canvas) -> None:
    """Cables, wire and the rims of things."""
    for _ in range(canvas.random.randint(2, 6)):
        mask = blank()
        for _ in range(4):
            at = _MIDDLE + canvas.direction() * canvas.random.uniform(0, 170)
            arm = canvas.direction() * canvas.spread(10, 120)
            stroke(
                mask,
                [at + arm * cmath.rect(1, step / 4) for step in range(20)],
                canvas.spread(2, 12),
            )
        canvas.paint(mask, canvas.noise.uniform(0, 0.7, 3))


def _lay_pencil(canvas: Canvas, px_per_mm: float) -> None:
    at, along = _MIDDLE + canvas.direction() * canvas.random.uniform(0, 130), canvas.direction()
    mask = filled([at + along * px_per_mm * p for p in (0, 16 + 4j, 150 + 4j, 150 - 4j, 16 - 4j)])
    canvas.cover(mask, canvas.noise.uniform(0, 0.9, 3), 0.3, 4 * px_per_mm + 1)
    canvas.hide(mask)


def _lay_hand(canvas: Canvas, px_per_mm: float) -> None:
    """An arm from outside the tile, with an open hand, a fist or a pointing finger."""
    random, mask = canvas.random, blank()
    size = px_per_mm * random.uniform(0.7, 1.35)
    back, side = canvas.direction(), random.choice((1j, -1j))
    palm = _MIDDLE + back * random.uniform(0, 110 + 50 * size) + back * side * random.gauss(0, 55)
    limbs: list[tuple[complex, complex, float]] = [(-10, 12, 80), (30, 600, random.uniform(50, 62))]
    limbs.append((20 + 28 * side, random.uniform(-45, -10) + side * random.uniform(45, 72), 21))
    splay, shape = random.uniform(1, 1.8), random.choice(("open", "open", "fist", "pointing"))
    for place, length in ((28, 92), (9, 104), (-10, 98), (-28, 78)):
        if shape == "open" or (shape == "pointing" and place == 28):
            tip = -length * random.uniform(0.85, 1.25) + place * splay * side
            limbs.append((-20 + place * side, tip, random.uniform(15, 20)))
    for start, end, width in limbs:
        stroke(mask, [palm + back * size * start, palm + back * size * end], width * size)
    round_ = cv2.blur(mask, (int(12 * size) | 1,) * 2) / np.float32(255)
    relief = (
        1 - random.uniform(0.1, 0.6) * (1 - round_) + random.uniform(0, 0.07) * canvas.clouds(20)
    )
    skin = (random.choice(_SKINS) * canvas.noise.uniform(0.92, 1.08, 3)).astype(np.float32)
    canvas.cover(mask, skin[:, None, None] * relief, random.uniform(0.1, 0.45), 12 * size + 1)
    if canvas.chance(0.35):
        cuff = random.uniform(60, 130)
        sleeve = filled(
            [palm + back * size * p for p in (cuff + 36j, 600 + 50j, 600 - 50j, cuff - 36j)]
        )
        canvas.paint(sleeve, canvas.noise.uniform(0.05, 0.8, 3))
        mask |= sleeve
    canvas.hide(mask)
    canvas.hand |= mask


def _light(canvas: Canvas) -> None:
    random = canvas.random
    light = 1 + random.uniform(0, 0.1) * canvas.clouds(200)
    if canvas.chance(0.25):
        shadow = (canvas.clouds(canvas.spread(90, 250)) > 0.3).astype(np.float32)
        light *= 1 - random.uniform(0.1, 0.6) * cv2.blur(shadow, (random.randint(3, 40),) * 2)
    exposure = canvas.spread(0.15, 0.7) if canvas.chance(0.13) else random.uniform(0.75, 1.12)
    warmth = random.uniform(-0.15, 0.4) * canvas.chance(0.4)
    cast = 255 * exposure * np.array((1 - warmth, 1 - 0.35 * warmth, 1), np.float32)
    canvas.colours *= light * cast[:, None, None]


def _photograph(canvas: Canvas) -> tuple[Image, float]:
    random, image = canvas.random, cv2.merge(list(canvas.colours))
    blur_px = canvas.spread(0.8, 10) if canvas.chance(0.1) else random.uniform(0.25, 0.7)
    if blur_px > 0.8 and canvas.chance(0.35):
        reach = math.ceil(1.7 * blur_px)
        shake, path = np.zeros((2 * reach + 1,) * 2, np.uint8), canvas.direction() * 1.7 * blur_px
        stroke(shake, [reach * (1 + 1j) - path, reach * (1 + 1j) + path], 1.4)
        image = cv2.filter2D(image, -1, shake / np.float32(shake.sum()))
    else:
        image = cv2.GaussianBlur(image, (0, 0), blur_px)
        if blur_px < 0.8 and canvas.chance(0.35):
            image += random.uniform(0.3, 1.2) * (image - cv2.blur(image, (3, 3)))
    grain = canvas.spread(0.3, 4.5) * canvas.noise.standard_normal(image.shape[:2], np.float32)
    bgr = cv2.convertScaleAbs(np.maximum(image + cv2.merge([grain] * 3), 0))
    if canvas.chance(0.3):
        packed = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, random.randint(45, 92)])[1]
        bgr = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    if canvas.chance(0.06):
        bgr = cv2.merge([cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY)] * 3)
    return bgr, math.hypot(blur_px, 0.4)
