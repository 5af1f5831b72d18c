"""What a host can set for each part. Each class is one table of the configuration file."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from hardware.pins import DEFAULT_GPIO

Gpio = Annotated[int, Field(ge=2, le=27, description="GPIO (BCM) number, not the header's.")]
Fitted = Annotated[bool, Field(description="false leaves the part and its pin alone.")]
Rotation = Literal[0, 90, 180, 270]

STAND_HEIGHT_CM = 39
"""From lens to paper on the stand of docs/builders/stand.md, which is tested against this."""


@dataclass(frozen=True)
class ButtonSettings:
    """The big button."""

    enabled: Annotated[
        bool, Field(description="Set to false if no button is wired, so that noise is no press.")
    ] = True
    pin: Gpio = DEFAULT_GPIO["button"]
    pin_factory: Annotated[
        Literal["lgpio", "rpigpio"],
        Field(description="The library beneath gpiozero, also for the buzzer, lamp and light."),
    ] = "lgpio"
    debounce_s: Annotated[
        float, Field(ge=0.001, le=0.2, description="How long a level must hold to count.")
    ] = 0.02
    hold_s: Annotated[
        float, Field(ge=0.4, le=5, description="A press this long is a hold, not a tap.")
    ] = 0.8


@dataclass(frozen=True)
class RingSettings:
    """The WS2812 or SK6812 ring."""

    enabled: Fitted = True
    # 100 RGBW LEDs and their padding still fit the kernel's 4,096-byte SPI transfer.
    count: Annotated[int, Field(ge=1, le=100, description="Number of LEDs.")] = 24
    order: Annotated[
        Literal["GRB", "RGB", "BRG", "BGR", "RBG", "GBR", "GRBW", "RGBW"],
        Field(description="Colour order. Rings with a white LED take one that ends in W."),
    ] = "GRB"
    brightness: Annotated[float, Field(ge=0, le=1, description="From 0 to 1.")] = 0.6
    gamma: Annotated[
        float, Field(ge=1, le=3, description="Makes fades look even. 1 turns it off.")
    ] = 2.2
    max_current_ma: Annotated[
        int, Field(ge=120, le=8000, description="A frame that would draw more is dimmed.")
    ] = 400
    first_led: Annotated[
        int, Field(ge=0, le=99, description="Which LED, from 0, is at twelve o'clock.")
    ] = 0
    clockwise: Annotated[
        bool, Field(description="false for a ring whose LEDs are chained anticlockwise.")
    ] = True
    one_bits: Annotated[
        Literal[4, 5, 6],
        Field(description="Length of a 1 pulse, in steps of 160 ns. Try 5 if colours are wrong."),
    ] = 4
    during_photo: Annotated[
        Literal["dark", "white"], Field(description="What the ring does while a photo is taken.")
    ] = "dark"

    @property
    def photo_colour(self) -> tuple[int, int, int]:
        """What every LED shows during a photo, so that the ring never tints the paper."""
        return (255, 255, 255) if self.during_photo == "white" else (0, 0, 0)


@dataclass(frozen=True)
class BuzzerSettings:
    """The optional passive piezo buzzer."""

    enabled: Fitted = True
    pin: Gpio = DEFAULT_GPIO["buzzer"]


@dataclass(frozen=True)
class LampSettings:
    """The optional lamp inside the button."""

    enabled: Fitted = True
    pin: Gpio = DEFAULT_GPIO["lamp"]


@dataclass(frozen=True)
class LightSettings:
    """The optional white light for the camera."""

    enabled: Fitted = True
    pin: Gpio = DEFAULT_GPIO["light"]


@dataclass(frozen=True)
class CameraSettings:
    """The camera above the sheet."""

    source: Annotated[
        str, Field(min_length=1, description='"pi", "usb:N", a folder of photos, or "none".')
    ] = "pi"
    focus_cm: Annotated[
        float,
        Field(
            ge=0,
            le=200,
            description="Lens to paper, for a Camera Module 3. "
            f"0 focuses by itself, and starts from the stand's {STAND_HEIGHT_CM}.",
        ),
    ] = 0
    mains_hz: Annotated[
        Literal[0, 50, 60],
        Field(description="Mains frequency, against bands from flickering lamps. 0 for none."),
    ] = 50
    settle_s: Annotated[
        float, Field(ge=0, le=1, description="Time for the exposure to follow a change of light.")
    ] = 0.2

    @property
    def webcam(self) -> int | None:
        """The N of a source "usb:N"."""
        match = re.fullmatch(r"usb:([0-9]{1,3})", self.source, re.IGNORECASE)
        return int(match[1]) if match else None

    @property
    def kind(self) -> Literal["pi", "usb", "none", "folder"]:
        """What `source` names, in any case."""
        if self.source.lower() == "pi":
            return "pi"
        if self.source.lower() == "none":
            return "none"
        return "folder" if self.webcam is None else "usb"


@dataclass(frozen=True)
class ScreenSettings:
    """The screen and its touch panel."""

    rotation: Annotated[Rotation, Field(description="Degrees to turn the picture clockwise.")] = 0
    touch_rotation: Annotated[
        Literal["picture", 0, 90, 180, 270],
        Field(description='The same for touches. "picture" follows the picture.'),
    ] = "picture"


@dataclass(frozen=True)
class SpeakerSettings:
    """The optional speaker."""

    device: Annotated[
        str,
        Field(
            description='Part of a sound device\'s name, as the doctor lists them, or "default" '
            "for the system's own. Empty: a USB speaker if there is one."
        ),
    ] = ""


@dataclass(frozen=True)
class HardwareSettings:
    """The settings of all the parts."""

    button: ButtonSettings = field(default_factory=ButtonSettings)
    ring: RingSettings = field(default_factory=RingSettings)
    buzzer: BuzzerSettings = field(default_factory=BuzzerSettings)
    lamp: LampSettings = field(default_factory=LampSettings)
    light: LightSettings = field(default_factory=LightSettings)
    camera: CameraSettings = field(default_factory=CameraSettings)
    screen: ScreenSettings = field(default_factory=ScreenSettings)
    speaker: SpeakerSettings = field(default_factory=SpeakerSettings)
