import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from kiosk.cli import main


def test_a_seed_letter_and_language_give_the_same_file_in_any_process(tmp_path, capsys):
    options = ["picture", "--letter", "b", "--seed", "7", "--language", "DE", "--json"]
    assert main([*options, str(tmp_path / "one.png")]) == 0
    printed = capsys.readouterr().out
    again = subprocess.check_output(
        [sys.executable, "-m", "kiosk", *options, tmp_path / "other.PNG"],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        text=True,
    )
    assert again == printed
    assert (tmp_path / "one.png").read_bytes() == (tmp_path / "other.PNG").read_bytes()
    with Image.open(tmp_path / "one.png") as image:
        assert (image.format, image.size) == ("PNG", (1920, 1080))
    things = json.loads(printed)["things"]
    assert len(things) >= 100
    assert all(set(thing) == {"names", "box"} for thing in things)
    assert sum(any(name[0] in "Bb" for name in thing["names"]) for thing in things) >= 12


@pytest.mark.parametrize(
    ("options", "name", "cause"),
    [
        (["--letter", "X"], "out.png", "--letter: too few things begin with X in English"),
        (["--letter", "K", "--language", "it"], "out.png", "choose from A B C"),
        (["--letter", "BC"], "out.png", "--letter must be one letter"),
        (["--letter", "B", "--language", "xx"], "out.png", "--language"),
        (["--letter", "B"], "out.txt", "out.txt: the name must end in .png or .jpg"),
        (["--letter", "B", "--children"], "absent/out.png", "out.png: No such file"),
    ],
)
def test_bad_input_is_refused_in_one_line(tmp_path, capsys, options, name, cause):
    assert main(["picture", *options, str(tmp_path / name)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not list(tmp_path.iterdir())
