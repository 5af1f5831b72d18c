"""Signing in, sheets that say whose they are, and putting slips right."""

import copy
import itertools
from dataclasses import replace

import pytest

from kiosk.game import events
from kiosk.game.draft import StateDraft
from kiosk.game.effects import ReadName, ReadPhoto, RecognisePhoto, Refusal
from kiosk.game.gestures import hints
from kiosk.game.handing_in import photos_to_read, whose
from kiosk.game.handing_in.calling import photo_request
from kiosk.game.menus import current_menu
from kiosk.game.moves import SeatsChanged, replay
from kiosk.game.phrases import seat_name
from kiosk.game.record import Phase
from kiosk.rules.hand_ins import Stage
from kiosk.rules.sheets import Problem, Reading, Status
from kiosk.text import render
from tests.game.party import Party, sheet

NAMES = ("anna", "ben", "clara", "david", "emma", "felix")


def named(state, seats):
    draft = StateDraft(state, state.touched_s)
    draft.record(SeatsChanged(seats))
    return draft.state, draft.effects


class Guests(Party):
    """Sheets are pieces of paper with names. The memory knows each by its latest photo."""

    def __init__(self, signed=3, **settings):
        self.gestures, self.papers, self.words = 0, {}, {}
        super().__init__(
            **{"players": max(2, signed), "deck": "chosen", "letters": "BC"} | settings
        )
        for name in NAMES[:signed]:
            self.sign(name)

    def send(self, event, after_s=1.0):
        self.gestures += isinstance(event, events.Gesture)
        return super().send(event, after_s)

    def _photo(self, paper):
        photo = f"{paper}-{len(self.papers)}"
        self.papers[photo] = paper
        return photo

    def _latest(self, paper, photos):
        return next((p for p in reversed(list(photos)) if self.papers.get(p) == paper), None)

    def sign(self, paper, text=None):
        photo, like = self._photo(paper), self._latest(paper, whose.known(self.game, -1))
        self.send(events.PhotoTaken(-1, None, photo))
        self.send(events.NameRead(photo, f"name-{paper}", paper if text is None else text, like))

    def name(self):
        """Type each seat's name, so that menus can be chosen from by it."""
        seats = tuple(replace(seat, name=seat.signed_as or "") for seat in self.game.seats)
        self._take(named(self.state, seats))

    def lay(self, paper, words="#at", problem=None, is_full=False):
        photo, number = self._photo(paper), photo_request(self.game).round
        self.words[photo] = words.replace("#", self.game.round.letter.lower())
        like = self._latest(paper, whose.known(self.game, number))
        self.send(events.PhotoTaken(number, None, photo))
        self.send(events.PhotoRecognised(photo, like, is_full=is_full))
        self.read(photo, problem)
        return photo

    def read(self, photo, problem=None):
        self.send(events.PhotoRead(photo, problem, has_words=bool(self.words[photo])))

    def reveal(self):
        job = photos_to_read(self.game.round)
        sheets = (sheet(" ".join(map(self.words.get, photos))) for photos in job.photos)
        self.send(events.RoundRead(job, Reading(tuple(sheets))))

    def swap(self, number, first, second):
        self.choose("Sheets and points")
        if number < len(self.game.rounds) - 1 and self.game.round.revealed:
            self.choose("Another round", f"Round {number + 1}: {self.game.rounds[number].letter}")
        self.choose(first, "Swap it with another sheet", *[f"Swap sheets with {second}"] * 2)

    @property
    def seated(self):
        return [self.papers[x.photos[0]] if x.photos else None for x in self.game.round.hand_ins]

    @property
    def notice(self):
        return self.state.notice.text.key


def collecting(signed=3, **settings):
    guests = Guests(signed, **settings)
    guests.name()
    guests.write()
    guests.gestures = 0
    return guests


def test_signing_in_takes_the_free_seats_and_then_adds_one():
    guests = Guests(3, players=2)
    assert [seat.signed_as for seat in guests.game.seats] == ["Anna", "Ben", "Clara"]
    assert (guests.game.settings.players, seat_name(guests.game, 1).handwriting) == (3, "name-ben")


def test_a_sheet_signs_in_once_and_a_namesake_is_known_by_her_hand():
    guests = Guests(1, players=3)
    guests.sign("anna")
    assert guests.notice == "notice-signed-already"
    guests.sign("other", text="Anna")
    assert [seat.signature for seat in guests.game.seats] == ["name-anna", "name-other", None]


