"""A plain screen of a title, some lines and a picture, for the self-test and the failsafe."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from pygame import Rect, Surface

from kiosk.look.palette import SAND
from kiosk.screen import chrome
from kiosk.screen.boxes import cut_left, cut_top, inset
from kiosk.screen.canvas import LEFT, Canvas
from kiosk.screen.crops import camera_view
from kiosk.screen.drawn import Drawn


def draw_card(
    surface: Surface,
    title: str,
    lines: Sequence[str],
    picture: NDArray[np.uint8] | None,
    tap: str,
    hold: str,
    hold_progress: float,
    language: str = "en",
) -> Drawn:
    """`picture` is BGR. `tap` and `hold` say what the button does; an empty one is left out."""
    canvas = Canvas(surface.get_size(), language)
    body = chrome.page(canvas)
    button = chrome.footer(canvas, body, tap, hold)
    chrome.header(canvas, body, title, colour=SAND)
    body.height -= canvas.gap
    if picture is not None and picture.size:
        cut, length = (cut_left, body.width) if canvas.is_wide else (cut_top, body.height)
        frame = cut(body, length * (0.5 if lines else 1), canvas.gap)
        canvas.stamp(camera_view(picture, frame.size), frame)
    if lines:
        canvas.panel(body)
        paragraphs(canvas, inset(body, canvas.px(14), canvas.gap), lines, 26)
    surface.blit(canvas.surface, (0, 0))
    if hold:
        chrome.hold_fill(surface, button, hold_progress)
    return Drawn(tuple(canvas.targets), tuple(canvas.labels), None)


def paragraph_heights(canvas: Canvas, width: int, texts: Sequence[str], size: int) -> list[int]:
    blocks = [canvas.measure(text, (width, 9999), size, lines=99) for text in texts]
    return [block.height + block.size_px // 3 for block in blocks]


def paragraphs(canvas: Canvas, rect: Rect, texts: Sequence[str], largest: int) -> None:
    """Texts one under another, all in the largest size at which they fit."""
    for size in range(largest, 7, -2):
        heights = paragraph_heights(canvas, rect.width, texts, size)
        if sum(heights) <= rect.height:
            break
    squeeze = min(1, rect.height / max(1, sum(heights)))
    rect = inset(rect, 0, max(0, rect.height - sum(heights)) // 2)
    for text, height in zip(texts, heights, strict=True):
        canvas.text(text, cut_top(rect, height * squeeze), size, align=LEFT, lines=99)
