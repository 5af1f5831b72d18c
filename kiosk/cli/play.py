"""`kaleidos play`: the game, on a Pi or simulated in a window."""

import logging
import os
import signal
from contextlib import ExitStack, closing
from dataclasses import replace
from os.path import expanduser
from pathlib import Path

import click

from kiosk.cli._window import size_option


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
    from kiosk.doctor.fault_log import keeping_faults
    from kiosk.game.handing_in import whose
    from kiosk.reading.reader import Reader
    from kiosk.screen.faults import describe_fault
    from kiosk.store.games import Store

    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(message)s")
    settings = load_config(config)
    lens = replace(settings.camera, source=camera or settings.camera.source)
    if simulate and not camera and lens.kind == "pi":
        lens = replace(lens, source="usb:0")
    # Unlike Path.expanduser, this leaves an unknown user's name to be refused as a folder.
    folder = FolderCamera(Path(expanduser(lens.source))) if lens.kind == "folder" else None  # noqa: PTH111
    game = settings.game
    if simulate and "layout" not in game.model_fields_set:
        game = game.changed(layout="wall")  # Nobody sits behind a laptop's screen.
    settings = settings.model_copy(update={"camera": lens, "game": game})
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store((data or default_data_dir()).absolute())))
        stack.enter_context(keeping_faults(store.folder))
        try:
            display = open_display(settings.screen, window=size if simulate else None)
        except MissingPart as missing:
            raise click.ClickException(describe_fault(missing)) from missing
        stack.callback(display.close)
        # The reader takes every core but one, which keeps the screen moving.
        spare = max(1, (os.cpu_count() or 1) - 1)
        reader = Reader(engine=settings.reading.engine, model=settings.reading.model, threads=spare)
        session = Session(store, reader, settings.defaults, picture_folder=settings.pictures.folder)
        stack.callback(session.dealer.close)
        stack.callback(session.reading.close)
        if folder:
            resumed = session.state.game
            folder.skip(
                len(whose.known(resumed, -1)) - len(resumed.kept_sheets) + len(resumed.arrivals)
            )
        kiosk = Kiosk(session, display, settings, simulate=simulate, camera=folder)
        stack.callback(kiosk.close)
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: setattr(kiosk, "is_running", False))
        kiosk.run()
    return 0
