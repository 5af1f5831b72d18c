"""The walk through a round's results, and the table's rulings and votes."""

from dataclasses import replace

from kiosk.game.draft import StateDraft
from kiosk.game.effects import Cue
from kiosk.game.handing_in import swaps
from kiosk.game.moves import ApprovalDecided, RoundRevealed, RulingMade, RulingUndone, VoteChanged
from kiosk.game.phrases import Phrase, phrase, ruling_name
from kiosk.game.record import REVIEWING, Game, Phase, Vote
from kiosk.game.reviewing import approvals
from kiosk.game.show import reach, script
from kiosk.game.state import Count, State
from kiosk.rules.disguises import unmasked
from kiosk.rules.dividing import listed_words
from kiosk.rules.hand_ins import Stage
from kiosk.rules.rounds import Round
from kiosk.rules.rulings import Approval, Ruling, Verdict
from kiosk.rules.sheets import EntryRef, Reading, Status

MAX_COUNT = 40
"""A count by hand goes round to 0 after this."""

_Stop = tuple[Phase, int | None]


def _stops(game: Game) -> list[_Stop]:
    """Every player has a turn or a screen. Sheets scored by hand follow those that are read out."""
    round_ = game.round
    words: list[_Stop] = [(Phase.SHARED, None)] if round_.shared_words else []
    words += [(Phase.UNIQUE, seat) for seat in round_.listed]
    if script.is_played(game):
        words = [(Phase.SHOW, seat) for seat in script.turns(game) if seat in round_.listed]
    return [
        *([(Phase.QUESTION, None)] if round_.open_questions else []),
        *words,
        *((Phase.HAND_SCORE, seat) for seat in round_.seats_at(Stage.BY_HAND)),
        (Phase.STANDINGS, None),
    ]


def _order(game: Game, stop: _Stop) -> tuple[int, int]:
    phase, seat = stop[0], stop[1] or 0
    return REVIEWING.index(phase), script.turns(game).index(seat) if phase is Phase.SHOW else seat


def _go(draft: StateDraft, stop: _Stop) -> None:
    """There are no standings until every sheet is counted."""
    uncounted = draft.game.round.uncounted
    phase, seat = stop
    if phase is Phase.STANDINGS and uncounted:
        phase, seat = Phase.HAND_SCORE, uncounted[0]
    draft.show(phase, seat)
    if phase is Phase.HAND_SCORE and seat in uncounted:
        draft.set(count=Count())
    draft.emit(Cue.STEP if phase in (Phase.QUESTION, Phase.HAND_SCORE) else Cue.POINTS)


def reveal(draft: StateDraft, reading: Reading) -> None:
    """Show the round's words."""
    draft.record(RoundRevealed(reading.sheets, reading.questions))
    begin(draft)


def begin(draft: StateDraft) -> None:
    """Put the open questions, then go to where the table was: at first, the beginning."""
    game, stops = draft.game, _stops(draft.game)
    if game.bookmark and not game.round.open_questions:
        stops = [stop for stop in stops if _order(game, stop) >= _order(game, game.bookmark)]
    _go(draft, stops[0])


def leave_settled_questions(draft: StateDraft) -> None:
    if draft.game.phase is Phase.QUESTION and not draft.game.round.open_questions:
        begin(draft)


def show_again(draft: StateDraft) -> None:
    _go(draft, (draft.game.phase, draft.game.seat))


def forward(draft: StateDraft) -> None:
    if draft.state.leaf + 1 < draft.state.leaf_count:
        draft.set(leaf=draft.state.leaf + 1)
        return
    game = draft.game
    here = _order(game, (game.phase, game.seat))
    _go(draft, next(stop for stop in _stops(game) if _order(game, stop) > here))


def past_the_words(draft: StateDraft) -> None:
    after = (Phase.HAND_SCORE, Phase.STANDINGS)
    _go(draft, next(stop for stop in _stops(draft.game) if stop[0] in after))


def _stops_before(game: Game) -> list[_Stop]:
    here = _order(game, (game.phase, game.seat))
    return [stop for stop in _stops(game) if _order(game, stop) < here]


def may_go_back(state: State) -> bool:
    return bool(state.leaf or _stops_before(state.game))


def backward(draft: StateDraft) -> None:
    before = _stops_before(draft.game)
    if draft.state.leaf and not draft.state.playhead:
        draft.set(leaf=min(draft.state.leaf, draft.state.leaf_count) - 1)
    elif before:
        _go(draft, before[-1])


def rule(draft: StateDraft, number: int, ruling: Ruling) -> None:
    """Make a ruling on round `number` and tell the table, or keep it for approval."""
    round_ = draft.game.rounds[number]
    ruling = unmasked(round_, ruling)
    if approvals.is_needed(draft.game, number, ruling):
        _request(draft, number, ruling)
        return
    draft.record(RulingMade(number, unmasked(round_, _with_implied(round_, ruling))))
    if ruling.by is None:
        draft.close_menus()
    if ruling.by is not None or ruling.verdict not in (Verdict.ANSWER, Verdict.COUNT):
        _tell(draft, number, ruling, ruling_name(draft.game, ruling))
    leave_settled_questions(draft)


def _tell(draft: StateDraft, number: int, ruling: Ruling, line: Phrase) -> None:
    """Notices reach every phone, so none names a word that the show has still to reach."""
    if reach.unreached(draft.state, number).isdisjoint(ruling.entries):
        draft.notify(line)


def _request(draft: StateDraft, number: int, ruling: Ruling) -> None:
    """A phone that asks twice for the same words has asked once."""
    asked = approvals.waiting(draft.game.rounds[number]).values()
    added = [(each.by, each.texts) for each in asked if each.verdict is Verdict.ADD]
    if ruling.verdict is not Verdict.ADD or (ruling.by, ruling.texts) not in added:
        draft.record(RulingMade(number, replace(ruling, undone=True, approval=Approval.WAITING)))
        draft.emit(Cue.TROUBLE)


