"""The languages that the kiosk plays in."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_uppercase
from types import MappingProxyType

from kiosk.errors import BadInput


@dataclass(frozen=True, slots=True)
class Language:
    """A language of play. The easy deck is `deck` without `hard_letters`."""

    code: str
    name: str
    deck: str
    hard_letters: str
    articles: tuple[str, ...]
    """In lower case, each before any shorter one that it begins with. Elided ones end in '."""


def _language(code: str, name: str, hard: str, articles: str, without: str = "") -> Language:
    deck = "".join(letter for letter in ascii_uppercase if letter not in without)
    return Language(code, name, deck, hard, tuple(articles.split(",")))


LANGUAGES: Mapping[str, Language] = MappingProxyType(
    {
        "en": _language("en", "English", "QUXYZ", "a,an,the"),
        "it": _language(
            "it",
            "Italiano",
            "HQUZ",
            "il,lo,la,i,gli,le,l',un',un,uno,una,del,dello,della,dell',dei,degli,delle",
            without="JKWXY",
        ),
        "fr": _language("fr", "Français", "KQUWXYZ", "le,la,les,l',un,une,des,du,de la,de l'"),
        "de": _language("de", "Deutsch", "CQXY", "der,die,das,den,dem,ein,eine,einen,einem,einer"),
        "es": _language("es", "Español", "KQWXYZ", "el,la,los,las,un,una,unos,unas"),
    }
)


def get_language(code: str) -> Language:
    """The language with this code, in any case. Raises `BadInput` for an unknown one."""
    try:
        return LANGUAGES[code.strip().lower()]
    except KeyError:
        raise BadInput(f"unknown language {code!r}: choose from {', '.join(LANGUAGES)}") from None
