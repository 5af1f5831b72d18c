"""Keeps the sheet watcher in step with the game, so that it waits for a sheet that is wanted."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

from hardware.camera import Frame
from kiosk.capture import SheetWatcher, Sight
from kiosk.errors import BadInput
from kiosk.game.handing_in import calling, whose
from kiosk.game.record import Game
from kiosk.reading.photo import decode_photo

_LATEST = 2
"""How many sheets the watcher holds. The memory, a better judge, refuses repeats."""


@dataclass(slots=True)
class KnownPhoto:
    """A photo whose sheet is not to be taken again."""

    key: int
    """The watcher's."""
    seat: int | None = None
    is_dropped: bool = False
    """The game has no use for it. Its sheet is taken anew once somebody has moved it."""


class Lookout:
    """For one thread. `load` gives a photo's JPEG by its name."""

    def __init__(self, load: Callable[[str], bytes | None]) -> None:
        self.watcher = SheetWatcher()
        self._load = load
        self._keys = itertools.count()
        self._round: object = None
        self._known: dict[str, KnownPhoto] = {}
        self._left_over: list[int] = []
        self._last_taken: Frame | None = None
        self._sight = Sight.MOVING
        self._call: object = None

    @property
    def sight_name(self) -> str:
        """For the screen: the last sight, and why a sheet that lies there is not taken."""
        key = self.watcher.owner if self._sight is Sight.ALREADY_TAKEN else None
        if key in self._left_over:
            return "left_over"
        is_dropped = any(key == known.key and known.is_dropped for known in self._known.values())
        return "passed_over" if is_dropped else self._sight.name.lower()

    def catch_up(self, game_id: int, game: Game) -> None:
        """Know which of the last photos the game has, and which it wants again."""
        this_round = game_id, len(game.rounds), game.redrawn
        if this_round != self._round:
            self._round = this_round
            self._begin_round(game)
        number = calling.photo_request(game).round
        held = whose.held(game, number) if game.rounds else _signed(game)
        waiting = whose.awaited(game) if game.rounds else ()
        if (call := (game.call, whose.called(game))) != self._call:
            self._call = call
            again = game.call.seat if game.call and not game.call.adds else -1
            for photo in ("", *(photo for photo, (_, seat) in held.items() if seat == again)):
                self._forget(photo)
        for photo, known in list(self._known.items()):
            if photo in held:
                known.seat, known.is_dropped = held[photo][1], False
            elif known.seat not in waiting:
                known.is_dropped = True
            elif whose.called(game) in (None, known.seat):
                self._forget(photo)

    def observe(self, frame: Frame, now_s: float) -> Sight:
        before, self._sight = self._sight, self.watcher.observe(frame, now_s)
        has_gone = self._sight in (Sight.EMPTY, Sight.SETTLING)
        if has_gone:
            self._forget_leftovers()
        if has_gone or (before, self._sight) == (Sight.ALREADY_TAKEN, Sight.MOVING):
            self._forget_dropped()
        return self._sight

    def look_afresh(self, *, retake: bool) -> None:
        """After seconds without previews. `retake` frees a sheet whose photo was of no use."""
        self.watcher.restart()
        self._sight = Sight.MOVING
        if retake:
            self._forget_dropped()

    def taken(self, photo: str, pixels: Frame, preview: "Frame | None", *, is_live: bool) -> None:
        """The preview is remembered if there is one, since the photo itself may be blurred."""
        self._remember(photo, pixels if preview is None else preview)
        for older in list(self._known)[:-_LATEST]:
            self._forget(older)
        self._sight = Sight.MOVING
        if is_live:
            self._forget_leftovers()
            self._last_taken = pixels if preview is None else preview

    def pass_over(self, preview: Frame) -> None:
        """Leave this view alone until it changes: no photo of it could be had."""
        self._forget("")
        self._remember("", preview)

    def _begin_round(self, game: Game) -> None:
        """The sheet that was taken last may still lie there; after a restart, any of the latest."""
        self.watcher.reset()
        self._known.clear()
        views: list[Frame | None] = [self._last_taken]
        if self._last_taken is None and game.rounds:
            spent = whose.spent(game, len(game.rounds) - 1)
            latest = {seat: photo for photo, (_, seat) in spent.items()}
            views = [self._pixels(photo) for photo in latest.values()]
        self._left_over = []
        for view in views:
            if view is not None:
                self._left_over.append(next(self._keys))
                self.watcher.taken(view, self._left_over[-1])

    def _pixels(self, photo: str) -> "Frame | None":
        jpeg = self._load(photo)
        try:
            return decode_photo(jpeg, photo).pixels if jpeg else None
        except BadInput:  # The reader reports a photo that a power cut has spoilt.
            return None

    def _remember(self, photo: str, view: Frame) -> None:
        self._known[photo] = known = KnownPhoto(next(self._keys))
        self.watcher.taken(view, known.key)

    def _forget(self, photo: str) -> None:
        if known := self._known.pop(photo, None):
            self.watcher.forget(known.key)

    def _forget_dropped(self) -> None:
        for photo in [photo for photo, known in self._known.items() if known.is_dropped]:
            self._forget(photo)

    def _forget_leftovers(self) -> None:
        while self._left_over:
            self.watcher.forget(self._left_over.pop())


def _signed(game: Game) -> whose.Known:
    return whose.known(game, -1) | {each.photo: ("", None) for each in game.arrivals}
