"""The count-in, and the letter with its time: once for each side of the table, or for a wall."""

import math

import pygame
from pygame import Rect, Surface

from kiosk.game.state import WARNING_S
from kiosk.look.palette import ALARM, CORAL, JEWELS, PANEL, SAND, WHITE, Colour, mix
from kiosk.screen import lettering, motifs, shapes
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
from kiosk.screen.canvas import Canvas, Label
from kiosk.screen.hourglass import Facing, Hourglass, clock
from kiosk.screen.moment import Moment
from kiosk.screen.picture import Easel, is_large

SPIN_S = 0.7
LOOK_ALIKES = "CEHIMNUWZ"
"""Turned, each of these passes for another letter, so its small letter stands beside it."""


def count_in(canvas: Canvas, moment: Moment, body: Rect) -> None:
    state = moment.state
    number = max(1, math.ceil(round(state.left_s(moment.now_s), 3)))
    canvas.since_s = state.deadline_s - number
    if number > 1:
        canvas.expires_s = min(canvas.expires_s, canvas.since_s + 1)
    eye = canvas.rosette(inset(body, 0, canvas.px(4)), len(state.game.rounds) + number, hole=0.5)
    canvas.figure(str(number), eye, WHITE)


def countdown(canvas: Canvas, moment: Moment, body: Rect) -> None:
    state = moment.state
    is_urgent = state.left_s(moment.now_s) <= WARNING_S
    if not is_urgent:
        canvas.expires_s = min(canvas.expires_s, state.deadline_s - WARNING_S + 1e-6)
    body.height -= canvas.px(3)
    if (is_large(canvas) or not state.game.settings.phones) and _with_picture(
        canvas, moment, body, is_urgent
    ):
        return
    if state.game.settings.layout == "wall":
        _wall(canvas, moment, body, is_urgent)
        return
    facings, middle = _four_sides(body, canvas.gap)
    canvas.rosette(middle, len(state.game.rounds), (CORAL, SAND, ALARM) if is_urgent else JEWELS)
    for facing in facings:
        _place_card(canvas, moment, facing, ALARM if is_urgent else PANEL)


def _with_picture(canvas: Canvas, moment: Moment, body: Rect, is_urgent: bool) -> bool:
    """The picture has all but a strip for the letter and the time. False if there is none."""
    game, room = moment.state.game, body.copy()
    cut = cut_right if canvas.is_wide else cut_bottom
    strip = cut(room, canvas.px(104), canvas.gap)
    easel = Easel.of(canvas, game, len(game.rounds) - 1, room)
    if easel is None:
        return False
    easel.paint()
    ground, whole = ALARM if is_urgent else PANEL, Facing(canvas.surface.get_rect())
    canvas.panel(strip, ground, 18)
    inner = inset(strip, canvas.px(10))
    letter, sand, digits = grid(inner, 3, 1 if canvas.is_wide else 3, canvas.gap)
    _letter(canvas, moment, whole, letter, is_alone=game.settings.layout == "wall")
    _sand(canvas, whole, sand, ground)
    _time(canvas, moment, whole, digits, WHITE)
    if is_urgent:
        canvas.animate(lambda surface, now: _beat(surface, strip, now, canvas.px(18)))
    return True


def _four_sides(body: Rect, gap: int) -> tuple[list[Facing], Rect]:
    """A card along each edge, and the room left between them."""
    is_wide = body.width >= body.height
    long, short = max(body.size), min(body.size)
    end, flank = min(long * 0.27, short * 0.6), short * 0.385
    if is_wide:
        ends = [Facing(cut_left(body, end, gap), 3), Facing(cut_right(body, end, gap), 1)]
        flanks = [Facing(cut_bottom(body, flank, gap), 0), Facing(cut_top(body, flank, gap), 2)]
    else:
        ends = [Facing(cut_bottom(body, end, gap), 0), Facing(cut_top(body, end, gap), 2)]
        flanks = [Facing(cut_left(body, flank, gap), 3), Facing(cut_right(body, flank, gap), 1)]
    return ends + flanks, body


