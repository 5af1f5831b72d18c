"""Who sits at the table. A seat keeps its number, and so its colour, for the whole game."""

import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum

from kiosk.rules.settings import MIN_PLAYERS, TEAM_SIZE, Settings
from kiosk.rules.sheets import MAX_SHEETS

MAX_NAME_CHARS = 16
HANDICAPS = (0, 1, 2, 3, 5, 10, -1, -2, -3, -5)


class Presence(StrEnum):
    PLAYING = "playing"
    SITTING_OUT = "sitting_out"
    LEFT = "left"


@dataclass(frozen=True, slots=True)
class Seat:
    """One sheet's writer: a player, or a whole team when it shares one sheet."""

    name: str = ""
    presence: Presence = Presence.PLAYING
    team: int | None = None
    phone: str | None = None
    """Identifies the phone that acts for this seat."""
    name_before: str | None = None
    """The name that it had when that phone took it, and gets back if the phone gives it up."""
    signature: str | None = None
    """The name of the picture of its handwritten name."""
    signed_as: str | None = None
    """What the reader made of that. It is never shown, as it may be misspelt."""
    signed_sheet: str | None = None
    """The photo with which it signed in."""
    kept_sheets: tuple[str, ...] = ()
    """Those of `Game.kept_sheets` that are this seat's."""
    side: int | None = None
    """The edge of the screen at which it sits, if the table has said."""
    handicap: int = 0
    """Points added in each round that the seat plays."""
    players: "tuple[Seat, ...]" = ()
    """Of a team with one sheet: its members, as they sat before they shared it."""

    @property
    def handwriting(self) -> str | None:
        """Its signature, unless a name has been typed. Version 0.1 kept the reading as `name`."""
        return None if self.name and self.signed_as is not None else self.signature

    @property
    def phones(self) -> set[str]:
        """All that act for it: each member of a team with one sheet may have one."""
        return {each.phone for each in (self, *self.players) if each.phone}

    @property
    def takes_phone(self) -> bool:
        return self.presence is not Presence.LEFT and len(self.phones) < max(1, len(self.players))

    @property
    def is_taken(self) -> bool:
        """Somebody has made it theirs, so that removing it would lose something."""
        return (
            replace(self, presence=Presence.PLAYING, team=None, side=None, kept_sheets=()) != Seat()
        )


Seats = tuple[Seat, ...]


def playing(seats: Seats) -> tuple[int, ...]:
    return tuple(n for n, seat in enumerate(seats) if seat.presence is Presence.PLAYING)


def staying(seats: Seats) -> Seats:
    return tuple(seat for seat in seats if seat.presence is not Presence.LEFT)


def members(seats: Seats, team: int | None) -> int:
    return sum(seat.team == team for seat in staying(seats))


def newcomer(seats: Seats, settings: Settings) -> Seat | None:
    """The seat for one more player, in the smallest team; None if there is no room."""
    if len(seats) >= MAX_SHEETS or settings.one_sheet_a_team:
        return None
    if not settings.teams:
        return Seat()
    team = min(range(settings.teams), key=lambda number: members(seats, number))
    return Seat(team=team) if members(seats, team) < TEAM_SIZE else None


def may_become(seats: Seats, number: int, presence: Presence) -> bool:
    """Whether the change leaves two players at the table and no team too large."""
    seat = seats[number]
    if seat.presence is presence:
        return False
    if seat.presence is Presence.LEFT:
        return presence is Presence.PLAYING and (
            seat.team is None or members(seats, seat.team) < TEAM_SIZE
        )
    return seat.presence is not Presence.PLAYING or len(playing(seats)) > MIN_PLAYERS


def is_name_free(seats: Seats, number: int, name: str) -> bool:
    """Whether seat `number` may be called `name`: no two share one, whatever its case."""
    others = (seat.name for n, seat in enumerate(seats) if n != number)
    return not name or _plain(name) not in map(_plain, others)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def with_seat(seats: Seats, number: int, seat: Seat) -> Seats:
    return (*seats[:number], seat, *seats[number + 1 :])


def swap_teams(seats: Seats, first: int, second: int) -> Seats:
    swapped = with_seat(seats, first, replace(seats[first], team=seats[second].team))
    return with_seat(swapped, second, replace(seats[second], team=seats[first].team))


def tidy(text: str, limit: int) -> str:
    """Typed text on one line, without control characters, cut to `limit` characters."""
    visible = "".join(c for c in " ".join(text.split()) if c.isprintable())
    return visible[:limit].strip()
