"""What the host's page is sent: all that a guest's is, and the game's controls in words."""

from collections.abc import Callable
from functools import lru_cache

import segno
from pydantic import BaseModel, Field

from kiosk.game import hosting
from kiosk.game.hosting.model import Control, Exhibit, Panel, Takes
from kiosk.game.phrases import Phrase
from kiosk.game.record import COLLECTING, REVIEWING, Game, Phase
from kiosk.game.state import State
from kiosk.rules.settings import Settings
from kiosk.service.host_page.access import HostAccess, Links
from kiosk.service.phones.digest import digest
from kiosk.service.phones.feed import Feed, Update
from kiosk.table import Table
from kiosk.text import render

_KIOSK_SETTINGS = ("layout",)


class ChoiceView(BaseModel):
    value: str
    label: str
    note: str | None


class ControlView(BaseModel):
    key: str = Field(description="Good for as long as the game stays as this answer shows it.")
    about: tuple[int, ...]
    name: str
    label: str
    note: str | None
    seat: int | None
    crop: str | None
    confirm: str | None = Field(description="The question to ask first.")
    takes: Takes
    choices: list[ChoiceView]
    current: str | None


class ExhibitView(BaseModel):
    text: str
    note: str | None
    picture: str | None
    seat: int | None
    about: tuple[int, ...]


class PanelView(BaseModel):
    name: str
    seat: int | None
    title: str | None
    subtitle: str | None
    exhibits: list[ExhibitView]
    controls: list[ControlView]


class CodeView(BaseModel):
    link: str
    picture: str = Field(description="Its QR code, as a data URL.")


class HostUpdate(Update):
    """The table as the host sees it."""

    panels: list[PanelView]
    photos: list[str | None] = Field(description="Each seat's last photo of the round in play.")
    warnings: list[str]
    guests: CodeView | None = Field(description="Null if no other device can connect.")
    host: CodeView | None
    has_kiosk: bool
    has_sound: bool
    is_untouched: bool = Field(description="A first lobby, in which nothing has been set.")


class PanelWriter:
    """Puts the panels `about` something into words."""

    def __init__(self, state: State, about: tuple[int, ...] = ()) -> None:
        self._state = state
        self._about = about
        self._language = state.game.settings.language

    def panels(self, hidden: tuple[str, ...] = ()) -> list[PanelView]:
        return [self._panel(panel, hidden) for panel in hosting.panels(self._state, self._about)]

    def _say(self, text: Phrase) -> str:
        return render(self._language, text)

    def _any(self, text: Phrase | None) -> str | None:
        return None if text is None else self._say(text)

    def _panel(self, panel: Panel, hidden: tuple[str, ...]) -> PanelView:
        return PanelView(
            name=panel.name,
            seat=panel.seat,
            title=self._any(panel.title),
            subtitle=self._any(panel.subtitle),
            exhibits=list(map(self._exhibit, panel.exhibits)),
            controls=[self._control(key, c) for key, c in panel.keyed if c.name not in hidden],
        )

    def _exhibit(self, shown: Exhibit) -> ExhibitView:
        return ExhibitView(
            text=self._say(shown.text),
            note=self._any(shown.note),
            picture=shown.picture,
            seat=shown.seat,
            about=shown.about,
        )

    def _control(self, key: str, control: Control) -> ControlView:
        return ControlView(
            key=key,
            about=self._about,
            name=control.name,
            label=self._say(control.label),
            note=self._any(control.note),
            seat=control.seat,
            crop=control.crop,
            confirm=self._any(control.confirm),
            takes=control.takes,
            choices=[
                ChoiceView(value=str(c.value), label=self._say(c.name), note=self._any(c.note))
                for c in control.choices
            ],
            current=control.current,
        )


class HostFeed(Feed):
    def __init__(self, table: Table, access: HostAccess, links: Callable[[], Links]) -> None:
        super().__init__(table)
        self._access = access
        self._links = links
        self._written: tuple[Game, list[PanelView], str] | None = None

    def update(self, state: State, phone: str | None) -> HostUpdate:
        game, links = state.game, self._links()
        return HostUpdate(
            **dict(super().update(state, phone)),
            panels=self._panels(state)[0],
            photos=_photos(game),
            warnings=list(self._access.warnings()),
            guests=None if links.is_loopback else _code(links.guests),
            host=None if links.is_loopback else _code(links.host),
            has_kiosk=self._access.has_kiosk,
            has_sound=game.settings.sound,
            is_untouched=_is_untouched(game),
        )

    def version(self, state: State, phone: str | None) -> str:
        own = self._panels(state)[1], _photos(state.game), self._access.warnings(), self._links()
        return digest((super().version(state, phone), own))

    def _panels(self, state: State) -> tuple[list[PanelView], str]:
        """Built once for all tabs."""
        if self._written is None or self._written[0] is not state.game:
            panels = PanelWriter(state).panels(() if self._access.has_kiosk else _KIOSK_SETTINGS)
            self._written = state.game, panels, digest([x.model_dump_json() for x in panels])
        return self._written[1:]


def _photos(game: Game) -> list[str | None]:
    hand_ins = game.round.hand_ins if game.phase in (*COLLECTING, *REVIEWING) else ()
    last = {seat: photo for seat, hand_in in enumerate(hand_ins) for photo in hand_in.photos}
    last |= {x.seat: x.photo for x in game.arrivals if x.seat is not None and hand_ins}
    return [last.get(seat) for seat in range(len(game.seats))]


def _is_untouched(game: Game) -> bool:
    is_first_lobby = game.phase is Phase.LOBBY and not game.evening
    is_empty = not any(seat.is_taken for seat in game.seats)
    return is_first_lobby and is_empty and game.settings == Settings(phones=game.settings.phones)


@lru_cache(maxsize=4)
def _code(link: str) -> CodeView:
    return CodeView(link=link, picture=segno.make_qr(link).svg_data_uri(light="white", scale=8))
