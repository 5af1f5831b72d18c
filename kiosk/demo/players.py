"""The demo's players: what they write, and how they put it under the camera.

All that they do follows from the seed and the stored game, so a resumed demo goes on alike.
"""

import random
import zlib
from collections.abc import Sequence

from hardware.camera import Frame
from hardware.missing import MissingPart
from kiosk.app.folder_camera import small
from kiosk.game.handing_in import whose
from kiosk.game.record import Game, Phase
from kiosk.scenes import Thing
from kiosk.table import Table
from kiosk.words import initial

SLIDE_S = 0.5
"""Each sheet takes this long to slide into view."""
_OVERLOOKED = 3
NAMES = "Anna Ben Clara David Emma Felix Greta Hugo Iris Jonas Laura Marco".split()  # noqa: SIM905


def written(game: Game, seed: int, number: int = -1) -> list[list[str]]:
    """Each seat's words in a round. They depend on the seed, the letter and the scene alone."""
    from kiosk.samples import sample_words

    round_ = game.rounds[number]
    found = noticed(round_.dealt.things, round_.letter, round_.language) if round_.dealt else []
    return sample_words(round_.letter, round_.language, len(game.seats), seed, found)


def noticed(things: Sequence[Thing], letter: str, language: str) -> list[str]:
    """One name for each of a scene's things with the letter, but for a few that nobody sees."""
    names = ([name for name in each.names if initial(name, language) == letter] for each in things)
    return list(dict.fromkeys(own[0] for own in names if own))[:-_OVERLOOKED]


def at_the_camera(game: Game, seed: int) -> int | None:
    """Whose sheet lies under the camera: each signs in, and they hand in as they please."""
    if game.phase is Phase.LOBBY:
        return next((n for n, seat in enumerate(game.seats) if not seat.signed_sheet), None)
    if game.phase is not Phase.HAND_IN:
        return None
    if (called := whose.called(game)) is not None:
        return called
    order = list(game.round.seats)
    random.Random(f"order {seed} {game.round.letter}").shuffle(order)
    return next((seat for seat in order if seat in whose.awaited(game)), None)


def draw_view(game: Game, seed: int, seat: int) -> Frame:
    """The seat's sheet as it lies now. A player takes a fresh one only when it is full."""
    from kiosk.samples import draw_kept_sheet, kept_room

    lists: list[list[str]] = []
    sheets = 0
    for number in range(len(game.rounds)):
        lists.append(written(game, seed, number)[seat])
        if kept_room(lists) < 0:
            lists, sheets = lists[-1:], sheets + 1
    place = random.Random(f"place {seed} {seat} {len(game.rounds)}")
    return draw_kept_sheet(
        lists,
        seed=zlib.crc32(f"{seed} {seat} {sheets}".encode()),
        name=None if sheets else NAMES[seat],
        tilt_deg=place.uniform(-5, 5) + place.choice((0, 0, 0, 180)),
        shift=(place.uniform(-0.1, 0.1), 0.0),
    )


class DemoCamera:
    """Sees each sheet slide in and come to rest."""

    fault: MissingPart | None = None

    def __init__(self, table: Table, seed: int) -> None:
        self._table = table
        self.seed = seed
        self._drawn: tuple[tuple[int, int], Frame, Frame] | None = None
        self._laid_s = 0.0

    def watch(self, on: bool) -> None:
        self._drawn = None

    def preview(self) -> "Frame | None":
        import numpy as np

        if (frames := self._frames()) is None:
            return None
        to_go = max(0.0, 1 - (self._table.now_s() - self._laid_s) / SLIDE_S)
        return np.roll(frames[1], round(to_go * frames[1].shape[1] / 4), axis=1)

    def capture(self) -> Frame:
        from kiosk.samples import draw_table

        return frames[0] if (frames := self._frames()) else draw_table()

    def close(self) -> None:
        self._drawn = None

    def _frames(self) -> tuple[Frame, Frame] | None:
        game, drawn = self._table.state.game, self._drawn
        if (seat := at_the_camera(game, self.seed)) is None:
            return None
        key = len(game.rounds), seat
        if drawn is None or drawn[0] != key:
            frame = draw_view(game, self.seed, seat)
            self._drawn = drawn = key, frame, small(frame)
            self._laid_s = self._table.now_s()
        return drawn[1:]
