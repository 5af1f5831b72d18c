"""Photos as the reader wants them: upright, 8-bit BGR and of a bounded size, whatever the file.

Only one full-size copy of a picture is ever held: it is converted and narrowed a band at a time.
"""

import io
import struct
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from kiosk.errors import BadInput, Flaw, TooLarge
from kiosk.inputs.files import MEGABYTE, check_length, open_file
from kiosk.reading import photo_cost
from kiosk.reading.photo_cost import check_ram

MAX_PHOTO_BYTES = 256 * MEGABYTE
MAX_PHOTO_PIXELS = 100_000_000
MAX_PHOTO_SIDE_PX = 65_535
WORKING_SIDE_PX = 2400

Pixels = NDArray[np.uint8]

_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF")
_BAND_PIXELS = 1_000_000
_NEAR_ENOUGH = 0.83
"""Of the working size. A 12-megapixel JPEG then decodes at half size, which is far quicker."""
# EXIF orientation -> whether to swap rows with columns, then OpenCV's flip code.
_TURNS = {
    2: (False, 1),
    3: (False, -1),
    4: (False, 0),
    5: (True, None),
    6: (True, 1),
    7: (True, -1),
    8: (True, 0),
}
_DECODER_ERRORS = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    RuntimeError,
    struct.error,
    cv2.error,
)

# This module has its own limit on pixels, and damaged metadata does not spoil a picture.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.\w+ImagePlugin")


@dataclass(frozen=True, slots=True, eq=False)
class Photo:
    pixels: Pixels
    """BGR, upright, at most WORKING_SIDE_PX along the longer side."""
    scale: float = 1.0
    """The original's pixels for each pixel of `pixels`."""


def open_photo(path: Path | str) -> Photo:
    """Read a photo's file. BadInput, or TooLarge, names the file and what is wrong with it."""
    with open_file(path, MAX_PHOTO_BYTES) as stream:
        return _decode(stream, str(path))


def decode_photo(data: bytes, name: str) -> Photo:
    """As `open_photo`, for a file's content. `name` is only for messages."""
    check_length(len(data), MAX_PHOTO_BYTES, name)
    return _decode(io.BytesIO(data), name)


def check_photo(path: Path | str) -> None:
    """Refuse a missing, oversized, cut-off or non-image file without decoding its pixels."""
    name = str(path)
    with open_file(path, MAX_PHOTO_BYTES) as stream, _refusing(name):
        if _is_heif(stream, name):
            _open_heif(stream, name)
            return
        image, _ = _open_image(stream, name)
        if image.format in ("JPEG", "MPO"):
            if not _has_end_marker(stream):
                _decode(stream, name)
        elif image.format in ("PNG", "WEBP"):
            image.verify()
        else:
            image.load()


def photo_from_frame(bgr: NDArray[Any]) -> Photo:
    """A camera's frame (BGR, BGR with a fourth channel to ignore, or grey) as a photo."""
    height, width = bgr.shape[:2]
    size = _working_size(width, height)
    pixels = bgr if size == (width, height) else cv2.resize(bgr, size, interpolation=cv2.INTER_AREA)
    if pixels.ndim == 2:
        pixels = cv2.cvtColor(pixels, cv2.COLOR_GRAY2BGR)
    return Photo(np.ascontiguousarray(pixels[..., :3], np.uint8), max(width, height) / max(size))


