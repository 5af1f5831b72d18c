"""Paper as people use it: from a pad, up the margin, with scores kept, with print beside it."""

from importlib.resources import files

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from kiosk.rules.sheets import Problem, Status
from tests.reading.made_up import listed, paper
from tests.reading.sheets import WORDS, read, settled, standing

PRINT = ImageFont.truetype(str(files("kiosk.look") / "fonts" / "DejaVuSansCondensed-Bold.ttf"), 34)


def printed(image, lines, left, top):
    drawn = Image.fromarray(image)
    for row, line in enumerate(lines):
        ImageDraw.Draw(drawn).text((left, top + 52 * row), line, (30, 30, 30), PRINT)
    return np.array(drawn)


def on_the_mat(sheet):
    return cv2.copyMakeBorder(sheet, 60, 60, 60, 420, cv2.BORDER_CONSTANT, value=(40, 44, 44))


def test_a_coil_beside_the_list_is_no_writing(reader):
    image = listed(WORDS)
    for y in range(20, 800, 34):
        cv2.circle(image, (62, y), 8, (50, 50, 50), -1)
        cv2.ellipse(image, (34, y), (30, 11), 0, 170, 360, (70, 70, 70), 4)
    assert [entry.text for entry in read(reader, image).entries] == WORDS


@pytest.mark.parametrize("quarters", [1, 3])
def test_words_up_the_margin_are_read_after_the_list(reader, quarters):
    image = listed(WORDS)
    image[:, :90] = np.rot90(paper({(90, 10): "cactus", (450, 10): "crown"}, (800, 90)), quarters)
    words = standing(reader, image)
    assert (words[:4], sorted(words[4:])) == (WORDS, ["cactus", "crown"])


@pytest.mark.parametrize("part", [np.s_[:, 135:], np.s_[:, :215], np.s_[:338]], ids=str)
def test_writing_that_the_frame_cuts_is_a_problem(reader, part):
    assert read(reader, listed(WORDS)[part].copy()).problem == Problem.CUT_OFF


def test_writing_near_the_frame_is_no_problem(reader):
    sheet = read(reader, listed(WORDS)[70:, 95:].copy())
    assert ([entry.text for entry in sheet.entries], sheet.problem) == (WORDS, None)


def test_a_printed_card_that_touches_the_sheet_scores_nothing_and_needs_no_retake(reader):
    image = on_the_mat(listed(WORDS))
    image[250:470, 960:1320] = 235
    sheet = read(reader, printed(image, ["Caramel", "Cookies", "Cream"], 1000, 280))
    assert ([e.text for e in sheet.entries if not e.aside], sheet.problem) == (WORDS, None)


def test_print_in_another_script_does_not_turn_the_list_over(reader):
    lines = ["Список покупок на неделю", "Отдел канцелярских товаров", "Благодарим за покупку"]
    image = printed(listed(["", "", "", "", *WORDS[:2]]), lines * 2, 100, 20)
    assert standing(reader, image) == WORDS[:2]


def test_a_printed_list_is_read_if_there_is_no_other(reader):
    assert standing(reader, printed(paper({}), WORDS, 100, 100)) == WORDS


def test_a_word_that_is_hyphenated_over_two_lines_is_one(reader):
    lines = ["candle", "cande-", "labra", "car", "chair"]
    assert standing(reader, listed(lines)) == ["candle", "candelabra", "car", "chair"]


def test_a_table_of_scores_is_listed_as_no_words_and_running_totals_are_no_table(reader):
    words = {(90, 60 + 75 * row): f"{word}   {3 * row + 3}" for row, word in enumerate(WORDS)}
    names = ["Nora  21", "Colin  17", "Ben  8", "Tim  30"]
    scores = {(560, 470 + 70 * row): name for row, name in enumerate(names)}
    reading = settled(reader, paper(words | scores))
    entries = reading.sheets[0].entries
    assert [entry.text for entry in entries if not entry.aside] == WORDS
    assert [entry.aside for entry in entries[4:]] == [Status.NOT_A_WORD] * 4
    assert reading.questions == ()


def test_light_ink_on_dark_paper(reader):
    assert standing(reader, 30 + (255 - listed(WORDS)) // 8 * 7) == WORDS
