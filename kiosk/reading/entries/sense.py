"""How much a first reading looks like words. It decides which way up a line is.

The weights were set by hand, on the tuning rounds and on drawn sheets turned every way.
"""

import math

from kiosk.reading.context import RoundContext
from kiosk.reading.recognition import Recognition
from kiosk.words import fold, load_lexicon

_DOUBTFUL_LETTER = 0.4
"""A letter counts against the line when the fourth power of its confidence is below this."""
_FROM_LETTERS = (-0.5, 3.0)
_KNOWN_WORD = 1.5
_ROUND_LETTER = 2.0
_EVERYDAY_ZIPF = 2.5


def sense(seen: Recognition, context: RoundContext) -> float:
    """About 0 upside down, and 2 to 6 the right way up."""
    sure = sum(g.confidence**4 - _DOUBTFUL_LETTER for g in seen.glyphs if g.char.isalpha())
    words = [word for word in map(fold, seen.text.split()) if len(word) > 2]
    lettered = bool(words) and context.letter is not None and has_letter(words[0], context)
    return (
        min(max(sure, _FROM_LETTERS[0]), _FROM_LETTERS[1])
        + _KNOWN_WORD * has_known_word(seen, context)
        + _ROUND_LETTER * lettered / math.sqrt(1 + len(context.earlier))
    )


def has_known_word(seen: Recognition, context: RoundContext) -> bool:
    """Whether it spells an everyday word that is too long to be chance."""
    lexicon = load_lexicon(context.language)
    found = (lexicon.lookup(word) for word in map(fold, seen.text.split()) if len(word) > 3)
    return any(word and word.zipf > _EVERYDAY_ZIPF for word in found)


def has_letter(text: str, context: RoundContext) -> bool:
    """Whether the text begins with this round's letter or an earlier one's."""
    return fold(text)[:1] in tuple(fold((context.letter or "") + context.earlier))
