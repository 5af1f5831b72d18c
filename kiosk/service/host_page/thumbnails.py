"""What the host's page sees of the sheets' photos: small copies, or veiled ones."""

import io
from collections.abc import Callable

from PIL import Image

from kiosk.errors import BadInput
from kiosk.game.handing_in import whose
from kiosk.game.record import Game
from kiosk.store.album import is_photo

_SIDE_PX = 600


def shown_as(game: Game, *, whole: bool) -> Callable[[str, bytes], bytes]:
    """For a name and its JPEG, the JPEG to send."""
    public = {page.photo for _, page in whose.pages(x for x in game.rounds if x.revealed)}

    def shown(name: str, jpeg: bytes) -> bytes:
        if is_photo(name) and name not in public:
            return _veiled(jpeg)
        return jpeg if whole else _thumbnail(jpeg)

    return shown


def _veiled(jpeg: bytes) -> bytes:
    from kiosk.capture import veil
    from kiosk.reading.photo import Photo, decode_photo, encode_photo

    try:
        return encode_photo(Photo(veil(decode_photo(_thumbnail(jpeg), "photo").pixels)))
    except BadInput:
        return b""


def _thumbnail(jpeg: bytes) -> bytes:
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
