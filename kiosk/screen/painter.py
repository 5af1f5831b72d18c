"""Draws any moment. The still picture is painted once; a frame adds only what moves."""

import math
from dataclasses import replace

from pygame import Surface, transform

from kiosk.game.gestures import hints, takes_long_hold
from kiosk.game.menus import Menu, current_menu
from kiosk.game.phrases import phrase
from kiosk.game.record import Phase
from kiosk.game.show.beats import BeatKind
from kiosk.game.state import NOTICE_S, State, Topic
from kiosk.look.palette import CORAL, INK, MIST, PANEL, PANEL_LIGHT, PAPER, SAND, WHITE
from kiosk.screen import chrome, picture, views
from kiosk.screen.canvas import Canvas
from kiosk.screen.drawn import Drawn as Drawn
from kiosk.screen.facing import quarters_of, turned_label
from kiosk.screen.hourglass import Facing
from kiosk.screen.moment import Moment
from kiosk.screen.views.words import words_per_leaf as words_per_leaf

SETTLED_S = 6.0
"""By this time after a screen appears its animations have ended, the countdown's apart."""

_SAND_FRAME_S = 1 / 20
_EXPLAINED_ROUNDS = 1
_RARE_PHASES = (Phase.RESUME, Phase.PAUSED, Phase.HAND_SCORE, Phase.FINISHED)
_EXPLAINED_TOPICS = (Topic.PICTURE, Topic.QUESTION, Topic.VOTE)
_EXPLAINED_BEATS = {
    BeatKind.NAME: "explain-show",
    BeatKind.WORD: "explain-show",
    BeatKind.LIST: "explain-show-list",
}


class Painter:
    def __init__(self) -> None:
        self._canvas: Canvas | None = None
        self._subject: tuple[object, ...] = ()
        self._painted_s = 0.0

    def draw(self, surface: Surface, moment: Moment) -> Drawn:
        """Draw over the whole of `surface`."""
        quarters = quarters_of(moment.state)
        if not quarters:
            return self._draw_upright(surface, moment)
        facing = Facing(surface.get_rect(), quarters)
        upright = Surface(facing.upright.size, 0, 32)
        drawn = self._draw_upright(upright, moment)
        surface.blit(transform.rotate(upright, 90 * quarters), (0, 0))
        targets = tuple((facing.rect(rect), gesture) for rect, gesture in drawn.targets)
        labels = tuple(turned_label(facing, label) for label in drawn.labels)
        return Drawn(targets, labels, drawn.next_frame_s)

    def _draw_upright(self, surface: Surface, moment: Moment) -> Drawn:
        canvas, now_s = self._canvas, moment.now_s
        subject = _subject(surface.get_size(), moment)
        if not (
            canvas and subject == self._subject and self._painted_s <= now_s < canvas.expires_s
        ):
            if canvas:
                canvas.release()
            self._canvas = None
            canvas = _paint(surface.get_size(), moment)
            self._canvas, self._subject, self._painted_s = canvas, subject, now_s
        canvas.show(surface, moment)
        next_s = now_s if now_s < canvas.still_s else canvas.expires_s
        if moment.state.is_timed:
            next_s = min(next_s, now_s + _SAND_FRAME_S)
        return Drawn(
            tuple(canvas.targets), tuple(canvas.labels), None if next_s == math.inf else next_s
        )


def _subject(size: tuple[int, int], moment: Moment) -> tuple[object, ...]:
    """All that the still picture depends on, but for the time."""
    state = moment.state
    if state.is_timed:
        state = replace(state, game=replace(state.game, sand_s=0.0), ticked_s=0.0)
    if state.playhead:
        head = replace(state.playhead, has_landed=False, kept_until_s=0.0)
        state = replace(state, playhead=head)
    camera = moment.sight, moment.preview is None, moment.is_watching
    extras = moment.invitation, moment.warnings, moment.caption, moment.is_simulated
    return size, state, camera, extras, moment.ring is None


def _paint(size: tuple[int, int], moment: Moment) -> Canvas:
    state = moment.state
    menu = current_menu(state)
    canvas = Canvas(size, state.game.settings.language, state.phase_since_s)
    canvas.crop = moment.crop
    if not state.is_timed and not state.playhead:
        picture.prepare(canvas, state.game)
    body = chrome.page(canvas)
    tap, hold = hints(state)
    # In a menu only the cursor is yellow.
    tap_colours = (PANEL_LIGHT, WHITE) if menu else (SAND, INK)
    if tap == phrase("hint-wait"):
        tap_colours = PANEL, MIST
    button = chrome.footer(
        canvas,
        body,
        tap,
        hold,
        has_ring=moment.ring is not None,
        is_simulated=moment.is_simulated,
        tap_colours=tap_colours,
    )
    if moment.caption:
        chrome.caption(canvas, body, moment.caption)
    elif moment.is_simulated and quarters_of(state):
        chrome.caption(canvas, body, canvas.say("turned"))
    if state.notice and moment.now_s < state.notice.at_s + NOTICE_S:
        canvas.expires_s = state.notice.at_s + NOTICE_S
        paper = CORAL if state.notice.is_warning else PAPER
        chrome.strip(canvas, body, canvas.words(state.notice.text), paper)
    elif (explanation := _explanation(canvas, state, menu)) or not state.is_timed:
        chrome.strip(canvas, body, explanation)
    if menu:
        views.MENUS.get(menu.topic, views.plain_menu)(canvas, moment, body, menu)
    else:
        views.PHASES[state.phase](canvas, moment, body)
    canvas.animate(lambda surface, now: chrome.hold_fill(surface, button, now.hold_progress))
    if takes_long_hold(state):
        chrome.long_hold(canvas, button)
    return canvas


def _menu_help(state: State, menu: Menu) -> str:
    """The way out of a menu is always said, but at a newcomer's vote."""
    if menu.topic is Topic.WORDS:
        return "explain-words"
    if not state.explains or menu.typed is not None:
        return "leave"
    return "explain-vote" if menu.title.key == "vote-title" else "explain-main"


def _explanation(canvas: Canvas, state: State, menu: Menu | None) -> str:
    """One line for newcomers: in the first round, and on the screens that it may not have had."""
    game = state.game
    is_rare = menu is not None or state.phase in _RARE_PHASES
    if menu and takes_long_hold(state):
        return canvas.say(_menu_help(state, menu))
    if not state.explains or (game.round_number > _EXPLAINED_ROUNDS and not is_rare):
        return ""
    if state.playhead and not menu:
        key = _EXPLAINED_BEATS.get(state.playhead.beat.kind)
        return canvas.say(key) if key else ""
    if menu:
        return canvas.say(f"explain-{menu.topic if menu.topic in _EXPLAINED_TOPICS else 'list'}")
    if state.phase is Phase.HAND_SCORE and state.count is None:
        return canvas.say("explain-counted")
    key = "hand_score" if state.phase is Phase.HAND_IN and not state.camera_works else state.phase
    unique, shared = game.settings.unique_points, game.settings.shared_points
    return canvas.say(
        f"explain-{key}",
        unique=phrase("points", count=unique),
        shared=phrase("points", count=shared),
    )
