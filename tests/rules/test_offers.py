import random
from dataclasses import replace

import pytest

from kiosk.game import events
from kiosk.game.effects import Refusal
from kiosk.game.reviewing.offers import offered
from kiosk.rules.dividing import divisions
from kiosk.rules.hand_ins import HandIn, Stage
from kiosk.rules.offers import Kind, offers
from kiosk.rules.rounds import Round
from kiosk.rules.rulings import Ruling, Verdict
from kiosk.rules.sheets import Entry, Status
from tests.game.party import Party, sheet


def round_of(*lists, rulings=(), questions=()):
    hand_ins = (HandIn(Stage.READ),) * len(lists)
    sheets = tuple(map(sheet, lists))
    return Round("C", 1, "B", "en", 3, 1, hand_ins, sheets, questions, rulings, revealed=True)


def keys(round_, ref, by=None):
    return [offer.key for offer in offers(round_, ref, by)]


def test_the_table_the_writer_and_a_guest_are_offered_different_things():
    round_ = round_of([Entry("cat", ("cot",))], "cat cup", "")
    guest = ["challenge|", "challenge|0", "challenge|1"]
    own = ["reading||cot", "cross_out|", "type|"]
    assert keys(round_, (0, 0), by=2) == guest
    assert keys(round_, (0, 0), by=0) == ["challenge|", "challenge|1", *own]
    assert keys(round_, (0, 0)) == [*guest, *own, "join|1|cup", "split|"]


@pytest.mark.parametrize(
    ("entry", "table", "writer"),
    [
        (Entry("cow", aside=Status.NOT_A_WORD), True, True),
        (Entry("cow", aside=Status.CROSSED_OUT), True, True),
        (Entry("Anna", aside=Status.NOT_A_WORD), True, False),
        (Entry("cow", rejected=True), True, False),
        (Entry("cats", aside=Status.CROSSED_OUT), False, False),
        (Entry("cat", rejected=True), False, False),
    ],
)
def test_letting_it_count_is_offered_only_where_it_would_then_score(entry, table, writer):
    round_ = round_of(["cat", entry], "")
    assert ["restore|" in keys(round_, (0, 1), by) for by in (None, 0, 1)] == [table, writer, False]


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        ("chair, coffee cup", [("chair", "coffee cup")]),
        ("a cat", []),
        ("the cat/the cow", [("the cat", "the cow")]),
        ("cow tea cup", [("cow", "tea", "cup"), ("cow", "tea cup"), ("cow tea", "cup")]),
    ],
)
def test_divisions(text, ways):
    assert divisions(text, "en") == ways


@pytest.mark.parametrize("seed", range(25))
def test_every_offer_changes_what_an_entry_says_or_scores(seed):
    rng = random.Random(seed)
    words = ["cat", "cats", "cot", "cup", "cat cup", "bat", "dog"]
    asides = [None] * 5 + [Status.CROSSED_OUT, Status.NOT_A_WORD]

    def entry():
        return Entry(rng.choice(words), (rng.choice(words),), aside=rng.choice(asides))

    def shown(round_):
        return [(round_.entry(ref).text, round_.mark(ref)) for ref in round_.refs()]

    round_ = round_of(*([entry() for _ in range(4)] for _ in range(3)))
    for _ in range(10):
        ref = rng.choice(round_.refs())
        afters = [
            round_.with_ruling(replace(o.ruling, bars=o.is_vote, for_all=o.key == "challenge|"))
            for o in offers(round_, ref)
            if not o.needs_text
        ]
        assert all(shown(after) != shown(round_) for after in afters)
        round_ = rng.choice(afters or [round_])


def seated(*lists):
    party = Party.at_c(players=len(lists))
    for seat in range(len(lists)):
        party.send(events.SeatClaim(f"p{seat}", seat))
    party.play(*lists)
    return party


def test_a_writer_divides_an_entry_and_listed_words_are_added_one_by_one():
    party = seated(["chair, cow"], "cow")
    (offer,) = [o for o in offered(party.game, 0, (0, 0), by=0) if o.kind is Kind.DIVIDE]
    assert party.send(events.OfferTaken(0, (0, 0), offer.key, phone="p1")) is Refusal.NO_SUCH_WORD
    party.send(events.OfferTaken(0, (0, 0), offer.key, phone="p0"))
    party.choose("Let it count")
    assert party.points == [4, 1]
    party.restart()
    party.tap()
    party.choose("Sheets and points", "Player 1", "Add a missed word", "Type it")
    party.send(events.Keystroke("cup; cod"))
    party.choose("Done")
    assert party.points == [10, 1]


@pytest.mark.parametrize(("key", "after"), [("challenge|", [0, 0, 3]), ("challenge|0", [0, 3, 3])])
@pytest.mark.parametrize("order", [1, -1])
def test_a_fallen_word_does_not_come_back_by_adding_it_and_respelling_the_first(key, after, order):
    party = seated("cat", "cat", "cup")
    party.send(events.OfferTaken(0, (0, 0), key, phone="p2"))
    party.choose("Most say no")
    added, respelt = events.Correction("p0", 0, 1, "cats"), events.Correction("p0", 0, 0, "cot")
    party.send(events.Correction("p1", 0, 0, "cab" if key == "challenge|" else "cat"))
    for event in (added, respelt)[::order]:
        party.send(event)
    assert party.points == after
    party.send(events.OfferTaken(0, (0, 1), "restore|"))
    assert party.game.round.mark((0, 1)).counts


def test_a_vote_stored_without_the_bar_replays_as_it_was_scored():
    rulings = (
        Ruling(Verdict.FALLS, ((0, 0),), for_all=True),
        Ruling(Verdict.ADD, ((0, 1),), ("cat",)),
        Ruling(Verdict.RESPELL, ((0, 0),), ("cot",)),
    )
    assert round_of("cat", "", rulings=rulings).points == (3, 0)
