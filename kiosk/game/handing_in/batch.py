"""A door for a whole round at once, with nobody there to ask: `kaleidos score --game`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kiosk.errors import BadInput
from kiosk.game.draft import StateDraft
from kiosk.game.handing_in import letters, pages, swaps, whose
from kiosk.game.moves import LetterDrawn, PictureChosen, SeatDealtIn, SeatsChanged
from kiosk.game.record import BEFORE_A_ROUND, Game, Phase
from kiosk.rules.hand_ins import MAX_PAGES, HandIn, Page, Stage
from kiosk.rules.rounds import Round
from kiosk.rules.seats import Seat, playing, with_seat
from kiosk.rules.settings import PICTURES
from kiosk.rules.sheets import MAX_SHEETS, Sheet
from kiosk.words import fold, initial

_LONGEST_MARK = 2
"""Ticks and points that were added after a round are read as so many characters."""
_CLEAR = 0.9
"""The confidence above which a word was not just read so to fit the letter."""


@dataclass(frozen=True, slots=True)
class Given:
    """One page of the call."""

    source: str
    page: Page
    name: str = ""
    claims: Sequence[tuple[float, str]] = ()
    """How strongly it resembles each known photo that it could be."""
    same_as: int | None = None
    """The earlier page of the call that it duplicates."""


@dataclass(frozen=True, slots=True)
class Placed:
    seat: int
    page: int
    """Which of the seat's pages. A duplicate has its original's."""
    is_misnamed: bool = False
    """It is known as this seat's sheet, and was given under another name."""


def open_round(draft: StateDraft, letter: str) -> int:
    """The round of that letter: as it was played, or typed by mistake, or else a new one."""
    game = draft.game
    if game.rounds and not game.round.revealed and game.round.letter != letter:
        raise BadInput(f"--letter: the game is in the middle of round {game.round.letter}")
    if game.vote:
        raise BadInput("--game: the table is in the middle of a vote")
    for number, round_ in enumerate(game.rounds):
        if round_.letter == letter:
            return number
    for number in range(len(game.rounds)):
        if letters.played_with(game, number) == letter and not _was_played(game.rounds[number]):
            letters.change(draft, number, letter)
            return number
    if game.phase not in BEFORE_A_ROUND:
        draft.record(PictureChosen(game.picture % PICTURES + 1))
    draft.show(Phase.COUNT_IN)
    draft.record(LetterDrawn(letter))
    return len(game.rounds)


def _was_played(round_: Round) -> bool:
    """It has words of its own letter, and more than the reader could have made up."""
    entries = [x for sheet in round_.sheets for x in sheet.entries if not x.aside]
    own = [x for x in entries if initial(x.text, round_.language) == round_.letter]
    is_typed = any(entry.box is None for entry in own)
    return is_typed or 10 * sum(entry.confidence > _CLEAR for entry in own) > len(entries)


def check_letter(game: Game, number: int, given: Sequence[Given], additions: Sequence[str]) -> None:
    """Refuse another round's sheets under a letter that was played, whose round they would spoil.

    `additions` are the photographed words that the game has not seen before.
    """
    round_, played = game.rounds[number], {each.letter for each in game.rounds}
    firsts = [initial(word, round_.language) for word in additions if len(word) > _LONGEST_MARK]
    strange = Counter(first for first in firsts if first.isalpha() and first not in played)
    typed = [c for each in given if each.page.sheet for c in each.page.initials if c.isalpha()]
    if any(round_.points) and all(round_.letter not in each.page.initials for each in given):
        firsts, strange = firsts + typed, strange + Counter(typed)
    if strange.total() > len(firsts) / 2 and max(strange.values()) > 1:
        other = strange.most_common(1)[0][0]
        raise BadInput(
            f"--letter: round {round_.letter} has been scored, and the new words begin with"
            f" {other}. Give them with --letter {other} first"
        )


