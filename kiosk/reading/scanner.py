"""The stages that take one photo to a `Scan`."""

import hashlib
from dataclasses import dataclass

from kiosk.reading import ctc
from kiosk.reading.candidates import find_candidates
from kiosk.reading.context import RoundContext
from kiosk.reading.frames import Frames, Recogniser
from kiosk.reading.layout import arrange
from kiosk.reading.page import Page, prepare_page
from kiosk.reading.photo import Photo
from kiosk.reading.pieces import Detector, Piece, find_pieces
from kiosk.reading.scan import Scan, Writing
from kiosk.reading.segments import split_entries
from kiosk.reading.strikes import struck_probability
from kiosk.reading.strips import VIEWS, View, cut_out, make_picture, make_strip, page_column


@dataclass(frozen=True, slots=True)
class Scanner:
    detector: Detector
    recogniser: Recogniser

    def scan(self, photo: Photo, context: RoundContext) -> Scan:
        page = prepare_page(photo)
        if not page.letter_px:
            return Scan()
        pieces = find_pieces(page, self.detector)
        widest = sorted(pieces, key=lambda piece: (not piece.detected, -piece.width))[:3]
        flipped = page.turned(2)
        up = self._see(page, widest, VIEWS[0])
        down = self._see(flipped, [piece.upside_down(page) for piece in widest], VIEWS[0])
        if sum(f.clarity for f in down) > sum(f.clarity for f in up):
            page, pieces = flipped, [piece.upside_down(page) for piece in pieces]
        writings, crops = [], {}
        for column in arrange(pieces, page.letter_px):
            for row, (line, seen) in enumerate(
                zip(column, self._see(page, column, VIEWS[0]), strict=True)
            ):
                strip = make_strip(cut_out(page, line), VIEWS[0])
                for span in split_entries(seen, as_list=context.letter is not None):
                    part = line.between(*(page_column(line, strip, x) for x in span))
                    if part is None or sum(map(str.isalpha, seen.between(*span).text)) < 2:
                        continue
                    views = [seen.between(*span), *self._see(page, [part], VIEWS[1])]
                    if candidates := tuple(find_candidates(views, context)):
                        picture = make_picture(page, part)
                        name = hashlib.sha256(picture).hexdigest()[:20]
                        crops[name] = picture
                        box = page.photo_box(part.box, photo)
                        struck = struck_probability(part.mask())
                        frames = ctc.stack(views)
                        writings.append(Writing(box, name, candidates, frames, struck, row > 0))
        return Scan(tuple(writings), None, crops)

    def _see(self, page: Page, pieces: list[Piece], view: View) -> list[Frames]:
        return self.recogniser.recognise([make_strip(cut_out(page, p), view) for p in pieces])
