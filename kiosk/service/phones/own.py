"""What one phone is told about its own seat, so that it knows what became of all that it sent."""

from pydantic import BaseModel, Field

from kiosk.game import late, phones
from kiosk.game.record import WRITING, Game
from kiosk.game.setting_up import phone_seats
from kiosk.rules.rounds import Admission, Round, Stage
from kiosk.service.phones.digest import digest


class OwnRound(BaseModel):
    round: int
    letter: str
    is_revealed: bool
    stage: Stage
    photo: str = Field(description="Changes with each photo of this seat that reaches the game.")
    sheet: str = Field(description="Stays the same if a new photo is not used.")
    late: Admission | None = Field(description="What has become of its late list.")


class OwnView(BaseModel):
    rounds: list[OwnRound] = Field(description="Those that it plays in, from pencils down on.")
    may_enter_round: bool = Field(description="It came late, and may join the round in play.")
    may_release: bool


def own_view(game: Game, seat: int) -> OwnView:
    written = game.rounds[:-1] if game.phase in WRITING else game.rounds
    return OwnView(
        rounds=[_round(each, n, seat) for n, each in enumerate(written) if seat in each.seats],
        may_enter_round=phones.may_enter_round(game, seat),
        may_release=phone_seats.may_release(game),
    )


def _round(round_: Round, number: int, seat: int) -> OwnRound:
    hand_in = round_.hand_ins[seat]
    return OwnRound(
        round=number,
        letter=round_.letter,
        is_revealed=round_.revealed,
        stage=hand_in.stage,
        photo=digest((hand_in.photo, hand_in.bad_photos, hand_in.problem)),
        sheet=digest(hand_in.photo),
        late=_admission(round_, seat),
    )


def _admission(round_: Round, seat: int) -> Admission | None:
    kept = late.list_of(round_, seat)
    if kept is None:
        return None
    # A phone that never heard that its list was in sends it again, and has lost nothing.
    is_in = kept.words == tuple(entry.text for entry in round_.readings[seat].entries)
    return Admission.ADMITTED if is_in else kept.admission
