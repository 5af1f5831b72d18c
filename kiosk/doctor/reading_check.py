"""Has the reader read a sheet whose words are known."""

import time

from hardware.camera import Frame
from kiosk.doctor.check import Check, failed, passed
from kiosk.errors import BadInput
from kiosk.reading.context import RoundContext
from kiosk.reading.reader import Reader

SAMPLE_WORDS = ("basket", "bottle", "bridge", "button", "balloon", "branch")
FEWEST_RIGHT = 4
_REINSTALL = "Install the kiosk again: on a Pi, `sudo systemd/install.sh`."


def read_words(reader: Reader, frame: Frame, context: RoundContext) -> list[str]:
    from kiosk.reading.photo import photo_from_frame

    (sheet,) = reader.settle([reader.scan(photo_from_frame(frame), context)], context).sheets
    return [entry.text for entry in sheet.entries]


def check_ocr(reader: Reader) -> Check:
    try:
        from kiosk.samples import draw_sheet

        frame = draw_sheet(SAMPLE_WORDS, seed=1, ruling="plain")
        context = RoundContext("B")
        # The first reading loads the models and the word list, as the kiosk does while it idles.
        read_words(reader, frame, context)
        started_s = time.monotonic()
        words = read_words(reader, frame, context)
    except BadInput as error:
        fix = f"Check engine and model under [reading]. {_REINSTALL}"
        return failed("ocr", f"The reader cannot start: {error}.", fix)
    except (ImportError, ValueError) as error:
        return failed("ocr", f"The reader's libraries are broken: {error}.", _REINSTALL)
    right = len(set(SAMPLE_WORDS) & {word.lower() for word in words})
    detail = (
        f"{reader.engine} read {right} of {len(SAMPLE_WORDS)} words on a drawn sample sheet "
        f"in {time.monotonic() - started_s:.1f} s."
    )
    if reader.notice:
        return failed("ocr", f"{reader.notice}. {detail}", _REINSTALL)
    if right < FEWEST_RIGHT:
        return failed("ocr", detail, 'Under [reading], set engine = "ppocr" and no model.')
    return passed("ocr", detail)
