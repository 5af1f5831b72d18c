"""The host's controls, on the state machine alone."""

import random

import pytest

from kiosk.game import events, hosting
from kiosk.game.acts import Act
from kiosk.game.effects import Refusal
from kiosk.game.handing_in import photos_to_read
from kiosk.game.hosting.model import Takes
from kiosk.game.moves import replay
from kiosk.game.phrases import phrase
from kiosk.game.record import Phase
from kiosk.game.results import round_points, totals, winners
from kiosk.rules.sheets import Reading
from kiosk.text import render
from kiosk.words import LANGUAGES
from tests.game.party import Party, sheet


class Hosted(Party):
    def controls(self, about=(), seat=None):
        """By their English labels."""
        return {
            render("en", control.label): key
            for panel in hosting.panels(self.state, about)
            for key, control in panel.keyed
            if seat in (None, panel.seat)
        }

    def order(self, label, text="", *, about=(), seat=None, sheets=()):
        return events.HostOrder(self.controls(about, seat)[label], about, text, sheets)

    def use(self, label, text="", **where):
        assert self.send(self.order(label, text, **where)) is None

    def hand_in(self, seat, words):
        self.use("Hand in another sheet", seat=seat, sheets=(sheet(words),))

    def deal(self, letter, *lists):
        while self.phase is not Phase.READY:
            self.use(next(iter(self.controls())))
        self.use("We use the box’s hourglass too", letter)
        for seat, words in enumerate(lists):
            self.hand_in(seat, words)
        return self


def test_taking_back_a_sheet_touches_no_player_and_no_earlier_round():
    party = Hosted(players=3).deal("C", "cat", "cow", "cup").deal("B", "bat")
    party.use("Take it back", seat=0)
    assert (len(party.game.seats), totals(party.game)) == (3, [3, 3, 3])
    assert "Go on without: Player 1, Player 2, Player 3" in party.controls()


def test_the_last_round_ends_with_a_winner():
    party = Hosted(players=2, rounds=1).deal("C", "cat", "cow cup")
    party.use("Who won?")
    assert (party.phase, winners(party.game)) == (Phase.FINISHED, [1])


@pytest.mark.parametrize(
    ("label", "points"), [("Challenge it", [0, 0]), ("Challenge only Player 1", [0, 3])]
)
def test_a_shared_word_falls_for_all_unless_one_writer_is_named(label, points):
    party = Hosted(players=2).deal("C", "cat", "cats")
    party.use(label, about=(0, 0, 0))
    party.use("Most say no")
    assert party.points == points


def test_letting_a_word_count_is_offered_only_where_it_then_counts():
    party = Hosted(players=2).deal("B", "bat", "bee").deal("C", "cat cats dog bat cow", "cow")
    party.use("Challenge it", about=(1, 0, 4))
    party.use("Most say no")
    restored = []
    for ref in party.game.round.refs(0):
        if "Let it count" in party.controls((1, *ref)):
            party.use("Let it count", about=(1, *ref))
            restored.append((party.game.round.entry(ref).text, party.game.round.mark(ref).counts))
    assert restored == [("dog", True), ("bat", True), ("cow", True)]


def test_words_are_joined_and_split_and_each_ruling_undone():
    party = Hosted(players=2).deal("C", "couch cat", "canape cats")
    party.use("Same as “canape”", about=(0, 0, 0))
    assert party.points == [2, 2]
    party.use("It is a different word", about=(0, 0, 1))
    assert party.points == [4, 4]
    party.use("“couch” is the same as “canape”")
    assert party.points == [6, 6]


def test_a_skipped_player_hands_in_after_the_reveal():
    party = Hosted(players=2).deal("C", "cat cow")
    party.use("Go on without: Player 2")
    party.use("Add a missed word", "cup, cap", about=(0, 0))
    party.use("Hand in another sheet", about=(0, 1), sheets=(sheet("cat"),))
    assert party.points == [10, 1]


def test_a_sheet_is_counted_by_hand_before_the_next_round():
    party = Hosted(players=2).deal("C", "cat")
    party.use("Score Player 2 by hand")
    assert "Next round" not in party.controls()
    for bad in ("", "2", "2 -1", "2 41", "two 1", "² 1"):
        assert party.send(party.order("Count again", bad)) is Refusal.NO_SUCH_WORD
    party.use("Count again", "2 1")
    party.use("Next round")
    assert totals(party.game) == [3, 7]


def test_an_order_outlasts_a_restart_but_not_a_change_that_it_did_not_see():
    party = Hosted(players=2).deal("C", "cat", "cow")
    next_round, word = party.order("Next round"), party.order("Challenge it", about=(0, 0, 0))
    party.use("Type what it says", "cup", about=(0, 0, 0))
    before = party.game
    assert [party.send(next_round), party.send(word)] == [Refusal.NOT_NOW] * 2
    assert party.game == before
    next_round = party.order("Next round")
    party.restart()
    assert [party.send(next_round), party.send(next_round)] == [None, Refusal.NOT_NOW]
    assert party.phase is Phase.READY


