"""Saves each screen of a demo once it has come to rest."""

from pathlib import Path

import pygame

from kiosk.errors import BadInput
from kiosk.game.menus import current_menu
from kiosk.game.state import State
from kiosk.screen.painter import SETTLED_S


class Screenshots:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._count = 0
        self._since_s: float | None = None
        self._unsaved: tuple[str, pygame.Surface] | None = None
        self._is_saved = False
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"--screenshots {folder}: no folder can be made there") from error

    def see(self, surface: pygame.Surface, state: State, now_s: float) -> None:
        """Call after each frame. A screen that goes before it rests is saved as it last was."""
        if state.since_s != self._since_s:
            self.flush()
            self._since_s, self._is_saved = state.since_s, False
        if not self._is_saved:
            menu = current_menu(state)
            name = state.phase if menu is None else f"{'menu-' * bool(state.menus)}{menu.topic}"
            self._unsaved = f"round-{state.game.round_number:02}-{name}", surface.copy()
            if now_s >= state.since_s + SETTLED_S:
                self.flush()

    def flush(self) -> None:
        if self._unsaved is None:
            return
        (name, picture), self._unsaved = self._unsaved, None
        self._count, self._is_saved = self._count + 1, True
        try:
            pygame.image.save(picture, self._folder / f"{self._count:03}-{name}.png")
        except (OSError, pygame.error) as error:
            raise BadInput(f"--screenshots {self._folder}: {error}") from error
