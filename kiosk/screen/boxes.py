"""Dividing rectangles."""

import math

from pygame import Rect


def cut_top(rect: Rect, height: float, gap: int = 0) -> Rect:
    """Take a strip off `rect`, which shrinks by the strip and the gap. Likewise the other cuts."""
    strip = Rect(rect.left, rect.top, rect.width, min(rect.height, int(height)))
    taken = min(rect.height, strip.height + gap)
    rect.top += taken
    rect.height -= taken
    return strip


def cut_bottom(rect: Rect, height: float, gap: int = 0) -> Rect:
    height = min(rect.height, int(height))
    strip = Rect(rect.left, rect.bottom - height, rect.width, height)
    rect.height = max(0, rect.height - height - gap)
    return strip


def cut_left(rect: Rect, width: float, gap: int = 0) -> Rect:
    strip = Rect(rect.left, rect.top, min(rect.width, int(width)), rect.height)
    taken = min(rect.width, strip.width + gap)
    rect.left += taken
    rect.width -= taken
    return strip


def cut_right(rect: Rect, width: float, gap: int = 0) -> Rect:
    width = min(rect.width, int(width))
    strip = Rect(rect.right - width, rect.top, width, rect.height)
    rect.width = max(0, rect.width - width - gap)
    return strip


def centred(rect: Rect, width: float, height: float) -> Rect:
    """A box of at most this size in the middle of `rect`."""
    width, height = min(rect.width, int(width)), min(rect.height, int(height))
    left, top = rect.left + (rect.width - width) // 2, rect.top + (rect.height - height) // 2
    return Rect(left, top, width, height)


def square(rect: Rect) -> Rect:
    return centred(rect, min(rect.size), min(rect.size))


def inset(rect: Rect, across: float, down: float | None = None) -> Rect:
    down = across if down is None else down
    return centred(rect, max(0, rect.width - 2 * int(across)), max(0, rect.height - 2 * int(down)))


def grid(
    rect: Rect, count: int, columns: int, gap: int, *, tallest: float = math.inf, down: bool = False
) -> list[Rect]:
    """`count` equal cells, centred in `rect`: row by row, or with `down` column by column."""
    if not count:
        return []
    rows = math.ceil(count / columns)
    width = max(0, (rect.width + gap) // columns - gap)
    height = max(0, int(min(tallest, (rect.height + gap) // rows - gap)))
    area = centred(rect, columns * (width + gap) - gap, rows * (height + gap) - gap)
    cells = []
    for number in range(count):
        row, column = divmod(number, rows)[::-1] if down else divmod(number, columns)
        # A short last row is centred.
        indent = 0 if down else max(0, (row + 1) * columns - count) * (width + gap) // 2
        left, top = area.left + indent + column * (width + gap), area.top + row * (height + gap)
        cells.append(Rect(left, top, width, height))
    return cells


def best_columns(rect: Rect, count: int, aspect: float, tallest: float = math.inf) -> int:
    """The fewest columns that make cells of this width-to-height `aspect` largest."""

    def cell_height(columns: int) -> float:
        return min(tallest, rect.height / math.ceil(count / columns), rect.width / columns / aspect)

    return max(range(1, count + 1), key=cell_height, default=1)
