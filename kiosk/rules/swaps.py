"""Two seats' sheets change places, with all that was decided about them."""

from dataclasses import replace
from typing import TypeVar

from kiosk.rules.rounds import Round
from kiosk.rules.rulings import Ruling, Verdict
from kiosk.rules.sheets import EntryRef

_Item = TypeVar("_Item")


def swapped(round_: Round, first: int, second: int) -> Round:
    """Who made a ruling, and a list that came late from a phone, stay with the person."""

    def other(seat: int) -> int:
        return {first: second, second: first}.get(seat, seat)

    def by_seat(items: tuple[_Item, ...]) -> tuple[_Item, ...]:
        return tuple(items[other(seat)] for seat in range(len(items)))

    def moved(refs: tuple[EntryRef, ...]) -> tuple[EntryRef, ...]:
        return tuple((other(seat), index) for seat, index in refs)

    def followed(ruling: Ruling) -> Ruling:
        seat = None if ruling.seat is None else other(ruling.seat)
        number = other(ruling.number) if ruling.verdict is Verdict.SWAP else ruling.number
        return replace(ruling, entries=moved(ruling.entries), seat=seat, number=number)

    return replace(
        round_,
        hand_ins=by_seat(round_.hand_ins),
        readings=by_seat(round_.readings),
        questions=tuple(replace(q, entries=moved(q.entries)) for q in round_.questions),
        amendments=round_.amendments + 1,
        rulings=tuple(map(followed, round_.rulings)),
    )