def decide(draft: StateDraft, request: approvals.Request, approval: Approval) -> None:
    draft.record(ApprovalDecided(request.round, request.serial, approval))
    name = ruling_name(draft.game, request.ruling)
    line = name if approval is Approval.GIVEN else phrase("approval-refused", ruling=name)
    _tell(draft, request.round, request.ruling, line)
    leave_settled_questions(draft)


def _with_implied(round_: Round, ruling: Ruling) -> Ruling:
    """An answer takes along those that it makes plain, so that one undo takes all of them back."""
    if ruling.verdict not in (Verdict.ANSWER, Verdict.RESPELL) or not ruling.texts[0]:
        return ruling
    implied = round_.with_ruling(ruling).inquiry.implied_by(ruling.texts[0])
    return replace(
        ruling, entries=(*ruling.entries, *implied), texts=(*ruling.texts, *implied.values())
    )


def respell(
    draft: StateDraft, number: int, ref: EntryRef, text: str | None, by: int | None = None
) -> None:
    word = draft.game.rounds[number].entry(ref).text
    rule(draft, number, Ruling(Verdict.RESPELL, (ref,), (text,), word, ref[0], by=by))


def answer(
    draft: StateDraft, number: int, ref: EntryRef, text: str | None, by: int | None = None
) -> None:
    """Answer the question about an entry. None says that it is no word."""
    word = draft.game.rounds[number].entry(ref).text
    rule(draft, number, Ruling(Verdict.ANSWER, (ref,), (text,), word, ref[0], by=by))


def add(
    draft: StateDraft,
    number: int,
    seat: int,
    text: str = "",
    worth: Status | None = None,
    by: int | None = None,
) -> None:
    """Add missed words: those that `text` lists, or one unnamed, as unique or shared."""
    round_ = draft.game.rounds[number]
    words = listed_words(text, round_.letter, round_.language)
    refs = round_.new_refs(seat, len(words))
    rule(draft, number, Ruling(Verdict.ADD, refs, words, text, seat, counts_as=worth, by=by))


def _is_under_review(game: Game, number: int) -> bool:
    return number == len(game.rounds) - 1 and game.phase in REVIEWING


def may_undo(game: Game, number: int, serial: int) -> bool:
    """A closed round's only count of a sheet would leave 0 behind: it is counted again instead."""
    round_ = game.rounds[number]
    ruling = round_.rulings[serial]
    if ruling.verdict is Verdict.SWAP and game.vote:
        return False
    if ruling.verdict is not Verdict.COUNT or _is_under_review(game, number):
        return not ruling.undone
    counts = sum(other.seat == ruling.seat for other in round_.in_force(Verdict.COUNT))
    return not ruling.undone and counts > 1


def undo(draft: StateDraft, number: int, serial: int) -> None:
    if not may_undo(draft.game, number, serial):
        return
    ruling = draft.game.rounds[number].rulings[serial]
    draft.record(RulingUndone(number, serial))
    if ruling.verdict is Verdict.SWAP and ruling.seat is not None:
        swaps.exchange(draft, number, ruling.seat, ruling.number, ruling.reach)
    draft.close_menus()
    _tell(draft, number, ruling, phrase("notice-undone", ruling=ruling_name(draft.game, ruling)))
    if _is_under_review(draft.game, number):
        if ruling.verdict is Verdict.COUNT:
            _go(draft, (Phase.HAND_SCORE, ruling.seat))
        elif (
            ruling.verdict is Verdict.SWAP
            or draft.game.round.open_questions
            or draft.game.phase is Phase.QUESTION
        ):
            begin(draft)


def record_count(draft: StateDraft, number: int, seat: int, unique: int, shared: int) -> None:
    round_ = draft.game.rounds[number]
    points = unique * round_.unique_points + shared * round_.shared_points
    rule(draft, number, Ruling(Verdict.COUNT, seat=seat, number=points))
    if _is_under_review(draft.game, number) and draft.game.seat == seat:
        draft.set(count=None)


def set_count(draft: StateDraft, value: int) -> None:
    """Set the number being counted by hand."""
    count = draft.state.count or Count()
    value %= MAX_COUNT + 1
    draft.set(count=Count(value) if count.shared is None else replace(count, shared=value))


def confirm_count(draft: StateDraft) -> None:
    count, game = draft.state.count or Count(), draft.game
    if count.shared is None:
        draft.set(count=replace(count, shared=0))
    elif game.seat is not None:
        record_count(draft, len(game.rounds) - 1, game.seat, count.unique, count.shared)


def open_vote(draft: StateDraft, vote: Vote) -> None:
    draft.record(VoteChanged(vote))
    draft.close_menus()
    draft.emit(Cue.TROUBLE)


def withdraw_vote(draft: StateDraft) -> None:
    if draft.game.vote:
        draft.record(VoteChanged(None))


def close_vote(draft: StateDraft, vote: Vote, *, stands: int, falls: int) -> None:
    """Decide the vote by its majority, or by the table's rule for a tie."""
    survives = stands > falls or (stands == falls and draft.game.settings.tie == "stands")
    verdict = Verdict.STANDS if survives else Verdict.FALLS
    for_all = set(vote.entries) >= set(draft.game.rounds[vote.round].same_word(vote.entries[0]))
    ruling = Ruling(verdict, vote.entries, word=vote.word, reason=vote.reason, for_all=for_all)
    withdraw_vote(draft)
    rule(draft, vote.round, replace(ruling, bars=not survives))
    if stands == falls:
        draft.notify(phrase("notice-tie", ruling=ruling_name(draft.game, ruling)))
