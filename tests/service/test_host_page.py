"""The host's page in Chromium, in front of the real game, store and reader."""

import json
from contextlib import closing

from playwright.sync_api import expect

from kiosk.app.phone_link import PhoneLink
from kiosk.app.session import Session
from kiosk.config import PhoneSettings
from kiosk.rules.settings import Settings
from kiosk.samples import draw_kept_sheet
from kiosk.store.games import Store
from tests.service.browser import fits, join, sees, tap
from tests.service.laptop import (
    card,
    choose,
    click,
    give_file,
    has_points,
    has_totals,
    is_at,
    laptop_browser,
    new_tab,
    type_list,
)
from tests.service.rig import jpeg, until


def table_photo(left, right):
    """Two kept sheets side by side, each given as its seed and its rounds' words."""
    table = draw_kept_sheet(left[1], seed=left[0], shift=(-0.25, 0), zoom=0.7)
    return jpeg(draw_kept_sheet(right[1], seed=right[0], shift=(0.25, 0), zoom=0.7, onto=table))


class Mishaps:
    """Whatever can befall a page. After each, it must show what it showed."""

    def __init__(self, laptop, window):
        self._laptop, self._window = laptop, window
        self.page = new_tab(window, laptop.links.host)

    def befall(self, check):
        check(self.page)
        self.page.reload()
        check(self.page)
        self.page.close()
        self.page = new_tab(self._window, self._laptop.links.host.split("#")[0])
        check(self.page)
        self._laptop.stop()
        expect(self.page.get_by_role("alert")).to_contain_text("No connection")
        self._laptop.start()
        expect(self.page.get_by_role("alert")).to_have_count(0)
        check(self.page)
        return self.page


def test_a_whole_game_loses_nothing_at_any_phase(laptop, window):
    mishaps = Mishaps(laptop, window)
    page = mishaps.page
    page.get_by_label("Rounds").select_option("2")
    click(page, "More settings")
    page.get_by_label("Players", exact=True).select_option("2")
    for number, name in ((1, "Ann"), (2, "<b>Ben")):
        page.get_by_label(f"Name of player {number}").fill(name)
    until(lambda: [seat.name for seat in laptop.game.seats] == ["Ann", "<b>Ben"])
    page = mishaps.befall(lambda p: expect(p.get_by_role("textbox").last).to_have_value("<b>Ben"))
    click(page.locator("footer"), "Play")
    page = mishaps.befall(lambda p: is_at(p, "rules"))
    click(page, "Got it")
    page = mishaps.befall(lambda p: sees(p, "Picture 1"))

    click(page, "We draw a card")
    page.get_by_role("button", name="C", exact=True).click()
    until(lambda: laptop.game.rounds)
    laptop.skip(3)
    expect(page.locator(".letter")).to_have_text("C")
    laptop.skip(20)
    until(lambda: laptop.game.sand_s <= 40)
    page = mishaps.befall(lambda p: expect(p.get_by_role("timer")).to_contain_text("0:"))
    is_at(page, "paused")
    assert 0 < laptop.game.sand_s <= 40
    click(page, "Carry on")
    is_at(page, "countdown")
    laptop.skip(40)

    type_list(page, "Ann", "cat\ncow\ncup")
    click(card(page, "<b>Ben"), "Type")
    page.get_by_role("textbox").fill("cats, candle")
    page = mishaps.befall(lambda p: expect(card(p, "<b>Ben")).to_contain_text("not handed in"))
    click(card(page, "<b>Ben"), "Type")
    choose(page, "Hand in")
    page = mishaps.befall(lambda p: is_at(p, "show"))
    click(page, "To the standings")
    click(page, "cow")
    choose(page, "Challenge it")
    page = mishaps.befall(lambda p: sees(p, "does “cow” count?"))
    click(page, "Most say no")
    page = mishaps.befall(lambda p: has_points(p, 4, 4))

    click(page, "Next round")
    expect(page.get_by_role("button", name="C", exact=True)).to_be_disabled()
    page.get_by_label("hourglass too").check()
    page.get_by_role("button", name="B", exact=True).click()
    type_list(page, "Ann", "bat")
    click(page, "Go on without: <b>Ben")
    expect(page.get_by_role("dialog")).to_contain_text("No sheet is in for: <b>Ben")
    choose(page, "Go on without")
    click(page, "To the standings")
    page = mishaps.befall(lambda p: has_points(p, 3, 0))
    expect(page.locator(".standings em")).to_have_text(["?", "?"])
    click(page, "Who won?")
    page = mishaps.befall(lambda p: expect(p.get_by_alt_text("Ann wins!")).to_be_visible())
    has_totals(page, **{"Ann": 7, "<b>Ben": 4})
    for shown in (page.get_by_alt_text("Ann wins!"), page.get_by_role("button", name="Rematch")):
        expect(shown).to_be_in_viewport(ratio=1)


