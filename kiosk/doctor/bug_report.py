"""The file of `doctor --report`: what a maintainer needs, and no token, password, name or photo."""

import contextlib
import json
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict
from importlib import metadata
from pathlib import Path

import pygame

from kiosk.config import Config
from kiosk.doctor.check import Check
from kiosk.doctor.computer import describe_computer
from kiosk.doctor.fault_log import WITHHELD, recent_faults
from kiosk.doctor.timings import time_frames, time_sheets
from kiosk.reading.reader import Reader

DISTRIBUTION = "kaleidos-kiosk"
# On a Pi these come from apt, so the kiosk does not declare them.
SYSTEM_LIBRARIES = ("picamera2", "lgpio", "rpi-lgpio", "spidev")
TEMPERATURE = Path("/sys/class/thermal/thermal_zone0/temp")

_ABSOLUTE_PATH = re.compile(r"(?<![\w.])(?:/|[A-Z]:\\)[^\s'\"`]*[^\s'\"`.,:;)]")
_SYSTEM_FOLDERS = ("/boot/", "/dev/", "/usr/", "/opt/kaleidos/")
_DEVICE_NAME = re.compile(r"“[^”]*”")
_DEVICE_KIND = re.compile(r"usb|hdmi|headphones", re.IGNORECASE)


def write_report(
    path: Path, checks: Sequence[Check], config: Config, reader: Reader, data_dir: Path
) -> None:
    """Takes some seconds, since it measures. It opens neither the games nor their photos."""
    scrub = _scrubber(config, data_dir)
    report = {
        "computer": describe_computer(),
        "libraries": _libraries(),
        "settings": _part_settings(config),
        "checks": [
            asdict(check) | {"detail": scrub(check.detail), "fix": check.fix and scrub(check.fix)}
            for check in checks
        ],
        "recent_faults": recent_faults(data_dir),
        "frame": _attempt(lambda: time_frames(config.screen)),
        "sheet": _attempt(lambda: time_sheets(reader)),
        # Last, because a Pi slows down once the reading has made it hot.
        "temperature_c": _temperature_c(),
    }
    path.write_text(json.dumps(report, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def _attempt(measure: Callable[[], dict[str, object]]) -> dict[str, object]:
    try:
        return measure()
    except Exception as error:  # A broken kiosk is the one whose report matters most.
        return {"failed": type(error).__name__}


def _libraries() -> dict[str, str | None]:
    """The kiosk's version and those of all that it depends on. None for one that is absent."""
    required = [line for line in metadata.requires(DISTRIBUTION) or () if "extra ==" not in line]
    names = [re.split(r"[^\w.-]", line)[0] for line in required]
    versions: dict[str, str | None] = dict.fromkeys([DISTRIBUTION, *names, *SYSTEM_LIBRARIES])
    for name in versions:
        with contextlib.suppress(metadata.PackageNotFoundError):
            versions[name] = metadata.version(name)
    return versions | {"SDL": ".".join(map(str, pygame.get_sdl_version()))}


def _part_settings(config: Config) -> dict[str, object]:
    """The parts' tables, of which only two keys take free text."""
    tables = asdict(config.hardware)
    if config.camera.kind == "folder":
        tables["camera"]["source"] = WITHHELD
    tables["speaker"]["device"] = config.speaker.device and WITHHELD
    return tables


def _temperature_c() -> float | None:
    with contextlib.suppress(OSError, ValueError):
        return round(int(TEMPERATURE.read_text()) / 1000, 1)
    return None


def _scrubber(config: Config, data_dir: Path) -> Callable[[str], str]:
    """The checks quote paths and sound devices, and either may be named after a person."""
    folder = config.camera.source if config.camera.kind == "folder" else None
    paths = [data_dir, folder, config.reading.model, os.environ.get("HOME")]
    # These may hold spaces or be relative, which the pattern for all other paths cannot know.
    known = sorted((str(path) for path in paths if path), key=len, reverse=True)
    given = re.compile("|".join(rf"(?<![\w/]){re.escape(path)}(?!\w)[^\s,:]*" for path in known))

    def scrub(text: str) -> str:
        text = _DEVICE_NAME.sub(_kind_of_device, given.sub(WITHHELD, text))
        return _ABSOLUTE_PATH.sub(_if_the_systems, text)

    return scrub


def _if_the_systems(path: re.Match[str]) -> str:
    return path[0] if path[0].startswith(_SYSTEM_FOLDERS) else WITHHELD


def _kind_of_device(name: re.Match[str]) -> str:
    kind = _DEVICE_KIND.search(name[0])
    return f"“{kind[0] if kind else WITHHELD}”"
