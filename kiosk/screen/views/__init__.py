"""A view for each phase and each kind of menu. It paints the body of the screen from the moment."""

from collections.abc import Callable, Mapping

from pygame import Rect

from kiosk.game.menus import Menu
from kiosk.game.record import Phase
from kiosk.game.state import Topic
from kiosk.screen.canvas import Canvas
from kiosk.screen.moment import Moment
from kiosk.screen.views import (
    countdown,
    finish,
    hand_in,
    hand_score,
    interludes,
    invitation,
    keyboard,
    lobby,
    prompts,
    rules,
    show,
    standings,
    words,
)
from kiosk.screen.views.menu import plain_menu

__all__ = ["MENUS", "PHASES", "plain_menu"]

PHASES: Mapping[Phase, Callable[[Canvas, Moment, Rect], None]] = {
    Phase.RESUME: interludes.resume,
    Phase.LOBBY: lobby.lobby,
    Phase.RULES: rules.rules,
    Phase.READY: interludes.ready,
    Phase.COUNT_IN: countdown.count_in,
    Phase.COUNTDOWN: countdown.countdown,
    Phase.PAUSED: interludes.paused,
    Phase.TIME_UP: interludes.time_up,
    Phase.HAND_IN: hand_in.hand_in,
    Phase.READING: hand_in.reading,
    Phase.SHOW: show.show,
    Phase.SHARED: words.shared,
    Phase.UNIQUE: words.unique,
    Phase.HAND_SCORE: hand_score.hand_score,
    Phase.STANDINGS: standings.standings,
    Phase.FINISHED: finish.finished,
}
"""PICTURE and QUESTION are always menus."""

MENUS: Mapping[Topic, Callable[[Canvas, Moment, Rect, Menu], None]] = {
    Topic.QUESTION: prompts.question,
    Topic.WORD: prompts.word,
    Topic.WORDS: words.picking,
    Topic.CONFIRM: prompts.confirmation,
    Topic.APPROVAL: prompts.vote,
    Topic.VOTE: prompts.vote,
    Topic.WHOSE: hand_in.whose_sheet,
    Topic.KEYBOARD: keyboard.keyboard,
    Topic.PHONES: invitation.phones,
}
"""Every other topic is a `plain_menu`."""
