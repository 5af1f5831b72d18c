"""Every way from one phase to another. The tests hold the machine to it, and the docs draw it."""

from dataclasses import dataclass

from kiosk.game.gestures import BUTTON
from kiosk.game.record import REVIEWING, Phase

ANY = tuple(Phase)
_BETWEEN = Phase.PICTURE, Phase.READY


@dataclass(frozen=True, slots=True)
class Transition:
    sources: tuple[Phase, ...]
    cause: str
    targets: tuple[Phase, ...]


_BY_THE_BUTTON = tuple(
    Transition((phase,), gesture, binding.leads_to)
    for phase, bindings in BUTTON.items()
    for gesture, binding in zip(("tap", "hold"), bindings, strict=True)
    if binding.leads_to
)

TRANSITIONS = (
    *_BY_THE_BUTTON,
    Transition((Phase.COUNT_IN,), "time", (Phase.COUNTDOWN,)),
    Transition((Phase.COUNTDOWN,), "time", (Phase.HAND_IN, Phase.TIME_UP)),
    Transition((Phase.SHOW,), "time", (Phase.HAND_SCORE, Phase.STANDINGS)),
    Transition((Phase.HAND_IN,), "all in", (Phase.READING,)),
    Transition((Phase.READING,), "bad photo", (Phase.HAND_IN,)),
    Transition((Phase.READING,), "all read", REVIEWING),
)
"""The course of a game."""

DETOURS = (
    Transition((Phase.READY,), "Another picture", (Phase.PICTURE,)),
    Transition((Phase.PAUSED,), "Draw another letter", (Phase.COUNT_IN, Phase.READY)),
    Transition((Phase.PAUSED,), "Pencils down now", (Phase.HAND_IN, Phase.TIME_UP)),
    Transition((Phase.HAND_IN, Phase.TIME_UP), "Turn the hourglass again", (Phase.COUNTDOWN,)),
    Transition((*REVIEWING, *_BETWEEN), "Photograph it again, or More from…", (Phase.HAND_IN,)),
    Transition((Phase.HAND_IN,), "That photo is in", (*REVIEWING, *_BETWEEN)),
    Transition((*REVIEWING, Phase.READY), "Change the letter", (Phase.READING,)),
    Transition(REVIEWING, "A step back, an undo, or a screen with nothing to show", REVIEWING),
    Transition((Phase.PICTURE, Phase.READY), "The screen before", (Phase.STANDINGS,)),
    Transition(ANY, "End the game", (Phase.FINISHED,)),
    Transition(ANY, "New game, or Back to the lobby", (Phase.LOBBY,)),
)
"""What menus and corrections add to it."""
