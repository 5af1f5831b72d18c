"""`kaleidos history`: the stored games, listed or exported. It works beside a running kiosk."""

import io
import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kiosk.errors import BadInput

if TYPE_CHECKING:
    from kiosk.store.games import StoredGame


@click.command("history")
@click.option(
    "--data", type=click.Path(path_type=Path), metavar="DIR", help="Where games are kept."
)
@click.option("--game", "number", type=int, metavar="N", help="Only the game with this number.")
@click.option("--json", "as_json", is_flag=True, help="Print every word and ruling as JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a row for each word, for spreadsheets.")
def command(data: Path | None, number: int | None, as_json: bool, as_csv: bool) -> None:
    """List the games that have been played, the latest first."""
    from kiosk import history
    from kiosk.config import default_data_dir
    from kiosk.store.games import read_history

    if as_json and as_csv:
        raise BadInput("--json and --csv: choose one")
    if data and not data.is_dir():
        raise BadInput(f"--data {data}: no such folder")
    games = [g for g in read_history(data or default_data_dir()) if number in (None, g.id)]
    if number is not None and not games:
        raise BadInput(f"--game: there is no game {number}")
    if as_json:
        click.echo(json.dumps({"games": [history.describe(game) for game in games]}))
    elif as_csv:
        history.write_csv(games, text := io.StringIO(newline=""))
        # Excel takes a file for UTF-8 only if it begins with a byte order mark.
        click.echo(text.getvalue().encode("utf-8-sig"), nl=False)
    else:
        click.echo("\n".join(map(_line, games)) or "No game has been played yet.")


def _line(stored: "StoredGame") -> str:
    from kiosk.history import names, scoreboard

    game = stored.game
    board, players = scoreboard(game), names(game)
    points = ", ".join(f"{name} {n}" for name, n in zip(players, board["totals"], strict=True))
    winners = " and ".join(players[seat] for seat in board["winners"])
    ending = f"won by {winners}" if winners else "no winner"
    letters = "".join(round_.letter for round_ in game.rounds)
    when = stored.opened_at[:16].replace("T", " ")
    demo = " (demo)" * (stored.demo_seed is not None)
    return f"{stored.id:>3}  {when} UTC  {letters}  {points}; {ending}{demo}"
