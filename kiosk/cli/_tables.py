"""Reports as text for a terminal."""

import json
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import click
from pydantic import BaseModel

from kiosk.report import GameReport, ReadEntry, ReadReport, ScoredSheet, ScoreReport
from kiosk.rules.sheets import Problem, Status

_SHOWN_ALTERNATIVES = 3


def print_json(report: BaseModel) -> None:
    """Print a report as JSON in ASCII, which every terminal and pipe carries unharmed."""
    click.echo(json.dumps(report.model_dump(mode="json")))


def print_lines(lines: Iterable[str], *, err: bool = False) -> None:
    """Print lines, with a ? for each character that a terminal would obey or cannot show."""
    text = "\n".join("".join(c if c.isprintable() else "?" for c in line) for line in lines)
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text.encode(encoding, errors="replace").decode(encoding), err=err, nl=bool(text))


def score_lines(report: ScoreReport, players: Sequence[str]) -> Iterator[str]:
    """Each sheet's entries and points, then each player's. One without a name goes by its file."""
    totals: Counter[int] = Counter()
    titles: dict[int, str] = {}
    yield f"Letter {report.letter}"
    for file, sheet in zip(sheet_names(report), report.sheets, strict=True):
        player = players[sheet.seat]
        totals[sheet.seat] += sheet.total
        titles[sheet.seat] = player or file
        yield ""
        title = f"{file} ({player})" if player else file
        yield from _sheet_lines(title, sheet, in_game=isinstance(report, GameReport))
    yield ""
    yield "Totals"
    yield from _columns([(f"{total:>3}", titles[seat]) for seat, total in totals.most_common()])
    if isinstance(report, GameReport):
        yield ""
        yield "Standings"
        ranked = sorted(zip(report.standings, players, strict=True), key=lambda pair: -pair[0])
        yield from _columns([(f"{total:>3}", player) for total, player in ranked])
    if any(entry.ask for sheet in report.sheets for entry in sheet.entries):
        yield ""
        yield "Entries with a question are unclear, and could change the points: check them."


def read_lines(report: ReadReport) -> Iterator[str]:
    """Each entry with its place and its other readings."""
    if report.problem:
        yield retake_advice(report.problem)
    elif not report.entries:
        yield "No writing found."
    if report.entries:
        rows = [
            (
                entry.text + (f" ({status_name(entry.aside)})" if entry.aside else ""),
                f"{entry.confidence:.0%}".rjust(4),
                " ".join(map(str, entry.box or ())),
                _alternatives(entry),
            )
            for entry in report.entries
        ]
        yield from _columns([("Text", "Sure", "Box", "Or"), *rows])


def status_name(status: Status) -> str:
    return status.replace("_", " ")


def retake_advice(problem: Problem) -> str:
    if problem in (Problem.BLURRED, Problem.DARK):
        return f"The photo is too {problem} to read: take it again."
    from kiosk.text import say  # Loading the translations would slow every round.

    return say("en", f"phone-{problem}")


def sheet_names(report: ScoreReport) -> list[str]:
    """Each sheet's file, with its number in a photo that was split."""
    names = []
    for index, sheet in enumerate(report.sheets):
        siblings = [i for i, other in enumerate(report.sheets) if other.source == sheet.source]
        part = f" #{siblings.index(index) + 1}" if sheet.area and len(siblings) > 1 else ""
        names.append(sheet.source + part)
    return names


def sheet_title(name: str, sheet: ScoredSheet) -> str:
    return f"{name}: {sheet.total} point{'' if sheet.total == 1 else 's'}"


def _sheet_lines(name: str, sheet: ScoredSheet, *, in_game: bool) -> Iterator[str]:
    # In a game most of a sheet is old, so those words share a line.
    old = [entry for entry in sheet.entries if in_game and entry.status is Status.EARLIER_ROUND]
    entries = [entry for entry in sheet.entries if entry.ask or entry not in old]
    yield sheet_title(name, sheet)
    if sheet.problem is Problem.SEVERAL_SHEETS:
        yield "  The photo shows several sheets. Add --split to score each of them."
    elif sheet.problem:
        yield f"  {retake_advice(sheet.problem)}"
    elif not entries:
        yield "  No new words." if old else "  No words."
    yield from _columns(
        [
            (
                f"{entry.points:>3}",
                entry.text,
                status_name(entry.status),
                f"question {entry.question}" if entry.ask else "",
                f"or {_alternatives(entry)}" if entry.ask and entry.alternatives else "",
            )
            for entry in entries
        ]
    )
    if old:
        yield f"  From earlier rounds: {', '.join(entry.text for entry in old)}"


def _alternatives(entry: ReadEntry) -> str:
    return ", ".join(entry.alternatives[:_SHOWN_ALTERNATIVES])


def _columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell + " " * (w - _width(cell)) for cell, w in zip(row, widths, strict=True))
        yield ("  " + "  ".join(cells)).rstrip()


def _width(text: str) -> int:
    """The columns that `text` takes up in a terminal."""
    return sum(
        2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
        if not unicodedata.combining(c)
    )
