"""Reading a photo in the light of the sheets that are known."""

from collections.abc import Iterable
from dataclasses import replace

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image, block, resized
from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.scan import Scan
from kiosk.reading.finder.lines import Line
from kiosk.reading.memory.impression import Impression, Spot, outlines
from kiosk.reading.memory.inspection import Inspection
from kiosk.reading.memory.lining_up import Match
from kiosk.reading.memory.new_ink import new_lines
from kiosk.reading.memory.results import Place, Scanned, Signature
from kiosk.reading.memory.splitting import has_several_sheets
from kiosk.reading.memory.trace import INKED, moved, outline_mask
from kiosk.reading.scanner import Scanner
from kiosk.reading.stages import stage
from kiosk.rules.sheets import Problem

_CROP_PX = (640, 128)
_STILL_THERE = 0.65


def scan_whole(inspection: Inspection, context: RoundContext, scanner: Scanner) -> Scan:
    """Read all of a sheet's ink."""
    return _checked(scanner.scan(inspection.photo, inspection.survey, context)[0], inspection)


def scan_new(
    inspection: Inspection, context: RoundContext, earlier: Iterable[Impression], scanner: Scanner
) -> Scanned:
    """Read the ink that `earlier` does not hold: all of it, if the sheet is not among them."""
    old: list[Spot] = []
    lost: set[str] = set()
    if match := next(iter(inspection.matches(earlier)), None):
        lines, old, lost = _rubbed_out(inspection, match)
        # A round's words may turn up if the sheet missed it, or if some could not be lined up.
        seen = set(match.known.letters) - lost
        rest = replace(context, earlier="".join(x for x in context.earlier if x not in seen))
        scan, found = scanner.scan(inspection.photo, inspection.survey, rest, lines)
    else:
        scan, found = scanner.scan(inspection.photo, inspection.survey, context)
    letter = context.letter or ""
    new = _spots(inspection, [writing.crop for writing in scan.writings], letter, found)
    unsure = lost | ({letter} if scan.problem else set())
    letters = "".join(sorted(set(context.earlier + letter) - unsure))
    parent = match.known.name if match else None
    impression = Impression.of(inspection.ink, inspection.landmarks, old + new, letters, parent)
    places = tuple(_place(inspection, spot.crop, spot) for spot in old if spot.crop)
    return Scanned(_checked(scan, inspection), impression, places)


def sign_in(inspection: Inspection, language: str, scanner: Scanner) -> Signature | None:
    """The largest writing is the name. A mark that cannot be read will do as well."""
    if not inspection.has_ink:
        return None
    context = RoundContext(None, language=language)
    scan, found = scanner.scan(inspection.photo, inspection.survey, context)
    impression = Impression.of(
        inspection.ink, inspection.landmarks, _spots(inspection, [None] * len(found), "", found)
    )
    if not scan.writings:
        zoom = min(np.divide(_CROP_PX, inspection.ink.shape[::-1]))
        crop = cv2.bitwise_not(resized(inspection.ink, zoom))
        return Signature(impression, cv2.imencode(".jpg", crop)[1].tobytes(), "")
    name = scan.writings[np.argmax([cv2.contourArea(each.astype(np.float32)) for each in found])]
    return Signature(impression, scan.crops[name.crop], name.candidates[0].text)


@stage("rub out the old ink")
def _rubbed_out(inspection: Inspection, match: Match) -> tuple[list[Line], list[Spot], set[str]]:
    """The lines of new ink, the known spots as they lie now, and the rounds of those lost."""
    words = match.bend.inverse().pull(match.known.ink(), inspection.ink.shape)
    was, inked = words > INKED, cv2.dilate(inspection.ink, block(3)) > INKED / 2
    placed = match.bend(outlines(match.known.spots))
    old, lost = [], set()
    for spot, outline in zip(match.known.spots, placed, strict=True):
        if _share_inked(was, inked, outline) > _STILL_THERE:
            old.append(Spot(crop=spot.crop, letter=spot.letter, outline=outline.round(1).tolist()))
        else:
            lost.add(spot.letter)
            words = words * (1 - outline_mask(words.shape, [outline]))
    to_trace = np.linalg.inv(inspection.to_photo) @ np.diag([*[inspection.photo.scale] * 2, 1])
    return new_lines(inspection.survey.lines, words, to_trace), old, lost


def _share_inked(was: Image, inked: Image, outline: Floats) -> float:
    """Of the old ink inside an outline, how much has ink there now."""
    left, top = np.maximum(0, outline.min(axis=0)).astype(int)
    right, bottom = np.maximum(0, outline.max(axis=0) + 1).astype(int)
    was, inked = was[top:bottom, left:right], inked[top:bottom, left:right]
    if not was.any():
        return 0.0
    was = was & (outline_mask(was.shape, outline[None] - (left, top)) > 0)
    return float(inked[was].sum() / max(1, was.sum()))


def _checked(scan: Scan, inspection: Inspection) -> Scan:
    if has_several_sheets(inspection.survey):
        return replace(scan, problem=Problem.SEVERAL_SHEETS)
    return scan


def _spots(
    inspection: Inspection, crops: Iterable[str | None], letter: str, found: Floats
) -> list[Spot]:
    """Spots in the inspection's trace, from outlines in its photo."""
    traced = moved(found.reshape(-1, 4, 2), np.linalg.inv(inspection.to_photo)).round(1).tolist()
    return [
        Spot(crop=crop, letter=letter, outline=outline)
        for crop, outline in zip(crops, traced, strict=True)
    ]


def _place(inspection: Inspection, crop: str, spot: Spot) -> Place:
    size = np.array(inspection.photo.pixels.shape[1::-1]) * inspection.photo.scale
    corners = np.clip(moved(np.array(spot.outline), inspection.to_photo), 0, size)
    left, top, right, bottom = (round(x) for x in (*corners.min(axis=0), *corners.max(axis=0)))
    return Place(crop, (left, top, right, bottom))