def test_a_signed_name_is_shown_as_handwriting_until_one_is_typed():
    guests = Guests(0)
    guests.sign("paper", text="Niccolö")
    name = seat_name(guests.game, 0)
    assert (render("en", name), name.handwriting) == ("Player 1", "name-paper")
    guests.send(events.SeatClaim("phone", 0, "Niccolò"))
    name = seat_name(guests.game, 0)
    assert (render("en", name), name.handwriting) == ("Niccolò", None)


def test_a_guest_who_has_a_seat_by_that_name_signs_in_to_it():
    guests = Guests(0, players=3)
    guests.send(events.SeatClaim("phone", 2, "Ben"))
    guests.sign("ben")
    assert [seat.signature for seat in guests.game.seats] == [None, None, "name-ben"]


def test_a_thirteenth_guest_is_told_that_there_is_no_seat():
    guests = Guests(0)
    for number in range(13):
        guests.sign(f"guest {'x' * number}")
    assert (len(guests.game.seats), guests.notice) == (12, "notice-no-seat")


def test_the_next_game_keeps_the_handwritten_names_and_the_sheets():
    guests = collecting()
    guests.choose("End, switch off, self-test", "New game", "New game")
    assert [seat.signature for seat in guests.game.seats] == [f"name-{n}" for n in NAMES[:3]]
    assert [seat for _, seat in whose.known(guests.game, -1).values()] == [0, 1, 2]


def test_signed_sheets_come_in_any_order_with_no_gesture():
    guests = collecting()
    assert whose.called(guests.game) is None
    for paper, words in (("clara", "#at #ow"), ("anna", "#at"), ("ben", "#up")):
        guests.lay(paper, words)
    guests.reveal()
    assert (guests.points, guests.gestures) == ([1, 3, 4], 0)


def test_unsigned_sheets_are_called_in_round_one_and_known_in_round_two():
    guests = collecting(0, players=3)
    for seat, paper in enumerate("xyz"):
        assert whose.called(guests.game) == seat
        guests.lay(paper)
    guests.reveal()
    guests.write()
    for paper in "zxy":
        guests.lay(paper)
    assert guests.seated == list("xyz")


def test_a_table_that_takes_fresh_sheets_every_round_is_called_again():
    guests = collecting(2)
    guests.lay("x")
    guests.choose("Anna")
    guests.lay("y")
    guests.choose("Ben")
    guests.reveal()
    guests.write()
    guests.lay("z")
    assert (guests.seated, whose.called(guests.game)) == (["z", None], 1)


def test_a_fresh_sheet_is_asked_about_even_for_the_last_seat_if_that_keeps_a_sheet():
    guests = collecting()
    guests.lay("fresh")
    assert guests.labels()[:3] == ["Anna", "Ben", "Clara"]
    guests.lay("anna")
    assert guests.labels()[:2] == ["Ben", "Clara"] and whose.wants_photo(guests.state)
    guests.lay("clara")
    assert guests.labels()[:3] == ["Ben", "More from Clara", "More from Anna"]


@pytest.mark.parametrize("is_full", [False, True])
def test_the_last_seat_that_keeps_no_sheet_gets_a_fresh_one_unless_a_page_is_full(is_full):
    guests = collecting(2, players=3)
    guests.lay("anna", is_full=is_full)
    guests.lay("ben")
    guests.lay("fresh")
    assert guests.seated[2] == (None if is_full else "fresh")


def test_the_answer_gives_a_fresh_sheet_its_owner_for_the_rounds_to_come():
    guests = collecting()
    guests.lay("fresh")
    guests.choose("Ben")
    guests.lay("anna")
    guests.lay("clara")
    guests.reveal()
    guests.write()
    guests.lay("fresh")
    assert guests.seated == [None, "fresh", None]


def test_a_bad_photo_of_an_unknown_sheet_is_not_asked_about():
    guests = collecting()
    guests.lay("fresh", problem=Problem.BLURRED)
    assert (current_menu(guests.state), guests.notice) == (None, "notice-lay-again")


def test_a_sheet_too_many_is_asked_about():
    guests = collecting(2)
    for paper in ("anna", "ben", "spare"):
        guests.lay(paper)
    assert guests.labels() == ["More from Ben", "More from Anna", "Nobody’s: leave it out", "Menu"]


def test_a_sheet_laid_twice_is_named():
    guests = collecting()
    first = guests.lay("ben")
    guests.lay("ben")
    assert (guests.game.round.hand_ins[1].photos, guests.notice) == ((first,), "notice-same-sheet")
    guests.lay("anna")
    assert guests.state.notice is None
    guests.lay("ben")
    assert guests.state.seen_seat == 1


