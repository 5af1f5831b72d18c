"""Sets aside what a reading took for this round's, but the game knows to be another's."""

from collections import Counter
from dataclasses import replace

from kiosk.game.record import Game
from kiosk.rules.sheets import Sheet, Status
from kiosk.words import fold, initial


def set_aside(game: Game, number: int, seat: int, sheet: Sheet) -> Sheet:
    """Words for a redrawn or later letter; and on a typed or unknown page, its name and "4x4"."""
    round_, writer = game.rounds[number], game.seats[seat]
    later = "".join(each.letter for each in game.rounds[number + 1 :])
    pages = dict(enumerate(round_.hand_ins[seat].pages))
    firsts = [initial(entry.text, round_.language) for entry in sheet.entries]
    fresh = {n for n, page in pages.items() if page.is_fresh}
    unknown = fresh | {n for n, page in pages.items() if page.sheet}
    mixed = {
        entry.page
        for entry, first in zip(sheet.entries, firsts, strict=True)
        if first and first in later + round_.earlier * (entry.page in unknown)
    }
    numbers = _other_texts(game, number, seat) if mixed else Counter()
    name = fold(writer.signed_as or writer.name) if writer.signature else ""
    entries = []
    for entry, first in zip(sheet.entries, firsts, strict=True):
        text, aside = fold(entry.text), None
        if name and text == name and entry.page in fresh:
            name, aside = "", Status.NOT_A_WORD
        elif first.isdigit() and entry.page in mixed and numbers[text] > 0:
            numbers[text] -= 1
            aside = Status.EARLIER_ROUND
        elif first and first != round_.letter and first in game.redrawn + later:
            aside = Status.EARLIER_ROUND
        entries.append(replace(entry, aside=entry.aside or aside))
    return replace(sheet, entries=tuple(entries))


def _other_texts(game: Game, number: int, seat: int) -> Counter[str]:
    """What the seat has scored with in other rounds."""
    return Counter(
        fold(other.entry(ref).text)
        for n, other in enumerate(game.rounds)
        if n != number and other.revealed
        for ref in other.refs(seat)
        if not other.entry(ref).aside
    )
