"""Telling whether a piece of writing is crossed out."""

from kiosk.reading.arrays import Image


def struck_probability(mask: Image) -> float:
    import cv2
    import numpy as np

    thick = cv2.dilate(mask, np.ones((3, 1), np.uint8))
    height, width = thick.shape
    ends = np.arange(height)
    along = np.linspace(0, 1, 40)
    rows = np.rint(ends[:, None, None] * (1 - along) + ends[None, :, None] * along).astype(int)
    cover = thick[rows, np.rint(along * (width - 1)).astype(int)].mean(axis=2)
    return float(
        cover[height // 5 : -height // 5, height // 5 : -height // 5].max(initial=0) > 0.92
    )
