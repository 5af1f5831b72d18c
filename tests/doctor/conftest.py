import pygame
import pytest

from hardware import power
from kiosk.doctor import part_checks
from tests.hardware.rig import rig  # noqa: F401


@pytest.fixture(autouse=True)
def not_a_pi(monkeypatch, tmp_path):
    """Whatever computer runs the tests, they see no board, sensor, screen or speaker."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(power, "SENSORS", tmp_path / "hwmon")
    monkeypatch.setattr(part_checks, "BOARD_MODEL", tmp_path / "model")
    monkeypatch.setattr(part_checks, "BOOT_CONFIG", tmp_path / "config.txt")
    yield
    pygame.mixer.quit()
