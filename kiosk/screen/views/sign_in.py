"""The lobby's invitation to sign in."""

from pygame import Rect

from kiosk.game.handing_in import whose
from kiosk.look.palette import MINT, SAND, WHITE
from kiosk.screen.boxes import cut_bottom
from kiosk.screen.canvas import Canvas
from kiosk.screen.moment import Moment


def sign_in_line(canvas: Canvas, moment: Moment, body: Rect) -> None:
    """Cut a line off the foot of the lobby that says how to sign in, or how that is going."""
    state = moment.state
    if not whose.is_signing_in(state) or not (moment.is_watching or moment.is_simulated):
        return
    key, colour = "sign-in" if moment.is_watching else "sign-in-drop", WHITE
    if state.is_capturing or state.game.arrivals:
        key, colour = "sign-in-reading", MINT
    elif moment.sight in ("covered", "settling", "focusing"):
        key, colour = f"sight-{moment.sight}", SAND
    line = cut_bottom(body, max(24, min(canvas.px(36), body.height * 0.2)), canvas.px(4))
    canvas.text(canvas.say(key), line, 20, colour, lines=2)
