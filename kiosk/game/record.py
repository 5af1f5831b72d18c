"""The part of a game that is stored: everything but menus, cursors and the clock."""

from dataclasses import dataclass, replace
from enum import StrEnum

from kiosk.rules.evening import Evening
from kiosk.rules.hand_ins import Page
from kiosk.rules.pictures import Spot
from kiosk.rules.rounds import Round
from kiosk.rules.rulings import Reason
from kiosk.rules.seats import Seats
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import EntryRef


class Phase(StrEnum):
    """The screens of a game, in the order in which they come."""

    RESUME = "resume"
    """Offered at start-up over whatever phase the stored game is in; never stored itself."""
    LOBBY = "lobby"
    RULES = "rules"
    """Before the first game of an evening."""
    PICTURE = "picture"
    READY = "ready"
    COUNT_IN = "count_in"
    COUNTDOWN = "countdown"
    PAUSED = "paused"
    TIME_UP = "time_up"
    """Comes in place of HAND_IN when the camera does not score."""
    HAND_IN = "hand_in"
    READING = "reading"
    QUESTION = "question"
    SHOW = "show"
    """The words one by one. With plain lists, SHARED and UNIQUE come in its place."""
    SHARED = "shared"
    UNIQUE = "unique"
    HAND_SCORE = "hand_score"
    STANDINGS = "standings"
    FINISHED = "finished"


BEFORE_A_ROUND = (Phase.LOBBY, Phase.RULES, Phase.PICTURE, Phase.READY)
WRITING = (Phase.COUNT_IN, Phase.COUNTDOWN, Phase.PAUSED)
COLLECTING = (Phase.HAND_IN, Phase.READING)
REVIEWING = (
    Phase.QUESTION,
    Phase.SHOW,
    Phase.SHARED,
    Phase.UNIQUE,
    Phase.HAND_SCORE,
    Phase.STANDINGS,
)


@dataclass(frozen=True, slots=True)
class Vote:
    """A challenge that the table is deciding."""

    round: int
    entries: tuple[EntryRef, ...]
    word: str
    reason: Reason
    by: int | None = None
    stands: tuple[int, ...] = ()
    """The seats whose phones have voted for the word."""
    falls: tuple[int, ...] = ()
    spot: Spot | None = None
    """Where the writer points."""


@dataclass(frozen=True, slots=True)
class Arrival:
    """A photo on its way to a seat. It is recognised, given its seat, and read."""

    photo: str
    round: int = -1
    """-1 in the lobby."""

    # What its door says.
    said: int | None = None
    """The seat for which it was handed in."""
    adds: bool = False
    """It is one more page. Otherwise it takes the place of those that the seat has in."""
    is_retake: bool = False
    """The table has asked for the seat's pages to be replaced."""
    asks: bool = False
    """Its door calls no seat, so an unknown sheet is not taken for the called one's."""
    beside: tuple[str, ...] = ()
    """The photos that were cut from the same one. However alike, they are other sheets."""
    phone: str | None = None

    # What is found out.
    paper: str | None = None
    """As `Page.paper`, once it has been compared with the known sheets."""
    is_same: bool = False
    """It has no more ink and no less than the photo that it resembles."""
    is_full: bool = False
    glimpse: str | None = None
    """The crop of one of its words."""
    is_displaced: bool = False
    """The seat that it was given has since laid its own sheet. It is not guessed at again."""
    seat: int | None = None
    page: Page | None = None
    """Once it has been read and found good."""

    @property
    def is_unplaced(self) -> bool:
        """Its seat is in doubt. One from a seat's own door is read before anybody is asked."""
        return self.seat is None and bool(self.paper if self.said is None else self.page)


@dataclass(frozen=True, slots=True)
class Call:
    """The table has asked for one seat's sheet to be laid under the camera."""

    round: int
    seat: int
    adds: bool
    phase: Phase
    """The screen on which it asked."""


@dataclass(frozen=True)
class Game:
    settings: Settings
    seats: Seats
    phase: Phase = Phase.LOBBY
    seat: int | None = None
    """The seat that is called (HAND_IN) or shown (SHOW, UNIQUE, HAND_SCORE)."""
    deck: str = ""
    """The letters still to come, the next one first."""
    picture: int = 1
    """The picture of the round in play, or of the coming one."""
    rounds: tuple[Round, ...] = ()
    sand_s: float = 0.0
    """The time left when it was last noted."""
    full_sand_s: float = 0.0
    vote: Vote | None = None
    arrivals: tuple[Arrival, ...] = ()
    call: Call | None = None
    kept_sheets: tuple[str, ...] = ()
    """The last photo of each sheet of the evening's earlier games, for its ink."""
    redrawn: str = ""
    """The letters of abandoned rounds, whose words may be on the sheets too."""
    seed: int = 0
    """What the deck was shuffled with. It tells this game from the next."""
    evening: Evening = ()
    """The games before this one."""
    bookmark: tuple[Phase, int | None] | None = None
    """The screen of this round's results to come back to after a retake or a question."""

    def showing(self, phase: Phase, seat: int | None) -> "Game":
        bookmark = None if phase is Phase.COUNT_IN else self.bookmark
        if phase in REVIEWING and phase is not Phase.QUESTION:
            bookmark = phase, seat
        return replace(self, phase=phase, seat=seat, bookmark=bookmark)

    @property
    def round(self) -> Round:
        """The latest round. There is one from COUNT_IN on."""
        return self.rounds[-1]

    @property
    def round_number(self) -> int:
        """Of the round in play, or of the coming one, from 1."""
        return len(self.rounds) + (self.phase in BEFORE_A_ROUND)

    @property
    def is_last_round(self) -> bool:
        return len(self.rounds) >= self.settings.round_count
