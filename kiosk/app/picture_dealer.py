"""Has the pictures that the game wants made on a thread of their own, and reports them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kiosk.app.worker import Worker
from kiosk.game.events import Event
from kiosk.game.pictures import dealing
from kiosk.game.pictures.dealing import Order, PictureMade, PictureTrouble
from kiosk.game.record import Game, Phase
from kiosk.pictures.own import OwnPictures
from kiosk.pictures.supply import Supply, supply, survey_trouble
from kiosk.store.album import Album


class PictureDealer:
    def __init__(self, own: OwnPictures, report: Callable[[Event], object]) -> None:
        self._own = own
        self._report = report
        self._worker = Worker("picture dealer")
        self._asked: tuple[Order | None, bool] = None, False
        self._has_surveyed = False
        self._made: tuple[Order, Supply] | None = None

    def follow(self, game: Game, album: Album) -> None:
        """Call it from one thread, after each change of the game."""
        # In the lobby the host may still be adding pictures.
        has_begun = game.phase is not Phase.LOBBY
        needs_own = has_begun and not game.rounds and game.settings.picture_source == "own"
        if needs_own and not self._has_surveyed:
            self._worker.do(self._survey)
        self._has_surveyed = needs_own
        order, is_awaited = asked = dealing.wanted(game), dealing.is_awaited(game)
        if asked != self._asked:
            self._asked = asked
            if order:
                self._worker.do(partial(self._make, order, album if is_awaited else None))

    def close(self) -> None:
        self._worker.close()

    def _survey(self) -> None:
        if trouble := survey_trouble(self._own):
            self._report(PictureTrouble(trouble))

    def _make(self, order: Order, album: Album | None) -> None:
        """One that is not awaited yet has no `album`, and is held until it is."""
        if order != self._asked[0]:
            return
        if self._made is None or self._made[0] != order:
            self._made = order, supply(order, self._own)
        if album:
            made, self._made = self._made[1], None
            file = album.keep_picture(made.jpeg) if made.jpeg else None
            self._report(PictureMade(order, replace(made.picture, file=file), made.trouble))
