"""The end of a game: who won, how the race went, and the awards."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from statistics import fmean

from pygame import Rect, Surface

from kiosk.game import results
from kiosk.game.phrases import phrase, side_name
from kiosk.game.record import Game
from kiosk.game.results import Standing
from kiosk.game.show import wording
from kiosk.game.state import SUSPENSE_S
from kiosk.look.palette import (
    JEWELS,
    MIST,
    PANEL,
    PANEL_LIGHT,
    SAND,
    SEAT_COLOURS,
    WHITE,
)
from kiosk.screen import lettering, motifs, shapes
from kiosk.screen.badges import badges, badges_width
from kiosk.screen.boxes import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from kiosk.screen.canvas import LEFT, RIGHT, Canvas
from kiosk.screen.moment import Moment
from kiosk.screen.views.awards import awards
from kiosk.screen.views.interludes import poster

_FEW_SIDES = 6


def finished(canvas: Canvas, moment: Moment, body: Rect) -> None:
    game = moment.state.game
    if not results.was_scored(game):
        lines = [canvas.say("thanks"), canvas.say("rounds", count=len(game.rounds))]
        canvas.rosette(poster(canvas, body, canvas.say("game-over"), lines), len(game.rounds))
        return
    sides = results.standings(game)
    whole = Rect(0, 0, canvas.surface.get_width(), body.bottom)
    if not canvas.is_wide:
        podium = cut_top(body, body.height * 0.22, canvas.gap)
        chart = cut_top(body, body.height * 0.64, canvas.gap)
    elif len(sides) <= _FEW_SIDES:
        podium = cut_top(body, body.height * 0.54, canvas.gap)
        chart = cut_right(podium, podium.width * 0.54, canvas.px(12))
    else:
        chart = cut_right(body, body.width * 0.56, canvas.px(12))
        podium = cut_top(body, body.height * 0.42, canvas.px(4))
    _winners(canvas, game, podium, [side for side in sides if side.place == 1])
    canvas.enter(podium, SUSPENSE_S)
    _drum_roll(canvas, podium)
    _race(canvas, game, chart, sides)
    awards(canvas, moment, body, SUSPENSE_S + 0.8)

    def celebrate(surface: Surface, now: Moment) -> None:
        if 0 <= (age_s := canvas.age_s(now) - SUSPENSE_S) < motifs.CONFETTI_S:
            motifs.confetti(surface, whole, age_s, canvas.px(8))

    canvas.animate(celebrate, SUSPENSE_S + motifs.CONFETTI_S)


def _winners(canvas: Canvas, game: Game, rect: Rect, sides: Sequence[Standing]) -> None:
    seats = [seat for side in sides for seat in side.seats]
    rect = centred(rect, rect.width, canvas.px(190))
    emblem = cut_left(rect, min(rect.height, rect.width * 0.42), canvas.gap)
    if len(seats) <= 4:
        colours = SEAT_COLOURS[seats[0]], JEWELS[3], SAND
        emblem = canvas.rosette(emblem, len(game.rounds), colours, hole=0.62)
    badges(canvas, emblem, seats)
    rect = centred(rect, rect.width, canvas.px(140))
    line = rect.height * 0.22
    title = canvas.say("winner", count=len(sides))
    canvas.text(title, cut_top(rect, line), 22, SAND, bold=True, align=LEFT)
    canvas.text(
        phrase("points", count=sides[0].total), cut_bottom(rect, line), 22, MIST, align=LEFT
    )
    players = ", ".join(map(canvas.words, wording.members(game, sides[0])))
    below = rect.width, rect.height // 2
    if players and len(sides) == 1 and not canvas.measure(players, below, 0, lines=3).is_cut:
        canvas.text(players, cut_bottom(rect, below[1]), 20, align=LEFT, lines=3)
    names = " & ".join(canvas.words(side_name(game, side)) for side in sides)
    names = names if len(sides) <= 3 else canvas.say("winners", count=len(sides))
    canvas.text(names, rect, 52, bold=True, align=LEFT, lines=4)


def _drum_roll(canvas: Canvas, rect: Rect) -> None:
    block = canvas.measure(canvas.say("and-the-winner"), rect.size, 40, bold=True, lines=3)

    def announce(surface: Surface, now: Moment) -> None:
        if canvas.age_s(now) < SUSPENSE_S:
            image = lettering.render(block, SAND)
            surface.blit(image, image.get_rect(center=rect.center))

    canvas.animate(announce, SUSPENSE_S)


def leads(sides: Sequence[Standing]) -> list[list[float]]:
    """Running totals less the table's average. Bare totals climb as one line, hiding the race."""
    runs = [[0, *accumulate(side.points)] for side in sides]
    averages = [fmean(totals) for totals in zip(*runs, strict=True)]
    return [[total - mean for total, mean in zip(run, averages, strict=True)] for run in runs]


