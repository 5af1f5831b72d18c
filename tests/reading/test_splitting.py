import cv2
import numpy as np
import pytest

from benchmarks.memory_camera import trouble
from benchmarks.memory_tables import laid_table
from kiosk.reading.finder.survey import survey
from kiosk.reading.memory import split_photo
from kiosk.reading.memory.splitting import has_several_sheets
from kiosk.reading.photo import Photo
from kiosk.samples import draw_hand, draw_sheet

WORDS = ["cat", "castle", "candle", "cloud", "carpet", "camera", "coin", "cup", "crown"]


@pytest.mark.parametrize(
    ("count", "surface", "spacing"),
    [
        (2, "pale", "apart"),
        (4, "pine", "corners touch"),
        (12, "oak", "close"),
        (4, "oak", "flush"),
    ],
)
def test_sheets_come_row_by_row(count, surface, spacing):
    image, centres = laid_table(count, surface, spacing, (), seed=1)
    boxes = np.reshape([part.outline for part in split_photo(Photo(image, 2.0))], (-1, 2, 2))
    assert len(boxes) == count
    assert np.abs(boxes.mean(axis=1) / 2 - centres).max() < 20
    assert has_several_sheets(survey(image))


def test_a_blank_sheet_is_a_part_but_no_problem():
    table = draw_sheet(WORDS, seed=1, shift=(-0.25, 0), zoom=0.7)
    photo = Photo(draw_sheet([], seed=2, ruling="ruled", shift=(0.25, 0), zoom=0.7, onto=table))
    assert (len(split_photo(photo)), has_several_sheets(survey(photo.pixels))) == (2, False)


def test_a_small_slip_beside_a_large_sheet_is_a_part():
    table = draw_sheet(WORDS, seed=1, shift=(-0.2, 0), tilt_deg=2)
    photo = Photo(draw_sheet(WORDS[:3], seed=2, shift=(0.3, 0), zoom=0.48, tilt_deg=-4, onto=table))
    assert len(split_photo(photo)) == 2


@pytest.mark.parametrize("seed", range(4))
def test_a_creased_and_curled_sheet_is_one(seed):
    plain, chance = draw_sheet(WORDS, seed=seed), np.random.default_rng(seed)
    image = trouble(plain, np.zeros((0, 2)), ("creased", "curled", "light"), chance)[0]
    assert not has_several_sheets(survey(image))


def test_one_sheet_stays_whole():
    plain = draw_sheet(WORDS, seed=1, tilt_deg=0)
    images = {
        "creased": trouble(plain, np.zeros((0, 2)), ("creased",), np.random.default_rng(1))[0],
        "ruled across": cv2.line(plain.copy(), (300, 480), (980, 480), (30, 30, 30), 2),
        "held": draw_hand(plain, "finger", at=(0.7, 0.5), from_deg=90),
        "on a pile": draw_sheet(WORDS[:4], seed=2, tilt_deg=9, shift=(0.03, 0), onto=plain),
    }
    split = [name for name, image in images.items() if len(split_photo(Photo(image))) > 1]
    assert split == []
