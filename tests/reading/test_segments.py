import pytest

from kiosk.reading.context import RoundContext
from kiosk.reading.entries.segments import Gap, split_entries
from tests.reading.made_up import frames


def entries(line, letter="C"):
    """Each space is bare paper, half a letter wide; `~` is three times that."""
    seen = frames(line.replace("~", " "))
    gaps = [
        Gap(glyph.position - 0.01, glyph.position + 0.01, 1.5 if char == "~" else 0.5)
        for char, glyph in zip(line, seen.glyphs, strict=True)
        if char in " ~"
    ]
    return [seen.between(*span).text for span in split_entries(seen, gaps, RoundContext(letter))]


@pytest.mark.parametrize(
    "line",
    [
        "cat",
        "1. cat",
        "12) cat",
        "3 cat",
        "- cat",
        "• cat",
        "o cat",
        "cat 3",
        "cat (1)",
        "cat - 3",
        "cat +1",
        "cat 3 pts",
        "cat x",
        "2. cat~3",
    ],
)
def test_bullets_numbers_and_points_are_left_out(line):
    assert entries(line) == ["cat"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("cat, cow; coffee cup", ["cat", "cow", "coffee cup"]),
        ("cat, dog", ["cat", "dog"]),
        ("cat cow cup", ["cat", "cow", "cup"]),
        ("cat- cow", ["cat", "cow"]),
        ("coffee cup", ["coffee cup"]),
        ("cup of~tea", ["cup of tea"]),
        ("4 x 4", ["4 x 4"]),
        ("c,at", ["c,at"]),
        ("5it", ["5it"]),
    ],
)
def test_a_line_is_cut_only_where_entries_meet(line, expected):
    assert entries(line) == expected


def test_with_no_letter_a_line_stays_whole():
    assert entries("1. milk, eggs - 2", None) == ["milk, eggs - 2"]
