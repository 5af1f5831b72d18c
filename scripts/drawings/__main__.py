"""Derive the scenes' drawings from Fluent Emoji, one for each line of `things.txt`.

Chromium draws them, through Playwright from the `test` extra.

npm pack @iconify-json/fluent-emoji@1.2.7
python -m scripts.drawings iconify-json-fluent-emoji-1.2.7.tgz
"""

import base64
import io
import json
import shutil
import tarfile
import zipfile
from pathlib import Path
from typing import Any

import click
import cv2
import numpy as np
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from kiosk.scenes.catalogue import DATA, Drawing, drawings

# The share of a drawing's height that is kept. Below is water or grass that would match no scene.
KEPT = {
    "snow-capped-mountain": 0.68,
    "canoe": 0.62,
    "man-rowing-boat-light": 0.76,
    "motor-boat": 0.76,
    "sailboat": 0.84,
    "ship": 0.8,
    "speedboat": 0.7,
    "woman-swimming-medium": 0.72,
}
# The tent comes with a moon, and the parasol with a slab of sand.
WITHOUT_YELLOW = ("tent", "umbrella-on-ground")
INK = (52, 36, 56)
DRAW = """async ([svg, side]) => {
    const image = new Image(side, side);
    image.src = "data:image/svg+xml," + encodeURIComponent(svg);
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), {width: side, height: side});
    canvas.getContext("2d").drawImage(image, 0, 0, side, side);
    return canvas.toDataURL().split(",")[1];
}"""


@click.command(help=__doc__)
@click.argument("package", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(package: Path) -> None:
    with tarfile.open(package) as archive:
        licence = _member(archive, "info.json")["license"]["spdx"]
        icons = _member(archive, "icons.json")["icons"]
    if licence != "MIT":
        raise click.ClickException(f"{package} is under {licence}, not the MIT licence")
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright, zipfile.ZipFile(DATA / "drawings.zip", "w") as out:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for drawing in drawings():
            saved = io.BytesIO()
            _derive(page, drawing, icons[drawing.key]["body"]).save(saved, "WEBP", quality=90)
            out.writestr(zipfile.ZipInfo(f"{drawing.key}.webp"), saved.getvalue())


def _member(archive: tarfile.TarFile, name: str) -> Any:
    file = archive.extractfile(f"package/{name}")
    assert file is not None
    return json.load(file)


def _derive(page: Page, drawing: Drawing, body: str) -> Image.Image:
    """The drawing, trimmed and outlined, about twice as large as it is usually shown."""
    side = round(drawing.size_px * 1.5) + 80
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 -2 36 36">{body}</svg>'
    png = base64.b64decode(page.evaluate(DRAW, [svg, 2 * side]))
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    if drawing.key in WITHOUT_YELLOW:
        image = _without_yellow(image)
    image = _trimmed(_outlined(image))
    kept = round(image.height * KEPT.get(drawing.key, 1))
    return image.crop((0, 0, image.width, kept)).reduce(2)


def _without_yellow(image: Image.Image) -> Image.Image:
    pixels = np.array(image)
    hue, saturation, _ = np.asarray(image.convert("RGB").convert("HSV")).transpose(2, 0, 1)
    kept = (pixels[..., 3] > 110) & ~((hue > 8) & (hue < 45) & (saturation > 70))
    whole = cv2.morphologyEx(kept.astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    pixels[whole == 0] = 0
    return Image.fromarray(pixels)


def _outlined(image: Image.Image) -> Image.Image:
    """A dark line around it keeps a green thing clear of the grass, and matches the scenery."""
    outside = (np.asarray(image.getchannel("A")) < 110).astype(np.uint8)
    distance = cv2.distanceTransform(outside, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    line = Image.new("RGBA", image.size, INK)
    line.putalpha(Image.fromarray((np.clip(6.2 - distance, 0, 1) * 235).astype(np.uint8)))
    return Image.alpha_composite(line, image)


def _trimmed(image: Image.Image) -> Image.Image:
    return image.crop(image.getchannel("A").point(lambda alpha: alpha > 40).getbbox())


if __name__ == "__main__":
    main()
