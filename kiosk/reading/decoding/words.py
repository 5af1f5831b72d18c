"""Readings of some writing as one word: from the dictionary, or freely spelt."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from kiosk.reading.context import RoundContext
from kiosk.reading.decoding import ctc
from kiosk.reading.decoding.priors import Candidate, describe, initial_prior
from kiosk.reading.decoding.vocabulary import LETTERS, look_up, near_words, spelling, word_tree
from kiosk.reading.recognition import ALPHABET, Recognition
from kiosk.rules.sheets import MAX_ENTRY_CHARS
from kiosk.words import fold, get_language, is_offensive

# All were set on the tuning rounds. Initials' limits are log-odds against the likeliest one.
_PLAINLY_WRITTEN = 0.9
_SURE_LETTER, _FAIRLY_SURE = 0.95, 0.8
_RIVAL_INITIAL = 4.0
_OTHER_INITIAL = 5.0
_HOPELESS_INITIAL, _HOPELESS_WORD = 9.0, 12.0
_NEAR_A_PLAIN_WORD, _ALWAYS_KEPT = 6, 4
_SAME_STROKES = (("d", "cl"), ("d", "ol"), ("m", "rn"), ("m", "nn"), ("w", "vv"), ("h", "li"))
_LOOK_ALIKE = 3.0
"""What a word's fit loses when it has to be taken for another with the same strokes."""


def is_plain(seen: Recognition, context: RoundContext, sure: float = _SURE_LETTER) -> bool:
    """Whether one view is enough: it is sure of known words, or of an earlier round's letter."""
    letters = [glyph for glyph in seen.glyphs if glyph.char.isalnum()]
    if len(letters) < 3:
        return False
    if fold(letters[0].char).upper() in tuple(context.earlier) and letters[0].confidence > 0.98:
        return True
    known = all(look_up(context.language, word) for word in seen.text.split())
    return known and min(glyph.confidence for glyph in letters) > sure


def clearest_of(views: Sequence[Recognition]) -> Recognition:
    """The clearest view. A lone capital that another view takes for a small letter is small."""
    seen = max(views, key=lambda view: view.clarity)
    if seen.text.isupper() or not any(view.text.islower() for view in views):
        return seen
    return replace(seen, glyphs=tuple(replace(g, char=g.char.lower()) for g in seen.glyphs))


def word_readings(
    frames: ctc.Stack,
    seen: Recognition,
    context: RoundContext,
    count: int = 14,
    most_initials: int = 3,
) -> list[Candidate]:
    """Readings of the frames as one word."""
    written = fold(seen.text)
    keys = [written] if written.isascii() and any(map(str.isalpha, written)) else []
    if context.letter is None:
        keys += _of_any_initial(frames, seen, context.language, count, most_initials)
    elif keys and _needs_no_search(seen, context):
        keys += near_words(context.language, written, _NEAR_A_PLAIN_WORD)
    else:
        keys += _of_a_round(frames, seen, context, count)
    fits = _fits(frames, keys, context.language)
    odds = {key: fit + math.log(initial_prior(key[0], context)) for key, fit in fits.items()}
    ranked = sorted(odds.values(), reverse=True) or [0.0]
    least = min(ranked[0] - _HOPELESS_WORD, *ranked[:_ALWAYS_KEPT])
    plain = seen.clarity >= _PLAINLY_WRITTEN
    found = []
    for key, fit in fits.items():
        if odds[key] < least and key != written:
            continue
        text = display(key, seen.text, context)
        word = look_up(context.language, text)
        if not (word.offensive if word else "-" in text and is_offensive(text, context.language)):
            found.append(describe(text, fit, context))
        elif plain and key == written:
            found.append(replace(describe(text, fit, context), listed=1e-3))
    return found


def _needs_no_search(seen: Recognition, context: RoundContext) -> bool:
    """Whether it is plainly a word that a player would list, or one of an earlier round."""
    first = fold(seen.text)[:1].upper()
    if not seen.knows_handwriting or not is_plain(seen, context, _FAIRLY_SURE):
        return False
    word = look_up(context.language, seen.text)
    return first in context.earlier or (first == context.letter and bool(word and word.noun))


