"""`kaleidos read`: what the reader finds on one photo."""

from pathlib import Path
from typing import Any

import click

from kiosk.cli._sheets import ReadingOptions, reading_options
from kiosk.cli._tables import print_json, print_lines, read_lines, retake_advice
from kiosk.errors import BadInput
from kiosk.report import is_list, read_report


@click.command("read")
@click.option("--letter", metavar="LETTER", help="The round's letter; without it, every line.")
@reading_options
@click.argument("path", metavar="PHOTO")
def command(path: str, **values: Any) -> None:
    """Read the handwriting on a photo (JPEG, PNG, WebP or HEIC)."""
    # Imported here, so that `kaleidos --help` does not wait for OpenCV.
    from kiosk.reading.annotate import Label, draw_panel, save_panels
    from kiosk.reading.photo import open_photo

    options = ReadingOptions(**values)
    context = options.context()
    if is_list(path):
        raise BadInput(f"{path}: a typed list is not an image (`kaleidos score` takes lists)")
    photo = open_photo(path)
    options.check_annotate([path])
    with options.reader() as reader:
        report = read_report(reader, photo, context)
    if options.annotate:
        labels = [Label(entry.text, entry.box, entry.aside) for entry in report.entries]
        title = retake_advice(report.problem) if report.problem else Path(path).name
        save_panels([draw_panel(photo, labels, title)], options.annotate)
    if options.as_json:
        print_json(report)
    else:
        print_lines(read_lines(report))
