"""Setting text in a box: it wraps, shrinks and narrows, and only then is cut short."""

import math
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from kiosk.look import FONTS
from kiosk.look.palette import Colour
from kiosk.screen.boxes import centred
from kiosk.screen.images import stored
from kiosk.screen.shapes import panel

REGULAR, BOLD, FALLBACK = "Rubik-Medium", "Rubik-ExtraBold", "DejaVuSansCondensed-Bold"
SMALLEST_PX = 10
LINE_HEIGHT = 1.2
BLEED_PX = 2
"""A block's image has this much more above and below, for accents that overshoot their line."""

_NARROWEST = 0.72
# Few sizes keep the fonts' own glyph caches few.
_SIZES_PX = (*range(6, 18), *(round(18 * 1.08**step) for step in range(56)))
_MAX_CHARS = 2000


@dataclass(frozen=True, slots=True)
class Block:
    """Text broken into lines at a size that fits."""

    lines: tuple[str, ...]
    face: str
    size_px: int
    width: int
    is_cut: bool = False

    @property
    def height(self) -> int:
        return line_height(self.size_px) * len(self.lines)


def line_height(size_px: int) -> int:
    return round(size_px * LINE_HEIGHT)


def _font(face: str, size_px: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
        _open_font.cache_clear()
    return _open_font(face, size_px)


@lru_cache(maxsize=40)
def _open_font(face: str, size_px: int) -> pygame.font.Font:
    if not _open_font.cache_info().currsize:
        pygame.register_quit(_open_font.cache_clear)  # Fonts do not survive pygame.quit.
    return pygame.font.Font(FONTS / f"{face}.ttf", size_px)


@lru_cache(maxsize=1024)
def has_glyph(face: str, char: str) -> bool:
    # SDL_ttf answers for a missing character with the measures of the font's empty box.
    font = _font(face, 64)
    return ord(char) <= 0xFFFF and font.metrics(char) not in ([None], font.metrics("\uffff"))


def legible(text: str, face: str) -> tuple[str, str]:
    """`text` on one line, and a face that can show it. What none can show becomes a diamond."""
    text = unicodedata.normalize("NFC", text[:_MAX_CHARS])
    if text.isascii() and text.isprintable():
        return text, face
    text = "".join(" " if c in "\n\r\t" else c for c in text if not _is_invisible(c))
    text = text.replace("\u202f", "\u00a0")
    if text.isascii() or all(has_glyph(face, char) for char in text):
        return text, face
    return "".join(char if has_glyph(FALLBACK, char) else "◆" for char in text), FALLBACK


def _is_invisible(char: str) -> bool:
    is_control = unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in "\n\r\t"
    return is_control or "\ufe00" <= char <= "\ufe0f"


@lru_cache(maxsize=1024)
def fit(text: str, face: str, box: tuple[int, int], size_px: int, lines: int = 1) -> Block:
    """The largest setting of `text`, up to `size_px` and `lines`, that fits a box of this size."""
    text, face = legible(text, face)
    width, height = max(1, box[0]), box[1]
    sizes = [s for s in _SIZES_PX if s <= size_px and line_height(s) <= height] or [_SIZES_PX[0]]
    sizes = [s for s in sizes if s >= SMALLEST_PX] or sizes[-1:]
    # Widths grow with the size, so one measurement rules out most sizes without opening them.
    length_em = _font(face, 64).size(text)[0] / 64
    for size in reversed(sizes):
        room = min(lines, height // line_height(size))
        if length_em * size > width * room * 1.1:
            continue
        font = _font(face, size)
        broken = _wrap(text, font, width) if room > 1 else [text]
        widest = max(font.size(line)[0] for line in broken)
        if len(broken) <= room and widest <= width:
            return Block(tuple(broken), face, size, widest)
    room = max(1, min(lines, height // line_height(sizes[0])))
    # The lighter face is narrower, and stays clearer when it is narrowed further.
    return _force(text, REGULAR if face == BOLD else face, sizes[0], width, room)


def _wrap(text: str, font: pygame.font.Font, width: int) -> list[str]:
    """Break at spaces and after hyphens."""
    first, *pieces = re.split(r"(?= )|(?<=\w-)", text)
    lines = [first]
    for piece in pieces:
        if font.size(lines[-1] + piece)[0] <= width:
            lines[-1] += piece
        else:
            lines.append(piece.lstrip())
    return lines


def _force(text: str, face: str, size_px: int, width: int, room: int) -> Block:
    """Narrow the letters and break inside words; cut off what still does not fit."""
    font, narrowed = _font(face, size_px), int(width / _NARROWEST)
    length = font.size(text)[0]
    # Lines of even length leave no lone letter on the last.
    even = length // max(1, math.ceil(length / narrowed)) + size_px
    for limit in (min(even, narrowed), narrowed):
        lines, rest = _fill(text, font, limit, room)
        if not rest:
            break
    if rest:
        lines[-1] = lines[-1][:-2].rstrip() + "…"
    widest = max((font.size(line)[0] for line in lines), default=0)
    return Block(tuple(lines), face, size_px, min(width, widest), is_cut=bool(rest))


def _fill(text: str, font: pygame.font.Font, width: int, room: int) -> tuple[list[str], str]:
    """At most `room` lines, and the text that is left over."""
    lines: list[str] = []
    while text and len(lines) < room:
        end = _fitting_chars(text, font, width)
        if end < len(text) and len(lines) < room - 1:
            gap = max(text.rfind(" ", 0, end + 1), text.rfind("-", 0, end) + 1)
            end = gap if gap > end // 2 else end
        lines.append(text[:end])
        text = text[end:].lstrip()
    return lines, text


def _fitting_chars(text: str, font: pygame.font.Font, width: int) -> int:
    low, high = 1, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if font.size(text[:middle])[0] <= width else (low, middle - 1)
    return low


@stored
def render(block: Block, colour: Colour, align: float = 0.5, quarters: int = 0) -> Surface:
    """The block's image, turned anticlockwise by `quarters`. `align` is 0 left to 1 right."""
    font, step = _font(block.face, block.size_px), line_height(block.size_px)
    image = Surface((block.width, block.height + 2 * BLEED_PX), pygame.SRCALPHA)
    for number, line in enumerate(block.lines):
        row = font.render(line, True, colour)
        if row.get_width() > block.width:
            row = pygame.transform.smoothscale(row, (block.width, row.get_height()))
        left = round((block.width - row.get_width()) * align)
        top = BLEED_PX + number * step + (step - row.get_height()) // 2
        image.blit(row, (left, top), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.rotate(image, 90 * quarters) if quarters else image


@stored
def glyphs(text: str, box: tuple[int, int], colour: Colour) -> Surface:
    """A letter or number with no margin around its ink, as large as fits the box."""
    if text == "I":
        return _barred_i(max(3, min(box[1], box[0] * 9 // 4)), colour)
    ink = _font(BOLD, 64).render(text, True, colour).get_bounding_rect()
    wanted_px = 64 * min(box[0] / max(1, ink.width), box[1] / max(1, ink.height))
    for size_px in reversed([size for size in _SIZES_PX if size <= wanted_px] or _SIZES_PX[:1]):
        image = _font(BOLD, size_px).render(text, True, colour)
        ink = image.get_bounding_rect()
        if ink.width <= box[0] and ink.height <= box[1]:
            break
    return image.subsurface(ink).copy()


def _barred_i(height: int, colour: Colour) -> Surface:
    """Alone, the typeface's I is a mere block. Wider bars would make an H from the side."""
    image = Surface((height * 4 // 9, height), pygame.SRCALPHA)
    image.fill((*colour, 0))
    whole = image.get_rect()
    bar = Rect(0, 0, whole.width, max(1, height // 7))
    for part in (bar, bar.move(0, height - bar.height), centred(whole, height * 0.24, height)):
        panel(image, part, colour, height // 30)
    return image
