"""Makes a scene: builds a place, casts its things, arranges them and paints it all."""

from dataclasses import dataclass
from itertools import chain
from math import sqrt
from random import Random
from statistics import fmean

from PIL import Image

from kiosk.errors import BadInput
from kiosk.scenes.arranging import CHILDREN, USUAL, Arrangement, Figure, Level
from kiosk.scenes.casting import FILLED, Cast
from kiosk.scenes.catalogue import WITH_THE_LETTER, Thing, served_letters
from kiosk.scenes.painting import paint
from kiosk.scenes.places import PLACES
from kiosk.scenes.stage import Spot, Stage
from kiosk.words import get_language

_ATTEMPTS = 40
_MOST_WITH_THE_LETTER = 20
_MOST_PROMINENT = 1.1
_PERCHES = 7


@dataclass(frozen=True, slots=True)
class Scene:
    place: str
    things: tuple[Thing, ...]
    image: Image.Image


def make_scene(seed: int, letter: str, language: str, *, children: bool = False) -> Scene:
    """The scene for a seed and a capital letter. Raises `BadInput` if the letter is not served.

    Seeds that follow one another give different places.
    """
    record = get_language(language)
    served = served_letters(record.code)
    if letter not in tuple(served):
        raise BadInput(
            f"too few things begin with {letter} in {record.name}: choose from {' '.join(served)}"
        )
    place = list(PLACES)[seed % len(PLACES)]
    stage, figures = compose(place, Random(f"{seed} {letter}"), letter, record.code, children)
    things = tuple(Thing(each.drawing.names[record.code], each.box) for each in figures)
    return Scene(place, things, paint(stage.shapes, figures))


def compose(
    place: str, rng: Random, letter: str, language: str, children: bool
) -> tuple[Stage, list[Figure]]:
    """A place with its things. One that is too bare, or unfair to its letter, is begun again."""
    level = CHILDREN if children else USUAL
    for attempt in range(_ATTEMPTS):
        stage = Stage(rng)
        PLACES[place](stage)
        if rng.random() < 0.5:
            stage.mirror()
        cast = Cast(rng, letter, language, children=children)
        figures = _populate(stage, cast, level, share=0.95 * 0.8**attempt)
        if _different(figures) >= level.least_things and _is_fair(figures, letter, language):
            return stage, figures
    raise RuntimeError(f"no {place} could be made for {letter} in {language}")


def _is_fair(figures: list[Figure], letter: str, language: str) -> bool:
    """There are enough words with the letter, and their things do not stand out by their size."""
    words = [each.drawing.word(letter, language) for each in figures]
    areas: dict[bool, list[int]] = {True: [], False: []}
    for word, (left, top, right, bottom) in zip(words, (each.box for each in figures), strict=True):
        areas[word is not None].append((right - left) * (bottom - top))
    is_enough = len(set(words) - {None}) >= WITH_THE_LETTER
    return is_enough and fmean(areas[True]) < _MOST_PROMINENT * fmean(areas[False])


def _populate(stage: Stage, cast: Cast, level: Level, *, share: float) -> list[Figure]:
    """The letter's things are meant to have at most this `share` of the others' mean area."""
    rng, arrangement = stage.rng, Arrangement(stage, level)
    wanted = max(WITH_THE_LETTER, round(_MOST_WITH_THE_LETTER * level.crowd) - rng.randrange(4))
    lettered = cast.with_letter(stage.spots, wanted)
    vacancies = _vacancies(stage, level, [spot for _, spot in lettered])
    rest = [(drawing, spot) for spot in vacancies if (drawing := cast.without_letter(spot))]
    # Some letters begin the names of large things, which must not give them away.
    areas = [fmean(arrangement.usual_area(*part) for part in each) for each in (rest, lettered)]
    fair = min(0.99, sqrt(share * areas[0] / areas[1]))
    parts = rng.sample(lettered + rest, len(lettered + rest))
    # Those with one place go first; then the large, while there is room; the small fill the gaps.
    parts.sort(key=lambda part: (part[1].kind not in FILLED, -part[0].size_px))
    for drawing, spot in parts:
        if (drawing, spot) in lettered:
            spots = chain([spot], cast.other_spots(drawing, stage.spots))
            any(arrangement.place(drawing, each, fair * 0.96**n) for n, each in enumerate(spots))
        elif not arrangement.place(drawing, spot) and (other := cast.without_letter(spot)):
            arrangement.place(other, spot, 0.85)
    carriers = [each for each in arrangement.figures if _can_carry(each)]
    for carrier in rng.sample(carriers, min(len(carriers), round(_PERCHES * level.crowd))):
        perch = arrangement.perch_on(carrier)
        if rider := cast.without_letter(perch):
            arrangement.place(rider, perch)
    for spot in (each for each in vacancies if each.kind in ("shelf", "table", "ground", "seabed")):
        if _different(arrangement.figures) >= level.least_things:
            break
        if extra := cast.without_letter(spot, insist=True):
            arrangement.place(extra, spot, 0.85)
    return arrangement.figures


def _different(figures: list[Figure]) -> int:
    return len({each.drawing.names["en"] for each in figures})


def _vacancies(stage: Stage, level: Level, taken: list[Spot]) -> list[Spot]:
    """Each spot as often as it has room, shuffled so that no spot gets all of a theme's things."""
    vacancies = []
    for spot in stage.spots:
        share = 1 if spot.kind in FILLED else level.crowd
        vacancies += [spot] * (int(spot.count * share + stage.rng.random()) - taken.count(spot))
    stage.rng.shuffle(vacancies)
    return vacancies


def _can_carry(figure: Figure) -> bool:
    left, top, right, bottom = figure.box
    alive = figure.drawing.kind in ("animal", "vehicle", "fish") or figure.spot.kind == "hideout"
    return alive and figure.spot.kind != "frame" and min(right - left, bottom - top) > 70
