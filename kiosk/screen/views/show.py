"""The show: the beat under the playhead, above the running scores."""

import math
from functools import partial

from pygame import Rect, Surface

from kiosk.game.events import Hold
from kiosk.game.phrases import phrase, seat_name
from kiosk.game.record import Game
from kiosk.game.show import script, wording
from kiosk.game.show.beats import Beat, BeatKind
from kiosk.look.palette import ALARM, CORAL, INK, MIST, SAND, SEAT_COLOURS, WHITE
from kiosk.rules.sheets import EntryRef, Status
from kiosk.screen import chrome, lettering, motifs, shapes
from kiosk.screen.badges import badge
from kiosk.screen.boxes import (
    best_columns,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
    square,
)
from kiosk.screen.canvas import FRAME_S, Canvas, Label
from kiosk.screen.moment import Moment
from kiosk.screen.picture import Easel
from kiosk.screen.slips import Slip
from kiosk.screen.views import scoreboard, words

_RISE_S = 0.24
_SNAP_S = 0.22
_SWEEP_S = 0.3
_TITLE_S = 0.7
_MISSED_STEP_S = 0.9
_LEAST_STAGE_PX = 150
_SLIP_ASPECT = 3.0
_TINTS = {Status.UNIQUE: SAND, Status.SHARED: WHITE, Status.REJECTED: CORAL}


def show(canvas: Canvas, moment: Moment, body: Rect) -> None:
    state, head = moment.state, moment.state.playhead
    if head is None:
        return
    game, beat = state.game, head.beat
    canvas.since_s = head.since_s - beat.duration_s * head.is_stopped
    if beat.kind is BeatKind.LIST and len(beat.entries) > state.words_per_leaf // 2:
        words.listed(canvas, moment, body)
        return
    if beat.kind is BeatKind.MISSED:
        _missed(canvas, game, beat, body)
        return
    board = scoreboard.Scoreboard(canvas, game, beat, body, enters=head.index == 0)
    source = body.center
    if beat.kind is BeatKind.LIST:
        words.listed(canvas, moment, body)
    elif beat.kind is BeatKind.NAME:
        _name(canvas, game, beat, body)
    else:
        source = _word(canvas, moment, beat, body, board)
    board.count_up(source)


