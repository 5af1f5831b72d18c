import random

import pytest

from kiosk.rules.awards import Honour, awards
from kiosk.rules.hand_ins import HandIn, Stage
from kiosk.rules.rounds import Round
from kiosk.rules.rulings import Ruling, Verdict
from kiosk.rules.sheets import Entry, Sheet, Status


def played(*lists, rulings=()):
    sheets = tuple(Sheet(tuple(map(Entry, (words or "").split()))) for words in lists)
    hand_ins = tuple(HandIn(Stage.ABSENT if words is None else Stage.TYPED) for words in lists)
    letter = next(words for words in lists if words)[0].upper()
    return Round(letter, 1, "", "en", 3, 1, hand_ins, sheets, rulings=rulings, revealed=True)


def given(*rounds):
    alone = [[seat] for seat in range(len(rounds[0].sheets))]
    return {award.seat: award for award in awards(rounds, alone)}


def test_each_gets_what_they_earned():
    stands = Ruling(Verdict.STANDS, ((1, 0),))
    first = played("cat cow cup", "cod", "chandelier", "car cab", "car cab", "", rulings=(stands,))
    second = played("dam", "den", "dip", "dog", "dog", "dot dew dye")
    got = given(first, second)
    assert {seat: award.honour for seat, award in got.items()} == {
        0: Honour.MOST_FINDS,
        1: Honour.SURVIVOR,
        2: Honour.LONGEST_WORD,
        3: Honour.ALIKE,
        4: Honour.MOST_SHARED,
        5: Honour.COMEBACK,
    }
    assert (got[2].entry.text, got[3].other, got[3].count, got[5].count) == ("chandelier", 4, 3, 4)


def test_an_offensive_word_earns_nothing_and_no_other_is_called_the_longest():
    stands = Ruling(Verdict.STANDS, ((0, 0),))
    got = given(played("bullshit", "bat", "", None, rulings=(stands,)))
    assert [got[seat].honour for seat in sorted(got)] == [
        Honour.BEST_ROUND,
        Honour.FIND,
        Honour.GOOD_SPORT,
    ]


@pytest.mark.parametrize("seed", range(20))
def test_every_player_gets_one_and_no_record_was_bettered(seed):
    chance = random.Random(seed)
    count, endings = (
        chance.randint(2, 12),
        ["at", "ork", "ole", "ountain", "ap", "ig", "ush", "andle"],
    )
    rounds = [
        played(
            *(
                " ".join(c + e for e in chance.sample(endings, chance.randint(1, 4)))
                for _ in range(count)
            )
        )
        for c in "bmp"[: chance.randint(1, 3)]
    ]
    finds = {
        (r.letter, seat): [mark.status for mark in marks].count(Status.UNIQUE)
        for r in rounds
        for seat, marks in enumerate(r.marks)
    }
    got = given(*rounds)
    assert sorted(got) == list(range(count))
    for seat, award in got.items():
        if award.honour is Honour.MOST_FINDS:
            assert award.count == finds[award.letter, seat] == max(finds.values())
        if award.entry:
            assert any(award.entry in r.sheets[seat].entries for r in rounds)
        if award.honour is Honour.LONGEST_WORD:
            assert award.count == max(len(r.entry(ref).text) for r in rounds for ref in r.refs())
