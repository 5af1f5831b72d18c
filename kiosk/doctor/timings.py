"""How long this computer takes over a frame and over a sheet, by the clock on the wall."""

import statistics
import time

import pygame

from hardware.display import open_display
from hardware.missing import MissingPart
from hardware.settings import ScreenSettings
from kiosk.doctor.reading_check import SAMPLE_WORDS
from kiosk.game import events, machine
from kiosk.game.record import Phase
from kiosk.game.state import State
from kiosk.reading.context import RoundContext
from kiosk.reading.photo import photo_from_frame
from kiosk.reading.reader import Reader
from kiosk.reading.stages import stage, timing_stages
from kiosk.rules.settings import Settings
from kiosk.samples import draw_sheet
from kiosk.screen.moment import Moment
from kiosk.screen.painter import Painter

FRAMES, FRAME_S = 40, 1 / 30
SIZE_WITHOUT_A_SCREEN = (800, 480)
SHEETS = 3
SHEET_WORDS = (*SAMPLE_WORDS, "bird", "boat", "book", "bucket")
_TAP_EVERY_S = 10.0


def time_frames(settings: ScreenSettings) -> dict[str, object]:
    """The running hourglass, the busiest screen. Showing a frame includes the wait for vsync."""
    try:
        display = open_display(settings, window=None)
    except MissingPart:
        display = None
    surface = display.surface if display else pygame.Surface(SIZE_WITHOUT_A_SCREEN)
    size = "{}x{}".format(*surface.get_size())
    painter, (state, now_s) = Painter(), _countdown()
    drawing_s, showing_s = [], []
    try:
        for number in range(1 + FRAMES):
            started_s = time.perf_counter()
            painter.draw(surface, Moment(state, now_s + number * FRAME_S))
            drawn_s = time.perf_counter()
            if display:
                display.flip()
            drawing_s.append(drawn_s - started_s)
            showing_s.append(time.perf_counter() - drawn_s)
    finally:
        if display:
            display.close()
    return {
        "size": size,
        "first_draw_ms": _ms(drawing_s[0]),
        "draw_ms": _ms(statistics.median(drawing_s[1:])),
        "slowest_draw_ms": _ms(max(drawing_s[1:])),
        "show_ms": _ms(statistics.median(showing_s[1:])) if display else None,
    }


def time_sheets(reader: Reader) -> dict[str, object]:
    """The mean of a few drawn sheets, by whichever stages the reader marks. Warm it up first."""
    context = RoundContext("B")
    frames = [draw_sheet(SHEET_WORDS, seed=seed) for seed in range(10, 10 + SHEETS)]
    with timing_stages() as seconds:
        for frame in frames:
            scan = reader.scan(photo_from_frame(frame), context)
            with stage("settle"):
                reader.settle([scan], context)
    return {
        "engine": reader.engine,
        "photo": "{1}x{0}".format(*frames[0].shape),
        "words": len(SHEET_WORDS),
        "total_ms": _ms(sum(seconds.values()) / SHEETS),
        "stages_ms": {name: _ms(spent_s / SHEETS) for name, spent_s in seconds.items()},
    }


def _countdown() -> tuple[State, float]:
    """A new game, tapped on until its hourglass runs, and the time at which it started to."""
    state, now_s = machine.start(None, Settings(), seed=0, now_s=0)[0], 0.0
    for _ in range(20):
        if state.phase is Phase.COUNTDOWN:
            return state, now_s
        is_counting_in = state.phase is Phase.COUNT_IN
        now_s = state.wake_s if is_counting_in and state.wake_s else now_s + _TAP_EVERY_S
        state = machine.step(state, events.Tick() if is_counting_in else events.Tap(), now_s)[0]
    raise RuntimeError("taps do not start a round")


def _ms(seconds: float) -> float:
    return round(1000 * seconds, 2)
