"""What is still worth asking about a round, and the answers that decide the points.

The reader's questions are stored once. What is left of them follows from the rulings: an entry
that has been ruled on is not asked about, nor one whose readings all give the same points. Players
find the same things, so an answer also makes its word likelier on the other sheets.

Spelling seldom matters, so readings that score alike are one answer: the same word as on another
sheet, a word that nobody else has, or no word.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from kiosk.rules.rulings import UNREAD, respelt
from kiosk.rules.scoring import Marks
from kiosk.rules.sheets import Entry, EntryRef, Question, Sheet, Status
from kiosk.words import group_words

_PULL = 8.0
"""How much likelier a reading is when another sheet surely has that word. A cautious guess."""
_SURE = 0.86
"""No question is put once the readings that give one set of points are this likely together."""
_WORTH_SPELLING = 0.3
"""A unique word is offered by name if it has this share of the unique readings' chance."""
_MOST_WORDS = 3

Chances = dict[str | None, float]
"""What an entry may say. None is no word; a chance of 0 is one that the reader did not give."""
_Held = defaultdict[int, float]


@dataclass(frozen=True, slots=True)
class Answer:
    text: str | None
    """UNREAD is some other word, which nobody else has. None is no word."""
    same_as: EntryRef | None = None
    """An entry on another sheet that is then the same word."""
    settles_both: bool = False
    """That entry is in doubt too, and takes the same text."""


@dataclass(frozen=True, slots=True)
class OpenQuestion:
    entry: EntryRef
    answers: tuple[Answer, ...]
    """The likeliest first."""
    readings: tuple[str | None, ...]
    """All that the reader proposed, and no word."""

    @property
    def beside(self) -> EntryRef | None:
        """The handwriting to compare it with, if that is what the doubt is mostly about."""
        return next((answer.same_as for answer in self.answers[:2] if answer.same_as), None)

    @property
    def shown(self) -> tuple[EntryRef, ...]:
        """The entries whose handwriting is put to the table."""
        return (self.entry, self.beside) if self.beside else (self.entry,)


def _doubts(questions: Sequence[Question]) -> dict[EntryRef, Chances]:
    """A stored question may be about several entries, some shown only for comparison."""
    doubts: dict[EntryRef, Chances] = {}
    for question in questions:
        chances = question.chances or (0.0,) * len(question.answers)
        unlisted = max(0.0, 1 - sum(chances)) if question.chances else 0.0
        for position, ref in enumerate(question.entries):
            readings: Chances = {}
            for answer, chance in zip(question.answers, chances, strict=True):
                readings[answer[position]] = readings.get(answer[position], 0.0) + chance
            if len(readings) > 1:
                doubts.setdefault(ref, {**readings, UNREAD: unlisted})
    return doubts


def _twins(questions: Sequence[Question]) -> dict[tuple[EntryRef, str | None], EntryRef]:
    """For a reading of an entry: another that the reader would then read the same."""
    return {
        (ref, text): other
        for question in questions
        for answer in question.answers
        for ref, text in zip(question.entries, answer, strict=True)
        for other, its_text in zip(question.entries, answer, strict=True)
        if text and text == its_text and other[0] != ref[0]
    }


def _says(entry: Entry) -> str | None:
    return None if entry.aside and not entry.restored else entry.text


