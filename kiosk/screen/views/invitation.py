"""The QR codes that bring phones to the table."""

import pygame
from pygame import Rect, Surface

from kiosk.game.menus import Menu
from kiosk.screen import chrome
from kiosk.screen.boxes import centred, cut_bottom, cut_top, grid
from kiosk.screen.canvas import Canvas
from kiosk.screen.images import stored
from kiosk.screen.palette import BLACK, MIST, WHITE
from kiosk.screen.scene import Invitation, Scene
from kiosk.screen.views.menu import item_grid

_QUIET_MODULES = 3


def phones(canvas: Canvas, scene: Scene, body: Rect, menu: Menu) -> None:
    chrome.header(canvas, body, menu.title, has_back=True)
    choices = cut_bottom(body, max(26, canvas.px(40)), canvas.px(4))
    item_grid(canvas, scene, choices, menu, range(len(menu.items)), columns=len(menu.items))
    if scene.invitation:
        codes(canvas, body, scene.invitation, in_full=True)
    else:
        reasons = " ".join((canvas.say("phones-wait"), *scene.warnings))
        canvas.text(reasons, body, 22, MIST, lines=20)


def codes(canvas: Canvas, rect: Rect, invitation: Invitation, *, in_full: bool) -> None:
    """The table's code, after the Wi-Fi's if there is one. `in_full` spells them out too."""
    steps = [(invitation.url, canvas.say("scan"), invitation.url)]
    if invitation.wifi_name:
        from segno.helpers import make_wifi_data  # Not needed for most first screens.

        name, password = invitation.wifi_name, invitation.wifi_password
        data = make_wifi_data(name, password or None, "WPA" if password else None)
        spelt = f"{name} · {password}" if password else name
        steps = [
            (data, canvas.say("scan-wifi"), spelt),
            (invitation.url, canvas.say("scan-then"), invitation.url),
        ]
    columns = len(steps) if rect.width > rect.height * 0.9 else 1
    cells = grid(rect, len(steps), columns, canvas.px(4))
    for (data, title, spelt), cell in zip(steps, cells, strict=True):
        line = max(13, canvas.px(22))
        small = canvas.measure(spelt, (cell.width, 2 * line), 14, lines=3).height * in_full
        image = qr_code(data, max(1, min(cell.width, cell.height - line - small)))
        cell = centred(cell, cell.width, image.get_height() + line + small)
        canvas.text(title, cut_top(cell, line), 17, bold=True)
        canvas.stamp(image, cut_top(cell, image.get_height()))
        if in_full:
            canvas.text(spelt, cell, 14, MIST, lines=3)


@stored
def qr_code(data: str, size_px: int) -> Surface:
    """Black on white with its quiet zone, at most `size_px` across."""
    import segno

    matrix = segno.make_qr(data, error="l", encoding="utf-8").matrix
    modules = len(matrix) + 2 * _QUIET_MODULES
    image = Surface((modules, modules), 0, 32)
    image.fill(WHITE)
    for y, row in enumerate(matrix):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            image.set_at((x + _QUIET_MODULES, y + _QUIET_MODULES), BLACK)
    if size_px >= 3 * modules:
        return pygame.transform.scale_by(image, size_px // modules)
    # Whole pixels would waste up to a third of so small a space.
    return pygame.transform.smoothscale(pygame.transform.scale_by(image, 8), (size_px, size_px))
