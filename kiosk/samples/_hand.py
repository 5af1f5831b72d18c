"""A hand reaching into the camera's view."""

from typing import Literal

import cv2
import numpy as np
from numpy.typing import NDArray

Cover = Literal["hand", "fist", "finger"]

SKIN_TONES = ((182, 200, 236), (140, 172, 220), (98, 138, 188), (62, 92, 140), (38, 50, 76))
"""BGR, from the palest to the darkest."""

# Round-ended strokes (x, y, x, y, width) in millimetres from the point that is reached for,
# with y towards the elbow.
_SHAPES: dict[Cover, tuple[tuple[int, int, int, int, int], ...]] = {
    "hand": (
        (0, 60, 0, 80, 80),
        (0, 100, 0, 600, 58),
        (-28, 40, -42, -32, 17),
        (-9, 35, -12, -46, 18),
        (11, 35, 16, -38, 17),
        (29, 45, 44, -14, 15),
        (-30, 90, -70, 40, 20),
    ),
    "fist": ((0, 20, 0, 50, 82), (0, 80, 0, 600, 58), (-32, 60, -46, 20, 20)),
    "finger": ((0, 0, 0, 90, 18), (22, 120, 22, 145, 78), (22, 160, 22, 600, 58)),
}
_VIEW_MM = 250


def draw_hand(
    frame: NDArray[np.uint8],
    cover: Cover = "hand",
    *,
    skin: int = 1,
    at: tuple[float, float] = (0.5, 0.5),
    from_deg: float = 20.0,
) -> NDArray[np.uint8]:
    """A copy of a BGR frame with a hand on it.

    `skin` is an index of SKIN_TONES, and `at` is in fractions of the frame's width and height.
    The arm comes from below at 0 degrees, and from the right at 90.
    """
    height, width = frame.shape[:2]
    px_per_mm = min(width, height) / _VIEW_MM
    turn = cv2.getRotationMatrix2D((0, 0), from_deg, px_per_mm)[:, :2]
    mask = np.zeros((height, width), np.uint8)
    for *ends, width_mm in _SHAPES[cover]:
        points = np.reshape(ends, (2, 2)) @ turn.T + (at[0] * width, at[1] * height)
        start, end = points.round().astype(int).tolist()
        cv2.line(mask, start, end, (255,), max(1, round(width_mm * px_per_mm)), cv2.LINE_AA)
    alpha = mask.astype(np.float32) / 255
    reach = round(12 * px_per_mm) | 1
    soft = cv2.blur(cv2.blur(alpha, (reach, reach)), (reach, reach))
    shadowed = (frame * (1 - 0.3 * soft)[..., None]).astype(np.uint8)
    hand = ((0.8 + 0.2 * soft)[..., None] * np.array(SKIN_TONES[skin], np.float32)).astype(np.uint8)
    return np.asarray(cv2.blendLinear(hand, shadowed, alpha, 1 - alpha), np.uint8)
