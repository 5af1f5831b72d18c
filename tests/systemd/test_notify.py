import contextlib
import os
import socket
import sys
import tempfile
import uuid

import pytest

from hardware.notify import Notifier


@pytest.fixture(params=["path", "abstract"] if sys.platform == "linux" else ["path"])
def heard(request, monkeypatch):
    """Listens as systemd does, and gives what has arrived."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        address = f"{folder}/notify" if request.param == "path" else f"@test-{uuid.uuid4().hex}"
        listener.bind(address.replace("@", "\0"))
        listener.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        monkeypatch.setenv("WATCHDOG_USEC", "30000000")
        monkeypatch.setenv("WATCHDOG_PID", str(os.getpid()))

        def heard():
            messages = []
            with contextlib.suppress(BlockingIOError):
                while True:
                    messages.append(listener.recv(64).decode())
            return messages

        yield heard


def test_ready_then_a_few_feeds_a_period_then_stopping(heard):
    notifier = Notifier()
    notifier.ready()
    for frame in range(30 * 60):
        notifier.feed(frame / 60)
    notifier.stopping()
    assert heard() == ["READY=1", *["WATCHDOG=1"] * 4, "STOPPING=1"]


@pytest.mark.parametrize(("name", "value"), [("WATCHDOG_PID", "0"), ("WATCHDOG_USEC", "")])
def test_a_watchdog_that_is_not_ours_is_not_fed(heard, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    Notifier().feed(0)
    assert heard() == []


def test_a_listener_that_does_not_read_never_blocks_the_display(heard):
    notifier = Notifier()
    for period in range(2000):
        notifier.feed(period * 30)
    assert 0 < len(heard()) < 2000


def test_a_socket_that_has_gone_is_only_logged(monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "gone"))
    Notifier().ready()
    assert "READY=1" in caplog.text
