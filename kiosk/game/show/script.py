"""The order and the timing of a round's show, from the game alone.

It goes as reading aloud does. Each seat has a turn, with those of its words that no earlier turn
had, in the order of its sheet. The side that is last goes first, so that the leader has the last
word. No ruling on the round changes the order, so the show can go on after any of them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from kiosk.game import results
from kiosk.game.effects import Cue
from kiosk.game.pictures import things
from kiosk.game.record import Game, Phase
from kiosk.game.results import Standing
from kiosk.game.show.beats import Beat, BeatKind
from kiosk.rules.awards import may_feature
from kiosk.rules.hand_ins import Stage
from kiosk.rules.rounds import Round
from kiosk.rules.sheets import EntryRef, Status

NAME_S = 1.0
ALL_WORDS_S = 42.0
"""The words of a round share this time, as far as WORD_S allows."""
WORD_S = (0.8, 2.4)
LIST_S = 2.0
LISTED_WORD_S = 0.1
MISSED_THINGS = 3
MISSED_S = 4.5
LEAD_S = 0.9
"""More for a beat that changes the leader."""

_WAIT = 0.42
"""The share of a word's time in which nobody knows yet who else has it."""
_WEIGHTS = (1.25, 1.05, 0.9, 0.8, 0.7)
"""A turn's words speed up like this, and its last is slow again."""
_LAST_WEIGHT = 1.35
_LANDINGS = {Status.UNIQUE: Cue.UNIQUE, Status.SHARED: Cue.SHARED}


def is_played(game: Game) -> bool:
    """Whether the round has a show or plain lists. One that has begun keeps its kind."""
    if game.phase in (Phase.SHOW, Phase.SHARED, Phase.UNIQUE):
        return game.phase is Phase.SHOW
    return game.settings.reveal == "show"


def sides(game: Game) -> list[Standing]:
    """Those that have a score in the show, in seat order."""
    present = (side for side in results.standings(game) if set(side.seats) & {*game.round.seats})
    return sorted(present, key=lambda side: side.seats)


def turns(game: Game) -> list[int]:
    """The seats, from the side with the fewest points before the round."""
    ranked = sorted(results.standings(game), key=lambda side: (sum(side.points[:-1]), side.seats))
    return [seat for side in ranked for seat in side.seats]


def script(game: Game, words_per_leaf: int) -> tuple[Beat, ...]:
    round_ = game.round
    read_out = [seat for seat in turns(game) if seat in round_.listed]
    words = _words(round_, read_out)
    word_s = ALL_WORDS_S / max(1, sum(map(len, words.values())))
    beats = [
        beat
        for seat in read_out
        for beat in _turn(round_, seat, words[seat], word_s, words_per_leaf)
    ]
    is_all_read = not round_.seats_at(Stage.BY_HAND)
    if beats and is_all_read and (missed := things.unfound(round_, MISSED_THINGS)):
        beats.append(Beat(BeatKind.MISSED, read_out[-1], 0, (), 0.0, MISSED_S, missed))
    return tuple(_scored(game, beats))


def landing_cue(round_: Round, beat: Beat) -> Cue | None:
    if beat.takes_lead:
        return Cue.LEAD
    if beat.kind is BeatKind.WORD:
        return _LANDINGS.get(outcome(round_, beat), Cue.TROUBLE)
    return None


def outcome(round_: Round, beat: Beat) -> Status:
    """What a WORD is worth. It is REJECTED only if it has fallen for all its writers."""
    marks = map(round_.mark, beat.entries)
    return next((mark.status for mark in marks if mark.counts), Status.REJECTED)


def _words(round_: Round, order: Sequence[int]) -> dict[int, list[tuple[EntryRef, ...]]]:
    """Each turn's words, with all their entries. One that may not be featured is only listed."""
    groups: dict[object, list[EntryRef]] = {}
    for ref in (ref for seat in order for ref in round_.refs(seat)):
        mark = round_.mark(ref)
        if mark.counts or mark.status is Status.REJECTED:
            groups.setdefault(ref if mark.word is None else mark.word, []).append(ref)
    words: dict[int, list[tuple[EntryRef, ...]]] = {seat: [] for seat in order}
    for refs in groups.values():
        if all(may_feature(round_.entry(ref), round_.language) for ref in refs):
            firsts = (next(same) for _, same in groupby(refs, key=lambda ref: ref[0]))
            words[refs[0][0]].append(tuple(firsts))
    return words


def _turn(
    round_: Round, seat: int, words: Sequence[tuple[EntryRef, ...]], word_s: float, per_leaf: int
) -> Iterator[Beat]:
    yield Beat(BeatKind.NAME, seat, 0, (), 0.0, NAME_S)
    for count, refs in enumerate(words, 1):
        weight = _LAST_WEIGHT if count == len(words) else _WEIGHTS[:count][-1]
        duration_s = round(min(WORD_S[1], max(WORD_S[0], word_s * weight)), 2)
        lands_s, known = round(duration_s * _WAIT, 2), things.things_for(round_, refs[0])
        lit = tuple((round_.heading(refs[0]), thing) for thing in known[:1])
        yield Beat(BeatKind.WORD, seat, refs[0][1], refs, lands_s, duration_s, lit)
    listed = round_.own_words(seat)
    for leaf, start in enumerate(range(0, max(1, len(listed)), per_leaf)):
        refs = listed[start : start + per_leaf]
        yield Beat(
            BeatKind.LIST, seat, leaf, refs, 0.0, round(LIST_S + LISTED_WORD_S * len(refs), 2)
        )


def _scored(game: Game, beats: Sequence[Beat]) -> Iterator[Beat]:
    """An entry scores in the first beat that has it; a handicap and the like with the seat's list.

    While the winner is secret the scores are the round's alone, and nobody leads.
    """
    round_, racing, is_secret = game.round, sides(game), results.is_winner_secret(game)
    side_of = {seat: number for number, side in enumerate(racing) for seat in side.seats}
    has_leader = not (is_secret or round_.uncounted)
    scores = [0 if is_secret else sum(side.points[:-1]) for side in racing]
    to_land = {ref: round_.mark(ref).points for ref in round_.refs()}
    last_leader = _leader(scores)
    for beat in beats:
        before = tuple(scores)
        for ref in beat.entries:
            scores[side_of[ref[0]]] += to_land.pop(ref, 0)
        if beat.place == (list(BeatKind).index(BeatKind.LIST), 0):
            for_words = sum(mark.points for mark in round_.marks[beat.seat])
            scores[side_of[beat.seat]] += round_.points[beat.seat] - for_words
        ahead = _leader(scores) if has_leader else None
        takes_lead = None not in (ahead, last_leader) and ahead != last_leader
        last_leader = last_leader if ahead is None else ahead
        yield replace(
            beat,
            before=before,
            after=tuple(scores),
            leader_before=_leader(before) if has_leader else None,
            leader=ahead,
            takes_lead=takes_lead,
            duration_s=round(beat.duration_s + LEAD_S * takes_lead, 2),
        )


def _leader(scores: Sequence[int]) -> int | None:
    best = max(scores, default=0)
    return scores.index(best) if scores.count(best) == 1 else None
