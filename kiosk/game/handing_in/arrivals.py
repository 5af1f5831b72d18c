"""A photo's way to its seat, from any door. Where that is in doubt, it waits for `asking`."""

from dataclasses import replace
from typing import Any

from kiosk.game import events
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Cue
from kiosk.game.handing_in import calling, letters, pages, whose
from kiosk.game.moves import ArrivalsChanged
from kiosk.game.phrases import phrase, seat_name
from kiosk.game.record import Arrival, Game
from kiosk.rules.hand_ins import HandIn, Page, Stage
from kiosk.rules.rounds import Round
from kiosk.rules.sheets import MAX_SHEETS, Problem, Sheet

MAX_ARRIVALS = 3 * MAX_SHEETS
MAX_BAD_PHOTOS = 3
"""After this many blurred or dark photos a sheet is scored by hand."""


def find(game: Game, photo: str) -> Arrival | None:
    return next((each for each in game.arrivals if each.photo == photo), None)


def drop(draft: StateDraft, *photos: str) -> None:
    others = tuple(each for each in draft.game.arrivals if each.photo not in photos)
    if others != draft.game.arrivals:
        draft.record(ArrivalsChanged(others))


def _update(draft: StateDraft, photo: str, **changes: Any) -> None:
    changed = (replace(x, **changes) if x.photo == photo else x for x in draft.game.arrivals)
    draft.record(ArrivalsChanged(tuple(changed)))


def arrive(draft: StateDraft, arrival: Arrival) -> bool:
    """False if the game has this photo already, or too many are waiting."""
    game = draft.game
    is_new = not find(game, arrival.photo) and arrival.photo not in whose.known(game, arrival.round)
    if not is_new or len(game.arrivals) >= MAX_ARRIVALS:
        return False
    draft.record(ArrivalsChanged((*game.arrivals, arrival)))
    draft.set(notice=None)  # It was about the sheet before.
    draft.emit(Cue.SHUTTER)
    return True


def hand_in(draft: StateDraft, door: Arrival, seat: int, sheet: str | Sheet) -> bool:
    """A photo or a typed list for one seat. `door` says how it comes."""
    if not door.adds:
        own = (door.round, seat, door.phone)
        asked = whose.unplaced(draft.game)
        drop(draft, *(each.photo for each in asked if (each.round, each.said, each.phone) == own))
    if isinstance(sheet, str):
        return arrive(draft, replace(door, photo=sheet, said=seat))
    draft.emit(Cue.SHUTTER)
    pages.put(draft, door.round, seat, pages.typed(draft.game, sheet, door.phone), adds=door.adds)
    calling.answered(draft, door.round, seat)
    return True


def recognised(draft: StateDraft, event: events.PhotoRecognised) -> None:
    game, arrival = draft.game, find(draft.game, event.photo)
    if arrival is None or arrival.paper or arrival.round < 0:
        return
    known = whose.known(game, arrival.round)
    paper, _ = known.get(event.like or "", (arrival.photo, None))
    if any(known[other][0] == paper for other in arrival.beside if other in known):
        paper = arrival.photo
    # The later of two photos of one paper is asked about, and not both.
    same = (x for x in game.arrivals if (x.round, x.paper, x.seat) == (arrival.round, paper, None))
    if superseded := [each.photo for each in same]:
        drop(draft, *superseded)
        paper = arrival.photo if paper in superseded else paper
    found = {"glimpse": event.glimpse, "is_same": event.is_same, "is_full": event.is_full}
    _update(draft, arrival.photo, paper=paper, **found)
    _first_look(draft, replace(arrival, paper=paper))


def _first_look(draft: StateDraft, arrival: Arrival) -> None:
    """What is decided only as a sheet is laid down: that it is in already, or the called one's."""
    game, call = draft.game, draft.game.call
    if arrival.said is not None:
        return
    owner, holder = whose.owner(game, arrival), whose.holder(game, arrival)
    is_unknown = arrival.paper == arrival.photo
    if call and call.round == arrival.round and not arrival.asks:
        is_answered = whose.stage(game, call.seat, call.round) is Stage.TAKEN
        if (is_unknown or owner == call.seat) and not is_answered:
            give(draft, arrival, call.seat, adds=call.adds)
            return
    if holder is not None and holder not in whose.doubted_seats(game):
        drop(draft, arrival.photo)
        draft.set(seen_seat=holder)
        draft.warn(phrase("notice-same-sheet", name=seat_name(game, holder)))
    elif is_unknown and not arrival.asks:
        seat, seats, full = whose.called(game), whose.open_seats(game), running_over(game)
        may_be_a_back = full and (len(seats) == 1 or draft.state.seen_seat in (None, *full))
        if seat is not None and seat in seats and not may_be_a_back:
            give(draft, arrival, seat, adds=False)


