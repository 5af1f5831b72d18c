"""A finished game, as much of it as a recap needs once the kiosk has moved on."""

from pydantic import BaseModel, Field

from kiosk.game import results
from kiosk.game.phrases import seat_name, side_name
from kiosk.game.record import Game
from kiosk.game.show import wording
from kiosk.rules.awards import Award, Honour
from kiosk.service.phones.digest import digest
from kiosk.text import render


class MemberView(BaseModel):
    name: str
    points: list[int]
    total: int


class SideView(BaseModel):
    name: str
    place: int
    seats: list[int]
    points: list[int]
    total: int
    players: list[str] = Field(description="The names of a team's players.")
    members: list[MemberView] = Field(description="Their points, if each has a sheet.")
    has_left: bool
    is_secret: bool = Field(description="On the `board`: it may have won, and has no points yet.")


class FindView(BaseModel):
    seat: int
    name: str
    round: int
    text: str
    crop: str | None


class AwardView(BaseModel):
    honour: Honour
    seat: int
    name: str
    title: str
    line: str = Field(description="What it was given for.")
    word: str | None
    crop: str | None


class RecapView(BaseModel):
    id: str = Field(description="The game's `id`.")
    letters: list[str]
    standings: list[SideView]
    finds: list[FindView]
    awards: list[AwardView] = Field(description="One for each player, best first.")


def game_id(game: Game) -> str:
    """Differs from game to game once each has begun, and outlasts a restart."""
    return digest(game.seed)


def recap_view(game: Game) -> RecapView:
    return RecapView(
        id=game_id(game),
        letters=[round_.letter for round_ in game.rounds if round_.revealed],
        standings=side_views(game, results.standings(game)),
        finds=[
            FindView(
                seat=find.seat,
                name=_name(game, find.seat),
                round=find.round,
                text=find.entry.text,
                crop=find.entry.crop,
            )
            for find in results.best_finds(game)
        ],
        awards=[_award_view(game, award) for award in wording.awards_of(game)],
    )


def _award_view(game: Game, award: Award) -> AwardView:
    language = game.settings.language
    return AwardView(
        honour=award.honour,
        seat=award.seat,
        name=_name(game, award.seat),
        title=render(language, wording.award_title(award)),
        line=render(language, wording.award_line(game, award)),
        word=award.entry.text if award.entry else None,
        crop=award.entry.crop if award.entry else None,
    )


def side_views(game: Game, sides: list[results.Standing]) -> list[SideView]:
    return [_side_view(game, side) for side in sides]


def _side_view(game: Game, side: results.Standing) -> SideView:
    rounds, totals = results.round_points(game), results.totals(game)
    seats = side.seats if side.team is not None and not game.settings.one_sheet_a_team else ()
    return SideView(
        name=render(game.settings.language, side_name(game, side)),
        place=side.place,
        seats=list(side.seats),
        points=list(side.points),
        total=side.total,
        players=[render(game.settings.language, name) for name in wording.members(game, side)],
        members=[
            MemberView(name=_name(game, n), points=[row[n] for row in rounds], total=totals[n])
            for n in (() if side.is_secret else seats)
        ],
        has_left=side.has_left,
        is_secret=side.is_secret,
    )


def _name(game: Game, seat: int) -> str:
    return render(game.settings.language, seat_name(game, seat))
