"""The real networks, on sheets that are drawn in fonts."""

import os
import shutil
import subprocess
import sys

import cv2
import numpy as np
import pytest

from kiosk.errors import BadInput
from kiosk.reading.context import RoundContext
from kiosk.reading.finder import network
from kiosk.reading.photo import Photo
from kiosk.reading.reader import Reader
from kiosk.rules.sheets import Problem, Status
from kiosk.samples import draw_sheet
from tests.reading.made_up import PEN, listed, paper, stroke
from tests.reading.sheets import ROUND, WORDS, read, standing

needs_tesseract = pytest.mark.skipif(
    not shutil.which("tesseract") and not os.environ.get("CI"), reason="tesseract is not installed"
)


@pytest.mark.parametrize(
    "options",
    [
        {"tilt_deg": 0, "ruling": "ruled"},
        {"tilt_deg": 90, "ruling": "squared", "pencil": True},
        {"tilt_deg": 180, "surface": "pale"},
        {"tilt_deg": 270, "surface": "cloth"},
        {"tilt_deg": 140, "surface": "pine"},
    ],
    ids=str,
)
def test_any_way_up_on_any_table(reader, options):
    assert standing(reader, draw_sheet(WORDS, seed=1, **options)) == WORDS


def test_boxes_are_in_the_original_and_crops_are_upright(reader):
    image = cv2.rotate(listed(WORDS), cv2.ROTATE_90_CLOCKWISE)
    scan = reader.scan(Photo(image, scale=2.0), ROUND)
    entry = reader.settle([scan], ROUND).sheets[0].entries[0]
    rows, columns = np.nonzero(image[:, 660:, 2] < 128)
    ink = [columns.min() + 660, rows.min(), columns.max() + 660, rows.max()]
    assert entry.box == pytest.approx(2 * np.array(ink), abs=12)
    crop = cv2.imdecode(np.frombuffer(scan.crops[entry.crop], np.uint8), cv2.IMREAD_COLOR)
    assert crop.shape[1] > 2 * crop.shape[0]
    assert len(scan.crops) == len(WORDS)


def test_shadow_and_dim_warm_light(reader):
    light = np.full((800, 900, 3), (0.25, 0.38, 0.5), np.float32)
    light[:, :190] *= 0.45
    image = listed(WORDS) * cv2.blur(light, (15, 15))
    image += np.random.default_rng(0).normal(0, 2.5, (800, 900, 1))
    assert standing(reader, np.clip(image, 0, 255).astype(np.uint8)) == WORDS


def test_dark_rules_a_margin_show_through_and_a_fingertip(reader):
    back = cv2.flip(listed(["window", "", "water", "", "wheel", "wall"]), 1)
    image = cv2.addWeighted(listed(WORDS), 0.85, cv2.GaussianBlur(back, (0, 0), 1.5), 0.15, 0)
    for y in range(49, 800, 75):
        cv2.line(image, (0, y), (900, y + 6), (120, 120, 120), 2, cv2.LINE_AA)
    cv2.line(image, (98, 0), (104, 800), (130, 110, 210), 2, cv2.LINE_AA)
    cv2.ellipse(image, (860, 640), (170, 55), 20, 0, 360, (125, 150, 205), -1)
    assert standing(reader, image) == WORDS


def test_three_columns_are_read_one_after_another(reader):
    words = [*WORDS, "cat", "coffee cup", "crown", "clock", "cake"]
    places = [(x, y) for x in (40, 300, 660) for y in (80, 160, 240)]
    assert standing(reader, paper(dict(zip(places, words, strict=True)))) == words


def test_numbering_points_commas_and_spaced_capitals(reader):
    lines = ["1. candle  3", "2) cloud (1)", "- chair, curtain, cat", "C A S T L E", "4x4"]
    assert standing(reader, listed(lines)) == [*WORDS, "cat", "castle", "4x4"]


@pytest.mark.parametrize("heading", ["C", "Round 3: C", "Letter C", "Name: Carla", "Chiara:"])
def test_a_heading_and_a_total_are_no_entries(reader, heading):
    assert standing(reader, listed([heading, *WORDS[:3], "Total: 12"])) == WORDS[:3]


def test_a_name_in_the_corner_a_doodle_and_a_tally_are_no_entries(reader):
    image = paper({(600, 10): "Chiara"} | {(110, 90 + 75 * i): w for i, w in enumerate(WORDS)})
    cv2.circle(image, (650, 330), 45, PEN, 3)
    cv2.ellipse(image, (650, 335), (25, 20), 0, 20, 160, PEN, 3)
    for x in range(600, 660, 15):
        stroke(image, (x, 600), (x + 2, 650))
    stroke(image, (590, 640), (660, 610))
    assert standing(reader, image) == WORDS


def test_an_underlined_name_is_a_heading_but_an_underlined_thing_is_not(reader):
    for first, expected in (("Chiara", WORDS[:2]), ("Camel", ["camel", *WORDS[:2]])):
        image = listed([first, *WORDS[:2]])
        stroke(image, (104, 133), (250, 134))
        assert standing(reader, image) == expected


