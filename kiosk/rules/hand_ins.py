"""What one seat hands in for one round: any number of pages."""

from dataclasses import dataclass, replace
from enum import StrEnum

from kiosk.rules.sheets import Problem, Sheet

MAX_PAGES = 8


class Stage(StrEnum):
    """How far a seat's hand-in has come."""

    WAITING = "waiting"
    TAKEN = "taken"
    """A photo is on its way to the seat. `HandIn.stage` never says so."""
    READ = "read"
    TYPED = "typed"
    BY_HAND = "by_hand"
    SKIPPED = "skipped"
    ABSENT = "absent"


WITH_PAGES = (Stage.TAKEN, Stage.READ, Stage.TYPED)


@dataclass(frozen=True, slots=True)
class Page:
    """One side of a piece of paper, or a typed list."""

    photo: str | None = None
    sheet: Sheet | None = None
    """The entries of a typed list."""
    paper: str | None = None
    """The same for all photos of one side of one piece of paper: the name of the first."""
    taken_in: int = 0
    """The latest round when the photo was taken. Its ink is spent for the rounds after that."""
    initials: str = ""
    """The first letter of each of its new entries."""
    is_full: bool = False
    """The writing reaches the foot, so the list may run over."""
    is_doubted: bool = False
    """It does not look like this round's list, and nobody has said yet that it is."""
    phone: str | None = None
    """The phone that sent it."""
    is_settled: bool = False
    """Its entries are among the round's `readings`."""

    @property
    def is_fresh(self) -> bool:
        """It is the first photo of its paper."""
        return self.photo is not None and self.paper == self.photo


@dataclass(frozen=True, slots=True)
class HandIn:
    stage: Stage = Stage.WAITING
    pages: tuple[Page, ...] = ()
    problem: Problem | None = None
    """Why the seat's latest photo was not used."""
    bad_photos: int = 0

    @classmethod
    def of(cls, *pages: Page) -> "HandIn":
        if not pages:
            return cls()
        return cls(Stage.READ if any(page.photo for page in pages) else Stage.TYPED, pages)

    @property
    def photos(self) -> tuple[str, ...]:
        return tuple(page.photo for page in self.pages if page.photo)

    @property
    def is_doubted(self) -> bool:
        return any(page.is_doubted for page in self.pages)

    def settled(self, is_settled: bool = True) -> "HandIn":
        return replace(self, pages=tuple(replace(x, is_settled=is_settled) for x in self.pages))

    def confirmed(self) -> "HandIn":
        return replace(self, pages=tuple(replace(x, is_doubted=False) for x in self.pages))
