"""Moves that version 0.1 stored, when a seat handed in one photo, and what they mean today."""

from dataclasses import dataclass, replace

from kiosk.rules.amending import forgetting, with_hand_in
from kiosk.rules.hand_ins import HandIn, Page, Stage
from kiosk.rules.rounds import Round
from kiosk.rules.sheets import Problem, Sheet


@dataclass(frozen=True, slots=True)
class OnePhoto:
    stage: Stage = Stage.WAITING
    photo: str | None = None
    sheet: Sheet | None = None
    problem: Problem | None = None
    bad_photos: int = 0
    continues: str | None = None
    is_doubted: bool = False
    before: "OnePhoto | None" = None


@dataclass(frozen=True, slots=True)
class SheetHandedIn:
    seat: int
    hand_in: OnePhoto


@dataclass(frozen=True, slots=True)
class SheetRecalled:
    """The round was closed again, for one seat to hand in anew."""

    seat: int


def handed_in(rounds: tuple[Round, ...], move: SheetHandedIn) -> Round:
    old = move.hand_in
    if old.stage is Stage.TAKEN:
        old = old.before or OnePhoto(bad_photos=old.bad_photos)
    papers = {p.photo: p.paper for r in rounds for h in r.hand_ins for p in h.pages}
    paper = (papers.get(old.continues) or old.continues) if old.continues else old.photo
    page = Page(old.photo, old.sheet, paper, len(rounds) - 1, is_doubted=old.is_doubted)
    pages = (page,) if old.photo or old.sheet else ()
    return with_hand_in(
        rounds[-1], move.seat, HandIn(old.stage, pages, old.problem, old.bad_photos)
    )


def recalled(round_: Round, seat: int) -> Round:
    blank = Page(taken_in=len(round_.earlier))
    kept = tuple(
        replace(h, pages=(replace((*h.pages, blank)[0], sheet=sheet, is_settled=False),))
        for h, sheet in zip(round_.hand_ins, round_.readings, strict=True)
    )
    closed = replace(round_, hand_ins=kept, before_recall=kept, revealed=False)
    return with_hand_in(closed, seat, HandIn())


def after_recall(round_: Round) -> Round:
    """As it is revealed again: without the rulings on sheets that were replaced."""
    for seat, first in enumerate(round_.before_recall):
        hand_in = round_.hand_ins[seat]
        if hand_in != first:
            round_ = forgetting(round_, seat)
        if hand_in.stage not in (Stage.READ, Stage.TYPED):
            round_ = with_hand_in(round_, seat, replace(hand_in, pages=()))
    return replace(round_, before_recall=())
