"""Which rulings an entry is offered, and to whom. Menus and pages only show what is listed here."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from kiosk.rules.dividing import divisions, listed_words
from kiosk.rules.hand_ins import Stage
from kiosk.rules.questions import Answer
from kiosk.rules.rounds import Round
from kiosk.rules.rulings import UNREAD, Ruling, Verdict
from kiosk.rules.sheets import EntryRef, Status
from kiosk.words import initial, same_word


class Kind(StrEnum):
    """What an offer does. Its heading is the message `offer-<kind>`."""

    SAME = "same"
    NOBODY_ELSE = "nobody_else"
    CHALLENGE = "challenge"
    SECOND_MEANING = "second_meaning"
    RESTORE = "restore"
    READING = "reading"
    CROSS_OUT = "cross_out"
    TYPE = "type"
    DIVIDE = "divide"
    JOIN = "join"
    SPLIT = "split"
    ALSO_BY_HAND = "also_by_hand"


class Role(Enum):
    TABLE = auto()
    """The kiosk's own controls, or the host's page."""
    WRITER = auto()
    GUEST = auto()


@dataclass(frozen=True, slots=True)
class Offer:
    kind: Kind
    ruling: Ruling
    """What is decided if it is taken. For a challenge: if the vote goes against the word."""
    words: tuple[str, ...] = ()
    """The reading, the parts or the other word that tell it from others of its kind."""
    seat: int | None = None
    """The one writer who is challenged, or the writer of the other word."""
    crop: str | None = None

    @property
    def key(self) -> str:
        """Names it among its entry's offers, by content, so that a stale page picks no other."""
        return "|".join((self.kind, "" if self.seat is None else str(self.seat), *self.words))

    @property
    def needs_text(self) -> bool:
        return self.kind is Kind.TYPE

    @property
    def is_vote(self) -> bool:
        return self.kind is Kind.CHALLENGE

    @property
    def is_answer(self) -> bool:
        """It is one of those that the question about its entry lists."""
        return self.ruling.verdict is Verdict.ANSWER


def offers(round_: Round, ref: EntryRef, by: int | None = None) -> tuple[Offer, ...]:
    """What the seat `by`, or with None the table, may do about an entry, the likeliest first."""
    role = Role.TABLE if by is None else Role.WRITER if by == ref[0] else Role.GUEST
    found = (
        replace(offer, ruling=replace(offer.ruling, by=by))
        for make, roles in _MAKERS
        if role in roles
        for offer in make(round_, ref)
    )
    fair: dict[str, Offer] = {}
    for offer in found:
        if by is None or _is_fair(round_, offer, by):
            fair.setdefault(offer.key, offer)
    return tuple(fair.values())


def retyped(round_: Round, ref: EntryRef, text: str) -> Ruling:
    """The ruling that an entry says `text`, which may list several words."""
    words = listed_words(text, round_.letter, round_.language)
    if len(words) > 1:
        return _division(round_, ref, words)
    return _on(round_, ref, Verdict.RESPELL, words)


def _is_fair(round_: Round, offer: Offer, by: int) -> bool:
    """A phone cannot challenge its own seat alone, nor overrule a vote or the round's letter."""
    if offer.is_vote:
        return any(seat != by for seat, _ in offer.ruling.entries)
    if offer.kind is not Kind.RESTORE:
        return True
    ref = offer.ruling.entries[0]
    first = initial(round_.entry(ref).text, round_.language)
    is_in_play = first == round_.letter or first.isdigit()
    return is_in_play and round_.mark(ref).status is not Status.REJECTED


def _on(
    round_: Round, ref: EntryRef, verdict: Verdict, texts: tuple[str | None, ...] = ()
) -> Ruling:
    return Ruling(verdict, (ref,), texts, round_.entry(ref).text, ref[0])


def answers(round_: Round, ref: EntryRef) -> Iterator[Offer]:
    """The answers to the open question about an entry, the likeliest first."""
    for question in round_.open_questions:
        if question.entry == ref:
            yield from (_answer(round_, ref, answer) for answer in question.answers)


def _answer(round_: Round, ref: EntryRef, answer: Answer) -> Offer:
    text, other = answer.text, answer.same_as
    ruling = _on(round_, ref, Verdict.ANSWER, (text,))
    if not text:
        return Offer(Kind.NOBODY_ELSE if text == UNREAD else Kind.CROSS_OUT, ruling)
    if other is None:
        return Offer(Kind.READING, ruling, (text,))
    if answer.settles_both:
        ruling = replace(ruling, entries=(ref, other), texts=(text, text))
    return Offer(Kind.SAME, ruling, (text,), other[0], round_.entry(other).crop)


def _challenges(round_: Round, ref: EntryRef) -> Iterator[Offer]:
    if not round_.mark(ref).counts:
        return
    refs = round_.same_word(ref)
    falls = Ruling(Verdict.FALLS, refs, word=round_.heading(ref))
    yield Offer(Kind.CHALLENGE, falls)
    writers = [other[0] for other in refs if round_.mark(other).counts]
    for seat in writers if len(writers) > 1 else ():
        own = tuple(other for other in refs if other[0] == seat)
        yield Offer(Kind.CHALLENGE, replace(falls, entries=own), seat=seat)


