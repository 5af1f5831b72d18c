"""`kaleidos picture`: a built-in scene as a file, for printing."""

import json
import secrets
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from kiosk.errors import BadInput
from kiosk.words import LANGUAGES, parse_letter

_FORMATS: dict[str, dict[str, Any]] = {
    ".png": {"compress_level": 1},
    ".jpg": {"quality": 92, "subsampling": 0},
    ".jpeg": {"quality": 92, "subsampling": 0},
}
_DPI = 180
"""At which a scene fills a sheet of A4 or Letter, but for its margins."""


@click.command("picture")
@click.option("--letter", required=True, metavar="LETTER", help="The round's letter.")
@click.option("--seed", type=int, help="The same number gives the same scene. Default: a new one.")
@click.option(
    "--language",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    default="en",
    show_default=True,
    help="The language in which things begin with the letter.",
)
@click.option("--children", is_flag=True, help="Fewer and larger things, none of them hidden.")
@click.option("--json", "as_json", is_flag=True, help="Print the things' names and boxes.")
@click.argument("out", metavar="OUT.png", type=click.Path(dir_okay=False, path_type=Path))
def command(
    letter: str, seed: int | None, language: str, children: bool, as_json: bool, out: Path
) -> None:
    """Draw a crowded scene to search, as PNG or JPEG."""
    # Imported here, so that `kaleidos --help` does not wait for numpy.
    from kiosk.scenes.making import make_scene

    letter = parse_letter(letter, "--letter")
    if out.suffix.lower() not in _FORMATS:
        raise BadInput(f"{out}: the name must end in .png or .jpg")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    try:
        scene = make_scene(seed, letter, language, children=children)
    except BadInput as error:
        raise BadInput(f"--letter: {error}") from None
    try:
        scene.image.save(out, dpi=(_DPI, _DPI), **_FORMATS[out.suffix.lower()])
    except OSError as error:
        raise BadInput(f"{out}: {error.strerror or error}") from None
    if as_json:
        things = [asdict(thing) for thing in scene.things]
        click.echo(json.dumps({"seed": seed, "place": scene.place, "things": things}))
    else:
        click.echo(f"{out}: {scene.place} with {len(scene.things)} things, seed {seed}")
