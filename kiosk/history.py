"""Games' results for people: as a line, as a page, or as CSV."""

import csv
import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, TextIO

import platformdirs
from tabulate import tabulate

from kiosk.store.results import Results

CSV_COLUMNS = (
    *("game", "opened_at", "round", "letter", "picture"),
    *("seat", "player", "team", "word", "status", "points", "served"),
)
_FORMULA_STARTS = tuple("=+-@\t\r\n＝＋－＠")


def served_folder() -> Path:
    """`serve`'s is apart from `play`'s, so that both can run, and neither resumes the other's."""
    return platformdirs.user_data_path("kaleidos-serve", appauthor=False)


def line(game: Results) -> str:
    players = [player["name"] for player in game["players"]]
    points = ", ".join(f"{name} {n}" for name, n in zip(players, game["totals"], strict=True))
    winners = " and ".join(players[seat] for seat in game["winners"])
    ending = f"won by {winners}" if winners else "no winner"
    letters = "".join(round_["letter"] for round_ in game["rounds"])
    when = game["opened_at"][:16].replace("T", " ")
    kind = " (demo)" * game["demo"] + " (served)" * game.get("served", False)
    return f"{game['id']:>3}  {when} UTC  {letters}  {points}; {ending}{kind}"


def page(game: Results) -> Iterator[str]:
    """The game's line, then each round with everyone's words and the table's rulings."""
    yield line(game)
    for number, round_ in enumerate(game["rounds"], start=1):
        yield f"\nRound {number}: {round_['letter']}, picture {round_['picture']}"
        seats = zip(game["players"], round_["points"], round_["sheets"], strict=True)
        rows = [(player["name"], points, _words(sheet)) for player, points, sheet in seats]
        table = tabulate(rows, tablefmt="plain", disable_numparse=True, colalign=("left", "right"))
        yield from (f"  {row}".rstrip() for row in table.splitlines())
        yield from (f"  * {ruling}" for ruling in round_["rulings"])


def _words(sheet: list[dict[str, Any]]) -> str:
    order = {"unique": 0, "shared": 1}
    entries = [entry for entry in sheet if entry["status"] != "earlier_round"]
    entries.sort(key=lambda entry: (order.get(entry["status"], 2), entry["status"]))
    return "; ".join(
        f"{status.replace('_', ' ')}: {', '.join(entry['text'] or '?' for entry in group)}"
        for status, group in groupby(entries, key=lambda entry: entry["status"])
    )


def write_json(games: Iterable[Results], stream: TextIO) -> None:
    """One object with the list of `games`, written a game at a time."""
    stream.write('{"games": [')
    for number, game in enumerate(games):
        stream.write((", " if number else "") + json.dumps(game))
    stream.write("]}\n")


def write_csv(games: Iterable[Results], stream: TextIO) -> None:
    """A row for each word, and one for points given by hand, so that the points add up."""
    writer = csv.writer(stream)
    writer.writerow(CSV_COLUMNS)
    for game in games:
        for number, round_ in enumerate(game["rounds"], start=1):
            for seat, player in enumerate(game["players"]):
                rows = [(e["text"], e["status"], e["points"]) for e in round_["sheets"][seat]]
                rest = round_["points"][seat] - sum(row[2] for row in rows)
                if rest or not rows:
                    rows.append(("", "by_hand" if rest else "", rest))
                team = "" if player["team"] is None else player["team"] + 1
                where = game["id"], game["opened_at"], number, round_["letter"], round_["picture"]
                for row in rows:
                    cells = *where, seat + 1, player["name"], team, *row, int(game["served"])
                    writer.writerow(map(_inert, cells))


def _inert(cell: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    if not isinstance(cell, str):
        return cell
    # Where the separator is a semicolon, a spreadsheet starts a new cell after each one.
    parts = [f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in cell.split(";")]
    return ";".join(parts)
