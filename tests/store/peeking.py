"""Looks into a data folder from outside, as `kaleidos history` does, and fills its disk."""

import resource
import sqlite3
import time
from contextlib import closing, contextmanager

from kiosk.store.browsing import browse
from kiosk.store.replaying import replay_record
from kiosk.store.shelf import Shelf


def history(folder, only=None):
    remarks = []
    return list(browse(folder, remarks.append, only)), " | ".join(remarks)


def latest_on_disk(folder):
    with Shelf(folder) as shelf:
        return replay_record(shelf.record(shelf.numbers()[0])).game


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


@contextmanager
def full_disk():
    """The system refuses this process every write to a file."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def until(condition):
    end_s = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < end_s
        time.sleep(0.01)
