"""Typed lists as sheets, from a file, an upload or a phone."""

from pathlib import Path

from kiosk.errors import TooLarge
from kiosk.inputs.files import MEGABYTE, check_length, open_file
from kiosk.inputs.text import decode_text
from kiosk.rules.sheets import Sheet
from kiosk.rules.typed import typed_sheet

MAX_LIST_BYTES = MEGABYTE


def open_list(path: Path | str, letter: str | None = None, language: str = "en") -> Sheet:
    """Read a typed list's file. BadInput, or TooLarge, names the file and the cause."""
    with open_file(path, MAX_LIST_BYTES) as stream:
        return decode_list(stream.read(MAX_LIST_BYTES + 1), str(path), letter, language)


def decode_list(data: bytes, name: str, letter: str | None = None, language: str = "en") -> Sheet:
    """As `open_list`, for a file's content."""
    check_length(len(data), MAX_LIST_BYTES, name)
    return parse_list(decode_text(data, name), name, letter, language)


def parse_list(
    text: str, name: str = "the list", letter: str | None = None, language: str = "en"
) -> Sheet:
    """The round's `letter` tells titles from entries, and a row of words from a phrase."""
    check_length(len(text), MAX_LIST_BYTES, name)
    try:
        return typed_sheet(text, letter, language)
    except TooLarge as error:
        raise TooLarge(f"{name}: {error}", error.flaw, error.limit) from None
