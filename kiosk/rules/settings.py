"""What the table can set. Each setting is declared once, here.

Its type and `Field` give its key in `[game]` of the config file, with its default, limits and help.
`Offered` puts it in the kiosk's menu and on the host's page, in the order of this file.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, field_validator

from kiosk.rules.sheets import MAX_SHEETS
from kiosk.scenes import served_letters
from kiosk.words import LANGUAGES, get_language, parse_letter

MIN_PLAYERS = 2
MAX_TEAMS = 4
TEAM_SIZE = 3
PICTURES = 10

Value = str | int | bool


@dataclass(frozen=True, slots=True)
class Offered:
    values: Sequence[Value] = ()
    """What a menu lists. A switch or a Literal needs none."""
    lobby_only: bool = False
    """Changing it would change the rounds already played."""
    when: "Callable[[Settings], bool] | None" = None


class Settings(BaseModel):
    # A stored game may hold the keys of a later version. They are carried along unread.
    model_config = ConfigDict(frozen=True, extra="allow")

    players: Annotated[int, Offered(range(MIN_PLAYERS, MAX_SHEETS + 1), lobby_only=True)] = Field(
        default=4, ge=MIN_PLAYERS, le=MAX_SHEETS, description="2 to 12."
    )
    language: Annotated[str, Offered(tuple(LANGUAGES), lobby_only=True)] = Field(
        default="en", description=f"Of the screen and the words: {', '.join(LANGUAGES)}."
    )
    sound: Annotated[bool, Offered()] = Field(
        default=True, description="false mutes the speaker and the buzzer."
    )
    rounds: Annotated[int, Offered(range(1, 27))] = Field(
        default=10, ge=1, le=26, description="1 to the size of the deck."
    )
    hourglass_s: Annotated[int, Offered((15, 20, 30, 45, 60, 75, 90, 120, 180))] = Field(
        default=60, ge=5, le=600, description="One turn, 5 to 600 seconds."
    )
    turns: Annotated[int, Offered((1, 2, 3))] = Field(
        default=1, ge=1, le=3, description="Turns of the hourglass in a round, 1 to 3."
    )
    teams: Annotated[Literal[0, 2, 3, 4], Offered(lobby_only=True)] = Field(
        default=0, description="0 for none, or 2 to 4 teams of up to 3."
    )
    team_sheets: Annotated[
        Literal["each", "one"], Offered(lobby_only=True, when=lambda settings: settings.teams > 0)
    ] = Field(default="each", description='"each" member has a sheet, or the team has "one".')
    deck: Annotated[Literal["full", "easy", "chosen"], Offered(lobby_only=True)] = Field(
        default="full", description='"full", "easy" (no hard letters) or "chosen" (see letters).'
    )
    letters: Annotated[str, Field(min_length=1)] = Field(
        default="ABCDEFGHIJKLMNOPQRSTUVWXYZ", description='The letters of the "chosen" deck.'
    )
    letter_cards: Annotated[Literal["kiosk", "box"], Offered()] = Field(
        default="kiosk", description='The "kiosk" deals the letters, or the "box" has the cards.'
    )
    picture_source: Annotated[Literal["box", "built_in", "own"], Offered(lobby_only=True)] = Field(
        default="box", description='Pictures from the "box", "built_in", or your "own".'
    )
    picture_level: Annotated[
        Literal["crowded", "simple"], Offered(when=lambda s: s.picture_source == "built_in")
    ] = Field(
        default="crowded", description='Built-in ones are "crowded", or "simple" for children.'
    )
    pictures: Annotated[
        Literal["order", "choice"], Offered(when=lambda s: s.picture_source == "box")
    ] = Field(
        default="order", description='The box\'s come in "order", or by the table\'s "choice".'
    )
    reveal: Annotated[Literal["show", "lists"], Offered()] = Field(
        default="show", description='A round\'s words come as a "show", or as plain "lists".'
    )
    tie: Annotated[Literal["stands", "falls"], Offered()] = Field(
        default="stands", description='After a tied vote the word "stands" or "falls".'
    )
    unique_points: Annotated[int, Offered(range(11), lobby_only=True)] = Field(
        default=3, ge=0, le=100, description="For a word that nobody else wrote."
    )
    shared_points: Annotated[int, Offered(range(11), lobby_only=True)] = Field(
        default=1, ge=0, le=100, description="For a word on two or more sheets."
    )
    scoring: Annotated[Literal["camera", "hand", "none"], Offered()] = Field(
        default="camera", description='By "camera", by "hand", or "none" (letters and time only).'
    )
    layout: Annotated[Literal["table", "wall"], Offered()] = Field(
        default="table", description='"table" reads from all four sides, "wall" from one.'
    )
    keep_photos: Annotated[bool, Offered()] = Field(
        default=False, description="true keeps the sheets' photos after the game."
    )
    phones: bool = False

    @field_validator("language")
    @classmethod
    def _known_language(cls, code: str) -> str:
        return get_language(code).code

    @field_validator("letters")
    @classmethod
    def _distinct_capitals(cls, text: str) -> str:
        letters = {parse_letter(c, "letters") for c in text if c not in " ,;"}
        if not letters:
            raise ValueError("needs at least one letter")
        return "".join(sorted(letters))

    @property
    def playable_letters(self) -> str:
        """Those that a round may have at all, also by a card from the box."""
        is_built_in = self.picture_source == "built_in"
        return served_letters(self.language) if is_built_in else ascii_uppercase

    @property
    def deck_letters(self) -> str:
        """If none of the letters that were chosen can be played, all that can."""
        playable = self.playable_letters
        return (
            "".join(letter for letter in self._wanted_letters() if letter in playable) or playable
        )

    def _wanted_letters(self) -> str:
        if self.deck == "chosen":
            return self.letters
        language = LANGUAGES[self.language]
        left_out = language.hard_letters if self.deck == "easy" else ""
        return "".join(letter for letter in language.deck if letter not in left_out)

    @property
    def round_count(self) -> int:
        """The rounds that will be played: no letter comes twice."""
        return min(self.rounds, len(self.deck_letters))

    @property
    def chooses_picture(self) -> bool:
        return self.picture_source == "box" and self.pictures == "choice"

    @property
    def one_sheet_a_team(self) -> bool:
        return self.teams > 0 and self.team_sheets == "one"

    @property
    def sheet_count(self) -> int:
        return self.teams if self.one_sheet_a_team else self.players

    def shuffled_deck(self, seed: int) -> str:
        letters = list(self.deck_letters)
        random.Random(seed).shuffle(letters)
        return "".join(letters)

    def changed(self, **changes: Any) -> "Settings":
        """These settings with `changes`, and with teams and players made to fit each other."""
        if unknown := changes.keys() - Settings.model_fields.keys():
            raise ValueError(f"no such setting: {', '.join(sorted(unknown))}")
        values = self.model_dump() | changes
        teams, players = values["teams"], values["players"]
        if teams and "teams" in changes:
            values["players"] = min(max(players, teams), teams * TEAM_SIZE)
        elif teams and teams not in team_counts(players):
            values["teams"] = fairest_teams(players)
        return Settings.model_validate(values)


def team_counts(players: int) -> list[int]:
    """The numbers of teams that hold so many players."""
    return [teams for teams in range(2, MAX_TEAMS + 1) if teams <= players <= teams * TEAM_SIZE]


def fairest_teams(players: int) -> int:
    """The fewest teams of equal size, or else the fewest."""
    return min(team_counts(players), key=lambda teams: players % teams > 0, default=2)


def _offered() -> dict[str, Offered]:
    offers = {}
    for key, field in Settings.model_fields.items():
        for offer in (note for note in field.metadata if isinstance(note, Offered)):
            values = offer.values or get_args(field.annotation) or (True, False)
            offers[key] = Offered(values, offer.lobby_only, offer.when)
    return offers


OFFERED = _offered()
