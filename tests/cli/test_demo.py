"""The demo and `play` as real processes."""

import json
import os
import random
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress

import pytest

from kiosk.cli import main
from kiosk.demo.pilot import Pilot
from kiosk.demo.players import noticed
from kiosk.samples import sample_words
from kiosk.scenes.making import make_scene
from kiosk.store import database
from kiosk.words import fold

KALEIDOS = [sys.executable, "-m", "kiosk"]
DEMO = [*KALEIDOS, "demo", "--seed", "5", "--players", "3", "--rounds", "3", "--json"]
TIMEOUT_S = 120
NO_DISPLAY = {k: v for k, v in os.environ.items() if "DISPLAY" not in k} | {
    "SDL_VIDEODRIVER": "dummy"
}


def run(*command):
    return subprocess.run(
        command, capture_output=True, text=True, env=NO_DISPLAY, check=True, timeout=TIMEOUT_S
    )


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    shots = tmp_path_factory.mktemp("shots")
    done = run(*DEMO, "--screenshots", shots)
    return json.loads(done.stdout), done.stderr, shots


def test_the_points_are_those_of_the_things_found_in_the_scenes(whole):
    game = whole[0]
    for number, round_ in enumerate(game["rounds"]):
        letter = round_["letter"]
        found = noticed(make_scene(5 + number, letter, "en").things, letter, "en")
        lists = [set(map(fold, words)) for words in sample_words(letter, "en", 3, 5, found)]
        due = [sum(3 if sum(w in x for x in lists) == 1 else 1 for w in own) for own in lists]
        assert round_["points"] == due
    totals = [sum(round_["points"][seat] for round_ in game["rounds"]) for seat in range(3)]
    assert (len(game["rounds"]), game["totals"], game["resumed"]) == (3, totals, False)
    assert game["winners"] == [seat for seat in range(3) if totals[seat] == max(totals)]


def test_it_says_that_it_is_headless_and_that_the_sheets_are_drawn(whole):
    assert "headless" in whole[1] and "handwriting fonts" in whole[1]


def test_every_screen_is_saved(whole):
    names = {path.stem.split("-", 3)[3] for path in whole[2].iterdir()}
    due = "lobby ready count_in countdown hand_in show menu-word standings finished"
    assert set(due.split()) <= names


def moves_stored(folder):
    address = f"{(folder / database.FILE).as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as connection:
        return connection.execute("SELECT count(*) FROM moves").fetchone()[0]
    return 0


def test_killed_again_and_again_it_ends_as_the_whole_game_does(whole, tmp_path):
    rng, kills = random.Random(1), 0
    command = [*DEMO, "--headless", "--data", tmp_path]
    while True:
        target = moves_stored(tmp_path) + rng.randint(10, 50)
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=NO_DISPLAY) as process:
            deadline_s = time.monotonic() + TIMEOUT_S
            while process.poll() is None and moves_stored(tmp_path) < target:
                if time.monotonic() > deadline_s:
                    process.kill()
                    pytest.fail(f"The demo stands still after {moves_stored(tmp_path)} moves")
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.01)
            if process.poll() is not None:
                printed = json.loads(process.stdout.read())
                break
            process.kill()
            kills += 1
    assert kills >= 3
    assert printed == json.loads(run(*command).stdout) == whole[0] | {"resumed": True}
    assert not list(tmp_path.glob("*.damaged*")) + list(tmp_path.glob("photos/*/sheet-*"))


def test_a_demo_that_gets_nowhere_ends_and_says_where(monkeypatch, capsys):
    monkeypatch.setattr(Pilot, "_gesture", lambda *_: None)
    monkeypatch.setattr("kiosk.demo.progress.ALLOWED_S", 20)
    assert main(["demo", "--headless", "--players", "2"]) == 1
    assert "stuck in round 0, at lobby" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["demo", "--players", "13"], "--players"),
        (["demo", "--rounds", "0"], "--rounds"),
        (["demo", "--rounds", "22", "--language", "it"], "--rounds"),
        (["demo", "--language", "xx"], "--language"),
        (["demo", "--size", "10x10"], "--size"),
        (["demo", "--data", __file__], "--data"),
        (["play", "--simulate", "--camera", "usb:x"], "usb:x"),
        (["play", "--simulate", "--camera", "~nobodyhere/x"], "nobodyhere"),
        (["play", "--simulate", "--camera", "x" * 300], "xxx"),
        (["history", "--data", "x" * 300], "xxx"),
        (["demo", "--headless", "--data", "x" * 300], "xxx"),
        (["play", "--simulate", "--config", "missing.toml"], "missing.toml"),
        (["play", "--simulate", "--camera", "none", "--data", __file__], "not a folder"),
    ],
)
def test_bad_input_gets_one_line(arguments, named, capsys):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert named in line


def test_play_refuses_an_invisible_screen(tmp_path):
    command = [*KALEIDOS, "play", "--data", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, env=NO_DISPLAY, timeout=60)
    assert (done.returncode, "SDL_VIDEODRIVER" in done.stderr) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="systemd's protocol")
def test_the_display_loop_feeds_the_watchdog_and_stops_on_sigterm(tmp_path):
    with (
        tempfile.TemporaryDirectory() as short,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{short}/notify")
        systemd.settimeout(60)
        env = NO_DISPLAY | {"NOTIFY_SOCKET": f"{short}/notify", "WATCHDOG_USEC": "200000"}
        command = [*KALEIDOS, "play", "--simulate", "--camera", "none", "--data", tmp_path]
        with subprocess.Popen(command, env=env) as process:
            try:
                heard = [systemd.recv(99) for _ in range(4)]
                process.send_signal(signal.SIGTERM)
                assert b"STOPPING=1" in (systemd.recv(99) for _ in range(100))
                process.wait(TIMEOUT_S)
            finally:
                process.kill()
    assert (sorted(heard), process.returncode) == ([b"READY=1"] + [b"WATCHDOG=1"] * 3, 0)
