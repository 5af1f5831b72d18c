"""The round's words on slips of paper: those that were shared, and each seat's own."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import BLEND_RGB_MULT, Rect, Surface, draw

from kiosk.game.events import Pick, SeatTouch, WordTouch
from kiosk.game.menus import Menu
from kiosk.game.phrases import phrase, seat_name, word_name
from kiosk.game.record import Phase
from kiosk.game.show import wording
from kiosk.game.state import State
from kiosk.look.palette import ALARM, FADED_INK, INK, MIST, PANEL, PAPER, SAND, SEAT_COLOURS
from kiosk.rules.sheets import EntryRef, Status
from kiosk.screen import chrome, lettering, motifs
from kiosk.screen.badges import badges, badges_width
from kiosk.screen.boxes import (
    best_columns,
    centred,
    cut_bottom,
    cut_right,
    cut_top,
    grid,
    inset,
)
from kiosk.screen.canvas import CENTRE, FRAME_S, LEFT, Canvas, scale_of
from kiosk.screen.crops import handwriting, handwriting_beside
from kiosk.screen.moment import Moment
from kiosk.screen.views.menu import item_grid

MAX_WORDS = 30
_SMALLEST_SLIP = (228, 30)
_CHOICE_WIDTH = 76
_FLIGHT_S = 0.7
_TALLEST = 150
_IN_SHADE = (200, 196, 214)
"""Multiplies the colours of a slip that is not the point of the screen."""


def words_per_leaf(size: tuple[int, int]) -> int:
    """How many words stay legible on a screen of this size, whichever way it is turned."""
    return min(_room(size), _room((size[1], size[0])))


def _room(size: tuple[int, int]) -> int:
    scale = scale_of(size)
    width = size[0] - 2 * chrome.MARGIN * scale
    # Margins, gaps and a caption; in portrait also the lines that no longer fit side by side.
    others = 54 if size[0] > size[1] else 130
    height = size[1] - (chrome.HEADER + chrome.FOOTER + chrome.STRIP + others) * scale
    columns, rows = width // _SMALLEST_SLIP[0], height // _SMALLEST_SLIP[1]
    return int(min(MAX_WORDS, max(1, columns) * max(1, rows)))


def shared(canvas: Canvas, moment: Moment, body: Rect) -> None:
    state = moment.state
    round_ = state.game.round
    notes = [canvas.say("each", points=phrase("points", count=round_.shared_points))]
    aside = " · ".join(notes + _notes(canvas, state))
    chrome.header(canvas, body, canvas.say("shared"), aside, letter=round_.letter)
    _slips(canvas, moment, body)


def _seats_header(canvas: Canvas, state: State, body: Rect) -> Rect:
    """Returns the room for the seat's points."""
    round_, seat = state.game.round, state.game.seat or 0
    statuses, notes = [round_.mark(ref).status for ref in round_.refs(seat)], []
    if count := statuses.count(Status.CROSSED_OUT) + statuses.count(Status.NOT_A_WORD):
        notes.append(canvas.say("set-aside", count=count))
    if handicap := sum(round_.handicaps[seat : seat + 1]):
        notes.append(f"{canvas.words(phrase('menu-handicap'))} {handicap:+}")
    aside = " · ".join(notes + _notes(canvas, state))
    name, row = seat_name(state.game, seat), body.copy()
    total = chrome.header(canvas, body, name, aside, seat=seat, spare=canvas.px(96))
    canvas.touch(cut_top(row, total.height), SeatTouch(seat))
    return centred(total, total.width, canvas.px(chrome.HEADER))


def listed(canvas: Canvas, moment: Moment, body: Rect) -> None:
    """At the end of a seat's turn in the show, where its words have scored already."""
    state, seat = moment.state, moment.state.game.seat or 0
    total = _seats_header(canvas, state, body)
    canvas.pill(total, SEAT_COLOURS[seat])
    points, room = state.game.round.points[seat], inset(total, total.height * 0.3, 0)
    canvas.later(FRAME_S, lambda: canvas.text(f"{points:+}", room, 32, INK, bold=True))
    _slips(canvas, moment, body)


