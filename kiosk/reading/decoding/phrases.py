"""Readings of an entry as several words, and whether its spaces are more than lifts of the pen.

The priors were set by hand on the tuning photos, and checked on the tuning rounds.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kiosk.reading.context import RoundContext
from kiosk.reading.decoding import ctc
from kiosk.reading.decoding.breaks import Break, Line
from kiosk.reading.decoding.calibration import stack
from kiosk.reading.decoding.numbers import as_number
from kiosk.reading.decoding.priors import Candidate, describe
from kiosk.reading.decoding.vocabulary import look_up
from kiosk.reading.decoding.words import clearest_of, display, is_plain, word_readings
from kiosk.reading.recognition import Recognition
from kiosk.rules.sheets import MAX_ENTRY_CHARS
from kiosk.words import fold, initial, is_offensive

_PHRASE = 0.1
"""How likely an entry of a round is to go on with another word. Any other line is as not."""
_SPACED_WORD = 0.1
"""How much less likely than a known word an invented one is to be written with a space in it."""
_LONGEST_WORD = 26
_SURE_SPACE = 0.985
_SUREST_IN_A_ROUND = 0.95
"""Nearly all of a round's entries are one word, however wide a gap the pen leaves."""
_ARTICLE, _SIGN, _LONE_LETTER, _ILLEGIBLE = 0.3, 0.1, 0.002, 0.01
_SMALL_WORD_ZIPF, _SMALL_WORD_GAIN = 5.5, 1.0
"""Above this frequency a word is as common in a phrase as in prose, and gains for each step."""
_LEADING_LETTER = 3.0
_WORTH_A_SEARCH = 0.75
_DIGIT_AS_LETTER = 0.3
_MOST_PARTS = 3
"""One word reaches across fewer breaks than this."""
_WAYS = 3


@dataclass(frozen=True, slots=True)
class _Slot:
    """One word's place in a phrase, and its readings, the best first."""

    options: list[Candidate]
    """Their keys are what was drawn: that of "200g" may be "zoog"."""
    end: Break
    closed: float = 1.0
    """The probability that any space inside it is only a lift of the pen."""

    def weight(self) -> float:
        return self.options[0].weight() + math.log(self.closed * self.end.apart)


def spaced_readings(
    views: Sequence[Recognition], frames: ctc.Stack, context: RoundContext
) -> list[Candidate]:
    """Readings of some writing as one word and, where it may have spaces, as several."""
    line, clearest = Line(views), clearest_of(views)
    breaks = line.seen_breaks(numbers=context.letter is None)
    if context.letter and len(breaks) == 1:
        breaks = [replace(breaks[0], apart=min(breaks[0].apart, _SUREST_IN_A_ROUND))]
    long = breaks and len(fold(clearest.text)) > _LONGEST_WORD
    found = [] if long else word_readings(frames, clearest, context)
    closed = math.prod(1 - each.apart for each in breaks)
    if not breaks or (closed > 1 - _SURE_SPACE and _is_one_word(found)):
        return found
    phrases = [phrase for way in _ways(line, breaks, context) for phrase in _phrases(way, context)]
    fits = ctc.fit(frames, [phrase.key for phrase in phrases]).tolist()
    return [_despite_spaces(one, closed) for one in found] + [
        replace(phrase, key=fold(phrase.text), fit=fit)
        for phrase, fit in zip(phrases, fits, strict=True)
    ]


def _despite_spaces(word: Candidate, closed: float) -> Candidate:
    listed = word.listed * (1 if " " in word.text or "-" in word.text else closed)
    return replace(word, listed=listed, unlisted=word.unlisted * closed * _SPACED_WORD**closed)


def _is_one_word(found: list[Candidate]) -> bool:
    """Whether a dictionary word fits as well as anything, so that a space is a lift of the pen."""
    best = max((one.fit for one in found), default=0.0)
    return any(one.listed > 1e-4 and one.fit > best - 1.5 for one in found)


def _ways(line: Line, breaks: list[Break], context: RoundContext) -> list[list[_Slot]]:
    """The likeliest ways to take the line as several words."""
    article = _article(line, breaks[0], context) if context.letter else []
    edges = [*([] if article else [line.start]), *breaks, line.end]
    best: list[list[list[_Slot]]] = [[article]]
    for stop in range(1, len(edges)):
        ways, closed = [], 1.0
        for start in range(stop - 1, max(-1, stop - 1 - _MOST_PARTS), -1):
            if (edges[start], edges[stop]) != (line.start, line.end):
                parts = line.between(edges[start], edges[stop])
                slot = _Slot(_phrase_word(parts, context, leads=start == 0), edges[stop], closed)
                ways += [[*way, slot] for way in best[start]]
            if (closed := closed * (1 - edges[start].apart)) < 1 - _SURE_SPACE:
                break
        best.append(sorted(ways, key=lambda way: -sum(map(_Slot.weight, way)))[:_WAYS])
    return best[-1]


