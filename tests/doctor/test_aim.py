import cv2
import pytest

from benchmarks import stand_view
from kiosk.doctor.aim import Advice, judge_aim
from kiosk.samples import draw_sheet, draw_table

WORDS = ["candle", "chair", "cloud", "crown", "cup", "cat"]
SIZE = (640, 480)


def preview(**options):
    return draw_sheet(WORDS, seed=3, size=SIZE, **options)


@pytest.mark.parametrize(
    ("frame", "advice"),
    [
        (lambda: preview(zoom=0.9), Advice.GOOD),
        (lambda: preview(zoom=0.9) // 2, Advice.GOOD),
        (lambda: stand_view.preview(stand_view.lay(stand_view.Sheet(WORDS, 1, "A6"))), Advice.GOOD),
        (lambda: preview(shift=(0.4, 0)), Advice.CUT_OFF),
        (lambda: preview(zoom=0.4), Advice.SMALL),
        (lambda: preview() // 8, Advice.DARK),
        (lambda: draw_table(1, size=SIZE), Advice.NO_SHEET),
    ],
)
def test_advice(frame, advice):
    assert judge_aim(frame()).advice is advice


def test_sharpness_follows_the_focus_and_not_the_light():
    frame = preview(zoom=0.9)
    sharp, soft, softer = (
        judge_aim(cv2.GaussianBlur(frame, (0, 0), blur)).sharpness for blur in (0.1, 1, 2)
    )
    assert sharp > soft + 10 and soft > softer
    assert judge_aim(frame // 2).sharpness == pytest.approx(sharp, abs=5)


def test_the_cameras_own_frame_is_not_drawn_on():
    frame = preview(zoom=0.9)
    untouched = frame.copy()
    assert (judge_aim(frame).picture != frame).any()
    assert (frame == untouched).all()
