"""Everything that can happen to a game. All of it arrives on one queue."""

from dataclasses import dataclass
from typing import Literal

from kiosk.game.effects import ReadRound
from kiosk.game.pictures.dealing import PictureMade, PictureTrouble
from kiosk.rules.pictures import Spot
from kiosk.rules.rulings import Reason
from kiosk.rules.sheets import EntryRef, Problem, Reading, Sheet

# The button and the clock.


@dataclass(frozen=True, slots=True)
class Tap:
    pass


@dataclass(frozen=True, slots=True)
class Hold:
    pass


@dataclass(frozen=True, slots=True)
class LongHold:
    """The button was kept down well past a hold, or Escape was pressed: leave every menu."""


@dataclass(frozen=True, slots=True)
class Press:
    """The button has gone down. The gesture that it makes is still to come."""


@dataclass(frozen=True, slots=True)
class Tick:
    """The time that `State.wake_s` asked for has come."""


# Shortcuts by touch, mouse and keys.


@dataclass(frozen=True, slots=True)
class Pick:
    """Choose this item of the menu on show."""

    index: int


@dataclass(frozen=True, slots=True)
class Nudge:
    """Move the menu's cursor, or change the count, by this much."""

    by: int


@dataclass(frozen=True, slots=True)
class Back:
    """Leave the menu, or go to the screen before."""


@dataclass(frozen=True, slots=True)
class WordTouch:
    """Open the menu of this entry of the latest round."""

    entry: EntryRef


@dataclass(frozen=True, slots=True)
class SeatTouch:
    """Call this seat's sheet now, or open the seat's menu."""

    seat: int


@dataclass(frozen=True, slots=True)
class Keystroke:
    """Characters for the keyboard page, or digits for a count. A backspace (\\b) erases."""

    text: str


# The screen, the camera and the reader. `round` is a position in `Game.rounds`.


@dataclass(frozen=True, slots=True)
class Surroundings:
    words_per_leaf: int
    camera_works: bool


@dataclass(frozen=True, slots=True)
class SheetStill:
    """A new sheet lies still under the camera."""


@dataclass(frozen=True, slots=True)
class PhotoTaken:
    """As `TakePhoto` asked. In the lobby, where `round` is -1, it signs a guest in."""

    round: int
    seat: int | None
    photo: str


@dataclass(frozen=True, slots=True)
class PhotoBlank:
    """The photo shows no writing. The seat is still called."""


@dataclass(frozen=True, slots=True)
class PhotoRefused:
    """The file that stood in for a photo is none. The seat is still called."""

    cause: str


@dataclass(frozen=True, slots=True)
class CameraFailure:
    round: int
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class NameRead:
    """`signature` names the picture of the name. It is None if the sheet signs nobody in."""

    photo: str
    signature: str | None = None
    text: str = ""
    like: str | None = None
    """Another photo of the same sheet."""


@dataclass(frozen=True, slots=True)
class PhotoRecognised:
    photo: str
    like: str | None = None
    """The latest other photo of the same sheet; None for a sheet that is not known."""
    glimpse: str | None = None
    is_same: bool = False
    """It has no more ink than `like`, and no less."""
    is_full: bool = False


@dataclass(frozen=True, slots=True)
class PhotoRead:
    photo: str
    problem: Problem | None = None
    continues: str | None = None
    """The photo of the same sheet from before this round."""
    has_words: bool = True
    """Some of its new writing has this round's letter."""
    initials: str = ""


@dataclass(frozen=True, slots=True)
class ReaderFailure:
    photo: str


@dataclass(frozen=True, slots=True)
class RoundRead:
    """`reading` is None if the reader failed on the round as a whole.

    It has a sheet for each seat, with the entries of the job's photos alone.
    """

    job: ReadRound
    reading: Reading | None


@dataclass(frozen=True, slots=True)
class Remark:
    """Something for the table to read, already in its language."""

    text: str


@dataclass(frozen=True, slots=True)
class InkGone:
    """Nothing is left of these of `Game.kept_sheets`."""

    photos: tuple[str, ...]


# Phones. `phone` is what `Seat.phone` holds, so a phone can act only as its own seat.