def _of_any_initial(
    frames: ctc.Stack, seen: Recognition, language: str, count: int, most_initials: int
) -> list[str]:
    odds = _initial_odds(frames, RoundContext(None))
    best, *others = list(odds)[:most_initials]
    keys = _searched(frames, seen, (language, best, False), count)
    for first in others:
        if odds[first] > odds[best] - _RIVAL_INITIAL:
            keys += ctc.search(frames, word_tree(language, first, False), count)
    return keys


def _of_a_round(
    frames: ctc.Stack, seen: Recognition, context: RoundContext, count: int
) -> list[str]:
    """The round's own words are searched in full. Other letters' words earn nothing, so they
    get a full search only where it decides between this round and an earlier one."""
    odds, language = _initial_odds(frames, context), context.language
    own, best = fold(context.letter or ""), max(odds.values())
    lag = best - odds.get(own, -math.inf)
    keys = _searched(frames, seen, (language, own, True), count) if lag < _HOPELESS_INITIAL else []
    written = fold(seen.text)
    for first in list(odds)[:3]:
        earlier = first.upper() in context.earlier
        if first == own or odds[first] < best - (_RIVAL_INITIAL if earlier else _OTHER_INITIAL):
            continue
        if earlier and lag < _RIVAL_INITIAL:
            keys += ctc.search(frames, word_tree(language, first, True), count)
        else:
            keys += near_words(language, first + written[1:], count)
    return keys


def _searched(
    frames: ctc.Stack, seen: Recognition, words: tuple[str, str, bool], count: int
) -> list[str]:
    """The likeliest of the `words` (as `word_tree` takes them), and of spellings like theirs."""
    keys = ctc.search(frames, word_tree(*words), count)
    # What the quick recogniser leaves unclear is looked at again, and searched in full then.
    is_first_look = seen.knows_handwriting and len(frames.trust) == 1
    if is_first_look or (seen.clarity > _SURE_LETTER and fold(seen.text) in keys):
        return keys
    return keys + ctc.search(frames, spelling(*words), count // 3)


def _initial_odds(frames: ctc.Stack, context: RoundContext) -> dict[str, float]:
    """The log-odds of each initial, the likeliest first."""
    fits = ctc.first_letters(frames).tolist()
    odds = {c: fits[ALPHABET.index(c)] + math.log(initial_prior(c, context)) for c in LETTERS}
    return dict(sorted(odds.items(), key=lambda pair: -pair[1]))


def _fits(frames: ctc.Stack, keys: list[str], language: str) -> dict[str, float]:
    """The fit of each key, and of the words that a hand could have drawn as the best of them."""
    keys = list(dict.fromkeys(key[:MAX_ENTRY_CHARS] for key in keys))
    fits = dict(zip(keys, ctc.fit(frames, keys).tolist(), strict=True))
    for drawn in sorted(keys, key=lambda key: -fits[key])[:2]:
        for one, two in _SAME_STROKES:
            for meant in (drawn.replace(one, two, 1), drawn.replace(two, one, 1)):
                if look_up(language, meant) and not look_up(language, drawn):
                    fits[meant] = max(fits.get(meant, -math.inf), fits[drawn] - _LOOK_ALIKE)
    return fits


def display(key: str, written: str, context: RoundContext) -> str:
    """A dictionary word as the dictionary spells it; any other with the accents that were seen."""
    as_written = fold(written) == key
    seen = re.sub(r"[^\w'-]|_", "", written).strip("'-") if as_written else key
    word = look_up(context.language, seen)
    text = word.text if word and fold(word.text) == key else seen.lower()
    if "ß" in seen:
        # Both spellings have one key, and the lexicon may list the Swiss one.
        text = text[0] + seen[1:].lower()
    if context.letter is None:
        capitals = sum(map(str.isupper, written))
        if capitals > max(1, len(key) / 2):
            return text.upper()
        return text[0].upper() + text[1:] if written[:1].isupper() else text
    return (
        text if word and get_language(context.language).grammar.capitalises_nouns else text.lower()
    )
