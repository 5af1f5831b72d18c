import cv2
import numpy as np
import pytest

from benchmarks.memory_camera import TROUBLES, trouble
from kiosk.app.glimpse import glimpse
from kiosk.reading.context import RoundContext
from kiosk.reading.memory import Impression, Place, carry_over
from kiosk.reading.photo import Photo
from kiosk.reading.reader import Reader
from kiosk.rules.sheets import Entry, Sheet, Status
from kiosk.samples import draw_kept_sheet, draw_sheet
from tests.reading.made_up import listed

C = ["castle", "candle", "cloud", "carpet", "camera"]
M = ["mountain", "mirror"]
T = ["table", "tiger"]
READER = Reader()


def draw(rounds, seed=1, **options):
    return draw_kept_sheet(rounds, seed=seed, size=(1000, 1200), font="PatrickHand", **options)


def look(image):
    return READER.look(Photo(image))


def scan(image, letter, earlier, *known):
    return READER.scan_new(look(image), RoundContext(letter, earlier), dict(enumerate(known)))


def texts(scanned):
    return [writing.candidates[0].text for writing in scanned.scan.writings]


@pytest.fixture(scope="module")
def first():
    scanned = scan(draw([C]), "C", "")
    assert texts(scanned) == C
    return scanned


@pytest.mark.parametrize("troubles", [("turned", "light"), ("phone", "creased"), TROUBLES])
def test_only_new_ink_is_read_however_the_sheet_comes_back(first, troubles):
    centres = np.reshape([each.box for each in first.scan.writings], (-1, 2, 2)).mean(axis=1)
    image, centres = trouble(draw([C, M]), centres, troubles, np.random.default_rng(2))

    second = scan(image, "M", "C", Impression.from_bytes(first.impression.to_bytes()))

    assert texts(second) == M
    assert [place.crop for place in second.old] == [each.crop for each in first.scan.writings]
    boxes = np.reshape([place.box for place in second.old], (-1, 2, 2))
    assert np.abs(boxes.mean(axis=1) - centres).max() < 8


@pytest.mark.parametrize("new", [[], M])
def test_ticks_and_strikes_on_old_words_are_no_words(first, new):
    image = draw([C, new], ticked=C[:3], crossed_out=C[3:])
    second = scan(image, "M", "C", first.impression)
    assert (texts(second), second.scan.problem, len(second.old)) == (new, None, len(C))


def test_a_new_word_may_touch_an_old_one(first):
    image, alone = draw([C], tilt_deg=0, ruling="plain"), draw([M], tilt_deg=0, ruling="plain")
    before = scan(image, "C", "")
    top, bottom = before.scan.writings[0].box[1::2]
    word = alone[top - 8 : bottom + 4]
    place = image[before.scan.writings[-1].box[3] - 9 :][: len(word)]
    np.minimum(place, word, out=place)
    assert texts(scan(image, "M", "C", before.impression)) == M[:1]


def test_a_sheet_is_told_from_others_with_the_same_words(first):
    known = {seed: look(draw([C], seed)).impression for seed in (2, 3)} | {1: first.impression}
    assert [look(draw([C, M], seed)).whose(known) for seed in (1, 2, 3, 4)] == [1, 2, 3, None]
    assert look(draw([])).whose(known) is None


def test_the_newest_impression_of_a_paper_answers(first):
    second = scan(draw([C, []], tilt_deg=90, zoom=0.9), "M", "C", first.impression)
    inspection = look(draw([C, [], T]))
    assert inspection.whose({"C": first.impression, "M": second.impression}) == "M"
    assert inspection.whose({"C": first.impression}) == "C"


def test_words_of_a_round_that_the_sheet_missed_keep_their_letter(first):
    third = scan(draw([C, M, T]), "T", "CM", first.impression)
    assert texts(third) == M + T


def test_words_that_were_out_of_sight_keep_their_letter(first):
    covered = draw([C, M])
    left, top, right, bottom = first.scan.writings[0].box
    covered[top - 4 : bottom + 4, left - 4 : right + 4] = covered[top, right + 40]
    second = scan(covered, "M", "C", first.impression)
    assert (len(second.old), second.impression.letters) == (len(C) - 1, "M")
    assert texts(scan(draw([C, M, T]), "T", "CM", second.impression)) == C[:1] + T


def test_a_name_is_enough_to_know_a_sheet_and_is_never_read_again():
    names = ["Carl", "Cara", "Max"]
    signed = [READER.sign_in(look(draw([], seed, name=name))) for seed, name in enumerate(names)]
    known = dict(enumerate(each.impression for each in signed))
    inspections = [
        look(draw([C[:2]], seed, name=name, tilt_deg=170)) for seed, name in enumerate(names)
    ]

    assert [inspection.whose(known) for inspection in inspections] == [0, 1, 2]
    assert look(draw([C], 7, name="Mia")).whose(known) is None
    scanned = READER.scan_new(inspections[0], RoundContext("C"), known)
    assert (texts(scanned), scanned.old) == (C[:2], ())
    assert signed[2].text == "Max"
    image = cv2.imdecode(np.frombuffer(signed[2].crop, np.uint8), cv2.IMREAD_GRAYSCALE)
    assert image.shape[1] > image.shape[0]
    assert READER.sign_in(look(draw([]))) is None


def test_a_photo_that_left_no_impression_can_be_remembered(first):
    entries = READER.settle([first.scan], RoundContext("C")).sheets[0].entries
    second = scan(draw([C, M], tilt_deg=180), "M", "C", look(draw([C])).remembered(entries, "C"))
    assert texts(second) == M
    assert [place.crop for place in second.old] == [entry.crop for entry in entries]


@pytest.mark.parametrize("tilt_deg", [4, 95, 183])
def test_a_sheet_is_full_when_its_list_reaches_the_foot(tilt_deg):
    long, short = (draw_sheet((C * 3)[:count], seed=1, tilt_deg=tilt_deg) for count in (14, 4))
    assert (look(long).is_full, look(short).is_full) == (True, False)


def test_a_glimpse_is_one_word_of_a_phrase():
    jpeg = glimpse(look(listed(["candle cloud chair curtain"])))
    shown = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
    half = np.pad(
        shown[:, : shown.shape[1] // 2], ((99, 99), (99, 99), (0, 0)), constant_values=255
    )
    assert texts(scan(half, "C", "")) in (["candle"], ["cloud"], ["chair"], ["curtain"])
    assert glimpse(look(draw([]))) is None


def test_a_damaged_impression_is_no_impression(first):
    data = first.impression.to_bytes()
    middle = len(data) // 2
    flipped = data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]
    assert [Impression.from_bytes(each) for each in (b"", data[:middle], flipped)] == [None] * 3


def test_old_entries_keep_their_text_but_cannot_count_again():
    earlier = [
        Entry("cat", crop="a", links=(1,)),
        Entry("cow", crop="b", aside=Status.CROSSED_OUT),
        Entry("cup", crop="c", aside=Status.CROSSED_OUT, restored=True),
    ]
    box = (1, 2, 3, 4)
    sheet = carry_over(Sheet((Entry("map"),)), [Place(crop, box) for crop in "abcd"], earlier)
    assert sheet.entries == (
        Entry("map"),
        Entry("cat", box=box, crop="a", aside=Status.EARLIER_ROUND),
        Entry("cow", box=box, crop="b", aside=Status.CROSSED_OUT),
        Entry("cup", box=box, crop="c", aside=Status.EARLIER_ROUND),
    )