def hand_in(draft: StateDraft, number: int, given: Sequence[Given]) -> list[Placed]:
    """Replace the pages of the seats that `given` is for. BadInput if one's seat is in doubt."""
    papers, owners = _recognised(draft.game, number, given)
    seats = _seats(draft, number, given, owners)
    _follow_names(draft, number, {paper: seats[n] for n, paper in papers.items()}, set(seats))
    placed: list[Placed] = []
    hand_ins: dict[int, list[Page]] = {}
    for index, (each, seat) in enumerate(zip(given, seats, strict=True)):
        if each.same_as is not None:
            placed.append(placed[each.same_as])
            continue
        own = hand_ins.setdefault(seat, [])
        if len(own) == MAX_PAGES:
            raise BadInput(f"{each.source}: too many pages: a player has at most {MAX_PAGES}")
        is_misnamed = bool(each.name) and _named(draft.game, each.name) != seat
        placed.append(Placed(seat, len(own), is_misnamed))
        paper = papers.get(index, each.page.photo)
        own.append(replace(each.page, paper=paper, taken_in=len(draft.game.rounds) - 1))
    for seat in range(len(draft.game.seats)):
        _replace(draft, number, seat, hand_ins.get(seat), set(papers.values()))
    if not draft.game.round.revealed:
        draft.show(Phase.READING)
    return placed


def _follow_names(draft: StateDraft, number: int, due: dict[str, int], given: set[int]) -> None:
    """Sheets that come again under each other's names are swapped, in the rounds since as well."""
    for seat in sorted(given & set(draft.game.rounds[number].seats)):
        round_ = draft.game.rounds[number]
        for holder in given & set(round_.seats) - {seat}:
            if {due.get(paper) for paper in swaps.papers(round_, holder)} == {seat}:
                swaps.exchange(draft, number, seat, holder)
                break


def _replace(
    draft: StateDraft, number: int, seat: int, own: list[Page] | None, papers: set[str]
) -> None:
    round_ = draft.game.rounds[number]
    if own:
        if seat not in round_.seats:
            draft.record(SeatDealtIn(seat, number))
        pages.change(draft, number, seat, HandIn.of(*own))
    elif seat in round_.seats:
        moved = [page for page in round_.hand_ins[seat].pages if page.paper in papers]
        pages.withdraw(draft, number, seat, moved)
        if seat in draft.game.rounds[number].seats_at(Stage.WAITING):
            pages.change(draft, number, seat, HandIn(Stage.SKIPPED))


def _recognised(
    game: Game, number: int, given: Sequence[Given]
) -> tuple[dict[int, str], dict[int, int]]:
    """The paper and the owner of each page that is known. The strongest claims go first."""
    known, spent = whose.known(game, number), whose.spent(game, number)
    named = {_named(game, each.name) for each in given if each.name and each.same_as is None}
    claims: list[tuple[float, int, str, int | None]] = []
    for index, each in enumerate(given):
        has_seat = _named(game, each.name) is not None
        for strength, photo in each.claims if each.same_as is None else ():
            paper = known[photo][0]
            seat = whose.seat_with(known, paper)
            if has_seat and seat in named:
                # Naming both players puts right whose it was taken to be in this round and since.
                seat = whose.seat_with(spent, paper)
            claims.append((-round(strength, 3), index, paper, seat))
        if each.page.sheet and not has_seat:
            free = (n for n, x in enumerate(game.seats) if not (each.name and x.name))
            if grown := _grown_from(game, number, each.page.sheet, set(free) - named):
                claims.append((-grown[0], index, f"typed {grown[1]}", grown[1]))
    papers: dict[int, str] = {}
    owners = {}
    for _, index, paper, seat in sorted(claims, key=lambda claim: claim[:2]):
        if index not in papers and paper not in papers.values():
            papers[index] = paper
            if seat is not None:
                owners[index] = seat
    return {index: paper for index, paper in papers.items() if given[index].page.photo}, owners


