"""Telling writing from what only looks like it: print from the back, grain and shadows.

Neither sign is enough alone. Pencil beside ink is faint too, and a word in a dim photo is blotchy.
The limits were set on the tuning rounds and photos.
"""

from kiosk.reading.arrays import percentile
from kiosk.reading.lines.pieces import Piece
from kiosk.reading.page.preparation import Page
from kiosk.reading.recognition import Recognition

_FAINTER = 0.6
"""Against the strength of the writing around it."""
SOME_JUNK, PLAIN_JUNK = 0.03, 0.5
"""Nineteen words in twenty are under 0.01."""
_DARK = 0.75
"""Against a line's darkest strokes."""
_STROKE_END = 0.1
"""How far, in letter heights, a letter may reach beyond its dark part."""


def is_smudge(seen: Recognition, strength: float, usual_strength: float) -> bool:
    """Whether ink is both faint and, to the recogniser, unlike writing."""
    return strength < _FAINTER * usual_strength and seen.junk > SOME_JUNK


def dark_columns(line: Piece, page: Page) -> tuple[float, float]:
    """The page columns at which a line's dark strokes begin and end."""
    ink = page.writing[line.ys, line.xs]
    dark = line.xs[ink >= _DARK * percentile(ink, 99)]
    reach = _STROKE_END * page.letter_px
    return float(dark.min() - reach), float(dark.max() + reach)
