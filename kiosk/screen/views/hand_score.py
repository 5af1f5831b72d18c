"""Counting a sheet by hand: its unique words, its shared ones, and what they come to."""

from pygame import Rect

from kiosk.game.events import Back, Hold, Nudge
from kiosk.game.phrases import phrase, seat_name
from kiosk.look.palette import (
    INK,
    JEWELS,
    MINT,
    MIST,
    PANEL,
    PANEL_LIGHT,
    PAPER,
    SAND,
    SEAT_COLOURS,
    WHITE,
)
from kiosk.screen import chrome
from kiosk.screen.boxes import (
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
    square,
)
from kiosk.screen.canvas import Canvas
from kiosk.screen.moment import Moment
from kiosk.screen.views.interludes import poster


def hand_score(canvas: Canvas, moment: Moment, body: Rect) -> None:
    game, count = moment.state.game, moment.state.count
    round_, seat = game.round, game.seat or 0
    name = seat_name(game, seat)
    chrome.header(canvas, body, name, canvas.say("by-hand"), seat=seat, letter=round_.letter)
    if count is None:
        points = round_.points[seat]
        emblem = poster(canvas, body, phrase("points", count=points), [canvas.say("this-round")])
        eye = canvas.rosette(emblem, seat, (SEAT_COLOURS[seat], JEWELS[3], SAND), hole=0.46)
        canvas.figure(str(points), eye, WHITE)
        return
    total = count.unique * round_.unique_points + (count.shared or 0) * round_.shared_points
    sum_ = f"{count.unique} × {round_.unique_points} + {count.shared or 0} × {round_.shared_points}"
    points_name = canvas.words(phrase("points", count=total))
    line = cut_bottom(body, canvas.px(40), canvas.gap)
    canvas.text(f"{sum_} = {points_name}", line, 28, SAND, bold=True)
    first, second = grid(body, 2, 2 if canvas.is_wide else 1, canvas.px(12))
    _counter(canvas, first, "unique", count.unique, count.shared is None)
    _counter(canvas, second, "shared", count.shared, count.shared is not None)
    if count.shared is not None:
        canvas.touch(first, Back())


def _counter(canvas: Canvas, rect: Rect, kind: str, number: int | None, is_active: bool) -> None:
    canvas.panel(rect, PAPER if is_active else PANEL, 18)
    inner, ink = inset(rect, canvas.px(12)), INK if is_active else MIST
    title = cut_top(inner, inner.height * 0.26)
    canvas.text(canvas.say(f"how-many-{kind}"), title, 24, ink, bold=True, lines=2)
    done = cut_bottom(inner, max(28, inner.height * 0.28), canvas.px(4))
    side = min(inner.height, inner.width * 0.26)
    buttons = (cut_left(inner, side), "minus", -1), (cut_right(inner, side), "plus", 1)
    if number is not None:
        canvas.figure(str(number), inset(inner, canvas.gap, inner.height * 0.12), ink)
    if not is_active:
        return
    for button, sign, by in buttons:
        canvas.pill(square(button), PANEL_LIGHT)
        canvas.icon(sign, inset(square(button), side * 0.26), WHITE)
        canvas.touch(button, Nudge(by))
    done = centred(done, done.width * 0.6, done.height)
    canvas.pill(done, MINT)
    canvas.text(canvas.say("ok"), done, 26, INK, bold=True)
    canvas.touch(done, Hold())
