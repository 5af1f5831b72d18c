"""Any menu: its items in a grid, turned a page at a time so that the cursor is always in view."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface

from kiosk.game.events import Nudge, Pick
from kiosk.game.menus import Item, Menu
from kiosk.game.phrases import entry_name
from kiosk.look.palette import FADED_INK, INK, MINT, MIST, PANEL, PANEL_LIGHT, PAPER, SAND, WHITE
from kiosk.rules.sheets import Entry
from kiosk.screen import chrome, shapes
from kiosk.screen.badges import badge
from kiosk.screen.boxes import (
    best_columns,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
)
from kiosk.screen.canvas import CENTRE, LEFT, RIGHT, Canvas
from kiosk.screen.crops import handwriting
from kiosk.screen.moment import Moment

_SHORT_CHARS = 12


def plain_menu(canvas: Canvas, moment: Moment, body: Rect, menu: Menu) -> None:
    title, has_back = menu.title, bool(moment.state.menus)
    room = body.width // 2, canvas.px(chrome.HEADER)
    if canvas.measure(title, room, 0, bold=True, lines=2).is_cut:
        chrome.header(canvas, body, menu.subtitle or "", has_back=has_back)
        block = canvas.measure(title, (body.width, body.height // 5), 22, bold=True, lines=4)
        canvas.text(title, cut_top(body, block.height, canvas.gap), 22, bold=True, lines=4)
    else:
        chrome.header(canvas, body, title, menu.subtitle, has_back=has_back)
    if menu.exhibits:
        exhibits(canvas, moment, cut_top(body, body.height * 0.25, canvas.gap), menu.exhibits)
    item_grid(canvas, moment, body, menu, range(len(menu.items)))


def exhibits(
    canvas: Canvas, moment: Moment, rect: Rect, entries: Sequence[tuple[int, Entry]]
) -> None:
    """Each writer's badge and handwriting, as large as there is room for; or the typed text."""
    columns = best_columns(rect, len(entries), 3.2)
    rect = centred(rect, columns * max(rect.height * 4, canvas.px(480)), rect.height)
    for (seat, entry), cell in zip(
        entries, grid(rect, len(entries), columns, canvas.px(5)), strict=True
    ):
        canvas.panel(cell, PAPER)
        inner = inset(cell, max(2, min(cell.size) // 14))
        size = min(inner.height, canvas.px(40), max(16, inner.width // 6))
        badge(canvas, cut_left(inner, size, canvas.px(4)), seat)
        if not handwriting(canvas, entry.crop, inner):
            canvas.text(entry_name(entry), inner, 44, FADED_INK, lines=3)


def item_grid(
    canvas: Canvas,
    moment: Moment,
    rect: Rect,
    menu: Menu,
    indices: Sequence[int],
    *,
    columns: int | None = None,
    size: float = 22,
    is_centred: bool = False,
) -> None:
    """Draw these items of the menu in type of up to `size`, with arrows if they need pages."""
    gap, lowest = canvas.px(6), max(26, canvas.px(40))
    most_rows = max(1, (rect.height + gap) // (lowest + gap))
    is_tiled = columns is None and _are_short(canvas, [menu.items[index] for index in indices])
    if is_tiled:
        columns = best_columns(rect, len(indices), 1.6)
    elif columns is None:
        most_columns = max(1, rect.width // max(215, canvas.px(300)))
        columns = min(most_columns, math.ceil(len(indices) / most_rows))
    room = len(indices) if is_tiled else columns * most_rows
    pages = math.ceil(len(indices) / room)
    page = indices.index(menu.cursor) // room if menu.cursor in indices else 0
    if pages > 1:
        firsts = [indices[(page + way) % pages * room] - menu.cursor for way in (-1, 1)]
        _pager(canvas, rect, page, pages, firsts)
    elif columns == 1:
        rect = centred(rect, canvas.px(620), rect.height)
    count = min(room, len(indices))
    tallest = canvas.px(96 if is_tiled else size * 3)
    cells = grid(rect, count, columns, gap, tallest=tallest, down=not (is_tiled or is_centred))
    for index, cell in zip(indices[page * room :], cells, strict=False):
        canvas.touch(cell.inflate(gap, gap), Pick(index))
        is_current = index == menu.cursor
        canvas.panel(cell, SAND if is_current else PANEL)
        style = (30, True) if is_tiled else (size, is_centred)
        _item(canvas, moment, cell, menu.items[index], is_current, *style)
        if is_current:
            _charge(canvas, cell)


def _are_short(canvas: Canvas, items: Sequence[Item]) -> bool:
    """Numbers and letters read better as tiles than as a list."""
    return len(items) > 6 and all(
        item.seat is None and len(canvas.words(item.label)) <= _SHORT_CHARS for item in items
    )


def _pager(canvas: Canvas, rect: Rect, page: int, pages: int, nudges: Sequence[int]) -> None:
    column = cut_right(rect, max(32, canvas.px(46)), canvas.px(6))
    buttons = [("down", nudges[1], column)]
    if column.height >= 76:
        height = (column.height - max(16, canvas.px(28))) // 2
        buttons = [("up", nudges[0], cut_top(column, height))]
        buttons.append(("down", nudges[1], cut_bottom(column, height)))
        canvas.text(f"{page + 1}/{pages}", column, 16, MIST)
    for name, by, button in buttons:
        canvas.panel(button, PANEL_LIGHT)
        canvas.icon(name, inset(button, button.width * 0.24, 2), WHITE)
        canvas.touch(button, Nudge(by))


def _item(
    canvas: Canvas,
    moment: Moment,
    cell: Rect,
    item: Item,
    is_current: bool,
    size: float,
    is_centred: bool,
) -> None:
    ink, soft = (INK, INK) if is_current else (WHITE, MIST)
    inner = inset(cell, min(canvas.px(12), cell.width // 14), 1)
    mark = min(cell.height * 0.72, canvas.px(36))
    if item.seat is not None:
        place = cut_left(inner, mark, canvas.gap)
        canvas.stamp(shapes.disc(place.width + 4, PANEL), place)
        badge(canvas, place, item.seat)
    if item.is_ticked:
        tick = cut_right(inner, min(mark * 0.75, inner.width * 0.36), 1)
        canvas.icon("tick", tick, INK if is_current else MINT)
    # A very long entry needs the whole row; its own menu shows the rest.
    is_long = canvas.measure(item.label, (inner.width * 2 // 5, inner.height), 0, lines=3).is_cut
    if item.crop and moment.crop(item.crop) and not is_long:
        slip = inset(cut_left(inner, inner.width * 0.32, canvas.gap), 0, canvas.px(3))
        canvas.panel(slip, PAPER, 5)
        handwriting(canvas, item.crop, inset(slip, 2, 1))
    if item.value and is_centred and inner.height >= 34:
        inner = inset(inner, 0, inner.height // 12)
        canvas.text(item.value, cut_bottom(inner, max(13, inner.height * 0.32)), 17, soft)
    elif item.value:
        block = canvas.measure(item.value, (int(inner.width * 0.42), inner.height), 17, lines=2)
        place = cut_right(inner, block.width, canvas.gap)
        canvas.text(item.value, place, 17, INK if is_current else SAND, align=RIGHT, lines=2)
    align = CENTRE if is_centred else LEFT
    canvas.text(item.label, inner, size, ink, bold=is_current or size > 24, align=align, lines=3)


def _charge(canvas: Canvas, cell: Rect) -> None:
    """The hold's progress again, on the item that it will choose."""
    track = cut_bottom(inset(cell, canvas.px(10), 1), max(2, canvas.px(4)))

    def fill(surface: Surface, now: Moment) -> None:
        surface.fill(INK, cut_left(track.copy(), track.width * min(1.0, now.hold_progress)))

    canvas.animate(fill)
