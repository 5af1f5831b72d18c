"""Time from starting `kaleidos play` to its first screen, and the CPU that the lobby then takes.

python -m benchmarks.startup [--runs 7] [--idle 20]

The first screen is up when the kiosk tells systemd so. SDL draws off-screen, so the time to open
a real display is not included. Linux only.
"""

import argparse
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WARM_UP_S = 12.0
"""Long enough for the models to load and the lobby's animation to end."""


@contextmanager
def kiosk(folder: Path) -> Iterator[tuple[int, float]]:
    """A running kiosk's process number, and the seconds that its first screen took."""
    address = folder / "notify"
    address.unlink(missing_ok=True)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(address))
        systemd.settimeout(60)
        env = os.environ | {"SDL_VIDEODRIVER": "dummy", "NOTIFY_SOCKET": str(address)}
        command = [sys.executable, "-m", "kiosk", "play", "--simulate", "--data", str(folder)]
        started_s = time.monotonic()
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
            try:
                while systemd.recv(99) != b"READY=1":
                    pass
                yield process.pid, time.monotonic() - started_s
            finally:
                process.terminate()


def cpu_s(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--idle", type=float, default=20.0, help="seconds of idling to measure")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        times_s = []
        for _ in range(options.runs):
            with kiosk(Path(scratch)) as (_, first_screen_s):
                times_s.append(first_screen_s)
        print(
            f"first screen: median {statistics.median(times_s):.2f} s, worst {max(times_s):.2f} s"
        )
        with kiosk(Path(scratch)) as (pid, _):
            time.sleep(WARM_UP_S)
            before_s = cpu_s(pid)
            time.sleep(options.idle)
            print(f"idle lobby: {(cpu_s(pid) - before_s) / options.idle:.1%} of one core")


if __name__ == "__main__":
    main()
