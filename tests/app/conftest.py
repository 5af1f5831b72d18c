import cv2
import pytest

from kiosk.samples import draw_sheet

LISTS = (["castle", "candle", "camel"], ["castle", "clock"])


@pytest.fixture(autouse=True)
def unseen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


@pytest.fixture(scope="session")
def photos(tmp_path_factory):
    """Two sheets that are worth 7 and 4."""
    folder = tmp_path_factory.mktemp("photos")
    paths = [folder / "sheet-9.jpg", folder / "sheet-10.JPG"]
    for seed, (path, words) in enumerate(zip(paths, LISTS, strict=True)):
        path.write_bytes(cv2.imencode(".jpg", draw_sheet(words, seed=seed))[1].tobytes())
    return paths
