"""The game of `kaleidos score --game`, in which the sheets bring the seats and the letters."""

from kiosk.game.moves import DeckShuffled, Move, SeatsChanged, SettingsChanged
from kiosk.rules.seats import Seats
from kiosk.rules.settings import Settings


def beginning(language: str, seats: Seats, seed: int) -> list[Move]:
    """From a lobby to where the first letter can come. The deck is for a table that plays on."""
    settings = Settings(language=language, rounds=26, reveal="lists", phones=True)
    deck = DeckShuffled(settings.shuffled_deck(seed), seed)
    return [SettingsChanged(settings), SeatsChanged(seats), deck]
