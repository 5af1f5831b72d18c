"""The errors that a user can put right."""


class BadInput(ValueError):
    """A file, option or upload that cannot be used. The message names it and the cause."""


class TooLarge(BadInput):
    """An input past one of the stated limits of size."""
