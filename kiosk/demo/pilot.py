"""Presses the simulated button as a table would.

Every choice follows from the state alone, so a demo that was interrupted makes the same ones.
"""

from hardware.button import Gesture
from kiosk.app.loop import Kiosk
from kiosk.demo.players import at_the_camera, written
from kiosk.demo.progress import Progress
from kiosk.game import events
from kiosk.game.acts import Act
from kiosk.game.handing_in import whose
from kiosk.game.menus import Menu, current_menu
from kiosk.game.pictures.things import things_for
from kiosk.game.record import Phase
from kiosk.game.show.beats import BeatKind
from kiosk.game.state import State, Topic
from kiosk.rules.offers import Kind
from kiosk.rules.pictures import Spot
from kiosk.rules.rulings import Verdict
from kiosk.words import fold

LOOK_S = 3.0
STEP_S = 0.7
ADMIRE_S = 10.0
PATIENCE_S = 5.0
"""A sheet that the camera has not taken by then is taken from the menu."""


class Pilot:
    def __init__(self, kiosk: Kiosk, seed: int) -> None:
        self._kiosk = kiosk
        self._seed = seed
        self._acted_s = 0.0
        self._laid: tuple[object, float] = None, 0.0
        self._release_s: float | None = None
        self._progress = Progress()

    def act(self, now_s: float) -> None:
        """Raises Stuck if the game has long been getting nowhere."""
        kiosk = self._kiosk
        state = kiosk.session.state
        self._progress.check(state, now_s)
        if self._release_s is not None:
            if now_s >= self._release_s:
                self._release_s, self._acted_s = None, now_s
                kiosk.parts.simulate_press(False)
        elif state.phase is Phase.FINISHED:
            kiosk.is_running &= now_s < state.phase_since_s + ADMIRE_S
        elif now_s >= self._acted_s + STEP_S and (gesture := self._gesture(state, now_s)):
            kiosk.parts.simulate_press(True)
            self._acted_s = now_s
            if gesture is Gesture.TAP:
                kiosk.parts.simulate_press(False)
            else:
                self._release_s = now_s + kiosk.parts.settings.button.hold_s + 0.1

    def _gesture(self, state: State, now_s: float) -> Gesture | None:
        waited_s = now_s - state.since_s
        if menu := current_menu(state):
            if waited_s < (STEP_S if state.menus else LOOK_S):
                return None
            if menu.topic is Topic.WORD and (spot := _spot_of(state)):
                self._kiosk.session.submit(events.Pointing(spot))
                return None
            return Gesture.HOLD if menu.cursor == self._choice(state, menu) else Gesture.TAP
        if state.phase is Phase.RESUME:
            return Gesture.TAP if waited_s >= LOOK_S else None
        if state.is_timed or state.phase is Phase.READING or state.is_capturing:
            return None
        if whose.doubted(state) is not None:
            return Gesture.TAP
        if (seat := at_the_camera(state.game, self._seed)) is not None:
            return self._hurry(state, seat, now_s)
        if state.playhead:
            return _watch(state, waited_s)
        if waited_s < LOOK_S:
            return None
        return Gesture.HOLD if state.count else Gesture.TAP

    def _hurry(self, state: State, seat: int, now_s: float) -> Gesture | None:
        """Wait for the camera; then do without signing in, or call the seat and insist."""
        sheet = state.phase, state.since_s, seat, state.game.arrivals
        if sheet != self._laid[0] or state.game.arrivals:
            self._laid = sheet, now_s
        if now_s < self._laid[1] + PATIENCE_S:
            return None
        if state.phase is Phase.LOBBY:
            return Gesture.TAP
        if whose.called(state.game) == seat:
            return Gesture.HOLD
        self._kiosk.session.submit(events.SeatTouch(seat))
        return None

    def _choice(self, state: State, menu: Menu) -> int:
        if menu.topic is Topic.WHOSE:
            return [item.seat for item in menu.items].index(at_the_camera(state.game, self._seed))
        if menu.topic is not Topic.QUESTION:
            ways = (x.act is Act.TAKE_FOR or x.label.key == "vote-tie" for x in menu.items)
            return next((n for n, is_way in enumerate(ways) if is_way), 0)
        seat = menu.exhibits[0][0]
        lists = [set(map(fold, words)) for words in written(state.game, self._seed)]
        offers = [item.offer for item in menu.items if item.offer]
        true = [
            n
            for n, offer in enumerate(offers)
            if lists[seat]
            & lists[seat if offer.seat is None else offer.seat]
            & set(map(fold, offer.words))
        ]
        return true[0] if true else [offer.kind for offer in offers].index(Kind.NOBODY_ELSE)


def _spot_of(state: State) -> Spot | None:
    """Where the thing is, whose word's menu is open."""
    at = state.menus[-1]
    round_ = state.game.rounds[at.round]
    things = things_for(round_, at.entry)
    if not (things and round_.dealt):
        return None
    (left, top, right, bottom), (width, height) = things[0].box, round_.dealt.size
    return (left + right) / 2 / width, (top + bottom) / 2 / height


def _watch(state: State, waited_s: float) -> Gesture | None:
    """The first round's show is watched whole. In the second a word is challenged, and stands."""
    game, head = state.game, state.playhead
    if head is None or len(game.rounds) == 1:
        return None
    if len(game.rounds) == 2 and not game.round.in_force(Verdict.STANDS):
        return Gesture.HOLD if head.beat.kind is BeatKind.WORD else None
    return Gesture.TAP if waited_s >= LOOK_S / 2 else None
