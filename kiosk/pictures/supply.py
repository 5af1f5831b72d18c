"""Makes the picture that the game has ordered. It is too slow for the display's thread."""

import io
import logging
from dataclasses import dataclass
from random import Random

from kiosk.game.phrases import Phrase, phrase
from kiosk.game.pictures.dealing import Order
from kiosk.pictures.own import OwnPictures, printable
from kiosk.rules.pictures import Picture
from kiosk.scenes import served_letters

log = logging.getLogger(__name__)

_NAMED_AT_ONCE = 3


@dataclass(frozen=True, slots=True)
class Supply:
    jpeg: bytes | None
    picture: Picture
    """It has no `file` until the JPEG is stored."""
    trouble: Phrase | None = None


def supply(order: Order, own: OwnPictures) -> Supply:
    """Always answers, so that the game goes on. A scene stands in for the host's pictures."""
    try:
        return _own(order, own) if order.source == "own" else _scene(order, None)
    except Exception:
        log.exception("No picture could be made")
        return Supply(None, Picture(None), phrase("picture-failed"))


def survey_trouble(own: OwnPictures) -> Phrase | None:
    """What the host should know before playing with these pictures."""
    has_any = any(each.problem is None for each in own.survey())
    return _told(own.take_troubles(), None if has_any else phrase("pictures-none-yet"))


def _own(order: Order, own: OwnPictures) -> Supply:
    """The least used of the files, in an order that adding or losing one does not upset."""
    paths = {printable(each.path.name): each.path for each in own.survey() if not each.problem}

    def turn(name: str) -> tuple[int, float]:
        return order.used.count(name), Random(f"{order.seed} {name}").random()

    for name in sorted(paths, key=turn):
        if loaded := own.load(paths[name]):
            picture = Picture(None, loaded[1], name=name)
            return Supply(loaded[0], picture, _told(own.take_troubles(), None))
    if order.letter in served_letters(order.language):
        return _scene(order, _told(own.take_troubles(), phrase("picture-stands-in")))
    return Supply(None, Picture(None), _told(own.take_troubles(), phrase("picture-failed")))


def _scene(order: Order, trouble: Phrase | None) -> Supply:
    from kiosk.scenes.making import make_scene

    seed = order.seed + order.round
    scene = make_scene(seed, order.letter, order.language, children=order.is_simple)
    jpeg = io.BytesIO()
    scene.image.save(jpeg, "JPEG", quality=86, subsampling=0, optimize=True)
    return Supply(jpeg.getvalue(), Picture(None, scene.image.size, scene.things), trouble)


def _told(troubles: list[Phrase], upshot: Phrase | None) -> Phrase | None:
    """The first few troubles and their upshot, as one notice."""
    lines = troubles[:_NAMED_AT_ONCE]
    if len(troubles) > len(lines):
        lines.append(phrase("pictures-more-left-out", count=len(troubles) - len(lines)))
    told = upshot
    for line in reversed(lines):
        told = phrase("picture-troubles", first=line, rest=told) if told else line
    return told
