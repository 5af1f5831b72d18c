"""From the network's maps of paper and edges to each sheet's outline."""

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image, block, resized_to
from kiosk.reading.finder.network import Maps
from kiosk.reading.finder.planes import Coarse, Fine

_EDGE_ODDS = -2.3
"""Low, for the seam between two sheets is faint, and a false edge seldom closes a shape."""
_LEAST_SHARE = 0.006
_EDGE_STEPS = np.array([(-2, 0), (2, 0), (0, -2), (0, 2)])
"""From the inner side of a marked edge to its middle."""
_SPECK_PX = 14
_LEAST_BORDERED = 0.75
_NECK = 0.45
"""Paper narrower than this share of its widest part joins two sheets, and is neither's middle."""


def find_sheets(maps: Maps, zoom: float) -> list[Floats]:
    """The convex outline of what is in view of each piece of paper, the largest first."""
    edges = maps.fine[Fine.EDGE]
    paper = resized_to(maps.coarse[Coarse.PAPER], *edges.shape[::-1]) > 0
    inner = 1 - _without_specks((~paper | (edges > _EDGE_ODDS)).view(np.uint8))
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(inner, connectivity=4)
    borders = cv2.dilate((edges > _EDGE_ODDS - 0.5).view(np.uint8), block(7), borderValue=(1,))
    outlines = []
    for label, (left, top, width, height, area) in enumerate(boxes.tolist()):
        if label and area > _LEAST_SHARE * inner.size:
            piece = labels[top : top + height, left : left + width] == label
            for part in _parted(piece):
                rim = np.add(part, (left, top))
                # A pale patch of the table has no edges.
                if borders[rim[:, 1], rim[:, 0]].mean() > _LEAST_BORDERED:
                    outlines.append((2 * hull_of([rim + step for step in _EDGE_STEPS]) + 1) / zoom)
    return sorted(outlines, key=lambda outline: -area_of(outline))


def area_of(outline: Floats) -> float:
    return cv2.contourArea(outline.astype(np.float32))


def hull_of(outlines: list[Floats]) -> Floats:
    return np.asarray(cv2.convexHull(np.vstack(outlines).astype(np.float32))[:, 0], float)


def holds(outline: Floats, point: complex) -> bool:
    return cv2.pointPolygonTest(outline.astype(np.float32), (point.real, point.imag), False) >= 0


def _without_specks(mask: Image) -> Image:
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(mask)
    is_long = boxes[:, cv2.CC_STAT_WIDTH : cv2.CC_STAT_HEIGHT + 1].max(axis=1) > _SPECK_PX
    return np.asarray(mask * is_long[labels])


def _parted(piece: Floats) -> list[Floats]:
    """The rims of a piece's wide parts, which may still hang together where an edge has a gap."""
    solid = np.pad(piece, 2).view(np.uint8)
    depth = cv2.distanceTransform(solid, cv2.DIST_L2, 3)
    wide = (depth > _NECK * depth.max()).view(np.uint8)
    narrow = 1 - cv2.morphologyEx(wide, cv2.MORPH_OPEN, block(0.15 * depth.max()))
    nearest = cv2.distanceTransformWithLabels(narrow, cv2.DIST_L2, 3)[1] * solid
    parts = ((nearest == label).view(np.uint8) for label in range(1, nearest.max() + 1))
    rims = (cv2.findContours(part, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0] for part in parts)
    return [max(each, key=len)[:, 0] - 2 for each in rims if each]
