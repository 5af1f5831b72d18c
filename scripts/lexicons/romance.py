"""What Italian, French and Spanish have in common: feminines, and phrases led by their noun."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from scripts.lexicons.draft import Draft, pairs, table

Plurals = Callable[[str], list[str]]
_PHRASE = re.compile(r"(\w+)( (?:à|a|au|aux|da|de|del|di|du|en) (?:la |l')?\w+| d'\w+)")


def changed(word: str, rules: str) -> Iterator[str]:
    """A word under each matching rule of a list such as "o>a tore>trice"."""
    for rule in rules.split():
        ending, replacement = rule.split(">")
        if found := re.search(ending + "$", word):
            yield word[: found.start()] + replacement


def add_phrases(draft: Draft, phrases: Iterable[str], plurals: Plurals) -> None:
    """Add the phrases of the pattern "pomme de terre" that are made of everyday words."""
    for phrase in phrases:
        found = _PHRASE.fullmatch(phrase)
        if found and phrase.islower() and draft.is_singular(found[1]) and draft.zipf(phrase) > 1.2:
            draft.add_noun(phrase, [plural + found[2] for plural in plurals(found[1])[:1]])


def add_table_nouns(draft: Draft, plurals: Plurals) -> None:
    """Add the nouns that the language's table names, with their regular plurals."""
    linked = pairs(draft.language, "feminines") + pairs(draft.language, "variants")
    for word in (*table(draft.language, "nouns"), *(word for pair in linked for word in pair)):
        draft.add_noun(word, [] if draft.is_singular(word) else plurals(word))


def link_feminines(
    draft: Draft, animate: Mapping[str, list[bool]], rules: str, plurals: Plurals
) -> None:
    """Link the name of a person or animal to its feminine, unless that names a thing as well."""
    beings = set(table(draft.language, "beings"))
    for masculine in sorted(beings):
        draft.add_noun(masculine, plurals(masculine))
    for masculine in sorted(beings.union(animate)):
        senses = animate.get(masculine, [])
        listed = masculine in beings
        if not listed and not (draft.is_singular(masculine) and 0 < len(senses) <= 2 * sum(senses)):
            continue
        for feminine in changed(masculine, rules):
            seen = feminine in draft.items or draft.zipf(feminine) > 0
            if (listed and seen) or (feminine in draft.items and all(animate.get(feminine, []))):
                common = draft.items[masculine].suggested and draft.zipf(feminine) > 0
                draft.add_noun(feminine, plurals(feminine), suggested=common)
                draft.same[feminine] = masculine
