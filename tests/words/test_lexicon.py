import subprocess
import sys

import pytest

from kiosk.words import LANGUAGES, Lexicon, fold, is_offensive, load_lexicon


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_letter_of_the_deck_has_nouns_that_can_be_looked_up(language):
    lexicon = load_lexicon(language)
    for letter in LANGUAGES[language].deck:
        words = lexicon.starting_with(letter)
        assert sum(word.noun for word in words) >= 10
        for word in (*words[::50], words[-1]):
            assert fold(word.text).startswith(letter.lower())
            assert lexicon.lookup(word.text) == word


@pytest.mark.parametrize(
    ("language", "written", "spelling"),
    [
        ("en", "ICE-CREAM", "ice cream"),
        ("en", "geese", "geese"),
        ("it", "annaffiatoi", "annaffiatoi"),
        ("fr", "oeufs", "œufs"),
        ("fr", "péché", "péché"),
        ("fr", "pêche", "pêche"),
        ("de", "giesskanne", "Gießkanne"),
        ("de", "Baer", "Bär"),
        ("es", "lapices", "lápices"),
    ],
)
def test_lookup_gives_the_noun_as_the_dictionary_spells_it(language, written, spelling):
    word = load_lexicon(language).lookup(written)
    assert (word.text, word.noun) == (spelling, True)


@pytest.mark.parametrize("text", ["", " ", "\t", "zzzzzz", "recieve", "ж", "\ud800"])
def test_lookup_of_what_is_no_word(text):
    assert load_lexicon("en").lookup(text) is None


def test_frequency_and_part_of_speech():
    lookup = load_lexicon("en").lookup
    assert lookup("the").zipf > lookup("cat").zipf > lookup("catamaran").zipf >= 1
    assert not any(lookup(word).noun for word in ("the", "was", "quickly"))
    assert not any(load_lexicon("de").lookup(word).noun for word in ("sind", "war", "seiner"))


def test_rare_words_are_known_but_not_suggested():
    lexicon = Lexicon("en", b"ant\t\t40\tn\t\t\nanta\t\t10\tnr\t\t\nbee\t\t40\tn\t\t\n")
    assert [word.text for word in lexicon.starting_with("A")] == ["ant"]
    assert [word.text for word in lexicon.starting_with(None)] == ["ant", "bee"]
    assert lexicon.starting_with("C") == ()
    assert lexicon.lookup("anta").zipf == 1


@pytest.mark.parametrize(
    ("language", "rude", "innocent"),
    [
        ("en", "Shit,bitches,big turd,porn,cock,nazi", "pussy willow,snigger,peacock,zorb"),
        ("it", "cazzo,stronzi", "cazzotto,finocchio,uccello,sega"),
        ("fr", "merde,putes", "chatte,queue,cul-de-sac"),
        ("de", "Scheisse,Arschlöcher", "Schwanz,Barsch,Vögel"),
        ("en", "motherfuckers,turdface,merde,puta", "cocktail,con,bite,sexton"),
        ("it", "milf,bitches,fucking,dildo", "rape,arse"),
        ("fr", "MILF,fuck,shit,cazzo", "retard,râpe"),
        ("de", "Milf,Pussy,merde", "dick,Ass,wog,Chili con Carne,Gartenbarsch"),
        ("es", "milf,asshole", "negro,rape,con"),
        ("es", "mierda,putas", "año,cono,concha,computadora"),
    ],
)
def test_offensive_words(language, rude, innocent):
    assert [text for text in rude.split(",") if not is_offensive(text, language)] == []
    assert [text for text in innocent.split(",") if is_offensive(text, language)] == []


@pytest.mark.parametrize(
    ("language", "seen", "unseen"),
    [
        ("en", "candle cows ladder", "concept courage"),
        ("it", "candela mucche scala", "concetto coraggio"),
        ("fr", "bougie vaches échelle", "concept courage"),
        ("de", "Kerze Kühe Hammer", "Begriff Mut"),
        ("es", "vela vacas escalera", "concepto valentía"),
    ],
)
def test_nouns_that_can_be_seen(language, seen, unseen):
    lookup = load_lexicon(language).lookup
    assert [word for word in f"{seen} {unseen}".split() if lookup(word).visible] == seen.split()


def test_import_is_light_and_only_the_language_asked_for_is_loaded():
    program = (
        "import sys; from kiosk.words import lexicon, same_word; print(list(lexicon._loaded));"
        "same_word('a', 'b', 'it'); print(list(lexicon._loaded), 'numpy' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout.splitlines() == ["[]", "['it'] False"]


def test_a_common_word_keeps_its_sharp_s_beside_a_rare_one_without():
    assert load_lexicon("de").lookup("strasse").text == "Straße"
