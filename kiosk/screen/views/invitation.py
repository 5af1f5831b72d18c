"""The QR codes that bring phones to the table."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from kiosk.game.menus import Menu
from kiosk.game.menus.main import HOST_LINK
from kiosk.look.palette import BLACK, MIST, SAND, WHITE
from kiosk.screen import chrome
from kiosk.screen.boxes import best_columns, centred, cut_bottom, cut_top, grid
from kiosk.screen.canvas import Canvas
from kiosk.screen.images import stored
from kiosk.screen.moment import Invitation, Moment
from kiosk.screen.views.menu import item_grid
from kiosk.text import say

_QUIET_MODULES = 4


def phones(canvas: Canvas, moment: Moment, body: Rect, menu: Menu) -> None:
    chrome.header(canvas, body, menu.title, has_back=True)
    choices = cut_bottom(body, max(26, canvas.px(40)), canvas.px(4))
    item_grid(canvas, moment, choices, menu, range(len(menu.items)), columns=len(menu.items))
    if moment.invitation and moment.state.menus[-1].key == HOST_LINK:
        warning = say(canvas.language, "host-link-line")
        codes(canvas, body, Invitation(moment.invitation.host_url), in_full=True, title=warning)
    elif moment.invitation:
        codes(canvas, body, moment.invitation, in_full=True)
    else:
        reasons = " ".join((canvas.say("phones-wait"), *moment.warnings))
        canvas.text(reasons, body, 22, MIST, lines=20)


def codes(
    canvas: Canvas, rect: Rect, invitation: Invitation, *, in_full: bool, title: str = ""
) -> None:
    """The table's code, after the Wi-Fi's if there is one. `in_full` spells them out too."""
    steps = [(invitation.url, title or canvas.say("scan"), invitation.url)]
    notice, below = "", Rect()
    if invitation.wifi_name:
        from segno.helpers import make_wifi_data  # Not needed for most first screens.

        name, password = invitation.wifi_name, invitation.wifi_password
        data = make_wifi_data(name, password or None, "WPA" if password else None)
        spelt = f"{name} · {password}" if password else name
        steps = [
            (data, canvas.say("scan-wifi"), spelt),
            (invitation.url, canvas.say("scan-then"), invitation.url),
        ]
        # Android sends traffic over mobile data on a Wi-Fi with no internet.
        notice = say(canvas.language, "wifi-no-internet" if in_full else "wifi-no-internet-short")
        height = canvas.measure(notice, (rect.width, rect.height // 3), 14, lines=3).height
        below = cut_bottom(rect, height, canvas.px(2))
    cells = grid(rect, len(steps), best_columns(rect, len(steps), 0.8), canvas.px(4))
    line = max(13, canvas.px(22))
    room = cells[0].width, 2 * line
    small = max(canvas.measure(step[2], room, 14, lines=3).height for step in steps) * in_full
    side = max(1, min(cells[0].width, cells[0].height - line - small))
    images = [qr_code(step[0], side) for step in steps]
    side = max(image.get_height() for image in images)
    for (_, heading, spelt), image, cell in zip(steps, images, cells, strict=True):
        cell = centred(cell, cell.width, side + line + small)
        below.top = cell.bottom + canvas.px(2)
        canvas.text(heading, cut_top(cell, line), 17, bold=True)
        place = centred(cut_top(cell, side), side, side)
        canvas.surface.fill(WHITE, place)
        canvas.stamp(image, place)
        if in_full:
            canvas.text(spelt, cell, 14, MIST, lines=3)
    if notice:
        canvas.text(notice, below, 14, SAND, lines=3)


@stored
def qr_code(data: str, size_px: int) -> Surface:
    """Black on white with its quiet zone, at most `size_px` across."""
    image = _modules(data)
    if size_px >= 3 * image.get_width():
        return pygame.transform.scale_by(image, size_px // image.get_width())
    # Whole pixels would waste up to a third of so small a space.
    return pygame.transform.smoothscale(pygame.transform.scale_by(image, 8), (size_px, size_px))


@lru_cache(maxsize=4)
def _modules(data: str) -> Surface:
    """The code at one pixel a module."""
    import segno

    matrix = segno.make_qr(data, error="l", encoding="utf-8").matrix
    image = Surface([len(matrix) + 2 * _QUIET_MODULES] * 2, 0, 32)
    image.fill(WHITE)
    for y, row in enumerate(matrix):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            image.set_at((x + _QUIET_MODULES, y + _QUIET_MODULES), BLACK)
    return image