def encode_photo(photo: Photo) -> bytes:
    """The photo's working pixels as a JPEG file, good enough to be read again."""
    return cv2.imencode(".jpg", photo.pixels, [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tobytes()


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    """Turn the decoders' many errors into BadInput."""
    try:
        yield
    except BadInput:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels(name) from None
    except MemoryError:
        raise photo_cost.out_of_memory(name) from None
    except UnidentifiedImageError:
        raise BadInput(
            f"{name}: not a readable image (use a JPEG, PNG, WebP or HEIC photo, or a .txt list)",
            Flaw.NOT_AN_IMAGE,
        ) from None
    except _DECODER_ERRORS as error:
        if "memory" in str(error).lower():  # How libheif, OpenCV and Pillow's decoders say it.
            raise photo_cost.out_of_memory(name) from error
        raise BadInput(f"{name}: the image is truncated or damaged", Flaw.DAMAGED) from error


def _too_many_pixels(name: str) -> TooLarge:
    return TooLarge(
        f"{name}: the photo is too large (the limit is {MAX_PHOTO_PIXELS // 10**6} megapixels, "
        f"and {MAX_PHOTO_SIDE_PX} pixels a side)",
        Flaw.TOO_MANY_MEGAPIXELS,
        MAX_PHOTO_PIXELS // 10**6,
    )


def _check_size(size: tuple[int, int], name: str) -> None:
    if size[0] * size[1] > MAX_PHOTO_PIXELS or max(size) > MAX_PHOTO_SIDE_PX:
        raise _too_many_pixels(name)


def _decode(stream: BinaryIO, name: str) -> Photo:
    with _refusing(name):
        if _is_heif(stream, name):
            # libheif applies the file's turn itself; its EXIF tag only repeats it.
            heif = _open_heif(stream, name)
            # The array only borrows the memory of `heif`, which must outlive it.
            return _from_array(np.asarray(heif))
        image, full_size = _open_image(stream, name)
        if image.format == "WEBP" and not getattr(image, "is_animated", False):
            # Pillow holds four copies of a WebP picture while it decodes; OpenCV holds one.
            orientation = _orientation(image)
            del image
            stream.seek(0)
            array = cv2.imdecode(np.frombuffer(stream.read(), np.uint8), cv2.IMREAD_UNCHANGED)
            if array is None:
                raise OSError("the WebP decoder failed")
            photo = _from_array(array)
        else:
            photo = _from_image(image, full_size)
            orientation = _orientation(image)
        return Photo(_upright(photo.pixels, orientation), photo.scale)


def _is_heif(stream: BinaryIO, name: str) -> bool:
    stream.seek(0)
    head = stream.read(12)
    if not head:
        raise BadInput(f"{name}: the file is empty", Flaw.EMPTY)
    return head[4:8] == b"ftyp" and head[8:10] in (b"he", b"mi", b"ms")


def _open_heif(stream: BinaryIO, name: str) -> Any:
    import pi_heif

    length, end = stream.seek(0, io.SEEK_END), 0
    while end + 8 <= length:
        stream.seek(end)
        size, kind, wide_size = struct.unpack(">I4sQ", stream.read(16).ljust(16, b"\0"))
        size = wide_size if size == 1 else size
        if size < 8:
            break
        end += size
        if end > length and kind.isalpha():
            raise EOFError("a box runs past the end of the file")
    _check_before_opening(stream, name)
    heif = pi_heif.open_heif(stream, convert_hdr_to_8bit=True, bgr_mode=True)
    _check_size(heif.size, name)
    check_ram(photo_cost.to_decode_heif(heif), name)
    pi_heif.options.DECODE_THREADS = photo_cost.heif_threads()
    return heif


def _open_image(stream: BinaryIO, name: str) -> tuple[Image.Image, tuple[int, int]]:
    """The image, set to decode no larger than is needed, and its full size."""
    _check_before_opening(stream, name)
    image = Image.open(stream, formats=_FORMATS)
    full_size, after_header = image.size, stream.tell()
    _check_size(full_size, name)
    width, height = _working_size(*full_size)
    image.draft(None, (max(1, int(_NEAR_ENOUGH * width)), max(1, int(_NEAR_ENOUGH * height))))
    check_ram(photo_cost.to_decode(image, full_size), name)
    stream.seek(after_header)
    return image, full_size


def _check_before_opening(stream: BinaryIO, name: str) -> None:
    check_ram(photo_cost.to_open(stream, stream.seek(0, io.SEEK_END)), name)
    stream.seek(0)


def _has_end_marker(stream: BinaryIO) -> bool:
    """Whether a JPEG stream, placed after its header, goes on to an end-of-image marker."""
    last = b""
    while block := stream.read(MEGABYTE):
        if b"\xff\xd9" in last + block:
            return True
        last = block[-1:]
    return False


def _from_image(image: Image.Image, full_size: tuple[int, int]) -> Photo:
    image.load()
    if (
        image.mode == "RGB"
        and max(image.size) <= WORKING_SIDE_PX
        and not image.has_transparency_data
    ):
        bgr = np.frombuffer(bytearray(image.tobytes("raw", "BGR")), np.uint8)
        return Photo(bgr.reshape(image.height, image.width, 3), max(full_size) / max(image.size))

    def band(top: int, bottom: int) -> NDArray[Any]:
        part = image.crop((0, top, image.width, bottom))
        if part.mode.startswith("I"):
            grey = np.asarray(part)
            clear = grey == image.info.get("transparency", -1)
            return np.where(clear, 255, np.clip(grey >> 8, 0, 255)).astype(np.uint8)
        if part.has_transparency_data:
            return cv2.cvtColor(np.asarray(part.convert("RGBA")), cv2.COLOR_RGBA2BGRA)
        return cv2.cvtColor(np.asarray(part.convert("RGB")), cv2.COLOR_RGB2BGR)

    pixels = _shrink(band, image.width, image.height)
    return Photo(pixels, max(full_size) / max(pixels.shape[:2]))


def _from_array(array: NDArray[Any]) -> Photo:
    height, width = array.shape[:2]
    pixels = _shrink(lambda top, bottom: array[top:bottom], width, height)
    return Photo(pixels, max(width, height) / max(pixels.shape[:2]))


def _shrink(band: Callable[[int, int], NDArray[Any]], width: int, height: int) -> Pixels:
    """The picture at its working size, from a function that gives any run of its rows."""
    size = _working_size(width, height)
    narrow = np.empty((height, size[0], 3), np.uint8)
    step = max(1, _BAND_PIXELS // width)
    for top in range(0, height, step):
        rows = _on_white(band(top, min(top + step, height)))
        narrow[top : top + step] = cv2.resize(
            rows, (size[0], len(rows)), interpolation=cv2.INTER_AREA
        )
    if size[1] == height:
        return narrow
    return np.asarray(cv2.resize(narrow, size, interpolation=cv2.INTER_AREA), np.uint8)


def _on_white(rows: NDArray[Any]) -> NDArray[Any]:
    """Grey, BGR or BGRA rows as BGR. What is transparent counts as paper."""
    if rows.ndim == 2:
        return cv2.cvtColor(rows, cv2.COLOR_GRAY2BGR)
    if rows.shape[2] == 3:
        return rows
    ink = cv2.bitwise_not(cv2.cvtColor(rows, cv2.COLOR_BGRA2BGR))
    alpha = cv2.cvtColor(rows[..., 3], cv2.COLOR_GRAY2BGR)
    return cv2.bitwise_not(cv2.multiply(ink, alpha, scale=1 / 255))


def _working_size(width: int, height: int) -> tuple[int, int]:
    factor = min(1.0, WORKING_SIDE_PX / max(width, height))
    return max(1, round(width * factor)), max(1, round(height * factor))


def _orientation(image: Image.Image) -> Any:
    try:
        return image.getexif().get(ExifTags.Base.Orientation, 1)
    except _DECODER_ERRORS:
        return 1


def _upright(pixels: NDArray[Any], orientation: Any) -> Pixels:
    swap, flip = _TURNS.get(orientation, (False, None))
    if swap:
        pixels = cv2.transpose(pixels)
    return np.asarray(pixels if flip is None else cv2.flip(pixels, flip), np.uint8)
