"""A round with a built-in scene in Chromium: a host and two phones, on the real served game."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.service.browser import fits, join, sees, tap
from tests.service.laptop import choose, click, has_totals, is_at, new_tab
from tests.service.rig import jpeg, until


def pinch(page, x, y, from_px, to_px):
    """Two fingers, each that far from the point."""
    touches = page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", from_px), ("touchMove", to_px), ("touchEnd", None)):
        points = [{"x": x + side * reach, "y": y} for side in (-1, 1)] if reach else []
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def picture(page):
    return page.get_by_alt_text("The picture")


def play_on(laptop, is_reached):
    """Let the show play, one beat's landing or end at a time."""
    while not is_reached(state := laptop.served.session.state):
        laptop.skip(state.playhead.wake_s - laptop.served.session.now_s() + 0.001)
        until(lambda state=state: laptop.served.session.state.playhead != state.playhead)


def test_a_round_from_the_lobby_to_the_standings(laptop, host, window, open_phone):
    laptop.stop_clock()
    tv = new_tab(window, laptop.links.host)
    click(tv, "built in")
    expect(tv.get_by_role("button", name="built in")).to_have_attribute("aria-pressed", "true")
    ann, bo = phones = [open_phone(laptop.links.guests) for _ in range(2)]
    join(ann, "Ann", 0)
    join(bo, "Bo", 1)
    host.begin("Ann", "Bo", reveal="show")
    sees(ann, "The picture comes with the letter")
    host.use("letter", "host-own-letter", text="C")
    is_at(tv, "count_in")
    until(lambda: laptop.game.round.dealt)
    expect(picture(tv)).to_have_count(0)

    laptop.skip(3)
    for page in (tv, *phones):
        expect(picture(page)).to_have_js_property("naturalWidth", 1920)
        expect(page.locator(".letter")).to_have_text("C")
        expect(page.locator(".awake")).to_have_js_property("paused", False)
    assert picture(tv).bounding_box()["height"] > 0.85 * tv.viewport_size["height"]
    before = picture(ann).bounding_box()["width"]
    pinch(ann, 180, 300, 40, 80)
    until(lambda: picture(ann).bounding_box()["width"] == pytest.approx(2 * before, rel=0.02))
    thing = next(
        name
        for each in laptop.game.round.dealt.things
        if (name := each.names[0]).startswith(("ca", "cl", "co", "cr")) and name.isalpha()
    )
    for phone, words in ((ann, f"{thing}\ncustard"), (bo, "custard\nchaos")):
        tap(phone, "Type my list")
        phone.get_by_label("Your list").fill(words)
        expect(picture(phone)).to_be_in_viewport()
    click(tv, "Pause")
    for page in (tv, *phones):
        expect(picture(page)).to_have_count(0)
    click(tv, "Carry on")
    is_at(tv, "countdown")
    laptop.skip(60)

    is_at(tv, "show")
    play_on(laptop, lambda state: state.playhead.beat.entries == ((0, 0),))
    for page in (tv, bo):
        sees(page, "Only Ann!")
        expect(page.locator(".lens")).to_have_count(1)
        expect(page.locator(".podium em")).to_have_text(["3", "0"])
        assert "chaos" not in page.locator(".stage").inner_text()
    tv.locator(".slip").click()
    choose(tv, "Challenge it")
    sees(ann, "Show them")
    box = picture(ann).bounding_box()
    ann.touchscreen.tap(box["x"] + box["width"] / 4, box["y"] + box["height"] / 2)
    assert until(lambda: laptop.game.vote.spot) == pytest.approx((0.25, 0.5), abs=0.01)
    for page in (tv, *phones):
        expect(page.locator(".pointed .lens")).to_be_visible()
        assert fits(page)
    for phone in phones:
        phone.get_by_role("button", name="Yes", exact=True).tap()

    until(lambda: not laptop.served.session.state.playhead.is_stopped)
    play_on(laptop, lambda state: len(state.playhead.beat.entries) == 2)
    sees(tv, "2 of you!")
    expect(tv.locator(".slip")).to_have_text(["custardAnn", "custardBo"])
    click(tv, "Skip ahead")
    expect(bo.locator(".beat .word b")).to_have_text([thing, "custard"])
    play_on(laptop, lambda state: state.playhead.beat.kind == "missed")
    expect(tv.locator(".lens b")).to_have_count(3)
    click(tv, "To the standings")
    for page in (tv, ann):
        has_totals(page, Ann=4, Bo=4)


def test_the_host_adds_and_removes_pictures_of_her_own(laptop, window):
    page = new_tab(window, laptop.links.host)
    click(page, "our own")
    with page.expect_file_chooser() as chooser:
        click(page, "Add pictures")
    files = {"<i>.jpg": jpeg(np.zeros((600, 800), np.uint8)), "notes.jpg": b"no picture"}
    chooser.value.set_files(
        [{"name": name, "mimeType": "image/jpeg", "buffer": data} for name, data in files.items()]
    )
    expect(page.locator("#toast")).to_contain_text("notes.jpg: That is no image")
    expect(page.locator(".own-pictures li")).to_have_count(1)
    click(page, "Remove")
    expect(page.locator(".own-pictures li")).to_have_count(0)