def _article(line: Line, end: Break, context: RoundContext) -> list[_Slot]:
    """The line's first word, if it is an article."""
    first = line.between(line.start, end)[0].text.strip("'’").lower()
    # `initial` passes over an article, and over nothing else.
    if first[:1] in "z" or initial(f"{first}{end.joint}zoo", context.language) != "Z":
        return []
    return [_Slot([Candidate(first, fold(first), "", 0.0, _ARTICLE, _ARTICLE)], end)]


def _phrases(slots: list[_Slot], context: RoundContext) -> list[Candidate]:
    """The best phrase, and those that differ from it in one word. They have no fit yet."""
    best = [slot.options[0] for slot in slots]
    variants = [best] + [
        [*best[:index], other, *best[index + 1 :]]
        for index, slot in enumerate(slots)
        for other in slot.options[1:]
    ]
    phrases = [_join(words, slots, context) for words in variants]
    return [phrase for phrase in phrases if any(map(str.isalpha, phrase.text)) and phrase.key]


def _phrase_word(
    views: list[Recognition], context: RoundContext, *, leads: bool
) -> list[Candidate]:
    """A few readings of one word of a phrase. One that `leads` probably has the round's letter."""
    seen = clearest_of(views)
    frames, key = stack(views, in_round=bool(context.letter)), fold(seen.text)
    signs = [sign for view in views for sign in _signs(view, frames, context, leads=leads)]
    if all(len(fold(view.text)) < 2 or view.text.isdigit() for view in views):
        found = []
    elif context.letter is None or leads:
        found = word_readings(frames, seen, context, 4)
    elif is_plain(seen, context) or seen.clarity < _WORTH_A_SEARCH:
        # Neither is worth making the tree of another initial for.
        text = display(key, seen.text, context) if key else ""
        safe = key and (is_plain(seen, context) or not is_offensive(text, context.language))
        found = [describe(text, _fit(frames, text), context)] if safe else []
    else:
        found = word_readings(frames, seen, replace(context, letter=None), 4, most_initials=1)
        found = [replace(one, text=display(one.key, seen.text, context)) for one in found]
    if not leads:
        gains = (math.exp(_SMALL_WORD_GAIN * _smallness(one.text, context)) for one in found)
        found = [
            replace(w, listed=min(1.0, w.listed * g)) for w, g in zip(found, gains, strict=True)
        ]

    def weight(one: Candidate) -> float:
        return one.weight() + _LEADING_LETTER * (leads and one.initial == context.letter)

    best = sorted(found + signs, key=weight, reverse=True)[:3]
    return best or [Candidate("…", "", "", 0.0, _ILLEGIBLE, _ILLEGIBLE)]


def _fit(frames: ctc.Stack, text: str) -> float:
    key = fold(text)
    return float(ctc.fit(frames, [key])[0]) if key and key.isascii() else 0.0


def _smallness(text: str, context: RoundContext) -> float:
    """Above 0 for the commonest words, such as those that join a phrase."""
    word = look_up(context.language, text)
    return max(0.0, word.zipf - _SMALL_WORD_ZIPF) if word else 0.0


def _signs(
    seen: Recognition, frames: ctc.Stack, context: RoundContext, *, leads: bool
) -> list[Candidate]:
    """Its readings as a number, a sign or a lone letter, which no dictionary can mend."""
    text, priors = seen.text, {}
    if text and (len(text) == 1 or not any(map(str.isalpha, text))):
        priors[text] = _LONE_LETTER if text.isalpha() and _smallness(text, context) < 0.5 else _SIGN
    # Further on, a lone s or l is likelier to have come off a word.
    if (number := as_number(seen)) and (leads or len(number) > 1):
        priors[number] = _SIGN * (1 if number == text else _DIGIT_AS_LETTER)
    return [Candidate(t, fold(text), "", _fit(frames, text), p, p) for t, p in priors.items()]


def _join(words: Sequence[Candidate], slots: Sequence[_Slot], context: RoundContext) -> Candidate:
    parts = ((word.text, slot.end.joint) for word, slot in zip(words, slots, strict=True))
    text = "".join(itertools.chain(*parts)).strip()[:MAX_ENTRY_CHARS]
    prior = math.prod(math.exp(word.weight() - word.fit) for word in words)
    prior *= math.prod(slot.closed * slot.end.apart for slot in slots)
    prior *= _PHRASE ** (len(words) - 1) if context.letter else 1
    drawn = "".join(word.key for word in words)[:MAX_ENTRY_CHARS]
    return Candidate(text, drawn, initial(text, context.language), 0.0, prior, 0.0)
