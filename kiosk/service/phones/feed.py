"""Live updates by long polling: a phone names the version that it has, and waits for another.

Nothing is queued for a phone. One that stalls or sleeps costs nothing, and gets the latest state
when it asks again; so does one that asks a restarted kiosk.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, Self

from pydantic import BaseModel, Field

from kiosk.game.phones import seat_of
from kiosk.game.record import Game, Phase
from kiosk.game.results import was_scored
from kiosk.game.state import NOTICE_S, State
from kiosk.service.phones.digest import digest
from kiosk.service.phones.own import OwnView, own_view
from kiosk.service.phones.picture_view import PictureView, picture_view
from kiosk.service.phones.question_view import QuestionView, question_view
from kiosk.service.phones.recap import RecapView, recap_view
from kiosk.service.phones.show_view import ShowView, show_version, show_view
from kiosk.service.phones.veil import veiled_game
from kiosk.service.phones.views import GameView, game_view
from kiosk.table import Table
from kiosk.text import render


class NoticeView(BaseModel):
    id: str
    text: str
    is_warning: bool


class Update(BaseModel):
    """The table as one phone sees it."""

    version: str = Field(description="Send it back as `seen` to wait for the next change.")
    seat: int | None = Field(description="The seat of the phone that asked.")
    left_s: float = Field(description="Of the count-in, or else of the sand.")
    is_running: bool = Field(description="Whether `left_s` is running down.")
    is_in_suspense: bool = Field(description="The winner is about to be named.")
    has_camera: bool = Field(description="Whether a sheet can be put under the kiosk's camera.")
    notice: NoticeView | None = Field(description="What the kiosk is telling the table.")
    game: GameView
    picture_source: str = Field(description="box, built_in or own.")
    picture: PictureView | None = Field(description="Null for the box's, and while it is hidden.")
    show: ShowView | None = Field(description="The beat on show.")
    own: OwnView | None = Field(description="What concerns the asking phone's seat alone.")
    question: QuestionView | None
    recap: RecapView | None = Field(description="Of the last finished game, if it was scored.")


class _Shown(NamedTuple):
    game: Game
    waits: bool
    view: GameView
    owns: list[OwnView]
    recap: RecapView | None
    version: str


class Feed:
    """Follows the table while it is entered. Only `close` may be called from another thread."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._loop: asyncio.AbstractEventLoop | None = None
        self._waiting: set[asyncio.Future[State]] = set()
        self._shown: _Shown | None = None
        self._recap: tuple[Game | None, RecapView | None] = None, None
        self._unsubscribe: Callable[[], None] = lambda: None
        self._is_closed = False

    def __enter__(self) -> Self:
        self._unsubscribe = self._table.subscribe(self._wake_soon)
        return self

    def __exit__(self, *error: object) -> None:
        self._unsubscribe()

    def close(self) -> None:
        """Answer every waiting phone now."""
        self._is_closed = True
        self._wake_soon()

    async def next_update(self, phone: str | None, seen: str, timeout_s: float) -> Update:
        """An update as soon as its version is not `seen`, or else after `timeout_s`."""
        self._loop = loop = asyncio.get_running_loop()
        state = self._table.state
        try:
            async with asyncio.timeout(timeout_s):
                while not self._is_closed and self.version(state, phone) == seen:
                    change = loop.create_future()
                    self._waiting.add(change)
                    change.add_done_callback(self._waiting.discard)
                    state = await change
        except TimeoutError:
            state = self._table.state
        return self.update(state, phone)

    def update(self, state: State, phone: str | None) -> Update:
        now_s, seat = self._table.now_s(), _seat(state, phone)
        notice = None
        if state.notice and now_s - state.notice.at_s < NOTICE_S:
            notice = NoticeView(
                id=digest(state.notice),
                text=render(state.game.settings.language, state.notice.text),
                is_warning=state.notice.is_warning,
            )
        shared = self._shared_by_all(state)
        return Update(
            version=self.version(state, phone),
            seat=seat,
            left_s=round(state.left_s(now_s), 3),
            is_running=state.is_timed,
            is_in_suspense=state.is_in_suspense,
            has_camera=state.camera_works,
            notice=notice,
            game=veiled_game(shared.view, state, seat),
            picture_source=state.game.settings.picture_source,
            picture=picture_view(state.game, seat),
            show=show_view(state, now_s, self._table.crop),
            own=None if seat is None else shared.owns[seat],
            question=question_view(state.game, seat),
            recap=shared.recap,
        )

    def _shared_by_all(self, state: State) -> _Shown:
        """Built once for all phones. The game is over for them when the screen names the winner."""
        game, waits = state.game, state.is_in_suspense
        if self._shown is None or self._shown.game is not game or self._shown.waits != waits:
            seen = replace(game, phase=Phase.STANDINGS) if waits else game
            view, recap = game_view(seen), self._recap_of(replace(state, game=seen))
            owns = [own_view(game, seat) for seat in range(len(game.seats))]
            parts = view, *owns, recap, picture_view(game, None)
            source = game.settings.picture_source
            version = digest([source, *(each.model_dump_json() for each in parts if each)])
            self._shown = _Shown(game, waits, view, owns, recap, version)
        return self._shown

    def _recap_of(self, state: State) -> RecapView | None:
        game = state.game if state.game.phase is Phase.FINISHED else state.last_game
        if game is not self._recap[0]:
            self._recap = game, recap_view(game) if game and was_scored(game) else None
        return self._recap[1]

    def version(self, state: State, phone: str | None) -> str:
        """Differs for two states that look different to `phone`."""
        # The deadline stands for the time, so the seconds of a countdown send nothing.
        clock = state.deadline_s if state.is_timed else state.game.sand_s
        shown = self._shared_by_all(state).version, show_version(state), state.is_in_suspense
        return digest((shown, _seat(state, phone), clock, state.notice, state.camera_works))

    def _wake_soon(self) -> None:
        if self._loop is not None:
            with suppress(RuntimeError):  # The loop has ended, which must not trouble the game.
                self._loop.call_soon_threadsafe(self._wake)

    def _wake(self) -> None:
        # All get one state. In a burst of changes each would otherwise build a view of its own.
        state = self._table.state
        for change in self._waiting:
            if not change.done():
                change.set_result(state)


def _seat(state: State, phone: str | None) -> int | None:
    return None if phone is None else seat_of(state.game, phone)
