"""Paints scenery and things from the back to the front."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from kiosk.scenes.arranging import RESTING, Figure
from kiosk.scenes.stage import BACKDROP, HEIGHT, WIDTH, Shape, darker

_FINE = 2
"""Pillow's shapes have jagged edges, so the scene is painted this much larger and then reduced."""
_SHADOW = (40, 24, 56)
_AIR = (214, 226, 244)
_HAZE = {"skyline": 0.2, "field": 0.1}


def paint(shapes: Sequence[Shape], figures: Sequence[Figure]) -> Image.Image:
    canvas = Image.new("RGB", (WIDTH * _FINE, HEIGHT * _FINE))
    draw = ImageDraw.Draw(canvas, "RGBA")
    solid = ImageDraw.Draw(canvas)
    parts: list[Shape | Figure] = [*shapes, *figures]
    for part in sorted(parts, key=lambda each: each.depth):
        if isinstance(part, Shape):
            _paint_shape(solid if part.colour[3] == 255 else draw, part)
        else:
            _paint_figure(canvas, draw, part)
    return canvas.reduce(_FINE)


def _paint_shape(draw: ImageDraw.ImageDraw, shape: Shape) -> None:
    points = [(x * _FINE, y * _FINE) for x, y in shape.points]
    if shape.width:
        draw.line(points, shape.colour, round(shape.width * _FINE))
        return
    draw.polygon(points, shape.colour)
    if shape.outlined and shape.colour[3] == 255:
        draw.line([*points, points[0]], darker(shape.colour, 0.55), 3)


def _paint_figure(canvas: Image.Image, draw: ImageDraw.ImageDraw, figure: Figure) -> None:
    left, top, right, bottom = (side * _FINE for side in figure.box)
    width, kind = right - left, figure.spot.kind
    image = figure.image.resize((width, bottom - top), Image.Resampling.BICUBIC)
    if kind in _HAZE and figure.depth > BACKDROP:
        haze = Image.new("RGBA", image.size, _AIR)
        haze.putalpha(image.getchannel("A"))
        image = Image.blend(image, haze, _HAZE[kind])
    if kind == "water":
        wake = (left - 14, bottom - 14, right + 14, bottom + 14)
        draw.ellipse(wake, (20, 70, 130, 50), (255, 255, 255, 170), 4)
    elif kind in RESTING:
        rise = 4 if kind == "shelf" else 5 + width // 16
        draw.ellipse((left, bottom - rise * 1.4, right, bottom + rise * 0.7), (*_SHADOW, 52))
    elif kind == "wall":
        shadow = image.getchannel("A").point([alpha // 5 for alpha in range(256)])
        canvas.paste(_SHADOW, (left + 7, top + 9), shadow)
    canvas.paste(image, (left, top), image)
    if kind == "line":
        middle = left + width // 2
        draw.rectangle((middle - 5, top - 8, middle + 5, top + 24), (240, 200, 130), _SHADOW, 2)
