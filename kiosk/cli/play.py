"""`kaleidos play`: the game, on a Pi or simulated in a window."""

import logging
import re
import signal
from contextlib import ExitStack, closing
from dataclasses import replace
from os.path import expanduser
from pathlib import Path

import click

from kiosk.cli._window import size_option

_DEVICE = re.compile(r"pi|none|usb:[0-9]{1,3}")


@click.command("play")
@click.option("--simulate", is_flag=True, help="In a window: the space bar is the button.")
@click.option("--camera", metavar="pi|usb:N|FOLDER|none", help="Where the sheets come from.")
@click.option(
    "--data", type=click.Path(path_type=Path), metavar="DIR", help="Where games are kept."
)
@click.option("--config", type=click.Path(path_type=Path), metavar="FILE", help="A TOML file.")
@size_option
def command(
    simulate: bool,
    camera: str | None,
    data: Path | None,
    config: Path | None,
    size: tuple[int, int],
) -> int:
    """Play Kaleidos. An interrupted game is offered for resuming."""
    from hardware.display import open_display
    from hardware.missing import MissingPart
    from kiosk.app.folder_camera import FolderCamera
    from kiosk.app.loop import Kiosk
    from kiosk.app.session import Session
    from kiosk.config import default_data_dir, load_config
    from kiosk.reading.reader import Reader
    from kiosk.store.games import Store

    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(message)s")
    settings = load_config(config)
    source = camera or settings.camera.source
    if simulate and not camera and source == "pi":
        source = "usb:0"
    source = source.lower() if _DEVICE.fullmatch(source.lower()) else source
    # Unlike Path.expanduser, this leaves an unknown user's name to be refused as a folder.
    folder = None if _DEVICE.fullmatch(source) else FolderCamera(Path(expanduser(source)))  # noqa: PTH111
    settings = settings.model_copy(update={"camera": replace(settings.camera, source=source)})
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store((data or default_data_dir()).absolute())))
        try:
            display = open_display(settings.screen, window=size if simulate else None)
        except MissingPart as missing:
            raise click.ClickException(str(missing)) from missing
        stack.callback(display.close)
        # Two threads read a sheet sooner, and leave two of a Pi's four cores to the rest.
        reader = Reader(engine=settings.reading.engine, model=settings.reading.model, threads=2)
        session = Session(store, reader, settings.defaults)
        stack.callback(session.reading.close)
        if folder:
            folder.skip(sum(bool(h.photo) for r in session.state.game.rounds for h in r.hand_ins))
        kiosk = Kiosk(session, display, settings, simulate=simulate, camera=folder)
        stack.callback(kiosk.close)
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: setattr(kiosk, "is_running", False))
        kiosk.run()
    return 0
