import pytest

from kiosk.errors import BadInput, Flaw
from kiosk.inputs.text import ENCODINGS, decode_text

UNMARKED = ("utf-16-le", "utf-16-be")


def saved(text, encoding):
    return text.replace("\n", "\r\n").encode(encoding)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    ["", "ox\nowl", "cat\ncafé", "Straße", "ÉTÉ\n", "“cœur”\nl’été\n", "cat\n" * 70_000 + "é\n"],
    ids=lambda text: text[:9],
)
def test_short_and_long_texts_come_back_from_every_encoding(text, encoding):
    assert decode_text(saved(text, encoding), "a.txt") == text


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["ox", "âne", "león", "café"])
def test_a_few_letters_are_read_or_refused_but_never_misread(text, encoding):
    if encoding in UNMARKED:
        with pytest.raises(BadInput) as refusal:
            decode_text(saved(text, encoding), "a.txt")
        assert refusal.value.flaw is Flaw.NOT_TEXT
    else:
        assert decode_text(saved(text, encoding), "a.txt") == text
