"""Turning a screen, or half of one, towards those who read it."""

from dataclasses import replace

import pygame
from pygame import Rect, Surface

from kiosk.game.record import Phase
from kiosk.game.state import State
from kiosk.rules.sides import side_of
from kiosk.screen.canvas import Canvas, Label
from kiosk.screen.hourglass import Facing
from kiosk.screen.moment import Moment


def quarters_of(state: State) -> int:
    """The side of the seat whose question or words are up. Menus opened there stay that way."""
    game = state.game
    if game.settings.layout != "table":
        return 0
    if state.phase is Phase.QUESTION:
        return side_of(game.seats, game.round.open_questions[0].entry[0])
    if state.phase in (Phase.UNIQUE, Phase.HAND_SCORE) and game.seat is not None:
        return side_of(game.seats, game.seat)
    return 0


def turned_label(facing: Facing, label: Label) -> Label:
    quarters = (label.quarters + facing.quarters) % 4
    return replace(label, rect=facing.rect(label.rect), quarters=quarters)


def repeat_opposite(canvas: Canvas, near: Rect, far: Rect) -> None:
    """Show all that has been drawn in `near` again in `far`, upside down."""
    facing, shift = Facing(far, 2), (-near.left, -near.top)
    canvas.labels += [
        turned_label(facing, replace(label, rect=label.rect.move(shift)))
        for label in canvas.labels
        if near.collidepoint(label.rect.center)
    ]
    canvas.targets += [
        (facing.rect(rect.move(shift)), gesture)
        for rect, gesture in canvas.targets
        if near.collidepoint(rect.center)
    ]

    def copy(surface: Surface, moment: Moment) -> None:
        if surface.get_rect().contains(near):
            surface.blit(pygame.transform.flip(surface.subsurface(near), True, True), far)

    canvas.animate(copy)
