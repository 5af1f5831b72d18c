"""The one way from paper to seat.

A door (the camera in `reports`, a phone in `from_phones`, the host in `controls`) makes a photo an
arrival. `arrivals` finds its seat from what `whose` knows, or leaves it for the table to answer in
`asking`; `pages` then puts it in the seat's hand-in. `batch` does the same for a whole round at
once. After every event, `progress.advance` moves on whatever can, and asks for the `jobs` left.
"""

from kiosk.game.handing_in.jobs import photos_to_read

__all__ = ["photos_to_read"]
