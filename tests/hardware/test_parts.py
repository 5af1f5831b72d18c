import errno
import os
import pickle
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from hardware import gpio
from hardware.missing import Fault, MissingPart
from hardware.settings import (
    ButtonSettings,
    BuzzerSettings,
    CameraSettings,
    LampSettings,
    LightSettings,
    RingSettings,
)
from tests.hardware.rig import decode_leds, eventually


@pytest.mark.parametrize(
    ("labels", "chip"),
    [
        ({0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, 0),
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({0: "pinctrl-rp1", 4: "gpio-brcmstb@107d517c00"}, 0),
        ({11: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1"}, 15),
    ],
)
def test_the_chip_is_found_by_label_whatever_its_number(rig, labels, chip):
    rig.fit_chips(labels)
    assert rig.open().missing == []
    assert rig.lgpio.open_chips == [chip]


def test_without_a_header_chip_nothing_is_faked_and_the_ring_still_works(rig):
    rig.fit_chips({0: "some-laptop-gpio"})
    parts = rig.open()
    (missing,) = parts.missing
    assert (missing.part, parts.button, parts.buzzer) == ("button", None, None)
    assert missing.code is Fault.GPIO_NO_CHIP
    assert parts.ring is not None
    with pytest.raises(RuntimeError):
        parts.simulate_press(True)


def test_a_forbidden_chip_names_the_group(rig):
    rig.lgpio.forbidden_chips.add(0)
    assert rig.open().missing[0].code is Fault.GPIO_FORBIDDEN


@pytest.mark.parametrize(
    ("module", "code"), [(None, Fault.LIBRARY_ABSENT), (SimpleNamespace(), Fault.LGPIO_EMPTY)]
)
def test_an_absent_or_empty_lgpio_is_named(rig, monkeypatch, module, code):
    monkeypatch.setitem(sys.modules, "lgpio", module)
    assert rig.open().missing[0].code is code


def test_lgpio_gets_a_writable_folder_for_its_pipe(monkeypatch, tmp_path):
    (tmp_path / "pipe_maker.py").write_text("import os\nos.mkfifo('.lgd-nfy0')\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "access", lambda *_: False)
    gpio._import_with_room_for_a_pipe("pipe_maker")
    del sys.modules["pipe_maker"]
    assert Path.cwd() == tmp_path
    assert not (tmp_path / ".lgd-nfy0").exists()


@pytest.fixture
def rpi_gpio(monkeypatch):
    module = MagicMock()
    module.input.return_value = 1
    module.gpio_function.return_value = module.IN
    monkeypatch.setitem(sys.modules, "RPi", SimpleNamespace(GPIO=module))
    monkeypatch.setitem(sys.modules, "RPi.GPIO", module)
    return module


ONLY_AN_RPI_GPIO_BUTTON = {
    "button": ButtonSettings(pin_factory="rpigpio"),
    "buzzer": BuzzerSettings(enabled=False),
    "lamp": LampSettings(enabled=False),
    "light": LightSettings(enabled=False),
}


def test_rpi_gpio_is_a_setting(rig, rpi_gpio):
    assert rig.open(**ONLY_AN_RPI_GPIO_BUTTON).missing == []
    detection = rpi_gpio.add_event_detect.call_args
    rpi_gpio.input.return_value = 0
    detection.kwargs["callback"](17)
    assert (detection.args[0], detection.kwargs["bouncetime"]) == (17, 20)
    assert [edge.pressed for edge in rig.edges] == [True]
    assert rig.lgpio.open_chips == []


def test_the_original_rpi_gpio_on_a_new_kernel_points_to_lgpio(rig, rpi_gpio):
    rpi_gpio.add_event_detect.side_effect = RuntimeError("Failed to add edge detection")
    parts = rig.open(**ONLY_AN_RPI_GPIO_BUTTON)
    assert parts.button is None
    assert parts.missing[0].code is Fault.PIN_NO_EDGES


def test_a_busy_pin_costs_only_its_own_part(rig):
    rig.lgpio.busy_gpios.add(27)
    parts = rig.open()
    assert [(m.part, m.values["pin"]) for m in parts.missing] == [("lamp", "GPIO27 (pin 13)")]
    assert parts.button and parts.light and parts.buzzer


@pytest.mark.parametrize(("pin", "owner"), [(17, "button"), (8, "ring")])
def test_a_pin_that_is_taken_is_refused(rig, pin, owner):
    (missing,) = rig.open(light=LightSettings(pin=pin)).missing
    assert missing.part == "light"
    assert missing.values["owner"] == owner


def test_a_part_that_is_switched_off_is_left_alone(rig):
    parts = rig.open(button=ButtonSettings(enabled=False), ring=RingSettings(enabled=False))
    assert (parts.button, parts.ring, parts.missing, rig.bus.device) == (None, None, [], None)
    assert 17 not in rig.lgpio.lines


@pytest.mark.parametrize(
    ("error", "code"),
    [
        (FileNotFoundError(errno.ENOENT, "absent"), Fault.SPI_OFF),
        (PermissionError(errno.EACCES, "denied"), Fault.SPI_FORBIDDEN),
    ],
)
def test_a_missing_ring_is_named(rig, error, code):
    rig.bus.error = error
    parts = rig.open()
    assert [(m.part, m.code) for m in parts.missing] == [("ring", code)]
    assert parts.ring is None and parts.button is not None


def test_closing_switches_everything_off_even_if_one_part_fails(rig):
    parts = rig.open()
    parts.ring.fill((255, 0, 0))
    parts.lamp.set(True)
    parts.light.set(True)
    parts.buzzer.play([(440, 60)])
    eventually(lambda: rig.lgpio.lines[23].pwm[-1:] == [(440, 50)])
    assert (rig.lgpio.lines[27].level, rig.lgpio.lines[22].level) == (1, 1)
    parts._closing.callback(lambda: 1 / 0)
    parts.close()
    assert set(decode_leds(rig.bus.last_transfer)) == {(0, 0, 0)}
    assert (rig.lgpio.lines[27].level, rig.lgpio.lines[22].level) == (0, 0)
    assert rig.lgpio.lines[23].pwm[-1] == (0, 0)
    assert rig.lgpio.open_chips == []


def sounded(rig):
    pitches = [hz if duty else 0 for hz, duty in rig.lgpio.lines[23].pwm]
    return [hz for hz, before in zip(pitches, [0, *pitches], strict=False) if hz != before]


def test_the_buzzer_plays_rests_and_folds_pitches_into_its_range(rig):
    rig.open().buzzer.play([(440, 0.001), (0, 0.001), (20, 0), (20_000, 0.001)])
    eventually(lambda: sounded(rig) == [440, 0, 110, 7040, 0])


def test_no_pulses_are_timed_before_between_or_after_notes(rig):
    buzzer, line = rig.open().buzzer, rig.lgpio.lines[23]
    assert line.pwm == []
    buzzer.play([(440, 0.001), (0, 0.001), (550, 0.001)])
    eventually(lambda: [hz for hz, _ in line.pwm] == [440, 440, 0, 550, 550, 0])
    eventually(lambda: line.level == 0)


def test_a_new_tune_cuts_off_the_old(rig):
    buzzer = rig.open().buzzer
    buzzer.play([(440, 600), (550, 600)])
    eventually(lambda: sounded(rig) == [440])
    buzzer.play([(880, 0.001)])
    eventually(lambda: sounded(rig) == [440, 880, 0])


def test_simulation_drives_a_real_button_and_touches_no_device(rig):
    parts = rig.open(simulate=True, button=ButtonSettings(enabled=False))
    for down in (True, True, False):
        parts.simulate_press(down)
    parts.ring.fill((1, 2, 3))
    assert [edge.pressed for edge in rig.edges] == [True, False]
    assert parts.ring.colours == ((1, 2, 3),) * 24
    assert (parts.missing, rig.lgpio.open_chips, rig.bus.device) == ([], [], None)


@pytest.mark.parametrize("source", ["none", "photos", "usb:photos"])
def test_a_folder_is_not_a_device(rig, source):
    assert rig.open(camera=CameraSettings(source)).camera is None


def test_a_missing_part_crosses_a_process_boundary_whole():
    copy = pickle.loads(pickle.dumps(MissingPart("ring", Fault.SPI_FAILED, reason="Gone.")))
    assert str(copy) == "ring: spi_failed reason=Gone"
