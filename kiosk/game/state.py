"""All that a screen shows: the stored game, and the menus and clock that are not stored."""

import math
from dataclasses import dataclass
from enum import StrEnum

from kiosk.game.phrases import Phrase
from kiosk.game.record import Game, Phase
from kiosk.game.show.beats import BeatKind, Playhead
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import EntryRef

COUNT_IN_S = 3.0
WARNING_S = 10.0
GUARD_S = 0.6
"""A screen ignores the button for this long after it appears."""
SUSPENSE_S = 2.0
"""The last screen runs through the game for this long before it, or the ring, names the winner."""
WINNER_GUARD_S = 4.0
"""The winner's screen ignores a tap for longer, since there is no way back to it."""
MENU_TIMEOUT_S = 90.0
LONG_TIMEOUT_S = 600.0
"""For the menus that a table argues or scans in front of, with no hand on the button."""
NOTICE_S = 5.0


class Topic(StrEnum):
    """What a menu is about."""

    MAIN = "main"
    MORE = "more"
    CONFIRM = "confirm"
    SET_UP = "set_up"
    LEAVER = "leaver"
    HANDICAP = "handicap"
    LAST_GAME = "last_game"
    TALLY = "tally"
    SETTINGS = "settings"
    SETTING = "setting"
    LETTERS = "letters"
    CARDS = "cards"
    PLAYERS = "players"
    PLAYER = "player"
    SWAP_TEAM = "swap_team"
    HAND_INS = "hand_ins"
    MORE_FROM = "more_from"
    LETTER = "letter"
    SWAP = "swap"
    SWAP_WITH = "swap_with"
    PHONES = "phones"
    ROUNDS = "rounds"
    SHEETS = "sheets"
    SHEET = "sheet"
    WORDS = "words"
    WORD = "word"
    READINGS = "readings"
    OFFERS = "offers"
    ADD = "add"
    ADD_SHARED = "add_shared"
    ADJUST = "adjust"
    RECOUNT = "recount"
    UNDO = "undo"
    LATE_LIST = "late_list"
    KEYBOARD = "keyboard"
    # These are put to the table without being opened.
    PICTURE = "picture"
    QUESTION = "question"
    APPROVAL = "approval"
    VOTE = "vote"
    WHOSE = "whose"


@dataclass(frozen=True, slots=True)
class OpenMenu:
    """An open menu. Its topic says which of the other fields matter."""

    topic: Topic
    cursor: int = 0
    round: int = 0
    seat: int = 0
    entry: EntryRef = (0, 0)
    key: str = ""
    """The setting, the thing to confirm, a kind of offer, or what is typed: name, word or add."""
    text: str = ""


@dataclass(frozen=True, slots=True)
class Notice:
    """A line shown over any screen for NOTICE_S."""

    text: Phrase
    at_s: float
    is_warning: bool = False


@dataclass(frozen=True, slots=True)
class Count:
    """A sheet being counted by hand: first its unique words, then its shared ones."""

    unique: int = 0
    shared: int | None = None


@dataclass(frozen=True)
class State:
    game: Game
    seed: int = 0
    """Shuffles the next deck."""
    next_settings: Settings | None = None
    """For the game after a resumed one, which keeps its own whatever the config file now says."""
    last_game: Game | None = None
    """The last finished game before this one, for a phone that was away at its end."""
    offers_resume: bool = False
    explains: bool = True
    """Until a game has been finished since start-up, each screen explains itself."""
    menus: tuple[OpenMenu, ...] = ()
    cursor: int = 0
    """In a question, a vote or the choice of picture."""
    leaf: int = 0
    """Which screenful of a long list of words."""
    playhead: Playhead | None = None
    count: Count | None = None
    notice: Notice | None = None
    is_capturing: bool = False
    seen_seat: int | None = None
    """The seat to which the latest sheet without a stated seat went."""
    is_in_suspense: bool = False
    """The game has just ended, and the screen has not named the winner yet."""
    lists_due_s: float | None = None
    """Until then nothing is revealed, as a team's other phones may be sending their lists."""
    blurred_photo: str | None = None
    """The latest photo that was refused as blurred."""
    words_per_leaf: int = 30
    camera_works: bool = True
    since_s: float = 0.0
    """When the screen or menu on show appeared."""
    phase_since_s: float = 0.0
    """When the screen beneath any menu appeared: its animations start here."""
    touched_s: float = 0.0
    deadline_s: float = 0.0
    """When the count-in or the sand runs out."""
    ticked_s: float = 0.0

    @property
    def phase(self) -> Phase:
        return Phase.RESUME if self.offers_resume else self.game.phase

    @property
    def is_timed(self) -> bool:
        return self.phase in (Phase.COUNT_IN, Phase.COUNTDOWN)

    def left_s(self, now_s: float) -> float:
        """What is left of the count-in, or else of the sand."""
        return max(0.0, self.deadline_s - now_s) if self.is_timed else self.game.sand_s

    @property
    def wake_s(self) -> float | None:
        """When a Tick is next due: each second of the time, for the show, or to close a menu."""
        if self.is_timed:
            return self.deadline_s - max(0, math.ceil(self.deadline_s - self.ticked_s - 1e-6) - 1)
        if self.is_in_suspense:
            return self.phase_since_s + SUSPENSE_S
        if self.lists_due_s is not None:
            return self.lists_due_s
        if not self.menus:
            return self.playhead.wake_s if self.playhead else None
        top = self.menus[-1]
        is_lingered_on = top.topic in (Topic.WORD, Topic.PHONES) and not top.key
        return self.touched_s + (LONG_TIMEOUT_S if is_lingered_on else MENU_TIMEOUT_S)

    @property
    def words(self) -> tuple[tuple[EntryRef, ...], ...]:
        """All the words of a screen that lists them, each with its entries."""
        if self.phase is Phase.SHARED:
            return self.game.round.shared_words
        is_listed = self.playhead is not None and self.playhead.beat.kind is BeatKind.LIST
        if (is_listed or self.phase is Phase.UNIQUE) and self.game.seat is not None:
            return tuple((ref,) for ref in self.game.round.own_words(self.game.seat))
        return ()

    @property
    def leaf_count(self) -> int:
        return max(1, math.ceil(len(self.words) / self.words_per_leaf))

    @property
    def words_on_leaf(self) -> tuple[tuple[EntryRef, ...], ...]:
        start = min(self.leaf, self.leaf_count - 1) * self.words_per_leaf
        return self.words[start : start + self.words_per_leaf]
