"""Text that the game wants shown, as message keys. `kiosk.text.render` puts it into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from kiosk.game.record import Game
from kiosk.game.results import Standing
from kiosk.rules.rulings import UNREAD, Ruling, Verdict
from kiosk.rules.sheets import Entry

_OWN = {
    Verdict.ADD: "ruling-own-add",
    Verdict.ANSWER: "ruling-own-answer",
    Verdict.RESPELL: "ruling-own-respell",
}
"""How a writer's rulings on their own sheet are told."""


@dataclass(frozen=True, slots=True)
class Phrase:
    key: str
    values: "tuple[tuple[str, str | int | Phrase], ...]" = ()
    handwriting: str | None = None
    """The picture that a screen shows for it, where it stands alone: a seat's signature."""


def phrase(key: str, /, **values: "str | int | Phrase") -> Phrase:
    return Phrase(key, tuple(values.items()))


RULES = tuple(
    (phrase(f"rules-{rule}"), phrase(f"rules-{rule}-example"))
    for rule in ("copied", "repeat", "meaning")
)
"""What guests trip over, each with an example."""


def plain(text: str | int) -> Phrase:
    """Text that needs no translation: a name, a word, a number."""
    return phrase("plain", text=str(text))


def seat_name(game: Game, seat: int) -> Phrase:
    name = phrase("team" if game.settings.one_sheet_a_team else "player", number=seat + 1)
    if game.seats[seat].name:
        name = plain(game.seats[seat].name)
    return replace(name, handwriting=game.seats[seat].handwriting)


def side_name(game: Game, side: Standing) -> Phrase:
    if side.team is None or game.settings.one_sheet_a_team:
        return seat_name(game, side.seats[0])
    return phrase("team", number=side.team + 1)


def round_name(game: Game, number: int) -> Phrase:
    return phrase("menu-round", number=number + 1, letter=game.rounds[number].letter)


def word_name(text: str) -> Phrase:
    return plain(text) if text else phrase("unnamed-word")


def entry_name(entry: Entry) -> Phrase:
    return word_name(entry.text)


def readings_name(texts: Sequence[str | None]) -> Phrase:
    """One or more readings side by side. None is a word that is crossed out."""
    names = (phrase("status-crossed_out") if t is None else word_name(t) for t in texts)
    return reduce(lambda first, second: phrase("pair", first=first, second=second), names)


def ruling_name(game: Game, ruling: Ruling) -> Phrase:
    """One line that tells the table what was decided, and from whose phone."""
    key = f"ruling-{ruling.verdict}"
    if ruling.verdict is Verdict.SWAP and ruling.seat is not None:
        return phrase(
            key, first=seat_name(game, ruling.seat), second=seat_name(game, ruling.number)
        )
    is_own = ruling.by is not None and ruling.by == ruling.seat and ruling.verdict in _OWN
    if is_own:
        key = "ruling-own-crossed" if ruling.texts[0] is None else _OWN[ruling.verdict]
    if ruling.verdict is Verdict.ANSWER and ruling.texts[0] == UNREAD:
        key = "ruling-unread"
    line = phrase(
        key,
        word=word_name(ruling.word),
        text=readings_name(list(dict.fromkeys(ruling.texts))) if ruling.texts else "",
        name="" if ruling.seat is None else seat_name(game, ruling.seat),
        points=f"{ruling.number:+}" if ruling.verdict is Verdict.ADJUST else ruling.number,
    )
    if ruling.by is None or is_own:
        return line
    return phrase("ruling-by", name=seat_name(game, ruling.by), ruling=line)
