"""Images of what was read: each sheet with its entries boxed and labelled."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from kiosk.errors import BadInput
from kiosk.reading.photo import Photo
from kiosk.rules.sheets import Box, Status

PANEL_SIDE_PX = 1400

_FONT = Path(__file__).parents[1] / "samples" / "fonts" / "PatrickHand.ttf"
_TEXT_PX = 28
_LINE_PX = 38
_TITLE_PX = 52
_GAP_PX = 12
_LIST_WIDTH_PX = 620
_DARK = "#20242c"
_SET_ASIDE = "#b3261e"
_COLOURS = {None: "#0b57b0", Status.UNIQUE: "#13753a", Status.SHARED: "#0b57b0"}


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    box: Box | None
    """In the original photo's pixels, as in an Entry."""
    status: Status | None = None
    """Chooses the colour: green for unique, red for no points, and otherwise blue."""


def draw_panel(photo: Photo | None, labels: Sequence[Label], title: str) -> Image.Image:
    """A photo with its labels under a title bar; with no photo, the labels as a list."""
    font = ImageFont.truetype(_FONT, _TEXT_PX)
    body = _draw_list(labels, font) if photo is None else _draw_photo(photo, labels, font)
    panel = Image.new("RGB", (body.width, body.height + _TITLE_PX), _DARK)
    panel.paste(body, (0, _TITLE_PX))
    ImageDraw.Draw(panel).text((_GAP_PX, _TITLE_PX / 2), _one_line(title), "white", font, "lm")
    return panel


def save_panels(panels: Sequence[Image.Image], path: Path) -> None:
    """Save panels in rows of up to four, in the format that the file's name asks for."""
    rows = math.ceil(len(panels) / 4)
    columns = math.ceil(len(panels) / rows)
    width = max(panel.width for panel in panels) + _GAP_PX
    height = max(panel.height for panel in panels) + _GAP_PX
    image = Image.new("RGB", (columns * width - _GAP_PX, rows * height - _GAP_PX), _DARK)
    for i, panel in enumerate(panels):
        image.paste(panel, (i % columns * width, i // columns * height))
    try:
        image.save(path, compress_level=3, quality=90)
    except OSError as error:
        raise BadInput(f"--annotate: cannot write {path}: {error.strerror or error}") from None


def _draw_photo(photo: Photo, labels: Sequence[Label], font: ImageFont.FreeTypeFont) -> Image.Image:
    height, width = photo.pixels.shape[:2]
    zoom = PANEL_SIDE_PX / max(width, height)
    size = max(1, round(width * zoom)), max(1, round(height * zoom))
    image = Image.fromarray(photo.pixels[..., ::-1]).resize(size, Image.Resampling.BILINEAR)
    draw = ImageDraw.Draw(image)
    placed = [
        (label, [edge * zoom / photo.scale for edge in label.box]) for label in labels if label.box
    ]
    taken = [box for _, box in placed]
    for label, box in placed:
        colour, text = _COLOURS.get(label.status, _SET_ASIDE), _one_line(label.text)
        tag = _place_tag(box, font.getlength(text) + _GAP_PX, size, taken)
        taken.append(tag)
        draw.rectangle(box, outline=colour, width=3)
        draw.rectangle(tag, fill=colour)
        draw.text((tag[0] + _GAP_PX / 2, (tag[1] + tag[3]) / 2), text, "white", font, "lm")
    return image


def _place_tag(
    box: Sequence[float], width: float, size: tuple[int, int], taken: Sequence[Sequence[float]]
) -> list[float]:
    """The place beside `box` where a tag hides the least handwriting and the fewest tags."""
    height = _TEXT_PX + 4
    left, top, right, bottom = box
    tags = []
    for x, y in ((right, top), (left, top - height), (left - width, top), (left, bottom)):
        x, y = max(0, min(x, size[0] - width)), max(0, min(y, size[1] - height))
        tags.append([x, y, x + width, y + height])
    return min(tags, key=lambda tag: round(sum(_overlap(tag, other) for other in taken)))


def _overlap(a: Sequence[float], b: Sequence[float]) -> float:
    width, height = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
    return max(0, width) * max(0, height)


def _draw_list(labels: Sequence[Label], font: ImageFont.FreeTypeFont) -> Image.Image:
    room = PANEL_SIDE_PX // _LINE_PX - 1
    if len(labels) > room:
        labels = [*labels[: room - 1], Label(f"and {len(labels) - room + 1} more", None)]
    image = Image.new("RGB", (_LIST_WIDTH_PX, (len(labels) + 1) * _LINE_PX), "white")
    draw = ImageDraw.Draw(image)
    for row, label in enumerate(labels, start=1):
        colour = _COLOURS.get(label.status, _SET_ASIDE)
        draw.text((_GAP_PX, row * _LINE_PX), _one_line(label.text), colour, font, "lm")
    return image


def _one_line(text: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in text)
