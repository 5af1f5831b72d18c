"""From the network's maps of paper and edges to each sheet's outline."""

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, block, resized_to
from kiosk.reading.finder.network import Maps
from kiosk.reading.finder.planes import Coarse, Fine

_EDGE_ODDS = -1.5
"""Low, for the seam between two sheets is faint, and a false edge seldom closes a shape."""
_LEAST_SHARE = 0.006
_NECK = 0.45
"""Paper narrower than this share of its widest part joins two sheets, and is neither's middle."""


def find_sheets(maps: Maps, zoom: float) -> list[Floats]:
    """The convex outline of what is in view of each piece of paper, the largest first."""
    edges = maps.fine[Fine.EDGE]
    paper = resized_to(maps.coarse[Coarse.PAPER], *edges.shape[::-1]) > 0
    inner = (paper & (edges < _EDGE_ODDS)).view(np.uint8)
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(inner, connectivity=4)
    outlines = []
    for label, (left, top, width, height, area) in enumerate(boxes.tolist()):
        if label and area > _LEAST_SHARE * inner.size:
            piece = labels[top : top + height, left : left + width] == label
            outlines += [(2 * np.add(hull, (left, top)) + 1) / zoom for hull in _parted(piece)]
    return sorted(outlines, key=lambda outline: -area_of(outline))


def area_of(outline: Floats) -> float:
    return cv2.contourArea(outline.astype(np.float32))


def holds(outline: Floats, point: complex) -> bool:
    return cv2.pointPolygonTest(outline.astype(np.float32), (point.real, point.imag), False) >= 0


def _parted(piece: Floats) -> list[Floats]:
    """The hulls of a piece's wide parts, which may still hang together where an edge has a gap."""
    mask = np.pad(piece, 2).view(np.uint8)
    around = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    solid = cv2.drawContours(mask.copy(), around, -1, (1,), cv2.FILLED)
    depth = cv2.distanceTransform(solid, cv2.DIST_L2, 3)
    wide = (depth > _NECK * depth.max()).view(np.uint8)
    narrow = 1 - cv2.morphologyEx(wide, cv2.MORPH_OPEN, block(0.2 * depth.max()))
    nearest = cv2.distanceTransformWithLabels(narrow, cv2.DIST_L2, 3)[1] * solid
    parts = (
        cv2.dilate((nearest == label).view(np.uint8), block(3))
        for label in range(1, nearest.max() + 1)
    )
    return [cv2.convexHull(cv2.findNonZero(part))[:, 0] - 2 for part in parts if part.any()]
