"""An award for each player at the end of a game. Each says something that the rounds bear out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from kiosk.rules.rounds import Round
from kiosk.rules.rulings import Verdict
from kiosk.rules.sheets import Entry, EntryRef, Status
from kiosk.words import is_offensive

_SURE = 0.8
"""A reading that is less sure than this might not be what its writer wrote."""


class Honour(StrEnum):
    """Best first. Down to MOST_WORDS nobody did better; the rest are a player's own best."""

    COMEBACK = "comeback"
    SURVIVOR = "survivor"
    MOST_FINDS = "most_finds"
    LONGEST_WORD = "longest_word"
    ALIKE = "alike"
    DAREDEVIL = "daredevil"
    MOST_SHARED = "most_shared"
    MOST_WORDS = "most_words"
    FIND = "find"
    BEST_ROUND = "best_round"
    GOOD_SPORT = "good_sport"


@dataclass(frozen=True, slots=True)
class Award:
    honour: Honour
    seat: int
    count: int = 0
    """Of places, words, letters, points or rounds, as the honour has it."""
    letter: str = ""
    """Of the round in which it was earned."""
    entry: Entry | None = None
    other: int | None = None
    """The seat that thought alike."""


def may_feature(entry: Entry, language: str) -> bool:
    """Whether a screen may make a show of this word. One with no text goes by its readings."""
    texts = (entry.text,) if entry.text else entry.alternatives
    return not any(is_offensive(text, language) for text in texts)


def awards(rounds: Sequence[Round], sides: Sequence[Sequence[int]]) -> list[Award]:
    """One for each seat that has played, best first. `sides` lists the seats that score together.

    As many players as can be get an honour that nobody else gets.
    """
    rounds = [round_ for round_ in rounds if round_.revealed]
    earned = [*_comebacks(rounds, sides), *_survivors(rounds), *_records(rounds)]
    earned.sort(key=lambda award: list(Honour).index(award.honour))
    given = _matched(earned)
    for seat in sorted({seat for round_ in rounds for seat in round_.seats} - given.keys()):
        alike = (a for a in earned if (a.honour, a.seat) == (Honour.ALIKE, seat))
        given[seat] = next(alike, None) or _own_best(rounds, seat)
    return sorted(given.values(), key=lambda a: (list(Honour).index(a.honour), a.seat))


def _matched(earned: Sequence[Award]) -> dict[int, Award]:
    """Honours go out best first. A holder takes another of theirs if that frees one for a third."""
    given: dict[int, Award] = {}

    def give(honour: Honour, tried: set[int]) -> bool:
        claims = [award for award in earned if award.honour is honour]
        for award in sorted(claims, key=lambda claim: claim.seat in given):
            if award.seat not in tried:
                tried.add(award.seat)
                if award.seat not in given or give(given[award.seat].honour, tried):
                    given[award.seat] = award
                    return True
        return False

    for honour in Honour:
        give(honour, set())
    return given


def _best(claims: Sequence[Award], least: int) -> list[Award]:
    most = max((award.count for award in claims), default=0)
    return [award for award in claims if award.count == most >= least]


def _with(round_: Round, *statuses: Status) -> list[EntryRef]:
    return [ref for ref in round_.refs() if round_.mark(ref).status in statuses]


def _showable(round_: Round, ref: EntryRef) -> bool:
    entry = round_.entry(ref)
    return bool(entry.text) and entry.confidence > _SURE and may_feature(entry, round_.language)


def _letters(entry: Entry) -> int:
    return sum(char.isalpha() for char in entry.text)


def _records(rounds: Sequence[Round]) -> Iterator[Award]:
    def tally(honour: Honour, refs: Callable[[Round], list[EntryRef]]) -> list[Award]:
        counts = Counter(seat for round_ in rounds for seat, _ in refs(round_))
        return _best([Award(honour, seat, count) for seat, count in counts.items()], 2)

    finds = [
        Award(Honour.MOST_FINDS, seat, count, round_.letter)
        for round_ in rounds
        for seat, count in Counter(ref[0] for ref in _with(round_, Status.UNIQUE)).items()
    ]
    yield from _best(finds, 2)
    yield from _longest(rounds)
    yield from _alike(rounds)
    yield from tally(Honour.DAREDEVIL, lambda r: _with(r, Status.REJECTED))
    yield from tally(Honour.MOST_SHARED, lambda r: _with(r, Status.SHARED))
    yield from tally(Honour.MOST_WORDS, lambda r: _with(r, Status.UNIQUE, Status.SHARED))


def _longest(rounds: Sequence[Round]) -> list[Award]:
    """If the longest word may not be shown, no shorter one is called the longest."""
    words = [(r, ref) for r in rounds for ref in _with(r, Status.UNIQUE, Status.SHARED)]
    most = max((_letters(round_.entry(ref)) for round_, ref in words), default=0)
    return [
        Award(Honour.LONGEST_WORD, ref[0], most, round_.letter, round_.entry(ref))
        for round_, ref in words
        if _letters(round_.entry(ref)) == most and _showable(round_, ref)
    ]


def _alike(rounds: Sequence[Round]) -> list[Award]:
    pairs = Counter(
        pair
        for round_ in rounds
        for word in round_.shared_words
        for pair in combinations(sorted({seat for seat, _ in word}), 2)
    )
    claims = [
        Award(Honour.ALIKE, seat, count, other=other)
        for pair, count in pairs.items()
        for seat, other in (pair, pair[::-1])
    ]
    return _best(claims, 2)


def _survivors(rounds: Sequence[Round]) -> Iterator[Award]:
    for round_ in rounds:
        for ref in (ref for ruling in round_.in_force(Verdict.STANDS) for ref in ruling.entries):
            entry = round_.entry(ref)
            if round_.mark(ref).counts and entry.text and may_feature(entry, round_.language):
                yield Award(Honour.SURVIVOR, ref[0], 0, round_.letter, entry)


def _comebacks(rounds: Sequence[Round], sides: Sequence[Sequence[int]]) -> list[Award]:
    """The most places gained since any round that the side played."""
    totals = [0] * len(sides)
    places = []
    for round_ in rounds:
        for number, seats in enumerate(sides):
            totals[number] += sum(round_.points[seat] for seat in seats if seat in round_.seats)
        places.append([sum(other > total for other in totals) for total in totals])
    claims = [
        Award(Honour.COMEBACK, seat, then[number] - places[-1][number], round_.letter)
        for round_, then in zip(rounds, places, strict=True)
        for number, seats in enumerate(sides)
        for seat in seats
        if seat in round_.seats
    ]
    return _best(claims, 2 if len(sides) > 3 else 1)


def _own_best(rounds: Sequence[Round], seat: int) -> Award:
    played = [round_ for round_ in rounds if seat in round_.seats]
    finds = [
        Award(Honour.FIND, seat, _letters(round_.entry(ref)), round_.letter, round_.entry(ref))
        for round_ in played
        for ref in _with(round_, Status.UNIQUE)
        if ref[0] == seat and _showable(round_, ref)
    ]
    scores = [Award(Honour.BEST_ROUND, seat, r.points[seat], r.letter) for r in played]
    return (*_best(finds, 1), *_best(scores, 1), Award(Honour.GOOD_SPORT, seat, len(played)))[0]
