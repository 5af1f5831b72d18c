"""The working copy on which one event is handled."""

from dataclasses import replace
from typing import Any

from kiosk.game.effects import Cue, Effect, StoreMove
from kiosk.game.moves import Move, PhaseShown, apply
from kiosk.game.phrases import Phrase
from kiosk.game.record import Game, Phase
from kiosk.game.state import Notice, OpenMenu, State


class StateDraft:
    """Collects the next state and its effects. It never leaves `machine.step`."""

    def __init__(self, state: State, now_s: float) -> None:
        self.state = state
        self.now_s = now_s
        self.effects: list[Effect] = []

    @property
    def game(self) -> Game:
        return self.state.game

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def emit(self, effect: Effect) -> None:
        self.effects.append(effect)

    def record(self, move: Move) -> None:
        """The only way in which the game itself changes."""
        self.set(game=apply(self.game, move))
        self.emit(StoreMove(move))

    def show(self, phase: Phase, seat: int | None = None) -> None:
        if (phase, seat) != (self.game.phase, self.game.seat):
            if phase is not self.game.phase:
                self.close_menus()
            self.record(PhaseShown(phase, seat))
            self.set(leaf=0, count=None)

    def notify(self, text: Phrase) -> None:
        self.set(notice=Notice(text, self.now_s))

    def warn(self, text: Phrase) -> None:
        """A notice of something that went wrong, or needs the host."""
        self.set(notice=Notice(text, self.now_s, is_warning=True))
        self.emit(Cue.TROUBLE)

    def open(self, at: OpenMenu) -> None:
        self.set(menus=(*self.state.menus, at))

    def amend_page(self, **changes: Any) -> None:
        *below, top = self.state.menus
        self.set(menus=(*below, replace(top, **changes)))

    def back(self) -> None:
        self.set(menus=self.state.menus[:-1])

    def close_menus(self) -> None:
        self.set(menus=())
