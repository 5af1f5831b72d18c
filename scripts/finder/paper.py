"""Sheets and printed cards: their colour, ruling, bindings, tears, folds and show-through."""

import cmath
from dataclasses import dataclass, replace

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image
from scripts.finder.canvas import Canvas, Kind, Pose, blank, filled, fixed, stamp, stroke
from scripts.finder.stock import Stock
from scripts.finder.writing import Writer

_PENS = ((0.1, 0.1, 0.1), (0.3, 0.3, 0.3), (0.5, 0.15, 0.1), (0.7, 0.3, 0.2), (0.2, 0.15, 0.7))
_EDGE_PX = 3


@dataclass(frozen=True, slots=True)
class Plan:
    """A sheet's measures, in millimetres."""

    size: complex
    height: float
    """Of its writing."""
    first: complex
    """Where the writing starts."""
    pitch: float
    rows: int


def plan_sheet(canvas: Canvas, size: complex, height: float) -> Plan:
    random = canvas.random
    pitch = height * canvas.spread(0.85, 2.2)
    first = complex(random.uniform(0.4, 5.5), random.uniform(0.8, 5)) * height
    rows = max(1, min(random.randint(3, 22), int((size.imag - first.imag) / pitch)))
    return Plan(size, height, first, pitch, rows)


def paper_colour(canvas: Canvas) -> Floats:
    if canvas.chance(0.03):
        return canvas.noise.uniform(0.05, 0.3, 3)
    if canvas.chance(0.1):
        return np.asarray(canvas.noise.uniform(0.55, 1, 3) ** 0.8)
    return canvas.random.uniform(0.75, 0.97) * (1 - canvas.noise.uniform(0, (0.09, 0.03, 0.04)))


def lay_sheet(canvas: Canvas, stock: Stock, pose: Pose, plan: Plan, colour: Floats) -> None:
    random, chance = canvas.random, canvas.chance
    mask = _lay_paper(canvas, pose, plan.size, colour)
    if mask is None:
        return
    before = canvas.lines.copy()
    if chance(0.6):
        tint = random.choice(((0.7, 0.45, 0.3), (0.3, 0.3, 0.3), (0.1, 0.1, 0.1)))
        canvas.paint(cv2.min(mask, _ruling(canvas, pose, plan)), tint, canvas.spread(0.08, 0.75))
    strength = canvas.spread(0.38, 1.7)
    if chance(0.22):
        back = cv2.min(mask, _show_through(canvas, stock, pose, plan))
        canvas.paint(back, (0.2, 0.2, 0.2), min(0.6, strength * random.uniform(0.06, 0.36)))
    if chance(0.06):
        marked, at = blank(), plan.first + 1j * plan.pitch * random.randint(0, 3)
        stroke(marked, [pose(at), pose(at + 7 * plan.height)], plan.height * abs(pose.turn))
        canvas.paint(cv2.min(mask, marked), (0.3, 0.9, random.uniform(0.4, 0.95)), 0.6)
    if plan.first.imag > 2.6 * plan.height and chance(0.25):
        at = plan.first - 1j * plan.height * random.uniform(1.5, 2)
        _print(canvas, stock, pose, mask, at, plan.height * random.uniform(0.5, 1.1), 1)
    if chance(0.93):
        writer = Writer(canvas, stock, pose, plan.height)
        writer.fill(plan.first, plan.size - plan.height, plan.pitch, plan.rows)
        pen = (
            (0.95, 0.95, 0.95)
            if colour.mean() < 0.35
            else random.choices(_PENS, (4, 4, 3, 2, 1))[0]
        )
        grain = 1 + random.uniform(0, 0.25) * canvas.clouds(3)
        canvas.paint(cv2.min(mask, writer.ink), pen, strength * grain)
    cv2.copyTo(before, (mask < 128).view(np.uint8), canvas.lines)
    _wear(canvas, pose, plan.size, mask)
    if chance(0.22):
        _bind(canvas, pose, plan)


def lay_card(canvas: Canvas, stock: Stock, pose: Pose, height: float) -> None:
    """A label, a card or a leaflet, with its corner where the pose begins."""
    rows = canvas.random.randint(1, 6)
    size = height * complex(canvas.random.uniform(6, 16), 1.6 * rows + 1.4)
    colour = paper_colour(canvas) if canvas.chance(0.7) else canvas.noise.uniform(0, 1, 3)
    if (mask := _lay_paper(canvas, pose, size, colour)) is not None:
        before = canvas.lines.copy()
        _print(canvas, stock, pose, mask, height * (0.7 + 1.5j), height, rows, colour.mean() < 0.45)
        cv2.copyTo(before, (mask < 128).view(np.uint8), canvas.lines)


def _lay_paper(canvas: Canvas, pose: Pose, size: complex, colour: Floats) -> Image | None:
    """Its mask, or None if it is out of view."""
    random, corners = canvas.random, (0, size.real, size, 1j * size.imag, 0)
    torn, outline = random.randrange(20), []
    for side in range(4):
        steps = 50 if side == torn else 8
        for step in range(steps):
            point = corners[side] + (corners[side + 1] - corners[side]) * step / steps
            outline.append(pose(point + (side == torn) * random.gauss(0, 0.8) * canvas.direction()))
    mask = filled(outline)
    if not mask.any():
        return None
    shading = 1 + np.float32(random.uniform(0, 0.035)) * canvas.clouds(140)
    shades = colour.astype(np.float32)[:, None, None] * shading
    canvas.cover(mask, shades, random.uniform(0.04, 0.4), canvas.spread(2, 9))
    canvas.hide(mask)
    canvas.paper |= mask
    cv2.polylines(canvas.edge, [fixed(outline)], True, (255,), _EDGE_PX, cv2.LINE_8, 4)
    return mask


