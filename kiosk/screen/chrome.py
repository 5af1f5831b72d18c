"""What every screen has: its title, the lines at its foot, and what the button does."""

import math
from functools import lru_cache

from pygame import BLEND_RGB_ADD, BLEND_RGB_SUB, Rect, Surface

from kiosk.game.events import Back, Gesture, Hold, LongHold, Tap
from kiosk.game.phrases import Phrase
from kiosk.look.palette import (
    BLACK,
    CORAL,
    DEEP,
    INK,
    MINT,
    MIST,
    PANEL,
    PANEL_LIGHT,
    SAND,
    WHITE,
    Colour,
    mix,
)
from kiosk.screen import lettering, shapes
from kiosk.screen.badges import badge
from kiosk.screen.boxes import centred, cut_bottom, cut_left, cut_right, cut_top, inset, square
from kiosk.screen.canvas import CENTRE, LEFT, RIGHT, Canvas
from kiosk.screen.moment import Moment

HEADER = 46
FOOTER = 44
STRIP = 22
MARGIN = 10


def page(canvas: Canvas) -> Rect:
    """The screen inside its margins."""
    return inset(canvas.surface.get_rect(), canvas.px(MARGIN), canvas.px(MARGIN - 2))


def header(
    canvas: Canvas,
    body: Rect,
    title: str | Phrase,
    aside: str | Phrase | None = None,
    *,
    seat: int | None = None,
    letter: str = "",
    has_back: bool = False,
    colour: Colour = WHITE,
    spare: int = 0,
) -> Rect:
    """Cut the title off `body`. Returns `spare` pixels at its right, for the view to fill."""
    row = cut_top(body, canvas.px(HEADER), canvas.gap)
    mark = canvas.px(HEADER)
    if has_back:
        button = square(cut_left(row, mark, canvas.gap))
        canvas.pill(button, PANEL)
        canvas.icon("back", inset(button, mark * 0.25), WHITE)
        canvas.touch(button.inflate(canvas.gap * 2, canvas.gap * 2), Back())
        button = square(cut_right(row, mark * 0.8, canvas.gap))
        canvas.pill(button, PANEL)
        canvas.icon("cross", inset(button, mark * 0.22), WHITE)
        canvas.touch(button.inflate(canvas.gap * 2, canvas.gap * 2), LongHold())
    if letter:
        tile = square(cut_left(row, mark, canvas.gap))
        canvas.panel(tile, SAND)
        canvas.figure(letter, inset(tile, mark * 0.14, mark * 0.2), INK)
    if seat is not None:
        badge(canvas, cut_left(row, mark, canvas.gap), seat)
    kept = cut_right(row, spare, canvas.gap if spare else 0)
    if aside:
        _aside(canvas, row, body, aside, canvas.measure(title, row.size, 32, bold=True).width)
    canvas.text(title, row, 32, colour, bold=True, align=LEFT, lines=2)
    return kept


def _aside(canvas: Canvas, row: Rect, body: Rect, text: str | Phrase, title_width: int) -> None:
    """Beside the title if there is room, else on a line of its own."""
    room = int(max(row.width * 0.5, row.width - title_width - 3 * canvas.gap))
    block = canvas.measure(text, (room, row.height), 18, lines=3)
    if canvas.is_wide and not block.is_cut:
        beside = cut_right(row, room, 0)
        row.width += room - block.width - 2 * canvas.gap
        canvas.text(text, beside, 18, MIST, align=RIGHT, lines=3)
    else:
        block = canvas.measure(text, (body.width, max(26, canvas.px(38))), 17, lines=2)
        canvas.text(text, cut_top(body, block.height, canvas.gap), 17, MIST, align=LEFT, lines=2)


def footer(
    canvas: Canvas,
    body: Rect,
    tap: str | Phrase,
    hold: str | Phrase,
    *,
    has_ring: bool = False,
    is_simulated: bool = False,
    tap_colours: tuple[Colour, Colour] = (SAND, INK),
) -> Rect:
    """Cut off the two buttons; one with no text is left out. Returns the one for a hold."""
    height = canvas.px(FOOTER if canvas.is_wide else FOOTER + 10)
    row = cut_bottom(body, canvas.px(FOOTER + 10) if has_ring else height, canvas.px(4))
    middle = row.height + canvas.gap if has_ring else 0
    width = (row.width - middle - canvas.gap) // 2
    left = centred(cut_left(row, width), width, height)
    right = centred(cut_right(row, width), width, height)
    if has_ring:
        _ring(canvas, square(row))
    by = "-space" if is_simulated else ""
    if tap:
        _button(canvas, left, canvas.say(f"tap{by}"), tap, Tap(), *tap_colours)
    if hold:
        _button(canvas, right, canvas.say(f"hold{by}"), hold, Hold(), PANEL_LIGHT, WHITE)
    return right


