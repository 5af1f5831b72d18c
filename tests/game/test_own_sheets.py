"""Seats keep what is theirs, and what is put right can be taken back."""

from dataclasses import replace

import pytest

from kiosk.game import events, hosting
from kiosk.game.effects import Refusal
from kiosk.game.first_moves import OnePhoto, SheetHandedIn, SheetRecalled
from kiosk.game.handing_in import whose
from kiosk.game.menus import current_menu
from kiosk.game.moves import PhaseShown, SeatsChanged
from kiosk.game.record import Phase
from kiosk.game.reviewing import approvals, review
from kiosk.reading.round_reader import by_seat
from kiosk.rules.hand_ins import MAX_PAGES, Stage
from kiosk.rules.rulings import Approval
from kiosk.rules.seats import Presence, Seat
from kiosk.rules.sheets import Question, Reading
from kiosk.text import render
from tests.game.doors import Camera, Command, Host, Paper, Phones
from tests.game.party import Party, sheet
from tests.game.test_slips import ANNA, BEN, CLARA, POINTS, Evening


def test_a_list_goes_with_the_phone_that_took_the_wrong_seat():
    party = Party.at_c(players=3)
    party.send(events.SeatClaim("ann", 1))
    party.write()
    party.send(events.PhoneSheet("ann", 0, sheet("cat")))
    party.send(events.SeatRelease("ann"))
    party.send(events.SeatClaim("ann", 0))
    party.send(events.PhoneSheet("ann", 0, sheet("cat")))
    assert whose.awaited(party.game) == (1, 2)


def test_every_phone_of_a_team_adds_to_its_one_sheet():
    party = Party.at_c(players=4, teams=2, team_sheets="one")
    for phone, seat in (("ann", 0), ("bo", 0), ("cy", 1)):
        assert party.send(events.SeatClaim(phone, seat)) is None
    assert party.send(events.SeatClaim("di", 0)) is Refusal.SEAT_TAKEN
    party.write()
    for phone, words in (("cy", "cat"), ("ann", "car"), ("bo", "cat cow"), ("ann", "cat cup")):
        assert party.send(events.PhoneSheet(phone, 0, sheet(words)), 0.1) is None
    party.wait(2)
    assert party.points == [7, 1]
    party.send(events.SeatRelease("ann"))
    assert party.game.seats[0].phones == {"bo"}


def test_the_sheet_of_a_player_who_has_left_is_not_the_newcomers():
    door = Camera()
    evening = Evening(door)
    evening.play("B")
    *staying, clara = door.game.seats
    seats = (*staying, replace(clara, presence=Presence.LEFT), Seat("Dora"))
    door.do(lambda draft: draft.record(SeatsChanged(seats)))
    evening.write("C")
    evening.give(ANNA, BEN)
    door.send(events.PhotoTaken(1, None, photo := door.snap(evening.papers[CLARA])))
    door.send(events.PhotoRecognised(photo, door.like(photo, whose.known(door.game, 1))))
    assert render("en", current_menu(door.state).subtitle) == "It looks like the sheet of Clara"
    assert whose.awaited(door.game) == (3,)


@pytest.mark.parametrize(("act", "points"), [("more-from", 6), ("instead", 3), ("leave-out", 3)])
def test_a_phone_says_what_its_second_piece_of_paper_is(act, points):
    door = Phones()
    door.begin("C")
    door.give(ANNA, Paper(ANNA, ["cat"]))
    door.send(events.PhoneSheet("phone-0", 0, photo := door.snap(Paper(ANNA, ["cup"]))))
    door.send(events.PhotoRecognised(photo))
    door.send(events.PhotoRead(photo))
    assert door.send(events.SheetAnswer("phone-1", 0, act)) is Refusal.NOT_NOW
    assert door.send(events.SheetAnswer("phone-0", 0, act)) is None
    door.end()
    assert door.points[ANNA] == points


def test_only_the_table_lets_in_a_page_that_a_phone_sends_after_the_reveal():
    door = Phones()
    Evening(door).play("B")
    door.send(events.PhoneSheet("phone-0", 0, photo := door.snap(Paper(ANNA, ["bed"])), adds=True))
    door.send(events.PhotoRecognised(photo))
    door.send(events.PhotoRead(photo))
    assert door.send(events.SheetAnswer("phone-0", 0, "more-from")) is Refusal.NOT_NOW
    assert (door.points, door.labels()[0]) == (POINTS["B"], "More from Anna")


def test_a_page_after_the_reveal_leaves_the_rulings_as_they_are():
    door = Host()
    Evening(door).play("B")
    door.control("add", about=(0, ANNA), text="bed")
    door.choose("Sheets and points", "Anna", "bus", "Crossed out, or no word")
    door.control("more-from", seat=ANNA, about=(0, ANNA), sheets=(sheet("bee bat"),))
    words = [door.game.round.entry(ref).text for ref in door.game.round.refs(ANNA)]
    assert (words[4:], door.points[ANNA]) == (["bed", "bee", "bat"], POINTS["B"][ANNA] + 3)


def test_a_hand_in_has_a_limit():
    door = Host()
    door.begin("C")
    door.control("sheet", seat=ANNA, sheets=(sheet("cat"),))
    for number in range(MAX_PAGES):
        door.control("more-from", seat=ANNA, sheets=(sheet(f"c{number}"),))
    pages = door.game.round.hand_ins[ANNA].pages
    assert (len(pages), door.state.notice.text.key) == (MAX_PAGES, "notice-too-many-pages")