class Inquiry:
    """`readings` are the sheets as they were read, and `sheets` as the rulings leave them."""

    def __init__(
        self,
        questions: Sequence[Question],
        readings: Sequence[Sheet],
        sheets: Sequence[Sheet],
        ruled: Collection[EntryRef],
        language: str,
        score: Callable[[Sequence[Sheet]], Marks],
    ) -> None:
        self._readings, self._sheets, self._language = readings, sheets, language
        self._score, self._is_ruled_on = score, bool(ruled)
        self._asked, self._twins = _doubts(questions), _twins(questions)
        self._open = {ref: doubt for ref, doubt in self._asked.items() if ref not in ruled}
        self._tried: dict[tuple[EntryRef, str | None], Marks] = {}

    @cached_property
    def questions(self) -> tuple[OpenQuestion, ...]:
        """Seat by seat. Two entries that the reader doubts together are one question."""
        found: list[OpenQuestion] = []
        for ref in sorted(self._open, key=lambda ref: ref[0]):
            is_twin = any(self._twin(q.entry, a.text) == ref for q in found for a in q.answers)
            if not is_twin and (not self._is_ruled_on or self._is_in_doubt(ref)):
                found.append(self._question(ref))
        return tuple(found)

    def implied_by(self, text: str) -> dict[EntryRef, str]:
        """The entries that are now surely the word of the answer `text`, but read as another."""
        found = {}
        for ref in self._open:
            chances = self._weighed(ref)
            best = max(chances, key=chances.__getitem__)
            is_it = bool(best) and self._word_of[best] == self._word_of.get(text)
            if best and is_it and best != _says(self._entry(ref)) and chances[best] >= _SURE:
                found[ref] = best
        return found

    def _entry(self, ref: EntryRef) -> Entry:
        return self._sheets[ref[0]].entries[ref[1]]

    def _twin(self, ref: EntryRef, text: str | None) -> EntryRef | None:
        twin = self._twins.get((ref, text))
        return twin if twin in self._open else None

    def _is_in_doubt(self, ref: EntryRef) -> bool:
        chances, now = self._weighed(ref), _points(self._marks_now)
        is_weighed = any(chances.values())
        possible = (text for text in chances if text != UNREAD or is_weighed)
        others = [text for text in possible if _points(self._marks(ref, text)) != now]
        return sum(chances[text] for text in others) > 1 - _SURE if is_weighed else bool(others)

    def _question(self, ref: EntryRef) -> OpenQuestion:
        chances = self._weighed(ref)
        likeliest = sorted(chances, key=lambda text: -chances[text])
        alike: defaultdict[object, list[str | None]] = defaultdict(list)
        for text in likeliest:
            alike[self._outcome(ref, text)].append(text)
        odds: dict[Answer, float] = {}
        for outcome, texts in alike.items():
            together = sum(chances[text] for text in texts)
            if isinstance(outcome, tuple):
                odds[Answer(texts[0], outcome, outcome in self._open)] = together
            elif outcome is None:
                odds[Answer(None)] = together
            else:
                odds |= _unique_answers(texts, chances)
        ranked = sorted(odds, key=lambda answer: -odds[answer])
        ranked += [] if Answer(None) in odds else [Answer(None)]
        surplus = [answer for answer in ranked if answer.text][_MOST_WORDS:]
        readings = dict.fromkeys(text for text in (*likeliest, None) if text != UNREAD)
        return OpenQuestion(ref, tuple(a for a in ranked if a not in surplus), tuple(readings))

    def _outcome(self, ref: EntryRef, text: str | None) -> EntryRef | Status | None:
        """If it says `text`: the surest other entry of that word, or UNIQUE, or None for 0."""
        marks = self._marks(ref, text)
        own = marks[ref[0]][ref[1]]
        if not own.counts:
            return None
        others = [
            (seat, index)
            for seat, row in enumerate(marks)
            for index, mark in enumerate(row)
            if seat != ref[0] and mark.counts and mark.word == own.word
        ]
        if not others:
            return Status.UNIQUE
        return max(others, key=lambda x: (x not in self._open, self._entry(x).confidence))

    def _weighed(self, ref: EntryRef) -> Chances:
        """The reader's chances, moved by as much as the other sheets have become clearer."""
        before, now = self._holdings

        def pull(held: Sequence[_Held], text: str | None) -> float:
            others = (words for seat, words in enumerate(held) if seat != ref[0])
            return 1 + _PULL * min(1, sum(words[self._word_of[text]] for words in others))

        weights = {
            text: chance * pull(now, text) / pull(before, text) if text else chance
            for text, chance in self._open[ref].items()
        }
        total = sum(weights.values()) or 1.0
        return {text: weight / total for text, weight in weights.items()}

    @cached_property
    def _word_of(self) -> dict[str | None, int]:
        rows = (*self._readings, *self._sheets)
        texts = {_says(entry) for sheet in rows for entry in sheet.entries}
        texts.update(text for doubt in self._asked.values() for text in doubt)
        words = sorted(filter(None, texts))
        return dict(zip(words, group_words(words, self._language), strict=True))

    @cached_property
    def _holdings(self) -> tuple[list[_Held], list[_Held]]:
        return self._held(self._readings, self._asked), self._held(self._sheets, self._open)

    def _held(self, sheets: Sequence[Sheet], doubts: Mapping[EntryRef, Chances]) -> list[_Held]:
        """For each sheet, how likely it is to have each word."""
        held: list[_Held] = [defaultdict(float) for _ in sheets]
        for seat, sheet in enumerate(sheets):
            for index, entry in enumerate(sheet.entries):
                for text, chance in doubts.get((seat, index), {_says(entry): 1.0}).items():
                    if text:
                        held[seat][self._word_of[text]] += chance
        return held

    @cached_property
    def _marks_now(self) -> Marks:
        return self._score(self._sheets)

    def _marks(self, ref: EntryRef, text: str | None) -> Marks:
        """The round's marks if the entry, and any twin of that reading, said `text`."""
        refs = [each for each in (ref, self._twin(ref, text)) if each]
        if all(text == _says(self._entry(each)) for each in refs):
            return self._marks_now
        if (ref, text) not in self._tried:
            sheets = list(self._sheets)
            for seat, index in refs:
                entries = list(sheets[seat].entries)
                entries[index] = respelt(entries[index], text)
                sheets[seat] = replace(sheets[seat], entries=tuple(entries))
            self._tried[ref, text] = self._score(sheets)
        return self._tried[ref, text]


def _unique_answers(texts: Sequence[str | None], chances: Chances) -> dict[Answer, float]:
    """UNREAD is true of them all, so it stands for them unless one spelling is all but sure.

    The others give the same points, so they rank below every answer that gives other points.
    """
    together = sum(chances[text] for text in texts)
    named = [Answer(t) for t in texts if t and chances[t] >= _WORTH_SPELLING * together]
    is_sure = bool(named) and chances[named[0].text] >= _SURE * together
    first, *others = (*named, Answer(UNREAD)) if is_sure else (Answer(UNREAD), *named)
    return {first: together, **dict.fromkeys(others, -1.0)}


def _points(marks: Marks) -> list[int]:
    return [sum(mark.points for mark in row) for row in marks]
