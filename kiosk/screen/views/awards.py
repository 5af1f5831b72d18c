"""The players' awards on the last screen. If they do not all fit, they take turns."""

import math
from functools import partial

from pygame import Rect

from kiosk.game.phrases import seat_name
from kiosk.game.show import wording
from kiosk.look.palette import ALARM, FADED_INK, INK, PAPER
from kiosk.rules.awards import Award
from kiosk.screen.badges import badge
from kiosk.screen.boxes import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from kiosk.screen.canvas import LEFT, Canvas
from kiosk.screen.crops import handwriting
from kiosk.screen.moment import Moment

LEAF_S = 8.0
_STEP_S = 0.45
_LEAST_CARD = (190, 52)


def awards(canvas: Canvas, moment: Moment, rect: Rect, start_s: float) -> None:
    game = moment.state.game
    given = wording.awards_of(game)
    columns = max(1, rect.width // max(_LEAST_CARD[0], canvas.px(240)))
    room = columns * max(1, rect.height // max(_LEAST_CARD[1], canvas.px(66)))
    leaves = math.ceil(len(given) / room)
    if leaves > 1:
        room = math.ceil(len(given) / leaves)
        turn = int(max(0.0, canvas.age_s(moment) - start_s) // LEAF_S)
        start_s += turn * LEAF_S
        canvas.expires_s = min(canvas.expires_s, canvas.since_s + start_s + LEAF_S)
        given = given[turn % leaves * room :][:room]
    count = min(room, len(given)) if leaves == 1 else room
    columns = math.ceil(count / math.ceil(count / columns))
    cells = grid(rect, count, columns, canvas.px(5), tallest=canvas.px(96))
    for number, (award, cell) in enumerate(zip(given, cells, strict=False)):
        delay_s = start_s + number * min(_STEP_S, 2.4 / count)
        canvas.later(delay_s, partial(_card, canvas, moment, award, cell))
        canvas.enter(cell, delay_s)


def _card(canvas: Canvas, moment: Moment, award: Award, cell: Rect) -> None:
    game = moment.state.game
    canvas.panel(cell, PAPER, 10)
    inner = inset(cell, canvas.px(6), cell.height // 20)
    why = cut_bottom(inner, max(24, inner.height * 0.36))
    canvas.text(wording.award_line(game, award), why, 15, FADED_INK, align=LEFT, lines=2)
    badge(canvas, cut_left(inner, min(inner.height, canvas.px(34)), canvas.px(6)), award.seat)
    if award.entry and inner.width > max(180, canvas.px(180)):
        rest = inner.copy()
        if handwriting(canvas, award.entry.crop, cut_right(rest, rest.width * 0.36, canvas.px(4))):
            inner = rest
    title = cut_top(inner, inner.height * 0.54)
    canvas.text(wording.award_title(award), title, 21, ALARM, bold=True, align=LEFT)
    canvas.text(seat_name(game, award.seat), inner, 18, INK, bold=True, align=LEFT)
