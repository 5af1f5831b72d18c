"""The identities of the table's actions, by which any surface finds one in a menu.

An action is offered once, as a menu's item. The button shows that item, and the host's page the
control made from it. Rulings on one word have their own identities, `kiosk.rules.offers.Kind`,
from which the phones' offers are drawn too.
"""

from enum import StrEnum

from kiosk.game.phrases import Phrase, phrase


class Act(StrEnum):
    TURN_AGAIN = "turn-again"
    END_ROUND = "end-round"
    REDRAW = "redraw"
    OTHER_PICTURE = "other-picture"

    TAKE_FOR = "take-for"
    KEEP = "keep"
    SKIP = "skip"
    BY_HAND = "by-hand"
    ALL_BY_HAND = "all-by-hand"
    RETAKE = "retake"
    GIVE = "give"
    MORE_FROM = "more-from"
    INSTEAD = "instead"
    LOOKALIKE = "lookalike"
    LEAVE_OUT = "leave-out"
    SWAP = "swap"
    CHANGE_LETTER = "change-letter"

    ADD_PLAYER = "add-player"
    SWAP_TEAM = "swap-team"
    CLEAR_SEATS = "clear-seats"

    END_GAME = "end-game"
    NEW_GAME = "new-game"
    REMATCH = "rematch"
    NEW_EVENING = "new-evening"
    POWER_OFF = "power-off"
    QUIT = "quit"

    def label(self, **values: str | int | Phrase) -> Phrase:
        return phrase(f"menu-{self}", **values)

    @property
    def question(self) -> Phrase:
        """For the acts that ask first."""
        return phrase(f"confirm-{self}")
