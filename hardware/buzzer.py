"""A passive piezo buzzer, wired from its GPIO through a resistor to ground."""

import logging
import threading
from collections.abc import Sequence
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gpiozero import Factory

log = logging.getLogger(__name__)

Note = tuple[float, float]
"""A pitch in hertz, or 0 for a rest, and a length in seconds."""

# Three octaves either side of A5. lgpio's software PWM ends at 10 kHz.
LOWEST_HZ, HIGHEST_HZ = 110.0, 7040.0


class Buzzer:
    """Plays tunes on a thread of its own."""

    def __init__(self, gpio: int, factory: "Factory") -> None:
        import gpiozero

        # TonalBuzzer is this device with a range check, and takes small numbers for MIDI notes.
        self._device = gpiozero.PWMOutputDevice(gpio, frequency=None, pin_factory=factory)
        self._tunes: SimpleQueue[list[Note] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._perform, name="buzzer", daemon=True)
        self._thread.start()

    def play(self, notes: Sequence[Note]) -> None:
        """Start a tune in place of the one playing. Pitches out of range take the nearest."""
        self._tunes.put(list(notes))

    def close(self) -> None:
        self._tunes.put(None)
        self._thread.join(timeout=1)
        self._device.close()

    def _perform(self) -> None:
        notes: list[Note] | None = []
        while notes is not None:
            hz, duration_s = notes.pop(0) if notes else (0.0, None)
            self._sound(hz)
            try:
                notes = self._tunes.get(timeout=duration_s and max(0.0, duration_s))
            except Empty:
                continue
        self._sound(0)

    def _sound(self, hz: float) -> None:
        try:
            # At a value of 0 lgpio would go on timing pulses. Only having no frequency ends them.
            self._device.frequency = min(HIGHEST_HZ, max(LOWEST_HZ, hz)) if hz > 0 else None
            self._device.value = 0.5 if hz > 0 else 0
        except Exception:
            log.exception("The buzzer could not be driven")
