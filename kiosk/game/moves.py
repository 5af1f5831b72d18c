"""What is stored of a game: each move holds its result, and replaying them gives the game.

Moves say what happened, never which gesture or menu caused it, so stored games outlive changes to
the screens. Their field names, and their kinds in `kiosk.store.kinds`, are the storage format.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, assert_never

from kiosk.game import first_moves
from kiosk.game.first_moves import SheetHandedIn, SheetRecalled
from kiosk.game.record import Arrival, Call, Game, Phase, Vote
from kiosk.rules.amending import put, with_hand_in, with_letter, with_pages_read
from kiosk.rules.evening import Evening
from kiosk.rules.hand_ins import HandIn, Stage
from kiosk.rules.pictures import Picture
from kiosk.rules.rounds import LateList, Round
from kiosk.rules.rulings import Approval, Ruling
from kiosk.rules.seats import Presence, Seats
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import Question, Sheet
from kiosk.rules.swaps import swapped


@dataclass(frozen=True, slots=True)
class GameOpened:
    settings: Settings
    seats: Seats
    evening: Evening = ()
    kept_sheets: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class EveningBegun:
    """The earlier games leave the tally, and their sheets are forgotten."""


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
class HandInChanged:
    round: int
    seat: int
    hand_in: HandIn


@dataclass(frozen=True, slots=True)
class RoundRevealed:
    sheets: tuple[Sheet, ...]
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True, slots=True)
class PagesRead:
    """After the reveal: the entries of a seat's pages that were not settled."""

    round: int
    seat: int
    sheet: Sheet
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True, slots=True)
class CallChanged:
    call: Call | None


@dataclass(frozen=True, slots=True)
class LetterChanged:
    round: int
    letter: str


@dataclass(frozen=True, slots=True)
class SheetsForgotten:
    """These of `Game.kept_sheets` are remembered no longer."""

    photos: tuple[str, ...]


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
    """A seat that came after the letter was drawn plays that round after all."""

    seat: int
    round: int = -1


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
    | HandInChanged
    | PagesRead
    | CallChanged
    | LetterChanged
    | SheetsForgotten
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
        case GameOpened(settings, seats, evening, kept):
            return Game(settings, _unsigned(seats), evening=evening, kept_sheets=kept)
        case EveningBegun():
            return replace(game, evening=(), kept_sheets=())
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
            arrivals = tuple(each for each in game.arrivals if each.round >= 0)
            deck = game.deck.replace(letter, "")
            return replace(game, rounds=rounds, deck=deck, arrivals=arrivals)
        case PictureDealt(dealt):
            return _with_round(game, -1, dealt=dealt)
        case RoundDropped():
            return _dropped(game)
        case SandNoted(sand_s, full_sand_s):
            return replace(game, sand_s=sand_s, full_sand_s=full_sand_s)
        case PhaseShown(phase, seat):
            return game.showing(phase, seat)
        case HandInChanged(number, seat, hand_in):
            return _as_round(game, number, with_hand_in(game.rounds[number], seat, hand_in))
        case PagesRead(number, seat, sheet, questions):
            round_ = with_pages_read(game.rounds[number], seat, sheet, questions)
            return _as_round(game, number, round_)
        case CallChanged(call):
            return replace(game, call=call)
        case LetterChanged(number, letter):
            return _with_letter(game, number, letter)
        case SheetsForgotten(photos):
            return replace(game, kept_sheets=tuple(x for x in game.kept_sheets if x not in photos))
        case SheetHandedIn():
            return _as_round(game, -1, first_moves.handed_in(game.rounds, move))
        case RoundRevealed(sheets, questions):
            return _revealed(game, sheets, questions)
        case SheetRecalled(seat):
            return _as_round(game, -1, first_moves.recalled(game.round, seat))
        case RulingMade(number, ruling):
            return _with_round(game, number, rulings=(*game.rounds[number].rulings, ruling))
        case RulingUndone(number, serial):
            rulings = game.rounds[number].rulings
            undone = replace(rulings[serial], undone=True)
            return _with_round(game, number, rulings=put(rulings, serial, undone))
        case ApprovalDecided(number, serial, approval):
            rulings = game.rounds[number].rulings
            decided = replace(rulings[serial], approval=approval, undone=approval != Approval.GIVEN)
            return _with_round(game, number, rulings=put(rulings, serial, decided))
        case VoteChanged(vote):
            return replace(game, vote=vote)
        case SeatDealtIn(seat, number):
            return _dealt_in(game, number, seat)
        case LateListChanged(number, late):
            others = (each for each in game.rounds[number].late_lists if each.seat != late.seat)
            return _with_round(game, number, late_lists=(*others, late))
        case ArrivalsChanged(arrivals):
            latest = len(game.rounds) - 1
            dated = (replace(each, round=latest) if each.round < 0 else each for each in arrivals)
            return replace(game, arrivals=tuple(dated))
        case SheetsSwapped(number, first, second):
            return _as_round(game, number, swapped(game.rounds[number], first, second))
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
    arrivals = tuple(each for each in game.arrivals if each.round < len(rounds))
    return replace(game, rounds=rounds, deck=deck, redrawn=redrawn, arrivals=arrivals, call=None)


def _with_letter(game: Game, number: int, letter: str) -> Game:
    """The two letters change places, if the new one is in the deck."""
    deck = game.deck
    if letter in deck:
        deck = deck.replace(letter, "") + game.rounds[number].letter
    rounds = with_letter(game.rounds, number, letter)
    bookmark = game.bookmark if rounds[-1].revealed else None
    return replace(game, rounds=rounds, deck=deck, bookmark=bookmark)


def _unsigned(seats: Seats) -> Seats:
    """A new game keeps the handwritten names, and everyone may sign a new sheet."""
    return tuple(replace(s, signed_sheet=None, players=_unsigned(s.players)) for s in seats)


def _dealt_in(game: Game, number: int, seat: int) -> Game:
    round_ = game.rounds[number]
    more = len(game.seats) - len(round_.hand_ins)
    hand_ins = put(round_.hand_ins + (HandIn(Stage.ABSENT),) * more, seat, HandIn())
    readings = round_.readings + (Sheet(),) * more
    return _with_round(game, number, hand_ins=hand_ins, readings=readings)


def _revealed(game: Game, sheets: tuple[Sheet, ...], questions: tuple[Question, ...]) -> Game:
    round_ = first_moves.after_recall(game.round)
    revealed = replace(
        round_,
        hand_ins=tuple(each.settled() for each in round_.hand_ins),
        readings=sheets,
        questions=round_.questions + questions,
        revealed=True,
    )
    return _as_round(game, -1, revealed)


def _with_round(game: Game, number: int, **changes: Any) -> Game:
    return _as_round(game, number, replace(game.rounds[number], **changes))


def _as_round(game: Game, number: int, round_: Round) -> Game:
    return replace(game, rounds=put(game.rounds, number, round_))
