"""Three phones in Chromium play a game on a running kiosk: its session, store and reader."""

import threading
import time

import cv2
import pytest
from playwright.sync_api import expect

from kiosk.app.session import Session
from kiosk.game import events, results
from kiosk.game.record import Phase
from kiosk.game.state import GUARD_S
from kiosk.rules.settings import Settings
from kiosk.samples import draw_sheet
from kiosk.service.runner import ServiceRunner
from kiosk.store.games import Store
from tests.service.browser import fits, join, notice, sees, tap, upload
from tests.service.rig import TOKEN, jpeg, until

SETTINGS = Settings(
    players=3, deck="chosen", letters="C", hourglass_s=600, phones=True, reveal="lists"
)


class Kiosk:
    """The game on a thread of its own, with a clock that can be put forward."""

    def __init__(self, folder, reader):
        self._folder, self._reader = folder, reader
        self._ahead_s = 0.0
        self.port = 0

    def switch_on(self):
        self._is_on = True
        self.session = Session(Store(self._folder), self._reader, SETTINGS, clock=self._now_s)
        self._loop = threading.Thread(target=self._run)
        self._loop.start()
        self.host = ServiceRunner(
            self.session,
            token=TOKEN,
            host="127.0.0.1",
            port=self.port,
            reader=self._reader,
            reader_lock=self.session.reading.lock,
        )
        self.host.start()
        self.port = self.host.port

    def switch_off(self):
        self.host.stop()
        self._is_on = False
        self._loop.join()
        self.session.close()

    def go_to(self, phase):
        """Press the button, and let time run out, until `phase` is on show."""
        for _ in range(20):
            state = self.session.state
            if state.phase is phase:
                return
            self._ahead_s += state.left_s(self._now_s()) if state.is_timed else GUARD_S
            self.session.submit(events.Tick() if state.is_timed else events.Tap()).result(30)
        raise AssertionError(f"stuck in {self.session.state.phase}")

    def _now_s(self):
        return time.monotonic() + self._ahead_s

    def _run(self):
        while self._is_on:
            self.session.pump()
            self.session.wait(0.05)


@pytest.fixture
def kiosk(tmp_path, reader):
    kiosk = Kiosk(tmp_path, reader)
    kiosk.switch_on()
    yield kiosk
    kiosk.switch_off()


def test_three_phones_join_upload_correct_vote_and_reconnect(kiosk, open_phone):
    phones = ann, bo, cy = [open_phone(kiosk.host.url) for _ in range(3)]
    for seat, name in enumerate(["Ann", "Bo", "Cy"]):
        join(phones[seat], name, seat)

    kiosk.go_to(Phase.COUNTDOWN)
    for phone in phones:
        expect(phone.locator(".letter")).to_have_text("C")
    expect(ann.get_by_role("timer")).to_contain_text("9:")
    tap(cy, "Type my list")
    cy.keyboard.type("cats\ncomet\ncrown")

    kiosk.go_to(Phase.HAND_IN)
    sees(cy, "Your list is in")
    bos_sheet = draw_sheet(["castle", "cloud", "cow"], seed=2)
    upload(bo, "Photograph my sheet", ("blurred.jpg", jpeg(cv2.GaussianBlur(bos_sheet, (0, 0), 9))))
    upload(ann, "Photograph", ("a.jpg", jpeg(draw_sheet(["cat", "candle", "cloud"], seed=1))))
    sees(bo, "The photo is blurred")
    sees(ann, "Your sheet is in")
    assert "comet" not in bo.content()
    upload(bo, "Photograph my sheet", ("b.jpg", jpeg(bos_sheet)))

    def each_sees_its_total(*totals):
        for phone, total in zip(phones, totals, strict=True):
            tap(phone, "My words")
            expect(phone.locator(".owner em")).to_have_text(str(total))
            assert fits(phone)

    each_sees_its_total(5, 7, 7)
    expect(ann.locator(".word .ink")).to_have_count(3)

    bo.locator(".word", has_text="cow").tap()
    bo.get_by_label("Type what it says").press_sequentially("crown")
    with notice(ann, "Bo wrote “crown”, not “cow”"):
        tap(bo, "Save")
    each_sees_its_total(5, 5, 5)

    tap(ann, "Everyone")
    tap(ann, "comet")
    tap(ann, "Challenge it")
    for phone, ballot in [(ann, "No"), (cy, "Yes")]:
        sees(phone, "Does “comet” count?")
        phone.get_by_role("button", name=ballot, exact=True).tap()
    until(lambda: (vote := kiosk.session.state.game.vote).stands and vote.falls)

    # In the middle of the vote one phone reloads, and then the kiosk restarts.
    cy.reload()
    expect(cy.locator(".me")).to_have_text("Cy3")
    kiosk.switch_off()
    sees(bo, "Looking for the game")
    kiosk.switch_on()
    expect(bo.locator(".offline")).to_be_hidden()
    bo.get_by_role("button", name="No", exact=True).tap()
    each_sees_its_total(5, 5, 2)
    ann.reload()
    tap(ann, "My words")
    expect(ann.locator(".word .ink")).to_have_count(3)

    kiosk.go_to(Phase.FINISHED)
    assert results.totals(kiosk.session.state.game) == [5, 5, 2]
    for phone in phones:
        expect(phone.get_by_alt_text("Ann and Bo win!")).to_be_visible()

    # The kiosk moves on and restarts while one phone is away, having kept no recap.
    cy.evaluate("localStorage.removeItem('kaleidos.recap')")
    cy.goto("about:blank")
    kiosk.go_to(Phase.LOBBY)
    kiosk.switch_off()
    kiosk.switch_on()
    cy.goto(kiosk.host.url)
    tap(cy, "The last game")
    expect(cy.get_by_alt_text("Ann and Bo win!")).to_be_visible()