def test_crossed_out_words_are_set_aside_but_underlined_ones_are_not(reader):
    image = listed([*WORDS, "carpet", "camel", "castle  crown"])
    stroke(image, (104, 188), (215, 182))
    stroke(image, (104, 274), (215, 274))
    stroke(image, *((108 + 9 * i, 318 + 30 * (i % 2)) for i in range(17)))
    stroke(image, (104, 427), (240, 392))
    stroke(image, (104, 560), (226, 559))
    entries = read(reader, image).entries
    assert [e.text for e in entries if not e.aside] == ["candle", "chair", "camel", "crown"]
    assert [e.aside for e in entries].count(Status.CROSSED_OUT) == 4
    assert entries[1].text == "cloud"


def test_other_initials_and_invented_words_are_kept_as_written(reader):
    words = ["boat", "bake", "candle", "goat", "crumblox"]
    assert standing(reader, listed(words), RoundContext("C", "B")) == words


def test_a_sharp_s_is_one_glyph_but_two_letters(reader):
    image = listed(["Straße", "Schuh"])
    assert standing(reader, image, RoundContext("S", language="de")) == ["Straße", "Schuh"]


def test_a_long_line_of_small_writing_is_not_a_rule(reader):
    words = [*WORDS, "castle", "crown", "clock", "carpet", "camel", "cherry", "cake", "cactus"]
    assert standing(reader, paper({(30, 60): ", ".join(words)}, (1200, 500), 30)) == words


def test_with_no_letter_every_line_is_read(reader):
    lines = ["Shopping list", "milk, eggs", "Peanut butter"]
    assert standing(reader, listed(lines), RoundContext(None)) == lines


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda image: cv2.GaussianBlur(image, (0, 0), 6), Problem.BLURRED),
        (lambda image: cv2.GaussianBlur(image, (0, 0), 20), Problem.BLURRED),
        (lambda image: cv2.GaussianBlur(image, (0, 0), 45), Problem.BLURRED),
        (lambda image: cv2.blur(image, (31, 1)), Problem.BLURRED),
        (lambda image: image // 24, Problem.DARK),
        (np.zeros_like, Problem.DARK),
    ],
)
def test_a_poor_photo_is_named(reader, spoil, problem):
    assert read(reader, spoil(draw_sheet(WORDS, seed=2))).problem == problem


@pytest.mark.parametrize(
    "draw",
    [
        lambda: draw_sheet([], seed=3, ruling="squared"),
        lambda: draw_sheet([], seed=4, ruling="ruled", surface="pale"),
        lambda: cv2.multiply(paper({}), (0.6, 0.85, 1, 1)),
        lambda: paper({}),
        lambda: np.full((3, 2400, 3), 255, np.uint8),
    ],
)
def test_blank_paper_is_no_problem(reader, draw):
    sheet = read(reader, draw())
    assert (sheet.problem, sheet.entries) == (None, ())


@pytest.mark.parametrize("shape", [(2, 2), (9, 700), (40, 30), (300, 400)])
def test_noise_scores_nothing(reader, shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    assert standing(reader, noise) == []


@needs_tesseract
def test_tesseract_reads_a_neat_sheet():
    upside_down = cv2.rotate(listed(WORDS), cv2.ROTATE_180)
    assert standing(Reader(engine="tesseract"), upside_down) == WORDS


@needs_tesseract
def test_tesseract_takes_over_where_onnxruntime_cannot_load(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    network.load_network.cache_clear()
    fallen = Reader()
    words = standing(fallen, listed(WORDS))
    network.load_network.cache_clear()
    assert words == WORDS
    assert "onnxruntime" in fallen.notice
    assert "Tesseract" in fallen.notice


@needs_tesseract
def test_tesseract_is_given_up_on_after_its_timeout():
    from kiosk.reading.engines.tesseract import TesseractRecogniser

    with pytest.raises(BadInput, match="timeout"):
        TesseractRecogniser(timeout_s=0.001).recognise([np.zeros((48, 200), np.uint8)])


def test_with_neither_engine_both_causes_are_named(monkeypatch):
    network.load_network()
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BadInput, match=r"onnxruntime.*apt install tesseract-ocr"):
        Reader().load()


def test_the_model_file_is_a_setting(tmp_path):
    from kiosk.reading.engines.ppocr import RECOGNISER, bundled_model

    own = shutil.copy(bundled_model(RECOGNISER), tmp_path / "own.onnx")
    assert standing(Reader(model=own), listed(WORDS[:2])) == WORDS[:2]
    (tmp_path / "junk.onnx").write_text("junk")
    for wrong in (tmp_path / "missing.onnx", tmp_path / "junk.onnx", network.WEIGHTS):
        with pytest.raises(BadInput, match=wrong.name):
            Reader(model=wrong).load()


def test_making_a_reader_loads_nothing_heavy():
    code = (
        "import sys; from kiosk.reading.reader import Reader; Reader();"
        "print({'numpy', 'cv2', 'onnxruntime'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("words", "seed", "tilt_deg"),
    [(["lid", "log"], 9, None), (["penguin", "pig"], 62, None), (["lid", "log"], 1081, 341.2)],
)
def test_two_words_are_two_lines_although_they_show_no_direction(reader, words, seed, tilt_deg):
    image = draw_sheet(words, seed=seed, tilt_deg=tilt_deg, zoom=0.8 if tilt_deg else 1.0)
    assert standing(reader, image, RoundContext(words[0][0].upper())) == words
