import json
import subprocess
import sys
from pathlib import Path

import cv2
import pytest

from kiosk.cli import main
from kiosk.reading.context import RoundContext
from kiosk.reading.reader import Reader
from kiosk.report import reading_report
from kiosk.rules.sheets import Entry, Question, Reading, Sheet
from kiosk.samples import draw_sheet


@pytest.fixture(autouse=True)
def lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("red.txt").write_text("cat\ncats\ncastle\nboat\ndog")
    Path("BLUE.TXT").write_text("1. CATS, 4x4", encoding="utf-16")
    Path("empty.txt").touch()


def score(capsys, line):
    assert main(["score", "--json", *line.split()]) == 0
    return json.loads(capsys.readouterr().out)


def test_lists_are_scored(capsys):
    report = score(capsys, "--letter c --earlier b,s red.txt BLUE.TXT empty.txt")
    assert report["letter"] == "C"
    assert [sheet["total"] for sheet in report["sheets"]] == [4, 4, 0]
    entries = report["sheets"][0]["entries"]
    statuses = ["shared", "repeat", "unique", "earlier_round", "wrong_letter"]
    assert [entry["status"] for entry in entries] == statuses
    assert (entries[0]["box"], entries[0]["ask"], entries[0]["question"]) == (None, False, None)


def test_sheets_with_one_name_are_one_players_pages(capsys):
    Path("Ben=x.txt").write_text("castle")
    report = score(capsys, "--letter C Anna=red.txt Ben=x.txt anna=BLUE.TXT 明=empty.txt")
    found = [(sheet["source"], sheet["seat"], sheet["total"]) for sheet in report["sheets"]]
    assert found == [
        ("red.txt", 0, 4),
        ("Ben=x.txt", 1, 1),
        ("BLUE.TXT", 0, 3),
        ("empty.txt", 2, 0),
    ]
    pages = (f"P{number}={file}" for number in range(12) for file in ("red.txt", "BLUE.TXT"))
    assert main(["score", "--letter", "C", *pages]) == 0
    assert capsys.readouterr().out.split()[-2:] == ["3", "P11"]


def test_a_list_is_parsed_with_the_letter_and_the_language(capsys):
    Path("red.txt").write_text("Parole con la G\ngatto gallo e gonna")
    (sheet,) = score(capsys, "--letter g --language it red.txt")["sheets"]
    assert [entry["text"] for entry in sheet["entries"]] == ["gatto", "gallo", "gonna"]


def test_a_photo_is_scored_against_a_list_and_annotated(capsys):
    cv2.imwrite("green.jpg", draw_sheet(["castle", "candle"], seed=1))
    report = score(capsys, "--letter C --annotate out.png --prior BLUE.TXT green.jpg red.txt")
    entries = report["sheets"][0]["entries"]
    assert [(entry["text"], entry["points"]) for entry in entries] == [("castle", 1), ("candle", 3)]
    assert cv2.imread("out.png").shape[1] > 1400


def test_entries_of_one_question_share_its_number():
    sheet = Sheet((Entry("cat"), Entry("cow"), Entry("cup")))
    questions = Question(((0, 2), (1, 2)), (("cup", "cup"),)), Question(((1, 0),), (("cat",),))
    report = reading_report("ab", Reading((sheet, sheet), questions), RoundContext("C"))
    entries = [entry for sheet in report.sheets for entry in sheet.entries]
    assert [entry.question for entry in entries] == [None, None, 1, 2, None, 1]
    assert [entry.ask for entry in entries] == [False, False, True, True, False, True]


def test_the_table_is_safe_for_a_terminal(capsys):
    Path("a\x1b[2J.txt").write_text("cat\ncow")
    assert main(["score", "--letter", "C", "a\x1b[2J.txt", "BLUE.TXT"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[2:5] == ["a?[2J.txt: 4 points", "1 cat shared", "3 cow unique"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("red.txt", "--letter"),
        ("--letter CC red.txt", "--letter"),
        ("--letter C --earlier B2 red.txt", "--earlier"),
        ("--letter C --language xx red.txt", "--language"),
        ("--letter C --engine abacus red.txt", "--engine"),
        ("--letter C --model lost.onnx red.txt", "--model"),
        ("--letter C --prior lost.txt red.txt", "--prior: lost.txt"),
        ("--letter C --annotate lost/out.png red.txt", "folder does not exist"),
        ("--letter C --annotate out.doc red.txt", ".png"),
        ("--letter C red.txt lost.txt", "lost.txt: no such file"),
        ("--letter C" + " red.txt" * 13, "at most 12"),
        ("--letter C" + " A=red.txt" * 9, "too many pages"),
        ("--letter C =red.txt", "a name needs"),
        ("--letter C Anna=lost.txt", "lost.txt: no such file"),
    ],
)
def test_bad_input_gets_one_line(capsys, line, cause):
    assert main(["score", *line.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_a_bad_last_photo_is_refused_before_any_is_read(capsys, monkeypatch):
    monkeypatch.setattr(Reader, "look", lambda *_: pytest.fail("a photo was read"))
    cv2.imwrite("good.jpg", draw_sheet(["cat"], seed=1))
    Path("cut.jpg").write_bytes(Path("good.jpg").read_bytes()[:9000])
    assert main(["score", "--letter", "C", "good.jpg", "cut.jpg"]) == 2
    assert "cut.jpg: the image is truncated" in capsys.readouterr().err


def test_lists_load_no_image_library():
    code = (
        "import sys; from kiosk.cli import main;"
        "assert main(['score', '--letter', 'C', 'red.txt']) == 0;"
        "assert not {'cv2', 'onnxruntime', 'PIL'} & set(sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
