"""Opens every part that the settings ask for, and names those that are missing."""

import logging
import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

from hardware.button import Button, Edge
from hardware.buzzer import Buzzer
from hardware.camera import Camera
from hardware.camera_process import Source
from hardware.gpio import open_pin_factory, pin_failure
from hardware.lamp import Lamp
from hardware.missing import Fault, MissingPart, Part
from hardware.pins import SPI_GPIOS, describe_pin
from hardware.ring import Ring, UnwiredBus
from hardware.settings import CameraSettings, HardwareSettings
from hardware.supervised_camera import SupervisedCamera

if TYPE_CHECKING:
    from gpiozero import Factory

log = logging.getLogger(__name__)

FOCUS_FILE = "camera-focus-cm.txt"


class _Closable(Protocol):
    def close(self) -> None: ...


_Device = TypeVar("_Device", bound=_Closable)


@dataclass
class Parts:
    """The open parts. One that is missing or switched off is None.

    The camera opens in the background, so its trouble is in `camera.fault`, not in `missing`.
    """

    settings: HardwareSettings = field(default_factory=HardwareSettings)
    button: Button | None = None
    ring: Ring | None = None
    buzzer: Buzzer | None = None
    lamp: Lamp | None = None
    light: Lamp | None = None
    camera: Camera | None = None
    missing: list[MissingPart] = field(default_factory=list)
    _mock_pins: "Factory | None" = None
    _closing: ExitStack = field(default_factory=ExitStack)

    def simulate_press(self, down: bool) -> None:
        """Drive the simulated button's pin, as its contacts would."""
        if self._mock_pins is None:
            raise RuntimeError("only a simulated button can be pressed from software")
        pin = self._mock_pins.pin(self.settings.button.pin)
        pin.clear_states()  # A mock pin would otherwise keep every change for ever.
        if down:
            pin.drive_low()
        else:
            pin.drive_high()

    def close(self) -> None:
        """Switch everything off. A part that fails to close does not keep the others on."""
        try:
            self._closing.close()
        except Exception:
            log.exception("A part could not be closed")

    def _keep(self, device: _Device) -> _Device:
        self._closing.callback(device.close)
        return device


def open_parts(
    settings: HardwareSettings,
    *,
    on_edge: Callable[[Edge], None],
    clock: Callable[[], float],
    simulate: bool,
    data_dir: Path | None = None,
) -> Parts:
    """Never raises for a missing part, and never waits for the camera.

    `simulate` puts the button on mock pins and the ring on an unwired bus, and leaves out the
    buzzer and lamps. `data_dir` is where the camera keeps the focus that it has found.
    """
    parts = Parts(settings)
    make_button = partial(Button, settings.button, on_edge=on_edge, clock=clock)
    if settings.camera.kind in ("pi", "usb"):
        opener = partial(_open_source, settings.camera, data_dir and data_dir / FOCUS_FILE)
        parts.camera = parts._keep(SupervisedCamera(opener))
    if simulate:
        from gpiozero.pins.mock import MockFactory

        parts._mock_pins = parts._keep(MockFactory())
        parts.button = parts._keep(make_button(parts._mock_pins))
    else:
        _open_gpio_parts(parts, make_button)
    if settings.ring.enabled:
        try:
            parts.ring = parts._keep(Ring(settings.ring, UnwiredBus() if simulate else None))
        except MissingPart as missing:
            parts.missing.append(missing)
    for fault in parts.missing:
        log.info("%s", fault)
    return parts


def _open_gpio_parts(parts: Parts, make_button: Callable[["Factory"], Button]) -> None:
    settings = parts.settings
    pins = _usable_pins(parts)
    if not pins:
        return
    try:
        # One cause is reported once, for the part that matters most.
        factory = parts._keep(open_pin_factory(settings.button.pin_factory, next(iter(pins))))
    except MissingPart as missing:
        parts.missing.append(missing)
        return

    def attach(part: Part, make: Callable[["Factory"], _Device]) -> _Device | None:
        try:
            return parts._keep(make(factory)) if part in pins else None
        except Exception as error:  # The GPIO libraries' errors share no narrower base.
            parts.missing.append(pin_failure(part, pins[part], error))
            return None

    parts.button = attach("button", make_button)
    parts.buzzer = attach("buzzer", partial(Buzzer, settings.buzzer.pin))
    parts.lamp = attach("lamp", partial(Lamp, settings.lamp.pin))
    parts.light = attach("light", partial(Lamp, settings.light.pin))


def _usable_pins(parts: Parts) -> dict[Part, int]:
    """The GPIO of each part that is switched on. One whose pin is taken goes to `missing`."""
    settings = parts.settings
    owners = dict.fromkeys(SPI_GPIOS if settings.ring.enabled else (), "ring")
    wanted: tuple[tuple[Part, bool, int], ...] = (
        ("button", settings.button.enabled, settings.button.pin),
        ("buzzer", settings.buzzer.enabled, settings.buzzer.pin),
        ("lamp", settings.lamp.enabled, settings.lamp.pin),
        ("light", settings.light.enabled, settings.light.pin),
    )
    pins: dict[Part, int] = {}
    for part, enabled, gpio in wanted:
        if enabled and gpio in owners:
            pin, owner = describe_pin(gpio), owners[gpio]
            parts.missing.append(MissingPart(part, Fault.PIN_TAKEN, pin=pin, owner=owner))
        elif enabled:
            owners[gpio], pins[part] = part, gpio
    return pins


def _open_source(settings: CameraSettings, focus_file: Path | None) -> Source:
    """Runs in the camera's process, so that the first screen never waits for these imports."""
    # The libraries would print on every retry what MissingPart says once.
    os.environ.setdefault("OPENCV_LOG_LEVEL", "ERROR")
    os.environ.setdefault("LIBCAMERA_LOG_LEVELS", "*:ERROR")
    if settings.webcam is not None:
        from hardware.usb_camera import UsbSource

        return UsbSource(settings, settings.webcam)
    from hardware.pi_camera import PiSource

    return PiSource(settings, focus_file)
