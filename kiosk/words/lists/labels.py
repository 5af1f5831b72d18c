"""Telling a heading from an entry by its words, on a typed list or a photographed one."""

import re

from kiosk.words.languages import LANGUAGES
from kiosk.words.spelling import fold, initial, parts


def any_language(kind: str) -> str:
    """A pattern for the `ListWords` of one kind. Guests do not all label in the game's language."""
    words = (word for x in LANGUAGES.values() for word in getattr(x.list_words, kind).split())
    return f"(?:{'|'.join(sorted(set(words)))})"


NAME_LABEL = re.compile(rf"^\W*{any_language('name')}\s*\d{{0,2}}\s*:", re.IGNORECASE)
_ROUND = re.compile(rf"\b{any_language('round')}\W+(?:\w|\d\d)\b(?!\W*\w{{2}})", re.IGNORECASE)
_TOTAL = re.compile(rf"^\W*{any_language('total')}\s*(?:[:=]|\d\d|\d\W*$)", re.IGNORECASE)
_NTH = rf"(?:{any_language('ordinals')}|\d\d?[a-z]{{1,4}})"
_NTH_ROUND = re.compile(
    rf"{_NTH}{any_language('round')}|{any_language('round')}"
    rf"(?:{any_language('ordinals')}|{any_language('numbers')})"
)
_TITLE = re.compile(any_language("title"))
_OWNED = re.compile(rf"\w+['’]s {any_language('title')}\W*", re.IGNORECASE)


def is_heading(text: str, letter: str | None, language: str, *, at_top: bool) -> bool:
    """Whether it names the round, its letter, the writer or a total."""
    words = parts(text)
    is_lettered = initial(text, language) == letter
    if len(words) > 1 and _NTH_ROUND.fullmatch(fold(text)):
        return True
    if NAME_LABEL.search(text) or _TOTAL.search(text) or _ROUND.search(text):
        # "tour 3" may be a tower with its points beside it.
        return at_top or not is_lettered or bool(re.search("[:=]", text))
    if at_top and _OWNED.fullmatch(text):
        return True
    if not letter or letter.lower() not in map(fold, words):
        return False
    is_title = any(_TITLE.fullmatch(word) for word in words)
    return is_title or (at_top and not is_lettered and fold(words[-1]) == letter.lower())
