import json
from pathlib import Path

import cv2
import pytest

from kiosk.cli import main
from kiosk.samples import draw_sheet

WORDS = ["castle", "window", "rabbit"]


@pytest.fixture(autouse=True)
def photo(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cv2.imwrite("red.jpg", draw_sheet(WORDS, seed=2, font="PatrickHand"))


def test_without_a_letter_every_line_is_read_in_order(capsys):
    assert main(["read", "--json", "--annotate", "out.png", "red.jpg"]) == 0
    entries = json.loads(capsys.readouterr().out)["entries"]
    assert [entry["text"] for entry in entries] == WORDS
    tops = [entry["box"][1] for entry in entries]
    assert tops == sorted(tops)
    assert Path("out.png").read_bytes().startswith(b"\x89PNG")


def test_the_table_lists_the_words(capsys):
    assert main(["read", "red.jpg"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["Text", *WORDS]


def test_a_blank_sheet_is_valid(capsys):
    cv2.imwrite("blank.jpg", draw_sheet([], seed=2))
    assert main(["read", "--json", "blank.jpg"]) == 0
    assert json.loads(capsys.readouterr().out) == {"problem": None, "entries": []}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("lost.jpg", "lost.jpg: no such file"),
        ("red.txt", "typed list"),
        ("--annotate red.jpg red.jpg", "one of the sheets"),
        ("--annotate . red.jpg", "folder"),
    ],
)
def test_bad_input_is_refused_and_the_photo_is_kept(capsys, line, cause):
    before = Path("red.jpg").read_bytes()
    assert main(["read", *line.split()]) == 2
    assert cause in capsys.readouterr().err
    assert Path("red.jpg").read_bytes() == before
