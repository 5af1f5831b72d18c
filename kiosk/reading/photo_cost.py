"""The RAM that decoding a photo may take, going by its header, and the refusal if it is too much.

Each format is reckoned at its worst. `benchmarks/photo_cost.py` holds that against real peaks.
"""

import struct
from typing import Any, BinaryIO

from PIL import Image, JpegImagePlugin

from kiosk.errors import Flaw, TooLarge
from kiosk.inputs.files import MEGABYTE

BESIDES_THE_PIXELS = 64 * MEGABYTE
"""The decoder itself, the bands that are converted, and the result."""
_ALWAYS_LET_IN = 112 * MEGABYTE
"""The kiosk's own photos take less. It could not read anything without this much."""
_SHARE_OF_SPARE = 0.85
"""The rest is for the game, which goes on meanwhile."""
_ROOM_FOR_THREADS = 1200 * MEGABYTE
_BYTES_A_PIXEL = {"GIF": 8, "TIFF": 20, "WEBP": 8}
_ANIMATED_BYTES_A_PIXEL = 16


def check_ram(decoding: int, name: str) -> None:
    """Raise TooLarge if a decoder that holds so many bytes needs more than can be spared."""
    need = decoding + BESIDES_THE_PIXELS
    if need <= _ALWAYS_LET_IN:
        return
    from kiosk.inputs.spare_ram import spare_bytes

    spare = int(_SHARE_OF_SPARE * spare_bytes())
    if need > spare:
        raise out_of_memory(
            name, f"it needs about {need // MEGABYTE} MB, and {spare // MEGABYTE} MB can be spared"
        )


def heif_threads() -> int:
    """Each of libheif's threads reserves an arena of addresses, which `ulimit -v` counts."""
    from kiosk.inputs.spare_ram import spare_bytes

    return 4 if spare_bytes() > _ROOM_FOR_THREADS else 0


def out_of_memory(name: str, detail: str = "none was left") -> TooLarge:
    return TooLarge(
        f"{name}: not enough memory to open this photo ({detail}); "
        "use one of fewer megapixels, or an ordinary JPEG",
        Flaw.NO_MEMORY,
    )


def to_open(stream: BinaryIO, length: int) -> int:
    """Opening reads a HEIC or WebP file whole, and fills the canvases of an animated PNG."""
    stream.seek(0)
    head = stream.read(MEGABYTE).ljust(32, b"\0")
    if head[1:4] == b"PNG" and b"acTL" in head:
        width, height = struct.unpack_from(">II", head, 16)
        return int(_ANIMATED_BYTES_A_PIXEL * width * height)
    return 2 * length if head[4:8] == b"ftyp" or head[8:12] == b"WEBP" else 0


def to_decode_heif(heif: Any) -> int:
    """A phone's usual kind decodes straight from its planes; others need copies to convert."""
    is_usual = heif.info.get("chroma") == 420 and not heif.has_alpha
    bytes_a_pixel = 20 if heif.info.get("bit_depth", 8) > 8 else 4 if is_usual else 12
    return int(bytes_a_pixel * heif.size[0] * heif.size[1])


def to_decode(image: Image.Image, full_size: tuple[int, int]) -> int:
    """For an image that `draft` has made as small as it will come."""
    pixels = image.width * image.height
    if isinstance(image, JpegImagePlugin.JpegImageFile):
        # One of several scans is held at full size, two bytes a sample, however small the draft.
        samples = [across * down for _, across, down, _ in image.layer] or [1]
        return 4 * pixels + 2 * full_size[0] * full_size[1] * sum(samples) // max(1, *samples)
    # Asking a GIF whether it is animated would decode it.
    if image.format in ("PNG", "WEBP") and getattr(image, "is_animated", False):
        return _ANIMATED_BYTES_A_PIXEL * pixels
    return _BYTES_A_PIXEL.get(image.format or "", 4) * pixels