def test_a_file_chosen_for_a_seat_does_not_replace_a_sheet_that_came_meanwhile():
    party = Hosted(players=3).deal("C")
    first, second = (
        party.order("Hand in another sheet", seat=seat, sheets=(sheet("cup"),)) for seat in (0, 1)
    )
    party.hand_in(0, "cat")
    assert [party.send(first), party.send(second)] == [Refusal.NOT_NOW, None]


def test_two_sheets_of_one_picture_are_never_taken_for_one():
    party = Hosted(players=3).deal("C")
    party.use("Hand in another sheet", seat=0, sheets=("old",))
    party.hand_in(1, "cat")
    party.hand_in(2, "cow")
    party.send(events.PhotoRecognised("old"))
    party.send(events.PhotoRead("old"))
    reading = Reading((sheet("cup"), sheet(""), sheet("")))
    party.send(events.RoundRead(photos_to_read(party.game.round), reading))
    party.deal("B").use("Photograph the whole table", sheets=("left", "right"))
    for photo in ("left", "right"):
        party.send(events.PhotoRecognised(photo, "old"))
    party.use("Player 3")
    assert [(each.photo, each.seat) for each in party.game.arrivals] == [("left", 0), ("right", 2)]


def test_a_refused_order_leaves_the_kiosks_menu_open_and_any_other_closes_it():
    party = Hosted(players=2)
    party.use("Type a name", "Ann", seat=0)
    party.hold()
    assert party.send(party.order("Type a name", " ann", seat=1)) is Refusal.NAME_TAKEN
    assert party.state.menus
    party.use("Type a name", "Ben\n", seat=1)
    assert (party.state.menus, party.game.seats[1].name) == ((), "Ben")


def test_carried_totals_keep_their_rounds_and_leave_one_to_play():
    party, earlier = Hosted(), "ABCDEFGHIJKL"
    carried = events.TotalsCarried("it", earlier, "", ("Ann", "ann"), ((1,) * 12, (5, 6)))
    assert [party.send(carried), party.send(carried)] == [None, Refusal.NOT_NOW]
    assert [seat.name for seat in party.game.seats] == ["Ann", "ann 2"]
    assert round_points(party.game)[-3:] == [[1, 0], [1, 5], [1, 6]]
    assert (party.phase, party.game.round_number) == (Phase.READY, 13)
    assert not set(earlier) & set(party.game.deck)


def random_order(party, chance):
    about, game = (), party.game
    if game.rounds and chance.random() < 0.3:
        sizes = len(game.rounds), len(game.seats), 3
        about = tuple(chance.randint(-1, size) for size in sizes[: chance.choice((2, 3))])
    panels = [panel for panel in hosting.panels(party.state, about) if panel.controls]
    if not panels:
        return None
    weights = [12 if p.name.startswith(("main", "prompt", "hand-in")) else 1 for p in panels]
    key, control = chance.choice(chance.choices(panels, weights)[0].keyed)
    for text in (control.label, control.note, control.confirm):
        assert text is None or render(chance.choice(list(LANGUAGES)), text)
    text, sheets = f"c{chance.randrange(10**6)}", ()
    if control.takes is Takes.COUNTS:
        text = "2 1"
    elif control.choices:
        text = str(chance.choice(control.choices).value)
    elif control.takes is Takes.SHEET:
        sheets = (sheet([game.round.letter + end for end in chance.sample("aeiou", 2)]),)
    elif control.takes is Takes.PHOTOS:
        return None
    return events.HostOrder(key, about, text, sheets)


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_offered_is_taken_and_a_second_click_changes_nothing(seed):
    party, chance, phases = Hosted(seed, players=3, rounds=3), random.Random(seed), set()
    for _ in range(150):
        if order := random_order(party, chance):
            assert party.send(order) is None
            after = party.game
            party.send(order, after_s=0)
            assert party.game == after
        if party.state.is_timed:
            party.wait(chance.choice((3, 700)))
        if chance.random() < 0.1:
            chance.choice((party.restart, party.hold))()
        phases.add(party.game.phase)
    assert replay(party.moves) == party.game
    assert len(phases) > 4


def test_the_pages_endings_say_what_the_kiosk_says_would_be_lost():
    party = Hosted(players=2).deal("C", "cat", "cow").deal("B", "bat")
    (panel,) = (panel for panel in hosting.panels(party.state) if panel.name == "game")
    assert {control.name: render("en", control.confirm) for control in panel.controls} == {
        Act.END_GAME: "End the game and see who won? Round 2 is not complete, and will not count.",
        Act.NEW_GAME: "Put this game away? It ends with no winner, and cannot be carried on.",
    }


def test_a_control_outlasts_the_renaming_of_its_label(monkeypatch):
    monkeypatch.setattr(Act, "label", lambda act, **values: phrase("menu-title"))
    party = Hosted(players=2)
    party.tap_until(Phase.COUNT_IN)
    names = {control.name for panel in hosting.panels(party.state) for control in panel.controls}
    assert names >= {Act.TURN_AGAIN, Act.END_ROUND, Act.REDRAW, Act.ADD_PLAYER}


@pytest.mark.parametrize("act", Act)
def test_every_act_has_a_label(act):
    assert render("en", act.label(name="Ann"))
