"""`kaleidos score`: the points of one round, from photos and typed lists."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from kiosk.cli._sheets import ReadingOptions, reading_options
from kiosk.cli._tables import (
    print_json,
    print_lines,
    score_lines,
    sheet_names,
    sheet_title,
    status_name,
)
from kiosk.errors import BadInput
from kiosk.inputs.typed import open_list
from kiosk.reading.context import RoundContext
from kiosk.reading.reader import Reader
from kiosk.reading.round_reader import RoundReader, check_sheet_count
from kiosk.report import ScoreReport, is_list, pile_report

if TYPE_CHECKING:
    from kiosk.cli._game import NextRound

_MANY_PHOTOS = 3


@click.command("score")
@click.option("--letter", required=True, metavar="LETTER", help="The round's letter.")
@click.option(
    "--game",
    "folder",
    metavar="DIR",
    help="Keep the game in this folder: know each sheet again, and print the standings.",
)
@click.option("--split", is_flag=True, help="A photo may show several players' sheets.")
@reading_options
@click.argument("sheets", nargs=-1, required=True, metavar="SHEET...")
def command(sheets: tuple[str, ...], folder: str | None, split: bool, **values: Any) -> None:
    """Score one round from photos or typed lists.

    Each SHEET is one player's photo (JPEG, PNG, WebP or HEIC) or .txt list, up to 12 in all.
    A word that nobody else wrote scores 3, and a shared word 1.
    """
    options = ReadingOptions(**values)
    context = options.context()
    for count, path in enumerate(sheets, start=1):
        check_sheet_count(count, path)
    game = None if folder is None else _open_game(folder, context, options)
    pile = _read(sheets, options, game.context if game else context, game, split)
    report = game.score(pile) if game else pile_report(pile, pile.settle())
    if options.annotate:
        _annotate(report, [handed.source for handed in pile.sheets], options.annotate)
    if game:
        game.save()
    if options.as_json:
        print_json(report)
    else:
        print_lines(score_lines(report, game.names() if game else ()))


def _open_game(folder: str, context: RoundContext, options: ReadingOptions) -> "NextRound":
    from kiosk.cli._game import NextRound

    if not folder:
        raise BadInput("--game: the folder's name is missing")
    if options.earlier:
        raise BadInput("--earlier: not with --game, which knows the earlier letters")
    source = click.get_current_context().get_parameter_source("language")
    return NextRound(Path(folder), context, language_given=source is not ParameterSource.DEFAULT)


def _read(
    paths: Sequence[str],
    options: ReadingOptions,
    context: RoundContext,
    game: "NextRound | None",
    split: bool,
) -> RoundReader:
    """Every file is checked before any is read."""
    lists = {
        path: open_list(path, context.letter, context.language) for path in paths if is_list(path)
    }
    photos = [path for path in paths if path not in lists]
    if not photos:
        options.check_annotate(paths)
        pile = RoundReader(Reader(), context)
        for path in paths:
            pile.add(path, lists[path])
        return pile
    # Imported here, so that a round of typed lists does not wait for OpenCV.
    from kiosk.reading.photo import check_photo, open_photo

    for path in photos:
        check_photo(path)
    options.check_annotate(paths)
    with options.reader() as reader, _progress(paths, len(photos) >= _MANY_PHOTOS) as steps:
        pile = RoundReader(reader, context, split=split)
        if game:
            from kiosk.cli._game import Pile

            pile = Pile(reader, context, split=split, known=game.recollection())
        for path in steps:
            pile.add(path, lists[path] if path in lists else open_photo(path))
    return pile


@contextmanager
def _progress(paths: Sequence[str], wanted: bool) -> Iterator[Iterator[str]]:
    """The paths, counted on a terminal's last line. That is blank again before anything else."""

    def show(text: str) -> None:
        if wanted and sys.stderr.isatty():
            click.echo(f"\r{text:24}\r", nl=False, err=True)

    def steps() -> Iterator[str]:
        for number, path in enumerate(paths, start=1):
            show(f"  Reading {number} of {len(paths)}")
            yield path

    try:
        yield steps()
    finally:
        show("")


def _annotate(report: ScoreReport, paths: Sequence[str], out: Path) -> None:
    from kiosk.reading.annotate import Label, draw_panel, save_panels
    from kiosk.reading.memory import Part
    from kiosk.reading.photo import open_photo

    panels = []
    for path, name, sheet in zip(paths, sheet_names(report), report.sheets, strict=True):
        part = None if is_list(path) else Part.of(open_photo(path), sheet.area)
        labels = [
            Label(
                f"{entry.text}{' ?' if entry.ask else ''} · "
                f"{entry.points or status_name(entry.status)}",
                part.own_box(entry.box) if part and entry.box else None,
                entry.status,
            )
            for entry in sheet.entries
        ]
        title = sheet_title(Path(name).name, sheet)
        title += f" ({sheet.problem})" if sheet.problem else ""
        panels.append(draw_panel(part.photo if part else None, labels, title))
    save_panels(panels, out)
