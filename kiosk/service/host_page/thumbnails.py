"""Small copies of the sheets' photos."""

import io

from PIL import Image

_SIDE_PX = 600


def thumbnail(jpeg: bytes) -> bytes:
    """A picture that is small already, or that the disk has spoilt, comes back as it is."""
    try:
        with Image.open(io.BytesIO(jpeg)) as image:
            if max(image.size) <= _SIDE_PX:
                return jpeg
            image.thumbnail((_SIDE_PX, _SIDE_PX), reducing_gap=1.0)
            image.save(small := io.BytesIO(), "JPEG")
    except OSError:
        return jpeg
    return small.getvalue()
