"""In Chromium: nothing that a guest wrote or handed in goes without her being told."""

import numpy as np
import pytest
from playwright.sync_api import expect

from kiosk.game import events
from kiosk.game.handing_in import late
from kiosk.game.record import Phase
from kiosk.rules.hand_ins import Stage
from kiosk.rules.sheets import Entry, Problem
from kiosk.service.http.limits import Rate
from tests.service.browser import notice, upload
from tests.service.guests import Guest
from tests.service.rig import HandTable, jpeg, until

PHOTO = ("sheet.jpg", jpeg(np.full((300, 200, 3), 240, np.uint8)))


@pytest.fixture
def arrive(serve, open_phone, connect):
    """A guest at a table at which Bo has seat 2. She takes seat 1 unless she is late."""

    def start(is_late=False, **settings):
        table = HandTable(**{"players": 2, **settings})
        host = serve(table, sheets=Rate(100, 1))
        bo = connect(host, "Bo")
        bo.do("seat", seat=1, name="Bo")
        guest = Guest(open_phone(host.url), table, [bo])
        if not is_late:
            guest.join()
        return guest

    return start


def test_a_latecomer_takes_no_paper_players_seat_and_is_promised_only_what_happens(arrive):
    cy = arrive(is_late=True)
    cy.table.go_to(Phase.COUNTDOWN)
    cy.sees("no phone")
    cy.page.locator("#name").fill("bo")
    with notice(cy.page, "That name is taken") as shown:
        cy.tap("Add a player")
    assert shown["is_warning"]
    assert shown["bottom"] <= cy.page.locator("main").bounding_box()["y"]

    cy.page.locator("#name").fill("Cy")
    cy.tap("Player 1")
    cy.sees("Are you Player 1?")
    cy.page.go_back()
    expect(cy.page.get_by_role("dialog")).to_be_hidden()
    cy.tap("Player 1")
    cy.tap("Yes, that’s me")
    cy.page.locator(".me").tap()
    cy.tap("This is not my seat")
    cy.sees("Which seat is yours?")
    assert [seat.name for seat in cy.game.seats] == ["", "Bo"]

    cy.tap("Add a player")
    cy.sees("You play from the next letter")
    expect(cy.page.get_by_role("button", name="Type my list")).to_have_count(0)
    cy.tap("Play this round too")
    cy.write("cat\ncow")
    cy.table.go_to(Phase.HAND_IN)
    cy.sees("Your list is in")
    assert cy.words(seat=2) == ["cat", "cow"]


def test_a_list_that_missed_its_round_is_kept_until_the_host_admits_it(arrive):
    ann = arrive(letters="BC")
    ann.write("#at\n#ar")
    words = ann.field.input_value().split()
    ann.go_offline()
    ann.sees("It is kept on this phone")
    ann.table.go_to(Phase.HAND_IN)
    ann.others_hand_in()
    ann.at_kiosk("menu-skip")
    ann.close_tab()
    ann.table.go_to(Phase.COUNTDOWN)
    ann.open_tab()
    ann.sees("came late: ask the host")
    expect(ann.field).to_have_value("")

    ann.table.go_to(Phase.HAND_IN)
    ann.tap("Type my list")
    ann.tap("I have no")
    ann.others_hand_in()
    until(lambda: late.waiting(ann.game))
    ann.at_kiosk("menu-late-list", "menu-late-leave-out")
    ann.tap("The host left out")
    expect(ann.page.locator(".typed")).to_have_text(" ".join(words))
    ann.tap("Ask the host")
    until(lambda: late.waiting(ann.game))
    ann.at_kiosk("menu-late-list", "menu-late-admit")
    expect(ann.banners).to_have_count(0)
    assert (ann.words(number=0), ann.game.rounds[0].points) == (words, (4, 1))


def test_a_change_is_cancelled_by_cancel_or_back_and_by_nothing_else(arrive):
    ann = arrive()
    ann.write("cat")
    ann.table.go_to(Phase.HAND_IN)
    ann.tap("Change my list")
    ann.field.fill("cat\nchair")
    ann.page.go_back()
    ann.tap("Change my list")
    expect(ann.field).to_have_value("cat")
    ann.tap("Bring back")
    expect(ann.field).to_have_value("cat\nchair")

    ann.go_offline()
    ann.tap("Hand in")
    ann.sees("Not in yet")
    ann.tap("Cancel")
    ann.go_online()
    expect(ann.field).to_have_value("cat\nchair")
    ann.others_hand_in()
    assert ann.words() == ["cat"]

    ann.tap("What you last typed for C is not in")
    ann.tap("Add its new words")
    ann.is_approved()
    expect(ann.banners).to_have_count(0)
    ann.tap("My words")
    ann.tap("Add a missed word")
    ann.page.get_by_label("The word").fill("cup, cow")
    ann.page.reload()
    ann.tap("“cup, cow” is not saved")
    ann.tap("Go on with it")
    ann.tap("Save")
    ann.is_approved()
    expect(ann.page.locator(".word")).to_have_count(4)
    expect(ann.banners).to_have_count(0)
    assert ann.words() == ["cat", "chair", "cup", "cow"]
    ann.table.submit(events.SeatRelease(ann.game.seats[0].phone))
    ann.sees("Which seat is yours?")
    expect(ann.banners).to_have_count(0)


