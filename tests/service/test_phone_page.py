"""The phones' page in Chromium, at moments that a table on a hand-turned clock can arrange."""

import io

import numpy as np
from PIL import ExifTags, Image
from playwright.sync_api import expect

from kiosk.game import events
from kiosk.game.record import Phase
from kiosk.game.state import SUSPENSE_S
from kiosk.rules.hand_ins import Stage
from kiosk.rules.sheets import Entry, Problem, Question
from tests.service.browser import fits, join, sees, tap, upload, wake
from tests.service.rig import HandTable, jpeg

MARKUP = "<img src=x>"


def stage(table):
    return table.state.game.round.hand_ins[0].stage


def test_a_draft_outlasts_a_reload_and_a_gap_but_not_its_letter(serve, open_phone):
    table = HandTable(letters="BC")
    page = open_phone(serve(table).url)
    join(page, "Ann", 0)
    table.go_to(Phase.COUNTDOWN)
    tap(page, "Type my list")
    page.keyboard.type("for the first letter")

    table.submit(events.Hold())
    table.choose("menu-redraw")
    table.choose("menu-redraw")
    table.go_to(Phase.COUNTDOWN)
    expect(page.locator(".letter")).to_have_text(table.state.game.round.letter)
    field = page.get_by_label("Your list")
    expect(field).to_have_value("")
    tap(page, "list was not scored")
    sees(page, "for the first letter")
    tap(page, "Do without it")

    field.focus()
    page.keyboard.type("cat\nb")
    table.submit(events.SeatClaim(table.state.game.seats[0].phone, 0, "Mid-word"))
    sees(page, "Mid-word")
    page.keyboard.type("at")
    page.reload()
    expect(field).to_have_value("cat\nbat")

    page.context.set_offline(True)
    wake(page)
    sees(page, "Looking for the game")
    table.go_to(Phase.HAND_IN)
    page.context.set_offline(False)
    sees(page, "Your list is in")
    assert [entry.text for entry in table.state.game.round.hand_ins[0].pages[0].sheet.entries] == [
        "cat",
        "bat",
    ]


def test_photos_are_shrunk_upright_retried_and_asked_for_again(serve, open_phone):
    table = HandTable()
    page = open_phone(serve(table, file_bytes=200_000).url)
    join(page, "Ann", 0)
    table.go_to(Phase.HAND_IN)
    upload(page, "Choose a photo", ("broken.heic", b"neither the browser nor the kiosk opens it"))
    sees(page, "That is no image")

    exif, sideways = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (8000, 6000), "white").save(sideways, "JPEG", exif=exif)
    assert sideways.tell() > 200_000
    page.context.set_offline(True)
    upload(page, "Photograph my sheet", ("48mp.jpg", sideways.getvalue()))
    sees(page, "Cancel")
    page.context.set_offline(False)
    sees(page, "Checking your photo")
    ((name, kept),) = table.photos.items()
    assert Image.open(io.BytesIO(kept)).size == (1800, 2400)

    table.submit(events.PhotoRead(name, Problem.DARK))
    sees(page, "too dark")
    tap(page, "Type my list")
    page.keyboard.type("cat")
    tap(page, "Hand in")
    sees(page, "Your list is in")
    assert stage(table) is Stage.TYPED


def test_questions_earlier_rounds_and_the_recap(serve, open_phone, connect):
    table = HandTable(players=2, letters="BC", rounds=2)
    table.crops["ink"] = jpeg(np.zeros((40, 120), np.uint8))
    host = serve(table)
    connect(host).do("seat", seat=1, name="=1+1")
    page = open_phone(host.url, width=320)
    join(page, MARKUP, 0)
    table.go_to(Phase.HAND_IN)
    first = table.state.game.round.letter
    mine = [Entry(f"{first}ot", crop="ink"), Entry(f"{first}{MARKUP}{'w' * 60}")]
    doubt = Question(((0, 0),), ((f"{first}ot",), (f"{first}at",)))
    table.reveal([mine, [Entry(f"{first}at")]], [doubt])

    expect(page.locator(".question img")).to_have_js_property("naturalWidth", 120)
    page.locator(".question").get_by_role("button", name="Yes, the same word").tap()
    expect(page.locator(".owner em")).to_have_text("4")
    sees(page, f"{first}{MARKUP}")
    assert (page.locator("img[src=x]").count(), fits(page)) == (0, True)

    table.go_to(Phase.COUNTDOWN)
    sees(page, "Type my list")
    table.reveal([[], []])
    sees(page, "No words this round")
    page.get_by_role("button", name=first, exact=True).tap()
    tap(page, "Add a missed word")
    page.get_by_label("The word").fill(f"{first}ar")
    tap(page, "Save")
    sees(page, "Waits for the host")
    table.choose("approval-give")
    expect(page.locator(".owner em")).to_have_text("7")

    table.go_to(Phase.FINISHED)
    table.wait(SUSPENSE_S)
    expect(page.get_by_alt_text(f"{MARKUP} wins!")).to_be_visible()
    table.go_to(Phase.LOBBY)
    page.reload()
    tap(page, "The last game")
    with page.expect_download() as picture:
        page.get_by_role("link", name="Save the poster").tap()
    with Image.open(picture.value.path()) as poster:
        assert (poster.format, poster.width) == ("PNG", 1080)
    with page.expect_download() as points:
        tap(page, "spreadsheet")
    rows = points.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert rows[1:] == [f'1,"{MARKUP}",7,0,7', '2,"\'=1+1",1,0,1']


def test_the_page_follows_the_games_language_and_asks_for_the_right_code(serve, open_phone):
    host = serve(HandTable(language="it"))
    page = open_phone(host.url + "-stale")
    sees(page, "Scan the table’s code")
    page.goto(host.url)
    sees(page, "Siediti al tavolo")
    expect(page.locator("html")).to_have_attribute("lang", "it")


def test_a_double_tap_on_challenge_casts_no_ballot(serve, open_phone):
    table = HandTable(players=2)
    page = open_phone(serve(table).url, is_hurried=True)
    # The page's clock stands still but for `pass_ms`, so a slow machine cannot part the two taps.
    page.evaluate("""window.nowMs = 1e6;
        performance.now = () => nowMs;
        Object.defineProperty(UIEvent.prototype, "timeStamp", {get: () => nowMs})""")

    def tap_after(ms, label):
        control = page.get_by_role("button", name=label).first
        control.wait_for()
        page.evaluate(f"nowMs += {ms}")
        control.tap()

    tap_after(1000, "Player 1")
    table.reveal([[], [Entry("cat")]])
    table.go_to(Phase.STANDINGS)
    sees(page, "Who has won?")
    for label in ("Everyone", "cat", "Challenge it"):
        tap_after(1000, label)
    ballots = []
    page.on("request", lambda x: x.url.endswith("/ballot") and ballots.append(x.post_data_json))
    tap_after(200, "Yes")
    tap_after(1000, "No")
    expect(page.locator(".no")).to_have_attribute("aria-pressed", "true")
    assert [ballot["stands"] for ballot in ballots] == [False]
