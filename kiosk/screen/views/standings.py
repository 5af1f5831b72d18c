"""The standings after a round: a bar for each side, which grows by the round's points."""

import math

from pygame import Rect, Surface

from kiosk.game import results
from kiosk.game.events import SeatTouch
from kiosk.game.phrases import phrase, side_name
from kiosk.game.record import Game
from kiosk.game.results import Standing
from kiosk.game.show import wording
from kiosk.look.palette import DEEP, MINT, MIST, PANEL, PANEL_LIGHT, SAND, SEAT_COLOURS, WHITE
from kiosk.screen import chrome, motifs, shapes
from kiosk.screen.badges import badges, badges_width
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
from kiosk.screen.canvas import LEFT, RIGHT, Canvas
from kiosk.screen.facing import repeat_opposite
from kiosk.screen.moment import Moment

_GROWTH_S = 0.9
_WAIT_S = 0.6
_ROW_ASPECT = 7
_LEAST_ROW = (220, 25)


def standings(canvas: Canvas, moment: Moment, body: Rect) -> None:
    """On a table they are drawn for both long sides, if that leaves the rows legible."""
    game = moment.state.game
    aside = canvas.say("after-round", number=len(game.rounds), count=game.settings.round_count)
    if results.is_winner_secret(game):
        aside = canvas.say("still-secret")
    sides = results.board(game)
    half = (body.height - canvas.gap) // 2
    title = max(13, canvas.px(22))
    aspect = _ROW_ASPECT * (2 if game.settings.teams else 1)
    columns = best_columns(Rect(0, 0, body.width, half - title), len(sides), aspect)
    row = body.width // columns, (half - title) // math.ceil(len(sides) / columns)
    if game.settings.layout == "table" and row[0] >= _LEAST_ROW[0] and row[1] >= _LEAST_ROW[1]:
        far, near = cut_top(body, half), cut_bottom(body, half)
        rows = near.copy()
        heading = f"{canvas.say('standings')} · {aside}"
        canvas.text(heading, cut_top(rows, title), 17, MIST, bold=True, align=LEFT)
        _rows(canvas, moment, rows, sides, columns)
        repeat_opposite(canvas, near, far)
    else:
        chrome.header(canvas, body, canvas.say("standings"), aside, letter=game.round.letter)
        _rows(canvas, moment, body, sides, 2 if canvas.is_wide and len(sides) > 6 else 1)


def _rows(canvas: Canvas, moment: Moment, rect: Rect, sides: list[Standing], columns: int) -> None:
    cells = grid(rect, len(sides), columns, canvas.px(4), tallest=canvas.px(96), down=True)
    for number, (side, cell) in enumerate(zip(sides, cells, strict=True)):
        canvas.enter(cell, 0.3 * number / len(sides))
        draw = _secret_row if side.is_secret else _row
        draw(canvas, moment, cell, side, sides)


