import pytest

from kiosk.reading.context import RoundContext
from kiosk.reading.photo import photo_from_frame
from tests.reading.made_up import listed


@pytest.mark.parametrize("height", [30, 52])
def test_a_comma_after_a_word_is_no_plural(reader, height):
    words, context = ["cat", "candle", "cloud", "cow", "cups"], RoundContext("C")
    photo = photo_from_frame(listed([f"{word}," for word in words], height=height))
    [sheet] = reader.settle([reader.scan(photo, context)], context).sheets
    assert [entry.text for entry in sheet.entries] == words