def _second_meaning(round_: Round, ref: EntryRef) -> Iterator[Offer]:
    if round_.mark(ref).status is Status.REPEAT:
        entry, own = round_.entry(ref), round_.sheets[ref[0]].entries
        twins = [other for other in own if same_word(other.text, entry.text, round_.language)]
        meaning = 1 + max(twin.meaning for twin in (entry, *twins))
        ruling = replace(_on(round_, ref, Verdict.SECOND_MEANING), number=meaning)
        yield Offer(Kind.SECOND_MEANING, ruling)


def _restoration(round_: Round, ref: EntryRef) -> Iterator[Offer]:
    """Only if the entry would then score, and not turn out a repeat or a word that has fallen."""
    if round_.mark(ref).counts or not (round_.entry(ref).text or round_.entry(ref).counts_as):
        return
    ruling, refs = _on(round_, ref, Verdict.RESTORE), round_.same_word(ref)
    if any(round_.entry(other).fell_for_all for other in refs):
        ruling = replace(ruling, entries=(ref, *(other for other in refs if other != ref)))
    after = round_.with_ruling(ruling)
    if after.mark(ref).counts and _scoring(after, ref[0]) > _scoring(round_, ref[0]):
        yield Offer(Kind.RESTORE, ruling)


def _scoring(round_: Round, seat: int) -> int:
    return sum(mark.counts for mark in round_.marks[seat])


def _readings(round_: Round, ref: EntryRef) -> Iterator[Offer]:
    """An entry that was voted down stays down however it is spelt, so it is offered none."""
    entry = round_.entry(ref)
    if entry.rejected:
        return
    for text in entry.alternatives:
        if text != entry.text:
            yield Offer(Kind.READING, _on(round_, ref, Verdict.RESPELL, (text,)), (text,))
    if round_.mark(ref).counts:
        yield Offer(Kind.CROSS_OUT, _on(round_, ref, Verdict.RESPELL, (None,)))
    yield Offer(Kind.TYPE, _on(round_, ref, Verdict.RESPELL, (entry.text,)))


def _divisions(round_: Round, ref: EntryRef) -> Iterator[Offer]:
    entry = round_.entry(ref)
    if not entry.rejected and not entry.aside:
        for words in divisions(entry.text, round_.language):
            if any(initial(word, round_.language) == round_.letter for word in words):
                yield Offer(Kind.DIVIDE, _division(round_, ref, words), words)


def _division(round_: Round, ref: EntryRef, words: tuple[str, ...]) -> Ruling:
    refs = (ref, *round_.new_refs(ref[0], len(words) - 1))
    return replace(_on(round_, ref, Verdict.DIVIDE, words), entries=refs)


def _joins(round_: Round, ref: EntryRef) -> Iterator[Offer]:
    """With each other word that scores, those that look most like this one first."""
    from rapidfuzz.fuzz import ratio  # Not needed for the first screen.

    entry = round_.entry(ref)
    readings = [text for text in (entry.text, *entry.alternatives) if text]
    if not readings or round_.mark(ref).status is Status.REJECTED:
        return

    def likeness(other: EntryRef) -> float:
        return max(ratio(text, round_.entry(other).text) for text in readings)

    words: dict[int | None, EntryRef] = {}
    for other in round_.refs():
        if round_.mark(other).counts:
            words.setdefault(round_.mark(other).word, other)
    others = [other for word, other in words.items() if word not in (None, round_.mark(ref).word)]
    for other in sorted(others, key=likeness, reverse=True):
        text, crop = round_.entry(other).text, round_.entry(other).crop
        ruling = Ruling(Verdict.JOIN, (ref, other), (text, text), entry.text)
        yield Offer(Kind.JOIN, ruling, (text,), other[0], crop)


def _split(round_: Round, ref: EntryRef) -> Iterator[Offer]:
    if len(round_.same_word(ref)) > 1 and round_.mark(ref).status is not Status.REJECTED:
        yield Offer(Kind.SPLIT, _on(round_, ref, Verdict.SPLIT))


def _also_by_hand(round_: Round, ref: EntryRef) -> Iterator[Offer]:
    is_named = round_.entry(ref).counts_as is None
    if is_named and round_.mark(ref).status is Status.UNIQUE and round_.seats_at(Stage.BY_HAND):
        yield Offer(Kind.ALSO_BY_HAND, _on(round_, ref, Verdict.ALSO_BY_HAND))


_TABLE = (Role.TABLE,)
_WRITER_TOO = (Role.TABLE, Role.WRITER)

_MAKERS: tuple[tuple[Callable[[Round, EntryRef], Iterator[Offer]], tuple[Role, ...]], ...] = (
    (answers, _WRITER_TOO),
    (_challenges, tuple(Role)),
    (_second_meaning, _WRITER_TOO),
    (_restoration, _WRITER_TOO),
    (_readings, _WRITER_TOO),
    (_divisions, _WRITER_TOO),
    (_joins, _TABLE),
    (_split, _TABLE),
    (_also_by_hand, _TABLE),
)
