import io
import json
import re
import sys
from queue import SimpleQueue

import pygame
import pytest

from hardware.display import open_display
from hardware.parts import Parts
from hardware.settings import HardwareSettings, ScreenSettings
from kiosk.cli import main
from kiosk.doctor import interactive
from kiosk.doctor.blackout import black_out
from kiosk.doctor.guided import GuidedCheck, Step
from tests.hardware.rig import decode_leds

CHECKS = ["screen", "button", "ring", "sound", "camera", "ocr", "storage", "undervoltage"]


@pytest.fixture
def doctor(rig, tmp_path):
    (tmp_path / "config.toml").write_text('[camera]\nsource = "none"\n')
    paths = ["--config", str(tmp_path / "config.toml"), "--data", str(tmp_path / "games")]
    return lambda *options: main(["doctor", *paths, *options])


def test_json_lists_every_check_and_a_failure_exits_with_1(doctor, capsys):
    assert doctor("--json") == 1
    checks = json.loads(capsys.readouterr().out)["checks"]
    assert [check["name"] for check in checks] == CHECKS
    assert [check["name"] for check in checks if not check["ok"]] == ["screen"]
    assert all(check["detail"] and bool(check["fix"]) != check["ok"] for check in checks)


def test_a_sound_kiosk_exits_with_0(doctor, monkeypatch, capsys):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
    assert doctor() == 0
    rows = [line.split()[:2] for line in capsys.readouterr().out.splitlines()]
    assert rows == [["ok", name] for name in CHECKS]


def test_a_bad_configuration_is_one_line_and_status_2(doctor, tmp_path, capsys):
    (tmp_path / "config.toml").write_text("[ring]\ncount = 0\n")
    assert doctor() == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and "count" in err


def test_the_guided_check_can_be_walked_from_a_terminal(doctor, rig, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n\nq\n")))
    doctor("--interactive")
    out, err = capsys.readouterr()
    assert "Fix:" in out
    assert "should be red" in err and "3/6  Sound" in err and "4/6" not in err
    assert re.search(r"^\| ring +\| sent .*\n\| button +\| FAILED .* no press", err, re.MULTILINE)
    assert rig.lgpio.open_chips == []


def test_on_a_screen_it_is_drawn_and_keys_and_clicks_steer_it():
    display = open_display(ScreenSettings(), window=(480, 320))
    check = GuidedCheck(Parts(), "en", lambda _: 0)
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(9, 9), button=1))
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
    interactive._loop(check, HardwareSettings(), SimpleQueue(), display)
    assert check.step is Step.SOUND
    assert pygame.surfarray.array3d(display.surface).std(axis=(0, 1)).min() > 5
    display.close()


def test_the_blackout_after_a_crash_darkens_the_ring(rig):
    black_out(HardwareSettings())
    assert decode_leds(rig.bus.last_transfer) == [(0, 0, 0)] * 24
    assert rig.lgpio.lines[22].level == 0
