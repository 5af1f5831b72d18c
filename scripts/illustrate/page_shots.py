"""The host's page and a guest's phone, in Chromium, served from the staged game."""

import io
import math
import shutil
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.gallery import beats
from kiosk.game import events
from kiosk.game.effects import Refusal
from kiosk.game.record import Phase
from kiosk.game.reviewing import offers
from kiosk.game.state import State
from kiosk.pictures.own import OwnPictures
from kiosk.reading.reader import Reader
from kiosk.service.host_page.access import HostAccess
from kiosk.service.phones.identity import phone_id
from kiosk.service.runner import ServiceRunner
from kiosk.text import say
from scripts.illustrate.staging import StagedTable, crop

_SECRET = "the-phone-of-the-first-seat"
_GAP_PX = 12
_SETTLE_MS = 1500


class _Shown:
    """A table that the pages can watch, but not change."""

    def __init__(self, staged: StagedTable, data: Path) -> None:
        self.own_pictures = OwnPictures(data)
        self.state: State = staged.state
        self._now_s = 0.0
        self._listeners: list[Callable[[], None]] = []

    def show(self, staged: StagedTable, age_s: float) -> None:
        self.state, self._now_s = replace(staged.state, notice=None), staged.now_s + age_s
        for listener in self._listeners:
            listener()

    def now_s(self) -> float:
        return self._now_s

    def submit(self, event: events.Event) -> Future[Refusal | None]:
        handled: Future[Refusal | None] = Future()
        handled.set_result(Refusal.NOT_NOW)
        return handled

    def subscribe(self, on_change: Callable[[], None]) -> Callable[[], None]:
        self._listeners.append(on_change)
        return lambda: self._listeners.remove(on_change)

    def keep_photo(self, jpeg: bytes) -> str:
        return ""

    def drop_photo(self, name: str) -> None:
        pass

    def crop(self, name: str) -> bytes | None:
        return crop(name) if " " in name else None


@contextmanager
def _served(table: _Shown) -> Iterator[ServiceRunner]:
    service = ServiceRunner(
        table,
        token="guests",
        access=HostAccess("host", has_kiosk=False),
        host="127.0.0.1",
        port=0,
        reader=Reader(),
        reader_lock=threading.Lock(),
    )
    service.start()
    try:
        yield service
    finally:
        service.stop()


def _open(browser: Browser, url: str, width: int, height: int) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        is_mobile=width < height,
        has_touch=width < height,
        reduced_motion="reduce",
        locale="en-GB",
    )
    page.route(
        "**/api/**",
        lambda route: route.continue_(headers={**route.request.headers, "x-phone": _SECRET}),
    )
    page.goto(url)
    return page


def _moments(table: StagedTable) -> Iterator[tuple[str, float]]:
    """Plays a game. At each stop: who is to be shown (host, phone), and how long after it began."""
    yield "host phone", 6
    table.start_writing()
    yield "host phone", 18
    table.send(events.Tick(), after_s=60)
    yield "phone", 6
    table.read()
    head = next(head for head in beats(table) if head.index == 1)
    yield "host phone", head.beat.duration_s
    ref = next(h for h in beats(table) if h.beat.seat and len(h.beat.entries) == 1).beat.entries[0]
    challenge = next(offer for offer in offers.offered(table.state.game, 0, ref) if offer.is_vote)
    table.send(events.OfferTaken(0, ref, challenge.key, phone="phone3"), after_s=0)
    yield "phone", 6
    table.tap_until(Phase.FINISHED)
    table.send(events.Tick())
    yield "host phone", 6


def montages() -> Iterator[tuple[str, Image.Image]]:
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if program is None:
        raise click.ClickException("Chromium is not installed: use --no-pages")
    table = StagedTable.seated(phone_id(_SECRET), phones=True)
    shots: dict[str, list[Image.Image]] = {"host": [], "phone": []}
    with (
        TemporaryDirectory() as data,
        _served(shown := _Shown(table, Path(data))) as service,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program) as browser,
    ):
        links = service.links()
        pages = {
            "host": _open(browser, links.host, 1280, 800),
            "phone": _open(browser, links.guests, 375, 667),
        }
        for whose, age_s in _moments(table):
            shown.show(table, age_s)
            pages["host"].wait_for_timeout(_SETTLE_MS)
            for name in whose.split():
                if table.state.phase is Phase.FINISHED:
                    pages[name].get_by_text(say("en", "phone-save-picture")).first.wait_for()
                shots[name].append(Image.open(io.BytesIO(pages[name].screenshot())))
    yield "host-page", montage([shot.reduce(2) for shot in shots["host"]], 2)
    yield "phones", montage(shots["phone"], 3)


def montage(images: Sequence[Image.Image], columns: int) -> Image.Image:
    width, height = (side + _GAP_PX for side in images[0].size)
    size = columns * width - _GAP_PX, math.ceil(len(images) / columns) * height - _GAP_PX
    whole = Image.new("RGB", size, "white")
    for number, image in enumerate(images):
        whole.paste(image, (number % columns * width, number // columns * height))
    return whole