def _race(canvas: Canvas, game: Game, rect: Rect, sides: Sequence[Standing]) -> None:
    """Each side's lead or lag, round by round, with its name and total where its line ends."""
    canvas.panel(rect, PANEL, 14)
    area = inset(rect, canvas.gap, canvas.px(6))
    legend = cut_right(area, min(area.width * 0.55, max(134, area.width * 0.44)), canvas.px(4))
    plot = inset(area, max(7, canvas.px(10)))
    axis = cut_bottom(plot, max(13, canvas.px(18)), canvas.px(4))
    letters = [round_.letter for round_ in game.rounds if round_.revealed]
    xs = [plot.left + plot.width * n / len(letters) for n in range(len(letters) + 1)]
    every = 1 + len(letters) * axis.height // max(1, plot.width)
    for letter, x in list(zip(letters, xs[1:], strict=True))[::-every]:
        canvas.surface.fill(PANEL_LIGHT, (x, plot.top, 1, plot.height))
        canvas.text(letter, Rect(x - axis.height / 2, axis.top, axis.height, axis.height), 14, MIST)
    empty = Surface(area.size)
    empty.blit(canvas.surface, (0, 0), area)
    runs = leads(sides)
    low, high = min(-1, *map(min, runs)), max(1, *map(max, runs))
    # Nothing marks the winner's line, and the legend comes last.
    heights = [[plot.bottom - plot.height * (t - low) / (high - low) for t in run] for run in runs]
    rows = _level_with(legend, [ys[-1] for ys in heights], canvas.px(36))
    for side, ys, row in reversed(list(zip(sides, heights, rows, strict=True))):
        colour, width = SEAT_COLOURS[side.seats[0]], canvas.px(4)
        shapes.line(canvas.surface, colour, list(zip(xs, ys, strict=True)), max(2, width))
        shapes.line(canvas.surface, colour, [(xs[-1], ys[-1])], width + canvas.px(6))
        row = inset(row, 0, row.height // 14)
        canvas.later(SUSPENSE_S, partial(_legend_row, canvas, game, row, side))

    def unveil(surface: Surface, now: Moment) -> None:
        shown = round(area.width * min(1.0, canvas.age_s(now) / SUSPENSE_S))
        surface.blit(empty, area.move(shown, 0), (shown, 0, area.width - shown, area.height))

    canvas.animate(unveil, SUSPENSE_S)


def _level_with(column: Rect, levels: Sequence[float], tallest: int) -> list[Rect]:
    """Rows of `column`, top to bottom, each as near to its level as the others allow."""
    height = min(tallest, column.height // len(levels))
    rows, top = [], column.top
    for number, level in enumerate(levels):
        lowest = column.bottom - height * (len(levels) - number)
        top = min(lowest, max(top, round(level - height / 2)))
        rows.append(Rect(column.left, top, column.width, height))
        top += height
    return rows


def _legend_row(canvas: Canvas, game: Game, row: Rect, side: Standing) -> None:
    size = min(row.height, canvas.px(32), max(14, row.width // (2 * len(side.seats) + 1)))
    marks = cut_left(row, badges_width(len(side.seats), size), canvas.px(5))
    badges(canvas, centred(marks, marks.width, size), side.seats)
    colour = SAND if side.place == 1 else MIST if side.has_left else WHITE
    total = cut_right(row, max(24, canvas.px(40)), 4)
    canvas.text(str(side.total), total, 22, colour, bold=True, align=RIGHT)
    name = side_name(game, side)
    noted = phrase("name-left", name=name)
    if side.has_left and not canvas.measure(noted, row.size, 18, lines=2).is_cut:
        name = noted
    canvas.text(name, row, 18, colour, align=LEFT, lines=2)
