import platform
import subprocess
import sys

import pytest

COUNT_HEAPS = """
import ctypes, sys, threading
from kiosk.app.worker import ReaderThreads
from kiosk.reading.reader import Reader

if sys.argv[1] == "kiosk":
    ReaderThreads(Reader())
together = threading.Barrier(3)
threads = [threading.Thread(target=lambda: (bytes(9999), together.wait())) for _ in range(3)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()
ctypes.CDLL(None).malloc_stats()
"""


def heaps(program):
    run = subprocess.run(
        [sys.executable, "-c", COUNT_HEAPS, program], capture_output=True, text=True, check=True
    )
    return run.stderr.count("Arena ")


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has these heaps")
def test_the_kiosks_threads_share_one_heap(monkeypatch):
    monkeypatch.delenv("MALLOC_ARENA_MAX", raising=False)
    assert heaps("plain") > 1
    assert heaps("kiosk") == 1
