"""`kaleidos serve` on a thread, with its real store and reader, and the host's page in Chromium."""

import threading
import time
from contextlib import contextmanager

import httpx
from playwright.sync_api import expect

from kiosk.app.serving import ServedGame
from tests.service.browser import UNHURRIED, WAIT_MS


class Laptop:
    def __init__(self, folder, reader, token=None):
        self._folder, self._reader = folder, reader
        self._clock, self._skipped_s, self.port = time.monotonic, 0.0, 0
        self.start(token)

    def start(self, token=None):
        game = ServedGame(self._folder, self._reader, token=token, host="127.0.0.1", port=self.port)
        game.session.now_s = lambda: self._clock() + self._skipped_s
        game.service.start()
        self.served, self.port, self.links = game, game.service.port, game.service.links()
        self._thread = threading.Thread(target=game.run)
        self._thread.start()

    def stop(self):
        if self.served.is_running:
            self.served.is_running = False
            self.served.session.stir()
            self._thread.join()
            self.served.close()

    def restart(self, token=None):
        self.stop()
        self.start(token)

    def stop_clock(self):
        """From now on, time passes only by `skip`."""
        now_s = self._clock()
        self._clock = lambda: now_s

    def skip(self, seconds):
        self._skipped_s += seconds
        self.served.session.stir()

    @property
    def game(self):
        return self.served.session.state.game

    def client(self, token=None):
        return Host(self.port, token or self.served.token)


class Host(httpx.Client):
    def __init__(self, port, token):
        headers = {"Authorization": f"Bearer {token}"}
        url = f"http://127.0.0.1:{port}"
        super().__init__(base_url=url, headers=headers, trust_env=False, verify=False, timeout=60)

    def table(self):
        return self.get("/api/host/table").json()

    def control(self, panel, name=None, seat=None):
        (found,) = (x for x in self.table()["panels"] if (x["name"], x["seat"]) == (panel, seat))
        return next(x for x in found["controls"] if name in (None, x["name"]))

    def use(self, panel, name=None, seat=None, text=""):
        order = {"key": self.control(panel, name, seat)["key"], "text": str(text)}
        self.post("/api/host/order", json=order).raise_for_status()

    def upload(self, control, name, content):
        query = {"key": control["key"], "name": name}
        return self.post("/api/host/sheet", params=query, content=content)

    def begin(self, *names, **settings):
        """From the lobby to the first round's picture."""
        for key, value in {"players": len(names), "reveal": "lists", **settings}.items():
            self.use("settings", key, text=value)
        for seat, name in enumerate(names):
            self.use("name", seat=seat, text=name)
        while self.table()["game"]["phase"] != "ready":
            self.use("main")

    def play(self, letter, *lists):
        """A round with the box's card and hourglass. A seat whose list is None hands in nothing."""
        self.use("letter", "host-own-hourglass", text=letter)
        for seat, text in enumerate(lists):
            if text is not None:
                self.use("hand-in", "sheet", seat, text)


@contextmanager
def laptop_browser(browser, is_hurried=False, **options):
    """A browser's window. No tab may end with a script's error or a request to anywhere else."""
    faults = []

    def watch(page):
        page.set_default_timeout(WAIT_MS)
        page.on("pageerror", faults.append)
        page.on("console", note_message)

    def note_message(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def note_request(request):
        if not request.url.removeprefix("blob:").startswith(("http://127.0.0.1:", "data:")):
            faults.append(request.url)

    usual = {"viewport": {"width": 1280, "height": 720}, "locale": "en-GB"}
    with browser.new_context(reduced_motion="reduce", **usual | options) as context:
        context.on("page", watch)
        context.on("request", note_request)
        if not is_hurried:
            context.add_init_script(UNHURRIED)
        yield context
    assert faults == []


def new_tab(window, url):
    page = window.new_page()
    page.goto(url)
    return page


def click(where, label):
    where.get_by_role("button", name=label).first.click()


def choose(page, label):
    """Click a button of the open drawer."""
    click(page.get_by_role("dialog"), label)


def card(page, name):
    return page.get_by_role("listitem", name=name, exact=True)


def is_at(page, phase):
    expect(page.locator("main")).to_have_attribute("data-phase", phase)


def has_points(page, *points):
    expect(page.locator(".beside .owner em")).to_have_text(list(map(str, points)))


def has_totals(page, **totals):
    """Best first."""
    expect(page.locator(".standings li > b")).to_have_text(list(totals))
    expect(page.locator(".standings em")).to_have_text(list(map(str, totals.values())))


def give_file(page, where, label, name, content):
    kind = "text/plain" if name.endswith(".txt") else "image/jpeg"
    with page.expect_file_chooser() as chooser:
        click(where, label)
    chooser.value.set_files({"name": name, "mimeType": kind, "buffer": content})


def type_list(page, name, text):
    click(card(page, name), "Type")
    page.get_by_role("textbox").fill(text)
    choose(page, "Hand in")
