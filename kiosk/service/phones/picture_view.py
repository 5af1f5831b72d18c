"""The picture that pages show now. A scene's things come only with the beats of the show."""

from pydantic import BaseModel, Field

from kiosk.game.pictures.dealing import visible
from kiosk.game.pictures.pointing import may_point
from kiosk.game.record import BEFORE_A_ROUND, Game
from kiosk.rules.pictures import Spot


class PictureView(BaseModel):
    round: int
    url: str = Field(description="Of its JPEG. Another picture has another URL.")
    width: int
    height: int
    spot: Spot | None = Field(description="Where the writer points, as shares of its size.")
    may_point: bool = Field(description="For this phone's seat. In a vote, the host always may.")


def picture_view(game: Game, seat: int | None) -> PictureView | None:
    """The latest round's picture, or that of the round whose word is being voted on."""
    number = game.vote.round if game.vote else len(game.rounds) - 1
    picture = visible(game, number)
    if picture is None or (game.phase in BEFORE_A_ROUND and not game.vote):
        return None
    return PictureView(
        round=number,
        url=f"/api/rounds/{number}/picture?v={picture.file}",
        width=picture.size[0],
        height=picture.size[1],
        spot=game.vote.spot if game.vote else None,
        may_point=seat is not None and may_point(game, seat),
    )