def running_over(game: Game) -> list[int]:
    """The seats whose last page of the latest round is full."""
    last = {seat: page.is_full for seat, page in whose.pages(game.rounds[-1:])}
    last |= {each.seat: each.is_full for each in game.arrivals if each.seat is not None}
    return [seat for seat, is_full in last.items() if is_full]


def _plain_seat(game: Game, arrival: Arrival) -> tuple[int, bool] | None:
    """Its seat and whether it adds to that seat's pages, if nobody need be asked."""
    round_, owner = game.rounds[arrival.round], whose.owner(game, arrival)
    if arrival.said is not None:
        is_own = owner in (None, arrival.said)
        is_late = round_.revealed and arrival.phone and not arrival.is_retake
        is_idle = arrival.page and _is_useless(round_, arrival.said, arrival.page)
        is_safe = arrival.is_retake or is_idle or not would_lose(game, arrival)
        is_plain = is_own and not is_late and is_safe
        return (arrival.said, arrival.adds) if is_plain else None
    if round_.revealed or arrival.is_displaced:
        return None
    if owner is not None and owner in round_.seats:
        has_typed = any(page.sheet for page in round_.hand_ins[owner].pages)
        return None if has_typed else (owner, True)
    seats = whose.open_seats(game)
    is_last = len(seats) == 1 and all(
        each is arrival or each.seat is not None for each in game.arrivals
    )
    is_unknown = arrival.paper == arrival.photo
    if not is_unknown or not is_last or running_over(game):
        return None
    # A seat that keeps its sheet would more likely have laid that.
    is_expected = seats[0] in whose.keeping_sheets(game) and seats[0] in whose.awaited(game)
    return None if is_expected else (seats[0], False)


def _is_useless(round_: Round, seat: int, page: Page) -> bool:
    """It has no word of the round, and so may not displace what is known to have some."""
    current = round_.hand_ins[seat]
    return page.is_doubted and (round_.revealed or bool(current.pages and not current.is_doubted))


def _looks_wrong(game: Game, number: int, page: Page) -> bool:
    return page.is_doubted or letters.played_with(game, number, [page]) is not None


def would_lose(game: Game, arrival: Arrival) -> bool:
    """Whether it would take the place of another piece of paper, of which it may be the back."""
    if arrival.said is None or arrival.adds:
        return False
    is_doubted = arrival.page is None or _looks_wrong(game, arrival.round, arrival.page)
    page = Page(arrival.photo, paper=arrival.paper, phone=arrival.phone, is_doubted=is_doubted)
    going = pages.replaced(game, arrival.round, arrival.said, page, adds=False)
    papers = {each.paper for each in going if each.photo and not pages.gives_way(each, page)}
    place = arrival.round, arrival.said, arrival.phone
    papers |= {x.paper for x in game.arrivals if (x.round, x.seat, x.phone) == place}
    return bool(papers) and arrival.paper not in papers


def give(draft: StateDraft, arrival: Arrival, seat: int, *, adds: bool) -> None:
    """Say whose it is. A seat that had the same paper in loses it."""
    game, number = draft.game, arrival.round
    if (holder := whose.holder(game, arrival)) is not None and holder != seat:
        same = [x for x in game.rounds[number].hand_ins[holder].pages if x.paper == arrival.paper]
        pages.withdraw(draft, number, holder, same)
        coming = (x for x in game.arrivals if (x.seat, x.paper) == (holder, arrival.paper))
        drop(draft, *(each.photo for each in coming))
    _update(draft, arrival.photo, seat=seat, adds=adds)
    if arrival.said is None or arrival.is_full:
        draft.set(seen_seat=seat)
    if arrival.said is None:
        draft.emit(Cue.STEP)


def give_as_another(draft: StateDraft, arrival: Arrival, seat: int) -> None:
    """It only looks like the sheet that it was taken for."""
    _update(draft, arrival.photo, paper=arrival.photo, seat=seat)


