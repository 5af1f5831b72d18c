"""Which picture the game needs, and when the table may see it.

Whoever makes pictures watches `wanted`, and answers with `PictureMade`. So nothing is lost over a
restart, and a picture can be begun before its round.
"""

from dataclasses import dataclass

from kiosk.game.draft import StateDraft
from kiosk.game.moves import PictureDealt
from kiosk.game.phrases import Phrase
from kiosk.game.record import BEFORE_A_ROUND, WRITING, Game, Phase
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
    used: tuple[str, ...]
    """The host's files that the rounds before it were played on."""


@dataclass(frozen=True, slots=True)
class PictureMade:
    order: Order
    picture: Picture
    trouble: Phrase | None = None
    """Names a file that could not be used."""


@dataclass(frozen=True, slots=True)
class PictureTrouble:
    """What is wrong with the host's files, found before any is dealt."""

    text: Phrase


def is_awaited(game: Game) -> bool:
    """The letter is drawn, and the hourglass waits for its picture."""
    is_from_box = game.settings.picture_source == "box"
    return not is_from_box and game.phase in WRITING and game.round.dealt is None


def wanted(game: Game) -> Order | None:
    """The picture that is awaited, or else the one that the next letter of the deck will need."""
    settings = game.settings
    if is_awaited(game):
        number, letter = len(game.rounds) - 1, game.round.letter
    elif _can_begin_early(game):
        number, letter = len(game.rounds), game.deck[0]
    else:
        return None
    is_simple = settings.picture_level == "simple"
    used = tuple(each.dealt.name for each in game.rounds[:number] if each.dealt)
    source, language = settings.picture_source, settings.language
    return Order(source, game.seed, number, letter, language, is_simple, used)


def _can_begin_early(game: Game) -> bool:
    """The next scene is known, and making it slows neither the reader nor the show.

    The host's files may change until the last moment, so they are never fetched early.
    """
    settings = game.settings
    is_known = settings.picture_source == "built_in" and settings.letter_cards == "kiosk"
    is_idle = game.phase in (Phase.STANDINGS, Phase.RULES, Phase.READY)
    return is_known and is_idle and bool(game.deck) and not game.is_last_round


def receive(draft: StateDraft, made: PictureMade | PictureTrouble) -> None:
    """One that is early, or that a redraw has outdated, is ignored."""
    if isinstance(made, PictureTrouble):
        draft.warn(made.text)
    elif is_awaited(draft.game) and made.order == wanted(draft.game):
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
