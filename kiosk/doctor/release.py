"""The installer's trial of a version that it has built, before the kiosk is switched to it."""

import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import click

from kiosk.config import load_config
from kiosk.doctor.reading_check import check_ocr
from kiosk.errors import BadInput
from kiosk.reading.reader import Reader


def import_failures() -> list[str]:
    """The modules that the kiosk needs and that do not load, each with the reason."""
    names = ["kiosk.cli.play", "kiosk.app.loop", "gpiozero"]
    if find_spec("picamera2"):
        names.append("picamera2")
    failures = []
    for name in names:
        try:
            import_module(name)
        except (ImportError, ValueError) as error:  # ValueError: built for another numpy.
            failures.append(f"{name} cannot be imported: {error}")
    return failures


@click.command()
@click.option("--config", type=Path, help="Only check that this version accepts the file.")
def main(config: Path | None) -> None:
    if config:
        try:
            load_config(config)
        except BadInput as error:
            sys.exit(f"install.sh: {error}")
        return
    if failures := import_failures():
        sys.exit("\n".join(f"install.sh: {failure}" for failure in failures))
    check = check_ocr(Reader())
    if not check.ok:
        sys.exit(f"install.sh: {check.detail}")
    click.echo(f"    {check.detail}")


if __name__ == "__main__":
    main()
