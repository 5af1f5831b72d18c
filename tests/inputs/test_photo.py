import io
import os
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageOps

from kiosk.errors import BadInput, TooLarge
from kiosk.reading.photo import (
    MAX_PHOTO_BYTES,
    check_photo,
    decode_photo,
    encode_photo,
    open_photo,
    photo_from_frame,
)

# 64 x 32, white with a red square at the top left, and marked to be turned clockwise.
HEIC = Path(__file__).with_name("turned.heic").read_bytes()


def picture(size=(96, 64)):
    image = Image.new("RGB", size, "white")
    image.paste((200, 30, 30), (0, 0, size[0] // 3, size[1] // 2))
    return image


def saved(image, kind, **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def assert_shows(photo, image):
    expected = np.asarray(image.convert("RGB"))[..., ::-1]
    assert (photo.pixels.shape, photo.pixels.dtype) == (expected.shape, np.uint8)
    assert np.abs(photo.pixels.astype(int) - expected).mean() < 4


@pytest.mark.parametrize(
    "form", ["JPEG RGB", "JPEG CMYK", "PNG RGB", "PNG RGBA", "PNG P", "WEBP RGB", "TIFF RGB"]
)
def test_every_format_gives_the_same_picture(form):
    kind, mode = form.split()
    image = picture().quantize() if mode == "P" else picture().convert(mode)
    assert_shows(decode_photo(saved(image, kind), "a"), picture())


def test_sixteen_bits_are_scaled_and_not_clipped():
    grey = picture().convert("L")
    deep = Image.fromarray(np.asarray(grey).astype(np.uint16) * 257)
    assert_shows(decode_photo(saved(deep, "PNG"), "a"), grey)


@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
def test_what_is_transparent_is_paper(kind):
    image = Image.new("RGBA", (96, 64), (0, 0, 0, 0))
    image.paste((200, 30, 30, 255), (0, 0, 32, 32))
    assert_shows(decode_photo(saved(image, kind, lossless=True), "a"), picture())


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_turns_are_applied(kind, orientation):
    image = picture()
    image.getexif()[0x0112] = orientation
    data = saved(image, kind, exif=image.getexif())
    assert_shows(decode_photo(data, "a"), ImageOps.exif_transpose(image))


def test_heic_is_turned_once():
    # The decoder pads this picture's rows, and the padding must not show.
    pixels = decode_photo(HEIC, "a").pixels
    assert pixels.shape == (64, 32, 3)
    assert np.abs(pixels[4, 28].astype(int) - (30, 30, 200)).max() < 12


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_large_photo_is_shrunk_and_says_by_how_much(kind):
    photo = decode_photo(saved(picture((6000, 600)), kind), "a")
    assert_shows(photo, picture((2400, 240)))
    assert photo.scale == 2.5


def test_a_frame_survives_being_stored():
    photo = photo_from_frame(np.asarray(picture((4800, 480)))[..., ::-1])
    assert photo.scale == 2
    assert_shows(decode_photo(encode_photo(photo), "a"), picture((2400, 240)))


def png_claiming(side):
    data = saved(picture(), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("function", [open_photo, check_photo])
@pytest.mark.parametrize(
    ("make", "error", "cause"),
    [
        (lambda path: None, BadInput, "no such file"),
        (Path.mkdir, BadInput, "folder"),
        (os.mkfifo, BadInput, "pipe"),
        (Path.touch, BadInput, "empty"),
        (lambda path: path.write_text("cat"), BadInput, "not a readable image"),
        (lambda path: path.write_bytes(saved(picture(), "JPEG")[:-60]), BadInput, "truncated"),
        (lambda path: path.write_bytes(saved(picture(), "PNG")[:-60]), BadInput, "truncated"),
        (lambda path: path.write_bytes(saved(picture(), "WEBP")[:-30]), BadInput, "truncated"),
        (lambda path: path.write_bytes(HEIC[:-30]), BadInput, "truncated"),
        (lambda path: path.write_bytes(png_claiming(10_001)), TooLarge, "100 megapixels"),
        (lambda path: path.write_bytes(png_claiming(50_000)), TooLarge, "100 megapixels"),
        (lambda path: path.touch() or os.truncate(path, MAX_PHOTO_BYTES + 1), TooLarge, "256 MB"),
    ],
)
def test_refusals_name_the_file_and_the_cause(tmp_path, function, make, error, cause):
    make(tmp_path / "red.jpg")
    with pytest.raises(error, match=f"red.jpg: .*{cause}"):
        function(tmp_path / "red.jpg")


def test_damage_anywhere_gives_a_picture_or_a_refusal():
    rng, outcomes = np.random.default_rng(0), set()
    for data in [HEIC, *(saved(picture(), kind) for kind in ("JPEG", "PNG", "WEBP"))] * 25:
        damaged = np.frombuffer(data, np.uint8).copy()
        damaged[rng.integers(len(data))] ^= 0x11
        try:
            outcomes.add(decode_photo(damaged.tobytes(), "a").pixels.shape[2])
        except BadInput:
            outcomes.add("refused")
    assert outcomes == {3, "refused"}
