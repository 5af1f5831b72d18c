"""`kaleidos history`: the stored games, listed or exported. It works beside a running kiosk."""

import codecs
import heapq
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO, cast

import click

from kiosk import history
from kiosk.config import default_data_dir
from kiosk.errors import BadInput
from kiosk.store.browsing import Tell, browse
from kiosk.store.chores import delete_game
from kiosk.store.results import Results
from kiosk.store.shelf import Shelf


@click.command("history")
@click.option(
    "--data", type=click.Path(path_type=Path), metavar="DIR", help="Where games are kept."
)
@click.option("--served", is_flag=True, help="Only the games in the default folder of `serve`.")
@click.option(
    "--game", "number", type=int, metavar="N", help="One game, with its rounds and words."
)
@click.option("--json", "as_json", is_flag=True, help="Print every word and ruling as JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a row for each word, for spreadsheets.")
@click.option("--delete", type=int, metavar="N", help="Delete a game and its photos, for good.")
@click.option("--yes", is_flag=True, help="Delete without asking first.")
def command(
    data: Path | None,
    served: bool,
    number: int | None,
    as_json: bool,
    as_csv: bool,
    delete: int | None,
    yes: bool,
) -> None:
    """List the games that have been played, the latest first."""
    if as_json and as_csv:
        raise BadInput("--json and --csv: choose one")
    if data and served:
        raise BadInput("--data and --served: choose one")
    if data and not data.is_dir():
        raise BadInput(f"--data {data}: no such folder")
    folders = [data] if data else [default_data_dir(), history.served_folder()][served:]
    if delete is not None:
        if as_json or as_csv or number is not None:
            raise BadInput("--delete: it does not go with --game, --json or --csv")
        return _delete(folders, delete, is_sure=yes)
    remarks: list[str] = []

    def tell(remark: str) -> None:
        remarks.append(remark)
        _warn(remark)

    games = _all(folders, tell) if number is None else iter([_one(folders, number)])
    if as_json:
        history.write_json(games, sys.stdout)
    elif as_csv:
        # Excel takes a file for UTF-8 only if it begins with a byte order mark.
        history.write_csv(games, cast(TextIO, codecs.getwriter("utf-8-sig")(sys.stdout.buffer)))
    elif number is not None:
        click.echo("\n".join(history.page(next(games))))
    else:
        is_empty = True
        for game in games:
            click.echo(history.line(game))
            is_empty = False
        if is_empty and not remarks:
            click.echo("No game has been played yet.")
    return None


def _warn(remark: str) -> None:
    click.echo(f"kaleidos: {remark}", err=True)


def _games(folder: Path, tell: Tell, only: int | None = None) -> Iterator[Results]:
    is_served = folder.resolve() == history.served_folder().resolve()
    games = browse(folder, lambda remark: tell(remark + " (served)" * is_served), only)
    return (game | {"served": is_served} for game in games)


def _all(folders: list[Path], tell: Tell) -> Iterator[Results]:
    """A folder that cannot be read hides no other."""
    lists, refusals = [], []
    for folder in filter(Path.is_dir, folders):
        try:
            lists.append(_games(folder, tell))
        except BadInput as refusal:
            refusals.append(str(refusal))
    if refusals and not lists:
        raise BadInput("; ".join(refusals))
    for remark in refusals:
        tell(remark)
    return heapq.merge(*lists, key=lambda game: game["opened_at"], reverse=True)


def _one(folders: list[Path], number: int) -> Results:
    """From the first folder that has a game of that number."""
    remarks: list[str] = []
    for folder in folders:
        if games := list(_games(folder, remarks.append, number)):
            for remark in remarks:
                _warn(remark)
            return games[0]
        if remarks:
            break
    raise BadInput(f"--game: {'; '.join(remarks) or f'there is no game {number}'}")


def _delete(folders: list[Path], number: int, *, is_sure: bool) -> None:
    holders = []
    for folder in folders:
        with Shelf(folder) as shelf:
            holders += [folder] * (number in shelf.numbers())
    if not holders:
        raise BadInput(f"--delete: there is no game {number}")
    if len(holders) > 1:
        raise BadInput(
            f"--delete: two games are number {number}; add --served or --data {holders[0]}"
        )
    for game in _games(holders[0], _warn, number):
        click.echo(history.line(game))
    if not is_sure and not sys.stdin.isatty():
        raise BadInput("--delete: add --yes, since there is no terminal at which to ask")
    if not is_sure:
        click.confirm(f"Delete game {number} for good?", abort=True)
    try:
        is_erased = delete_game(holders[0], number)
    except OSError as error:
        raise BadInput(f"--delete: {holders[0]}: {error.strerror}") from None
    later = " The kiosk or server erases it from the disk as soon as it is off the table."
    click.echo(f"Game {number} is deleted.{'' if is_erased else later}")
