"""What decoding a photo will take, worked out from its header, and the refusal if that is too much.

The costs follow each decoder's buffers. `benchmarks/photo_memory.py` holds them against real peaks.
"""

import io
import struct
from typing import Any, BinaryIO

from PIL import Image, JpegImagePlugin, TiffImagePlugin

from kiosk.errors import TooLarge
from kiosk.inputs.files import MEGABYTE

_DECODER_ITSELF = 32 * MEGABYTE
_BANDS_AND_RESULT = 48 * MEGABYTE
_ALWAYS_LET_IN = 96 * MEGABYTE
"""The kiosk's own photos take less. It could not read anything without this much."""
_SHARE_OF_SPARE = 0.85
"""The rest is for the game, which goes on meanwhile."""
_ROOM_FOR_THREADS = 1200 * MEGABYTE
_START_OF_SCAN = 0xFFDA


def check_memory(need: int, name: str) -> None:
    """Raise TooLarge if `need` bytes are more than can be spared."""
    if need <= _ALWAYS_LET_IN:
        return
    from kiosk.inputs.spare_memory import spare_bytes

    spare = int(_SHARE_OF_SPARE * spare_bytes())
    if need > spare:
        raise out_of_memory(
            name, f"it needs about {need // MEGABYTE} MB, and {spare // MEGABYTE} MB can be spared"
        )


def heif_threads() -> int:
    """Each of libheif's threads reserves an arena of addresses, which `ulimit -v` counts."""
    from kiosk.inputs.spare_memory import spare_bytes

    return 4 if spare_bytes() > _ROOM_FOR_THREADS else 0


def out_of_memory(name: str, detail: str = "none was left") -> TooLarge:
    return TooLarge(
        f"{name}: not enough memory to open this photo ({detail}); "
        "use one of fewer megapixels, or an ordinary JPEG"
    )


def in_all(decoding: int, picture: int, height: int, working_width: int) -> int:
    """The decoder's buffers are gone by the time that its picture is brought to working size."""
    return max(decoding + _DECODER_ITSELF, picture + 3 * height * working_width + _BANDS_AND_RESULT)


def to_open(stream: BinaryIO) -> tuple[tuple[int, int], int]:
    """The size, and the bytes taken, of the files for which even opening is costly; else zeros."""
    length = stream.seek(0, io.SEEK_END)
    stream.seek(0)
    head = stream.read(MEGABYTE).ljust(32, b"\0")
    if head[4:8] == b"ftyp":
        return (0, 0), 2 * length
    if head[8:12] == b"WEBP":
        width, height = _webp_size(head)
        return (width, height), 2 * length + 8 * width * height
    if head[1:4] == b"PNG" and b"acTL" in head:  # Animated: two canvases beside the picture.
        width, height = struct.unpack_from(">II", head, 16)
        return (width, height), 8 * width * height
    return (0, 0), 0


def to_decode_heif(heif: Any) -> tuple[int, int]:
    """The peak, and the picture that remains. Before it come the planes of brightness and colour,
    and for all but a phone's usual kind a copy to turn or convert."""
    pixels = heif.size[0] * heif.size[1]
    alpha = 1 if heif.has_alpha else 0
    samples = {420: 1.5, 422: 2.0}.get(heif.info.get("chroma"), 3.0) + alpha
    picture = (3 + alpha) * pixels
    if heif.info.get("bit_depth", 8) > 8:
        return int(2 * samples * pixels) + 3 * picture, picture
    return int(samples * pixels) + (picture if samples < 2 else 2 * picture), picture


def to_decode(image: Image.Image, full_size: tuple[int, int], stream: BinaryIO) -> tuple[int, int]:
    """The same for any other image, which `draft` has made as small as it will come."""
    picture = image.width * image.height * (1 if image.mode in ("1", "L", "P") else 4)
    if isinstance(image, JpegImagePlugin.JpegImageFile):
        in_one_pass = not image.info.get("progressive") and _first_scan(stream) == image.layers
        return picture + (0 if in_one_pass else _coefficients(image, full_size)), picture
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        return 2 * picture + _largest_strip(image) + stream.seek(0, io.SEEK_END), picture
    if image.format == "GIF":  # Asking whether it is animated would decode it.
        return 2 * picture, 2 * picture
    if getattr(image, "is_animated", False):
        return 4 * picture + 2 * stream.seek(0, io.SEEK_END), 3 * picture
    return max(picture, to_open(stream)[1]), picture


def _webp_size(head: bytes) -> tuple[int, int]:
    match head[12:16]:
        case b"VP8X":
            return (
                1 + int.from_bytes(head[24:27], "little"),
                1 + int.from_bytes(head[27:30], "little"),
            )
        case b"VP8L":
            bits = int.from_bytes(head[21:25], "little")
            return 1 + (bits & 0x3FFF), 1 + (bits >> 14 & 0x3FFF)
        case _:
            width, height = struct.unpack_from("<HH", head, 26)
            return width & 0x3FFF, height & 0x3FFF


def _first_scan(stream: BinaryIO) -> int:
    """How many colours a JPEG's first scan holds; 0 if its segments do not lead to one."""
    stream.seek(2)
    while len(segment := stream.read(5)) == 5:
        marker, length, colours = struct.unpack(">HHB", segment)
        if marker == _START_OF_SCAN:
            return int(colours)
        if marker >> 8 != 0xFF or length < 2:
            break
        stream.seek(length - 3, io.SEEK_CUR)
    return 0


def _coefficients(image: JpegImagePlugin.JpegImageFile, full_size: tuple[int, int]) -> int:
    """A JPEG of several scans is held whole at full size, two bytes a sample, however small the
    picture that is asked of it."""
    samples = [across * down for _, across, down, _ in image.layer] or [1]
    return 2 * full_size[0] * full_size[1] * sum(samples) // max(1, *samples)


def _largest_strip(image: TiffImagePlugin.TiffImageFile) -> int:
    tags = image.tag_v2
    width = tags.get(TiffImagePlugin.TILEWIDTH, max(image.size))
    rows = min(tags.get(TiffImagePlugin.ROWSPERSTRIP, image.height), max(image.size))
    bits = max(tags.get(TiffImagePlugin.BITSPERSAMPLE, (8,)))
    samples = max(4, tags.get(TiffImagePlugin.SAMPLESPERPIXEL, 1))
    return int(width * tags.get(TiffImagePlugin.TILELENGTH, rows) * samples * bits // 8)
