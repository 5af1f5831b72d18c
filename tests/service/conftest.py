import threading
from contextlib import ExitStack

import pytest

from kiosk.reading.reader import Reader
from kiosk.service.http.limits import Limits
from kiosk.service.runner import ServiceRunner
from tests.service.browser import chromium, phone_page
from tests.service.laptop import Laptop, laptop_browser
from tests.service.rig import TOKEN, HandTable, Phone


@pytest.fixture(scope="session")
def reader():
    return Reader()


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def reader_lock():
    return threading.Lock()


@pytest.fixture
def serve(cleanup, reader, reader_lock):
    """Start a host on loopback, with any limits changed."""

    def start(table=None, port=0, **limits):
        host = ServiceRunner(
            table or HandTable(),
            token=TOKEN,
            host="127.0.0.1",
            port=port,
            reader=reader,
            reader_lock=reader_lock,
            limits=Limits(**limits),
        )
        host.start()
        cleanup.callback(host.stop)
        return host

    return start


@pytest.fixture
def connect(cleanup):
    return lambda host, name="guest": cleanup.enter_context(Phone(host.port, name))


@pytest.fixture
def seated(serve, connect):
    """Start a host with a phone at every seat of `table`."""

    def start(table, **limits):
        host = serve(table, **limits)
        names = ["Ann", "Bo", "Cy", "Di"][: len(table.state.game.seats)]
        phones = [connect(host, name) for name in names]
        for seat, (phone, name) in enumerate(zip(phones, names, strict=True)):
            assert phone.do("seat", seat=seat, name=name).status_code == 204
        return phones

    return start


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_phone(browser, cleanup):
    return lambda url, **options: cleanup.enter_context(phone_page(browser, url, **options))


@pytest.fixture
def laptop(tmp_path, reader):
    laptop = Laptop(tmp_path / "games", reader)
    yield laptop
    laptop.stop()


@pytest.fixture
def host(laptop):
    with laptop.client() as client:
        yield client


@pytest.fixture
def window(browser):
    with laptop_browser(browser) as window:
        yield window
