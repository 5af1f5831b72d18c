"""Opens the files that users name, and refuses those that could block or never end."""

import os
import stat
from pathlib import Path
from typing import BinaryIO

from kiosk.errors import BadInput, Flaw, TooLarge

MEGABYTE = 2**20


def open_file(path: Path | str, max_bytes: int) -> BinaryIO:
    """Open an ordinary file of at most `max_bytes`; BadInput names it and the cause otherwise."""
    path = Path(path)
    try:
        # Look before opening: opening a pipe waits for its writer.
        status = path.stat()
        _check_kind(status, str(path))
        check_length(status.st_size, max_bytes, str(path))
        return path.open("rb")
    except FileNotFoundError:
        raise BadInput(f"{path}: no such file") from None
    except OSError as error:
        raise BadInput(f"{path}: cannot be read ({error.strerror})") from None


def check_length(length: int, max_bytes: int, name: str) -> None:
    """Raise TooLarge if a file of `length` bytes is past its limit."""
    if length > max_bytes:
        limit = max_bytes // MEGABYTE
        cause = f"the file is too large (the limit is {limit} MB)"
        raise TooLarge(f"{name}: {cause}", Flaw.TOO_MANY_MEGABYTES, limit)


def _check_kind(status: os.stat_result, name: str) -> None:
    if stat.S_ISDIR(status.st_mode):
        raise BadInput(f"{name}: is a folder, not a file")
    if not stat.S_ISREG(status.st_mode):
        raise BadInput(f"{name}: is a pipe or a device, not a file")
