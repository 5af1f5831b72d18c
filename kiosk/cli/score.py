"""`kaleidos score`: the points of one round, from photos and typed lists."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from kiosk.cli._pages import NamedFile, check_files, opened, parse_sheets, seats_for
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
from kiosk.reading.context import RoundContext
from kiosk.reading.round_reader import Handed, RoundReader, parts_of
from kiosk.report import GameReport, ScoreReport, is_list, pile_report
from kiosk.rules.sheets import Sheet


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
@click.argument("sheets", nargs=-1, required=True, metavar="[NAME=]SHEET...")
def command(sheets: tuple[str, ...], folder: str | None, split: bool, **values: Any) -> None:
    """Score one round from photos or typed lists.

    Each SHEET is a photo (JPEG, PNG, WebP or HEIC) or a .txt list, for up to 12 players. Sheets
    with one NAME are that player's pages. A word that nobody else wrote scores 3, and a shared
    word 1.
    """
    options = ReadingOptions(**values)
    context = options.context()
    if folder == "":
        raise BadInput("--game: the folder's name is missing")
    if folder and options.earlier:
        raise BadInput("--earlier: not with --game, which knows the earlier letters")
    files = parse_sheets(sheets)
    check_files(files)
    options.check_annotate([file.path for file in files])
    report: ScoreReport
    if folder:
        report = _in_a_game(Path(folder), files, options, context, split)
        players = report.players
    else:
        report, players = _alone(files, options, context, split)
    if options.as_json:
        print_json(report)
    else:
        print_lines(score_lines(report, players))


def _alone(
    files: Sequence[NamedFile], options: ReadingOptions, context: RoundContext, split: bool
) -> tuple[ScoreReport, list[str]]:
    """The round, and the name that each seat was given, if any."""
    pages: list[NamedFile] = []
    with options.reader() as reader, opened(files, context) as contents:
        pile = RoundReader(reader, context, split=split)
        for name, path, content in contents:
            if isinstance(content, Sheet):
                pages.append(NamedFile(name, path))
                pile.sheets.append(Handed(path, content))
                continue
            parts = parts_of(content, split=split)
            seats_for(pages := pages + [NamedFile(name, path)] * len(parts))
            for part in parts:
                pile.add_part(path, part, reader.look(part.photo))
            del content, parts, part  # Or they would stay in RAM while the next is decoded.
    seats = seats_for(pages)
    report = pile_report(pile, pile.settle(), seats)
    if options.annotate:
        _annotate(report, files, options.annotate)
    return report, [pages[seats.index(seat)].name for seat in range(max(seats) + 1)]


def _in_a_game(
    folder: Path,
    files: Sequence[NamedFile],
    options: ReadingOptions,
    context: RoundContext,
    split: bool,
) -> GameReport:
    from kiosk.app.folder_game import FolderGame

    source = click.get_current_context().get_parameter_source("language")
    language = None if source is ParameterSource.DEFAULT else context.language
    with closing(FolderGame(folder, language)) as game:
        context = replace(context, language=game.game.settings.language)
        with options.reader() as reader, opened(files, context) as contents:
            report = game.play(reader, context, contents, split=split)
        if options.annotate:
            _annotate(report, files, options.annotate)
        game.save()
    print_lines((f"kaleidos: {remark}" for remark in game.remarks), err=True)
    return report


def _annotate(report: ScoreReport, files: Sequence[NamedFile], out: Path) -> None:
    from kiosk.reading.annotate import Label, draw_panel, save_panels
    from kiosk.reading.memory import Part
    from kiosk.reading.photo import open_photo

    paths = {path.encode(errors="replace").decode(): path for _, path in files}
    panels = []
    for name, sheet in zip(sheet_names(report), report.sheets, strict=True):
        path = paths[sheet.source]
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
