"""Which way up each line is, and whether the photo is a mirror's. Only reading can make sure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from kiosk.reading.context import RoundContext
from kiosk.reading.entries.pieces import Piece, read_cuts
from kiosk.reading.entries.sense import has_known_word, sense
from kiosk.reading.finder.ink import Cut
from kiosk.reading.finder.lines import usual_direction
from kiosk.reading.recognition import Recogniser

_Way = Callable[[Cut], Cut]

_ALIKE = 0.7
"""The cosine within which lines are taken to be the same way up."""
_TRIED = 3
_PLAIN = 3.0
"""The mean `sense` from which no other way is tried."""
_MIRROR_LEAD, _LONE_LEAD = 1.0, 1.5
"""The `sense` that a mirror must add, and that one line must gain to be turned against the rest."""
_JUNK = 0.3
_FAINT = 0.5


@dataclass(frozen=True, slots=True)
class Upright:
    recogniser: Recogniser
    context: RoundContext

    def read(self, cuts: Sequence[Cut]) -> tuple[list[Piece], bool]:
        """Each line, read the right way up; and whether the main list was mirrored."""
        pieces: list[Piece] = []
        mirrored = False
        while cuts:
            # Print has no say in the way of the handwriting beside it, nor has a number.
            forward = usual_direction([cut.line for cut in cuts])
            written = any(cut.line.is_handwriting for cut in cuts)
            group = [
                cut
                for cut in cuts
                if abs((cut.line.forward / forward).real) > _ALIKE
                and not (written and cut.line.printed > 0.5)
            ] or [cuts[0]]
            cuts = [cut for cut in cuts if cut not in group]
            group = [
                cut if (cut.line.forward / forward).real > 0 else cut.turned() for cut in group
            ]
            group = [cut.mirrored() for cut in group] if mirrored else group
            read, is_mirrored = self._together(group, may_mirror=not pieces)
            pieces, mirrored = pieces + read, mirrored or is_mirrored
        return pieces, mirrored

    def _together(self, group: list[Cut], *, may_mirror: bool) -> tuple[list[Piece], bool]:
        group.sort(
            key=lambda cut: (
                not cut.line.is_handwriting,
                cut.line.struck > 0.5,
                -cut.strength * min(cut.line.length, 6 * cut.line.height),
            )
        )
        ways: list[_Way] = [lambda cut: cut, Cut.turned]
        ways += [Cut.mirrored, lambda cut: cut.turned().mirrored()] * may_mirror
        tried: list[list[Piece]] = []
        senses: list[float] = []
        for index, way in enumerate(ways):
            tried.append(read_cuts([way(cut) for cut in group[:_TRIED]], self.recogniser))
            senses.append(float(np.mean([self._sense(piece) for piece in tried[-1]])))
            if index > 1:
                known = [sum(has_known_word(x.seen, self.context) for x in each) for each in tried]
                senses[-1] -= _MIRROR_LEAD if known[-1] > max(known[:2]) else np.inf
            if senses[-1] > _PLAIN or (
                index == 1 and min(self._junk(each) for each in tried) < 0.1
            ):
                break
        best = int(np.argmax(senses))
        rest = read_cuts([ways[best](cut) for cut in group[_TRIED:]], self.recogniser)
        pieces = tried[best] + rest
        usual = np.median([piece.cut.strength for piece in tried[best][:2]])
        front = [
            x for x in pieces if x.cut.strength > _FAINT * usual or not self._is_from_the_back(x)
        ]
        return [self._alone(piece) for piece in front], best > 1

    def _is_from_the_back(self, piece: Piece) -> bool:
        """Whether faint writing reads better in a mirror. Pencil beside ink does not."""
        if self._sense(piece) > _PLAIN or piece.letters < 3:
            return False
        others = read_cuts([piece.cut.mirrored(), piece.cut.turned().mirrored()], self.recogniser)
        return max(map(self._sense, others)) > self._sense(piece) + _MIRROR_LEAD

    def _alone(self, piece: Piece) -> Piece:
        """Words up a margin, and scores kept from across the table, may each have their own way."""
        if piece.seen.junk < _JUNK or not piece.line.is_handwriting or piece.line.struck > 0.5:
            return piece
        (other,) = read_cuts([piece.cut.turned()], self.recogniser)
        return other if self._sense(other) > self._sense(piece) + _LONE_LEAD else piece

    def _sense(self, piece: Piece) -> float:
        return sense(piece.seen, self.context) - 2 * piece.seen.junk

    def _junk(self, pieces: list[Piece]) -> float:
        """1 from a recogniser that cannot tell."""
        return float(np.mean([piece.seen.junk if piece.seen.marks else 1 for piece in pieces]))
