"""Checks of the computer itself: its storage and its power supply."""

import contextlib
import os
import shutil
import sqlite3
import tempfile
from pathlib import Path

from hardware.power import read_undervoltage
from kiosk.doctor.check import Check, failed, passed
from kiosk.doctor.part_checks import board_model

LEAST_FREE_MB = 100
_DATABASE_SUFFIXES = (".db", ".sqlite", ".sqlite3")


def check_storage(data_dir: Path) -> Check:
    """Tries a durable write, and the databases. It neither makes the folder nor alters a game."""
    try:
        folder = next(path for path in (data_dir, *data_dir.absolute().parents) if path.exists())
        free_mb = shutil.disk_usage(folder).free // 1_000_000
        if free_mb < LEAST_FREE_MB:
            fix = "Delete some files, or use a larger card."
            return failed("storage", f"Only {free_mb} MB are free in {data_dir}.", fix)
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(bytes(4096))
            probe.flush()
            os.fsync(probe.fileno())
    except OSError as error:
        return failed(
            "storage",
            f"{data_dir} cannot be written to: {error.strerror}.",
            "Give --data a folder that this user owns. Replace a card that has turned read-only.",
        )
    for path in sorted(data_dir.glob("*")):
        if path.suffix in _DATABASE_SUFFIXES and (damage := _damage(path)):
            fix = "Start the kiosk: it sets the file aside and uses its backup."
            return failed("storage", f"{path} is damaged: {damage}.", fix)
    return passed("storage", f"{data_dir} is writable, with {free_mb:,} MB free.")


def check_undervoltage() -> Check:
    low = read_undervoltage()
    if low is None and not board_model():
        return passed("undervoltage", "Not measured: this is not a Raspberry Pi.")
    if low is None:
        fix = "Run `sudo apt install raspi-utils`, and add this user to the group video."
        return failed("undervoltage", "The Pi's voltage monitor cannot be read.", fix)
    if low.since_boot:
        return failed(
            "undervoltage",
            "The supply is too weak now." if low.now else "The supply has sagged since boot.",
            "Use the official supply (Pi 4: 3 A, Pi 5: 5 A), and give the ring a supply of its own "
            "or a lower max_current_ma. Undervoltage corrupts SD cards.",
        )
    return passed("undervoltage", "None has been seen.")


def _damage(path: Path) -> str | None:
    try:
        address = f"{path.absolute().as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(address, uri=True)) as database:
            (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        return str(error)
    return None if verdict == "ok" else " ".join(verdict.split())
