"""Which entries are one word."""

from collections.abc import Sequence

from kiosk.words.lexicon import load_lexicon
from kiosk.words.spelling import fold, without_article


def group_words(texts: Sequence[str], language: str) -> list[int]:
    """Number the texts so that equal numbers mean one word."""
    lexicon = load_lexicon(language)
    numbers: dict[str, int] = {}
    result = []
    for text in texts:
        noun = without_article(text, language)
        records = lexicon.spelt(noun)
        key = records[0].bases[0] if records else fold(noun)
        result.append(numbers.setdefault(key, len(numbers)))
    return result


def same_word(first: str, second: str, language: str) -> bool:
    """Whether two texts, with no others beside them, are one word."""
    one, other = group_words((first, second), language)
    return one == other
