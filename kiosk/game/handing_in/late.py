"""Typed lists that missed their round. Each is kept until the host admits it or leaves it out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from kiosk.game.draft import StateDraft
from kiosk.game.moves import LateListChanged, RulingMade
from kiosk.game.phrases import phrase, seat_name
from kiosk.game.record import COLLECTING, WRITING, Game, Phase
from kiosk.game.reviewing import review
from kiosk.rules.hand_ins import Stage
from kiosk.rules.rounds import Admission, LateList, Round
from kiosk.rules.rulings import Ruling, Verdict
from kiosk.words import fold


def lacking(round_: Round, seat: int, words: Sequence[str]) -> tuple[str, ...]:
    """Those of `words` that the seat's sheet neither has nor had before it was corrected."""
    held = Counter(fold(round_.entry(ref).text) for ref in round_.refs(seat))
    held |= Counter(fold(entry.text) for entry in round_.readings[seat].entries)
    new = []
    for word in words:
        held[fold(word)] -= 1
        if held[fold(word)] < 0:
            new.append(word)
    return tuple(new)


def list_of(round_: Round, seat: int) -> LateList | None:
    return next((late for late in round_.late_lists if late.seat == seat), None)


def waiting(game: Game) -> list[tuple[int, LateList]]:
    """The lists that the host may decide on now, each with its round."""
    if game.phase in (*WRITING, *COLLECTING) or game.vote:
        return []
    return [
        (number, late)
        for number, round_ in enumerate(game.rounds)
        if round_.revealed
        for late in round_.late_lists
        if late.admission is Admission.WAITING
    ]


def keep(draft: StateDraft, number: int, seat: int, words: Sequence[str]) -> None:
    """Keep a list for round `number`, which is revealed, in place of the seat's last late one."""
    round_ = draft.game.rounds[number]
    is_new = bool(lacking(round_, seat, words))
    late = LateList(seat, tuple(words), Admission.WAITING if is_new else Admission.NOTHING_NEW)
    if late == list_of(round_, seat):
        return
    draft.record(LateListChanged(number, late))
    if is_new and draft.game.phase not in WRITING:
        draft.warn(phrase("notice-late-list", name=seat_name(draft.game, seat)))


def decide(draft: StateDraft, number: int, seat: int, *, admits: bool) -> bool:
    """Admit a waiting list, as added words that can be undone, or leave it out. False if none."""
    late = next((x for n, x in waiting(draft.game) if (n, x.seat) == (number, seat)), None)
    if late is None:
        return False
    admission = Admission.ADMITTED if admits else Admission.LEFT_OUT
    draft.record(LateListChanged(number, replace(late, admission=admission)))
    if admits:
        _add_words(draft, number, late)
    draft.close_menus()
    draft.notify(phrase(f"notice-late-{admission}", name=seat_name(draft.game, seat)))
    return True


def _add_words(draft: StateDraft, number: int, late: LateList) -> None:
    game, seat = draft.game, late.seat
    round_ = game.rounds[number]
    if round_.hand_ins[seat].stage is Stage.BY_HAND and round_.counted(seat) != 0:
        # The list takes the place of the count, or its words would score twice.
        draft.record(RulingMade(number, Ruling(Verdict.COUNT, seat=seat)))
        if (game.phase, game.seat, number) == (Phase.HAND_SCORE, seat, len(game.rounds) - 1):
            draft.set(count=None)
    if words := lacking(round_, seat, late.words):
        review.rule(draft, number, addition(round_, seat, words))


def addition(round_: Round, seat: int, words: Sequence[str], by: int | None = None) -> Ruling:
    """One ruling that puts `words` at the end of the seat's sheet."""
    refs = round_.new_refs(seat, len(words))
    return Ruling(Verdict.ADD, refs, tuple(words), words[0], seat, by=by)
