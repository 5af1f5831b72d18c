import subprocess
import sys
import zipfile
from random import Random
from statistics import fmean

import numpy as np
import pytest

from kiosk.scenes import served_letters
from kiosk.scenes.catalogue import DATA, drawings
from kiosk.scenes.making import compose, make_scene
from kiosk.scenes.painting import paint
from kiosk.scenes.places import PLACES
from kiosk.words import LANGUAGES, fold, group_words, initial, is_offensive

# One for each place. The first five letters have barely enough things.
ROUNDS = list(
    zip(
        PLACES,
        "UIEZVCSBPM",
        ["de", "fr", "it", "es", "en", "de", "en", "it", "fr", "es"],
        strict=True,
    )
)


def area(box):
    return (box[2] - box[0]) * (box[3] - box[1])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_common_letters_are_served_with_twelve_different_words(language):
    assert set("BCFLMPRST") <= set(served_letters(language)) <= set(LANGUAGES[language].deck)
    for letter in served_letters(language):
        words = {each.word(letter, language) for each in drawings()} - {None}
        assert len(set(group_words(sorted(words)[:20], language))) >= 12, letter


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_have_no_article_and_give_no_offence(language):
    for name in (name for each in drawings() for name in each.names[language]):
        assert name == name.strip()
        assert initial(name, language) == fold(name)[0].upper(), name
        assert not is_offensive(name, language), name


def test_every_thing_has_its_drawing():
    with zipfile.ZipFile(DATA / "drawings.zip") as archive:
        assert archive.namelist() == [f"{each.key}.webp" for each in drawings()]
    assert sum(file.stat().st_size for file in DATA.iterdir()) < 15_000_000


def test_asking_for_the_letters_loads_nothing_heavy():
    ask = "import sys, kiosk.scenes as s; s.served_letters('en'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", ask], text=True).split()
    assert not {"numpy", "PIL"} & set(loaded)


@pytest.mark.parametrize(("place", "letter", "language"), ROUNDS)
def test_a_place_is_crowded_and_its_letter_does_not_stand_out(place, letter, language):
    _, figures = compose(place, Random(1), letter, language, children=False)
    lettered = [each.box for each in figures if each.drawing.word(letter, language)]
    rest = [each.box for each in figures if not each.drawing.word(letter, language)]
    assert len({each.drawing for each in figures}) >= 100
    assert len(lettered) >= 12
    assert fmean(map(area, lettered)) < 1.1 * fmean(map(area, rest))
    for left, top, right, bottom in lettered + rest:
        assert 0 <= left < right <= 1920 and 0 <= top < bottom <= 1080
        assert max(right - left, bottom - top) >= 36


@pytest.mark.parametrize(("children", "least"), [(False, 0.55), (True, 0.8)])
def test_most_of_every_thing_shows_in_the_painted_scene(children, least):
    stage, figures = compose("farm", Random(2), "S", "en", children)
    painted = np.asarray(paint(stage.shapes, figures)).astype(int)
    shares = []
    for figure in figures:
        left, top, right, bottom = figure.box
        alone = np.asarray(figure.image.resize((right - left, bottom - top))).astype(int)
        same = np.abs(painted[top:bottom, left:right] - alone[..., :3]).max(axis=2) < 48
        shares.append(same[alone[..., 3] > 250].mean())
    assert min(shares) > least
    assert children or min(shares) < 0.85


def test_the_level_for_children_has_fewer_and_larger_things():
    usual, simple = (make_scene(3, "B", "en", children=each).things for each in (False, True))
    assert 45 <= len(simple) < len(usual) / 2
    assert sum(any(initial(name, "en") == "B" for name in each.names) for each in simple) >= 12
    assert fmean(area(each.box) for each in simple) > fmean(area(each.box) for each in usual)
