"""Which nouns name something that can be seen, by the kinds that WordNet gives their senses.

Italian and Spanish have wordnets that share its senses. French and German nouns follow their
translations into those two.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import mode

from scripts.lexicons import sources
from scripts.lexicons.draft import Draft

KINDS = {5, 6, 8, 13, 17, 18, 20, 27}
"""WordNet's lexicographer files: animal, artifact, body, food, object, person, plant, substance."""
_LEAST_SHARE = 0.3
_WORDNETS = {"it": "italian", "es": "spanish"}
_DICTIONARIES = {"it": "ita-spa", "fr": "fra-ita fra-spa", "de": "deu-spa", "es": ""}


def mark(draft: Draft, root: Path) -> None:
    shares = _shares(draft.language, root)
    for item in draft.items.values():
        singulars = (*item.singulars, *(draft.same.get(word, word) for word in item.singulars))
        item.visible = any(shares.get(word, 0) >= _LEAST_SHARE for word in singulars)


def _shares(language: str, root: Path) -> dict[str, float]:
    """For each noun, how much of its use is for things that can be seen."""
    if language == "en":
        return {noun: _share(kinds) for noun, kinds in _english(root).items()}
    found: defaultdict[str, list[float]] = defaultdict(list)
    for pair in _DICTIONARIES[language].split():
        known = _in_wordnet(_WORDNETS["it" if pair.endswith("ita") else "es"], root)
        for noun, translations in sources.freedict_nouns(root, pair):
            found[noun.lower()] += [known[word] for word in translations if word in known][:2]
    translated = {noun: max(shares) for noun, shares in found.items() if shares}
    return translated | (_in_wordnet(_WORDNETS[language], root) if language in _WORDNETS else {})


def _share(kinds: Sequence[int]) -> float:
    """The senses come with the commonest first."""
    weights = [1 / rank for rank in range(1, len(kinds) + 1)]
    return sum(w for w, kind in zip(weights, kinds, strict=True) if kind in KINDS) / sum(weights)


@cache
def _english(root: Path) -> dict[str, list[int]]:
    """Each noun with the kind of each of its senses."""

    def rows(name: str) -> list[list[str]]:
        lines = (root / "usr/share/wordnet" / name).read_text().splitlines()
        return [line.split() for line in lines if not line.startswith(" ")]

    kind_of = {row[0]: int(row[1]) for row in rows("data.noun")}
    return {
        row[0].replace("_", " "): [kind_of[sense] for sense in row[-int(row[2]) :]]
        for row in rows("index.noun")
    }


@cache
def _in_wordnet(name: str, root: Path) -> dict[str, float]:
    """MultiWordNet gives no kinds, but numbers its senses kind by kind. So a sense has the kind
    of its neighbours among the English nouns that have one sense only."""
    english = _english(root)
    numbers, kinds = zip(
        *sorted(
            (senses[0], english[noun][0])
            for noun, senses in sources.multiwordnet_senses("english").items()
            if len(senses) == len(english.get(noun, ())) == 1
        ),
        strict=True,
    )

    def kind(sense: int) -> int:
        place = bisect(numbers, sense)
        return int(mode(kinds[max(0, place - 5) : place + 5]))

    nouns = sources.multiwordnet_senses(name).items()
    return {noun.lower(): _share([*map(kind, senses)]) for noun, senses in nouns if senses}
