"""How each entry stands, and what to ask the table. Both go by points, and not by spelling.

Readings that score alike are weighed together: five unlikely words that nobody else has may
outweigh one that is on another sheet.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.vocabulary import is_everyday
from kiosk.rules.sheets import EntryRef, Question
from kiosk.words import group_words, initial

_WORTH_ASKING = 0.215
"""The least number of entries that an answer can be expected to put right. Lowering it trades more
questions for fewer silent errors."""
_WORTH_WEIGHING = 0.003
_WORTH_PAIRING = 0.03
"""How much more it must be for two entries together than for either alone."""
_MOSTLY = 0.75
_MOST_READINGS = 8
_MOST_PAIRED = 4
"""Of the entries that might be a word that nobody has for sure, the likeliest are compared."""
_NOTHING, _UNIQUE = -1, -2

Choices = Sequence[tuple[str | None, float]]
"""What an entry could be, with probabilities, a likely one first. None is no word. What is left
of the probability is for some other word, which nobody else has."""
_Pair = tuple[EntryRef, EntryRef]


@dataclass(frozen=True, slots=True)
class _Doubt:
    risk: float
    """How many entries' points an answer can be expected to put right."""
    refs: tuple[EntryRef, ...]
    same: Mapping[int, float]
    """For two entries, the chance that both are each word."""


