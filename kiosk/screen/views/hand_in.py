"""Calling for the sheets, and waiting for the last of them to be read."""

from pygame import Rect, Surface

from kiosk.game.handing_in import whose
from kiosk.game.menus import Menu
from kiosk.game.phrases import phrase, seat_name
from kiosk.game.record import Game
from kiosk.look.palette import (
    CORAL,
    DEEP,
    MINT,
    MIST,
    PANEL,
    PANEL_LIGHT,
    PAPER,
    SAND,
    SEAT_COLOURS,
    WHITE,
    Colour,
)
from kiosk.rules.hand_ins import WITH_PAGES, Stage
from kiosk.screen import chrome, shapes
from kiosk.screen.badges import badge
from kiosk.screen.boxes import centred, cut_bottom, cut_left, cut_top, inset
from kiosk.screen.canvas import Canvas
from kiosk.screen.crops import camera_view, handwriting
from kiosk.screen.moment import Moment
from kiosk.screen.views.interludes import poster
from kiosk.screen.views.menu import item_grid
from kiosk.screen.views.seating import Chip, seat_chips

_SIGHT_COLOURS = {
    "covered": SAND,
    "left_over": SAND,
    "passed_over": SAND,
    "settling": MINT,
    "ready": MINT,
}


def hand_in(canvas: Canvas, moment: Moment, body: Rect) -> None:
    game = moment.state.game
    round_, seat = game.round, game.seat or 0
    done = len(round_.seats) - len(whose.awaited(game))
    count = canvas.say("sheets-in", done=done, count=len(round_.seats))
    if game.call and round_.revealed:
        letter = game.rounds[game.call.round].letter
        chrome.header(canvas, body, canvas.say("hand-in"), letter=letter)
    elif done or any(sheet.bad_photos for sheet in round_.hand_ins):
        chrome.header(canvas, body, canvas.say("hand-in"), count, letter=round_.letter)
    else:
        banner = cut_top(body, canvas.px(66), canvas.gap)
        canvas.panel(banner, CORAL, 16)
        canvas.text(canvas.say("pencils-down"), inset(banner, canvas.gap, 0), 50, DEEP, bold=True)
    if not round_.revealed:
        _stages(canvas, game, body)
    if canvas.is_wide:
        window = cut_left(body, min(body.width * 0.46, body.height * 1.45), canvas.px(14))
    else:
        window = cut_bottom(body, body.height * 0.56, canvas.gap)
    _camera(canvas, moment, window, seat)
    if (doubted := whose.doubted(moment.state)) is not None:
        lines = canvas.say("no-new-words", letter=round_.letter), canvas.say("lay-another")
        _name_and_line(canvas, moment, body, doubted, " ".join(lines), SAND)
    elif whose.called(game) is None and moment.state.camera_works:
        _any_order(canvas, moment, body)
    else:
        _call(canvas, moment, body, seat)


def whose_sheet(canvas: Canvas, moment: Moment, body: Rect, menu: Menu) -> None:
    game = moment.state.game
    arrival = whose.asked_about(game)
    letter = game.rounds[arrival.round if arrival else -1].letter
    chrome.header(canvas, body, menu.title, menu.subtitle, letter=letter)
    if arrival and arrival.glimpse and moment.crop(arrival.glimpse):
        slip = cut_top(body, body.height * 0.22, canvas.gap)
        slip = centred(slip, slip.height * 8, slip.height)
        canvas.panel(slip, PAPER)
        handwriting(canvas, arrival.glimpse, inset(slip, canvas.px(4)))
    item_grid(canvas, moment, body, menu, range(len(menu.items)))


def reading(canvas: Canvas, moment: Moment, body: Rect) -> None:
    game = moment.state.game
    round_ = game.round
    _stages(canvas, game, body)
    stages = [whose.stage(game, seat) for seat in round_.seats]
    count = sum(stage in WITH_PAGES for stage in stages)
    progress = canvas.say("sheets-read", done=count - stages.count(Stage.TAKEN), count=count)
    emblem = poster(canvas, body, canvas.say("reading"), [progress])
    canvas.figure(round_.letter, canvas.rosette(emblem, len(game.rounds), hole=0.46), WHITE)


