"""Putting right a sheet that went to the wrong seat, without new photos. It is a ruling."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.game.draft import StateDraft
from kiosk.game.handing_in import whose
from kiosk.game.moves import ArrivalsChanged, SheetsSwapped
from kiosk.game.record import COLLECTING, Game
from kiosk.rules.hand_ins import WITH_PAGES
from kiosk.rules.rounds import Round
from kiosk.rules.rulings import Ruling, Verdict


def may_swap(game: Game, number: int) -> bool:
    """In a round that has sheets; not during a vote, which names entries by seat."""
    if not 0 <= number < len(game.rounds) or game.vote or game.call:
        return False
    round_ = game.rounds[number]
    stages = {whose.stage(game, seat, number) for seat in round_.seats}
    is_open = round_.revealed or game.phase in COLLECTING
    return is_open and not stages.isdisjoint(WITH_PAGES)


def rounds_changed(
    game: Game, number: int, first: int, second: int, reach: Sequence[bool] = ()
) -> list[int]:
    """Round `number`, and each later one in which the same paper went to the same wrong seat.

    For an undo, `reach` is the swap's. Only the rounds since then go by their paper.
    """
    now = {seat: papers(game.rounds[number], seat) for seat in (first, second)}
    changed, decided = [number], dict(enumerate(reach, start=number + 1))
    for later, round_ in list(enumerate(game.rounds))[number + 1 :]:
        if {first, second} <= set(round_.seats):
            one, two = papers(round_, first), papers(round_, second)
            is_mended = one & now[second] or two & now[first]
            if decided.get(later, (one & now[first] or two & now[second]) and not is_mended):
                changed.append(later)
                now = {first: now[first] | one, second: now[second] | two}
    return changed


def papers(round_: Round, seat: int) -> set[str]:
    return {page.paper for page in round_.hand_ins[seat].pages if page.paper}


def exchange(
    draft: StateDraft, number: int, first: int, second: int, reach: Sequence[bool] = ()
) -> Ruling:
    """Carry out a swap, or its undoing, and give its ruling. Photos on their way follow."""
    rounds = rounds_changed(draft.game, number, first, second, reach)
    other = {first: second, second: first}
    for each in rounds:
        draft.record(SheetsSwapped(each, first, second))
    arrivals = tuple(
        replace(x, seat=other[x.seat]) if x.round in rounds and x.seat in other else x
        for x in draft.game.arrivals
    )
    if arrivals != draft.game.arrivals:
        draft.record(ArrivalsChanged(arrivals))
    later = (n for n, each in enumerate(draft.game.rounds) if n > number and each.revealed)
    return Ruling(Verdict.SWAP, seat=first, number=second, reach=tuple(n in rounds for n in later))
