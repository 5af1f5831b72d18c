"""The dictionary forms that one entry may stand for, whatever else is on the table."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import islice, product
from operator import or_

from kiosk.words.endings import singulars
from kiosk.words.languages import LANGUAGES
from kiosk.words.lexicon import Lexicon, WordForms, load_lexicon
from kiosk.words.slips import SAME_SOUND, corrections
from kiosk.words.spelling import accented, bare, parts, without_article

MAX_LETTERS = 80
"""A longer entry is compared by its letters alone."""
_MAX_PHRASE_FORMS = 12

_TYPED_ACCENT = re.compile(r"^([^'‘’]*[aeiou])['’]\s*$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Forms:
    """Names for what a text may be, the likeliest first. Texts that share one may be one word."""

    likely: tuple[str, ...]
    possible: tuple[str, ...] = ()
    """These count only if another entry is that word."""
    known: bool = True

    def __or__(self, other: "Forms") -> "Forms":
        return Forms(
            _unique(self.likely + other.likely),
            _unique(self.possible + other.possible),
            self.known or other.known,
        )


def forms_of(text: str, language: str) -> tuple[str, Forms]:
    """A text's letters without its article, and its forms. Equal letters are always one word."""
    if len(text) > MAX_LETTERS:
        text = " ".join(text.split())
    if len(text) > MAX_LETTERS:
        letters = bare(without_article(text, language), language) or text
        return letters, Forms((letters,))
    return _forms_of(text, language)


@lru_cache(maxsize=1024)
def _forms_of(text: str, language: str) -> tuple[str, Forms]:
    lexicon = load_lexicon(language)
    if LANGUAGES[language].grammar.types_accent_as_apostrophe:
        text = _TYPED_ACCENT.sub("\\1\N{COMBINING GRAVE ACCENT}", text)
    written, words = parts(text), parts(without_article(text, language))
    if not words:
        return text.strip(), Forms((text.strip(),))
    letters, forms = accented("".join(words), language), _of_words(words, lexicon)
    if text.isupper() and len(spellings := _accentings(words, lexicon)) > 1:
        # These letters stay capitals, so that "cote" takes none of the forms of COTE.
        letters = letters.upper()
        forms = reduce(or_, (_of_words(spelling, lexicon) for spelling in spellings))
    if words != written:
        # "A frame" is a frame, unless the only match on the table is an A-frame.
        forms |= Forms((), (bare("".join(written), language),), known=False)
    return letters, forms


def _of_words(words: Sequence[str], lexicon: Lexicon) -> Forms:
    if len(words) == 1:
        return _word(words[0], lexicon)
    letters = "".join(words)
    if whole := [r for r in lexicon.spelt(letters) if not r.unchecked]:
        return Forms(_bases(whole, lexicon)) | _phrase(words, lexicon)
    return _phrase(words, lexicon) | Forms((), (bare(letters, lexicon.language),), known=False)


def _accentings(words: Sequence[str], lexicon: Lexicon) -> list[tuple[str, ...]]:
    """What words in capitals may be, since capitals often lose their accents. First as written."""
    each = [_unique((word, *lexicon.with_accents(word))) for word in words]
    return list(islice(product(*each), _MAX_PHRASE_FORMS))


def _unique(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))


def _name(base: str, lexicon: Lexicon) -> str:
    """A dictionary form without accents, unless they tell it from another word."""
    key, spelling = bare(base, lexicon.language), accented(base, lexicon.language)
    return spelling if spelling != key and len(lexicon.keyed(key)) > 1 else key


def _bases(records: Iterable[WordForms], lexicon: Lexicon) -> tuple[str, ...]:
    return _unique(_name(base, lexicon) for record in records for base in record.bases)


