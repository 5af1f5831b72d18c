import random
import re
import threading

import pytest

from hardware.button import Gesture
from hardware.missing import Fault, MissingPart
from hardware.parts import Parts
from hardware.settings import RingSettings
from kiosk.doctor.guided import ABANDONED_AFTER_S, COLOUR_S, GuidedCheck, Step
from kiosk.doctor.results import RESULTS_FILE, save_results
from kiosk.reading.stages import stage
from kiosk.samples import draw_sheet
from kiosk.text import LOCALES
from tests.doctor.still_camera import StillCamera
from tests.hardware.rig import decode_leds, eventually

LANGUAGES = ["en", "it", "fr", "de", "es"]


@pytest.fixture(scope="module")
def frame():
    return draw_sheet(["candle", "chair", "cloud"], seed=3, size=(640, 480), zoom=0.9)


@pytest.fixture
def parts(rig, frame):
    parts = rig.open(ring=RingSettings(brightness=1, max_current_ma=8000, during_photo="white"))
    parts.camera = StillCamera(frame)
    return parts


def at(step, parts, language="en", count_words=lambda _: 3):
    check = GuidedCheck(parts, language, count_words)
    while check.step is not step:
        eventually(lambda: not check.busy)
        check.gesture(Gesture.TAP)
    check.update(0)
    return check


def text(check):
    eventually(lambda: not check.busy)
    return " ".join(check.card().lines)


def test_the_ring_shows_the_colour_that_the_screen_names(rig, parts):
    check = at(Step.RING, parts)
    for beat, name in enumerate(["red", "green", "blue"]):
        check.update(beat * COLOUR_S)
        top, *others = decode_leds(rig.bus.last_transfer)
        assert f"be {name}" in text(check)
        assert (top, {led.index(255) for led in others}) == ((255, 255, 255), {beat})


def test_only_the_wired_button_proves_the_button(rig, parts):
    rig.press()
    check = at(Step.BUTTON, parts)
    assert "GPIO17 (pin 11)" in text(check) and parts.lamp.is_on
    rig.press()
    check.gesture(Gesture.TAP)
    assert text(check) == "The button works."
    check.gesture(Gesture.TAP)
    assert check.step is Step.SOUND


def test_the_buzzer_sounds(rig, parts):
    at(Step.SOUND, parts)
    eventually(lambda: (1046.5, 50) in rig.lgpio.lines[23].pwm)


def test_aiming_shows_the_picture_in_the_photos_own_light(rig, parts):
    check = at(Step.AIM, parts)
    assert re.search(r"whole sheet.*Sharpness \d+", text(check))
    assert check.card().picture.shape == (480, 640, 3)
    assert parts.light.is_on and set(decode_leds(rig.bus.last_transfer)) == {(255, 255, 255)}


def test_the_reading_is_timed_on_another_thread(parts):
    go_on = threading.Event()
    check = at(Step.READING, parts, count_words=lambda _: go_on.wait() and 7)
    check.gesture(Gesture.TAP)
    assert "Focusing and reading" in check.card().lines[0]
    go_on.set()
    assert re.search(r"Words read: 7\..* \d+ ms.*25 cm", text(check))


def table_of(check, folder):
    while not check.done:
        eventually(lambda: not check.busy)
        check.update(1)
        check.gesture(Gesture.TAP)
    save_results(check.results, folder)
    _, _, _, _, *lines = (folder / RESULTS_FILE).read_text(encoding="utf-8").splitlines()
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
    return {row[0]: row[1:] for row in rows}


def test_the_table_says_what_worked_and_how_long_each_stage_took(rig, parts, tmp_path):
    check = at(Step.BUTTON, parts, count_words=stage("recognise")(lambda _: 3))
    rig.press()
    table = table_of(check, tmp_path)
    timed = ["focus", "photo", "watcher", "reading", "- other", "- recognise"]
    assert list(table) == ["ring", "button", "speaker", "buzzer", "aim", *timed, "supply"]
    assert all(table[name][0] == "ok" and table[name][1].isdigit() for name in timed)
    assert [table[name][0] for name in ("ring", "button", "supply")] == ["sent", "ok", "not tried"]
    assert [table[name][2] for name in ("focus", "reading")] == ["25 cm", "3 words"]


def test_the_table_names_the_stage_that_failed_and_quotes_no_message(parts, tmp_path):
    table = table_of(at(Step.RING, parts, count_words=lambda _: int("Anna")), tmp_path)
    assert (table["photo"][0], table["reading"]) == ("ok", ["FAILED", "", "ValueError"])


def test_a_reader_that_fails_is_shown(parts):
    assert "division by zero" in text(at(Step.READING, parts, count_words=lambda _: 1 / 0))


def test_a_dead_camera_is_named_and_its_reading_skipped(parts):
    parts.camera.fault = MissingPart("camera", Fault.CAMERA_NONE)
    check = at(Step.AIM, parts)
    assert text(check) == "There is no camera. Set source under [camera]."
    check.language = "it"
    assert text(check) == "Non c’è una fotocamera. Imposta source in [camera]."
    check.gesture(Gesture.TAP)
    assert check.step is Step.SUPPLY


@pytest.mark.parametrize("step", Step)
@pytest.mark.parametrize("way_out", ["hold", "wait"])
def test_every_step_can_be_left_and_leaves_all_dark(rig, parts, step, way_out):
    check = at(step, parts)
    if way_out == "hold":
        check.gesture(Gesture.HOLD)
    else:
        check.update(ABANDONED_AFTER_S + 1)
    assert check.done and not (parts.lamp.is_on or parts.light.is_on or parts.camera.watched)
    assert set(decode_leds(rig.bus.last_transfer)) == {(0, 0, 0)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_taps_reach_the_end_whatever_is_missing(parts, language):
    rng = random.Random(language)
    missing = [MissingPart(part, Fault.SPI_OFF) for part in ("ring", "button", "camera")]
    for kit in (parts, Parts(), Parts(missing=missing)):
        check, now_s = GuidedCheck(kit, language, lambda _: 0), 0.0
        for _ in Step:
            check.update(now_s := now_s + rng.uniform(0, 9))
            assert text(check) and "{" not in text(check)
            check.gesture(Gesture.TAP)
        assert check.done


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("file", ["doctor.ftl", "faults.ftl", "wifi.ftl"])
def test_every_message_is_translated_with_its_values(language, file):
    def outline(code):
        lines = (LOCALES / code / file).read_text(encoding="utf-8").splitlines()
        lines = [line for line in lines if line[:1].isalpha()]
        return {line.split()[0]: sorted(re.findall(r"\$\w+", line)) for line in lines}

    assert outline(language) == outline("en")
