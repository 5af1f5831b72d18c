"""The session in front of a disk that takes its time."""

import threading
from contextlib import closing

import pytest

from kiosk.app.session import Session
from kiosk.demo.run import FastClock
from kiosk.game import events
from kiosk.game.record import Phase
from kiosk.reading.reader import Reader
from kiosk.rules.settings import Settings
from kiosk.store import tables
from kiosk.store.games import Store
from tests.store.peeking import latest_on_disk, until


@pytest.fixture
def disk(monkeypatch):
    """Writes of moves wait while it is cleared."""
    is_free, real = threading.Event(), tables.write_record
    monkeypatch.setattr(tables, "write_record", lambda *a, **k: is_free.wait() and real(*a, **k))
    is_free.set()
    return is_free


@pytest.fixture
def session(tmp_path, disk):
    clock = FastClock()
    with closing(Session(Store(tmp_path), Reader(), Settings(), clock=clock)) as session:
        clock.now_s += 5
        session.store.flush()
        disk.clear()
        yield session
        disk.set()


def test_the_display_goes_on_and_shows_a_move_only_once_it_is_on_disk(session, disk, tmp_path):
    first, second = session.submit(events.Tap()), session.submit(events.Remark("next"))
    session.pump(wait=False)
    assert (session.state.phase, session.is_storing) == (Phase.LOBBY, True)
    assert not (first.done() or second.done())
    disk.set()
    until(lambda: session.pump(wait=False) is not None and second.done())
    assert session.state.phase is not Phase.LOBBY
    assert latest_on_disk(tmp_path) == session.state.game


def test_a_disk_that_hangs_does_not_end_the_game(session, disk, monkeypatch):
    monkeypatch.setattr("kiosk.store.writer.PATIENCE_S", 0.01)
    tap = session.submit(events.Tap())
    until(lambda: session.pump(wait=False) is not None and tap.done())
    assert (session.state.phase is Phase.LOBBY, session.store.is_saving) == (False, False)
    disk.set()
    until(lambda: session.store.is_saving)