def _word(word: str, lexicon: Lexicon) -> Forms:
    """The forms of one run of letters."""
    language = lexicon.language
    records = lexicon.spelt(word)
    key = bare(word, language)
    if records and not records[0].unchecked:
        return Forms(_bases(records, lexicon), _commoner_homophones(records[0], key, lexicon))
    compound, sound_compound = _compound(accented(word, language), lexicon)
    likely = [*compound, key]
    for singular in () if sound_compound else singulars(key, language):
        nouns = [r for r in lexicon.keyed(singular) if r.word.noun]
        likely += _bases(nouns, lexicon) or [singular]
    if records:
        return Forms(_unique(likely))
    # Baumlaus is no slip for Baumhaus, since it makes sense as it stands.
    found = corrections(key, language, SAME_SOUND) if sound_compound else corrections(key, language)
    likely += _bases((c.record for c in found if c.plain), lexicon)
    return Forms(_unique(likely), _bases((c.record for c in found), lexicon), known=False)


def _commoner_homophones(record: WordForms, key: str, lexicon: Lexicon) -> tuple[str, ...]:
    has_them = LANGUAGES[lexicon.language].grammar.has_rare_homophones
    if not has_them or not record.rare or not record.word.text.islower():
        return ()
    alike = (c.record for c in corrections(key, lexicon.language, SAME_SOUND))
    return _bases((r for r in alike if r.word.noun and r.word.zipf > record.word.zipf + 2), lexicon)


def _compound(word: str, lexicon: Lexicon) -> tuple[list[str], bool]:
    """The forms of a word by its last noun, and whether what comes before is a word too."""
    joints = LANGUAGES[lexicon.language].grammar.compound_joints
    guessed: list[str] = []
    for cut in range(3, len(word) - 2) if joints else ():
        heads = [r for r in lexicon.spelt(word[cut:]) if r.word.noun and not r.rare]
        if not heads:
            continue
        front = word[:cut]
        names = [bare(front, lexicon.language) + base for base in _bases(heads, lexicon)]
        stems = (front.removesuffix(joint) for joint in joints if front.endswith(joint))
        if any(not r.rare for stem in stems if len(stem) > 2 for r in lexicon.spelt(stem)):
            return names, True
        if not guessed and len(word) - cut >= 4:
            guessed = names
    return guessed, False


def _phrase(words: Sequence[str], lexicon: Lexicon) -> Forms:
    """The forms of a phrase, joined without spaces as those of a compound are."""
    each = [_in_phrase(words, place, lexicon) for place in range(len(words))]

    def joined(choices: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
        return _unique("".join(names) for names in islice(product(*choices), _MAX_PHRASE_FORMS))

    # The phrase's other words confirm a correction, as another sheet would.
    likely = joined(_unique(forms.likely + forms.possible[:1]) for forms in each)
    possible = joined(forms.possible or forms.likely for forms in each)
    return Forms(likely, possible, all(forms.known for forms in each))


def _in_phrase(words: Sequence[str], place: int, lexicon: Lexicon) -> Forms:
    """The forms of one word of a phrase, in which adjectives agree with their noun."""
    language, word = lexicon.language, words[place]
    grammar = LANGUAGES[language].grammar
    links, leading = grammar.links.split(), grammar.leading_adjectives.split()
    if word in links:
        return Forms((bare(word, language),))
    records = lexicon.spelt(word)
    last = place == len(words) - 1 or words[place + 1] in links
    if grammar.compound_joints and not last and records:
        # Only the last noun takes the plural: a glasses case is no glass case.
        spellings = (name for r in records for name in (r.adjective, r.word.text) if name)
        names = [_name(spelling, lexicon) for spelling in spellings]
        if (stem := re.sub(grammar.adjective_ending, "", word)) != word:
            names += (_name(stem, lexicon) for r in lexicon.spelt(stem) if r.adjective)
        return Forms(_unique(names))
    forms = _word(word, lexicon)
    if grammar.compound_joints or (place and words[place - 1] in links):
        return forms
    adjectives = (r.adjective for r in records if r.adjective and (place or r.adjective in leading))
    return (
        Forms(_unique(_name(adjective, lexicon) for adjective in adjectives), known=False) | forms
    )