def test_a_restart_takes_up_each_photo_that_has_no_seat():
    guests = collecting()
    guests.send(events.PhotoTaken(0, None, "unread"))
    guests.send(events.PhotoRecognised("unread"))
    guests.send(events.PhotoTaken(0, None, "new"))
    guests.effects.clear()
    guests.restart()
    assert guests.effects[:2] == [
        ReadPhoto(guests.game.round.letter, "unread"),
        RecognisePhoto("new"),
    ]
    lobby = Guests(0)
    lobby.send(events.PhotoTaken(-1, None, "name"))
    lobby.effects.clear()
    lobby.restart()
    assert ReadName("name") in lobby.effects


@pytest.mark.parametrize(
    "event",
    [
        events.PhotoTaken(-1, None, "late"),
        events.PhotoTaken(3, None, "early"),
        events.PhotoTaken(0, 7, "nobody's"),
        events.PhotoTaken(0, None, "anna-3"),
    ],
)
def test_a_request_that_does_not_fit_is_refused(event):
    guests = collecting()
    guests.lay("anna")
    before = guests.game
    assert (guests.send(event), guests.game) == (Refusal.NOT_NOW, before)


def doubting():
    guests = collecting(2)
    guests.lay("ben", "")
    guests.lay("anna")
    assert (guests.phase, hints(guests.state)[0].key) == (Phase.HAND_IN, "hint-right-sheet")
    return guests


def test_a_sheet_with_no_new_words_holds_the_reveal_until_a_tap():
    guests = doubting()
    guests.tap()
    guests.reveal()
    assert guests.points == [3, 0]


def test_the_doubt_can_be_answered_while_others_are_still_to_come():
    guests = collecting()
    guests.lay("clara", "")
    assert (whose.doubted(guests.state), hints(guests.state)[0].key) == (2, "hint-right-sheet")
    guests.tap()
    guests.lay("ben")
    guests.lay("anna")
    assert guests.phase is Phase.READING


def test_a_fresh_sheet_after_a_doubted_one_is_offered_to_that_seat_first():
    guests = collecting()
    guests.lay("clara", "")
    guests.lay("fresh")
    guests.hold()
    assert (guests.seated, whose.doubted_seats(guests.game)) == ([None, None, "fresh"], ())


@pytest.mark.parametrize("others", [(), ("ben",)])
def test_a_wrongly_given_sheet_is_asked_about_again_when_the_right_one_comes(others):
    guests = collecting()
    fresh = guests.lay("fresh")
    guests.choose("Clara")
    guests.read(fresh)
    for paper in (*others, "clara"):
        guests.lay(paper)
    assert RecognisePhoto(fresh) in guests.effects
    guests.send(events.PhotoRecognised(fresh))
    assert (whose.asked_about(guests.game).photo, guests.notice) == (fresh, "notice-replaced")
    guests.choose("Anna")
    guests.read(fresh)
    assert guests.seated[::2] == ["fresh", "clara"]


def test_laying_another_sheet_replaces_the_doubted_one():
    guests = doubting()
    guests.lay("fresh", "#up")
    guests.reveal()
    assert (guests.points, guests.gestures) == ([3, 3], 0)


@pytest.mark.parametrize("by_phone", [False, True])
@pytest.mark.parametrize("problem", [Problem.BLURRED, Problem.NO_SHEET, None])
def test_a_bad_retake_leaves_the_good_sheet_in(by_phone, problem):
    guests = Guests()
    guests.name()
    guests.send(events.SeatClaim("phone", 1))
    guests.write()
    good = guests.lay("ben")
    if by_phone:
        guests.send(events.PhoneSheet("phone", 0, "bad"))
        guests.restart()
        guests.send(events.PhotoRecognised("bad"))
        guests.send(events.PhotoRead("bad", problem, has_words=False))
    else:
        guests.choose("Call or retake a sheet", "Ben")
        guests.lay("smudge", "", problem)
    kept = guests.game.round.hand_ins[1]
    assert (kept.stage, kept.photos, kept.is_doubted) == (Stage.READ, (good,), False)


def test_a_bad_photo_leaves_a_typed_list_in():
    guests = Guests()
    guests.name()
    guests.send(events.SeatClaim("phone", 1))
    guests.write()
    guests.send(events.PhoneSheet("phone", 0, sheet("bat")))
    guests.send(events.PhoneSheet("phone", 0, "bad"))
    guests.send(events.PhotoRecognised("bad"))
    guests.send(events.PhotoRead("bad", Problem.DARK))
    kept = guests.game.round.hand_ins[1]
    assert (kept.stage, kept.pages[0].sheet, kept.problem) == (
        Stage.TYPED,
        sheet("bat"),
        Problem.DARK,
    )


