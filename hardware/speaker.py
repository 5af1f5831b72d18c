"""Chooses the sound device. ALSA's own default on a Pi is an HDMI port, whatever is plugged in."""

import contextlib
import logging
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass

from hardware.missing import Fault, MissingPart
from hardware.settings import SpeakerSettings

# pygame greets on standard output, where it would spoil JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from pygame._sdl2 import audio, sdl2

log = logging.getLogger(__name__)

# About 20 wakings a second while silent, and 46 ms of delay at 22 kHz.
BUFFER_SAMPLES = 1024
_STANDARD_ERROR = 2
_PI_HDMI = re.compile(r"vc4-hdmi-?(\d*),")


@dataclass(frozen=True)
class Output:
    """Where the sound goes."""

    driver: str
    device: str | None
    """None for the system's default."""
    devices: tuple[str, ...]
    fault: MissingPart | None = None
    """Why it is not the device that the settings name."""


def open_mixer(settings: SpeakerSettings, rate_hz: int) -> Output | None:
    """Opens pygame's mixer afresh, in mono, or returns None if no device will open.

    A device that is absent or busy gives way to the next best, since some sound beats none.
    """
    with _without_alsa_noise():
        try:
            driver, devices = _survey()
        except (sdl2.error, NotImplementedError) as error:
            log.info("No speaker: %s", error)
            return None
        named = _named(settings.device, devices)
        # A desktop's sound server knows where its user wants sound, so only ALSA is overruled.
        on_usb = [name for name in devices if driver == "alsa" and "usb" in name.lower()]
        for device in dict.fromkeys([*named, *on_usb, None]):
            try:
                _open(device, rate_hz)
            except pygame.error as error:
                log.info("No sound from %s: %s", device or "the default device", error)
                continue
            fault = MissingPart("speaker", Fault.SPEAKER_NOT_FOUND, device=settings.device)
            is_as_asked = device in named or not settings.device.strip()
            return Output(driver, device, devices, None if is_as_asked else fault)
    return None


def _open(device: str | None, rate_hz: int) -> None:
    """By its name SDL opens a card raw, and a Pi's HDMI then takes none of SDL's formats.

    So that card is opened through ALSA's converter, which SDL can only be given as its default.
    """
    with contextlib.ExitStack() as stack:
        if hdmi := _PI_HDMI.match(device or ""):
            stack.enter_context(_as_default(f"sysdefault:CARD=vc4hdmi{hdmi[1]}"))
            device = None
        pygame.mixer.init(rate_hz, -16, 1, BUFFER_SAMPLES, device, allowedchanges=0)


@contextlib.contextmanager
def _as_default(alsa_name: str) -> Iterator[None]:
    before = os.environ.get("AUDIODEV")
    os.environ["AUDIODEV"] = alsa_name
    try:
        yield
    finally:
        if before is None:
            del os.environ["AUDIODEV"]
        else:
            os.environ["AUDIODEV"] = before


def _survey() -> tuple[str, tuple[str, ...]]:
    """SDL's audio driver and its devices. The mixer lists none unless the default one opens."""
    pygame.mixer.quit()
    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    try:
        return pygame.mixer.get_driver(), tuple(audio.get_audio_device_names(False))
    finally:
        # While SDL's audio is up, `mixer.init` takes the mixer to be open already.
        pygame.mixer.quit()


def _named(wanted: str, devices: tuple[str, ...]) -> list[str | None]:
    wanted = wanted.strip().casefold()
    if wanted == "default":
        return [None]
    return [name for name in devices if wanted and wanted in name.casefold()]


@contextlib.contextmanager
def _without_alsa_noise() -> Iterator[None]:
    """ALSA prints each failed probe straight to standard error. Other lines are only delayed."""
    if sys.platform != "linux":
        yield
        return
    with tempfile.TemporaryFile() as caught:
        original = os.dup(_STANDARD_ERROR)
        os.dup2(caught.fileno(), _STANDARD_ERROR)
        try:
            yield
        finally:
            os.dup2(original, _STANDARD_ERROR)
            os.close(original)
            caught.seek(0)
            os.write(_STANDARD_ERROR, b"".join(x for x in caught if not x.startswith(b"ALSA lib ")))
