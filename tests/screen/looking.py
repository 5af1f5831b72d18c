"""Drawing a moment, and asking what is on it."""

from itertools import combinations

import pygame

from kiosk.screen.painter import Painter

SIZE = (800, 480)


def draw(moment, size=SIZE, painter=None):
    surface = pygame.Surface(size)
    return surface, (painter or Painter()).draw(surface, moment)


def pixels(moment, size=SIZE, painter=None):
    return pygame.image.tobytes(draw(moment, size, painter)[0], "RGB")


def texts(moment, size=SIZE):
    return [label.text for label in draw(moment, size)[1].labels]


def touch(drawn, text):
    """What touching the first label with this text does."""
    return drawn.hit(next(label for label in drawn.labels if label.text == text).rect.center)


def faults(drawn, size, *, may_be_cut=lambda text: False):
    """Every text that is off the screen, cut short, too small, or on top of another."""
    screen, found = pygame.Rect((0, 0), size), []
    for label in drawn.labels:
        if not screen.contains(label.rect):
            found.append(f"off screen: {label.text}")
        if label.is_cut and not may_be_cut(label.text):
            found.append(f"cut: {label.text}")
        if label.size_px < (7 if label.text.isdigit() else 10):
            found.append(f"{label.size_px} px: {label.text}")
    for first, second in combinations(drawn.labels, 2):
        if first.rect.colliderect(second.rect):
            found.append(f"overlap: {first.text} and {second.text}")
    found += [
        f"cannot be touched: {g}" for r, g in drawn.targets if not screen.collidepoint(r.center)
    ]
    return found