def test_a_game_counted_by_hand_leads_to_the_evenings_tally(laptop, host, window):
    host.begin("Ann", "Ben", scoring="hand", rounds=1)
    host.use("settings", "pictures", text="choice")
    host.use("moment", "other-picture")
    mishaps = Mishaps(laptop, window)
    click(mishaps.page, "Picture 7")
    sees(mishaps.page, "Put it on every easel")
    host.play("C")
    page = mishaps.befall(lambda p: is_at(p, "time_up"))
    click(page, "Next")
    for name, unique in (("Ann", "2"), ("Ben", "4")):
        prompt = page.get_by_role("region", name=name)
        prompt.get_by_role("spinbutton").first.fill(unique)
        click(prompt, "Save")
    has_points(page, 6, 12)
    click(page, "Who won?")
    click(page, "New game")
    choose(page, "New game")
    sees(page, "Ben1 win · 12")
    click(page, "The last game")
    expect(page.get_by_alt_text("Ben wins!")).to_be_visible()


def test_one_photo_of_the_table_finds_each_kept_sheet_again(laptop, host, window):
    host.begin("Ann", "Ben")
    host.play("C")
    mishaps = Mishaps(laptop, window)
    page = mishaps.page
    ann, ben = [["cat", "castle", "cloud"], ["bear", "bird"]], [["castle", "candle"], ["bottle"]]
    give_file(page, page, "Choose photos", "table.jpg", table_photo((2, ben[:1]), (1, ann[:1])))
    page = mishaps.befall(lambda p: sees(p, "Whose sheet is this?"))
    click(page.get_by_role("region", name="Whose sheet is this?"), "Ben")
    has_points(page, 7, 4)
    click(page, "Enlarge the sheet of Ann")
    page.wait_for_function("() => document.querySelector('.photo')?.clientHeight > 400")
    page.go_back()

    click(page, "Next round")
    is_at(page, "ready")
    host.play("B")
    window.set_offline(True)
    give_file(page, page, "Choose photos", "table.jpg", table_photo((1, ann), (2, ben)))
    sees(page, "Sending")
    window.set_offline(False)
    has_points(page, 6, 3)
    expect(page.locator(".word b")).to_have_text(["bear", "bird", "bottle"])
    click(page, "Round 1: C")
    expect(page.locator(".fold .word .ink")).to_have_count(5)


def test_a_wrong_letter_a_swap_and_more_pages_are_put_right(laptop, host, window):
    host.begin("Ann", "Ben")
    host.play("B")
    page = new_tab(window, laptop.links.host)
    with page.expect_file_chooser() as chooser:
        click(card(page, "Ann"), "File")
    chooser.value.set_files(
        [
            {"name": f"{x}.txt", "mimeType": "text/plain", "buffer": x.encode()}
            for x in ("cat", "cup")
        ]
    )
    sees(page, "2 pages")
    click(page, "More from Ann")
    choose(page, "Type")
    page.get_by_role("textbox").fill("cow")
    choose(page, "Hand in")
    type_list(page, "Ben", "cat")
    has_points(page, 0, 0)

    click(page, "Menu")
    page.get_by_role("dialog").get_by_label("Change the letter").select_option(label="C")
    choose(page, "Change the letter: C")
    has_points(page, 7, 1)
    click(card(page, "Ann"), "Missed word")
    choose(page, "Swap it with another sheet")
    choose(page, "Swap sheets with Ben")
    expect(page.get_by_role("dialog")).to_contain_text("This changes round 1")
    choose(page, "Swap sheets with Ben")
    has_points(page, 1, 7)


def test_back_closes_a_drawer_and_keeps_every_correction(laptop, host, window):
    host.begin("Ann", "Ben")
    host.play("C", "cat, cot", "cow")
    page = new_tab(window, "about:blank")
    page.goto(laptop.links.host)
    click(page, "cot")
    page.get_by_label("Type what it says").fill("cow")
    choose(page, "Save")
    has_points(page, 4, 1)
    click(page, "cat")
    choose(page, "Close")
    click(page, "cat")
    expect(page.get_by_role("dialog")).to_contain_text("Challenge it")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_back()
    expect(page).to_have_url("about:blank")
    page.go_forward()
    has_points(page, 4, 1)


