"""Cutting one photo of the table into a photo of each sheet."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from kiosk.reading.arrays import Floats
from kiosk.reading.finder.sheets import area_of, holds, hull_of
from kiosk.reading.finder.survey import Survey, survey
from kiosk.reading.memory.results import Scanned
from kiosk.reading.photo import Photo
from kiosk.rules.sheets import Box

_LEAST_WRITTEN, _LEAST_BLANK = 0.12, 0.6
"""Of the usual sheet. A smaller piece is a label, or the corner of a sheet beneath."""
_MOST_FOLDS, _ALIKE, _UNEQUAL, _OBLONG = 8, 1.3, 2.3, 0.8
_FOR_LIKE_PIECES, _FOR_ODD_PIECES = (0.007, 0.985), (0.03, 0.9)
"""How far one sheet's sides stray from straight, and how much of its hull its pieces fill."""
_FILLS_FRAME = 0.95
_OVERLAP = 0.25


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """One sheet, cut out of a photo."""

    photo: Photo
    outline: Box
    """Where it was cut from, in the whole photo's original pixels."""

    @classmethod
    def of(cls, photo: Photo, outline: Box | None = None) -> "Part":
        """What lies within a box of the photo, or all of it."""
        height, width = (round(side * photo.scale) for side in photo.pixels.shape[:2])
        if outline is None:
            return cls(photo, (0, 0, width, height))
        left, top, right, bottom = (round(edge / photo.scale) for edge in outline)
        return cls(Photo(photo.pixels[top:bottom, left:right], photo.scale), outline)

    def box(self, box: Box) -> Box:
        """A box of this part's photo, in the whole photo."""
        x, y = self.outline[:2]
        return box[0] + x, box[1] + y, box[2] + x, box[3] + y

    def own_box(self, box: Box) -> Box:
        """A box of the whole photo, in this part's."""
        x, y = self.outline[:2]
        return box[0] - x, box[1] - y, box[2] - x, box[3] - y

    def placed(self, scanned: Scanned) -> Scanned:
        """What was read of this part, with its boxes in the whole photo."""
        writings = tuple(replace(each, box=self.box(each.box)) for each in scanned.scan.writings)
        old = tuple(replace(each, box=self.box(each.box)) for each in scanned.old)
        return replace(scanned, scan=replace(scanned.scan, writings=writings), old=old)


def split_photo(photo: Photo) -> list[Part]:
    """The photo's sheets, row by row from the top left; or all of it, if it has fewer than two."""
    sheets = _players_sheets(survey(photo.pixels))
    if len(sheets) < 2:
        return [Part.of(photo)]
    return [_cut_out(photo, sheet) for sheet in _in_rows(sheets)]


def has_several_sheets(found: Survey) -> bool:
    """Whether more than one sheet has handwriting on it."""
    written = [line.centre for line in found.lines if line.is_handwriting]
    return sum(any(holds(sheet, at) for at in written) for sheet in _players_sheets(found)) > 1


def _players_sheets(found: Survey) -> list[Floats]:
    """The pieces of paper less printed cards, scraps, and what shows of sheets beneath others."""
    sheets: list[Floats] = []
    pieces = []
    # On paper that fills the frame, an outline is a box that somebody drew.
    for outline in found.sheets[: 1 if found.paper.mean() > _FILLS_FRAME else None]:
        lines = [line for line in found.lines if holds(outline, line.centre)]
        is_print = sum(line.length * (line.printed - 0.5) for line in lines) > 0
        is_written = any(line.is_handwriting for line in lines)
        least = _LEAST_WRITTEN if is_written else _LEAST_BLANK
        is_scrap = sheets and area_of(outline) < least * np.median([area_of(x) for x in sheets])
        is_table = not is_written and not all(_is_in_view(corner, found) for corner in outline)
        if not (is_print or is_table):
            pieces.append(outline)
            if not (is_scrap or any(_overlap(outline, other) for other in sheets)):
                sheets.append(outline)
    # A strip of a pale table between two sheets is no fold of theirs.
    pieces = sheets if len(sheets) > 1 and not _are_odd(sheets, _ALIKE) else pieces
    return [hull_of(pieces)] if _are_folds(pieces) else sheets


def _is_in_view(point: Floats, found: Survey) -> bool:
    seen = point * found.zoom / 4
    return bool((seen > 1).all() and (seen + 2 < found.paper.shape[::-1]).all())


def _are_folds(pieces: list[Floats]) -> bool:
    """Whether they are one creased sheet. A crease looks like the seam between two sheets.

    But sheets laid by hand are oblongs of one size, and never make up a clean oblong together.
    """
    if not 1 < len(pieces) <= _MOST_FOLDS:
        return False
    hull, areas = hull_of(pieces).astype(np.float32), [area_of(piece) for piece in pieces]
    slack, filled = _FOR_ODD_PIECES if _are_odd(pieces, _UNEQUAL) else _FOR_LIKE_PIECES
    corners = cv2.approxPolyDP(hull, slack * cv2.arcLength(hull, True), True)
    return len(corners) == 4 and sum(areas) > filled * area_of(hull)


def _are_odd(pieces: list[Floats], most_ratio: float) -> bool:
    areas = [area_of(piece) for piece in pieces]
    oblongs = [np.prod(cv2.minAreaRect(piece.astype(np.float32))[1]) for piece in pieces]
    return bool(max(areas) > most_ratio * min(areas) or min(np.divide(areas, oblongs)) < _OBLONG)


def _overlap(smaller: Floats, larger: Floats) -> bool:
    shared = cv2.intersectConvexConvex(smaller.astype(np.float32), larger.astype(np.float32))[0]
    return shared > _OVERLAP * area_of(smaller)


def _in_rows(sheets: list[Floats]) -> list[Floats]:
    rows: list[list[Floats]] = []
    for sheet in sorted(sheets, key=lambda sheet: _centre(sheet)[1]):
        if rows and _centre(sheet)[1] < np.mean([other[:, 1].max() for other in rows[-1]]):
            rows[-1].append(sheet)
        else:
            rows.append([sheet])
    return [sheet for row in rows for sheet in sorted(row, key=lambda sheet: _centre(sheet)[0])]


def _centre(sheet: Floats) -> Floats:
    return np.asarray((sheet.min(axis=0) + sheet.max(axis=0)) / 2)


def _cut_out(photo: Photo, sheet: Floats) -> Part:
    """The sheet on a plain dark ground, so that nothing of its neighbours is read with it."""
    margin = 0.03 * np.ptp(sheet, axis=0).max()
    left, top = np.maximum(0, sheet.min(axis=0) - margin).astype(int).tolist()
    right, bottom = (sheet.max(axis=0) + margin).astype(int).tolist()
    pixels = photo.pixels[top:bottom, left:right]
    paper = np.zeros(pixels.shape[:2], np.uint8)
    cv2.fillConvexPoly(paper, np.rint(sheet - (left, top)).astype(np.int32), 1)
    alone = np.zeros_like(pixels) + np.uint8(0.35 * min(cv2.mean(pixels, paper)[:3]))
    cv2.copyTo(pixels, paper, alone)
    height, width = pixels.shape[:2]
    x0, y0, x1, y1 = (round(photo.scale * x) for x in (left, top, left + width, top + height))
    return Part(Photo(alone, photo.scale), (x0, y0, x1, y1))