@dataclass(frozen=True, slots=True)
class SeatClaim:
    """Take a free seat (None: a new one), or give one's own seat another name."""

    phone: str
    seat: int | None
    name: str = ""


@dataclass(frozen=True, slots=True)
class SeatRelease:
    """Give up one's seat, which gets back the name that it had."""

    phone: str


@dataclass(frozen=True, slots=True)
class RoundEntry:
    """Play the round whose letter was drawn before one sat down."""

    phone: str
    round: int


@dataclass(frozen=True, slots=True)
class SheetConfirmation:
    """The photo that the kiosk doubts does show the right sheet."""

    phone: str
    round: int


@dataclass(frozen=True, slots=True)
class LateWords:
    """A typed list for a round that is revealed, for the host to admit."""

    phone: str
    round: int
    words: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class MissedWords:
    """Add words to one's sheet. Of a whole list, only those that the sheet lacks are added."""

    phone: str
    round: int
    words: tuple[str, ...]
    is_whole_list: bool = False


@dataclass(frozen=True, slots=True)
class PhoneSheet:
    """Hand in a photo, by its name in the album, or a typed list."""

    phone: str
    round: int
    sheet: str | Sheet
    adds: bool = False
    """It is one more page, and replaces nothing."""


@dataclass(frozen=True, slots=True)
class SheetAnswer:
    """Answer the question about a photo that this phone sent, with an `Act`."""

    phone: str
    round: int
    act: str


@dataclass(frozen=True, slots=True)
class Correction:
    """Say what one's own entry is (None: crossed out). This also answers a question about it."""

    phone: str
    round: int
    entry: int
    text: str | None
    was: str | None = None
    """The entry's text as the phone showed it. If it has changed since, nothing is done."""


@dataclass(frozen=True, slots=True)
class Ballot:
    """`round` and `entry` (the vote's first) keep a late ballot out of the next vote."""

    phone: str
    round: int
    entry: EntryRef
    stands: bool


@dataclass(frozen=True, slots=True)
class OfferTaken:
    """Take the offer with this `Offer.key` on an entry. With no `phone`, the host does."""

    round: int
    entry: EntryRef
    key: str
    text: str = ""
    reason: Reason = Reason.NOT_THERE
    phone: str | None = None


@dataclass(frozen=True, slots=True)
class Pointing:
    """A touch of the picture in a challenge. With no `phone`, on a screen that the table shares."""

    spot: Spot
    phone: str | None = None


# The host's page.


@dataclass(frozen=True, slots=True)
class HostOrder:
    """Use the control with this key, among those of `kiosk.game.hosting.panels`."""

    key: str
    about: tuple[int, ...] = ()
    text: str = ""
    sheets: tuple[str | Sheet, ...] = ()
    """Photos, by their names in the album, or a typed list."""


@dataclass(frozen=True, slots=True)
class TotalsCarried:
    """Begin a game with the points of the rounds `earlier`. `letter`, if any, awaits its sheets."""

    language: str
    earlier: str
    letter: str
    names: tuple[str, ...]
    points: tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True)
class ShowOrder:
    """Set the show's pace. `beat` names the one to stop on, which may have just gone by."""

    action: Literal["skip", "stop", "go_on", "end"]
    beat: str = ""


HostEvent = HostOrder | TotalsCarried
PhoneEvent = (
    SeatClaim
    | SeatRelease
    | RoundEntry
    | PhoneSheet
    | SheetConfirmation
    | LateWords
    | MissedWords
    | Correction
    | SheetAnswer
    | Ballot
)
Gesture = Tap | Hold | LongHold | Pick | Nudge | Back | WordTouch | SeatTouch | Keystroke
CaptureOutcome = PhotoTaken | PhotoBlank | PhotoRefused | CameraFailure
ReaderEvent = NameRead | PhotoRecognised | PhotoRead | ReaderFailure | RoundRead | InkGone
SheetEvent = SheetStill | CaptureOutcome | ReaderEvent
PictureEvent = PictureMade | PictureTrouble | Pointing
Event = (
    HostEvent
    | ShowOrder
    | Gesture
    | Press
    | Tick
    | Surroundings
    | Remark
    | SheetEvent
    | PhoneEvent
    | OfferTaken
    | PictureEvent
)
