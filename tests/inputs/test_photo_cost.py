import io
import struct
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from kiosk.errors import TooLarge
from kiosk.inputs import spare_ram
from kiosk.inputs.files import MEGABYTE
from kiosk.reading import photo
from kiosk.reading.photo import check_photo, decode_photo

PHONE = (8064, 6048)
SPARE_ON_A_SMALL_PI = 300 * MEGABYTE


def saved(size, kind, **options):
    stream = io.BytesIO()
    Image.new("RGB", size, "white").save(stream, kind, **options)
    return stream.getvalue()


def jpeg_header(size, **options):
    """A small JPEG that claims to be of `size`."""
    data = saved((64, 48), "JPEG", **options)
    return data.replace(struct.pack(">BHH", 8, 48, 64), struct.pack(">BHH", 8, *size[::-1]))


def one_colour_at_a_time(data):
    scan = data.index(b"\xff\xda")
    return data[:scan] + b"\xff\xda\x00\x08\x01\x01\x00\x00\x3f\x00" + data[scan + 14 :]


def webp_header(size, **options):
    data = saved((64, 48), "WEBP", **options)
    if options:
        bits = int.from_bytes(data[21:25], "little") >> 28 << 28 | size[1] - 1 << 14 | size[0] - 1
        return data[:21] + bits.to_bytes(4, "little") + data[25:]
    return data[:26] + struct.pack("<HH", *size) + data[30:]


def bmp_header(size):
    data = saved((64, 48), "BMP")
    return data[:18] + struct.pack("<ii", *size) + data[26:]


@pytest.fixture
def small_pi(monkeypatch):
    monkeypatch.setattr(spare_ram, "spare_bytes", lambda: SPARE_ON_A_SMALL_PI)


@pytest.mark.parametrize(
    "data",
    [
        jpeg_header((11500, 8600), progressive=True),
        jpeg_header(PHONE, progressive=True, subsampling=0),
        one_colour_at_a_time(jpeg_header((11500, 8600))),
        webp_header(PHONE),
        webp_header(PHONE, lossless=True),
        bmp_header((11500, 8600)),
    ],
    ids=["progressive", "progressive 4:4:4", "three scans", "webp", "lossless webp", "bmp"],
)
def test_a_photo_that_needs_too_much_is_refused_from_its_header(small_pi, tmp_path, data):
    (tmp_path / "big").write_bytes(data)
    for attempt in (lambda: decode_photo(data, "big"), lambda: check_photo(tmp_path / "big")):
        with pytest.raises(TooLarge, match=r"big: not enough memory .* 255 MB can be spared"):
            attempt()


@pytest.mark.parametrize("options", [{}, {"progressive": True}])
def test_a_phones_photo_is_read_on_a_small_pi(small_pi, options):
    assert decode_photo(saved(PHONE, "JPEG", **options), "a").scale == 4


def test_a_phones_heic_is_let_in_on_a_small_pi_but_not_a_deep_one(small_pi, monkeypatch):
    import pi_heif

    data = Path(__file__).with_name("turned.heic").read_bytes()
    heif = pi_heif.open_heif(io.BytesIO(data))
    heif[0].size = PHONE
    heif.info.update(chroma=420, bit_depth=8)
    monkeypatch.setattr(pi_heif, "open_heif", lambda *_, **__: heif)
    assert photo._open_heif(io.BytesIO(data), "a") is heif
    assert pi_heif.options.DECODE_THREADS == 0
    heif.info["bit_depth"] = 10
    with pytest.raises(TooLarge, match="not enough memory"):
        decode_photo(data, "a")


def test_the_kiosks_own_photos_are_never_refused(monkeypatch):
    monkeypatch.setattr(spare_ram, "spare_bytes", lambda: 0)
    assert decode_photo(saved((2400, 2400), "JPEG"), "a").pixels.shape == (2400, 2400, 3)


@pytest.mark.parametrize("error", [MemoryError(), RuntimeError("Memory allocation error")])
def test_memory_that_runs_out_all_the_same_is_named(monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(photo, "_from_image", fail)
    with pytest.raises(TooLarge, match="a: not enough memory"):
        decode_photo(saved((64, 48), "PNG"), "a")


@pytest.mark.parametrize(
    ("line", "folder", "limit", "use", "cached"),
    [
        ("0::/a/b", "a", "memory.max", "memory.current", "inactive_file"),
        (
            "4:memory:/a/b",
            "memory",
            "memory.limit_in_bytes",
            "memory.usage_in_bytes",
            "total_inactive_file",
        ),
    ],
)
def test_a_limit_on_a_group_above_the_process_counts(
    tmp_path, monkeypatch, line, folder, limit, use, cached
):
    for group, most in ((tmp_path / folder, "9000"), (tmp_path / "a/b", "max")):
        group.mkdir(parents=True, exist_ok=True)
        (group / limit).write_text(f"{most}\n")
        (group / use).write_text("5000\n")
        (group / "memory.stat").write_text(f"anon 1\n{cached} 300\n")
    (tmp_path / "own").write_text(f"3:cpu:/x\n{line}\n")
    monkeypatch.setattr(spare_ram, "GROUPS", tmp_path)
    monkeypatch.setattr(spare_ram, "OWN_GROUPS", tmp_path / "own")
    assert spare_ram.spare_bytes() == 4300


@pytest.mark.parametrize("kind", ["RLIMIT_AS", "RLIMIT_DATA"])
def test_a_ulimit_counts(kind):
    code = (
        f"import resource; resource.setrlimit(resource.{kind}, (200 << 20, 200 << 20))\n"
        "from kiosk.inputs.spare_ram import spare_bytes; print(spare_bytes() >> 20)"
    )
    output = subprocess.check_output([sys.executable, "-c", code], timeout=60)
    assert 100 < int(output) < 200
