import numpy as np
import pytest
from PIL import Image

from kiosk.errors import BadInput
from kiosk.reading.annotate import PANEL_SIDE_PX, Label, draw_panel, save_panels
from kiosk.reading.photo import Photo
from kiosk.rules.sheets import Status


def test_a_box_is_drawn_where_it_lies_in_the_original():
    photo = Photo(np.full((700, 700, 3), 255, np.uint8), scale=4)
    panel = draw_panel(photo, [Label("café", (400, 800, 1000, 1000), Status.UNIQUE)], "red")
    body = np.asarray(panel)[-PANEL_SIDE_PX:].astype(int)
    rows, columns = np.nonzero(body[..., 1] > body[..., 0] + 50)
    assert (columns.min(), rows.min(), rows.max()) == (200, 400, 500)
    assert (body[410:490, 210:490] == 255).all()


def test_a_long_list_is_cut_to_fit():
    assert draw_panel(None, [Label("cat\n", None)] * 500, "red").height < PANEL_SIDE_PX + 100


def test_panels_are_saved_in_rows(tmp_path):
    save_panels([Image.new("RGB", (100, 100))] * 6, tmp_path / "out.png")
    with Image.open(tmp_path / "out.png") as saved:
        assert (saved.width // 100, saved.height // 100) == (3, 2)


def test_a_failed_save_is_refused(tmp_path):
    with pytest.raises(BadInput, match="cannot write"):
        save_panels([Image.new("RGB", (1, 1))], tmp_path / "missing" / "out.png")
