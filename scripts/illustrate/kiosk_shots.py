"""The kiosk's own screen."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pygame
from PIL import Image

from benchmarks.gallery import beats
from kiosk.app.folder_camera import small
from kiosk.game import events
from kiosk.game.record import Phase
from kiosk.game.show.beats import BeatKind
from kiosk.samples import draw_sheet
from kiosk.screen.painter import SETTLED_S, Painter
from scripts.illustrate.staging import StagedTable, crop

SIZE = (800, 480)
RATE_HZ = 20
_TURNS_SHOWN = 2

Shots = Iterator[tuple[str, Image.Image]]


def _shot(table: StagedTable, age_s: float = SETTLED_S, **extras: Any) -> Image.Image:
    surface, state = pygame.Surface(SIZE), replace(table.state, notice=None)
    Painter().draw(surface, replace(table.moment(age_s, **extras), state=state, crop=crop))
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB"))


def stills() -> Shots:
    yield from _with_the_box()
    yield from _put_to_the_table()
    table = StagedTable.seated()
    table.start_writing()
    yield "scene", _shot(table, 18)
    table.send(events.Tick(), after_s=60)
    table.read()
    for head in beats(table):
        if head.index == 1:
            yield "show", _shot(table)
        elif head.beat.kind is BeatKind.LIST:
            yield "list", _shot(table)
            break
    table.tap_until(Phase.READY)
    table.tap_until(Phase.STANDINGS)
    yield "standings", _shot(table)
    table.tap_until(Phase.FINISHED)
    yield "winner", _shot(table, 7.5)


def _with_the_box() -> Shots:
    table = StagedTable.seated(picture_source="box", layout="table")
    yield "lobby", _shot(table)
    table.start_writing()
    yield "countdown", _shot(table, 18)
    table.send(events.Tick(), after_s=60)
    table.photograph([0])
    veiled = small(draw_sheet(["cat", "cloud", "candle", "cart", "comb"], seed=1))[::12, ::12]
    yield "handing-in", _shot(table, preview=veiled, sight="settling", stillness=0.6)


def _put_to_the_table() -> Shots:
    table = StagedTable.seated()
    table.start_writing()
    table.send(events.Tick(), after_s=60)
    table.read(asks=True)
    yield "question", _shot(table)
    table.tap_until(Phase.SHOW)
    next(head for head in beats(table) if len(head.beat.entries) == 1)
    table.send(events.Hold(), after_s=0)
    yield "vote", _shot(table)


def reveal() -> list[Image.Image]:
    """The first turns of a show, and its end."""
    table = StagedTable.seated()
    table.state = replace(table.state, explains=False)
    table.tap_until(Phase.SHOW)
    return [
        _shot(table, number / RATE_HZ)
        for head in beats(table)
        if head.beat.kind is BeatKind.MISSED
        or (head.beat.seat < _TURNS_SHOWN and head.beat.kind is not BeatKind.LIST)
        for number in range(math.ceil(head.beat.duration_s * RATE_HZ))
    ][RATE_HZ // 2 :]
