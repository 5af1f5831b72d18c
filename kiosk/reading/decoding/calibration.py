"""How far each recogniser's probabilities are believed.

The weights were set on labelled rounds, so that the chances of each entry's points are honest.
docs/developers/recognition.md reports the result.
"""

from collections.abc import Sequence

import numpy as np

from kiosk.reading.arrays import Floats
from kiosk.reading.decoding.ctc import Stack
from kiosk.reading.recognition import ALPHABET, BLANK, Recognition

_WEIGHTS = {
    (True, False): (0.62, 0.0, 1.75),
    (True, True): (0.33, 0.43, 1.5),
    (False, True): (0.0, 0.73, 1.05),
}
"""By whether there are views that know handwriting and views that know print: the trust in each
kind, and the bonus for a letter. It undoes the recognisers' own leaning to short words."""
_FOR_CAPITALS = (0.15, 1.0, 2.0)
"""Those for both kinds of view, where the writing is in block capitals."""
_FOR_ANY_TEXT = (0.45, 0.75, 2.2)
"""And outside a round, where the lexicon is a poorer guide. Set on the tuning photos."""
_PER_THOUSAND = "90 18 43 31 133 15 25 19 87 2 7 46 28 71 65 26 3 79 74 69 36 13 5 3 6 5"
"""How common each letter is in the five lexicons."""
_RARITY = np.pad(-np.log((np.array(_PER_THOUSAND.split(), float) + 2) / 60), (1, 10))
_LEANING = 0.7
"""A recogniser favours common letters, and so do the words' priors. This undoes the first."""
_HANDWRITING_FLOOR = 2e-5
_HANDWRITING_MISTAKES = 0.01
"""The share of a letter's probability that is lent to each letter that looks like it."""
_PRINT_MISTAKES = (0.003, 0.02)
"""The same for a recogniser of print, and the part of that which is left in clear writing."""
_CURSIVE_TO_PRINT = ((0.75, 1.6), (1e-5, 1e-10), (0.2, 1.0))
"""The power of each probability, the floor under it, and the weight of the blank."""
_PLAIN_CLARITY = (0.975, 0.998)
_PLAIN_SHARE = 0.45
"""How print-like cursive counts as, once its clarity is at the top of that range."""
_PLAIN_LETTER = -0.575
"""No clear letter is passed over, so each gives back this much of its bonus."""
_CAPITALS_SHARE, _CAPITALS_CLARITY = (0.4, 0.7), (0.7, 0.9)
_DIGITS_LIKE = "0o 1l 1i 2z 3e 4a 4y 5s 6b 6g 7t 8b 9g 9q"
_LETTERS_LIKE = "ao au ae ad ec el nu nr nm rv rs ri rz uv uw mw tl tf hk hb hl bl gy gq il"


def _pairs(listed: str) -> Floats:
    """A matrix with 1 wherever the row's character may stand for the column's."""
    matrix = np.zeros((len(ALPHABET), len(ALPHABET)))
    for pair in listed.split():
        matrix[ALPHABET.index(pair[0]), ALPHABET.index(pair[1])] = 1
    return matrix


_READ_AS = np.eye(len(ALPHABET)) + 0.5 * _pairs(_DIGITS_LIKE)
_MISTAKEN_FOR = _pairs(_LETTERS_LIKE) + _pairs(_LETTERS_LIKE).T


def stack(views: Sequence[Recognition], *, in_round: bool = True) -> Stack:
    """Several views of one piece of writing, ready to try words against."""
    by_hand = [view for view in views if view.knows_handwriting]
    by_print = [view for view in views if not view.knows_handwriting]
    kept = [*map(_with_mistakes, by_hand), *_softened(by_print)]
    frames = np.zeros((max(map(len, kept)), len(kept), len(ALPHABET)), np.float32)
    frames[:, :, BLANK] = 1
    for index, rows in enumerate(kept):
        frames[: len(rows), index] = rows
    in_hand, in_print, bonus = _WEIGHTS[bool(by_hand), bool(by_print)]
    if by_hand and by_print:
        capitals = _in_capitals(by_print, max(view.clarity for view in by_print))
        usual = np.array(_WEIGHTS[True, True] if in_round else _FOR_ANY_TEXT)
        in_hand, in_print, bonus = usual + capitals * (_FOR_CAPITALS - usual)
    trust = [in_hand / len(by_hand) for _ in by_hand] + [in_print / len(by_print) for _ in by_print]
    return Stack(frames, np.array(trust), bonus, _LEANING * _RARITY)


def _with_mistakes(view: Recognition) -> Floats:
    confusions = _READ_AS + _HANDWRITING_MISTAKES * _MISTAKEN_FOR
    rows = _without_spare_blanks(view.probabilities) @ confusions + _HANDWRITING_FLOOR
    return np.asarray(rows / rows.sum(axis=1, keepdims=True))


def _softened(views: Sequence[Recognition]) -> list[Floats]:
    """A recogniser of print is right to be sure of print-like letters, but not of cursive."""
    clarity = sum(view.clarity for view in views) / max(1, len(views))
    capitals = _in_capitals(views, clarity)
    plain = float(np.interp(clarity, _PLAIN_CLARITY, (0, 1)))
    printed, clear = max(capitals, _PLAIN_SHARE * plain), max(capitals, plain)
    confusions = _READ_AS + _MISTAKEN_FOR * _PRINT_MISTAKES[0] * _PRINT_MISTAKES[1] ** clear
    power, floor, blank = (a ** (1 - printed) * b**printed for a, b in _CURSIVE_TO_PRINT)
    softened = []
    for view in views:
        soft = (_without_spare_blanks(view.probabilities) @ confusions) ** power + floor
        soft[:, BLANK] *= blank
        soft /= soft.sum(axis=1, keepdims=True)
        soft[:, 1:] *= np.exp(_PLAIN_LETTER * clear)
        softened.append(soft)
    return softened


def _in_capitals(views: Sequence[Recognition], clarity: float) -> float:
    """From 0 to 1: how surely the writing is in clear block capitals."""
    letters = [glyph.char for view in views for glyph in view.glyphs if glyph.char.isalpha()]
    share = sum(map(str.isupper, letters)) / (len(letters) + 1)
    ramps = np.interp(share, _CAPITALS_SHARE, (0, 1)), np.interp(clarity, _CAPITALS_CLARITY, (0, 1))
    return float(np.prod(ramps))


def _without_spare_blanks(rows: Floats) -> Floats:
    blank = rows[:, BLANK] > 0.995
    return rows[~(blank & np.concatenate(([False], blank[:-1])))]
