"""The stages that take a photo's lines to a `Scan`."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kiosk.reading.arrays import Floats, Image
from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.calibration import stack
from kiosk.reading.decoding.looks import look_at
from kiosk.reading.decoding.scan import Scan, Writing
from kiosk.reading.entries.joining import in_phrases, unhyphenated
from kiosk.reading.entries.layout import follows, in_reading_order
from kiosk.reading.entries.mending import mended
from kiosk.reading.entries.pieces import Piece, divided, read_cuts
from kiosk.reading.entries.problems import find_problem
from kiosk.reading.entries.strays import Strays, is_word
from kiosk.reading.entries.upright import Upright
from kiosk.reading.finder.ink import cut_out
from kiosk.reading.finder.lines import Line
from kiosk.reading.finder.survey import Survey
from kiosk.reading.photo import Photo
from kiosk.reading.recognition import Recogniser
from kiosk.reading.stages import stage
from kiosk.reading.strips import VIEWS, shape_strip
from kiosk.rules.sheets import Box, Problem

_MOST_LINES = 300
"""More than any list has. The least sure of a leaflet's small print are left unread."""
_SURELY_STRUCK = 0.965
"""Taking the ruling out may take a straight stroke with it, so it overrules only a lesser guess."""
_STRUCK_ODDS = 3.0
"""Both networks learnt how rare a crossing-out is, which must count only once."""
_SHOWS_THROUGH = 55
"""The darkest that ink is when seen through paper. Pencil is 55 to 105, and a pen 150 or more."""


@dataclass(frozen=True, slots=True)
class Scanner:
    recogniser: Recogniser
    second: Recogniser

    def scan(
        self, photo: Photo, found: Survey, context: RoundContext, new: Sequence[Line] | None = None
    ) -> tuple[Scan, Floats]:
        """The scan of the `new` lines or else of all, and each writing's corners in the photo."""
        wanted = found.lines if new is None else new
        pieces, mirrored = self._read(photo.pixels, found.lines, wanted, context)
        if mirrored and np.median([piece.cut.strength for piece in pieces]) < _SHOWS_THROUGH:
            return Scan(), np.zeros((0, 4, 2))
        entries, strays = self._entries(pieces, context, mirrored=mirrored)
        struck = [_struck(piece, self.recogniser) for piece in entries]
        live = [x for x, *odds in zip(entries, strays, struck, strict=True) if max(odds) < 0.5]
        if 0 < 2 * len(live) < sum(odds > 0.5 for odds in struck):
            # A shaken camera makes most words look crossed out, so they all speak for the photo.
            live = entries
        problem = Problem.MIRRORED if mirrored else None
        if not mirrored and (live or new is None):
            problem = find_problem(photo.pixels, found, live)
        inks, seen = [piece.cut.bare for piece in entries], [piece.seen for piece in entries]
        writings, crops, outlines = [], {}, []
        for index, looked in enumerate(look_at(inks, seen, strays, self.second, context)):
            if looked.candidates:
                piece = entries[index]
                crop = piece.cut.jpeg()
                crops[name := hashlib.sha256(crop).hexdigest()[:20]] = crop
                outlines.append(piece.cut.box.corners() * photo.scale)
                frames = stack(looked.views, in_round=bool(context.letter))
                is_next = index > 0 and follows(piece.line, entries[index - 1].line)
                doubts = (struck[index], is_next, strays[index], piece.seen.junk)
                box = _box(outlines[-1], photo)
                writings.append(Writing(box, name, tuple(looked.candidates), frames, *doubts))
        return Scan(tuple(writings), problem, crops), np.reshape(outlines, (-1, 4, 2))

    @stage("recognise")
    def _read(
        self, bgr: Image, lines: list[Line], wanted: Sequence[Line], context: RoundContext
    ) -> tuple[list[Piece], bool]:
        """The wanted lines' pieces, the right way up; and whether they were mirrored."""
        wanted = sorted(wanted, key=lambda line: line.printed - line.sureness)[:_MOST_LINES]
        others = [line for line in lines if line not in wanted]
        with stage("cut the lines out"):
            cuts = [cut for line in wanted if (cut := cut_out(bgr, line, [*wanted, *others]))]
        pieces, mirrored = Upright(self.recogniser, context).read(cuts)
        pieces, cuts = in_phrases(pieces, bgr, others, context)
        cuts = [cut.mirrored() if mirrored else cut for cut in cuts]
        pieces += read_cuts(cuts, self.recogniser)
        return pieces if mirrored else mended(pieces, bgr, self.recogniser, context), mirrored

    @stage("sort the entries")
    def _entries(
        self, pieces: list[Piece], context: RoundContext, *, mirrored: bool
    ) -> tuple[list[Piece], list[float]]:
        """The entries in reading order, and the probability that each is a stray."""
        by_line = {piece.line: piece for piece in pieces if is_word(piece)}
        words = [by_line[line] for line in in_reading_order(list(by_line), mirrored=mirrored)]
        words = unhyphenated(words, self.recogniser, context)
        strays = Strays(words, [piece for piece in pieces if piece.line not in by_line], context)
        lines = [word.line for word in words]
        judged = [(word, strays.probability(word)) for word in words]
        parts = {
            part.line: (part, stray)
            for word, stray in judged
            for part in ([word] if stray else divided(word, lines, context))
        }
        ordered = [parts[line] for line in in_reading_order(list(parts), mirrored=mirrored)]
        return [part for part, _ in ordered], [stray for _, stray in ordered]


def _struck(piece: Piece, recogniser: Recogniser) -> float:
    """The finder sees whether a line runs on past the word; the recogniser sees finer."""
    if piece.seen.marks is None:
        return piece.line.struck
    struck = piece.seen.struck
    if 0.5 < struck < _SURELY_STRUCK:
        # A dark rule through the letters looks like a stroke until it is taken out.
        (bare,) = recogniser.recognise([shape_strip(piece.cut.bare, VIEWS[0])])
        struck = min(struck, bare.struck)
    found, read = (x / (1 - x) for x in np.clip([piece.line.struck, struck], 0.03, 0.99))
    odds = _STRUCK_ODDS * found * read
    return float(odds / (1 + odds))


def _box(corners: Floats, photo: Photo) -> Box:
    corners = np.clip(corners, 0, np.array(photo.pixels.shape[1::-1]) * photo.scale)
    left, top, right, bottom = (round(x) for x in (*corners.min(axis=0), *corners.max(axis=0)))
    return left, top, right, bottom
