"""What one phone is told about its own seat, so that it knows what became of all that it sent."""

from pydantic import BaseModel, Field

from kiosk.game import phones
from kiosk.game.handing_in import asking, from_phones, late, whose
from kiosk.game.record import WRITING, Game
from kiosk.game.setting_up import phone_seats
from kiosk.rules.hand_ins import Stage
from kiosk.rules.rounds import Admission, Round
from kiosk.service.phones.digest import digest
from kiosk.text import render


class OwnRound(BaseModel):
    round: int
    letter: str
    is_revealed: bool
    stage: Stage
    photo: str = Field(description="Changes with each photo of this seat that reaches the game.")
    sheet: str = Field(description="Stays the same if a new photo is not used.")
    late: Admission | None = Field(description="What has become of its late list.")


class Answer(BaseModel):
    act: str
    label: str


class Asked(BaseModel):
    """A question about the seat's photo. The table can answer it too."""

    round: int
    text: str
    answers: list[Answer] = Field(description="For /api/photo/answer.")


class OwnView(BaseModel):
    rounds: list[OwnRound] = Field(description="Those that it plays in, from pencils down on.")
    may_enter_round: bool = Field(description="It came late, and may join the round in play.")
    may_release: bool
    asked: Asked | None


def own_view(game: Game, seat: int) -> OwnView:
    written = game.rounds[:-1] if game.phase in WRITING else game.rounds
    return OwnView(
        rounds=[_round(game, n, seat) for n, each in enumerate(written) if seat in each.seats],
        may_enter_round=phones.may_enter_round(game, seat),
        may_release=phone_seats.may_release(game),
        asked=_asked(game, seat),
    )


def _asked(game: Game, seat: int) -> Asked | None:
    arrival, language = from_phones.asked_of(game, seat), game.settings.language
    if arrival is None:
        return None
    items = asking.senders_answers(game, arrival)
    answers = [Answer(act=str(item.act), label=render(language, item.label)) for item in items]
    text = render(language, asking.why(game, arrival))
    return Asked(round=arrival.round, text=text, answers=answers)


def _round(game: Game, number: int, seat: int) -> OwnRound:
    round_ = game.rounds[number]
    hand_in = round_.hand_ins[seat]
    coming = (x.photo for x in game.arrivals if x.round == number and seat in (x.said, x.seat))
    photos = *hand_in.photos, *coming
    return OwnRound(
        round=number,
        letter=round_.letter,
        is_revealed=round_.revealed,
        stage=whose.stage(game, seat, number),
        photo=digest((photos[-1:], hand_in.bad_photos, hand_in.problem)),
        sheet=digest(photos[-1:]),
        late=_admission(round_, seat),
    )


def _admission(round_: Round, seat: int) -> Admission | None:
    kept = late.list_of(round_, seat)
    if kept is None:
        return None
    # A phone that never heard that its list was in sends it again, and has lost nothing.
    is_in = kept.words == tuple(entry.text for entry in round_.readings[seat].entries)
    return Admission.ADMITTED if is_in else kept.admission
