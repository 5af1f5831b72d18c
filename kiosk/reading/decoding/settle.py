"""Deciding a round: each entry's text, alternatives and confidence, and the questions to put."""

from collections.abc import Sequence

from kiosk.reading.context import RoundContext
from kiosk.reading.decoding.beliefs import Belief, weigh
from kiosk.reading.decoding.questions import Choices, Decision
from kiosk.reading.decoding.scan import Scan, Writing
from kiosk.rules.sheets import Entry, EntryRef, Reading, Sheet, Status

_ALTERNATIVES = 8


def settle(sheets: Sequence[Scan | Sheet], context: RoundContext) -> Reading:
    beliefs = weigh(sheets, context)
    choices: dict[EntryRef, Choices] = {}
    for s, sheet in enumerate(sheets):
        if isinstance(sheet, Sheet):
            for e, entry in enumerate(sheet.entries):
                choices[s, e] = [(None if entry.aside else entry.text, 1.0)]
        else:
            for e, writing in enumerate(sheet.writings):
                choices[s, e] = _choices(writing, beliefs[s, e])
    decision = Decision(choices, context)

    def read(s: int, scan: Scan) -> Sheet:
        numbered = enumerate(scan.writings)
        entries = (_entry(one, beliefs[s, e], decision.texts[s, e]) for e, one in numbered)
        return Sheet(tuple(entries), scan.problem)

    decided = (each if isinstance(each, Sheet) else read(s, each) for s, each in enumerate(sheets))
    return Reading(tuple(decided), decision.questions())


def _choices(writing: Writing, belief: Belief) -> Choices:
    """Whether it is a word at all comes before which word it is."""
    words = [(one.text, chance * writing.counts) for one, chance in belief.ranking]
    nothing = (None, 1 - writing.counts * (1 - belief.no_word))
    return [nothing, *words] if nothing[1] > 0.5 else [*words, nothing]


def _entry(writing: Writing, belief: Belief, text: str | None) -> Entry:
    chances = {one.text: chance for one, chance in belief.ranking}
    shown = text or next(iter(chances))
    is_struck = writing.struck > min(0.5, max(writing.stray, belief.no_word))
    aside = Status.CROSSED_OUT if is_struck else Status.NOT_A_WORD
    return Entry(
        shown,
        tuple(other for other in chances if other != shown)[:_ALTERNATIVES],
        round(chances[shown], 3),
        writing.box,
        writing.crop,
        None if text else aside,
    )
