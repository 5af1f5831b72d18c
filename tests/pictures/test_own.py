import io
import os
from dataclasses import replace

import pytest
from PIL import ExifTags, Image

from kiosk.errors import TooLarge
from kiosk.game.pictures.dealing import Order
from kiosk.pictures import own as own_module
from kiosk.pictures.own import OwnPictures
from kiosk.pictures.supply import supply, survey_trouble
from kiosk.text import render

ORDER = Order("own", 1, 0, "C", "en", is_simple=True, used=())


def picture_file(colour="red", kind="JPEG"):
    """It is stored on its side, 60 by 40, with the place where it was taken."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.ImageDescription] = 6, "12 Secret Lane"
    file = io.BytesIO()
    Image.new("RGB", (60, 40), colour).save(file, kind, exif=exif)
    return file.getvalue()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def own(tmp_path, folder):
    return OwnPictures(tmp_path, folder)


def deal(own, rounds):
    used = ()
    for _ in range(rounds):
        used += (supply(replace(ORDER, used=used), own).picture.name,)
    return used


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_file_is_dealt_upright_and_without_its_metadata(own, folder, kind):
    (folder / f"Garden.{kind}").write_bytes(picture_file(kind=kind))
    made = supply(ORDER, own)
    image = Image.open(io.BytesIO(made.jpeg))
    assert (image.format, image.size, made.picture.size) == ("JPEG", (40, 60), (40, 60))
    assert not image.getexif() and b"Secret" not in made.jpeg
    assert made.trouble is None


def test_none_comes_twice_before_all_have_come(own, folder):
    for name in "abc":
        (folder / f"{name}.jpg").write_bytes(picture_file())
    used = deal(own, 6)
    assert sorted(used[:3]) == sorted(used[3:]) == ["a.jpg", "b.jpg", "c.jpg"]


def test_bad_files_are_named_once_and_left_out(own, folder):
    (folder / "good.jpg").write_bytes(picture_file())
    (folder / "cut.png").write_bytes(picture_file(kind="PNG")[:-40])
    (folder / "notes.txt").write_text("beach")
    (folder / ".DS_Store").write_text("x")
    with (folder / "huge.jpg").open("wb") as file:
        file.truncate(300 * 2**20)
    made = supply(ORDER, own)
    assert made.picture.name == "good.jpg"
    told = "cut.png is damaged. huge.jpg is too large. notes.txt is no picture."
    assert render("en", made.trouble) == told
    assert supply(ORDER, own).trouble is None


def test_a_file_that_goes_missing_is_named_and_a_scene_stands_in_for_the_last(own, folder):
    for name in "ab":
        (folder / f"{name}.jpg").write_bytes(picture_file())
    assert survey_trouble(own) is None
    (folder / "a.jpg").unlink()
    made = supply(ORDER, own)
    assert made.picture.name == "b.jpg"
    assert render("en", made.trouble).startswith("a.jpg is missing")
    (folder / "b.jpg").unlink()
    folder.rmdir()
    made = supply(ORDER, own)
    assert made.picture.things
    assert "b.jpg is missing" in render("en", made.trouble)
    assert supply(replace(ORDER, letter="X"), own).jpeg is None
    assert render("en", survey_trouble(own)).startswith("No pictures yet")


def test_a_name_that_is_no_text_can_be_stored(own, folder):
    (folder / os.fsdecode(b"caf\xe9.jpg")).write_bytes(picture_file())
    assert supply(ORDER, own).picture.name == "caf_.jpg"


def test_adding_replaces_nothing_and_stays_in_the_data_folder(own, tmp_path, monkeypatch):
    red, blue = picture_file(), picture_file("blue")
    for name, jpeg in [("a.HEIC", red), ("A.png", blue), ("a.jpg", red), ("../../.b.jpg", red)]:
        own.add(name, jpeg)
    kept = {path.name: path.read_bytes() for path in (tmp_path / "pictures").iterdir()}
    assert kept == {"a.jpg": red, "A (2).jpg": blue, "b.jpg": red}
    monkeypatch.setattr(own_module, "MAX_PICTURES", 3)
    with pytest.raises(TooLarge, match=r"c\.jpg: there are too many"):
        own.add("c.jpg", red)


def test_only_added_pictures_are_removed_and_they_are_not_missed(own, folder):
    (folder / "theirs.jpg").write_bytes(picture_file())
    own.add("ours.jpg", picture_file())
    own.survey()
    removed = [own.remove(name) for name in ("theirs.jpg", "../stick/theirs.jpg", "ours.jpg")]
    assert removed == [False, False, True]
    assert [each.path.name for each in own.survey()] == ["theirs.jpg"]
    assert own.take_troubles() == []
