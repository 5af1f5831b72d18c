"""One store of rendered images for all screens, bounded by its size in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

BUDGET_BYTES = 6_000_000
_OVERHEAD_BYTES = 1000

_P = ParamSpec("_P")


class ImageStore:
    """Forgets the images that were used longest ago."""

    def __init__(self, budget_bytes: int) -> None:
        self._budget_bytes = budget_bytes
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()
        self.size_bytes = 0

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """The image for `key`, made if need be. It is shared: do not draw on it."""
        if key in self._images:
            self._images.move_to_end(key)
            return self._images[key]
        image = self._images[key] = make()
        self.size_bytes += _weight(image)
        while self.size_bytes > self._budget_bytes:
            self.size_bytes -= _weight(self._images.popitem(last=False)[1])
        return image

    def clear(self) -> None:
        self._images.clear()
        self.size_bytes = 0


def _weight(image: Surface) -> int:
    return image.get_pitch() * image.get_height() + _OVERHEAD_BYTES


STORE = ImageStore(BUDGET_BYTES)


def stored(make: Callable[_P, Surface]) -> Callable[_P, Surface]:
    """Keep a function's images in the store, by its arguments."""

    @wraps(make)
    def get(*args: _P.args, **kwargs: _P.kwargs) -> Surface:
        return STORE.get((make, args, *kwargs.items()), lambda: make(*args, **kwargs))

    return get
