"""Keeps from a phone what the show has not reached: others' words, and what its own are worth."""

from dataclasses import replace

from kiosk.game import results
from kiosk.game.record import Phase
from kiosk.game.show import reach
from kiosk.game.state import State
from kiosk.rules.sheets import EntryRef, Status
from kiosk.service.phones.recap import side_views
from kiosk.service.phones.views import GameView, RoundView, WordView


def secrets(state: State, number: int, seat: int | None) -> frozenset[EntryRef]:
    """The entries of round `number` that the phone of `seat` may not know yet."""
    return frozenset(ref for ref in reach.unreached(state, number) if ref[0] != seat)


def secret_crops(state: State, number: int, seat: int | None) -> frozenset[EntryRef]:
    """The handwriting of the question on show is for all to see."""
    hidden = secrets(state, number, seat)
    if hidden and state.game.phase is Phase.QUESTION:
        question = state.game.round.open_questions[0]
        return hidden.difference(question.shown)
    return hidden


def veiled_game(view: GameView, state: State, seat: int | None) -> GameView:
    """The standings stay as they were before the round. The show has the running scores."""
    if view.latest is None or not reach.is_under_way(state):
        return view
    game = state.game
    before = replace(game, rounds=(*game.rounds[:-1], replace(game.round, revealed=False)))
    sides = side_views(before, results.standings(before))
    latest = veiled_round(view.latest, state, seat)
    return view.model_copy(update={"latest": latest, "standings": sides, "board": sides})


def veiled_round(view: RoundView, state: State, seat: int | None) -> RoundView:
    if view.round != len(state.game.rounds) - 1 or not reach.is_under_way(state):
        return view
    to_come, hidden = reach.unreached(state), secrets(state, view.round, seat)
    words = [_veiled_word(w, to_come) for w in view.words if (w.seat, w.entry) not in hidden]
    shared = [n for n, refs in enumerate(view.shared) if to_come.isdisjoint(refs)]
    rulings = zip(view.changes, state.game.round.rulings, strict=True)
    seats = range(len(view.points))
    changes = {
        "words": words,
        "points": [sum(word.points for word in words if word.seat == n) for n in seats],
        "extras": [0 for _ in seats],
        "shared": [view.shared[n] for n in shared],
        "headings": [view.headings[n] for n in shared],
        "changes": [change for change, ruling in rulings if hidden.isdisjoint(ruling.entries)],
        "next_entry": [view.next_entry[n] if n == seat else None for n in seats],
    }
    return view.model_copy(update=changes)


def _veiled_word(word: WordView, to_come: frozenset[EntryRef]) -> WordView:
    if (word.seat, word.entry) in to_come and word.status in (Status.UNIQUE, Status.SHARED):
        return word.model_copy(update={"status": None, "points": 0, "shared_with": []})
    return word
