"""Knowing a sheet again, and telling its new ink from its old.

Each photo that is read leaves an `Impression`, which the caller stores. The sheets known at any
moment are the impressions that the caller passes in, so this package keeps no state of its own.
"""

from kiosk.reading.memory.impression import Impression
from kiosk.reading.memory.inspection import Inspection
from kiosk.reading.memory.results import Place, Scanned, Signature, carry_over
from kiosk.reading.memory.splitting import Part, split_photo

__all__ = [
    "Impression",
    "Inspection",
    "Part",
    "Place",
    "Scanned",
    "Signature",
    "carry_over",
    "split_photo",
]
