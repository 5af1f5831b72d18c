"""The real SDL and ALSA, over cards that write their sound to files."""

import os
import sys

import pygame
import pytest

from hardware import speaker
from hardware.missing import Fault
from hardware.settings import SpeakerSettings
from tests.hardware.fakes.alsa import HDMI, HDMI_1, JACK, USB, fit_cards
from tests.hardware.rig import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")


@pytest.fixture(autouse=True)
def closed():
    yield
    pygame.mixer.quit()


def open_mixer(device=""):
    return speaker.open_mixer(SpeakerSettings(device), 22050)


@pytest.mark.parametrize(
    ("cards", "setting", "heard", "fault"),
    [
        ([HDMI, JACK, USB], "", USB, None),
        ([HDMI, JACK], "", HDMI, None),
        ([HDMI, JACK, USB], " HEADPHONES", JACK, None),
        ([JACK, HDMI, USB], "hdmi", HDMI, None),
        ([HDMI, HDMI_1, USB], "hdmi-1", HDMI_1, None),
        ([HDMI, USB], "Default", HDMI, None),
        ([HDMI, USB], "headphones", USB, Fault.SPEAKER_NOT_FOUND),
    ],
)
def test_the_sound_reaches_the_right_card(monkeypatch, tmp_path, cards, setting, heard, fault):
    files = fit_cards(monkeypatch, tmp_path, cards)
    output = open_mixer(setting)
    eventually(lambda: any(file.exists() for file in files.values()))
    assert [card for card, file in files.items() if file.exists()] == [heard]
    assert (output.devices, output.fault and output.fault.code) == (tuple(cards), fault)


def test_hdmi_refuses_to_be_opened_by_its_name_as_a_pis_does(monkeypatch, tmp_path):
    fit_cards(monkeypatch, tmp_path, [JACK, HDMI])
    with pytest.raises(pygame.error, match="Unsupported audio format"):
        pygame.mixer.init(devicename=HDMI)


def test_an_hdmi_port_with_no_screen_gives_way_to_the_default(monkeypatch, tmp_path):
    fit_cards(monkeypatch, tmp_path, [JACK, HDMI], dead=[HDMI])
    output = open_mixer("hdmi")
    assert (output.device, output.fault.code) == (None, Fault.SPEAKER_NOT_FOUND)


def test_a_usb_speaker_plays_though_the_default_card_will_not_open(monkeypatch, tmp_path):
    fit_cards(monkeypatch, tmp_path, [HDMI, USB], dead=[HDMI])
    assert open_mixer().device == USB


def test_a_busy_speaker_gives_way_to_the_default(monkeypatch, tmp_path):
    fit_cards(monkeypatch, tmp_path, [HDMI, USB], dead=[USB])
    assert open_mixer().device is None
    assert open_mixer("usb").fault.code is Fault.SPEAKER_NOT_FOUND


def test_no_card_makes_no_noise_and_swallows_nobody_elses_lines(monkeypatch, tmp_path, capfd):
    fit_cards(monkeypatch, tmp_path, [])
    with pytest.raises(pygame.error):
        pygame.mixer.init()
    assert "ALSA lib" in capfd.readouterr().err
    monkeypatch.setattr(speaker.log, "info", lambda *_: os.write(2, b"mine\n"))
    assert open_mixer() is None
    assert capfd.readouterr().err == "mine\n"
