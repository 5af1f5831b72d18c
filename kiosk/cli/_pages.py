"""The SHEET arguments of `kaleidos score`: whose each page is, and its content."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from kiosk.errors import BadInput
from kiosk.inputs.typed import open_list
from kiosk.reading.context import RoundContext
from kiosk.reading.round_reader import check_sheet_count
from kiosk.report import is_list
from kiosk.rules.hand_ins import MAX_PAGES
from kiosk.rules.seats import MAX_NAME_CHARS, tidy
from kiosk.rules.sheets import Sheet
from kiosk.words import fold

if TYPE_CHECKING:
    from kiosk.reading.photo import Photo

_MANY_PHOTOS = 3


class NamedFile(NamedTuple):
    name: str
    """The player's, or "" for none."""
    path: str


def parse_sheets(arguments: Sequence[str]) -> list[NamedFile]:
    files = [_parse(argument) for argument in arguments]
    seats_for(files)
    return files


def seats_for(files: Sequence[NamedFile]) -> list[int]:
    """In order of first mention. BadInput names the file that is a player or a page too many."""
    players: dict[str | int, int] = {}
    seats: list[int] = []
    for index, (name, path) in enumerate(files):
        seats.append(players.setdefault(fold(name) or index, len(players)))
        check_sheet_count(len(players), path)
        if seats.count(seats[-1]) > MAX_PAGES:
            raise BadInput(f"{path}: too many pages: a player has at most {MAX_PAGES}")
    return seats


def _parse(argument: str) -> NamedFile:
    name, has_name, path = argument.partition("=")
    if not has_name or os.path.lexists(argument) or Path(name).name != name:
        return NamedFile("", argument)
    name = tidy(name, len(name))
    if not fold(name) or len(name) > MAX_NAME_CHARS:
        cause = f"a name needs a letter or digit, and has at most {MAX_NAME_CHARS} characters"
        raise BadInput(f"{argument}: no such file; and {cause}")
    if not path:
        raise BadInput(f"{argument}: the file is missing after the name")
    return NamedFile(name, path)


def check_files(files: Sequence[NamedFile]) -> None:
    """Refuse a bad file before any is read."""
    for _, path in files:
        if is_list(path):
            open_list(path)
        else:
            # Imported here, so that a round of typed lists does not wait for OpenCV.
            from kiosk.reading.photo import check_photo

            check_photo(path)


@contextmanager
def opened(
    files: Sequence[NamedFile], context: RoundContext
) -> Iterator[Iterator[tuple[str, str, "Photo | Sheet"]]]:
    """Each file's name, path and content in turn, counted on a terminal's last line."""
    is_slow = sum(not is_list(file.path) for file in files) >= _MANY_PHOTOS

    def show(text: str) -> None:
        if is_slow and sys.stderr.isatty():
            click.echo(f"\r{text:24}\r", nl=False, err=True)

    def contents() -> Iterator[tuple[str, str, "Photo | Sheet"]]:
        for number, (name, path) in enumerate(files, start=1):
            show(f"  Reading {number} of {len(files)}")
            yield name, path, _content(path, context)

    try:
        yield contents()
    finally:
        show("")


def _content(path: str, context: RoundContext) -> "Photo | Sheet":
    if is_list(path):
        return open_list(path, context.letter, context.language)
    from kiosk.reading.photo import open_photo

    return open_photo(path)