def test_a_stale_tab_acts_on_nothing_unseen(laptop, host, window):
    host.begin("Ann", "Ben")
    host.play("C", "cat", "cow")
    stale = new_tab(window, laptop.links.host)
    has_points(stale, 3, 3)
    stale.route("**/api/host/table*", lambda route: route.abort())
    stale.evaluate("dispatchEvent(new Event('online'))")
    expect(stale.get_by_role("alert")).to_be_visible()

    page = new_tab(window, laptop.links.host)
    click(page, "Next round")
    is_at(page, "ready")
    host.play("B", "bat", "bat")
    has_totals(page, Ann=4, Ben=4)

    click(stale, "Next round")
    expect(stale.locator("#toast")).to_contain_text("that was not done")
    stale.unroute("**/api/host/table*")
    has_points(stale, 1, 1)
    has_totals(stale, Ann=4, Ben=4)


def test_a_restart_with_another_token_strands_no_round(laptop, host, window):
    host.begin("Ann", "Ben")
    host.play("C", "cat, cup")
    page = new_tab(window, laptop.links.host)
    is_at(page, "hand_in")
    laptop.restart("another token")
    page.get_by_label("The host’s token").fill("another token")
    click(page, "Save")
    type_list(page, "Ben", "cat")
    has_points(page, 4, 1)


def test_the_host_plays_as_a_guest_too_and_no_guest_hosts(laptop, window, browser, cleanup):
    page = new_tab(window, laptop.links.host)
    is_at(page, "lobby")
    phone = new_tab(
        cleanup.enter_context(laptop_browser(browser, has_touch=True)), laptop.links.guests
    )
    join(phone, "Cy", 1)
    expect(page.get_by_label("Name of player 2")).to_have_value("Cy")
    phone.goto(laptop.links.guests.replace("/join", "/host"))
    sees(phone, "The host’s token")

    sees(new_tab(window, laptop.links.guests), "Join the table")
    is_at(new_tab(window, laptop.links.host.split("#")[0]), "lobby")


def test_the_totals_that_the_old_page_kept_are_carried_into_a_game(laptop, window):
    players = [
        {"name": "Ann", "points": [7, 4], "text": "dog\ndoor"},
        {"name": "", "points": [9], "text": None},
    ]
    kept = {"scoring": {"letter": "D", "earlier": "CB", "players": players}}
    kept["token"] = laptop.served.token
    origin = laptop.links.host.split("#")[0]
    page = new_tab(window, f"{origin}openapi.json")
    for name, value in kept.items():
        page.evaluate("x => localStorage.setItem(...x)", [f"kaleidos.{name}", json.dumps(value)])
    page.goto(origin)
    click(card(page, "Ann"), "Type")
    expect(page.get_by_role("textbox")).to_have_value("dog\ndoor")
    choose(page, "Hand in")
    type_list(page, "Player 2", "dog")
    click(page, "To the standings")
    has_totals(page, **{"Ann": 15, "Player 2": 10})
    assert page.evaluate("localStorage.getItem('kaleidos.scoring')") == "null"


def test_a_first_game_on_a_small_phone_is_in_its_language(laptop, host, browser):
    small = {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "has_touch": True}
    with laptop_browser(browser, locale="de-DE", **small) as window:
        page = new_tab(window, laptop.links.host)
        expect(page.locator("footer")).to_have_text("Spielen")
        assert fits(page)
        host.begin("W" * 16, "Ben")
        host.play("K", "Kindergartenschlüsselanhängerkettchen")
        is_at(page, "hand_in")
        assert fits(page)
        give_file(page, card(page, "Ben"), "Datei", "leer.jpg", b"no image")
        expect(page.locator("#toast")).to_contain_text("leer.jpg: Das ist kein Bild")
        tap(page, "Weiter ohne: Ben")
        choose(page, "Weiter ohne")
        has_points(page, 3, 0)
        tap(page, "Kindergarten")
        choose(page, "Gestrichen")
        sees(page, "Rückgängig")
        assert fits(page)


def test_at_a_kiosk_the_hosts_link_types_names_and_settings(tmp_path, reader, window, cleanup):
    store = Store(tmp_path)
    session = cleanup.enter_context(closing(Session(store, reader, Settings(phones=True))))
    settings = PhoneSettings(host="127.0.0.1", port=0, token="guests")
    link = cleanup.enter_context(closing(PhoneLink(session, settings)))
    invitation = until(lambda: link.update(0) or link.invitation)
    assert invitation.url.endswith("/#guests")
    sees(new_tab(window, invitation.url), "Join the table")

    page = new_tab(window, invitation.host_url)
    page.get_by_label("Name of player 3").fill("Zoë")
    page.get_by_label("Hourglass").select_option("90")

    def after_a_frame():
        page.wait_for_timeout(20)
        session.pump()
        return (session.state.game.seats[2].name, session.state.game.settings.hourglass_s)

    until(lambda: after_a_frame() == ("Zoë", 90))
