"""The first screen: who plays, by which settings, and what is amiss."""

from collections.abc import Sequence

from pygame import Rect

from kiosk.game.phrases import phrase
from kiosk.look.palette import ALARM, JEWELS, MIST, NIGHT, SAND, WHITE, mix
from kiosk.screen.boxes import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from kiosk.screen.canvas import LEFT, Canvas
from kiosk.screen.card import paragraph_heights, paragraphs
from kiosk.screen.moment import Moment
from kiosk.screen.picture import is_large
from kiosk.screen.views.invitation import codes
from kiosk.screen.views.seating import seat_chips, table_chips
from kiosk.screen.views.sign_in import sign_in_line

NAME = "Kaleidos"


def lobby(canvas: Canvas, moment: Moment, body: Rect) -> None:
    game = moment.state.game
    is_hard_to_see = not (
        game.settings.picture_source == "box" or game.settings.phones or is_large(canvas)
    )
    warnings(
        canvas, body, moment.warnings + (canvas.say("too-small-for-pictures"),) * is_hard_to_see
    )
    if invitation := moment.invitation:
        count = 2 if invitation.wifi_name else 1
        if canvas.is_wide:
            place = cut_right(
                body, min(body.height * count, body.width * (0.14 + 0.18 * count)), canvas.gap
            )
        else:
            place = cut_bottom(body, min(body.height * 0.42, body.width * 0.56), canvas.gap)
        codes(canvas, place, invitation, in_full=False)
    is_crowded = len(game.seats) > 6 or bool(invitation or moment.warnings)
    if body.height > canvas.px(170):
        _wordmark(canvas, cut_top(body, body.height * (0.24 if is_crowded else 0.44), canvas.px(4)))
    line = cut_top(body, max(24, min(canvas.px(44), body.height * 0.16)), canvas.px(4))
    canvas.text(_summary(canvas, moment), line, 19, SAND, lines=2)
    sign_in_line(canvas, moment, body)
    seat_chips(canvas, game, body, table_chips(game))


def _wordmark(canvas: Canvas, rect: Rect) -> None:
    side = min(rect.height, rect.width * 0.3)
    block = canvas.measure(NAME, (int(rect.width - side * 1.15), int(side * 0.75)), 96, bold=True)
    rect = centred(rect, side * 1.15 + block.width, side)
    canvas.rosette(cut_left(rect, side, int(side * 0.14)), 3, JEWELS)
    if side > canvas.px(100):
        rect = centred(rect, rect.width, block.height + canvas.px(28))
        canvas.text(canvas.say("tagline"), cut_bottom(rect, canvas.px(28)), 22, MIST, align=LEFT)
    canvas.text(NAME, rect, block.size_px / canvas.scale, WHITE, bold=True, align=LEFT)


def _summary(canvas: Canvas, moment: Moment) -> str:
    settings = moment.state.game.settings
    time = canvas.words(phrase("value-seconds", count=settings.hourglass_s))
    parts = [
        canvas.say("rounds", count=settings.round_count),
        f"{settings.turns} × {time}" if settings.turns > 1 else time,
    ]
    if settings.scoring != "none":
        unique, shared = settings.unique_points, settings.shared_points
        parts.append(canvas.say("worth", unique=unique, shared=shared))
    scoring: str = settings.scoring
    if scoring == "camera" and not moment.state.camera_works:
        scoring = "phone" if moment.invitation else "hand"
    parts.append(canvas.words(phrase(f"value-scoring-{scoring}")))
    if settings.deck == "easy":
        parts.append(canvas.words(phrase("easy-letters")))
    if settings.teams and settings.players % settings.teams and not settings.one_sheet_a_team:
        parts.append(canvas.words(phrase("teams-unequal")))
    return " · ".join(part.replace(" ", "\u00a0") for part in parts)


def warnings(canvas: Canvas, body: Rect, texts: Sequence[str]) -> None:
    """Cut a panel off the foot of `body`, as tall as the warnings need."""
    if not texts:
        return
    sign, pad = canvas.px(30), canvas.px(5)
    width = body.width - sign - 2 * pad
    for size in (16, 14, 12):
        height = sum(paragraph_heights(canvas, width, texts, size)) + 2 * pad
        if height < body.height * 0.35:
            break
    rect = cut_bottom(body, min(height, body.height * 0.66), canvas.gap)
    canvas.panel(rect, mix(ALARM, NIGHT, 0.4))
    rect = inset(rect, pad)
    canvas.icon("warning", inset(cut_left(rect, sign), pad, 0), SAND)
    paragraphs(canvas, rect, texts, size)
