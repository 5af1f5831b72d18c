"""The screens between the action: an emblem, a headline and a line or two."""

from collections.abc import Sequence

from pygame import Rect

from kiosk.game.phrases import Phrase, phrase
from kiosk.game.record import BEFORE_A_ROUND, WRITING, Game, Phase
from kiosk.game.results import totals, was_scored
from kiosk.look.palette import CORAL, JEWELS, MIST, PANEL_LIGHT, SAND, WHITE, Colour
from kiosk.rules.seats import playing
from kiosk.rules.sides import side_of
from kiosk.screen import chrome, hourglass
from kiosk.screen.badges import badges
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
from kiosk.screen.picture import Easel
from kiosk.screen.views.lobby import warnings
from kiosk.screen.views.seating import Chip, seat_chips, table_chips


def poster(
    canvas: Canvas,
    body: Rect,
    headline: str | Phrase,
    lines: Sequence[str | Phrase],
    colour: Colour = WHITE,
) -> Rect:
    """Write the words, and return the room beside or above them for an emblem."""
    body = inset(body, canvas.gap, 0)
    if canvas.is_wide:
        body = centred(body, body.height + canvas.px(470), body.height)
        emblem = cut_left(body, min(body.height, body.width * 0.44), canvas.px(20))
    else:
        emblem = cut_top(body, min(body.width, body.height * 0.56), canvas.gap)
    line = min(canvas.px(58), body.height // (len(lines) + 2))
    room = body.width, min(canvas.px(150), body.height - line * len(lines))
    height = canvas.measure(headline, room, 62, bold=True, lines=2).height
    body = centred(body, body.width, height + line * len(lines))
    canvas.text(headline, cut_top(body, height), 62, colour, bold=True, lines=2)
    for number, text in enumerate(lines):
        size, tint = (24, MIST) if number else (32, SAND)
        canvas.text(text, cut_top(body, line), size, tint, lines=2)
    return emblem


def round_name(canvas: Canvas, game: Game) -> str:
    return canvas.say("round-of", number=game.round_number, count=game.settings.round_count)


def _seats_at_foot(canvas: Canvas, game: Game, body: Rect, chips: Sequence[Chip]) -> None:
    rows = -(-len(chips) // (4 if canvas.is_wide else 3))
    height = min(body.height * 0.45, rows * max(28, canvas.px(48 if rows == 1 else 40)))
    seat_chips(canvas, game, cut_bottom(body, height, canvas.gap), chips, 46)


def resume(canvas: Canvas, moment: Moment, body: Rect) -> None:
    game = moment.state.game
    warnings(canvas, body, moment.warnings)
    if body.height > canvas.px(260):
        points = totals(game)
        chips = [
            Chip(chip.seat, phrase("points", count=points[chip.seat]) if was_scored(game) else None)
            for chip in table_chips(game)
        ]
        _seats_at_foot(canvas, game, body, chips)
    if game.phase is Phase.FINISHED:
        lines = [canvas.say("game-over")]
    elif game.phase in WRITING:
        lines = [round_name(canvas, game), canvas.say("left", time=hourglass.clock(game.sand_s))]
    else:
        is_before = game.phase in BEFORE_A_ROUND
        lines = [
            round_name(canvas, game),
            canvas.say("stood-before" if is_before else "stood-after"),
        ]
    canvas.rosette(poster(canvas, body, canvas.say("resume"), lines), 1)


def ready(canvas: Canvas, moment: Moment, body: Rect) -> None:
    game = moment.state.game
    _seats_at_foot(canvas, game, body, table_chips(game))
    _progress(canvas, cut_top(body, canvas.px(8), canvas.gap), game)
    headline, number = canvas.words(phrase("picture", number=game.picture)), game.picture
    lines = [round_name(canvas, game), canvas.say("put-up")]
    if game.settings.picture_source != "box":
        headline, number = round_name(canvas, game), game.round_number
        lines = [canvas.say("picture-comes")]
    has_plan = game.settings.layout == "table" and not game.rounds
    if has_plan:
        lines.append(canvas.say("sit-so"))
    emblem = poster(canvas, body, headline, lines)
    if has_plan:
        emblem = _table_plan(canvas, game, square(emblem))
    eye = canvas.rosette(emblem, game.round_number, hole=0.46)
    canvas.figure(str(number), inset(eye, 0, eye.height * 0.08), WHITE)


def _table_plan(canvas: Canvas, game: Game, rect: Rect) -> Rect:
    """Each seat's badge at its edge of `rect`. Returns the room between them."""
    size = min(max(16, canvas.px(34)), rect.width // 6)
    inner = inset(rect, size + 2)
    edges = (
        Rect(inner.left, rect.bottom - size, inner.width, size),
        Rect(rect.right - size, inner.top, size, inner.height),
        Rect(inner.left, rect.top, inner.width, size),
        Rect(rect.left, inner.top, size, inner.height),
    )
    for side, edge in enumerate(edges):
        seats = [seat for seat in playing(game.seats) if side_of(game.seats, seat) == side]
        # Clockwise, which along the foot and the left is backwards.
        badges(canvas, edge, seats[::-1] if side in (0, 3) else seats)
    return inner


def _progress(canvas: Canvas, rect: Rect, game: Game) -> None:
    count = max(game.settings.round_count, game.round_number)
    for number, cell in enumerate(grid(rect, count, count, canvas.px(4)), 1):
        is_reached = number <= game.round_number
        canvas.pill(cell, JEWELS[number % len(JEWELS)] if is_reached else PANEL_LIGHT)


def paused(canvas: Canvas, moment: Moment, body: Rect) -> None:
    game = moment.state.game
    lines = [canvas.say("left", time=hourglass.clock(game.sand_s)), round_name(canvas, game)]
    emblem = poster(canvas, body, canvas.say("paused"), lines)
    eye = canvas.rosette(emblem, game.round_number, (PANEL_LIGHT, JEWELS[3], MIST), hole=0.46)
    eye = inset(eye, eye.width * 0.16, eye.height * 0.1)
    bar = eye.width * 0.36
    for rect in (cut_left(eye, bar), cut_right(eye, bar)):
        canvas.panel(rect, WHITE, 6)


def time_up(canvas: Canvas, moment: Moment, body: Rect) -> None:
    game = moment.state.game
    room = body.copy()
    cut_top(room, canvas.px(chrome.HEADER), canvas.gap)
    if easel := Easel.of(canvas, game, len(game.rounds) - 1, room):
        # The lists are about to be read aloud, and argued over.
        title, letter = canvas.say("pencils-down"), game.round.letter
        chrome.header(canvas, body, title, letter=letter, colour=CORAL)
        easel.paint()
        return
    lines = [canvas.say("time-up"), round_name(canvas, game)]
    emblem = poster(canvas, body, canvas.say("pencils-down"), lines, CORAL)
    eye = canvas.rosette(emblem, game.round_number, hole=0.5)
    canvas.figure(game.round.letter, eye, WHITE)
