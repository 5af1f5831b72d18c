"""The walk through a round's results, and the table's rulings and votes."""

from dataclasses import replace

from kiosk.game.effects import Cue
from kiosk.game.moves import RulingMade, RulingUndone, VoteChanged
from kiosk.game.phrases import phrase, ruling_name
from kiosk.game.record import REVIEWING, Phase, Vote
from kiosk.game.rounds import Round, Stage
from kiosk.game.rulings import Ruling, Verdict
from kiosk.game.sheets import EntryRef, Status
from kiosk.game.state import Count
from kiosk.game.turn import Turn

MAX_COUNT = 40
"""A count by hand goes round to 0 after this."""

_Stop = tuple[Phase, int | None]


def _stops(round_: Round) -> list[_Stop]:
    """The screens that have something to show. Sheets scored by hand follow those read out."""
    return [
        *([(Phase.QUESTION, None)] if round_.open_questions else []),
        *([(Phase.SHARED, None)] if round_.shared_words else []),
        *((Phase.UNIQUE, seat) for seat in round_.seats if round_.own_words(seat)),
        *((Phase.HAND_SCORE, seat) for seat in round_.seats_at(Stage.BY_HAND)),
        (Phase.STANDINGS, None),
    ]


def _order(stop: _Stop) -> tuple[int, int]:
    return REVIEWING.index(stop[0]), stop[1] or 0


def _go(turn: Turn, stop: _Stop) -> None:
    turn.show(*stop)
    phase, seat = stop
    if phase is Phase.HAND_SCORE and seat is not None and turn.game.round.counted(seat) is None:
        turn.set(count=Count())
    turn.emit(Cue.STEP if phase in (Phase.QUESTION, Phase.HAND_SCORE) else Cue.POINTS)


def begin(turn: Turn) -> None:
    _go(turn, _stops(turn.game.round)[0])


def show_again(turn: Turn) -> None:
    _go(turn, (turn.game.phase, turn.game.seat))


def forward(turn: Turn) -> None:
    if turn.state.leaf + 1 < turn.state.leaf_count:
        turn.set(leaf=turn.state.leaf + 1)
        return
    here = _order((turn.game.phase, turn.game.seat))
    _go(turn, next(stop for stop in _stops(turn.game.round) if _order(stop) > here))


def backward(turn: Turn) -> None:
    here = _order((turn.game.phase, turn.game.seat))
    before = [stop for stop in _stops(turn.game.round) if _order(stop) < here]
    if turn.state.leaf:
        turn.set(leaf=min(turn.state.leaf, turn.state.leaf_count) - 1)
    elif before:
        _go(turn, before[-1])


def rule(turn: Turn, number: int, ruling: Ruling) -> None:
    """Make a ruling on round `number`, and tell the table."""
    turn.record(RulingMade(number, ruling))
    if ruling.by is None:
        turn.close_menus()
    if ruling.by is not None or ruling.verdict not in (Verdict.ANSWER, Verdict.COUNT):
        turn.notify(ruling_name(turn.game, ruling))
    if turn.game.phase is Phase.QUESTION and not turn.game.round.open_questions:
        begin(turn)


def respell(
    turn: Turn, number: int, ref: EntryRef, text: str | None, by: int | None = None
) -> None:
    word = turn.game.rounds[number].entry(ref).text
    rule(turn, number, Ruling(Verdict.RESPELL, (ref,), (text,), word, ref[0], by=by))


def add(turn: Turn, number: int, seat: int, text: str = "", worth: Status | None = None) -> None:
    """Add a missed word: by its text, or unnamed as unique or shared."""
    ref = seat, len(turn.game.rounds[number].sheets[seat].entries)
    rule(turn, number, Ruling(Verdict.ADD, (ref,), (text,), text, seat, counts_as=worth))


def undo(turn: Turn, number: int, serial: int) -> None:
    ruling = turn.game.rounds[number].rulings[serial]
    turn.record(RulingUndone(number, serial))
    turn.close_menus()
    turn.notify(phrase("notice-undone", ruling=ruling_name(turn.game, ruling)))
    if number == len(turn.game.rounds) - 1 and turn.game.phase in REVIEWING:
        if ruling.verdict is Verdict.COUNT:
            _go(turn, (Phase.HAND_SCORE, ruling.seat))
        elif turn.game.round.open_questions:
            begin(turn)


def set_count(turn: Turn, value: int) -> None:
    """Set the number being counted by hand."""
    count = turn.state.count or Count()
    value %= MAX_COUNT + 1
    turn.set(count=Count(value) if count.shared is None else replace(count, shared=value))


def confirm_count(turn: Turn) -> None:
    count, round_ = turn.state.count or Count(), turn.game.round
    if count.shared is None:
        turn.set(count=replace(count, shared=0))
        return
    points = count.unique * round_.unique_points + count.shared * round_.shared_points
    rule(turn, len(turn.game.rounds) - 1, Ruling(Verdict.COUNT, seat=turn.game.seat, number=points))
    turn.set(count=None)


def open_vote(turn: Turn, vote: Vote) -> None:
    turn.record(VoteChanged(vote))
    turn.close_menus()
    turn.emit(Cue.TROUBLE)


def close_vote(turn: Turn, vote: Vote, *, stands: int, falls: int) -> None:
    """Decide the vote by its majority, or by the table's rule for a tie."""
    survives = stands > falls or (stands == falls and turn.game.settings.tie == "stands")
    verdict = Verdict.STANDS if survives else Verdict.FALLS
    for_all = set(vote.entries) >= set(turn.game.rounds[vote.round].same_word(vote.entries[0]))
    ruling = Ruling(verdict, vote.entries, word=vote.word, reason=vote.reason, for_all=for_all)
    turn.record(VoteChanged(None))
    rule(turn, vote.round, ruling)
    if stands == falls:
        turn.notify(phrase("notice-tie", ruling=ruling_name(turn.game, ruling)))
