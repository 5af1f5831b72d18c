import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from kiosk.cli import main
from kiosk.errors import BadInput
from kiosk.service.http import addresses
from kiosk.service.runner import ServiceRunner
from tests.service.rig import AUTH, TOKEN, HandTable, begin_request, status_of


def test_stopping_answers_the_phones_and_frees_the_port(serve, connect):
    table = HandTable()
    host = serve(table)
    assert host.url == f"http://127.0.0.1:{host.port}/#{TOKEN}"
    version = connect(host).get("/api/table").json()["version"]
    headers = {**AUTH, "Expect": "100-continue", "Content-Length": 1}
    with begin_request(host.port, f"GET /api/table?seen={version}", headers) as waiting:
        assert status_of(waiting) == 100  # So the request has reached its route.
        host.stop()
        assert status_of(waiting) == 200
    assert (host.is_alive, table.listeners) == (False, [])
    assert connect(serve(port=host.port)).get("/api/table").is_success


def test_a_port_in_use_and_a_bad_token_are_named(serve, reader, reader_lock):
    port = serve().port
    with pytest.raises(OSError, match=f"127.0.0.1 port {port}: address already in use"):
        serve(port=port)
    for token in ("", " a", "é", "a\nb"):
        options = {"host": "127.0.0.1", "port": 0, "reader": reader, "reader_lock": reader_lock}
        with pytest.raises(BadInput, match=r"phones\.token"):
            ServiceRunner(HandTable(), token=token, **options).start()


@pytest.mark.parametrize(
    ("found", "best"),
    [
        ({}, "127.0.0.1"),
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "192.168.1.5"}, "192.168.1.5"),
        ({"eth0": "192.168.1.5", "wlp2s0": "192.168.1.6"}, "192.168.1.6"),
        ({"wlan0": "192.168.1.6", "wlan1": "10.42.0.1"}, "10.42.0.1"),
        ({"wlan0": "169.254.3.3", "end0": "192.168.1.5"}, "192.168.1.5"),
    ],
)
def test_the_link_has_the_address_that_phones_can_reach(found, best, monkeypatch):
    monkeypatch.setattr(addresses, "interfaces", found.items)
    assert addresses.link("0.0.0.0", 8080, "a b#") == f"http://{best}:8080/#a%20b%23"


def test_this_machines_interfaces_are_listed():
    assert "127.0.0.1" in dict(addresses.interfaces()).values()
    assert addresses.link("::1", 80, "t") == "http://[::1]:80/#t"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path


@contextmanager
def serving(*options):
    """The process, and the link that it prints."""
    command = [sys.executable, "-m", "kiosk", "serve", "--port", "0", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server:
        try:
            yield server, server.stdout.readline().split()[1]
        finally:
            server.kill()


def test_two_serves_score_on_loopback_until_interrupted(home):
    with serving() as (first, random_link), serving("--token", "T") as (second, given_link):
        assert (len(random_link.split("#")[1]) >= 20, given_link.split("#")[1]) == (True, "T")
        for url, token in (random_link.split("#"), given_link.split("#")):
            assert url.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=url, trust_env=False, timeout=30) as client:
                form = {"data": {"letter": "C"}, "files": {"sheet": ("a.txt", b"cat")}}
                assert client.post("/api/score", **form).status_code == 401
                client.headers["Authorization"] = f"Bearer {token}"
                assert client.post("/api/score", **form).json()["sheets"][0]["total"] == 3
                assert "host/page.js" in client.get("/").text
        first.send_signal(signal.SIGINT)
        second.terminate()
        assert (first.wait(30), first.stderr.read(), second.wait(30)) == (0, "", 0)
        assert "kept in memory" in second.stderr.read()
    assert [folder.name for folder in home.iterdir()] == ["kaleidos-serve"]


def test_serve_refuses_bad_options_in_one_line(capsys, home):
    (home / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for options, cause in [
            (["--port", str(taken.getsockname()[1])], "already in use"),
            (["--port", "70000"], "--port"),
            (["--token", ""], "--token"),
            (["--data", str(home / "file")], "is not a folder"),
        ]:
            assert main(["serve", *options]) == 2
            (line,) = capsys.readouterr().err.splitlines()
            assert cause in line
