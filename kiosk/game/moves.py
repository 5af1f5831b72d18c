"""What is stored of a game: each move holds its result, and replaying them gives the game.

Moves say what happened, never which gesture or menu caused it, so stored games outlive changes to
the screens. Their field names, and their kinds in `kiosk.store.kinds`, are the storage format.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, assert_never

from kiosk.game.record import Arrival, Game, Phase, Vote
from kiosk.rules.evening import Evening
from kiosk.rules.pictures import Picture
from kiosk.rules.rounds import HandIn, LateList, Round, Stage
from kiosk.rules.rulings import Approval, Ruling, without_seat
from kiosk.rules.seats import Presence, Seats
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import Question, Sheet
from kiosk.rules.swaps import swapped


@dataclass(frozen=True, slots=True)
class GameOpened:
    settings: Settings
    seats: Seats
    evening: Evening = ()


@dataclass(frozen=True, slots=True)
class EveningBegun:
    """The earlier games leave the tally."""


@dataclass(frozen=True, slots=True)
class SettingsChanged:
    settings: Settings


@dataclass(frozen=True, slots=True)
class SeatsChanged:
    seats: Seats


@dataclass(frozen=True, slots=True)
class DeckShuffled:
    deck: str
    seed: int = 0


@dataclass(frozen=True, slots=True)
class PictureChosen:
    picture: int


@dataclass(frozen=True, slots=True)
class LetterDrawn:
    letter: str


@dataclass(frozen=True, slots=True)
class PictureDealt:
    picture: Picture


@dataclass(frozen=True, slots=True)
class RoundDropped:
    """The latest round is abandoned, and its letter goes to the bottom of the deck."""


@dataclass(frozen=True, slots=True)
class SandNoted:
    sand_s: float
    full_sand_s: float


@dataclass(frozen=True, slots=True)
class PhaseShown:
    phase: Phase
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class SheetHandedIn:
    seat: int
    hand_in: HandIn


@dataclass(frozen=True, slots=True)
class RoundRevealed:
    sheets: tuple[Sheet, ...]
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True, slots=True)
class SheetRecalled:
    """One seat hands in again after the reveal. Nothing is lost until the next reveal."""

    seat: int


@dataclass(frozen=True, slots=True)
class RulingMade:
    round: int
    ruling: Ruling


@dataclass(frozen=True, slots=True)
class RulingUndone:
    round: int
    ruling: int


@dataclass(frozen=True, slots=True)
class ApprovalDecided:
    round: int
    ruling: int
    approval: Approval


@dataclass(frozen=True, slots=True)
class VoteChanged:
    vote: Vote | None


@dataclass(frozen=True, slots=True)
class SeatDealtIn:
    """A seat that came after the letter was drawn plays the latest round after all."""

    seat: int


@dataclass(frozen=True, slots=True)
class LateListChanged:
    round: int
    late: LateList


@dataclass(frozen=True, slots=True)
class ArrivalsChanged:
    arrivals: tuple[Arrival, ...]


@dataclass(frozen=True, slots=True)
class SheetsSwapped:
    round: int
    first: int
    second: int


Move = (
    GameOpened
    | EveningBegun
    | SettingsChanged
    | SeatsChanged
    | DeckShuffled
    | PictureChosen
    | LetterDrawn
    | PictureDealt
    | RoundDropped
    | SandNoted
    | PhaseShown
    | SheetHandedIn
    | RoundRevealed
    | SheetRecalled
    | RulingMade
    | RulingUndone
    | ApprovalDecided
    | VoteChanged
    | SeatDealtIn
    | LateListChanged
    | ArrivalsChanged
    | SheetsSwapped
)


def replay(moves: Iterable[Move]) -> Game:
    """The game that `moves` lead to."""
    game = Game(Settings(), ())
    for move in moves:
        game = apply(game, move)
    return game


def apply(game: Game, move: Move) -> Game:
    match move:
        case GameOpened(settings, seats, evening):
            return Game(settings, _unsigned(seats), evening=evening)
        case EveningBegun():
            return replace(game, evening=())
        case SettingsChanged(settings):
            return replace(game, settings=settings)
        case SeatsChanged(seats):
            return replace(game, seats=seats)
        case DeckShuffled(deck, seed):
            return replace(game, deck=deck, seed=seed)
        case PictureChosen(picture):
            return replace(game, picture=picture)
        case LetterDrawn(letter):
            rounds = (*game.rounds, _new_round(game, letter))
            return replace(game, rounds=rounds, deck=game.deck.replace(letter, ""), arrivals=())
        case PictureDealt(dealt):
            return _with_round(game, -1, dealt=dealt)
        case RoundDropped():
            return _dropped(game)
        case SandNoted(sand_s, full_sand_s):
            return replace(game, sand_s=sand_s, full_sand_s=full_sand_s)
        case PhaseShown(phase, seat):
            return game.showing(phase, seat)
        case SheetHandedIn(seat, hand_in):
            return _with_round(game, -1, hand_ins=_put(game.round.hand_ins, seat, hand_in))
        case RoundRevealed(sheets, questions):
            return _revealed(game, sheets, questions)
        case SheetRecalled(seat):
            return _recalled(game, seat)
        case RulingMade(number, ruling):
            return _with_round(game, number, rulings=(*game.rounds[number].rulings, ruling))
        case RulingUndone(number, serial):
            rulings = game.rounds[number].rulings
            undone = replace(rulings[serial], undone=True)
            return _with_round(game, number, rulings=_put(rulings, serial, undone))
        case ApprovalDecided(number, serial, approval):
            rulings = game.rounds[number].rulings
            decided = replace(rulings[serial], approval=approval, undone=approval != Approval.GIVEN)
            return _with_round(game, number, rulings=_put(rulings, serial, decided))
        case VoteChanged(vote):
            return replace(game, vote=vote)
        case SeatDealtIn(seat):
            return _dealt_in(game, seat)
        case LateListChanged(number, late):
            others = (each for each in game.rounds[number].late_lists if each.seat != late.seat)
            return _with_round(game, number, late_lists=(*others, late))
        case ArrivalsChanged(arrivals):
            return replace(game, arrivals=arrivals)
        case SheetsSwapped(number, first, second):
            round_ = swapped(game.rounds[number], first, second)
            return replace(game, rounds=_put(game.rounds, number, round_))
        case _:
            assert_never(move)


def _new_round(game: Game, letter: str) -> Round:
    return Round(
        letter=letter,
        picture=game.picture,
        earlier="".join(round_.letter for round_ in game.rounds),
        language=game.settings.language,
        unique_points=game.settings.unique_points,
        shared_points=game.settings.shared_points,
        hand_ins=tuple(
            HandIn(Stage.WAITING if seat.presence is Presence.PLAYING else Stage.ABSENT)
            for seat in game.seats
        ),
        readings=(Sheet(),) * len(game.seats),
        handicaps=tuple(s.handicap * (s.presence is Presence.PLAYING) for s in game.seats),
    )


def _dropped(game: Game) -> Game:
    letter, rounds = game.round.letter, game.rounds[:-1]
    deck, redrawn = game.deck + letter, game.redrawn + letter
    return replace(game, rounds=rounds, deck=deck, redrawn=redrawn, arrivals=())


def _unsigned(seats: Seats) -> Seats:
    """A new game keeps the handwritten names, but knows no sheet."""
    return tuple(replace(s, signed_sheet=None, players=_unsigned(s.players)) for s in seats)


def _dealt_in(game: Game, seat: int) -> Game:
    round_ = game.round
    more = len(game.seats) - len(round_.hand_ins)
    hand_ins = _put(round_.hand_ins + (HandIn(Stage.ABSENT),) * more, seat, HandIn())
    return _with_round(game, -1, hand_ins=hand_ins, readings=round_.readings + (Sheet(),) * more)


def _recalled(game: Game, seat: int) -> Game:
    round_ = game.round
    kept = tuple(replace(h, sheet=s) for h, s in zip(round_.hand_ins, round_.readings, strict=True))
    hand_ins = _put(kept, seat, HandIn())
    return _with_round(game, -1, hand_ins=hand_ins, first_hand_ins=kept, revealed=False)


def _revealed(game: Game, sheets: tuple[Sheet, ...], questions: tuple[Question, ...]) -> Game:
    """Questions and rulings about a sheet go when another takes its place."""
    round_ = game.round
    old_questions, rulings = round_.questions, round_.rulings
    for seat, first in enumerate(round_.first_hand_ins):
        if round_.hand_ins[seat] != first:
            old_questions = tuple(q for q in old_questions if all(s != seat for s, _ in q.entries))
            rulings = without_seat(rulings, seat)
    return _with_round(
        game,
        -1,
        readings=sheets,
        questions=old_questions + questions,
        rulings=rulings,
        first_hand_ins=(),
        revealed=True,
    )


def _with_round(game: Game, number: int, **changes: Any) -> Game:
    return replace(game, rounds=_put(game.rounds, number, replace(game.rounds[number], **changes)))


def _put(items: tuple[Any, ...], index: int, item: object) -> tuple[Any, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
