"""Lists that are crowded, spaced out, ticked off or headed. No word may go unlisted."""

import cv2
import pytest

from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.candidates import find_candidates
from kiosk.reading.entries.segments import Gap
from kiosk.reading.entries.sense import has_letter
from kiosk.reading.entries.spaces import with_spaces
from kiosk.rules.sheets import Status
from tests.reading.made_up import PEN, frames, listed, paper, stroke
from tests.reading.sheets import WORDS, settled, standing


def test_lines_that_touch_are_two_entries(reader):
    words = ["canoe", "crocus", "camera", "cocoa", "cream"]
    rows = (60, 140, 164, 240, 310)
    assert standing(reader, paper({(110, y): w for y, w in zip(rows, words, strict=True)})) == words


def test_a_word_that_runs_into_the_next_column_is_its_own_entry(reader):
    words = ["cat", "caterpillar", "cup", "cow", "crown", "clock", "cake", "camel"]
    places = [(x, y) for x in (60, 268) for y in (80, 160, 240, 320)]
    assert standing(reader, paper(dict(zip(places, words, strict=True)))) == words


def test_widely_spaced_capitals_are_words(reader):
    words = ["COW", "CAP", "CORN", "CRAB", "COAT"]
    letters = {
        (100 + 60 * place, 70 + 100 * row): letter
        for row, word in enumerate(words)
        for place, letter in enumerate(word)
    }
    assert standing(reader, paper(letters)) == [word.lower() for word in words]


@pytest.mark.parametrize("letter", ["D", None])
def test_checkboxes_are_not_letters(reader, letter):
    words = ["door", "duck", "dress", "drum"]
    image = listed(words)
    for row in range(len(words)):
        cv2.rectangle(image, (68, 92 + 75 * row), (94, 122 + 75 * row), PEN, 3)
    assert standing(reader, image, RoundContext(letter)) == words


def test_a_label_is_listed_as_no_word_and_not_asked_about(reader):
    reading = settled(reader, listed(["Round 3", *WORDS[:3], "Total: 12"]))
    stray = Status.NOT_A_WORD
    assert [entry.aside for entry in reading.sheets[0].entries] == [stray, None, None, None, stray]
    assert reading.questions == ()


@pytest.mark.parametrize(("name", "questions"), [("Chiara", 1), ("Martin", 0)])
def test_a_name_is_listed_and_asked_about_if_it_has_the_letter(reader, name, questions):
    image = listed([name, *WORDS[:3]])
    stroke(image, (104, 133), (250, 134))
    reading = settled(reader, image)
    first = reading.sheets[0].entries[0]
    assert (first.text, first.aside) == (name.lower(), Status.NOT_A_WORD)
    assert [question.entries for question in reading.questions] == [((0, 0),)] * questions


@pytest.mark.parametrize("word", ["nut", "oak", "egg"])
def test_with_no_letter_no_word_has_the_letter(word):
    assert not has_letter(word, RoundContext(None))


def spaced(line, widths):
    """The line as read, with bare paper of these widths before the letters at these places."""
    seen = frames(line)
    places = {i: (seen.glyphs[i - 1].position + seen.glyphs[i].position) / 2 for i in widths}
    return with_spaces(seen, [Gap(at - 0.01, at + 0.01, widths[i]) for i, at in places.items()])


@pytest.mark.parametrize(
    ("line", "widths", "expected"),
    [
        ("oliveoil", {5: 1.0}, "olive oil"),
        ("car pet", {4: 0.1}, "carpet"),
        ("car pet", {4: 1.0}, "car pet"),
        ("big car pet", {4: 1.0, 8: 0.1}, "big carpet"),
        ("1 kg onions", {2: 0.6, 5: 0.6}, "1 kg onions"),
    ],
)
def test_bare_paper_decides_where_words_part(line, widths, expected):
    assert find_candidates([spaced(line, widths)], RoundContext(None))[0].text == expected
