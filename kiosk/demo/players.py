"""The demo's players: what they write, and how they put it under the camera."""

import zlib

from hardware.camera import Frame
from hardware.missing import MissingPart
from kiosk.app.folder_camera import small
from kiosk.game.record import Game, Phase
from kiosk.table import Table

SLIDE_S = 0.5
"""Each sheet takes this long to slide into view."""


def written(game: Game, seed: int) -> list[list[str]]:
    """Each seat's words in the latest round. They depend on the seed and the letter alone."""
    from kiosk.samples import sample_words

    return sample_words(game.round.letter, game.settings.language, len(game.seats), seed)


class DemoCamera:
    """Sees the called seat's sheet slide in and come to rest."""

    fault: MissingPart | None = None

    def __init__(self, table: Table, seed: int) -> None:
        self._table = table
        self.seed = seed
        self._drawn: tuple[tuple[str, int], Frame, Frame] | None = None

    def watch(self, on: bool) -> None:
        self._drawn = None

    def preview(self) -> "Frame | None":
        import numpy as np

        state = self._table.state
        if state.phase is not Phase.HAND_IN:
            return None
        frame = self._frames()[1]
        to_go = max(0.0, 1 - (self._table.now_s() - state.phase_since_s) / SLIDE_S)
        return np.roll(frame, round(to_go * frame.shape[1] / 4), axis=1)

    def capture(self) -> Frame:
        return self._frames()[0]

    def close(self) -> None:
        self._drawn = None

    def _frames(self) -> tuple[Frame, Frame]:
        from kiosk.samples import draw_sheet

        game = self._table.state.game
        key = game.round.letter, game.seat or 0
        if self._drawn is None or self._drawn[0] != key:
            hand = zlib.crc32(f"{self.seed} {key}".encode())
            frame = draw_sheet(written(game, self.seed)[key[1]], seed=hand)
            self._drawn = key, frame, small(frame)
        return self._drawn[1:]
