"""The on-screen keyboard, in the language's own arrangement and with its accents."""

from pygame import Rect

from kiosk.game.events import Keystroke
from kiosk.game.menus import Menu
from kiosk.look.palette import INK, MIST, PANEL, PANEL_LIGHT, PAPER, WHITE
from kiosk.screen.boxes import centred, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from kiosk.screen.canvas import LEFT, Canvas
from kiosk.screen.moment import Moment
from kiosk.screen.views.menu import exhibits, item_grid
from kiosk.words import LANGUAGES


def keyboard(canvas: Canvas, moment: Moment, body: Rect, menu: Menu) -> None:
    typed, gap = menu.typed or "", canvas.px(4)
    body = centred(body, body.width, body.width * 1.2)
    top = cut_top(body, canvas.px(58 if canvas.is_wide else 130), canvas.gap)
    # An entry without handwriting would only repeat the field.
    shown = [
        (seat, entry) for seat, entry in menu.exhibits if entry.crop and moment.crop(entry.crop)
    ]
    cut, length = (cut_left, top.width * 0.3) if canvas.is_wide else (cut_top, top.height * 0.45)
    about = cut(top, length, canvas.gap)
    if shown:
        exhibits(canvas, moment, about, shown)
    else:
        canvas.text(menu.title, about, 28, bold=True, lines=2)
    _field(canvas, top, typed)
    language = LANGUAGES[canvas.language]
    rows = language.keyboard
    foot = cut_bottom(body, body.height / (len(rows) + 1), gap)
    choices = cut_right(foot, foot.width * 0.54, gap)
    item_grid(canvas, moment, choices, menu, range(2), columns=2, is_centred=True)
    erase = cut_right(foot, foot.width * 0.36, gap)
    _key(canvas, erase, "\b", "")
    canvas.icon("erase", inset(erase, erase.width * 0.25, erase.height * 0.22), WHITE)
    _key(canvas, foot, " ", canvas.say("space"))
    # There is no shift key: names, and German nouns, get their capitals by themselves.
    has_capitals = moment.state.menus[-1].key == "name" or language.grammar.capitalises_nouns
    is_capital = has_capitals and typed[-1:] in ("", " ", "-")
    for letters, row in zip(rows, grid(body, len(rows), 1, gap), strict=True):
        cells = grid(row, len(letters), max(10, len(letters)), gap)
        for letter, cell in zip(letters, cells, strict=True):
            text = letter.upper() if is_capital and letter != "ß" else letter
            _key(canvas, cell, text, text)


def _field(canvas: Canvas, rect: Rect, typed: str) -> None:
    canvas.panel(rect, PAPER)
    inner = inset(rect, canvas.px(12), 1)
    used = canvas.text(typed, inner, 34, INK, bold=True, align=LEFT, lines=3)
    caret = centred(Rect(used.right + 1, rect.top, canvas.px(3), rect.height), 99, canvas.px(34))
    canvas.surface.fill(PANEL_LIGHT, caret)


def _key(canvas: Canvas, rect: Rect, text: str, label: str) -> None:
    is_letter = text.isalpha()
    canvas.panel(rect, PANEL_LIGHT if is_letter else PANEL, 8)
    canvas.text(
        label, inset(rect, 1, 0), 26 if len(label) == 1 else 18, WHITE if is_letter else MIST
    )
    canvas.touch(rect.inflate(canvas.px(4), canvas.px(4)), Keystroke(text))
