"""A game that begins with the totals that a browser kept for itself. They count as by hand."""

from kiosk.game import flow
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Refusal
from kiosk.game.events import TotalsCarried
from kiosk.game.flow import deal
from kiosk.game.moves import HandInChanged, LetterDrawn, RoundRevealed, RulingMade
from kiosk.game.record import Phase
from kiosk.game.setting_up import seating
from kiosk.rules.hand_ins import HandIn, Stage
from kiosk.rules.rulings import Ruling, Verdict
from kiosk.rules.seats import MAX_NAME_CHARS, Seat, Seats, is_name_free, tidy
from kiosk.rules.settings import MIN_PLAYERS


def carry_over(draft: StateDraft, totals: TotalsCarried) -> Refusal | None:
    if draft.game.phase is not Phase.LOBBY:
        return Refusal.NOT_NOW
    # That page knew no last round, so at least one is still to come.
    rounds = max(draft.game.settings.rounds, min(len(totals.earlier) + 1, 26))
    flow.change_settings(draft, language=totals.language, teams=0, deck="full", rounds=rounds)
    seating.reseat(draft, _seats(totals.names))
    if totals.earlier or totals.letter:
        flow.start_game(draft)
        flow.announce_round(draft)
    for back, letter in zip(range(-len(totals.earlier), 0), totals.earlier, strict=True):
        # A player who joined late has points for the last rounds only.
        _count(draft, letter, [row[back] if -back <= len(row) else 0 for row in totals.points])
        flow.next_round(draft)
    if totals.letter and not draft.game.is_last_round:
        deal(draft, totals.letter)
        flow.end_time(draft)
    return None


def _seats(names: tuple[str, ...]) -> Seats:
    seats: Seats = ()
    for number, typed in enumerate((*names, *[""] * (MIN_PLAYERS - len(names)))):
        name = tidy(typed, MAX_NAME_CHARS)
        if not is_name_free((*seats, Seat()), number, name):
            name = f"{name[: MAX_NAME_CHARS - 3]} {number + 1}"
        seats += (Seat(name),)
    return seats


def _count(draft: StateDraft, letter: str, points: list[int]) -> None:
    draft.record(LetterDrawn(letter))
    number, seats = len(draft.game.rounds) - 1, draft.game.round.seats
    for seat in seats:
        draft.record(HandInChanged(number, seat, HandIn(Stage.BY_HAND)))
    draft.record(RoundRevealed(draft.game.round.readings))
    for seat in seats:
        counted = points[seat] if seat < len(points) else 0
        draft.record(RulingMade(number, Ruling(Verdict.COUNT, seat=seat, number=counted)))
