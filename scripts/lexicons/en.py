"""English: spellings from SCOWL, nouns from WordNet."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from kiosk.words import fold
from scripts.lexicons.draft import Draft, pairs, table
from scripts.lexicons.visible import KINDS

_PHRASES = {5, 6, 8, 13}
"""WordNet's lexicographer files: animal, artifact, body and food."""
_AMERICAN = "our>or re$>er is(?=[aei])>iz ys(?=e)>yz ll>l ogue>og [ao]e>e ence$>ense mme$>m"
_DIALECTS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")


def build(root: Path) -> Draft:
    draft = Draft("en")
    size_of = _scowl(root, "words")
    for word, size in size_of.items():
        seen = draft.zipf(word)
        # The larger lists hold oddities that are frequent only as typos and abbreviations.
        usual = size <= 50 or (size <= 60 and seen > 0) or (size <= 70 and seen >= 2)
        if size <= 70 or seen > 0:
            draft.add(
                word, suggested=usual and len(word) > (1 if size <= 35 else 2)
            ).headword = True
    _add_nouns(draft, root / "usr/share/wordnet", size_of)
    for name, size in (_scowl(root, "upper") | _scowl(root, "proper-names")).items():
        if len(name) > 2 and name.istitle() and (size <= 70 or draft.zipf(name) >= 2.5):
            known = name.lower() in draft.items
            draft.add(name, suggested=size <= 50 and draft.zipf(name) >= (4 if known else 3.3))
    for word in table("en", "nouns"):
        draft.add_noun(word, [_regular_plural(word)])
    for word in table("en", "not nouns"):
        draft.add(word, suggested=False).singulars.clear()
    for main, other in pairs("en", "feminines") + pairs("en", "variants"):
        for word in (main, other):
            if not draft.is_singular(word):
                draft.add_noun(word, [_regular_plural(word)])
    _link_feminines(draft)
    _link_spellings(draft, root)
    return draft


def _scowl(root: Path, kind: str, dialects: tuple[str, ...] = _DIALECTS) -> dict[str, int]:
    """Each word with the size of the smallest list that has it: 10 is commonest."""
    size_of: dict[str, int] = {}
    for size in (10, 20, 35, 40, 50, 55, 60, 70, 80):
        for dialect in dialects:
            path = root / f"usr/share/dict/scowl/{dialect}-{kind}.{size}"
            for word in path.read_text(encoding="utf-8").split() if path.exists() else ():
                if "'" not in word:
                    size_of.setdefault(word, size)
    return size_of


def _senses(wordnet: Path) -> dict[str, set[int]]:
    """Each common noun with the lexicographer files of its senses."""
    senses: defaultdict[str, set[int]] = defaultdict(set)
    for line in (wordnet / "data.noun").read_text().splitlines():
        if not line.startswith(" "):
            fields = line.split()
            for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
                if word.islower():
                    senses[word.replace("_", " ")].add(int(fields[1]))
    return senses


def _hardly_nouns(wordnet: Path) -> set[str]:
    """Words such as "take" that WordNet's tagged texts nearly never use as nouns."""
    uses: Counter[str] = Counter()
    as_noun: Counter[str] = Counter()
    for line in (wordnet / "cntlist.rev").read_text().splitlines():
        sense, _, count = line.split()
        word, place = sense.split("%")
        uses[word] += int(count)
        as_noun[word] += int(count) * place.startswith("1")
    return {word for word, count in uses.items() if count >= 25 and as_noun[word] < 0.04 * count}


def _add_nouns(draft: Draft, wordnet: Path, size_of: dict[str, int]) -> None:
    irregular: defaultdict[str, list[str]] = defaultdict(list)
    for line in (wordnet / "noun.exc").read_text().splitlines():
        plural, *singulars = (word.replace("_", " ") for word in line.split())
        for singular in singulars:
            irregular[singular].append(plural)
    senses, hardly = _senses(wordnet), _hardly_nouns(wordnet)
    for word, kinds in senses.items():
        visible, size = bool(kinds & KINDS), size_of.get(word, 99)
        if len(word) < 2 or (len(word) == 2 and size > 35) or (word in hardly and not visible):
            continue
        if word.isalpha():
            listed = word in draft.items and draft.items[word].suggested
            seen = draft.zipf(word) > 0
            suggested = listed or (visible and len(word) > 3 and (size <= 60 or seen))
            plurals = [p for p in _plurals(word) if p in size_of] + irregular.get(word, [])
            draft.add_noun(word, plurals, suggested=False)
            for form in (word, *plurals):
                usual = form == word or size_of.get(form, 99) <= 60 or draft.zipf(form) > 0
                draft.add(form, suggested=suggested and usual)
        elif kinds & _PHRASES and _is_everyday_phrase(word, size_of):
            draft.add_noun(word, _phrase_plurals(word, irregular))
    _add_unlisted_plurals(draft, size_of, hardly)


def _is_everyday_phrase(phrase: str, size_of: dict[str, int]) -> bool:
    words = re.split("[- ]", phrase)
    return len(words) <= 3 and all(size_of.get(word, 99) <= 40 or len(word) == 1 for word in words)


def _phrase_plurals(phrase: str, irregular: dict[str, list[str]]) -> list[str]:
    *front, last = re.split("([- ])", phrase)
    if phrase in irregular or len(front) > 2 or re.search("[^s]s$", last):
        return irregular.get(phrase, [])
    return ["".join(front) + irregular.get(last, [_regular_plural(last)])[0]]


def _add_unlisted_plurals(draft: Draft, size_of: dict[str, int], hardly: set[str]) -> None:
    """Take a word that WordNet lacks for a noun if it has a plural and no verb's forms."""
    for word in size_of:
        plural = _regular_plural(word)
        if len(word) < 4 or word in hardly or word not in draft.items or plural not in draft.items:
            continue
        stems = (word, word[:-1], word + word[-1])
        verb = word.endswith("ing") or any(stem + "ing" in size_of for stem in stems)
        if not (verb or draft.items[word].singulars or draft.items[plural].singulars):
            draft.add_noun(word, [plural], suggested=False)


def _regular_plural(word: str) -> str:
    if re.search("(s|x|z|ch|sh)$", word):
        return word + "es"
    if word.endswith("man"):
        return word[:-2] + "en"
    return word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"


def _plurals(word: str) -> Iterator[str]:
    yield _regular_plural(word)
    if word.endswith(("man", "ch")):
        yield word + "s"
    if word.endswith("o"):
        yield word + "es"


def _link_feminines(draft: Draft) -> None:
    for word in draft.items:
        masculine = re.sub("(?<=...)woman$", "man", word)
        if masculine != word and draft.is_singular(masculine):
            draft.same[word] = masculine


def _link_spellings(draft: Draft, root: Path) -> None:
    """Link colour to color and café to cafe."""
    apart = table("en", "without accent")
    twins = [(word, fold(word)) for word in draft.items if not word.isascii()]
    for word in _scowl(root, "words", ("british",)):
        rules = (rule.split(">") for rule in _AMERICAN.split())
        twins += [(word, re.sub(british, american, word)) for british, american in rules]
    for word, main in twins:
        if word != main and word in draft.items and main in draft.items and main not in apart:
            draft.same.setdefault(word, main)
            if draft.is_singular(main):
                draft.add_noun(word, [_regular_plural(word)], suggested=False)
