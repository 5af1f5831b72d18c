"""A lexicon while it is being put together, and its writing to a file."""

import gzip
import importlib
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from math import log10
from pathlib import Path

from kiosk.words.spelling import accented, bare

TABLES = Path(__file__).parent / "tables"
FLOOR_ZIPF = 1.0
_SPELLING = re.compile(r"[a-zà-öø-ÿœß]+(?:[-' ][a-zà-öø-ÿœß]+)*", re.IGNORECASE)


@cache
def _tables(language: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    for line in (TABLES / f"{language}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            items = sections.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            items.extend(item.replace("_", " ") for item in line.split())
    return sections


def table(language: str, name: str) -> list[str]:
    """The items of one section of a language's table. An underscore there is a space."""
    return _tables(language).get(name, [])


def pairs(language: str, name: str) -> list[tuple[str, str]]:
    """The items of a section that are written first:second, or first:second:third and so on."""
    rows = (item.split(":") for item in table(language, name))
    return [(row[0], other) for row in rows for other in row[1:]]


@cache
def frequencies(language: str) -> dict[str, float]:
    return dict(importlib.import_module("wordfreq").get_frequency_dict(language, "large"))


def zipf(text: str, language: str) -> float:
    """A word's Zipf frequency, or 0 if unseen. A phrase's is a guess from its rarest word."""
    words = [text.casefold()] if text.isalpha() else re.split("[-' ]", text.casefold())
    share = min(frequencies(language).get(word, 0.0) for word in words)
    rarest = log10(share) + 9 if share else 0.0
    return rarest if len(words) == 1 else max(0.0, min(2.6, rarest - 1.8))


@dataclass
class Item:
    """One spelling. `singulars` is empty unless it is a noun."""

    text: str
    zipf: float
    suggested: bool = False
    singulars: list[str] = field(default_factory=list)
    adjective: str = ""
    offensive: bool = False
    visible: bool = False
    headword: bool = False
    unchecked: bool = False


class Draft:
    """The words of a language, by their spelling in lower case."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.items: dict[str, Item] = {}
        self.same: dict[str, str] = {}
        """From a feminine or a variant spelling to the noun that it counts as."""
        self.inflecting: defaultdict[str, set[str]] = defaultdict(set)
        """The plurals of each noun that has any."""
        self._only_itself = {word.lower() for word in table(language, "not plurals")}

    def zipf(self, text: str) -> float:
        return zipf(text, self.language)

    def add(self, text: str, *, suggested: bool) -> Item:
        """Record a word. The capitals of its first spelling are kept."""
        item = self.items.get(text.lower()) or Item(text, self.zipf(text))
        item.suggested |= suggested
        if _SPELLING.fullmatch(text):
            self.items[text.lower()] = item
        return item

    def add_noun(self, singular: str, plurals: Iterable[str], *, suggested: bool = True) -> None:
        for form in (singular, *plurals):
            item = self.add(form, suggested=suggested)
            if singular.lower() not in item.singulars:
                item.singulars.append(singular.lower())
            if form.lower() != singular.lower():
                self.inflecting[singular.lower()].add(form.lower())

    def add_adjective(self, form: str, base: str) -> None:
        self.add_other(form, inflected=form != base)
        if item := self.items.get(form.lower()):
            item.adjective = item.adjective or base
            item.suggested |= item.zipf >= 2.5

    def add_other(self, text: str, *, inflected: bool) -> None:
        """Record a word that is not a noun. Players seldom list those, so it must be common."""
        common = len(text) > 1 and self.zipf(text) >= (3.5 if inflected or len(text) < 4 else 2.5)
        self.add(text, suggested=common).headword |= not inflected

    def is_singular(self, text: str) -> bool:
        return text in self.items and text in self.items[text].singulars

    def apply_tables(self) -> None:
        """Apply the sections that every language's table may have."""
        for singular, plural in pairs(self.language, "plurals"):
            self.add_noun(singular, [plural])
        for word in table(self.language, "not plurals"):
            if self.items.get(word.lower(), Item(word, 0)).singulars:
                self.items[word.lower()].singulars = [word.lower()]
        for section in ("feminines", "variants"):
            for main, other in pairs(self.language, section):
                self.same[other.lower()] = main.lower()
        for word in table(self.language, "not feminines"):
            self.same.pop(word.lower(), None)
        for word in table(self.language, "not words"):
            self.items.pop(word.lower(), None)
        self._flag_offensive()

    def _flag_offensive(self) -> None:
        listed = {word.lower() for word in table(self.language, "offensive")} | self._borrowed()
        stems = tuple(word[:-1] for word in listed if word.endswith("*"))
        for word in sorted(listed):
            self.add(word, suggested=False)
        for word, item in self.items.items():
            only_listed = bool(item.singulars) and listed.issuperset(item.singulars)
            item.offensive |= word in listed or only_listed or word.startswith(stems)
        for word in table(self.language, "not offensive"):
            self.add(word, suggested=False).offensive = False

    def _borrowed(self) -> set[str]:
        """The offensive words that every language has, and those of English, which all borrow.

        A spelling that this language's dictionary has is a word of its own, such as the French
        "retard", unless the table says that it means the same everywhere.
        """
        english = table("en", "offensive")
        stems = tuple(word[:-1] for word in english if word.endswith("*"))
        words = {word.removesuffix("*") for word in english}
        plurals = {word + ("es" if word.endswith(("ch", "s")) else "s") for word in words}
        words.update(w for w in frequencies(self.language) if w in plurals or w.startswith(stems))
        own = {bare(word, self.language) for word in self.items}
        return {w for w in words if bare(w, self.language) not in own} | {
            *table("all", "offensive")
        }

    def bases(self, word: str) -> list[str]:
        """What a word counts as, the likeliest first."""
        singulars = sorted(
            self.items[word].singulars,
            key=lambda s: (s != word, s != word[:-1], -self.zipf(s), s),
        )
        others = singulars or [self.items[word].adjective or word]
        counted = (self.same.get(singular, singular) for singular in others)
        spellings: dict[str, str] = {}
        for base in (self.same.get(base, base) for base in counted):
            spellings.setdefault(accented(base, self.language), base)
        return list(spellings.values())

    def write(self, path: Path) -> None:
        """Write the file that `kiosk.words.lexicon` describes, the same bytes every time."""
        keyed: defaultdict[str, list[Item]] = defaultdict(list)
        for word, item in self.items.items():
            keyed[bare(word, self.language)].append(item)
        lines = [
            self._line(key, item) for key in sorted(keyed) for item in self._distinct(keyed[key])
        ]
        path.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))

    def _distinct(self, items: list[Item]) -> list[Item]:
        """One item for each way of accenting a key, since spacing and ß tell no words apart."""
        kept: dict[str, Item] = {}
        for item in sorted(
            items, key=lambda i: (not i.suggested, not i.singulars, -i.zipf, i.text)
        ):
            first = kept.setdefault(accented(item.text, self.language), item)
            if first.singulars and first.text.lower() not in self._only_itself:
                first.singulars += [s for s in item.singulars if s not in first.singulars]
        return list(kept.values())

    def _line(self, key: str, item: Item) -> str:
        bases = self.bases(item.text.lower())
        flags = "n" * bool(item.singulars) + "o" * item.offensive + "r" * (not item.suggested)
        flags += "u" * item.unchecked + "v" * item.visible
        fields = (
            key,
            "" if item.text == key else item.text,
            str(round(10 * max(FLOOR_ZIPF, item.zipf))),
            flags,
            "" if bases == [item.text.lower()] else ",".join(bases),
            item.adjective,
        )
        return "\t".join(fields) + "\n"