def _button(
    canvas: Canvas,
    rect: Rect,
    how: str,
    what: str | Phrase,
    gesture: Gesture,
    fill: Colour,
    ink: Colour,
) -> None:
    canvas.pill(rect, fill)
    canvas.touch(rect.inflate(0, canvas.px(8)), gesture)
    inner = inset(rect, rect.height * 0.36, 1)
    dot = max(5, canvas.px(10))
    # A dot for a tap and a dash for a hold, as in Morse.
    sign = centred(cut_left(inner, dot * (2.4 if gesture == Hold() else 1), dot // 2), 999, dot)
    canvas.pill(sign, ink)
    soft = mix(ink, fill, 0.15)
    if canvas.is_wide:
        used = canvas.text(how, cut_left(inner.copy(), inner.width * 0.45), 15, soft, align=LEFT)
        cut_left(inner, used.width, canvas.gap)
    else:
        canvas.text(how, cut_top(inner, max(12, inner.height * 0.4)), 13, soft)
    canvas.text(what, inner, 22, ink, bold=True, lines=2)


def hold_fill(surface: Surface, button: Rect, progress: float) -> None:
    """Fill the button from the left as far as a hold has come."""
    if progress <= 0:
        return
    rim = max(3, button.height // 9)
    clip = surface.get_clip()
    face = Surface(button.size)
    face.blit(surface, (0, 0), button)
    surface.set_clip(cut_left(button.copy(), button.width * progress))
    shapes.panel(surface, button, MINT, button.height)
    shapes.panel(surface, inset(button, rim), mix(PANEL, MINT, 0.25), button.height)
    # What is lighter than the button is its lettering, which goes back on top.
    words = inset(face.get_rect(), button.height * 0.36, rim)
    face.fill(PANEL_LIGHT, special_flags=BLEND_RGB_SUB)
    surface.blit(face, words.move(button.topleft), words, BLEND_RGB_ADD)
    surface.set_clip(clip)


def long_hold(canvas: Canvas, button: Rect) -> None:
    """Once a hold is full, the two buttons say what letting go and keeping on will do."""
    other = button.move(canvas.surface.get_width() - button.right - button.left, 0)
    room = inset(button, button.height * 0.3, 1).size
    let_go, keep_on = (
        canvas.measure(canvas.say(key), room, 22, bold=True, lines=2)
        for key in ("let-go", "keep-holding")
    )

    def draw(surface: Surface, moment: Moment) -> None:
        if moment.hold_progress < 1:
            return
        shapes.panel(surface, button, MINT, button.height)
        shapes.panel(surface, other, PANEL_LIGHT, other.height)
        clip = surface.get_clip()
        surface.set_clip(cut_left(other.copy(), other.width * (moment.hold_progress - 1)))
        shapes.panel(surface, other, mix(CORAL, PANEL, 0.3), other.height)
        surface.set_clip(clip)
        for block, rect, ink in ((let_go, button, INK), (keep_on, other, WHITE)):
            image = lettering.render(block, ink, CENTRE)
            surface.blit(image, image.get_rect(center=rect.center))

    canvas.animate(draw)


def _ring(canvas: Canvas, rect: Rect) -> None:
    canvas.stamp(shapes.disc(rect.width, DEEP), rect)

    def light(surface: Surface, moment: Moment) -> None:
        colours = moment.ring or ()
        size = max(3, min(rect.width // 6, round(rect.width * 2.9 / max(1, len(colours)))))
        radius = (rect.width - size) / 2 - 1
        for number, colour in enumerate(colours):
            angle = math.tau * number / len(colours)
            at = rect.centerx + radius * math.sin(angle), rect.centery - radius * math.cos(angle)
            led = shapes.disc(size, _glow(colour))
            surface.blit(led, led.get_rect(center=(round(at[0]), round(at[1]))))

    canvas.animate(light)


@lru_cache(maxsize=256)
def _glow(colour: Colour) -> Colour:
    """How an LED looks: brighter than a pixel of its value. Few levels make few discs to store."""
    levels = (round(15 * math.pow(value / 255, 0.7)) * 17 for value in colour)
    red, green, blue = map(max, levels, mix(BLACK, PANEL, 0.7))
    return red, green, blue


def strip(canvas: Canvas, body: Rect, text: str, paper: Colour | None = None) -> None:
    """Cut off the line for an explanation, or a notice on `paper`. It keeps its room if empty."""
    room = max(15, canvas.px(STRIP)) * (1 if canvas.is_wide else 2)
    width = body.width - 2 * canvas.gap
    block = canvas.measure(text, (width, room), 17, lines=2)
    if block.is_cut or (paper and block.size_px < canvas.px(13)):
        block = canvas.measure(text, (width, body.height // 4), 16, lines=6)
    row = cut_bottom(body, max(room, block.height), canvas.px(4))
    if paper:
        canvas.panel(centred(row, block.width + 2 * canvas.gap, row.height), paper, 8)
    canvas.text(text, inset(row, canvas.gap, 0), 17, INK if paper else MIST, lines=6)


def caption(canvas: Canvas, body: Rect, text: str) -> None:
    height = max(lettering.line_height(11), canvas.px(16))
    block = canvas.measure(text, (body.width, height * 3), 13, lines=3)
    canvas.text(text, cut_bottom(body, block.height, canvas.px(3)), 13, SAND, lines=3)
