"""Photographs on the screen: handwriting, and what the camera sees."""

import io
import math

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from kiosk.game.phrases import Phrase
from kiosk.look.palette import PAPER
from kiosk.screen.boxes import cut_left
from kiosk.screen.canvas import Canvas
from kiosk.screen.images import stored

_MAX_ENLARGEMENT = 3.0
_MAX_CONTRAST = 3.0


def handwriting(canvas: Canvas, name: str | None, rect: Rect) -> bool:
    """Draw a crop on PAPER that is already there. False if there is none to draw."""
    if image := ink(canvas, name, rect.size):
        canvas.stamp(image, rect)
    return image is not None


def ink(canvas: Canvas, name: str | None, box: tuple[int, int]) -> Surface | None:
    """A crop on PAPER, as large as fits the box. None if it is lost or broken."""
    jpeg = canvas.crop(name) if name else None
    if not jpeg or min(box) < 1:
        return None
    try:
        return _scaled(_on_paper(jpeg), box, _MAX_ENLARGEMENT * max(1.0, canvas.scale))
    except pygame.error:
        return None


@stored
def _on_paper(jpeg: bytes) -> Surface:
    """The crop with its paper turned to PAPER, and faint pencil made darker."""
    photo = _opaque(pygame.image.load(io.BytesIO(jpeg)))
    pixels = pygame.surfarray.pixels3d(photo)
    step = 1 + math.isqrt(photo.get_width() * photo.get_height() // 1500)
    sample = np.sort(pixels[::step, ::step].reshape(-1, 3), axis=0, kind="stable")
    paper = np.maximum(1, sample[len(sample) // 2] * 0.96)
    contrast = 0.85 / max(0.85 / _MAX_CONTRAST, 1 - (sample[len(sample) // 100] / paper).mean())
    light = np.clip(1 - (1 - np.arange(256) / paper[:, None]) * max(1, contrast), 0, 1)
    for channel, levels in enumerate((light * np.array(PAPER)[:, None]).astype(np.uint8)):
        plane = pixels[:, :, channel].T
        plane[:] = levels.take(plane)
    return photo


def handwriting_beside(canvas: Canvas, name: str | None, rect: Rect, text: str | Phrase) -> None:
    """Cut the left of `rect` off for a crop, leaving a long `text` the room that it needs."""
    for share in (0.42, 0.25):
        rest = rect.copy()
        place = cut_left(rest, rest.width * share, canvas.px(6))
        if not canvas.measure(text, rest.size, 0, lines=6).is_cut:
            if handwriting(canvas, name, place):
                rect.update(rest)
            return


def camera_view(frame: NDArray[np.uint8], box: tuple[int, int]) -> Surface:
    """A BGR or grey frame, as large as fits the box."""
    step = max(1, min(frame.shape[1] // max(1, box[0]), frame.shape[0] // max(1, box[1])) // 2)
    frame = frame[::step, ::step]
    if frame.ndim == 2:
        frame = np.dstack([frame] * 3)
    rgb = frame[:, :, 2::-1].tobytes()
    size = frame.shape[1], frame.shape[0]
    return _scaled(_opaque(pygame.image.frombytes(rgb, size, "RGB")), box)


def _scaled(image: Surface, box: tuple[int, int], max_enlargement: float = 100) -> Surface:
    width, height = image.get_size()
    factor = min(box[0] / width, box[1] / height, max_enlargement)
    size = max(1, int(width * factor)), max(1, int(height * factor))
    return pygame.transform.smoothscale(image, size)


def _opaque(image: Surface) -> Surface:
    """In 32 bits, which scale and blit fastest. `convert` would need a display."""
    copy = Surface(image.get_size(), 0, 32)
    copy.blit(image, (0, 0))
    return copy
