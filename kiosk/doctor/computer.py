"""Which computer this is, for a bug report."""

import contextlib
import os
import platform

from kiosk.doctor.part_checks import board_model


def describe_computer() -> dict[str, object]:
    system, memory_mb = f"{platform.system()} {platform.mac_ver()[0]}".strip(), None
    with contextlib.suppress(OSError):
        system = platform.freedesktop_os_release()["PRETTY_NAME"]
    with contextlib.suppress(AttributeError, ValueError):
        memory_mb = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2**20
    return {
        "board": board_model() or "not a Raspberry Pi",
        "processor": platform.machine(),
        "cores": os.cpu_count(),
        "memory_mb": memory_mb,
        "system": system,
        "kernel": platform.release(),
        "python": platform.python_version(),
    }
