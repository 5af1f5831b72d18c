"""`kaleidos serve`: the game in a browser, and the scoring API, with no hardware."""

import signal
import sys
from contextlib import closing
from pathlib import Path

import click
import segno

from kiosk.app.serving import ServedGame
from kiosk.engine_names import DEFAULT_ENGINE, ENGINES, Engine
from kiosk.errors import BadInput
from kiosk.inputs.token import check_token
from kiosk.reading.reader import Reader
from kiosk.text import say


@click.command("serve")
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on; 0.0.0.0 lets phones on the network in.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8080,
    show_default=True,
    help="0 picks a free one.",
)
@click.option(
    "--token",
    envvar="KALEIDOS_TOKEN",
    show_envvar=True,
    help="The password of the host's link and the API. By default a random one, which is kept.",
)
@click.option(
    "--data", type=click.Path(path_type=Path), metavar="DIR", help="Where games are kept."
)
@click.option(
    "--engine",
    type=click.Choice(ENGINES, case_sensitive=False),
    default=DEFAULT_ENGINE,
    show_default=True,
    help="The handwriting recogniser.",
)
@click.option(
    "--model",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="An ONNX recogniser to use in place of the one that comes with ppocr.",
)
def command(
    host: str,
    port: int,
    token: str | None,
    data: Path | None,
    engine: Engine,
    model: Path | None,
) -> None:
    """Host a game in the browser, and score rounds over HTTP.

    Open the link that this prints. POST /api/score takes a letter and one sheet file for each
    player, and answers as `score --json` does. /openapi.json describes it.
    """
    if token is not None:
        check_token(token, "--token")
    if model is not None and engine != "ppocr":
        raise BadInput("--model: only the ppocr engine takes a model")
    reader = Reader(engine=engine, model=model)
    game = ServedGame(data, reader, token=token, host=host, port=port)
    with closing(game):
        try:
            game.service.start()
        except OSError as error:
            raise BadInput(f"--host, --port: {error}") from None
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(game, "is_running", False))
        reader.load()
        if reader.notice:
            click.echo(f"kaleidos: {reader.notice}", err=True)
        _announce(game)
        game.run()


def _announce(game: ServedGame) -> None:
    links, store = game.service.links(), game.session.store
    click.echo(f"Open {links.host}\nToken: {game.token}")
    if links.is_loopback:
        click.echo("Only this computer can connect. For phones, add --host 0.0.0.0")
    elif sys.stdout.isatty():
        segno.make(links.host, micro=False).terminal(compact=True)
    if not links.is_loopback:
        click.echo(f"That link is the host's. Guests open {links.guests}")
    if game.unsaved_because:
        click.echo(f"kaleidos: {game.unsaved_because}; this game is kept in memory only", err=True)
    elif store.is_saving:
        click.echo(f"Games are kept in {store.folder}")
    else:
        cause = "is read-only, or its disk is full or failing"
        click.echo(f"kaleidos: {store.folder} {cause}; nothing is saved until that ends", err=True)
    if store.recovery:
        click.echo(f"kaleidos: {say('en', f'warning-{store.recovery}')}", err=True)
    click.echo("Ctrl+C stops it.")
