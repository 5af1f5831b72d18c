"""The stages that take one page to a `Scan`."""

import hashlib
from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.reading.arrays import Floats
from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.calibration import stack
from kiosk.reading.decoding.looks import look_at
from kiosk.reading.decoding.scan import Scan, Writing
from kiosk.reading.lines.finding import Finder
from kiosk.reading.lines.pieces import Detector
from kiosk.reading.lines.strikes import struck_probability
from kiosk.reading.lines.strips import _cut_out, _levelled, make_picture
from kiosk.reading.page.preparation import Page
from kiosk.reading.photo import Photo
from kiosk.reading.recognition import Recogniser
from kiosk.rules.sheets import Box


@dataclass(frozen=True, slots=True)
class Scanner:
    detector: Detector
    recogniser: Recogniser
    second: Recogniser

    def scan_page(
        self, photo: Photo, page: Page, context: RoundContext, *, erased: bool = False
    ) -> tuple[Scan, Floats]:
        """The page's scan, and each writing's corners in the photo, clockwise from its top left.

        `erased` says that the page has lost its old ink, so the photo shows more than is wanted.
        """
        found = Finder(self.detector, self.recogniser, context).find(photo, page, erased=erased)
        page, items = found.page, found.items
        writings, crops, outlines = [], {}, []
        inks = [_levelled(_cut_out(page, item.piece, ruled=False)) for item in items]
        seen, strays = [item.seen for item in items], [item.stray for item in items]
        looks = look_at(inks, seen, strays, self.second, context)
        for item, looked in zip(items, looks, strict=True):
            views, candidates = looked.views, looked.candidates
            if candidates:
                picture = make_picture(page, item.piece)
                name = hashlib.sha256(picture).hexdigest()[:20]
                crops[name] = picture
                box = page.photo_box(item.piece.box, photo)
                struck = struck_probability(item.piece.crisp(page), views)
                frames = stack(views, in_round=bool(context.letter))
                doubts = (struck, item.follows, item.stray, item.seen.junk)
                writings.append(Writing(box, name, tuple(candidates), frames, *doubts))
                outlines.append(_outline(page, item.piece.box))
        return Scan(tuple(writings), found.problem, crops), np.reshape(outlines, (-1, 4, 2))


def _outline(page: Page, box: Box) -> Floats:
    left, top, right, bottom = box
    corners = np.array([[(left, top), (right, top), (right, bottom), (left, bottom)]], float)
    return np.asarray(cv2.perspectiveTransform(corners, page.to_photo)[0])
