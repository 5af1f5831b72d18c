"""Play a staged game, and save its screens and web pages for the docs."""

from pathlib import Path

import click
from PIL import Image

from scripts.illustrate import kiosk_shots, page_shots

FOLDER = Path(__file__).parents[2] / "docs" / "images"


def _save_still(image: Image.Image, path: Path) -> None:
    image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        path, optimize=True
    )


def _save_animation(frames: list[Image.Image], path: Path) -> None:
    """With one palette, so that a frame holds only what has changed."""
    samples = frames[:: len(frames) // 12]
    palette = page_shots.montage(samples, 4).quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    duration_ms = 1000 // kiosk_shots.RATE_HZ
    first.save(path, save_all=True, append_images=rest, duration=duration_ms, loop=0)


@click.command(help=__doc__)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=FOLDER)
@click.option("--pages/--no-pages", default=True, help="The web pages need Chromium.")
def main(out: Path, pages: bool) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for name, image in kiosk_shots.stills():
        _save_still(image, out / f"{name}.png")
    _save_animation(kiosk_shots.reveal(), out / "reveal.gif")
    for name, image in page_shots.montages() if pages else ():
        _save_still(image, out / f"{name}.png")


main()