def _name(canvas: Canvas, game: Game, beat: Beat, body: Rect) -> None:
    """A band in the seat's colour sweeps in."""
    top, name = cut_top(body, canvas.px(chrome.HEADER)), seat_name(game, beat.seat)
    title = partial(
        chrome.header, canvas, top.copy(), name, seat=beat.seat, letter=game.round.letter
    )
    canvas.later(_TITLE_S, title)
    canvas.enter(top, _TITLE_S)
    stage = centred(body, body.width, canvas.px(200))
    line = cut_bottom(stage, stage.height * 0.28, canvas.gap)
    canvas.panel(stage, SEAT_COLOURS[beat.seat], 22)
    inner = inset(stage, canvas.px(18), canvas.px(10))
    mark = cut_left(inner, min(canvas.px(64), inner.height, inner.width // 5), canvas.gap)

    def number() -> None:
        canvas.stamp(shapes.disc(mark.width, INK), mark)
        badge(canvas, centred(mark, mark.width - 6, mark.width - 6), beat.seat)

    canvas.later(FRAME_S, number)
    canvas.later(2 * FRAME_S, lambda: canvas.text(name, inner, 80, INK, bold=True, lines=2))
    if said := wording.line(game, beat):
        canvas.later(_SWEEP_S, lambda: canvas.text(said, line, 32, SAND, bold=True, lines=2))
        canvas.enter(line, _SWEEP_S)

    def sweep(surface: Surface, now: Moment) -> None:
        hidden = stage.copy()
        cut_left(hidden, stage.width * min(1.0, canvas.age_s(now) / _SWEEP_S) ** 2)
        surface.blit(canvas.backdrop, hidden, hidden)

    canvas.animate(sweep, _SWEEP_S)


def _word(
    canvas: Canvas, moment: Moment, beat: Beat, body: Rect, board: scoreboard.Scoreboard
) -> tuple[int, int]:
    """The writer's slip rises, and waits. Returns where its points set out from."""
    game = moment.state.game
    round_, name = game.round, wording.label(game.round, beat.entries[0])
    outcome = script.outcome(round_, beat)
    is_on_table = game.settings.layout == "table" and canvas.is_wide
    far = chrome.header(
        canvas,
        body,
        seat_name(game, beat.seat),
        seat=beat.seat,
        letter=round_.letter,
        spare=body.width * 2 // 5 * is_on_table,
    )
    canvas.touch(body, Hold())
    _thing(canvas, game, beat, body)
    stage = centred(body, body.width, canvas.px(340))
    line = cut_bottom(stage, max(16, min(canvas.px(40), stage.height * 0.15)), canvas.px(2))
    heading = cut_bottom(stage, max(26, min(canvas.px(54), stage.height * 0.25)), canvas.px(4))
    if name:
        canvas.later(3 * FRAME_S, lambda: canvas.text(name, heading, 46, bold=True, lines=3))
        canvas.enter(heading, 3 * FRAME_S)
        canvas.later(4 * FRAME_S, lambda: _for_the_far_side(canvas, canvas.words(name), far))
    if said := wording.line(game, beat):
        tint = _TINTS[outcome]
        canvas.later(beat.lands_s, lambda: canvas.text(said, line, 30, tint, bold=True))
        canvas.enter(line, beat.lands_s)
    _who_else(canvas, line, beat.lands_s)
    if outcome is Status.UNIQUE:
        _rays(canvas, stage, beat)
    _slips(canvas, moment, beat, stage, board)
    return stage.center


def _thing(canvas: Canvas, game: Game, beat: Beat, stage: Rect) -> None:
    """A built-in scene takes part of the stage, with the word's thing lit if it is known."""
    rest = stage.copy()
    room = (
        cut_right(rest, rest.width * 0.48, canvas.gap)
        if canvas.is_wide
        else cut_top(rest, rest.height * 0.42, canvas.gap)
    )
    has_things = game.round.dealt is not None and bool(game.round.dealt.things)
    if (
        has_things
        and min(rest.size) >= _LEAST_STAGE_PX
        and (easel := Easel.of(canvas, game, len(game.rounds) - 1, room))
    ):
        stage.update(rest)
        easel.paint(is_dim=bool(beat.lit))
        for _, thing in beat.lit:
            easel.light(thing.box, easel.beside(thing.box, easel.rect.height * 3 // 5), 6 * FRAME_S)


def _missed(canvas: Canvas, game: Game, beat: Beat, body: Rect) -> None:
    chrome.header(canvas, body, phrase("show-missed"), letter=game.round.letter)
    lit = beat.lit
    if canvas.is_wide:
        room, columns = cut_right(body, body.width * 0.3, canvas.gap), 1
    else:
        room, columns = cut_bottom(body, body.height * 0.4, canvas.gap), len(lit)
    if easel := Easel.of(canvas, game, len(game.rounds) - 1, body):
        canvas.later(FRAME_S, partial(easel.paint, is_dim=True))
    # In the order in which they lie, so that the lines to them do not cross.
    in_order = sorted(lit, key=lambda pair: pair[1].box[canvas.is_wide])
    cells = grid(room, len(lit), columns, canvas.px(4), tallest=canvas.px(200))
    for number, ((name, thing), cell) in enumerate(zip(in_order, cells, strict=True)):
        delay_s = 0.3 + number * _MISSED_STEP_S
        if canvas.is_wide:
            label = cut_right(cell, cell.width * 0.52, canvas.px(4))
        else:
            label = cut_bottom(cell, max(24, canvas.px(34)))
        if easel:
            easel.light(thing.box, square(cell), delay_s)
        canvas.later(delay_s + FRAME_S, partial(canvas.text, name, label, 26, bold=True, lines=2))
        canvas.enter(label, delay_s + FRAME_S)


def _for_the_far_side(canvas: Canvas, text: str, rect: Rect) -> None:
    block = canvas.measure(text, rect.size, 34, bold=True)
    if rect.width and not block.is_cut:
        image = lettering.render(block, MIST, quarters=2)
        place = image.get_rect(midright=rect.midright)
        canvas.surface.blit(image, place)
        canvas.labels.append(Label(text, place, block.size_px, quarters=2))


def _who_else(canvas: Canvas, rect: Rect, until_s: float) -> None:
    def ask(surface: Surface, now: Moment) -> None:
        if 5 * FRAME_S <= canvas.age_s(now) < until_s:
            image = lettering.render(canvas.measure(phrase("show-who-else"), rect.size, 24), MIST)
            surface.blit(image, image.get_rect(center=rect.center))

    canvas.animate(ask, until_s)


def _rays(canvas: Canvas, stage: Rect, beat: Beat) -> None:
    colours = SEAT_COLOURS[beat.seat], SAND

    def shine(surface: Surface, now: Moment) -> None:
        if (age_s := canvas.age_s(now) - beat.lands_s) > 0:
            motifs.rays(surface, stage, motifs.ease(age_s / 0.5), colours)

    canvas.animate(shine, beat.lands_s + 0.5)


def _slips(
    canvas: Canvas, moment: Moment, beat: Beat, stage: Rect, board: scoreboard.Scoreboard
) -> None:
    """As the word lands, the others who wrote it throw their slips in."""
    round_, count = moment.state.game.round, len(beat.entries)
    height = min(stage.height * 0.9, stage.width * 0.8 / _SLIP_ASPECT)
    alone = centred(stage, height * _SLIP_ASPECT, height)
    columns = best_columns(stage, count, _SLIP_ASPECT * 0.72)
    height = min(
        stage.height * 0.82, stage.height / math.ceil(count / columns), stage.width / columns / 1.9
    )
    cells = grid(
        centred(stage, columns * height * _SLIP_ASPECT, stage.height),
        count,
        columns,
        0,
        tallest=height,
    )

    def slip(ref: EntryRef, cell: Rect, tilt: float, ready_s: float) -> Slip:
        made = Slip(canvas, ref[0], round_.entry(ref), cell.size, tilt)
        canvas.later(ready_s, made.prepare)
        return made

    first = slip(beat.entries[0], alone, 0, FRAME_S)
    together = [
        slip(ref, cell, (2.5, -2, -3, 1.5)[n % 4], (5 + n) * FRAME_S)
        for n, (ref, cell) in enumerate(zip(beat.entries, cells, strict=True) if count > 1 else ())
    ]
    is_struck = script.outcome(round_, beat) is Status.REJECTED

    def move(surface: Surface, now: Moment) -> None:
        age_s = canvas.age_s(now)
        since_s = age_s - beat.lands_s
        if since_s < 0 or not together:
            start = alone.centerx, stage.bottom + alone.height // 3
            first.draw(surface, start, alone.center, motifs.spring((age_s - FRAME_S) / _RISE_S))
        else:
            for n, (each, cell) in enumerate(zip(together, cells, strict=True)):
                start = board.place_of(beat.entries[n][0]).center if n else alone.center
                each.draw(surface, start, cell.center, motifs.spring(since_s / _SNAP_S))
        if is_struck and since_s > 0:
            stroke = centred(stage, alone.width * 1.1, canvas.px(10))
            stroke.width = round(stroke.width * motifs.ease(since_s / _SNAP_S))
            shapes.panel(surface, stroke, ALARM, stroke.height)

    canvas.animate(move, beat.lands_s + _SNAP_S)
