"""Making one entry of several pieces: the words of a phrase, or the halves of a hyphenated word."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from kiosk.reading.arrays import Image
from kiosk.reading.context import RoundContext
from kiosk.reading.entries.layout import follows, gap_after, joined, rows_of
from kiosk.reading.entries.pieces import Piece, read_cuts
from kiosk.reading.entries.sense import has_letter
from kiosk.reading.finder.ink import FULL_INK, Cut, cut_out
from kiosk.reading.finder.lines import Line
from kiosk.reading.recognition import Recogniser
from kiosk.words import fold, load_lexicon

_IN_A_PHRASE, _IN_A_LINE = 1.1, 2.6
"""The widest space, in heights: in a round, and with no letter by which to tell entries apart."""
_SAME_PEN = 1.7
_SURE = 0.75


def in_phrases(
    pieces: Sequence[Piece], bgr: Image, lines: Sequence[Line], context: RoundContext
) -> tuple[list[Piece], list[Cut]]:
    """The pieces that stay as they are, and a new cut for each run of the others.

    `lines` are those of the photo that are not among the pieces.
    """
    by_line = {piece.line: piece for piece in pieces}
    specks = [x.line for x in pieces if max(x.line.sureness, x.seen.clarity) < _SURE]
    runs = [[speck] for speck in specks]
    for row in rows_of([line for line in by_line if line not in specks], _IN_A_LINE):
        runs.append(row[:1])
        for line in row[1:]:
            if _goes_on([by_line[each] for each in runs[-1]], by_line[line], context):
                runs[-1].append(line)
            else:
                runs.append([line])
    whole = [joined(run) for run in runs]
    cuts = (cut_out(bgr, line, [*whole, *lines]) for line in whole if line not in by_line)
    return [by_line[line] for line in whole if line in by_line], [cut for cut in cuts if cut]


def _goes_on(run: list[Piece], piece: Piece, context: RoundContext) -> bool:
    first, pens = run[0], sorted((run[0].cut.strength, piece.cut.strength))
    if pens[1] > _SAME_PEN * pens[0]:
        return False
    if all(each.letters == len(each.seen.text) == 1 for each in (first, piece)):
        return True
    is_marker = len(run) == 1 and first.letters < 2 and not has_letter(first.seen.text, context)
    if first.line.number > 0.5 or is_marker:
        return False
    if (first.line.struck > 0.5) != (piece.line.struck > 0.5):
        return False
    if not context.letter:
        return True
    is_own_word = piece.letters > 2 and first.letters > 2 and has_letter(piece.seen.text, context)
    is_near = gap_after(run[-1].line, piece.line) < _IN_A_PHRASE
    return is_near and piece.line.number < 0.5 and piece.letters > 0 and not is_own_word


def unhyphenated(
    words: Sequence[Piece], recogniser: Recogniser, context: RoundContext
) -> list[Piece]:
    """`words` are in reading order. The hyphen is a small thing and is often missed, so the halves
    are known by what they spell: the second lacks the round's letter, and together they are a word.
    """
    whole = list(words[:1])
    for word in words[1:]:
        if context.letter and _carries_on(whole[-1], word, context):
            whole[-1:] = read_cuts([_spliced(whole[-1].cut, word.cut)], recogniser)
        else:
            whole.append(word)
    return whole


def _carries_on(head: Piece, tail: Piece, context: RoundContext) -> bool:
    if not follows(tail.line, head.line) or gap_after(head.line, tail.line) < np.inf:
        return False
    if min(head.letters, tail.letters) < 2 or not has_letter(head.seen.text, context):
        return False
    lexicon = load_lexicon(context.language)
    if not lexicon.lookup(fold(head.seen.text + tail.seen.text)):
        return False
    return not has_letter(tail.seen.text, context) or not lexicon.lookup(fold(tail.seen.text))


def _spliced(head: Cut, tail: Cut) -> Cut:
    """The two side by side, in the place of the first."""
    end = min((first for first, _ in head.gaps() if _is_dash(head.bare[:, first:])), default=None)
    inks = cv2.merge([_in_a_row(head.bare[:, :end], tail.bare)] * 2)
    return replace(head, inks=inks, around=_in_a_row(head.around, tail.around))


def _is_dash(ink: Image) -> bool:
    return bool(np.count_nonzero(ink.max(axis=1) > FULL_INK / 2) < len(ink) / 4)


def _in_a_row(*inks: Image) -> Image:
    """With the middles of their letters level."""
    moments = [cv2.moments(ink) for ink in inks]
    middles = [round(each["m01"] / (each["m00"] + 1)) for each in moments]
    above = max(middles)
    below = max(len(ink) - middle for ink, middle in zip(inks, middles, strict=True))
    return np.hstack(
        [
            np.pad(ink, ((above - middle, below - len(ink) + middle), (0, 2)))
            for ink, middle in zip(inks, middles, strict=True)
        ]
    )