def _place_card(canvas: Canvas, moment: Moment, facing: Facing, ground: Colour) -> None:
    canvas.panel(facing.area, ground, 18)
    card = inset(facing.upright, canvas.px(12), canvas.px(10))
    card = centred(card, card.height * 2.5, card.width / 1.6)
    timer = cut_right(card, card.width * 0.38, card.width // 20)
    _letter(canvas, moment, facing, card)
    _time(canvas, moment, facing, cut_bottom(timer, timer.height * 0.36, canvas.px(4)), WHITE)
    _sand(canvas, facing, timer, ground)
    if ground == ALARM:
        canvas.animate(lambda surface, now: _beat(surface, facing.area, now, canvas.px(18)))


def _wall(canvas: Canvas, moment: Moment, body: Rect, is_urgent: bool) -> None:
    game = moment.state.game
    if canvas.is_wide:
        side = cut_right(body, body.width * 0.36, canvas.gap)
    else:
        side = cut_bottom(body, body.height * 0.36, canvas.gap)
    whole = Facing(canvas.surface.get_rect())
    colours = (CORAL, SAND, ALARM) if is_urgent else JEWELS
    eye = canvas.rosette(square(body), len(game.rounds), colours, hole=0.7)
    _letter(canvas, moment, whole, eye, is_alone=True)
    ground = ALARM if is_urgent else PANEL
    canvas.panel(side, ground, 18)
    inner = inset(side, canvas.px(16))
    if canvas.is_wide:
        digits = cut_bottom(inner, inner.height * 0.32, canvas.gap)
    else:
        digits = cut_right(inner, inner.width * 0.62, canvas.gap)
    _time(canvas, moment, whole, digits, WHITE)
    _sand(canvas, whole, inner, ground)
    if is_urgent:
        canvas.animate(lambda surface, now: _beat(surface, side, now, canvas.px(18)))


def _letter(
    canvas: Canvas, moment: Moment, facing: Facing, rect: Rect, *, is_alone: bool = False
) -> None:
    """The letter spins in. Unless it is the only one, a line under it shows which way is up."""
    letter = moment.state.game.round.letter
    base = None if is_alone else cut_bottom(rect, rect.height * 0.07, round(rect.height * 0.06))
    upright = _letter_image(letter, rect.size, not is_alone and letter in LOOK_ALIKES)
    image = pygame.transform.rotate(upright, 90 * facing.quarters)
    place = upright.get_rect(center=rect.center)
    if base:
        width = max(place.width, rect.height * 0.8)
        base = centred(base, width, base.height).move(0, place.bottom - rect.bottom)
        shapes.panel(canvas.surface, facing.rect(base), SAND, base.height)
    place = facing.rect(place)
    canvas.labels.append(Label(letter, place, upright.get_height(), quarters=facing.quarters))

    def spin(surface: Surface, now: Moment) -> None:
        share = motifs.ease(canvas.age_s(now) / SPIN_S)
        frame = image
        if share < 0.995:
            # Unfiltered, which is several times quicker and too brief to be seen.
            frame = pygame.transform.scale_by(image, 0.3 + 0.7 * share)
            frame = pygame.transform.rotate(frame, 360 * (1 - share))
        surface.blit(frame, frame.get_rect(center=place.center))

    canvas.animate(spin, SPIN_S)


def _letter_image(letter: str, box: tuple[int, int], with_small: bool) -> Surface:
    if not with_small:
        return lettering.glyphs(letter, box, WHITE)
    capital = lettering.glyphs(letter, (int(box[0] * 0.7), box[1]), WHITE)
    width, height = capital.get_size()
    tall = 0.55 if letter in "HI" else 0.36
    small = lettering.glyphs(letter.lower(), (int(box[0] * 0.26), int(height * tall)), SAND)
    image = Surface((width + box[0] // 25 + small.get_width(), height), pygame.SRCALPHA)
    for part, corner in ((capital, "bottomleft"), (small, "bottomright")):
        at = part.get_rect(**{corner: getattr(image.get_rect(), corner)})
        image.blit(part, at, special_flags=pygame.BLEND_RGBA_MAX)
    return image


def _time(canvas: Canvas, moment: Moment, facing: Facing, rect: Rect, colour: Colour) -> None:
    # One size for the whole countdown, chosen for its widest digits.
    widest = "00:00" if moment.state.game.full_sand_s > 599 else "0:00"
    size_px = lettering.fit(widest, lettering.BOLD, rect.size, rect.height).size_px
    centre = facing.rect(rect).center

    def digits(now: Moment) -> Surface:
        text = clock(now.state.left_s(now.now_s))
        block = lettering.fit(text, lettering.BOLD, rect.size, size_px)
        return lettering.render(block, colour, quarters=facing.quarters)

    def draw(surface: Surface, now: Moment) -> None:
        image = digits(now)
        surface.blit(image, image.get_rect(center=centre))

    text, place = clock(moment.state.left_s(moment.now_s)), digits(moment).get_rect(center=centre)
    canvas.labels.append(Label(text, place, size_px, quarters=facing.quarters))
    canvas.animate(draw)


def _sand(canvas: Canvas, facing: Facing, rect: Rect, ground: Colour) -> None:
    glass = Hourglass(facing, rect)
    glass.draw_glass(canvas.surface, ground)

    def run(surface: Surface, now: Moment) -> None:
        share = now.state.left_s(now.now_s) / max(now.state.game.full_sand_s, 1e-9)
        glass.draw_sand(surface, share, now.now_s)

    canvas.animate(run)


def _beat(surface: Surface, rect: Rect, moment: Moment, radius: int) -> None:
    """A rim that flares at each second."""
    glow = moment.state.left_s(moment.now_s) % 1
    pygame.draw.rect(surface, mix(ALARM, SAND, glow**2), rect, max(2, radius // 4), radius)
