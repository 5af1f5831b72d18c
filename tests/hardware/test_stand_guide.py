"""Someone cuts wood and orders parts by these pages, so their sizes must agree with each other."""

import math
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hardware.pi_camera import FULL_VIEW_MODES
from hardware.settings import STAND_HEIGHT_CM

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "builders/stand.md").read_text(encoding="utf-8")
DRAWING = ElementTree.parse(DOCS / "builders/stand.svg").getroot()
TEMPLATE = ElementTree.parse(DOCS / "builders/stand-template.svg").getroot()
ROWS = {
    cells[0]: cells[1:]
    for line in GUIDE.splitlines()[::-1]
    if line.startswith("| ") and (cells := [cell.strip() for cell in line.split("|")[1:-1]])
}
PAPERS_MM = {"A5": (210, 148), "A4": (297, 210), "Letter": (279.4, 215.9)}
CAMERAS = {"Module 3": "imx708", "Module 3 Wide": "imx708", "Module v2": "imx219"}
CAMERAS["HQ, 6 mm lens"] = "imx477"
MARGIN_MM, LENS_BELOW_ARM_MM, HEIGHT_MM = 15, 20, 10 * STAND_HEIGHT_CM


def numbers(text):
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", text)]


def shape(name):
    element = TEMPLATE.find(f".//*[@id='{name}']")
    return {key: float(value) for key, value in element.items() if key not in ("id", "class")}


def holes(name):
    """Their number, diameter, and distances apart across and down."""
    circles = list(TEMPLATE.find(f".//*[@id='{name}']"))
    (radius,) = {float(circle.get("r")) for circle in circles}
    (left, right), (top, bottom) = (
        sorted({float(circle.get(axis)) for circle in circles}) for axis in ("cx", "cy")
    )
    return [len(circles), 2 * radius, right - left, bottom - top]


def piece(name):
    return dict(zip(("number", "length", "width", "thickness"), map(int, ROWS[name]), strict=True))


def view_mm(camera, height_mm):
    return [2 * height_mm * math.tan(math.radians(a / 2)) for a in numbers(ROWS[camera][0])]


def test_the_template_is_in_millimetres_and_fits_a4_and_letter_with_margins():
    _, _, width, height = numbers(TEMPLATE.get("viewBox"))
    assert (TEMPLATE.get("width"), TEMPLATE.get("height")) == (f"{width:g}mm", f"{height:g}mm")
    assert width <= 210 - 2 * MARGIN_MM and height <= 279.4 - 2 * MARGIN_MM
    assert not [element for element in TEMPLATE.iter() if element.get("transform")]
    assert shape("ruler")["width"] == 100


def test_the_templates_holes_are_the_parts_and_the_guides():
    assert holes("camera-holes") == [4, 2.5, 21, 12.5] == numbers(ROWS["B"][1])
    assert holes("pi-holes") == [4, 3, 58, 49] == numbers(ROWS["D"][1])
    lid, button, post, slot = map(shape, ("lid", "button-hole", "post", "slot"))
    assert numbers(ROWS["A"][1]) == [2 * button["r"], lid["x"] + lid["width"] - button["cx"]]
    above_base = post["y"] + post["height"] - slot["y"] - slot["height"] / 2
    assert numbers(ROWS["C"][1]) == [slot["width"], slot["height"], above_base]


def test_the_templates_edges_are_the_cut_lists():
    assert shape("lid")["height"] == piece("Lid")["width"]
    assert shape("arm")["width"] == piece("Arm")["width"]
    assert shape("post")["width"] == piece("Post")["width"]
    long_wall, end_wall, lid = map(piece, ("Long wall", "End wall", "Lid"))
    box = long_wall["length"], end_wall["length"] + 2 * long_wall["thickness"]
    assert box == (lid["length"], lid["width"])


def test_the_ring_on_the_parts_list_fits_round_the_button():
    parts = (DOCS / "wiring.md").read_text(encoding="utf-8")
    (listed,) = re.findall(r"(\d+) mm inside and (\d+) mm outside", parts)
    inside, outside, button = (shape(n)["r"] for n in ("ring-inside", "ring-outside", "button"))
    assert (2 * inside, 2 * outside) == tuple(map(int, listed))
    assert button < inside


def test_the_camera_sees_only_the_mat_and_the_ribbon_reaches_it():
    post, wall = piece("Post"), piece("Long wall")
    assert post["length"] - LENS_BELOW_ARM_MM == HEIGHT_MM
    post_depth = post["number"] * post["thickness"]
    reach = piece("Arm")["length"] - (shape("lens")["cy"] - shape("arm")["y"]) - post_depth
    across, along = view_mm("Module 3", HEIGHT_MM)
    assert across < piece("Base")["length"] and along / 2 < reach
    assert along / 2 + reach + post_depth + piece("Lid")["width"] <= piece("Base")["width"]
    stretches = [int(n) for n in numbers(re.search(r"It runs .*? in\sall", GUIDE, re.DOTALL)[0])]
    drop = post["length"] - numbers(ROWS["C"][1])[2]
    assert stretches[:3] == [reach, drop, post_depth + wall["thickness"]]
    assert 500 < sum(stretches[:-1]) == stretches[-1] < 800


def test_the_guide_and_its_drawing_give_the_height_that_the_lens_starts_from():
    assert f"Camera Module 3 at {STAND_HEIGHT_CM} cm" in GUIDE
    assert f"{HEIGHT_MM} from" in DRAWING.itertext()
    assert numbers(ROWS["Module 3"][3])[0] == STAND_HEIGHT_CM


def test_the_paper_mirrors_neither_light_into_the_lens():
    bar, lens, lights = (DRAWING.find(f".//*[@id='{name}']") for name in ("bar", "lens", "lights"))
    assert float(bar.get("width")) == piece("Light bar")["length"]
    light_height = piece("Post")["length"] + piece("Arm")["thickness"]
    assert len(lights) == 2
    for light in lights:
        left = float(light.get("x")) - float(lens.get("cx"))
        aside = min(abs(left), abs(left + float(light.get("width"))))
        glare_mm = aside * HEIGHT_MM / (HEIGHT_MM + light_height)
        assert aside >= 260 and glare_mm > math.hypot(*PAPERS_MM["A5"]) / 2


@pytest.mark.parametrize("camera", CAMERAS)
def test_each_height_holds_its_sheet_with_little_to_spare(camera):
    _, photo, *cells = ROWS[camera]
    assert tuple(numbers(photo)) == FULL_VIEW_MODES[CAMERAS[camera]]
    needs = [need for size in PAPERS_MM.values() for need in (size, [math.hypot(*size)] * 2)]
    for cell, need in zip(cells, needs, strict=True):
        height_cm, pixels_a_mm = numbers(cell)

        def holds(height_cm, need=need):
            view = view_mm(camera, 10 * height_cm)
            return all(seen >= side + 2 * MARGIN_MM for seen, side in zip(view, need, strict=True))

        assert holds(height_cm) and not holds(height_cm - 2)
        assert pixels_a_mm == round(numbers(photo)[0] / view_mm(camera, 10 * height_cm)[0], 1)