def _ruling(canvas: Canvas, pose: Pose, plan: Plan) -> Image:
    random, layer, size = canvas.random, blank(), plan.size
    squared = canvas.chance(0.28)
    step = plan.pitch / random.choice((1, 2, 2)) if squared else plan.pitch
    step *= random.uniform(0.7, 1.4) if canvas.chance(0.3) else 1
    width_px = min(2.2, random.uniform(0.15, 0.4) * abs(pose.turn))
    first = (plan.first.imag + random.uniform(0.15, 0.5) * plan.height) % step
    for y in np.arange(first, size.imag, step).tolist():
        stroke(layer, [pose(complex(size.real * x / 5, y)) for x in range(6)], width_px)
    margins = [plan.first.real + random.uniform(-1, 1) * plan.height] * canvas.chance(0.4)
    for x in np.arange(0, size.real, step).tolist() if squared else margins:
        stroke(layer, [pose(complex(x, size.imag * y / 5)) for y in range(6)], width_px)
    return layer


def _show_through(canvas: Canvas, stock: Stock, pose: Pose, plan: Plan) -> Image:
    random, layer = canvas.random, blank()
    is_print = canvas.chance(0.5)
    hand = random.choice(stock.prints if is_print else stock.hands["dhsd"])
    height = plan.height * (random.uniform(0.35, 0.9) if is_print else 1)
    pose = pose.beside(pose.centre, random.choice((1, 1, -1, 1j)))
    at = plan.height * complex(random.uniform(2, 14), random.uniform(-8, 0))
    for row in range(plan.rows):
        end = at + 1.5j * height * row
        for word in random.choices(hand, k=1 + 2 * is_print):
            start = end - height * word.ink.shape[1] / word.height
            mirrored = replace(word, ink=word.ink[:, ::-1])
            stamp(layer, mirrored, pose(start), pose(end), height * abs(pose.turn), 1)
            end = start - height / 2
    return cv2.GaussianBlur(
        layer, (0, 0), 0.3 + random.uniform(0.02, 0.07) * plan.height * abs(pose.turn)
    )


def _print(
    canvas: Canvas,
    stock: Stock,
    pose: Pose,
    mask: Image,
    at: complex,
    height: float,
    rows: int,
    is_light: bool = False,
) -> None:
    layer, height_px = blank(), height * abs(pose.turn)
    font = canvas.random.choices(stock.prints, [len(font) for font in stock.prints])[0]
    for row, word in enumerate(canvas.random.choices(font, k=rows)):
        start = at + 1.6j * height * row
        path = pose(start), pose(start + height * word.ink.shape[1] / word.height)
        stamp(layer, word, *path, height_px, 1)
        canvas.label(Kind.PRINT, path, height_px)
    colour = canvas.noise.uniform(0, canvas.random.choice((0.15, 0.6)), 3)
    canvas.paint(cv2.min(mask, layer), 1 - colour / 3 if is_light else colour)


def _wear(canvas: Canvas, pose: Pose, size: complex, mask: Image) -> None:
    """Folds, crumpling, stains and a photocopier's dirt."""
    random, shade = canvas.random, np.zeros(mask.shape, np.float32)
    for _ in range(random.choice((0, 0, 0, 0, 1, 2))):
        along = random.choice((1, 1j, canvas.direction())) * 300
        middle = complex(size.real * random.random(), size.imag * random.random())
        fold = [pose(middle + along * step / 4) for step in range(-4, 5)]
        side, crease = filled([*fold, pose(middle + 1j * along)]), blank()
        stroke(crease, fold, 1.2)
        soft = cv2.blur(side, (random.choice((3, 9, 21)),) * 2)
        shade += (
            soft * np.float32(random.gauss(0, 0.06)) + crease * np.float32(random.uniform(0, 0.15))
        ) / 255
    if canvas.chance(0.1):
        shade += random.uniform(0.02, 0.1) * np.abs(canvas.clouds(canvas.spread(12, 60)))
    if canvas.chance(0.08):
        specks = np.maximum(0, canvas.clouds(canvas.spread(1.5, 4)) + canvas.clouds(60) - 1.3)
        shade += np.minimum(0.6, random.uniform(0.05, 0.3) * specks)
    if shade.any():
        canvas.colours *= 1 - shade * (mask / np.float32(255))


def _bind(canvas: Canvas, pose: Pose, plan: Plan) -> None:
    """A coil and its holes along the left or the top, or only the holes."""
    random, holes, wire, zoom = canvas.random, blank(), blank(), abs(pose.turn)
    along, inward, length = random.choice(((1j, 1, plan.size.imag), (1, 1j, plan.size.real)))
    depth = min(random.uniform(4, 9), (plan.first / inward).real - 0.8 * plan.height)
    step, bow = random.uniform(4, 11), random.uniform(-3, 3)
    radius, thick, reach = random.uniform(0.9, 2), random.uniform(0.5, 1.4), random.uniform(5, 11)
    for place in np.arange(step, length, step).tolist():
        hole = along * place + inward * depth
        stroke(holes, [pose(hole), pose(hole + 0.1)], 2 * radius * zoom)
        arc = [
            hole - inward * reach * (1 - turn.real) / 2 + along * bow * turn.imag
            for turn in (cmath.rect(1, 0.6 * part) for part in range(7))
        ]
        stroke(wire, [pose(point) for point in arc], thick * zoom)
    canvas.paint(holes, [random.uniform(0.05, 0.5)] * 3, float(canvas.chance(0.8)))
    canvas.paint(wire, [random.uniform(0, 0.75)] * 3, float(canvas.chance(0.85)))
