"""The tunes, as notes for the buzzer and as chimes synthesised for a speaker."""

import io
import logging
import wave
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from hardware.missing import MissingPart
from hardware.settings import SpeakerSettings
from hardware.speaker import Output, open_mixer
from kiosk.game.effects import Cue

log = logging.getLogger(__name__)

Note = tuple[float, float]
"""A pitch in hertz, or 0 for a rest, and a length in seconds."""

_C5, _E5, _G5, _A5 = 523.3, 659.3, 784.0, 880.0
_C6, _D6, _E6, _G6, _C7 = 1046.5, 1174.7, 1318.5, 1568.0, 2093.0

NOTES: Mapping[Cue, Sequence[Note]] = {
    Cue.STEP: ((_A5, 0.03),),
    Cue.CHOOSE: ((_A5, 0.05), (_E6, 0.08)),
    Cue.COUNT: ((_G5, 0.14),),
    Cue.GO: ((_C6, 0.07), (_E6, 0.07), (_G6, 0.28)),
    Cue.TEN_SECONDS: ((_D6, 0.09), (0, 0.06), (_D6, 0.09), (0, 0.06), (_D6, 0.16)),
    Cue.TIME_UP: ((_G6, 0.14), (_E6, 0.14), (_G6, 0.14), (_E6, 0.14), (_C6, 0.16), (_C5, 0.6)),
    Cue.SHUTTER: ((_C7, 0.03), (0, 0.03), (_G6, 0.06)),
    Cue.TROUBLE: ((466.2, 0.14), (0, 0.03), (349.2, 0.26)),
    Cue.POINTS: ((_E5, 0.05), (_G5, 0.05), (_C6, 0.05), (_E6, 0.12)),
    Cue.SHARED: ((_E5, 0.08), (493.9, 0.08), (415.3, 0.18)),
    Cue.UNIQUE: ((_G5, 0.05), (_D6, 0.05), (_G6, 0.16)),
    Cue.LEAD: ((_C6, 0.09), (_C6, 0.06), (_C6, 0.06), (_E6, 0.12), (_G6, 0.12), (_C7, 0.3)),
    Cue.WINNER: (
        *((_G5, 0.13), (_C6, 0.13), (_E6, 0.13), (_G6, 0.26), (_E6, 0.13), (_G6, 0.26)),
        *((0, 0.06), (_C7, 0.6)),
    ),
}

RATE_HZ = 22050
_LOUDNESS = {Cue.STEP: 0.25, Cue.CHOOSE: 0.4, Cue.POINTS: 0.5, Cue.SHARED: 0.5, Cue.TIME_UP: 0.95}
_PARTIALS = ((1, 1.0), (2, 0.3), (3, 0.1), (4, 0.12))
_RING_ON_S = 0.25


def synthesise(cue: Cue) -> NDArray[np.int16]:
    """The cue as struck bars that ring into each other: mono samples at RATE_HZ."""
    notes = NOTES[cue]
    sound = np.zeros(round((sum(length_s for _, length_s in notes) + _RING_ON_S) * RATE_HZ) + 1)
    start_s = 0.0
    for hz, length_s in notes:
        time_s = np.arange(int((length_s + _RING_ON_S) * RATE_HZ)) / RATE_HZ
        # Without these ramps each note would begin and end with a click.
        ramps = np.minimum(1, np.minimum(time_s / 0.004, (time_s[-1] - time_s) / 0.08))
        start = int(start_s * RATE_HZ)
        for multiple, strength in _PARTIALS:
            fading = np.exp(-time_s * multiple / (0.03 + length_s * 0.7))
            tone = np.sin(2 * np.pi * hz * multiple * time_s)
            sound[start : start + len(time_s)] += strength * ramps * fading * tone
        start_s += length_s
    sound *= 32767 * _LOUDNESS.get(cue, 0.7) / np.abs(sound).max()
    return sound.astype(np.int16)


@cache
def _wav(cue: Cue) -> bytes:
    """As a file, which the mixer converts to the format that it has."""
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(RATE_HZ)
        writer.writeframes(synthesise(cue).tobytes())
    return file.getvalue()


class Speaker:
    """Plays cues without blocking. The sound device is opened when it is first needed."""

    def __init__(self, settings: SpeakerSettings | None = None) -> None:
        self.output: Output | None = None
        self._settings = settings or SpeakerSettings()
        self._is_off = False

    @property
    def fault(self) -> MissingPart | None:
        return self.output.fault if self.output else None

    @property
    def works(self) -> bool:
        """Whether there is a sound device. Asking opens it."""
        # The mixer is the process's: another Speaker may have closed it.
        if not self._is_off and not (self.output and pygame.mixer.get_init()):
            self.output = open_mixer(self._settings, RATE_HZ)
            self._is_off = self.output is None
        return not self._is_off

    def play(self, cue: Cue) -> None:
        if not self.works:
            return
        try:
            # A Sound is not kept, since playing one that has outlived its mixer crashes.
            pygame.mixer.Sound(file=io.BytesIO(_wav(cue))).play()
        except pygame.error as error:
            log.warning("The speaker has failed: %s", error)
            self.close()

    def close(self) -> None:
        if not self._is_off:
            self._is_off = True
            if self.output:
                pygame.mixer.quit()
