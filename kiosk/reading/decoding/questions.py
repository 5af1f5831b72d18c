"""Choosing what to ask the table: only doubts that could change points, one entry at a time."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.vocabulary import is_everyday
from kiosk.rules.sheets import EntryRef, Question
from kiosk.words import group_words, initial

MAX_ANSWERS = 4
_WORTH_ASKING = 0.24
"""The least number of entries that an answer can be expected to put right. Lowering it trades more
questions for fewer silent errors."""
_WORTH_OFFERING = 0.002
_LIKELY_SPELLING = 0.15
"""A less likely reading that no dictionary holds is only clutter among the answers."""

Choices = Sequence[tuple[str | None, float]]
"""What an entry could be, with probabilities; how it stands comes first. None is no word."""


class _Round:
    """Who holds which word, to tell in constant time whether another reading changes points."""

    def __init__(self, choices: Mapping[EntryRef, Choices], context: RoundContext) -> None:
        self.choices = choices
        standing = {options[0][0] for options in choices.values()}
        texts = {text for options in choices.values() for text, _ in options}
        # Scoring groups the standing texts alone, so they go first.
        ordered = sorted(filter(None, standing)) + sorted(filter(None, texts - standing))
        letter = (context.letter or "").upper()
        ordered = [
            t for t in ordered if (c := initial(t, context.language)) == letter or c.isdigit()
        ]
        self.word_of: dict[str | None, int] = dict(
            zip(ordered, group_words(ordered, context.language), strict=True)
        )
        self.holders: defaultdict[int | None, list[EntryRef]] = defaultdict(list)
        for ref, options in choices.items():
            if options[0][0] in self.word_of:
                self.holders[self.word_of[options[0][0]]].append(ref)

    def outcome(self, ref: EntryRef, text: str | None) -> tuple[str, int | None]:
        """The entry's own score, and the word if its one other writer's score hangs on it too."""
        word = self.word_of.get(text)
        others = [sheet for sheet, entry in self.holders[word][:4] if (sheet, entry) != ref]
        if word is None or ref[0] in others:
            return "nothing", None
        if not others:
            return "unique", None
        return "shared", word if len(set(others)) == 1 else None

    def rivals(self, ref: EntryRef) -> Choices:
        """The entry's other readings that would change points."""
        now = self.outcome(ref, self.choices[ref][0][0])
        return [pair for pair in self.choices[ref][1:] if self.outcome(ref, pair[0]) != now]

    def risk(self, ref: EntryRef) -> float:
        """How many entries' points an answer can be expected to put right."""
        now = self.outcome(ref, self.choices[ref][0][0])
        total = 0.0
        for text, chance in self.rivals(ref):
            then = self.outcome(ref, text)
            others = len({now[1], then[1]} - {None}) if now[1] != then[1] else 0
            total += chance * ((now[0] != then[0]) + others)
        return total


def ask(choices: Mapping[EntryRef, Choices], context: RoundContext) -> tuple[Question, ...]:
    """The questions worth putting, the most doubtful first."""
    round_ = _Round(
        {
            ref: [options[0], *(pair for pair in options[1:] if pair[1] >= _WORTH_OFFERING)]
            for ref, options in choices.items()
        },
        context,
    )
    risks = {ref: round_.risk(ref) for ref in choices}
    unsure = sorted((r for r in risks if risks[r] >= _WORTH_ASKING), key=lambda r: -risks[r])
    return tuple(_question(ref, round_, context.language) for ref in unsure)


def _question(ref: EntryRef, round_: _Round, language: str) -> Question:
    """How the entry stands, its likeliest rival, then whatever else is likeliest.

    A word is offered once: a choice between a singular and its plural changes nothing. Nor does
    one between two readings that cannot score, so together they are one answer.
    """
    options = round_.choices[ref]
    shown = {text: _shown(text, round_.word_of, options, language) for text, _ in options}
    standing = options[0][0]
    if standing not in round_.word_of or _is_real(standing, language):
        shown = {text: standing if as_ == shown[standing] else as_ for text, as_ in shown.items()}
    shown[standing] = standing
    chances: defaultdict[str | None, float] = defaultdict(float)
    for text, chance in options:
        chances[shown[text]] += chance
    others = [t for t in chances if chances[t] >= _LIKELY_SPELLING or _is_real(t, language)]
    rival = shown[round_.rivals(ref)[0][0]]
    offered = list(dict.fromkeys((standing, rival, *others)))[:MAX_ANSWERS]
    answers = tuple((text,) for text in offered)
    return Question((ref,), answers, tuple(round(chances[text], 4) for text in offered))


def _shown(
    text: str | None, word_of: Mapping[str | None, int], options: Choices, language: str
) -> str | None:
    """The reading that stands for all those that score as `text` does: a real word, if any is."""
    alike = [pair for pair in options if word_of.get(pair[0]) == word_of.get(text)]
    if text in word_of:
        return next((other for other, _ in alike if _is_real(other, language)), alike[0][0])
    likely = (other for other, chance in alike if chance >= _LIKELY_SPELLING)
    return next((other for other in likely if _is_real(other, language)), None)


def _is_real(text: str | None, language: str) -> bool:
    return all(is_everyday(language, word) for word in (text or "").split())
