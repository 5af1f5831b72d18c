"""The table's decisions about a round. They are laid over the readings, so any can be undone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from kiosk.rules.sheets import Entry, EntryRef, Sheet, Status
from kiosk.words import same_word

VACANT = Entry("", aside=Status.CROSSED_OUT)
"""Holds the place of an added word that was undone, so that later entries keep their numbers."""
UNREAD = ""
"""As an answer: a word that nobody else has, and that is known by its handwriting alone."""


class Verdict(StrEnum):
    ANSWER = "answer"
    RESPELL = "respell"
    ADD = "add"
    DIVIDE = "divide"
    """The first entry is several words; the other entries are new, and take the rest of them."""
    JOIN = "join"
    SPLIT = "split"
    RESTORE = "restore"
    SECOND_MEANING = "second_meaning"
    ALSO_BY_HAND = "also_by_hand"
    FALLS = "falls"
    STANDS = "stands"
    ADJUST = "adjust"
    COUNT = "count"
    SWAP = "swap"
    """The sheets of `seat` and of seat `number` have changed places."""


class Reason(StrEnum):
    """Why a word is challenged."""

    NOT_THERE = "not_there"
    COPIED = "copied"
    NOT_A_WORD = "not_a_word"


class Approval(StrEnum):
    """What has become of a phone's ruling in its own favour."""

    WAITING = "waiting"
    GIVEN = "given"
    REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class Ruling:
    verdict: Verdict
    entries: tuple[EntryRef, ...] = ()
    texts: tuple[str | None, ...] = ()
    """For ANSWER, RESPELL, ADD and DIVIDE: each entry's text, or None to cross it out."""
    word: str = ""
    """The word as it stood, to name the ruling by."""
    seat: int | None = None
    number: int = 0
    """Points for ADJUST and COUNT; which meaning for SECOND_MEANING."""
    counts_as: Status | None = None
    reason: Reason | None = None
    for_all: bool = False
    """For FALLS: the vote was against everyone who wrote the word."""
    by: int | None = None
    """The seat whose phone made it; None for the kiosk."""
    undone: bool = False
    bars: bool = False
    """For FALLS: its writers cannot bring the word back by adding or respelling an entry."""
    disguises: tuple[str, ...] = ()
    """For each of `texts`, if any: the fallen word that it passes for."""
    approval: Approval | None = None
    """Until it is given, the ruling is `undone`."""
    reach: tuple[bool, ...] = ()
    """For SWAP: whether it changed each of the later rounds that were revealed by then."""


def overlay(sheets: Sequence[Sheet], rulings: Sequence[Ruling], language: str) -> tuple[Sheet, ...]:
    """The sheets as the rulings leave them."""
    entries = [list(sheet.entries) for sheet in sheets]
    bars = _Bars(language)
    for serial, ruling in enumerate(rulings):
        for position, (seat, index) in enumerate(ruling.entries):
            row = entries[seat]
            row += [VACANT] * (index + 1 - len(row))
            before = row[index]
            if ruling.verdict is Verdict.DIVIDE and position:
                before = row[ruling.entries[0][1]]
            if not ruling.undone and (before is not VACANT or ruling.verdict is Verdict.ADD):
                after = _ruled(before, ruling, position, serial)
                row[index] = bars.follow(ruling, seat, before, after)
                if ruling.disguises and bars.against(seat, ruling.disguises[position]):
                    row[index] = replace(row[index], barred=True)
    return tuple(
        Sheet(tuple(row), sheet.problem) for row, sheet in zip(entries, sheets, strict=True)
    )


class _Bars:
    """The words that have been voted down so far, each for one seat or (None) for all."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._words: set[tuple[int | None, str]] = set()

    def follow(self, ruling: Ruling, seat: int, before: Entry, after: Entry) -> Entry:
        """Note what `ruling` does to an entry, and bar it if that brings a fallen word back."""
        if ruling.bars and before.text:
            self._words.add((None if ruling.for_all else seat, before.text))
        elif ruling.verdict is Verdict.RESTORE and (before.rejected or before.barred):
            self._words -= self.against(seat, after.text)
        elif (before.text != after.text or before.aside) and self.against(seat, after.text):
            return replace(after, barred=True)
        return after

    def against(self, seat: int, word: str) -> set[tuple[int | None, str]]:
        return {
            (whose, text)
            for whose, text in self._words
            if whose in (None, seat) and same_word(text, word, self._language)
        }


def _ruled(entry: Entry, ruling: Ruling, position: int, serial: int) -> Entry:
    match ruling.verdict:
        case Verdict.ANSWER | Verdict.RESPELL:
            return respelt(entry, ruling.texts[position])
        case Verdict.ADD:
            return Entry(ruling.texts[position] or "", counts_as=ruling.counts_as)
        case Verdict.DIVIDE:
            return Entry(ruling.texts[position] or "", box=entry.box, crop=entry.crop)
        case Verdict.JOIN:
            return replace(entry, links=(*entry.links, serial), restored=True)
        case Verdict.SPLIT:
            return replace(entry, links=(), apart=True)
        case Verdict.RESTORE:
            return replace(entry, restored=True, rejected=False, fell_for_all=False, barred=False)
        case Verdict.SECOND_MEANING:
            return replace(entry, meaning=ruling.number, links=())
        case Verdict.ALSO_BY_HAND:
            return replace(entry, also_by_hand=True)
        case Verdict.FALLS:
            return replace(entry, rejected=True, fell_for_all=ruling.for_all)
        case Verdict.STANDS | Verdict.ADJUST | Verdict.COUNT | Verdict.SWAP:
            return entry


def respelt(entry: Entry, text: str | None) -> Entry:
    """The entry once it is settled that it says `text`."""
    if text is None:
        is_no_word = entry.aside is Status.NOT_A_WORD
        aside = Status.NOT_A_WORD if is_no_word else Status.CROSSED_OUT
        return replace(entry, aside=aside, restored=False, counts_as=None)
    if text == entry.text:
        return replace(entry, aside=None, confidence=1.0)
    others = tuple(t for t in (entry.text, *entry.alternatives) if t and t != text)
    said = Entry(text, others, box=entry.box, crop=entry.crop, rejected=entry.rejected)
    return replace(said, restored=True, apart=True) if text == UNREAD else said


def without_seat(rulings: Sequence[Ruling], seat: int) -> tuple[Ruling, ...]:
    """The rulings that still make sense once `seat` has handed in its sheet anew."""
    kept = []
    for ruling in rulings:
        others = [i for i, ref in enumerate(ruling.entries) if ref[0] != seat]
        if ruling.entries and others:
            texts = tuple(ruling.texts[i] for i in others) if ruling.texts else ()
            disguises = tuple(ruling.disguises[i] for i in others) if ruling.disguises else ()
            entries = tuple(ruling.entries[i] for i in others)
            kept.append(replace(ruling, entries=entries, texts=texts, disguises=disguises))
        elif not ruling.entries and (ruling.verdict, ruling.seat) != (Verdict.COUNT, seat):
            kept.append(ruling)
    return tuple(kept)