def test_a_retake_that_fails_leads_back_to_the_results_with_their_rulings():
    guests = collecting(2)
    guests.lay("anna")
    guests.lay("ben", "#up #ow")
    guests.reveal()
    guests.send(events.SeatClaim("phone", 1))
    guests.send(events.Correction("phone", 0, 0, None))
    phase = guests.phase
    guests.choose("Sheets and points", "Ben", "Photograph it again")
    guests.lay("ben", problem=Problem.BLURRED)
    assert (guests.phase, guests.points, guests.notice) == (phase, [3, 3], "notice-bad-retake")


@pytest.mark.parametrize("is_revealed", [False, True])
def test_any_two_sheets_of_six_are_swapped_in_at_most_ten_gestures(is_revealed):
    table = collecting(6)
    for paper in NAMES:
        table.lay(paper)
    if is_revealed:
        table.reveal()
        table.tap_until(Phase.STANDINGS)
    costs = []
    for first, second in itertools.combinations(range(6), 2):
        guests = copy.copy(table)
        guests.gestures = 0
        guests.choose(
            "Swap two sheets",
            NAMES[first].title(),
            *[f"Swap sheets with {NAMES[second].title()}"] * 2,
        )
        assert (guests.seated[first], guests.seated[second]) == (NAMES[second], NAMES[first])
        assert (guests.phase, guests.state.menus) == (table.phase, ())
        costs.append(guests.gestures)
    assert (min(costs), max(costs)) == (6, 10)


def test_a_wrong_guess_is_moved_to_a_seat_that_is_still_to_come():
    guests = collecting(0, players=3)
    guests.lay("third")
    guests.choose("Swap two sheets", "Player 1", *["Swap sheets with Player 3"] * 2)
    assert (guests.seated, guests.phase) == ([None, None, "third"], Phase.HAND_IN)


def swapped_unnoticed():
    guests = collecting(0, players=3, letters="BCD")
    for paper, words in (("y", "#at #up #ow"), ("x", "#at"), ("z", "#ig")):
        guests.lay(paper, words)
    guests.reveal()
    return guests


def test_rulings_and_the_memory_follow_a_swap():
    guests = swapped_unnoticed()
    guests.send(events.SeatClaim("phone", 0))
    guests.send(events.Correction("phone", 0, 1, None))
    guests.choose("Sheets and points", "Player 1", "Adjust points", "+2")
    assert guests.points == [6, 1, 3]
    guests.swap(0, "Player 1", "Player 2")
    assert guests.points == [1, 6, 3] == list(replay(guests.moves).round.points)
    guests.write()
    guests.lay("y")
    assert guests.seated == [None, "y", None]


def test_a_swap_in_an_earlier_round_reaches_the_rounds_since():
    guests = swapped_unnoticed()
    guests.write()
    for paper, words in (("x", "#at #up"), ("y", "#ow"), ("z", "#ig")):
        guests.lay(paper, words)
    guests.reveal()
    guests.swap(0, "Player 1", "Player 2")
    assert [round_.points for round_ in guests.game.rounds] == [(1, 7, 3), (6, 3, 3)]


def test_a_later_round_that_was_put_right_already_is_left_alone():
    guests = swapped_unnoticed()
    guests.write()
    guests.lay("x")
    guests.choose("Swap two sheets", "Player 1", *["Swap sheets with Player 2"] * 2)
    guests.swap(0, "Player 1", "Player 2")
    assert guests.seated == ["x", None, None]


def test_the_name_does_not_score_even_on_a_sheet_that_was_not_known_again():
    guests = collecting(2, letters="B")
    guests.lay("anna")
    guests.lay("crumpled", "ben bus")
    guests.choose("Ben")
    guests.reveal()
    assert [m.status for m in guests.game.round.marks[1]] == [Status.NOT_A_WORD, Status.UNIQUE]


def test_words_for_a_redrawn_letter_are_set_aside():
    guests = Guests(2)
    guests.tap_until(Phase.COUNT_IN)
    dropped = guests.game.round.letter.lower()
    guests.choose("Draw another letter", "Draw another letter")
    guests.wait(3 + guests.game.sand_s)
    guests.lay("anna", f"{dropped}at #at")
    guests.lay("ben", "#up")
    guests.reveal()
    assert [m.status for m in guests.game.round.marks[0]] == [Status.EARLIER_ROUND, Status.UNIQUE]


def test_the_hourglass_can_be_turned_again_while_only_typed_lists_are_in():
    guests = Guests()
    guests.name()
    guests.send(events.SeatClaim("phone", 1))
    guests.write()
    guests.send(events.PhoneSheet("phone", 0, sheet("bat")))
    guests.hold()
    assert "Turn the hourglass again" in guests.labels()
    guests.lay("anna")
    assert "Turn the hourglass again" not in guests.labels()