def _stages(canvas: Canvas, game: Game, body: Rect) -> None:
    chips, called = [], whose.called(game)
    for seat in game.round.seats:
        sheet, stage = game.round.hand_ins[seat], whose.stage(game, seat)
        is_in, is_called = stage in WITH_PAGES, seat == called
        if seat in whose.doubted_seats(game):
            doubt = canvas.say("doubted", letter=game.round.letter)
            chips.append(Chip(seat, doubt, SAND, "warning", False, is_called))
        elif sheet.problem and not is_in:
            chips.append(Chip(seat, canvas.say(sheet.problem), CORAL, "warning", False, is_called))
        else:
            note, colour = phrase(f"stage-{stage}"), MINT if is_in else SAND
            if len(sheet.pages) > 1 and stage is not Stage.TAKEN:
                note = phrase("stage-pages", count=len(sheet.pages))
            is_dim = stage is not Stage.WAITING
            chips.append(Chip(seat, note, colour, "tick" if is_in else "", is_dim, is_called))
    rows = -(-len(chips) // (4 if canvas.is_wide else 3))
    height = min(body.height * 0.42, rows * max(29, canvas.px(48 if rows == 1 else 42)))
    seat_chips(canvas, game, cut_bottom(body, height, canvas.gap), chips, 48)


def _call(canvas: Canvas, moment: Moment, rect: Rect, seat: int) -> None:
    state, call = moment.state, moment.state.game.call
    problem = None if call else state.game.round.hand_ins[seat].problem
    if not state.camera_works:
        key = "no-camera" + (
            "-drop" if moment.is_simulated else "-phone" if moment.invitation else ""
        )
    elif call and call.adds:
        key = "put-more"
    elif problem:
        key = f"again-{problem}"
    else:
        key = "drop-photo" if moment.is_simulated and moment.preview is None else "put-sheet"
    _name_and_line(canvas, moment, rect, seat, canvas.say(key), CORAL if problem else WHITE)


def _any_order(canvas: Canvas, moment: Moment, rect: Rect) -> None:
    """Whose sheet was seen last. The chips beneath say who is still to come."""
    game, seen = moment.state.game, moment.state.seen_seat
    round_ = game.round
    again = [seat for seat in whose.awaited(game) if round_.hand_ins[seat].problem]
    if any(arrival.paper is None for arrival in game.arrivals):
        canvas.text(canvas.say("looking"), rect, 30, MIST, lines=2)
    elif again:
        advice = canvas.say(f"again-{round_.hand_ins[again[0]].problem}")
        _name_and_line(canvas, moment, rect, again[0], advice, CORAL)
    elif seen is not None and _is_in(game, seen) and seen not in whose.doubted_seats(game):
        _name_and_line(canvas, moment, rect, seen, canvas.say("seen"), MINT)
    else:
        canvas.text(canvas.say("any-order"), rect, 30, WHITE, lines=4)


def _is_in(game: Game, seat: int | None) -> bool:
    return seat is not None and seat in game.round.seats and whose.stage(game, seat) in WITH_PAGES


def _name_and_line(
    canvas: Canvas, moment: Moment, rect: Rect, seat: int, line: str, colour: Colour
) -> None:
    state = moment.state
    canvas.enter(rect)
    rect = centred(rect, rect.width, canvas.px(190))
    row = cut_top(rect, rect.height * 0.5, canvas.px(4))
    name, mark = seat_name(state.game, seat), min(row.height, row.width // 4)
    block = canvas.measure(name, (row.width - mark - canvas.px(12), row.height), 54, bold=True)
    row = centred(row, mark + canvas.px(12) + block.width, row.height)
    badge(canvas, cut_left(row, mark, canvas.px(12)), seat)
    canvas.text(name, row, 54, SEAT_COLOURS[seat], bold=True)
    canvas.text(line, rect, 25, colour, lines=4)


def _camera(canvas: Canvas, moment: Moment, rect: Rect, seat: int) -> None:
    state = moment.state
    canvas.panel(rect, PANEL, 14)
    rect = inset(rect, canvas.px(6))
    line = cut_bottom(rect, max(13, canvas.px(24)), canvas.px(2))
    is_repeat = moment.sight == "passed_over" and _is_in(state.game, state.seen_seat)
    sight = "already_taken" if is_repeat else moment.sight
    is_asking = sight == "already_taken" and whose.doubted(state) is not None
    if not state.camera_works:
        canvas.text(canvas.say("sight-none"), line, 18, CORAL)
    elif state.is_capturing:
        canvas.text(canvas.say("sight-ready"), line, 18, MINT)
    elif moment.preview is not None and not is_asking:
        canvas.text(canvas.say(f"sight-{sight}"), line, 18, _SIGHT_COLOURS.get(sight, MIST))
    if moment.preview is None or not state.camera_works:
        _empty_sheet(canvas, rect, seat)
        return
    bar = cut_bottom(rect, canvas.px(8), canvas.px(4))
    canvas.pill(bar, DEEP)
    frame, image = moment.preview, camera_view(moment.preview, rect.size)

    def watch(surface: Surface, now: Moment) -> None:
        nonlocal frame, image
        if now.preview is not None and now.preview is not frame:
            frame, image = now.preview, camera_view(now.preview, rect.size)
        surface.blit(image, image.get_rect(center=rect.center))
        share = 1.0 if state.is_capturing else min(1.0, max(0.0, now.stillness))
        shapes.panel(surface, cut_left(bar.copy(), bar.width * share), MINT, bar.height)

    canvas.animate(watch)


def _empty_sheet(canvas: Canvas, rect: Rect, seat: int) -> None:
    """A drawing of a sheet, in place of the camera's view."""
    sheet = centred(rect, rect.height * 0.66, rect.height * 0.86)
    canvas.panel(sheet, PAPER, 6)
    sheet = inset(sheet, sheet.width * 0.16)
    step = sheet.height / 5
    for number, length in enumerate((0.5, 0.9, 0.7, 1.0, 0.6)):
        stroke = Rect(sheet.left, sheet.top + step * (number + 0.3), sheet.width * length, step / 3)
        canvas.pill(stroke, PANEL_LIGHT if number else SEAT_COLOURS[seat])
