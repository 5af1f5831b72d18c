"""One round: its letter, what each seat handed in, and what follows from that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from kiosk.rules.hand_ins import HandIn, Stage
from kiosk.rules.headings import best_spelling
from kiosk.rules.pictures import Picture
from kiosk.rules.questions import Inquiry, OpenQuestion
from kiosk.rules.rulings import VACANT, Ruling, Verdict, overlay
from kiosk.rules.scoring import Mark, Marks, score_round
from kiosk.rules.sheets import Entry, EntryRef, Question, Sheet, Status

_IN_PLAY = (Status.UNIQUE, Status.SHARED, Status.REJECTED)
_FAILING = (Status.REPEAT, Status.WRONG_LETTER)


class Admission(StrEnum):
    """What has become of a late list."""

    WAITING = "waiting"
    ADMITTED = "admitted"
    LEFT_OUT = "left_out"
    NOTHING_NEW = "nothing_new"
    """The seat's sheet has all of its words already."""


@dataclass(frozen=True, slots=True)
class LateList:
    """A typed list that came after the reveal. It scores nothing unless the host admits it."""

    seat: int
    words: tuple[str, ...]
    admission: Admission = Admission.WAITING


@dataclass(frozen=True)
class Round:
    """`hand_ins`, `readings`, `sheets`, `marks` and `points` are all in seat order."""

    letter: str
    picture: int
    earlier: str
    language: str
    unique_points: int
    shared_points: int
    hand_ins: tuple[HandIn, ...]
    readings: tuple[Sheet, ...]
    questions: tuple[Question, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    revealed: bool = False
    """All sheets are in, and the words are no longer secret."""
    before_recall: tuple[HandIn, ...] = ()
    """Only for replaying `kiosk.game.first_moves`."""
    late_lists: tuple[LateList, ...] = ()
    """At most one for each seat, in the order in which they last changed."""
    handicaps: tuple[int, ...] = ()
    dealt: Picture | None = None
    """What it is played on, in place of picture number `picture` from the box."""
    amendments: int = 0
    """Grows whenever pages are read or swapped after the reveal."""

    @cached_property
    def sheets(self) -> tuple[Sheet, ...]:
        return overlay(self.readings, self.rulings, self.language)

    @cached_property
    def marks(self) -> Marks:
        return self._score(self.sheets)

    def _score(self, sheets: Sequence[Sheet]) -> Marks:
        return score_round(
            sheets,
            letter=self.letter,
            earlier=self.earlier,
            language=self.language,
            unique_points=self.unique_points,
            shared_points=self.shared_points,
        )

    @cached_property
    def points(self) -> tuple[int, ...]:
        points = [
            sum(mark.points for mark in marks) + (self.counted(seat) or 0)
            for seat, marks in enumerate(self.marks)
        ]
        for seat, handicap in enumerate(self.handicaps):
            points[seat] += handicap
        for ruling in self.in_force(Verdict.ADJUST):
            if ruling.seat is not None:
                points[ruling.seat] += ruling.number
        return tuple(points)

    @cached_property
    def inquiry(self) -> Inquiry:
        ruled = {ref for ruling in self.rulings if not ruling.undone for ref in ruling.entries}
        return Inquiry(
            self.questions, self.readings, self.sheets, ruled, self.language, self._score
        )

    @property
    def open_questions(self) -> tuple[OpenQuestion, ...]:
        """What is still to be asked."""
        return self.inquiry.questions

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that play this round."""
        return tuple(n for n, h in enumerate(self.hand_ins) if h.stage is not Stage.ABSENT)

    def asks_about(self, ref: EntryRef, text: str | None) -> bool:
        """Whether an open question has `text` among the readings of that entry."""
        return any(q.entry == ref and text in q.readings for q in self.open_questions)

    def seats_at(self, *stages: Stage) -> tuple[int, ...]:
        return tuple(n for n, hand_in in enumerate(self.hand_ins) if hand_in.stage in stages)

    def in_force(self, *verdicts: Verdict) -> list[Ruling]:
        return [r for r in self.rulings if r.verdict in verdicts and not r.undone]

    def counted(self, seat: int) -> int | None:
        """The points entered by hand for `seat`, if any."""
        counts = [r.number for r in self.in_force(Verdict.COUNT) if r.seat == seat]
        return counts[-1] if counts else None

    def entry(self, ref: EntryRef) -> Entry:
        return self.sheets[ref[0]].entries[ref[1]]

    def mark(self, ref: EntryRef) -> Mark:
        return self.marks[ref[0]][ref[1]]

    def refs(self, seat: int | None = None) -> list[EntryRef]:
        """Every entry of `seat`, or of all seats."""
        return [
            (number, index)
            for number, sheet in enumerate(self.sheets)
            if seat in (None, number)
            for index, entry in enumerate(sheet.entries)
            if entry is not VACANT
        ]

    def new_refs(self, seat: int, count: int) -> tuple[EntryRef, ...]:
        """Where the next `count` entries of `seat` would go."""
        return tuple((seat, len(self.sheets[seat].entries) + step) for step in range(count))

    def with_ruling(self, ruling: Ruling) -> "Round":
        return replace(self, rulings=(*self.rulings, ruling))

    def same_word(self, ref: EntryRef) -> tuple[EntryRef, ...]:
        """`ref` and every other entry that counts as the same word, in seat order."""
        word = self.mark(ref).word
        if word is None:
            return (ref,)
        return tuple(other for other in self.refs() if self.mark(other).word == word)

    @cached_property
    def shared_words(self) -> tuple[tuple[EntryRef, ...], ...]:
        """Each shared word's entries, the most widely shared first."""
        groups: dict[object, list[EntryRef]] = {}
        for ref in self.refs():
            mark = self.mark(ref)
            if mark.status is Status.SHARED:
                groups.setdefault(ref if mark.word is None else mark.word, []).append(ref)
        return tuple(sorted(map(tuple, groups.values()), key=len, reverse=True))

    def heading(self, ref: EntryRef) -> str:
        """How an entry is shown: a misspelt shared word takes the spelling of its group."""
        if self.mark(ref).status is not Status.SHARED:
            return self.entry(ref).text
        refs = dict.fromkeys((ref, *self.same_word(ref)))
        return best_spelling([self.entry(each).text for each in refs], self.language)

    def own_words(self, seat: int) -> tuple[EntryRef, ...]:
        """A seat's screen: its unique words, those that fail, then its shared ones.

        A word that is voted down keeps its place.
        """
        refs = [ref for ref in self.refs(seat) if self.mark(ref).status in (*_IN_PLAY, *_FAILING)]
        refs.sort(key=lambda ref: (self.is_in_common(ref), self.mark(ref).status in _FAILING))
        return tuple(refs)

    def is_in_common(self, ref: EntryRef) -> bool:
        """It is shared, or was until a vote."""
        status = self.mark(ref).status
        if status is Status.REJECTED:
            return any(seat != ref[0] for seat, _ in self.same_word(ref))
        return status is Status.SHARED

    @property
    def listed(self) -> tuple[int, ...]:
        """The seats whose words are shown. One that is scored by hand may have none to show."""
        by_hand = self.seats_at(Stage.BY_HAND)
        return tuple(seat for seat in self.seats if seat not in by_hand or self.own_words(seat))

    @property
    def uncounted(self) -> tuple[int, ...]:
        """The seats that are scored by hand, and have no count yet."""
        return tuple(seat for seat in self.seats_at(Stage.BY_HAND) if self.counted(seat) is None)
