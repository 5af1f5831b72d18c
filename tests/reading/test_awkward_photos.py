"""Photos that are mirrored, tiny, cluttered or of no sheet, and paper that shows its back."""

import cv2
import numpy as np
import pytest

from kiosk.reading.finder.survey import survey
from kiosk.rules.sheets import Problem
from kiosk.samples import draw_sheet, draw_table
from tests.reading.made_up import listed, paper
from tests.reading.sheets import WORDS, read, standing

LAST_ROUND = ["window", "water", "wheelbarrow", "wallet", "whistle"]


def seen_through(front, axis=1):
    back = cv2.GaussianBlur(cv2.flip(listed(LAST_ROUND), axis), (0, 0), 1.2)
    return cv2.multiply(front, cv2.addWeighted(back, 0.2, back, 0, 208), scale=1 / 255)


@pytest.mark.parametrize("tilt_deg", [3, 100])
def test_a_mirrored_photo_is_named_and_read_the_right_way_round(reader, tilt_deg):
    image = draw_sheet(WORDS, seed=5, tilt_deg=tilt_deg)
    plain, mirrored = read(reader, image), read(reader, cv2.flip(image, 1))
    assert (plain.problem, mirrored.problem) == (None, Problem.MIRRORED)
    assert [entry.text for entry in mirrored.entries] == WORDS
    left, top, right, bottom = plain.entries[0].box
    width = image.shape[1]
    assert mirrored.entries[0].box == pytest.approx(
        (width - right, top, width - left, bottom), abs=6
    )


def test_the_back_of_the_sheet_gives_no_entries(reader):
    sheet = read(reader, seen_through(listed(WORDS[:2])))
    assert ([entry.text for entry in sheet.entries], sheet.problem) == (WORDS[:2], None)


@pytest.mark.parametrize("axis", [0, 1])
def test_a_sheet_that_lies_face_down_is_blank(reader, axis):
    sheet = read(reader, seen_through(paper({}), axis))
    assert (sheet.entries, sheet.problem) == ((), None)


def test_pencil_beside_ink_is_not_taken_for_the_back(reader):
    pencil = cv2.addWeighted(listed(["", "", *WORDS[2:]]), 0.33, paper({}), 0.67, 0)
    assert standing(reader, cv2.min(pencil, listed(WORDS[:2]))) == WORDS


def shrunk(image, factor):
    return cv2.resize(image, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)


def test_a_small_photo_is_read_and_a_thumbnail_is_named(reader):
    image = draw_sheet(WORDS, seed=1)
    small = read(reader, shrunk(image, 0.35))
    assert ([entry.text for entry in small.entries], small.problem) == (WORDS, None)
    for factor in (0.11, 0.04, 0.001):
        assert read(reader, shrunk(image, factor)).problem == Problem.TOO_SMALL


@pytest.mark.parametrize("surface", ["oak", "walnut", "pine", "cloth"])
def test_a_bare_table_is_no_sheet(reader, surface):
    sheet = read(reader, draw_table(1, surface=surface))
    assert (sheet.entries, sheet.problem) == ((), Problem.NO_SHEET)


def test_a_small_list_in_a_hand_among_bold_clutter(reader):
    chance = np.random.default_rng(3)
    scene = np.full((900, 1500, 3), 200, np.uint8)
    for _ in range(70):
        centre, axes = chance.integers(0, (1500, 900)), chance.integers(30, 110, 2)
        colour = chance.integers(0, 150, 3).tolist()
        cv2.ellipse(scene, centre.tolist(), axes.tolist(), 0, 0, 300, colour, 11)
    scene = cv2.GaussianBlur(scene, (0, 0), 2)
    image = draw_sheet(WORDS, seed=1, zoom=0.6, tilt_deg=25, pencil=True, onto=scene)
    cv2.ellipse(image, (960, 560), (170, 60), 20, 0, 360, (125, 150, 205), -1)
    assert standing(reader, image) == WORDS


def test_the_outline_of_curled_paper_is_found():
    table, along = draw_table(1, surface="walnut"), np.linspace(0, 1, 30)
    bow = 22 * np.sin(2 * np.pi * along)
    left = np.column_stack([350 + bow, 100 + 750 * along])
    sheet = np.vstack([left, left[::-1] + np.array([550, 0])]).astype(np.int32)
    (outline,) = survey(cv2.fillPoly(table, [sheet], (228, 232, 234))).sheets
    assert cv2.boundingRect(outline.astype(np.int32)) == pytest.approx(
        cv2.boundingRect(sheet), abs=12
    )
