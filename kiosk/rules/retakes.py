"""What the table has settled about a sheet holds for a new photo of it too."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kiosk.rules.rounds import Admission, Round
from kiosk.rules.rulings import Approval, Ruling, Verdict
from kiosk.rules.sheets import Entry, EntryRef
from kiosk.words import fold, same_word


def carried_over(before: Round, after: Round, seat: int) -> list[Ruling]:
    """The answers, added words and votes of `before`, made again for a sheet that is read anew."""
    rulings = []
    for make in (_answers, _guests_words, _votes, _requests):
        made = list(make(before, after, seat))
        after = replace(after, rulings=(*after.rulings, *made))
        rulings += made
    return rulings


def _readings(entry: Entry) -> set[str]:
    return {fold(text) for text in (entry.text, *entry.alternatives)}


def _answers(before: Round, after: Round, seat: int) -> Iterator[Ruling]:
    """An answer goes to the new entry that reads as it says, or as the old one did, or may do."""
    said = {ref for r in before.in_force(Verdict.ANSWER, Verdict.RESPELL) for ref in r.entries}
    asked = {question.entry for question in after.open_questions}
    free = after.refs(seat)
    for index, read in enumerate(before.readings[seat].entries):
        if (seat, index) not in said:
            continue
        old = before.entry((seat, index))
        text, wanted = None if old.aside else old.text, fold(old.text)
        guess = fold(read.text)
        likely: list[EntryRef] = [
            *(ref for ref in free if fold(after.entry(ref).text) == wanted),
            *(ref for ref in free if fold(after.entry(ref).text) == guess),
            *(
                ref
                for ref in free
                if ref in asked and (wanted or guess) in _readings(after.entry(ref))
            ),
        ]
        if likely:
            free.remove(ref := likely[0])
            yield Ruling(Verdict.ANSWER, (ref,), (text,), after.entry(ref).text, seat)


def _guests_words(before: Round, after: Round, seat: int) -> Iterator[Ruling]:
    """What came from the seat's phone, as a missed word or a late list, and the new sheet lacks."""
    admitted = [x for x in before.late_lists if (x.seat, x.admission) == (seat, Admission.ADMITTED)]
    added = [
        before.entry(ref)
        for ruling in before.in_force(Verdict.ADD)
        if ruling.seat == seat and (ruling.by == seat or admitted)
        for ref in ruling.entries
    ]
    words = _lacking(after, seat, (entry.text for entry in added if not entry.aside))
    if words:
        yield Ruling(Verdict.ADD, after.new_refs(seat, len(words)), words, words[0], seat, by=seat)


def _requests(before: Round, after: Round, seat: int) -> Iterator[Ruling]:
    """Missed words that wait for approval go on waiting."""
    for old in before.rulings:
        is_waiting = (old.verdict, old.seat, old.approval) == (Verdict.ADD, seat, Approval.WAITING)
        if is_waiting and _lacking(after, seat, old.texts):
            yield (new := replace(old, entries=after.new_refs(seat, len(old.entries))))
            after = after.with_ruling(new)


def _lacking(round_: Round, seat: int, words: Iterable[str | None]) -> tuple[str, ...]:
    read = [round_.entry(ref).text for ref in round_.refs(seat) if round_.mark(ref).counts]
    return tuple(x for x in words if x and not any(same_word(x, y, round_.language) for y in read))


def _votes(before: Round, after: Round, seat: int) -> Iterator[Ruling]:
    for old in map(before.entry, before.refs(seat)):
        if old.rejected and old.text:
            refs = tuple(
                ref
                for ref in after.refs(seat)
                if after.mark(ref).counts
                and same_word(after.entry(ref).text, old.text, after.language)
            )
            if refs:
                yield Ruling(
                    Verdict.FALLS, refs, word=old.text, for_all=old.fell_for_all, bars=True
                )
