"""What a finished game takes on disk, and what `serve` and `history` cost as the games add up.

    kaleidos demo --headless --players 6 --rounds 10 --data DIR
    python -m benchmarks.store DIR

The long histories are copies of the last game in DIR. Times are the CPU's, the least of a few
runs; RAM is the process's peak. Exits 1 if a limit is passed. Linux only.
"""

import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import psutil
from tabulate import tabulate

from kiosk.game.results import accepted_words
from kiosk.store import database, tables
from kiosk.store.files import JOURNALS
from kiosk.store.records import Heading, Record, pack_checksum
from kiosk.store.replaying import replay_record
from kiosk.store.results import results_json
from kiosk.store.shelf import Shelf

FEW, MANY = 10, 1000
MOST_GROWTH = 1.5
MOST_KB_A_GAME = 150
RUNS = 3
_WITH_PEAK = (
    "import sys, kiosk.cli; kiosk.cli.main(); sys.stderr.write(open('/proc/self/status').read())"
)


def fill(folder: Path, record: Record, games: int) -> float:
    """Store copies of a game, with the words that it taught. Returns the larger file's KB."""
    game, pack = replay_record(record).game, record.packed(results_json(record)).pack
    assert pack
    words = [(game.settings.language, *key, n) for key, n in accepted_words(game).items()]
    for name, journal in JOURNALS.items():
        with closing(database.open_to_write(folder / name, journal=journal)) as file, file:
            for number in range(1, games + 1):
                heading = Heading(number, record.heading.opened_at, None)
                own = pack._replace(checksum=pack_checksum(heading, pack))
                tables.write_record(file, Record(heading, own))
                tables.write_words(file, number, words)
    return max((folder / name).stat().st_size for name in JOURNALS) / 1000


def _peak_mb(status: str) -> float:
    return int(status.partition("VmHWM:")[2].split()[0]) / 1000


def start(folder: Path) -> tuple[float, float, float]:
    """The seconds, MB of RAM and MB read until `serve` prints its link."""
    command = [sys.executable, "-m", "kiosk", "serve", "--port", "0", "--data", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        assert server.stdout and server.stdout.readline().startswith(b"Open")
        process = psutil.Process(server.pid)
        cpu_s, read = sum(process.cpu_times()[:2]), process.io_counters().read_chars
        peak_mb = _peak_mb(Path(f"/proc/{server.pid}/status").read_text())
        server.terminate()
    return cpu_s, peak_mb, read / 1e6


def history_mb(folder: Path, *options: str) -> float:
    command = [sys.executable, "-c", _WITH_PEAK, "history", "--data", str(folder), *options]
    run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return _peak_mb(run.stderr.decode())


def measure(record: Record, games: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        size_kb = fill(folder, record, games)
        cpu_s, peak_mb, read_mb = min(start(folder) for _ in range(RUNS))
        return {
            "KB a game, in each file": size_kb / games,
            "serve starts, s": cpu_s,
            "serve, MB of RAM": peak_mb,
            "serve, MB read": read_mb,
            "history, MB of RAM": history_mb(folder),
            "history --json, MB of RAM": history_mb(folder, "--json"),
            "history --csv, MB of RAM": history_mb(folder, "--csv"),
        }


def main() -> int:
    with Shelf(Path(sys.argv[1])) as shelf:
        record = shelf.record(shelf.numbers()[0])
    with tempfile.TemporaryDirectory() as name:
        alone_kb = fill(Path(name), record, 1)
    moves_kb = sum(len(body) for _, body in record.moves()) / 1000
    print(f"The game's moves are {moves_kb:.0f} KB. A file with it alone is {alone_kb:.0f} KB.")
    few, many = measure(record, FEW), measure(record, MANY)
    rows = [(what, few[what], many[what], many[what] / few[what]) for what in few]
    print(tabulate(rows, ["", f"{FEW} games", f"{MANY} games", "times"], floatfmt=".2f"))
    return int(alone_kb > MOST_KB_A_GAME or any(row[-1] > MOST_GROWTH for row in rows))


if __name__ == "__main__":
    sys.exit(main())
