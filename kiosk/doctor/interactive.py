"""Runs the guided check outside the game: on the kiosk's screen if it has one, and in words."""

import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from queue import Empty, SimpleQueue

import click
import pygame

from hardware.button import Edge, Gesture, GestureTracker
from hardware.camera import Frame
from hardware.display import Display, open_display
from hardware.missing import MissingPart
from hardware.parts import open_parts
from hardware.settings import HardwareSettings
from kiosk.doctor.guided import Card, GuidedCheck
from kiosk.doctor.reading_check import read_words
from kiosk.doctor.results import results_table
from kiosk.game.events import Hold
from kiosk.reading.context import RoundContext
from kiosk.reading.reader import Reader
from kiosk.screen.card import draw_card
from kiosk.screen.drawn import Drawn

FRAME_S = 0.05
TERMINAL_EVERY_S = 1.0

Inputs = SimpleQueue[Edge | Gesture]


def run_interactive(
    settings: HardwareSettings, reader: Reader, language: str, data_dir: Path
) -> None:
    """Works over SSH too: Enter is a tap, and q and Enter a hold."""

    def count_words(frame: Frame) -> int:
        return len(read_words(reader, frame, RoundContext(None, language=language)))

    inputs: Inputs = SimpleQueue()
    click.echo("Enter is a tap; q and Enter is a hold.", err=True)
    try:
        display = open_display(settings.screen, window=None)
    except MissingPart:
        display = None
    parts = open_parts(
        settings, on_edge=inputs.put, clock=time.monotonic, simulate=False, data_dir=data_dir
    )
    try:
        only_input = display is None and parts.button is None
        threading.Thread(target=_read_terminal, args=(inputs, only_input), daemon=True).start()
        check = GuidedCheck(parts, language, count_words)
        _loop(check, settings, inputs, display)
        click.echo(f"\n{results_table(check.results)}", err=True)
    finally:
        parts.close()
        if display:
            display.close()


def _loop(
    check: GuidedCheck, settings: HardwareSettings, inputs: Inputs, display: Display | None
) -> None:
    tracker = GestureTracker(settings.button.hold_s)
    tell = _terminal_writer()
    while not check.done:
        now_s = time.monotonic()
        check.update(now_s)
        tell(check.card(), now_s)
        if display:
            _pass_on_events(display, _draw(display, check, tracker.progress(now_s)), inputs)
        try:
            event = inputs.get(timeout=FRAME_S)
            gesture = tracker.feed(event) if isinstance(event, Edge) else event
        except Empty:
            gesture = tracker.poll(time.monotonic())
        if gesture:
            check.gesture(gesture)


def _draw(display: Display, check: GuidedCheck, hold_progress: float) -> Drawn:
    card = check.card()
    content = (card.title, card.lines, card.picture, card.tap, card.hold)
    drawn = draw_card(display.surface, *content, hold_progress, check.language)
    display.flip()
    return drawn


def _pass_on_events(display: Display, drawn: Drawn, inputs: Inputs) -> None:
    for event in pygame.event.get():
        key = event.key if event.type == pygame.KEYDOWN else None
        if place := display.pointer(event):
            inputs.put(Gesture.HOLD if isinstance(drawn.hit(place), Hold) else Gesture.TAP)
        elif event.type == pygame.QUIT or key in (pygame.K_ESCAPE, pygame.K_q):
            inputs.put(Gesture.HOLD)
        elif key in (pygame.K_SPACE, pygame.K_RETURN):
            inputs.put(Gesture.TAP)


def _read_terminal(inputs: Inputs, leave_at_end: bool) -> None:
    # Unbuffered: a thread blocked inside sys.stdin's buffer would abort the interpreter's exit.
    stream = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    while line := stream.readline():
        inputs.put(Gesture.HOLD if line.strip().lower() == b"q" else Gesture.TAP)
    if leave_at_end:
        inputs.put(Gesture.HOLD)


def _terminal_writer() -> Callable[[Card, float], None]:
    """Prints each step once, and then the lines that change, at a pace that can be read."""
    title, told_at_s = "", 0.0
    told: tuple[str, ...] = ()

    def tell(card: Card, now_s: float) -> None:
        nonlocal title, told, told_at_s
        if card.title != title:
            title, told = card.title, ()
            click.echo(f"\n{title}", err=True)
        elif card.lines == told or now_s - told_at_s < TERMINAL_EVERY_S:
            return
        for line in card.lines:
            if line not in told:
                click.echo(f"  {line}", err=True)
        told, told_at_s = card.lines, now_s

    return tell
