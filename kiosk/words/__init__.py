"""Languages, their lexicons, and the ruling on whether two entries are one word.

Every `language` argument is a code such as "en". No lexicon is read before it is needed.
"""

from kiosk.words.grouping import group_words, same_word
from kiosk.words.languages import LANGUAGES, Language, get_language
from kiosk.words.lexicon import Lexicon, Word, is_offensive, load_lexicon
from kiosk.words.spelling import fold, initial, parse_letter

__all__ = [
    "LANGUAGES",
    "Language",
    "Lexicon",
    "Word",
    "fold",
    "get_language",
    "group_words",
    "initial",
    "is_offensive",
    "load_lexicon",
    "parse_letter",
    "same_word",
]
