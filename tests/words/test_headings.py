import pytest

from kiosk.words.lists import is_heading


@pytest.mark.parametrize(
    "text",
    [
        "Second round",
        "round two",
        "LAST ROUND:",
        "2nd round",
        "Zweite Runde",
        "2e manche",
        "2ème manche",
        "Dernière manche",
        "terzo turno",
        "Ronda tres",
        "Séptima ronda",
        "total 8",
    ],
)
def test_a_counted_round_or_a_total_is_a_heading_anywhere(text):
    assert is_heading(text, "S", "en", at_top=False)


@pytest.mark.parametrize("text", ["second hand", "round table", "une lettre", "2 tour", "totem 3"])
def test_things_that_look_like_one_are_not(text):
    assert not is_heading(text, "S", "en", at_top=False)