def test_a_list_is_handed_in_after_the_hourglass_is_turned_again(arrive):
    ann = arrive()
    ann.table.go_to(Phase.HAND_IN)
    ann.tap("Type my list")
    ann.field.fill("cat")
    ann.at_kiosk("menu-turn-again")
    ann.sees("it is handed in when the time is up")
    expect(ann.field).to_have_value("cat")
    ann.table.go_to(Phase.HAND_IN)
    ann.sees("Your list is in")

    ann.at_kiosk("menu-turn-again")
    ann.write("cat\ncow")
    ann.table.go_to(Phase.HAND_IN)
    ann.sees("Your list is in")
    assert ann.words() == ["cat", "cow"]


# Like a tab that the phone has frozen, it hears of no change to the storage, and runs no timers.
FREEZABLE = """
addEventListener("storage", (event) => event.stopImmediatePropagation());
window.setInterval = () => 0;
const later = setTimeout;
window.setTimeout = (job, ms) => later(() => (window.held ? held.push(job) : job()), ms);
"""


def test_two_tabs_keep_each_others_words(arrive):
    ann = arrive()
    ann.write("cat")
    second = Guest(ann.page.context.new_page(), ann.table, [])
    second.page.add_init_script(FREEZABLE)
    second.page.goto(ann.page.url)
    expect(second.field).to_have_value("cat")
    second.go_offline()
    second.page.evaluate("window.held = []")
    second.page.wait_for_function("() => held.length")
    ann.field.fill("cat\ncow")
    # The browser copies storage between tabs later than this test types, but sooner than a guest.
    second.page.wait_for_function("() => localStorage['kaleidos.lists'].includes('cow')")
    second.field.fill("cat\ncup")
    expect(ann.field).to_have_value("cow\ncat\ncup")
    second.page.evaluate("() => { for (const job of held) job(); window.held = null }")
    second.go_online()
    ann.table.go_to(Phase.HAND_IN)
    for tab in (ann, second):
        tab.sees("Your list is in")
    assert ann.words() == ["cow", "cat", "cup"]


def test_a_photo_is_in_only_once_it_is_read_and_a_bad_retake_costs_nothing(arrive):
    ann = arrive()
    ann.table.go_to(Phase.HAND_IN)

    def photograph(label, problem=None, **found):
        upload(ann.page, label, PHOTO)
        ann.sees("Checking your photo")
        ann.table.submit(events.PhotoRead(ann.game.arrivals[0].photo, problem, **found))

    photograph("Photograph my sheet", Problem.NO_SHEET)
    ann.sees("The photo shows no sheet")
    photograph("Photograph my sheet", has_words=False)
    ann.sees("Is it the right sheet")
    ann.tap("I have no")
    ann.sees("Your sheet is in")
    good = ann.game.round.hand_ins[0].photos
    photograph("Take it again", Problem.BLURRED)
    ann.sees("What you handed in before still counts. The photo is blurred")
    photograph("Take it again", has_words=False)
    ann.sees("photo was not used")
    assert ann.game.round.hand_ins[0].photos == good

    ann.page.route("**/api/photo*", lambda route: route.abort())
    upload(ann.page, "Take it again", PHOTO)
    ann.tap("Cancel")
    ann.sees("Your sheet is in")
    upload(ann.page, "Take it again", PHOTO)
    ann.sees("Sending")
    ann.page.reload()
    ann.sees("Your photo has not arrived")
    ann.table.reveal([[], []])
    ann.sees("photo did not arrive in time")
    ann.table.go_to(Phase.LOBBY)
    ann.sees("You’re in!")
    expect(ann.banners).to_have_count(0)


