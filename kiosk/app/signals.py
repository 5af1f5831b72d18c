"""The ring, the lamps and the sounds, kept in step with the game."""

import logging

from hardware.parts import Parts
from kiosk.game.effects import Cue
from kiosk.game.handing_in.whose import is_signing_in
from kiosk.game.record import Phase
from kiosk.game.state import State
from kiosk.screen.moment import Colour
from kiosk.screen.ring import next_change_s, ring_colours
from kiosk.screen.sounds import NOTES, Speaker

log = logging.getLogger(__name__)


class Signals:
    def __init__(self, parts: Parts, speaker: Speaker | None) -> None:
        self._parts = parts
        self._speaker = speaker
        self._flash_at_s: float | None = None
        self._shown: tuple[object, ...] | None = None

    def play(self, cue: Cue, state: State, now_s: float) -> None:
        if cue is Cue.SHUTTER:
            self._flash_at_s = now_s
        if not state.game.settings.sound:
            return
        # Nothing tells whether a speaker or a buzzer is plugged in, so both get every sound.
        if self._speaker:
            self._speaker.play(cue)
        if self._parts.buzzer:
            self._parts.buzzer.play(NOTES[cue])

    def update(self, state: State, now_s: float, hold_progress: float) -> float | None:
        """Show `state`, and return when that next changes by itself."""
        parts = self._parts
        colours = self._colours(state, now_s, hold_progress)
        wants_a_press = not state.is_timed and state.phase is not Phase.READING
        needs_light = state.phase is Phase.HAND_IN or is_signing_in(state)
        shown = colours, wants_a_press, needs_light
        if shown != self._shown:
            self._shown = shown
            try:
                if parts.ring:
                    parts.ring.show(colours)
                if parts.lamp:
                    parts.lamp.set(wants_a_press)
                if parts.light:
                    parts.light.set(needs_light)
            except Exception:  # The GPIO libraries' errors share no narrower base.
                log.exception("A light could not be set")
        return next_change_s(state, now_s, self._flash_at_s) if parts.ring else None

    def forget(self) -> None:
        """Someone else has driven the lights: set them all at the next update."""
        self._shown = None

    def _colours(self, state: State, now_s: float, hold_progress: float) -> tuple[Colour, ...]:
        ring = self._parts.ring
        if ring is None:
            return ()
        if state.is_capturing:
            return (self._parts.settings.ring.photo_colour,) * ring.count
        return ring_colours(
            state, now_s, ring.count, hold_progress=hold_progress, flash_at_s=self._flash_at_s
        )
