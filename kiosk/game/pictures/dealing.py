"""Which picture the game needs, and when the table may see it.

Whoever makes pictures watches `wanted`, and answers with `PictureMade`. So nothing is lost over a
restart, and a picture can be begun before its round.
"""

from dataclasses import dataclass

from kiosk.game.draft import StateDraft
from kiosk.game.moves import PictureDealt
from kiosk.game.phrases import Phrase
from kiosk.game.record import BEFORE_A_ROUND, COLLECTING, WRITING, Game, Phase
from kiosk.rules.pictures import Picture


@dataclass(frozen=True, slots=True)
class Order:
    """All that decides a round's picture."""

    source: str
    seed: int
    round: int
    letter: str
    language: str
    is_simple: bool


@dataclass(frozen=True, slots=True)
class PictureMade:
    order: Order
    picture: Picture
    trouble: Phrase | None = None
    """Names a file that could not be used."""


def is_awaited(game: Game) -> bool:
    """The letter is drawn, and the hourglass waits for its picture."""
    is_from_box = game.settings.picture_source == "box"
    return not is_from_box and game.phase in WRITING and game.round.dealt is None


def wanted(game: Game) -> Order | None:
    """The picture that is awaited, or else the one that the next letter of the deck will need."""
    settings = game.settings
    if is_awaited(game):
        number, letter = len(game.rounds) - 1, game.round.letter
    elif settings.picture_source != "box" and game.deck and _is_between_rounds(game):
        number, letter = len(game.rounds), game.deck[0]
    else:
        return None
    is_simple = settings.picture_level == "simple"
    return Order(settings.picture_source, game.seed, number, letter, settings.language, is_simple)


def _is_between_rounds(game: Game) -> bool:
    """Nothing is being read, so making a picture holds nobody up."""
    is_busy = game.phase in (*WRITING, *COLLECTING, Phase.LOBBY, Phase.FINISHED)
    return not is_busy and not game.is_last_round


def receive(draft: StateDraft, made: PictureMade) -> None:
    """One that is early, or that a redraw has outdated, is ignored."""
    if is_awaited(draft.game) and made.order == wanted(draft.game):
        draft.record(PictureDealt(made.picture))
        if made.trouble:
            draft.warn(made.trouble)


def visible(game: Game, number: int) -> Picture | None:
    """Round `number`'s picture, unless the table may not see it now.

    It comes with the letter. A pause hides it, and so does handing in, when no word may be added.
    """
    if not 0 <= number < len(game.rounds):
        return None
    round_ = game.rounds[number]
    is_open = game.phase in (Phase.COUNTDOWN, Phase.TIME_UP, Phase.FINISHED, *BEFORE_A_ROUND)
    is_seen = is_open or round_.revealed or round_ is not game.round
    return round_.dealt if is_seen and round_.dealt and round_.dealt.file else None
