"""The errors that a user can put right."""

from enum import StrEnum, auto


class Flaw(StrEnum):
    """What is wrong with a file, for the pages to say in the game's language."""

    EMPTY = auto()
    NOT_AN_IMAGE = auto()
    DAMAGED = auto()
    NOT_TEXT = auto()
    TOO_MANY_MEGABYTES = auto()
    TOO_MANY_MEGAPIXELS = auto()
    NO_MEMORY = auto()
    TOO_MANY_ENTRIES = auto()
    ENTRY_TOO_LONG = auto()
    TOO_MANY_SHEETS = auto()
    LIST_OF_NOBODY = auto()


class BadInput(ValueError):
    """A file, option or upload that cannot be used. The message names it and the cause."""

    def __init__(self, message: str, flaw: Flaw | None = None, limit: int | None = None) -> None:
        super().__init__(message)
        self.flaw = flaw
        self.limit = limit


class TooLarge(BadInput):
    """An input past one of the stated limits of size."""
