"""Before an evening's first round: the three rules that guests trip over."""

from pygame import Rect

from kiosk.game.phrases import RULES, phrase
from kiosk.look.palette import INK, JEWELS, MIST
from kiosk.screen import chrome
from kiosk.screen.boxes import cut_left, cut_top, grid, inset, square
from kiosk.screen.canvas import LEFT, Canvas
from kiosk.screen.moment import Moment


def rules(canvas: Canvas, moment: Moment, body: Rect) -> None:
    chrome.header(canvas, body, phrase("rules-title"))
    cells = grid(body, len(RULES), 1, canvas.px(5), tallest=canvas.px(150))
    for number, ((rule, example), cell) in enumerate(zip(RULES, cells, strict=True)):
        canvas.panel(cell)
        canvas.enter(cell, 0.15 * number)
        inner = inset(cell, canvas.gap, canvas.px(4))
        disc = square(cut_left(inner, min(inner.height, canvas.px(54)), canvas.px(12)))
        canvas.pill(disc, JEWELS[number])
        canvas.figure(str(number + 1), inset(disc, disc.width * 0.26), INK)
        canvas.text(rule, cut_top(inner, inner.height * 0.5), 28, bold=True, align=LEFT, lines=2)
        canvas.text(example, inner, 20, MIST, align=LEFT, lines=3)
