import random
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.word_forms import PAIRS, read_pairs
from kiosk.errors import BadInput
from kiosk.words import LANGUAGES, forms, group_words, initial, same_word

TUNING = list(read_pairs(PAIRS / "tuning.txt"))


def groups(texts, language):
    numbered = list(zip(texts, group_words(texts, language), strict=True))
    return {frozenset(text for text, m in numbered if m == n) for _, n in numbered}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("same", [True, False])
def test_pairs(language, same):
    pairs = [p for p in TUNING if (p.language, p.same) == (language, same)]
    assert len(pairs) > 20
    assert [p for p in pairs if same_word(p.first, p.second, language) != same] == []


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["axe,axes", "axis"]),
        ("en", ["A-frame", "a frame,frames"]),
        ("en", ["elephants,elefant,elephent"]),
        ("en", ["horse", "house,houes"]),
        ("it", ["pesca,pesche", "pesce,pesci"]),
        ("it", ["sala", "sale,sali"]),
        ("fr", ["pêche,peche", "péché"]),
        ("fr", ["COTE,côte"]),
        ("fr", ["COTES,côté,CÔTÉ"]),
        ("fr", ["COTE,cote", "côte,CÔTE"]),
        ("fr", ["PATE DE FOIE,pâté de foie"]),
        ("fr", ["d'encre,encre,D’ENCRE,l'encre"]),
        ("it", ["PAPA,papà"]),
        ("it", ["d'oro,oro"]),
        ("es", ["PAPA,papá"]),
        ("es", ["CAMPANA", "campaña"]),
        ("de", ["BAR", "Bär"]),
        ("de", ["Bar,Bars", "Bär,Baeren"]),
    ],
)
def test_a_doubtful_form_joins_one_word_in_any_order(language, expected):
    wanted = {frozenset(group.split(",")) for group in expected}
    for texts in permutations(",".join(expected).split(",")):
        assert groups(texts, language) == wanted


def test_numbers_follow_the_first_of_each_word():
    assert group_words(["dog", "cat", "Dogs", "?", "!", "?"], "en") == [0, 1, 0, 2, 3, 2]
    assert group_words([], "en") == []


def test_an_unknown_language_is_refused():
    with pytest.raises(BadInput, match="klingon"):
        group_words([], "klingon")


def test_very_long_entries_are_compared_by_their_letters():
    long = "cats and dogs " * 5000
    assert group_words([long, long.upper(), long + "x"], "en") == [0, 0, 1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_order_repeats_and_threads_change_nothing(language):
    texts = [text for p in TUNING if p.language == language for text in (p.first, p.second)]
    expected = groups(texts, language)
    rng = random.Random(1)
    shuffles = [rng.sample(texts, len(texts)) + rng.choices(texts, k=40) for _ in range(4)]
    forms._forms_of.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(groups, shuffles, [language] * 4)) == [expected] * 4


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.text(max_size=20), st.sampled_from(list(LANGUAGES)))
def test_any_text_is_itself_with_spaces_around_it(text, language):
    assert same_word(text, f" {text} ", language)
    assert initial(text, language) == initial(f" {text} ", language)
