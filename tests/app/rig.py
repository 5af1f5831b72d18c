"""The real loop, store, screen and simulated parts, on a clock that the test moves."""

import pygame

from hardware.settings import CameraSettings
from kiosk.app.loop import Kiosk
from kiosk.app.session import Session
from kiosk.config import Config
from kiosk.demo.run import FastClock, is_working, open_unseen
from kiosk.game.record import Phase
from kiosk.reading.reader import Reader
from kiosk.rules.settings import Settings
from kiosk.store.games import Store

READER = Reader()


class Rig:
    def __init__(
        self, folder, *, camera=None, reader=READER, simulate=True, config=None, **settings
    ):
        rules = {"players": 2, "deck": "chosen", "letters": "C", "hourglass_s": 5} | settings
        config = config or Config(
            game=Settings(**{"reveal": "lists", **rules}), camera=CameraSettings("none")
        )
        self.clock = FastClock()
        self.display = open_unseen((800, 480))
        self.session = Session(Store(folder), reader, config.defaults, clock=self.clock)
        self.kiosk = Kiosk(self.session, self.display, config, simulate=simulate, camera=camera)
        self.run(1)

    state = property(lambda self: self.session.state)
    game = property(lambda self: self.state.game)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kiosk.close()
        self.session.close()
        self.display.close()

    def run(self, seconds, step_s=0.25):
        """Let game time pass. It stands still while the camera's or the reader's thread works."""
        for _ in range(round(seconds / step_s)):
            self.clock.now_s += step_s
            for _ in range(3000):
                self.kiosk.frame()
                if not is_working(self.kiosk):
                    break
                self.session.wait(0.02)

    def key(self, key, held_s=0.0):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key))
        self.run(held_s)
        pygame.event.post(pygame.event.Event(pygame.KEYUP, key=key))
        self.run(1)

    def tap(self, times=1):
        for _ in range(times):
            self.key(pygame.K_SPACE)

    def tap_until(self, phase):
        for _ in range(20):
            if self.state.phase is not phase:
                self.tap()
        assert self.state.phase is phase

    def write(self):
        """From the lobby to the end of the time."""
        self.tap_until(Phase.READY)
        self.tap()
        while self.state.is_timed:
            self.run(0.25)

    def drop(self, *paths):
        for path in paths:
            pygame.event.post(pygame.event.Event(pygame.DROPFILE, file=str(path)))
        self.run(1)

    def texts(self):
        return " | ".join(label.text for label in self.kiosk.moment_display._drawn.labels)