def unique(canvas: Canvas, moment: Moment, body: Rect) -> None:
    state = moment.state
    round_, seat = state.game.round, state.game.seat or 0
    total = _seats_header(canvas, state, body)
    cells = _slips(canvas, moment, body)
    points = [round_.mark(refs[0]).points for refs in state.words_on_leaf]
    later = state.words[(min(state.leaf, state.leaf_count - 1) + 1) * state.words_per_leaf :]
    reached = round_.points[seat] - sum(round_.mark(refs[0]).points for refs in later)
    _fly_up(canvas, list(zip(cells, points, strict=True)), total, reached, seat)


def picking(canvas: Canvas, moment: Moment, body: Rect, menu: Menu) -> None:
    """The words stay where they were, with a cursor. The other choices take the title's place."""
    others = [index for index, item in enumerate(menu.items) if item.entry is None]
    rows = math.ceil(len(others) / max(1, body.width // max(_CHOICE_WIDTH, canvas.px(120))))
    height = rows * (max(26, canvas.px(40)) + canvas.px(6)) - canvas.px(6)
    top = cut_top(body, max(height, canvas.px(chrome.HEADER)), canvas.gap)
    item_grid(canvas, moment, top, menu, others, columns=math.ceil(len(others) / rows), size=18)
    _slips(canvas, moment, body, menu)


def _notes(canvas: Canvas, state: State) -> list[str]:
    round_, notes = state.game.round, []
    if count := len(round_.uncounted):
        notes.append(canvas.say("by-hand-to-come", count=count))
    if state.leaf_count > 1:
        notes.append(f"{min(state.leaf + 1, state.leaf_count)}/{state.leaf_count}")
    return notes


def _delay_s(number: int, count: int) -> float:
    return (number + 2) * FRAME_S * (2 if count <= 12 else 1)


def _slips(canvas: Canvas, moment: Moment, body: Rect, menu: Menu | None = None) -> list[Rect]:
    words = moment.state.words_on_leaf
    picks = [index for index, item in enumerate(menu.items if menu else ()) if item.entry]
    if not words:
        canvas.text(canvas.say("no-words"), body, 28, MIST, lines=2)
        return []
    count, tallest = len(words), canvas.px(_TALLEST)
    columns = best_columns(body, count, 2.1, tallest)
    height, width = body.height / math.ceil(count / columns), body.width / columns
    is_stacked = height >= max(66, canvas.px(84)) and width >= 190
    if is_stacked:
        body = centred(body, columns * canvas.px(380), body.height)
    else:
        columns = best_columns(body, count, 6.5)
    gap = canvas.gap if is_stacked else max(2, canvas.px(3 if count > 16 else 6))
    cells = grid(body, count, columns, gap, tallest=tallest, down=not is_stacked)
    for number, (refs, cell) in enumerate(zip(words, cells, strict=True)):
        paint = partial(_shaded_slip, canvas, moment, cell, refs, is_stacked)
        if menu is None:
            is_find = moment.state.game.round.mark(refs[0]).status is Status.UNIQUE
            is_minor = moment.state.phase is not Phase.SHARED and not is_find
            canvas.touch(cell, WordTouch(refs[0]))
            canvas.later(_delay_s(number, count), partial(paint, is_minor))
            canvas.enter(cell, _delay_s(number, count))
        else:
            canvas.touch(cell, Pick(picks[number]))
            paint(picks[number] != menu.cursor)
    if menu and menu.cursor in picks:
        rim, cell = max(3, canvas.px(5)), cells[picks.index(menu.cursor)]
        draw.rect(canvas.surface, SAND, cell.inflate(rim, rim), rim, canvas.px(12))
    return cells


def _shaded_slip(
    canvas: Canvas,
    moment: Moment,
    cell: Rect,
    refs: Sequence[EntryRef],
    is_stacked: bool,
    is_minor: bool,
) -> None:
    canvas.panel(cell, PAPER, 10)
    _slip(canvas, moment, cell, refs, is_stacked)
    if is_minor:
        # A blit is many times quicker than a fill with the same blend.
        shade = Surface(cell.size, 0, 32)
        shade.fill(_IN_SHADE)
        canvas.surface.blit(shade, cell, special_flags=BLEND_RGB_MULT)


def _slip(
    canvas: Canvas, moment: Moment, cell: Rect, refs: Sequence[EntryRef], is_stacked: bool
) -> None:
    round_ = moment.state.game.round
    name, mark = word_name(round_.heading(refs[0])), round_.mark(refs[0])
    crop = next(filter(None, (round_.entry(ref).crop for ref in refs)), None)
    inner = inset(cell, max(3, cell.height // 14), cell.height // 20)
    if wording.label(round_, refs[0]) is None and mark.counts:
        _tag(canvas, moment.state, inner, refs)
        if not handwriting(canvas, crop, inner):
            canvas.text(name, inner, 22, FADED_INK, lines=2)
        return
    under_crop = inner.width * 11 // 20, inner.height * 2 // 5
    is_stacked &= not canvas.measure(name, under_crop, 0, lines=3).is_cut
    if is_stacked:
        rest = inner.copy()
        if handwriting(canvas, crop, cut_top(rest, rest.height * 0.56)):
            inner = rest
        _tag(canvas, moment.state, inner, refs)
    else:
        _tag(canvas, moment.state, inner, refs)
        handwriting_beside(canvas, crop, inner, name)
    is_scoring = mark.counts
    align = CENTRE if is_stacked else LEFT
    if not is_scoring:
        line = cut_bottom(inner, max(12, min(canvas.px(20), inner.height * 0.42)))
        canvas.text(phrase(f"status-{mark.status}"), line, 15, ALARM, align=align)
    size = 34 if is_stacked else min(26, max(18, cell.height / canvas.scale * 0.5))
    colour = INK if is_scoring else FADED_INK
    canvas.text(name, inner, size, colour, bold=is_scoring, align=align, lines=6)


def _tag(canvas: Canvas, state: State, inner: Rect, refs: Sequence[EntryRef]) -> None:
    """Cut off the right of a slip for who wrote a group of words, or for one entry's points."""
    round_ = state.game.round
    mark = round_.mark(refs[0])
    height = int(min(inner.height - 2, max(20, min(canvas.px(32), inner.height * 0.75))))
    # Among a player's points, a seat's number would pass for points too.
    if state.phase is Phase.SHARED:
        seats = sorted({r[0] for r in round_.same_word(refs[0]) if round_.mark(r).counts})
        width = badges_width(len(seats), height)
        if width > inner.width * 0.3 and len(seats) <= 4:
            width = min(
                int(inner.width * 0.42), max(int(inner.width * 0.3), len(seats) * canvas.px(22))
            )
        elif width > inner.width * 0.3:
            height = min(inner.height, 2 * height)
            width = min(badges_width(len(seats), height, 2), int(inner.width * 0.45))
        badges(canvas, centred(cut_right(inner, width, 3), width, height), seats)
        return
    text = f"+{mark.points}" if mark.points else "0"
    width = round(height * (0.5 + 0.42 * len(text)))
    tag = centred(cut_right(inner, width, 3), width, height)
    canvas.pill(tag, SAND if mark.points else MIST)
    canvas.figure(text, inset(tag, height * 0.16, height * 0.24), INK)


def _fly_up(
    canvas: Canvas, slips: Sequence[tuple[Rect, int]], total: Rect, reached: int, seat: int
) -> None:
    """Each word's points fly to the total, which counts them as they land."""
    flights = [
        (0.35 + _delay_s(number, len(slips)) * 1.5, cell, points)
        for number, (cell, points) in enumerate(slips)
        if points
    ]
    room = inset(total, total.height * 0.3, total.height * 0.2)
    canvas.pill(total, SEAT_COLOURS[seat])
    canvas.figure(str(reached), room, INK)
    box = canvas.px(70), canvas.px(26)

    def fly(surface: Surface, now: Moment) -> None:
        age_s = canvas.age_s(now)
        on_the_way = [flight for flight in flights if age_s < flight[0] + _FLIGHT_S]
        if not on_the_way:
            return
        surface.fill(SEAT_COLOURS[seat], room)
        so_far = lettering.glyphs(str(reached - sum(f[2] for f in on_the_way)), room.size, INK)
        surface.blit(so_far, so_far.get_rect(center=room.center))
        for start_s, cell, points in on_the_way:
            if (share := (age_s - start_s) / _FLIGHT_S) > 0:
                x = cell.right - box[1] + (total.centerx - cell.right + box[1]) * share**2
                y = cell.centery + (total.centery - cell.centery) * motifs.ease(share)
                for colour, drop in ((PANEL, canvas.px(2)), (SAND, 0)):
                    image = lettering.glyphs(f"+{points}", box, colour)
                    surface.blit(image, image.get_rect(center=(x + drop, y + drop)))

    canvas.animate(fly, flights[-1][0] + _FLIGHT_S if flights else 0)
