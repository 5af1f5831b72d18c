"""Putting a page into a seat's hand-in, and taking one out."""

from dataclasses import replace

from kiosk.game.draft import StateDraft
from kiosk.game.moves import HandInChanged, PagesRead
from kiosk.game.phrases import phrase, seat_name
from kiosk.game.record import Game
from kiosk.rules.hand_ins import MAX_PAGES, HandIn, Page, Stage
from kiosk.rules.sheets import Problem, Sheet
from kiosk.words import initial


def typed(game: Game, sheet: Sheet, phone: str | None = None) -> Page:
    firsts = (
        initial(entry.text, game.settings.language) for entry in sheet.entries if not entry.aside
    )
    return Page(sheet=sheet, initials="".join(firsts), phone=phone)


def gives_way(old: Page, new: Page) -> bool:
    """A doubted page does, unless both have writing of another letter: it may be the wrong one."""
    return old.is_doubted and not (old.initials and new.is_doubted)


def replaced(game: Game, number: int, seat: int, page: Page, *, adds: bool) -> list[Page]:
    """The seat's pages that would go. A team's phones do not replace each other's."""
    current = game.rounds[number].hand_ins[seat].pages
    same = [each for each in current if page.paper and each.paper == page.paper]
    if adds or (same and len(current) > 1):
        return [each for each in current if each in same or gives_way(each, page)]
    others = game.seats[seat].phones - {page.phone} if page.phone else set()
    return [each for each in current if each.phone not in others]


def put(draft: StateDraft, number: int, seat: int, page: Page, *, adds: bool) -> None:
    """One more page, or one in place of the seat's others. No paper is in twice."""
    current = draft.game.rounds[number].hand_ins[seat].pages
    going = replaced(draft.game, number, seat, page, adds=adds)
    staying = [each for each in current if each not in going]
    if page.sheet and any(each.sheet == page.sheet for each in staying):
        return
    name = seat_name(draft.game, seat)
    if len(staying) >= MAX_PAGES:
        draft.warn(phrase("notice-too-many-pages", name=name, count=MAX_PAGES))
        return
    if staying and not going:
        draft.notify(phrase("notice-page-added", name=name, number=len(staying) + 1))
    elif any(each.paper != page.paper and not each.is_doubted for each in going):
        draft.notify(phrase("notice-replaced", name=name))
    change(draft, number, seat, HandIn.of(*staying, page))


def change(draft: StateDraft, number: int, seat: int, hand_in: HandIn) -> None:
    """After the reveal, a page that goes takes the reading of all the seat's pages with it."""
    round_ = draft.game.rounds[number]
    if not set(round_.hand_ins[seat].pages) <= set(hand_in.pages):
        hand_in = hand_in.settled(False)
    if round_.revealed and hand_in.stage is Stage.WAITING:
        hand_in = HandIn(Stage.SKIPPED)
    draft.record(HandInChanged(number, seat, hand_in))
    if round_.revealed and not hand_in.pages:
        draft.record(PagesRead(number, seat, Sheet()))


def withdraw(draft: StateDraft, number: int, seat: int, going: list[Page]) -> None:
    if going:
        current = draft.game.rounds[number].hand_ins[seat].pages
        change(draft, number, seat, HandIn.of(*(each for each in current if each not in going)))


def note_bad_photo(draft: StateDraft, number: int, seat: int, problem: Problem | None) -> None:
    hand_in = draft.game.rounds[number].hand_ins[seat]
    noted = replace(hand_in, problem=problem, bad_photos=hand_in.bad_photos + 1)
    draft.record(HandInChanged(number, seat, noted))