def _secret_row(
    canvas: Canvas, moment: Moment, cell: Rect, side: Standing, sides: list[Standing]
) -> None:
    """A side that may have won."""
    canvas.panel(cell, PANEL_LIGHT)
    canvas.touch(cell, SeatTouch(side.seats[0]))
    inner = inset(cell, min(canvas.gap, cell.width // 50), cell.height // 10)
    unit = min(inner.height, cell.width // 11)
    canvas.text("?", cut_left(inner, max(32, unit * 1.05), canvas.px(4)), 30, SAND, bold=True)
    _badges(canvas, inner, side, max(len(other.seats) for other in sides), unit)
    _name(canvas, moment.state.game, side, inner)


def _row(canvas: Canvas, moment: Moment, cell: Rect, side: Standing, sides: list[Standing]) -> None:
    game, has_left = moment.state.game, side.has_left
    is_first = side.place == 1 and not has_left
    canvas.panel(cell, DEEP if has_left else PANEL_LIGHT if is_first else PANEL)
    canvas.touch(cell, SeatTouch(side.seats[0]))
    inner = inset(cell, min(canvas.gap, cell.width // 50), cell.height // 10)
    unit = min(inner.height, cell.width // 11)
    place = cut_left(inner, max(32, unit * 1.05), canvas.px(4))
    if not has_left:
        is_tied = sum(other.place == side.place and not other.has_left for other in sides)
        rank = "=" * (is_tied > 1) + canvas.say("place", place=side.place)
        size = min(24, unit / canvas.scale * 0.55)
        canvas.text(rank, place, size, SAND if is_first else MIST, bold=True)
    _badges(canvas, inner, side, max(len(other.seats) for other in sides), unit)
    total = cut_right(inner, unit * 1.6, canvas.px(4))
    widest = "0" * max(2, *(len(str(other.total)) for other in sides))
    size = canvas.measure(widest, total.size, 44, bold=True).size_px / canvas.scale
    ink = MIST if has_left else WHITE
    canvas.text(str(side.total), total, size, SAND if is_first else ink, bold=True, align=RIGHT)
    if has_left:
        note = cut_right(inner, inner.width * 0.4, canvas.px(4))
        canvas.text(phrase("presence-left"), note, 18, MIST, align=RIGHT, lines=2)
        canvas.text(side_name(game, side), inner, 24, MIST, align=LEFT, lines=2)
        return
    gain = side.points[-1] if side.points else 0
    gained = cut_right(inner, max(26, unit * 1.1), canvas.px(4))
    if set(side.seats) & set(game.round.seats):
        tint = MINT if gain > 0 else MIST
        canvas.text(f"{gain:+}", gained, size * 0.65, tint, bold=True, align=RIGHT)
    bar = cut_bottom(inner, max(3, min(inner.height - 14, inner.height * 0.26)), 1)
    _name(canvas, game, side, inner)
    best = max(1, *(max(s.total, s.total - sum(s.points[-1:])) for s in sides))
    _bar(canvas, bar, side.seats[0], (side.total - gain) / best, side.total / best)


def _name(canvas: Canvas, game: Game, side: Standing, rect: Rect) -> None:
    """A team's is followed by those of its players, if they fit."""
    name, players = side_name(game, side), ", ".join(map(canvas.words, wording.members(game, side)))
    rest = rect.copy()
    own = cut_left(
        rest, canvas.measure(name, (rect.width // 3, rect.height), 28, bold=True).width, canvas.gap
    )
    if players and not canvas.measure(players, rest.size, 20, lines=3).is_cut:
        canvas.text(players, rest, 20, MIST, align=LEFT, lines=3)
        rect = own
    canvas.text(name, rect, 28, bold=True, align=LEFT)


def _badges(canvas: Canvas, inner: Rect, side: Standing, most: int, unit: int) -> None:
    """Cut off room for `most` badges. Touching one opens that seat's sheet."""
    marks = cut_left(inner, badges_width(most, unit), min(canvas.gap, unit // 4))
    badges(canvas, centred(marks, marks.width, unit), side.seats)
    part = marks.width // len(side.seats)
    for number, seat in enumerate(side.seats):
        canvas.touch(
            Rect(marks.left + number * part, marks.top, part, marks.height), SeatTouch(seat)
        )


def _bar(canvas: Canvas, rect: Rect, seat: int, before: float, after: float) -> None:
    canvas.pill(rect, DEEP)

    def grow(surface: Surface, now: Moment) -> None:
        if canvas.age_s(now) >= _WAIT_S:
            share = before + (after - before) * motifs.ease(
                (canvas.age_s(now) - _WAIT_S) / _GROWTH_S
            )
            filled = cut_left(rect.copy(), rect.width * max(0.0, share))
            shapes.panel(surface, filled, SEAT_COLOURS[seat], rect.height)

    canvas.pill(
        cut_left(rect.copy(), rect.width * max(0.0, min(before, after))), SEAT_COLOURS[seat]
    )
    canvas.animate(grow, _WAIT_S + _GROWTH_S)
