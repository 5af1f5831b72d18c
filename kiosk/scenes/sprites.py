"""The drawings' pixels."""

import math
import zipfile
from functools import cache

import numpy as np
from PIL import Image, WebPImagePlugin

from kiosk.scenes.catalogue import DATA, Drawing


@cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(DATA / "drawings.zip")


def sprite(drawing: Drawing, *, lying: bool = False) -> Image.Image:
    """A drawing as the set has it, which is aslant if it is long, or else laid flat."""
    with _archive().open(f"{drawing.key}.webp") as file:
        image = WebPImagePlugin.WebPImageFile(file).convert("RGBA")
    if not lying:
        return image
    ys, xs = np.nonzero(np.asarray(image.getchannel("A"))[::3, ::3] > 128)
    (across, both), (_, down) = np.cov(xs, ys)
    slant = round(math.degrees(math.atan2(2 * both, across - down) / 2))
    image = image.rotate(slant, Image.Resampling.BICUBIC, expand=True)
    return image.crop(image.getchannel("A").point(lambda alpha: alpha > 40).getbbox())