def test_a_swap_says_which_rounds_it_changes_and_can_be_undone():
    door = Camera()
    evening = Evening(door)
    evening.play("BC")
    controls = (c for panel in hosting.panels(door.state, (0, ANNA)) for c in panel.controls)
    question = next(c.confirm for c in controls if (c.name, c.seat) == ("swap", BEN))
    said = "Swap the sheets of Anna and Ben? This changes rounds 1 (B), 2 (C)."
    assert render("en", question) == said
    door.control("swap", seat=BEN, about=(0, ANNA))
    assert door.rounds == {"B": [4, 8, 7], "C": [7, 4, 3]}
    evening.play("D")
    door.choose("Undo", "Sheets swapped: Anna and Ben")
    assert door.rounds == POINTS


def test_undoing_a_swap_leaves_alone_the_rounds_that_the_swap_did():
    door = Camera()
    Evening(door).play("BC")
    for number in (1, 0):
        door.control("swap", seat=BEN, about=(number, ANNA))
    door.restart()
    door.do(lambda draft: review.undo(draft, 0, 0))
    assert door.rounds == {"B": POINTS["B"], "C": [7, 4, 3]}


def test_a_swap_is_undone_after_a_retake():
    door = Camera()
    evening = Evening(door)
    evening.play("BC")
    door.control("swap", seat=BEN, about=(0, ANNA))
    door.give(BEN, evening.papers[ANNA], number=0)
    door.do(lambda draft: review.undo(draft, 0, 0))
    evening.play("D")
    assert door.rounds == POINTS


def test_a_letter_that_is_changed_to_another_wrong_one_spends_no_ink():
    evening = Evening(door := Camera())
    evening.write("B", told="X")
    evening.give(0, 1, 2)
    door.end()
    door.change_letter("Y")
    door.begin("B")
    assert door.rounds == {"B": POINTS["B"]}


def test_a_list_that_a_phone_types_for_a_retake_waits_for_the_host():
    door = Phones()
    Evening(door).play("B")
    door.choose("Sheets and points", "Ben", "Photograph it again")
    assert door.send(events.PhoneSheet("phone-1", 0, sheet("bat boat bike"))) is None
    assert (door.points, door.game.call) == (POINTS["B"], None)
    door.control("menu-late-admit")
    assert door.points == [8, 7, 7]


def test_a_late_list_is_parted_by_the_changed_letter():
    evening = Evening(door := Phones())
    evening.write("B", told="X")
    evening.give(ANNA, CLARA)
    door.end()
    door.send(events.LateWords("phone-1", 0, ("bat boat bus",)))
    door.change_letter("B")
    door.control("menu-late-admit")
    assert door.points == [6, 5, 7]


def test_missed_words_go_on_waiting_after_a_retake():
    evening = Evening(door := Phones())
    evening.play("B")
    for word in ("bike", "box", "bed"):
        door.send(events.MissedWords("phone-1", 0, (word,)))
    evening.papers[BEN].words.append("box")
    door.give(BEN, evening.papers[BEN], number=0)
    assert door.points == [8, 7, 7]
    while request := approvals.due(door.game):
        door.do(lambda draft, request=request: review.decide(draft, request, Approval.GIVEN))
    assert door.points == [8, 13, 7]


def test_a_question_about_a_page_is_one_about_its_seats_sheet():
    pages = sheet("cat"), sheet("cup cot"), sheet("cut")
    joint = Question(((1, 1), (2, 0)), (("cot", "cut"), ("cut", "cut")), (0.6, 0.3))
    reading = by_seat(Reading(pages, (joint,)), [(1, 0), (1, 1)], 2)
    assert [(e.text, e.page) for e in reading.sheets[1].entries] == [
        ("cat", 0),
        ("cup", 1),
        ("cot", 1),
    ]
    assert reading.questions == (Question(((1, 2),), (("cot",), ("cut",)), (0.6, 0.3)),)


def test_a_game_that_the_first_release_left_in_a_retake_opens_with_its_points():
    party = Party.at_c(players=2)
    party.play("cat cup", "cat")
    party.choose("Sheets and points", "Player 1", "cup", "Crossed out, or no word")
    taken = SheetHandedIn(0, OnePhoto(Stage.TAKEN, "new"))
    party.moves += [SheetRecalled(0), PhaseShown(Phase.HAND_IN, 0), taken]
    party.restart()
    assert (party.game.round.revealed, party.points) == (True, [1, 1])


def test_the_last_rounds_letter_given_again_by_mistake_spends_no_ink(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    evening = Evening(Command())
    evening.play("C")
    evening.write("B", told="C")
    evening.papers[ANNA].words[-1] = "bee"
    evening.give(ANNA, BEN, CLARA)
    evening.door.end()
    evening.door.change_letter("B")
    assert evening.door.rounds == {letter: POINTS[letter] for letter in "CB"}


def test_a_sheet_that_goes_to_another_seat_takes_its_question_along():
    party = Party.at_c(players=2)
    party.play("cot", "cat", questions=[Question(((0, 0),), (("cot",), ("cat",)))])
    panels = hosting.panels(party.state, (0, 1))
    key = next(key for panel in panels for key, control in panel.keyed if control.name == "sheet")
    party.send(events.HostOrder(key, (0, 1), sheets=("again",)))
    party.send(events.PhotoRecognised("again", party.game.round.hand_ins[0].photos[0]))
    party.send(events.PhotoRead("again"))
    party.choose("Player 2, in place of the first")
    assert (party.phase, party.points[0]) == (Phase.UNIQUE, 0)