def read(draft: StateDraft, event: events.PhotoRead) -> None:
    game, arrival = draft.game, find(draft.game, event.photo)
    if arrival is None or arrival.paper is None or arrival.page:
        return
    if event.problem:
        spoilt(draft, arrival, event.problem)
        return
    page = Page(arrival.photo, taken_in=len(game.rounds) - 1, initials=event.initials)
    page = replace(page, is_doubted=not event.has_words, phone=arrival.phone)
    _update(draft, arrival.photo, page=page)
    if arrival.is_retake and arrival.seat is not None and arrival.paper == arrival.photo:
        # The table named its seat, so it was not compared. Reading it has done that.
        paper, _ = whose.spent(game, arrival.round).get(
            event.continues or "", (arrival.photo, None)
        )
        _update(draft, arrival.photo, paper=paper)


def spoilt(draft: StateDraft, arrival: Arrival, problem: Problem | None) -> None:
    """The photo is of no use: with no `problem`, because the reader failed on it."""
    drop(draft, arrival.photo)
    if problem is Problem.BLURRED:
        draft.set(blurred_photo=arrival.photo)
    seat = arrival.said if arrival.seat is None else arrival.seat
    fault = phrase(f"screen-{problem}" if problem else "not-readable")
    if seat is None:
        draft.set(seen_seat=None)
        draft.warn(phrase("notice-lay-again", problem=fault))
        return
    current, name = draft.game.rounds[arrival.round].hand_ins[seat], seat_name(draft.game, seat)
    if current.stage is not Stage.WAITING:
        draft.warn(phrase("notice-bad-retake", name=name, problem=fault))
        pages.note_bad_photo(draft, arrival.round, seat, problem)
    elif problem and current.bad_photos + 1 < MAX_BAD_PHOTOS:
        draft.warn(phrase(f"notice-{problem}", name=name))
        pages.note_bad_photo(draft, arrival.round, seat, problem)
        return
    else:
        draft.warn(phrase("notice-reader-failed", name=name))
        pages.change(draft, arrival.round, seat, HandIn(Stage.BY_HAND))
    calling.answered(draft, arrival.round, seat)


def move_on(draft: StateDraft) -> bool:
    """Take one arrival a step further without the table. False if none can go on."""
    for arrival in draft.game.arrivals:
        if arrival.seat is not None and arrival.page:
            _land(draft, arrival, arrival.seat, arrival.page)
            return True
        if arrival.paper and arrival.seat is None and (to := _plain_seat(draft.game, arrival)):
            give(draft, arrival, to[0], adds=to[1])
            return True
    return False


def _land(draft: StateDraft, arrival: Arrival, seat: int, page: Page) -> None:
    game, number = draft.game, arrival.round
    round_, name = game.rounds[number], seat_name(game, seat)
    current = round_.hand_ins[seat]
    drop(draft, arrival.photo)
    calling.answered(draft, number, seat)
    if _is_useless(round_, seat, page):
        draft.warn(phrase("notice-no-words-kept", name=name, letter=round_.letter))
        pages.note_bad_photo(draft, number, seat, None)
        return
    page = replace(page, paper=arrival.paper, is_full=arrival.is_full)
    if current.stage is Stage.WAITING or current.is_doubted:
        page = replace(page, is_doubted=_looks_wrong(game, number, page))
    if arrival.said is None and not round_.revealed and not page.is_fresh:
        _ask_again(draft, number, seat)
    pages.put(draft, number, seat, page, adds=arrival.adds)
    if page.is_doubted:
        draft.warn(phrase("notice-no-words", name=name, letter=round_.letter))


def _ask_again(draft: StateDraft, number: int, seat: int) -> None:
    """A seat's own sheet has come after an unknown one, which may then be somebody else's."""
    current = draft.game.rounds[number].hand_ins[seat].pages
    if len(current) == 1 and (first := current[0]).photo and first.is_fresh and not first.phone:
        pages.withdraw(draft, number, seat, [first])
        draft.notify(phrase("notice-replaced", name=seat_name(draft.game, seat)))
        again = Arrival(first.photo, number, asks=True, is_displaced=True)
        draft.record(ArrivalsChanged((*draft.game.arrivals, again)))