def test_a_list_and_a_photo_from_the_kiosk_never_replace_each_other_unsaid(arrive):
    ann = arrive()
    ann.write("cat")
    ann.go_offline()
    ann.table.go_to(Phase.HAND_IN)
    ann.table.submit(events.PhotoTaken(0, 0, "paper"))
    ann.table.submit(events.PhotoRead("paper"))
    ann.go_online()
    ann.sees("Your typed list is not in")
    assert ann.game.round.hand_ins[0].stage is Stage.READ
    ann.tap("Let it replace my sheet")
    ann.sees("Your list is in")

    ann.others_hand_in()
    ann.table.submit(events.SeatTouch(0))
    ann.table.choose("menu-retake")
    ann.sees("Once more, please")
    ann.table.submit(events.PhotoTaken(0, 0, "retake"))
    ann.table.reveal([[Entry("cup")], []])
    ann.sees("Your C list is no longer in")


def test_a_list_whose_answer_was_lost_is_not_called_late(arrive):
    ann = arrive()
    ann.write("cat")
    ann.page.route("**/api/list", lambda route: (route.fetch(), route.abort()))
    ann.table.go_to(Phase.HAND_IN)
    until(lambda: ann.page.wait_for_timeout(20) or ann.words())
    ann.others_hand_in()
    ann.sees("My words")
    expect(ann.banners).to_have_count(0)
    assert (ann.words(), late.waiting(ann.game)) == (["cat"], [])


def test_a_phone_that_was_away_gets_the_last_games_recap_with_its_players(arrive):
    ann = arrive(players=4, teams=2)
    files = set()
    for finder, headline in [(0, "Team 1 wins!"), (2, "Team 2 wins!")]:
        ann.close_tab()
        ann.table.reveal([[Entry("cat")] if seat == finder else [] for seat in range(4)])
        ann.table.go_to(Phase.FINISHED)
        ann.table.go_to(Phase.LOBBY)
        ann.open_tab()
        ann.tap("The last game")
        poster = ann.page.get_by_alt_text(headline)
        assert "Team 1 (Ann, Bo)" in poster.get_attribute("alt")
        with ann.page.expect_download() as points:
            ann.tap("spreadsheet")
        files.add(points.value.suggested_filename)
    assert len(files) == 2
    assert '"","Player 3",3,3' in points.value.path().read_text(encoding="utf-8-sig")


def test_a_guest_splits_a_word_challenges_one_writer_and_leaves(arrive):
    ann = arrive(players=3, letters="BC")
    ann.table.go_to(Phase.COUNTDOWN)
    assert ann.game.round.letter == "C"
    ann.table.reveal([[Entry("chair cow")], [Entry("cup")], [Entry("cups")]])
    ann.tap("chair cow")
    ann.tap("Split it: chair / cow")
    ann.is_approved()
    expect(ann.page.locator(".word")).to_have_count(2)
    ann.tap("Everyone")
    ann.tap("cup")
    ann.tap("Copied from the picture")
    ann.tap("Challenge only Player 3")
    ann.sees("Does “cup")
    assert (ann.game.vote.entries, ann.game.vote.reason) == (((2, 0),), "copied")

    ann.table.choose("vote-falls")
    ann.tap("My words")
    ann.table.go_to(Phase.READY)
    ann.sees("Put it on your easel")
    ann.table.submit(events.SeatTouch(0))
    ann.table.choose("menu-presence-left")
    ann.sees("You have left the game")
    assert "easel" not in ann.page.content()


def test_a_list_runs_over_onto_a_second_photo_and_a_typed_addition(arrive):
    ann = arrive()
    ann.table.go_to(Phase.HAND_IN)
    for label, seen in (("Photograph my sheet", "Your sheet is in"), ("runs over", "2 pages")):
        upload(ann.page, label, PHOTO)
        ann.sees("Checking your photo")
        ann.table.submit(events.PhotoRead(ann.game.arrivals[0].photo))
        ann.sees(seen)
    ann.tap("Type my list")
    ann.field.fill("cup")
    ann.tap("Add it to my sheet")
    ann.sees("3 pages")
    ann.others_hand_in()
    ann.table.reveal([[], []])
    ann.sees("My words")
    assert ann.words() == ["cup"]
    expect(ann.banners).to_have_count(0)


def test_each_of_a_teams_phones_hands_in_its_own_list(serve, open_phone, connect):
    table = HandTable(players=4, teams=2, team_sheets="one")
    host = serve(table)
    mate = connect(host, "Bo")
    mate.do("seat", seat=0, name="")
    ann = Guest(open_phone(host.url), table, [mate])
    ann.tap("with a phone")
    ann.write("cat")
    ann.go_offline()
    table.go_to(Phase.HAND_IN)
    ann.others_hand_in("cow")
    ann.go_online()
    ann.sees("2 pages")
    pages = ann.game.round.hand_ins[0].pages
    assert [page.sheet.entries[0].text for page in pages] == ["cow", "cat"]
