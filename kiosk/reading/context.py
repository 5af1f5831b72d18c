"""What the game knows about a round before it sees the sheets."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class RoundContext:
    letter: str | None
    """The round's letter, or None to read every line as it stands."""
    earlier: str = ""
    """The letters of earlier rounds, whose words may still be on the sheet."""
    language: str = "en"
    prior: Mapping[str, int] = field(default_factory=dict)
    """How often each word has been accepted for this picture before."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "letter", self.letter.upper() if self.letter else None)
        object.__setattr__(self, "earlier", self.earlier.upper().replace(self.letter or " ", ""))
