"""The running scores at the foot of the show: points land on them, and the leader wears a crown."""

import math
from functools import partial

from pygame import Rect, Surface

from kiosk.game import results
from kiosk.game.phrases import Phrase, phrase, side_name
from kiosk.game.record import Game
from kiosk.game.show import script, wording
from kiosk.game.show.beats import Beat, BeatKind
from kiosk.look.palette import INK, MIST, PANEL, PANEL_LIGHT, SAND, SEAT_COLOURS, WHITE, mix
from kiosk.screen import lettering, motifs, shapes
from kiosk.screen.badges import badges, badges_width
from kiosk.screen.boxes import centred, cut_bottom, cut_left, cut_top, grid, inset
from kiosk.screen.canvas import FRAME_S, LEFT, Canvas, Label
from kiosk.screen.moment import Moment

_FLIGHT_S = 0.3
_COUNT_S = 0.2
_BANNER_S = 0.25


class Scoreboard:
    """Cuts its room off `body`. With `enters`, its tiles rise one after another."""

    def __init__(self, canvas: Canvas, game: Game, beat: Beat, body: Rect, *, enters: bool) -> None:
        self._canvas, self._game, self._beat = canvas, game, beat
        self._sides = script.sides(game)
        count = len(self._sides)
        rows = math.ceil(count / max(1, body.width // max(56, canvas.px(62))))
        height = max(30, canvas.px(68 if rows == 1 else 50))
        area = cut_bottom(body, rows * height, canvas.gap)
        self._stage = body.copy()
        columns = math.ceil(count / rows)
        area = centred(area, columns * canvas.px(190), area.height)
        self._tiles = grid(area, count, columns, canvas.px(5))
        self._ready_s = [(3 + n) * FRAME_S * enters for n in range(count)]
        self._figures = [self._parts(tile)[1] for tile in self._tiles]
        for number, tile in enumerate(self._tiles):
            canvas.later(self._ready_s[number], partial(self._paint, number))
            if enters:
                canvas.enter(tile, self._ready_s[number])
        if results.is_winner_secret(game):
            note = cut_bottom(body, max(12, canvas.px(18)), canvas.px(2))
            canvas.text(phrase("show-this-round"), note, 14, MIST)

    def place_of(self, seat: int) -> Rect:
        return next(
            t for t, side in zip(self._tiles, self._sides, strict=True) if seat in side.seats
        )

    def _parts(self, tile: Rect) -> tuple[Rect, Rect]:
        """For who it is, and for the score."""
        inner = inset(tile, self._canvas.px(5), self._canvas.px(3))
        return cut_top(inner, max(13, inner.height * 0.4)), inner

    def _paint(self, number: int) -> None:
        canvas, side, tile = self._canvas, self._sides[number], self._tiles[number]
        canvas.panel(tile, PANEL_LIGHT if self._beat.seat in side.seats else PANEL)
        who, name = self._parts(tile)[0], side_name(self._game, side)
        rest = who.copy()
        marks = cut_left(rest, badges_width(len(side.seats), who.height), canvas.px(4))
        is_named = not canvas.measure(name, rest.size, 17).is_cut
        badges(canvas, marks if is_named else who, side.seats)
        if is_named:
            canvas.text(name, rest, 17, align=LEFT)
        block = self._figure(number, self._beat.after[number])
        place = centred(self._figures[number], block.width, block.height)
        canvas.labels.append(Label(block.lines[0], place, block.size_px))

    def _figure(self, number: int, score: int) -> lettering.Block:
        return self._canvas.measure(str(score), self._figures[number].size, 34, bold=True)

    def count_up(self, source: tuple[int, int]) -> None:
        """Points fly from `source`. Call it last, since they pass over all else."""
        canvas, beat = self._canvas, self._beat
        arrives_s = beat.lands_s + _FLIGHT_S * (beat.kind is BeatKind.WORD)

        def draw(surface: Surface, now: Moment) -> None:
            age_s = canvas.age_s(now)
            for number in range(len(self._tiles)):
                if age_s >= self._ready_s[number] + 4 * FRAME_S * bool(self._ready_s[number]):
                    self._score(surface, number, (age_s - arrives_s) / _COUNT_S)
            if beat.lands_s <= age_s < arrives_s:
                self._fly(surface, source, (age_s - beat.lands_s) / _FLIGHT_S)

        if line := wording.lead_line(self._game, beat):
            self._banner(line, arrives_s)
        canvas.animate(draw, max(arrives_s + 2 * _COUNT_S, *self._ready_s) + 4 * FRAME_S)

    def _score(self, surface: Surface, number: int, counted: float) -> None:
        beat, room = self._beat, self._figures[number]
        before, after = beat.before[number], beat.after[number]
        leads = number == (beat.leader if counted >= 0 else beat.leader_before)
        colour, lift = SAND if leads else WHITE, 0.0
        if after != before and 0 <= counted < 2:
            glow = mix(SEAT_COLOURS[self._sides[number].seats[0]], PANEL, counted / 2)
            shapes.panel(surface, room, glow, room.height // 3)
            lift = math.sin(counted / 2 * math.pi) * room.height * 0.18
        score = before + math.ceil((after - before) * min(1.0, max(0.0, counted)))
        image = lettering.render(self._figure(number, score), colour)
        place = image.get_rect(center=room.center).move(0, -lift)
        surface.blit(image, place)
        size = min(int(room.height * 0.6), place.left - self._tiles[number].left - 3)
        if leads and size >= 8:
            crown = shapes.crown(size, SAND)
            surface.blit(crown, crown.get_rect(midright=(place.left - 2, room.centery)))

    def _fly(self, surface: Surface, source: tuple[int, int], share: float) -> None:
        size = self._canvas.px(44)
        for room, before, after in zip(
            self._figures, self._beat.before, self._beat.after, strict=True
        ):
            if after != before:
                x = source[0] + (room.centerx - source[0]) * motifs.ease(share)
                y = source[1] + (room.centery - source[1]) * share**2
                gain = lettering.glyphs(f"{after - before:+}", (size * 3 // 4, size // 2), INK)
                for image in (shapes.disc(size, SAND), gain):
                    surface.blit(image, image.get_rect(center=(round(x), round(y))))

    def _banner(self, line: Phrase, start_s: float) -> None:
        """It takes the title's place, and leaves the word in view."""
        canvas, beat = self._canvas, self._beat
        band = cut_top(self._stage.copy(), canvas.px(50))
        colour = SEAT_COLOURS[self._sides[beat.leader or 0].seats[0]]
        end_s = beat.duration_s if beat.kind is BeatKind.WORD else start_s + 2 * script.LEAD_S

        def draw(surface: Surface, now: Moment) -> None:
            age_s = canvas.age_s(now)
            if start_s < age_s < end_s:
                motifs.burst(surface, self._stage, age_s - start_s, canvas.px(9))
                place = band.move(-band.right * (1 - motifs.ease((age_s - start_s) / _BANNER_S)), 0)
                shapes.panel(surface, place.clip(surface.get_rect()), colour, canvas.px(14))
                block = canvas.measure(
                    line, inset(band, canvas.gap, 0).size, 36, bold=True, lines=2
                )
                image = lettering.render(block, INK)
                surface.blit(image, image.get_rect(center=place.center))

        canvas.animate(draw, end_s)
