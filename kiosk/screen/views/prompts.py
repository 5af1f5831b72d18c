"""What is put to the table: a question about handwriting, a confirmation, and a vote."""

import math

from pygame import Rect

from kiosk.game.menus import Menu
from kiosk.game.phrases import seat_name
from kiosk.look.palette import CORAL, DEEP, MINT, MIST, SAND
from kiosk.rules.pictures import Spot
from kiosk.screen import chrome
from kiosk.screen.badges import badges, badges_width
from kiosk.screen.boxes import centred, cut_bottom, cut_left, cut_top, grid, inset
from kiosk.screen.canvas import LEFT, Canvas
from kiosk.screen.moment import Moment
from kiosk.screen.picture import Easel
from kiosk.screen.views.menu import exhibits, item_grid, plain_menu

_LEAST_SCREEN_PX = 480


def question(canvas: Canvas, moment: Moment, body: Rect, menu: Menu) -> None:
    seat, answers = menu.exhibits[0][0], len(menu.items) - 2
    chrome.header(canvas, body, seat_name(moment.state.game, seat), menu.subtitle, seat=seat)
    foot = cut_bottom(body, max(26, canvas.px(34)), canvas.px(6))
    item_grid(canvas, moment, foot, menu, (answers, answers + 1), columns=2, size=18)
    title = cut_top(body, max(16, canvas.px(36)), canvas.px(4))
    canvas.text(menu.title, title, 30, SAND, bold=True)
    columns = (2 if answers == 4 else min(3, answers)) if canvas.is_wide else 1
    rows = math.ceil(answers / columns)
    lowest = rows * (max(26, canvas.px(40)) + canvas.px(6))
    choices = cut_bottom(body, max(lowest, body.height * (0.4 if rows == 1 else 0.5)), canvas.gap)
    exhibits(canvas, moment, body, menu.exhibits)
    item_grid(
        canvas, moment, choices, menu, range(answers), columns=columns, size=30, is_centred=True
    )


def confirmation(canvas: Canvas, moment: Moment, body: Rect, menu: Menu) -> None:
    chrome.header(canvas, body, "", has_back=True)
    canvas.text(menu.title, cut_top(body, body.height * 0.28), 36, bold=True, lines=3)
    if menu.subtitle:
        canvas.text(menu.subtitle, cut_top(body, body.height * 0.26), 24, CORAL, lines=3)
    item_grid(canvas, moment, body, menu, range(len(menu.items)), columns=1, is_centred=True)


def _picture(canvas: Canvas, moment: Moment, body: Rect, number: int, spot: Spot | None) -> bool:
    """Cut off room for the picture, in which the writer points. False if there is none."""
    rest = body.copy()
    room = (
        cut_left(rest, rest.width * 0.6, canvas.gap)
        if canvas.is_wide
        else cut_top(rest, rest.height * 0.36, canvas.gap)
    )
    hint = cut_bottom(room, max(13, canvas.px(22)))
    easel = Easel.of(canvas, moment.state.game, number, room)
    if easel is None or min(canvas.surface.get_size()) < _LEAST_SCREEN_PX:
        return False
    body.update(rest)
    easel.paint(is_dim=spot is not None)
    easel.take_touches()
    hint.top = easel.rect.bottom + canvas.px(2)
    canvas.text(canvas.say("touch-place"), hint, 16, MIST)
    if spot:
        box = easel.around(spot)
        easel.light(box, easel.beside(box, easel.rect.height * 2 // 3), -math.inf)
    return True


def word(canvas: Canvas, moment: Moment, body: Rect, menu: Menu) -> None:
    """One word's menu. If the word can be challenged, the picture is beside it."""
    below = body.copy()
    cut_top(below, canvas.px(chrome.HEADER), canvas.gap)
    at = moment.state.menus[-1]
    if not (
        moment.state.game.rounds[at.round].mark(at.entry).counts
        and _picture(canvas, moment, below, at.round, None)
    ):
        plain_menu(canvas, moment, body, menu)
        return
    chrome.header(canvas, body, menu.title, has_back=True)
    exhibits(canvas, moment, cut_top(below, below.height * 0.2, canvas.gap), menu.exhibits)
    item_grid(canvas, moment, below, menu, range(len(menu.items)), size=19)


def vote(canvas: Canvas, moment: Moment, body: Rect, menu: Menu) -> None:
    ballots = moment.state.game.vote
    title = cut_top(body, canvas.px(46 if canvas.is_wide else 90) * (1 if menu.exhibits else 2))
    canvas.text(menu.title, title, 34, bold=True, lines=3)
    if menu.subtitle:
        canvas.text(menu.subtitle, cut_top(body, max(14, canvas.px(26)), canvas.px(4)), 20, SAND)
    has_picture = ballots and _picture(canvas, moment, body, ballots.round, ballots.spot)
    if menu.exhibits:
        share = 0.22 if has_picture else 0.32
        exhibits(canvas, moment, cut_top(body, body.height * share, canvas.gap), menu.exhibits)
    if ballots and (ballots.stands or ballots.falls):
        row = cut_top(body, max(30, canvas.px(36)), canvas.gap)
        camps = ("yes", MINT, ballots.stands), ("no", CORAL, ballots.falls)
        for (key, colour, seats), cell in zip(camps, grid(row, 2, 2, canvas.gap), strict=True):
            canvas.panel(cell, DEEP)
            inner = inset(cell, canvas.gap, 1)
            count = canvas.say(f"votes-{key}", count=len(seats))
            canvas.text(
                count, cut_left(inner, inner.width * 0.3, 2), 20, colour, bold=True, align=LEFT
            )
            marks = cut_left(inner, badges_width(len(seats), inner.height))
            badges(canvas, centred(marks, marks.width, inner.height), sorted(seats))
    columns = 2 if has_picture else 3 if canvas.is_wide else 1
    item_grid(canvas, moment, body, menu, range(len(menu.items)), columns=columns, is_centred=True)