class Decision:
    """A round's `texts` as they stand, and its `questions`. None is no word."""

    def __init__(self, choices: Mapping[EntryRef, Choices], context: RoundContext) -> None:
        self._language = context.language
        self._choices = {
            ref: [options[0], *(pair for pair in options[1:] if pair[1] >= _WORTH_WEIGHING)]
            for ref, options in choices.items()
        }
        self._word_of = _number_words(self._choices, context)
        self._chances = {ref: self._by_word(options) for ref, options in self._choices.items()}
        self._holders: defaultdict[int, dict[EntryRef, None]] = defaultdict(dict)
        self.texts: dict[EntryRef, str | None] = {}
        for ref, options in self._choices.items():
            self._stand(ref, options[0][0])
        self._decide()

    def _decide(self) -> None:
        """Give each entry its likeliest points, the least sure first. Then join likely pairs."""
        for ref in sorted(self.texts, key=lambda ref: self._chances[ref][self._word(ref)]):
            outcomes, chances = self._outcomes(ref), self._chances[ref]
            now = outcomes[self._outcome(ref, self._word(ref))]
            ways = [(self._outcome(ref, word), word) for word in chances]
            better = [(outcomes[x], chances[word], word) for x, word in ways if x != _NOTHING]
            if better and max(better)[0] > now:
                self._stand(ref, self._text(ref, max(better)[2]))
        for pair, same in self._pairs().items():
            is_alone = all(self._outcome(ref, self._word(ref)) == _UNIQUE for ref in pair)
            if is_alone and sum(same.values()) > 0.5:
                for ref in pair:
                    self._stand(ref, self._text(ref, max(same, key=same.__getitem__)))

    def questions(self) -> tuple[Question, ...]:
        """Those worth putting, the most doubtful first. No entry is in two."""
        alone = {ref: self._risk(ref) for ref in self.texts}
        doubts = [_Doubt(risk, (ref,), {}) for ref, risk in alone.items()]
        for (one, other), same in self._pairs().items():
            is_one_word = self._word(one) == self._word(other)
            risk = 2 * abs(is_one_word - sum(same.values()))
            lesser, greater = sorted((alone[one], alone[other]))
            if lesser >= _WORTH_ASKING and (is_one_word or risk > _MOSTLY * greater):
                # The one answer saves a second question.
                risk = lesser + greater
            if risk > greater + _WORTH_PAIRING:
                doubts.append(_Doubt(risk, (one, other), same))
        asked: list[Question] = []
        for doubt in sorted(doubts, key=lambda doubt: -doubt.risk):
            is_new = not any(ref in question.entries for question in asked for ref in doubt.refs)
            if doubt.risk >= _WORTH_ASKING and is_new:
                asked.append(self._question(doubt))
        return tuple(asked)

    def _by_word(self, options: Choices) -> dict[int, float]:
        chances: defaultdict[int, float] = defaultdict(float)
        for text, chance in options:
            chances[self._word_of[text]] += chance
        return dict(chances)

    def _word(self, ref: EntryRef) -> int:
        return self._word_of[self.texts[ref]]

    def _stand(self, ref: EntryRef, text: str | None) -> None:
        if ref in self.texts:
            del self._holders[self._word(ref)][ref]
        self.texts[ref] = text
        self._holders[self._word(ref)][ref] = None

    def _text(self, ref: EntryRef, word: int) -> str | None:
        """The entry's reading that stands for a word: as it stands, or else a real word."""
        if self._word(ref) == word:
            return self.texts[ref]
        texts = [text for text, _ in self._choices[ref] if self._word_of[text] == word]
        real = (t for t in texts if all(is_everyday(self._language, w) for w in (t or "").split()))
        return next(real, texts[0])

    def _others(self, ref: EntryRef, word: int | None = None) -> list[EntryRef]:
        """The other entries that stand as this word, or as the entry's own."""
        word = self._word(ref) if word is None else word
        return [] if word == _NOTHING else [x for x in self._holders[word] if x != ref]

    def _outcome(self, ref: EntryRef, word: int) -> int:
        """_NOTHING, _UNIQUE, or the word itself if the entry would share it."""
        others = self._others(ref, word)
        if word == _NOTHING or any(sheet == ref[0] for sheet, _ in others):
            return _NOTHING
        return word if others else _UNIQUE

    def _outcomes(self, ref: EntryRef) -> defaultdict[int, float]:
        chances = defaultdict(float, {_UNIQUE: max(0.0, 1 - sum(self._chances[ref].values()))})
        for word, chance in self._chances[ref].items():
            chances[self._outcome(ref, word)] += chance
        return chances

    def _risk(self, ref: EntryRef) -> float:
        now, total = self._outcome(ref, self._word(ref)), 0.0
        for then, chance in self._outcomes(ref).items():
            partners = sum(word >= 0 and len(self._others(ref, word)) == 1 for word in (now, then))
            total += chance * (then != now) * ((min(now, then) < 0) + partners)
        return total

    def _pairs(self) -> dict[_Pair, dict[int, float]]:
        """For entries of two sheets: the chance that both are each word that no third one has.

        Each owes most of its chance of such a word to the other, so the lesser chance is theirs.
        """
        hopefuls: defaultdict[int, list[EntryRef]] = defaultdict(list)
        for ref, chances in self._chances.items():
            for word in chances.keys() - {_NOTHING}:
                hopefuls[word].append(ref)
        found: defaultdict[_Pair, dict[int, float]] = defaultdict(dict)
        for word, refs in hopefuls.items():
            refs.sort(key=lambda ref: -self._chances[ref][word])
            for one, other in combinations(sorted(refs[:_MOST_PAIRED]), 2):
                if one[0] != other[0] and self._holders[word].keys() <= {one, other}:
                    found[one, other][word] = min(self._chances[x][word] for x in (one, other))
        return found

    def _question(self, doubt: _Doubt) -> Question:
        """How the entries stand, then their likeliest other readings."""
        refs, same = doubt.refs, doubt.same
        chances: defaultdict[tuple[str | None, ...], float] = defaultdict(float)
        standing = tuple(self.texts[ref] for ref in refs)
        for word, chance in same.items():
            is_so = all(self._word(ref) == word for ref in refs)
            chances[standing if is_so else (self._text(refs[0], word),) * 2] += chance
        # Where two entries are not one word, they are independent.
        apart = max(1e-6, 1 - sum(same.values()))
        for words in product(*(self._chances[ref] for ref in refs)):
            left = (self._chances[r][w] - same.get(w, 0) for r, w in zip(refs, words, strict=True))
            chances[tuple(map(self._text, refs, words))] += math.prod(left) / apart
        likeliest = sorted(chances, key=lambda answer: -chances[answer])
        answers = tuple(dict.fromkeys((standing, *likeliest[: _MOST_READINGS * len(refs)])))
        return Question(refs, answers, tuple(round(chances[answer], 4) for answer in answers))


def _number_words(
    choices: Mapping[EntryRef, Choices], context: RoundContext
) -> defaultdict[str | None, int]:
    """One number for the readings that are one word, and _NOTHING for those that cannot score."""
    texts = {text for options in choices.values() for text, _ in options if text}
    scoring = [
        text
        for text in sorted(texts)
        if (first := initial(text, context.language)) == context.letter or first.isdigit()
        if context.letter
    ]
    return defaultdict(
        lambda: _NOTHING, zip(scoring, group_words(scoring, context.language), strict=True)
    )
