"""Reading a page's entries, with a second look at those that the first leaves unclear."""

from collections.abc import Sequence
from dataclasses import dataclass

from kiosk.reading.arrays import Image
from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.candidates import find_candidates
from kiosk.reading.decoding.priors import Candidate, chances
from kiosk.reading.decoding.words import is_plain
from kiosk.reading.recognition import Recogniser, Recognition
from kiosk.reading.stages import stage
from kiosk.reading.strips import VIEWS, shape_strip

_SURELY_ASIDE = 0.9
"""No second look is spent on what is this surely a stray, or an earlier round's."""
_SURE = 0.7
_FITS = -2.5
"""A word that is likelier than all others may still fit badly: the least log-odds, against any
letters at all, that it needs. With `_SURE`, set so that the tuning rounds lose nothing."""


@dataclass(frozen=True, slots=True)
class Looked:
    views: list[Recognition]
    candidates: list[Candidate]


@stage("search the lexicon")
def look_at(
    inks: Sequence[Image],
    seen: Sequence[Recognition],
    strays: Sequence[float],
    second: Recogniser,
    context: RoundContext,
) -> list[Looked]:
    """Each entry comes as its level ink, the first view of that, and its `Writing.stray`."""
    looks = [first_look(view, context) for view in seen]
    unclear = [
        index
        for index, stray in enumerate(strays)
        if stray < _SURELY_ASIDE and not is_settled(looks[index], context)
    ]
    with stage("look again"):
        again = second.recognise([shape_strip(inks[index], VIEWS[1]) for index in unclear])
    for index, view in zip(unclear, again, strict=True):
        views = [seen[index], view]
        looks[index] = Looked(views, find_candidates(views, context))
    return looks


def first_look(seen: Recognition, context: RoundContext) -> Looked:
    return Looked([seen], find_candidates([seen], context))


def is_settled(looked: Looked, context: RoundContext) -> bool:
    """Whether one view leaves no doubt of a dictionary word, or of an earlier round's letter."""
    (seen,), candidates = looked.views, looked.candidates
    if not candidates:
        return False
    if not seen.knows_handwriting:
        return is_plain(seen, context)
    best, odds = candidates[0], chances(candidates, context)
    if odds @ [one.initial in tuple(context.earlier) for one in candidates] > _SURELY_ASIDE:
        return True
    is_word = best.listed and " " not in best.text
    return bool(is_word and odds[0] > _SURE and best.odds(context) > _FITS)
