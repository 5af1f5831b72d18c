"""One word of a sheet: enough for its writer to know it, while the others stay secret."""

from dataclasses import replace

import numpy as np

from kiosk.reading.finder.ink import HEIGHT_PX, cut_out
from kiosk.reading.memory import Inspection

_USUAL_LENGTH = 3.5
"""Of one word, in its heights."""
_SPACE = 0.3


def glimpse(inspection: Inspection) -> bytes | None:
    """A JPEG of one plain word, both ways up: the sheet's top is not known yet."""
    lines = inspection.survey.lines
    words = [line for line in lines if line.is_handwriting]
    words.sort(key=lambda x: abs(x.length / x.height - _USUAL_LENGTH) + 5 * (x.struck - x.sureness))
    cut = next(filter(None, (cut_out(inspection.photo.pixels, x, lines) for x in words)), None)
    if cut is None:
        return None
    gaps = cut.gaps()
    between_letters = (
        sorted(last - first for first, last in gaps)[len(gaps) // 2] if gaps[2:] else 0
    )
    least = max(_SPACE * HEIGHT_PX, 2 * between_letters)
    ends = [0, *(end for gap in gaps if gap[1] - gap[0] > least for end in gap), cut.ink.shape[1]]
    first, last = max(zip(ends[::2], ends[1::2], strict=True), key=lambda span: span[1] - span[0])
    ink = np.pad(cut.ink[:, first:last], ((6, 6), (HEIGHT_PX, HEIGHT_PX)))
    return replace(cut, around=np.hstack([ink, ink[::-1, ::-1]])).jpeg()
