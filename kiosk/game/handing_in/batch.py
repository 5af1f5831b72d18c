"""A door for a whole round at once, with nobody there to ask: `kaleidos score --game`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kiosk.errors import BadInput
from kiosk.game.draft import StateDraft
from kiosk.game.handing_in import letters, pages, whose
from kiosk.game.moves import LetterDrawn, PictureChosen, SeatDealtIn, SeatsChanged
from kiosk.game.record import BEFORE_A_ROUND, Game, Phase
from kiosk.rules.hand_ins import MAX_PAGES, HandIn, Page, Stage
from kiosk.rules.seats import Seat, playing, with_seat
from kiosk.rules.settings import PICTURES
from kiosk.rules.sheets import MAX_SHEETS, Sheet
from kiosk.words import fold, initial

_LONGEST_MARK = 2
"""Ticks and points that were added after a round are read as so many characters."""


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
        if letters.played_with(game, number) == letter:
            letters.change(draft, number, letter)
            return number
    if game.phase not in BEFORE_A_ROUND:
        draft.record(PictureChosen(game.picture % PICTURES + 1))
    draft.show(Phase.COUNT_IN)
    draft.record(LetterDrawn(letter))
    return len(game.rounds)


def check_letter(game: Game, number: int, additions: Sequence[str]) -> None:
    """Refuse the next round's sheets under a letter that was played, whose round they would spoil.

    `additions` are their words that the game has not seen before.
    """
    round_, played = game.rounds[number], {each.letter for each in game.rounds}
    firsts = [initial(word, round_.language) for word in additions if len(word) > _LONGEST_MARK]
    strange = Counter(first for first in firsts if first.isalpha() and first not in played)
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
    named = {_named(game, each.name) for each in given if each.name}
    claims: list[tuple[float, int, str, int | None]] = []
    for index, each in enumerate(given):
        for strength, photo in each.claims if each.same_as is None else ():
            # A name puts right whose a sheet was taken to be in this round and since.
            paper = known[photo][0]
            seat = whose.seat_with(spent if _named(game, each.name) is not None else known, paper)
            claims.append((-round(strength, 3), index, paper, seat))
        if each.page.sheet and not each.name:
            grown = _grown_from(game, number, each.page.sheet)
            claims += [(-share, index, f"typed {n}", n) for share, n in grown if n not in named]
    papers: dict[int, str] = {}
    owners = {}
    for _, index, paper, seat in sorted(claims, key=lambda claim: claim[:2]):
        if index not in papers and paper not in papers.values():
            papers[index] = paper
            if seat is not None:
                owners[index] = seat
    return {index: paper for index, paper in papers.items() if given[index].page.photo}, owners


def _grown_from(game: Game, number: int, sheet: Sheet) -> list[tuple[float, int]]:
    """A typed list is a seat's if it begins with all that an earlier one of that seat held."""
    words = [fold(entry.text) for entry in sheet.entries]
    return [
        (len(before) / len(words), seat)
        for place, round_ in enumerate(game.rounds)
        for seat, hand_in in enumerate(round_.hand_ins)
        for page in hand_in.pages
        if page.sheet and (before := [fold(entry.text) for entry in page.sheet.entries])
        if before == (words[: len(before)] if place < number else words)
    ]


def _named(game: Game, name: str) -> int | None:
    """The seat with that name. One without a name goes by its number, from 1."""
    names = [fold(seat.name) or str(n + 1) for n, seat in enumerate(game.seats)]
    return names.index(fold(name)) if name and fold(name) in names else None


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
    players: dict[str | int, list[int]] = {}
    for index, each in enumerate(given):
        if index not in seats and (each.same_as is None or each.name):
            players.setdefault(fold(each.name) or index, []).append(index)
    game = draft.game
    is_anyones = any(isinstance(player, int) for player in players)
    left = [
        n for n in playing(game.seats) if n not in taken and (is_anyones or not game.seats[n].name)
    ]
    if players and len(left) > len(players):
        names = ", ".join(game.seats[n].name or str(n + 1) for n in left)
        first = given[next(iter(players.values()))[0]].source
        raise BadInput(f"{first}: whose is it? Name it as NAME={first}, with one of: {names}")
    for indices in players.values():
        name = given[indices[0]].name
        free = [n for n in left if not (name and game.seats[n].name)]
        seat = free[0] if free else _add_seat(draft, given[indices[0]].source)
        left = [n for n in left if n != seat]
        _name(draft, seat, name)
        seats |= dict.fromkeys(indices, seat)
    return [seats.get(index, 0) for index in range(len(given))]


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
