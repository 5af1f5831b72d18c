"""One game's memory of its sheets: an impression of each photo, kept beside it in the album.

Which photos count, and whose they are, is the game's to say (`kiosk.game.whose`).
"""

import logging
import threading
from collections.abc import Iterable
from typing import TYPE_CHECKING

from kiosk.errors import BadInput
from kiosk.game import events, whose
from kiosk.game.record import Game
from kiosk.reading.context import RoundContext
from kiosk.reading.reader import Reader
from kiosk.store.album import Album

if TYPE_CHECKING:
    from kiosk.reading.memory import Impression, Inspection, Scanned

log = logging.getLogger(__name__)

_KEPT_SIGHTS = 2
"""Photos that were recognised and wait to be read. Each holds some 15 MB, so others are remade."""
_MOST_NAME_PARTS = 2
"""A sheet with more pieces of writing than this is a list, and signs nobody in."""


class SheetMemory:
    """One thread may recognise photos while another reads them."""

    def __init__(self, album: Album, reader: Reader) -> None:
        self.album = album
        self._reader = reader
        self._impressions: dict[str, Impression | None] = {}
        self._sights: dict[str, Inspection] = {}
        self._loading = threading.Lock()

    def recognise(self, game: Game, photo: str) -> events.PhotoRecognised:
        """Find the photo, of this round or an earlier one, that shows the same paper."""
        from kiosk.app.glimpse import glimpse

        sight = self._look(photo)
        beside = next((each.beside for each in game.arrivals if each.photo == photo), ())
        others = [other for other in whose.held_photos(game) if other not in (photo, *beside)]
        like = sight.whose(self.earlier(game) | self._known(others))
        self._impressions.setdefault(photo, sight.impression)
        if len(self._sights) < _KEPT_SIGHTS:
            self._sights[photo] = sight
        if like is None and (picture := glimpse(sight)):
            return events.PhotoRecognised(photo, None, self.album.keep_picture(picture))
        return events.PhotoRecognised(photo, like)

    def scan(self, game: Game, photo: str, context: RoundContext) -> "tuple[Scanned, str | None]":
        """Read a photo's new ink. Also returns the earlier photo of its sheet, if there is one."""
        sight, earlier = self._sights.pop(photo, None) or self._look(photo), self.earlier(game)
        scanned = self._reader.scan_new(sight, context, earlier)
        self._keep(photo, scanned.impression)
        parents = (name for name, each in earlier.items() if each.name == scanned.impression.parent)
        return scanned, next(parents, None)

    def read_name(self, game: Game, photo: str) -> events.NameRead:
        sight = self._look(photo)
        others = [other for other in whose.held_photos(game) if other != photo]
        if like := sight.whose(self._known(others)):
            return events.NameRead(photo, like=like)
        signed = self._reader.sign_in(sight, game.settings.language)
        if signed is None or not 0 < len(signed.impression.spots) <= _MOST_NAME_PARTS:
            return events.NameRead(photo)
        self._keep(photo, signed.impression)
        return events.NameRead(photo, self.album.keep_picture(signed.picture), signed.text)

    def earlier(self, game: Game) -> "dict[str, Impression]":
        """The impressions from before the latest round, oldest first."""
        photos = whose.earlier_photos(game)
        with self._loading:
            for seat, photo in {seat: photo for photo, seat in photos.items()}.items():
                if photo not in self._impressions and not self._known([photo]):
                    self._impressions[photo] = self._remade(game, seat, photo)
        return self._known(photos)

    def begin_round(self, game: Game) -> None:
        """Let go of what the game did not use, and load what this round will need."""
        self._sights.clear()
        wanted = whose.earlier_photos(game) | whose.held_photos(game)
        for photo in self._impressions.keys() - wanted.keys():
            self._impressions.pop(photo, None)
        self.earlier(game)

    def _look(self, photo: str) -> "Inspection":
        from kiosk.reading.photo import decode_photo

        return self._reader.look(decode_photo(self.album.get(photo) or b"", photo))

    def _keep(self, photo: str, impression: "Impression") -> None:
        self._impressions[photo] = impression
        self.album.keep_impression(photo, impression.to_bytes())

    def _known(self, photos: Iterable[str]) -> "dict[str, Impression]":
        from kiosk.reading.memory import Impression

        known = {}
        for photo in photos:
            data = None if photo in self._impressions else self.album.impression(photo)
            if data and (stored := Impression.from_bytes(data)):
                self._impressions.setdefault(photo, stored)
            if impression := self._impressions.get(photo):
                known[photo] = impression
        return known

    def _remade(self, game: Game, seat: int, photo: str) -> "Impression | None":
        """For a seat's latest photo, when its impression is damaged or the game is an older one."""
        try:
            sight = self._look(photo)
        except BadInput as error:
            log.warning("A sheet cannot be remembered: %s", error)
            return None
        for round_ in game.rounds:
            if seat in round_.seats and round_.hand_ins[seat].photo == photo:
                return sight.remembered(round_.sheets[seat].entries, round_.earlier + round_.letter)
        return sight.impression
