import cv2
import numpy as np

from kiosk.reading.engines import ppocr
from kiosk.reading.page.preparation import prepare_page
from kiosk.reading.photo import decode_photo


def test_bare_paper_between_words_is_not_given_to_the_detector(monkeypatch):
    paper = np.full((1400, 1000, 3), 235, np.uint8)
    for word, place in (("candle", (560, 150)), ("cup", (560, 220)), ("carpet", (120, 1280))):
        cv2.putText(paper, word, place, cv2.FONT_HERSHEY_SIMPLEX, 1.4, (30, 30, 30), 3)
    page = prepare_page(decode_photo(cv2.imencode(".png", paper)[1].tobytes(), "sheet.png"))
    run, given = ppocr._run, []
    monkeypatch.setattr(ppocr, "_run", lambda net, grey: given.append(grey) or run(net, grey))

    cores = ppocr.NetworkDetector().find_cores(page)

    (height, width), (page_height, page_width) = given[0].shape, page.writing.shape
    assert height / width < 0.6 * page_height / page_width
    count, labels = cv2.connectedComponents(cores)
    assert count - 1 == 3
    assert all(page.strokes()[labels == label].mean() > 0.1 for label in range(1, count))