def _grown_from(game: Game, number: int, sheet: Sheet, seats: set[int]) -> tuple[int, int] | None:
    """The length and seat of the longest earlier list that it begins with, if one seat has that."""
    words = [fold(entry.text) for entry in sheet.entries]
    found = {
        (len(before), seat)
        for place, round_ in enumerate(game.rounds)
        for seat in seats.intersection(round_.seats)
        for page in round_.hand_ins[seat].pages
        if page.sheet and (before := [fold(entry.text) for entry in page.sheet.entries])
        if before == (words[: len(before)] if place < number else words)
    }
    longest = [each for each in found if each[0] == max(found)[0]]
    return longest[0] if len(longest) == 1 else None


def _named(game: Game, name: str) -> int | None:
    """The seat with that name, or else with that number, from 1, as the standings print it."""
    numbers = {f"{word}{n + 1}": n for n in range(len(game.seats)) for word in ("", "player")}
    names = {fold(seat.name): n for n, seat in enumerate(game.seats) if fold(seat.name)}
    exact = {seat.name.casefold(): n for n, seat in enumerate(game.seats) if seat.name}
    return exact.get(name.casefold(), (numbers | names).get(fold(name)))


def _seats(
    draft: StateDraft, number: int, given: Sequence[Given], owners: dict[int, int]
) -> list[int]:
    """Known sheets and names first. The others take the seats left over, in order, or new ones."""
    for index, seat in owners.items():
        _name(draft, seat, given[index].name)
    named = ((n, _named(draft.game, each.name)) for n, each in enumerate(given))
    seats = {n: seat for n, seat in named if seat is not None}
    taken = {*seats.values(), *owners.values()}
    seats |= owners
    strangers: dict[str | int, list[int]] = {}
    for index, each in enumerate(given):
        if index not in seats and (each.same_as is None or each.name):
            strangers.setdefault(fold(each.name) or index, []).append(index)
    firsts = [given[indices[0]] for indices in strangers.values()]
    left = _left_over(draft.game, firsts, taken)
    for indices, first, seat_left in zip(strangers.values(), firsts, left, strict=True):
        seat = _add_seat(draft, first.source) if seat_left is None else seat_left
        _name(draft, seat, first.name)
        seats |= dict.fromkeys(indices, seat)
    return [seats.get(index, seats.get(each.same_as or 0, 0)) for index, each in enumerate(given)]


def _left_over(game: Game, strangers: Sequence[Given], taken: set[int]) -> list[int | None]:
    """A seat for each, or None for a new one.

    Unnamed sheets have the first claim. A new name takes a seat without a name that they leave.
    """
    unnamed = [n for n, each in enumerate(strangers) if not each.name]
    left = [n for n in playing(game.seats) if n not in taken]
    nameless = [seat for seat in left if not game.seats[seat].name]
    left = left if unnamed else nameless
    names = [n for n, each in enumerate(strangers) if each.name and not each.name.isdecimal()]
    names = names[: max(0, min(len(nameless), len(left) - len(unnamed)))]
    if (unnamed or names) and len(left) > len(unnamed) + len(names):
        choices = ", ".join(game.seats[n].name or str(n + 1) for n in left)
        first = strangers[(unnamed + names)[0]].source
        raise BadInput(f"{first}: whose is it? Name it as NAME={first}, with one of: {choices}")
    if len(nameless) == len(left):
        seats = dict(zip(sorted(unnamed[: len(left)] + names), left, strict=False))
    else:
        seats = dict(zip(names, nameless, strict=False))
        seats |= zip(unnamed, [n for n in left if n not in seats.values()], strict=False)
    return [seats.get(n) for n in range(len(strangers))]


def _name(draft: StateDraft, number: int, name: str) -> None:
    """Give a seat that has no name one that no seat has."""
    seats = draft.game.seats
    if name and not seats[number].name and _named(draft.game, name) is None:
        draft.record(SeatsChanged(with_seat(seats, number, replace(seats[number], name=name))))


def _add_seat(draft: StateDraft, source: str) -> int:
    seats = draft.game.seats
    if len(seats) == MAX_SHEETS:
        raise BadInput(f"{source}: too many players: a game has at most {MAX_SHEETS}")
    draft.record(SeatsChanged((*seats, Seat())))
    return len(seats)
