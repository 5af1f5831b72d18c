"""What opening a large photo is expected to take, beside what it does take.

    python -m benchmarks.photo_cost [PHOTO ...]

Without files it makes 48-megapixel ones of each kind that Pillow can write. Linux only.
"""

import multiprocessing
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

from PIL import Image
from tabulate import tabulate

from kiosk.inputs.files import MEGABYTE
from kiosk.reading import photo
from kiosk.reading.photo_cost import BESIDES_THE_PIXELS, check_ram

KINDS: dict[str, dict[str, Any]] = {
    "ordinary.jpg": {},
    "progressive.jpg": {"progressive": True},
    "progressive-444.jpg": {"progressive": True, "subsampling": 0},
    "colour.png": {"compress_level": 1},
    "lossy.webp": {"method": 0},
    "lzw.tif": {"compression": "tiff_lzw"},
}


def _megabytes(field: str) -> int:
    status = Path("/proc/self/status").read_text()
    return int(re.findall(rf"{field}:\s+(\d+)", status)[0]) // 1024


def _measure(path: Path) -> tuple[str, int, int]:
    before = _megabytes("VmRSS")
    with patch.object(photo, "check_ram", wraps=check_ram) as check:
        photo.open_photo(path)
    expected = BESIDES_THE_PIXELS + max(call.args[0] for call in check.call_args_list)
    return path.name, expected // MEGABYTE, _megabytes("VmHWM") - before


def _make(folder: Path) -> Iterator[Path]:
    picture = Image.radial_gradient("L").convert("RGB").resize((8064, 6048))
    for name, options in KINDS.items():
        picture.save(folder / name, **options)
        yield folder / name


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(name) for name in sys.argv[1:]] or list(_make(Path(folder)))
        with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            rows = pool.map(_measure, paths, chunksize=1)
    print(tabulate(rows, headers=["Photo", "Expected, MB", "Peak, MB"]))


if __name__ == "__main__":
    main()
