import pytest

from kiosk.errors import BadInput
from kiosk.words import LANGUAGES, fold, get_language, initial, parse_letter


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("Coffee-Cup!", "coffeecup"),
        ("ŒUF", "oeuf"),
        ("STRAẞE", "strasse"),
        ("e\u0301cole", "ecole"),
        ("ﬁsh", "fish"),
        ("4 x 4", "4x4"),
        ("İ_ñ", "in"),
        ("?! 🙂", ""),
    ],
)
def test_fold(text, folded):
    assert fold(text) == folded


@pytest.mark.parametrize(
    ("language", "text", "letter"),
    [
        ("en", "a cat", "C"),
        ("en", '"The  Moon"', "M"),
        ("en", "A-frame", "A"),
        ("en", "the", "T"),
        ("en", "a ?", "A"),
        ("en", "theatre", "T"),
        ("en", "die cast", "D"),
        ("en", "4x4", "4"),
        ("en", "\ufeffa\u00a0cat", "C"),
        ("en", "...", ""),
        ("it", "l'albero", "A"),
        ("it", "L’ ape", "A"),
        ("it", "un´oca", "O"),
        ("it", "lago", "L"),
        ("fr", "de l'eau", "E"),
        ("fr", "École", "E"),
        ("fr", "œuf", "O"),
        ("fr", "dés rouges", "D"),
        ("de", "die", "D"),
        ("DE", "die Äpfel", "A"),
        ("es", "un ñu", "N"),
    ],
)
def test_initial(language, text, letter):
    assert initial(text, language) == letter


@pytest.mark.parametrize(("text", "letter"), [("c", "C"), (" É ", "E"), ("e\u0301", "E")])
def test_parse_letter(text, letter):
    assert parse_letter(text, "--letter") == letter


@pytest.mark.parametrize("text", ["", "ab", "4", "ß", "œ", "ж", "a!", "?"])
def test_a_bad_letter_is_refused_by_its_option(text):
    with pytest.raises(BadInput, match="--letter"):
        parse_letter(text, "--letter")


def test_languages_are_found_in_any_case():
    assert get_language("IT").name == "Italiano"
    with pytest.raises(BadInput, match=r"'xx'.*en, it, fr, de, es"):
        get_language("xx")


def test_decks():
    assert [len(language.deck) for language in LANGUAGES.values()] == [26, 21, 26, 26, 26]
    assert not set("JKWXY") & set(LANGUAGES["it"].deck)
    for language in LANGUAGES.values():
        assert set() < set(language.hard_letters) < set(language.deck)
