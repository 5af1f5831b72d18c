"""Changes to a round whose sheets have been read: another page, other pages, another letter."""

from dataclasses import replace
from typing import TypeVar

from kiosk.rules.hand_ins import HandIn, Page
from kiosk.rules.rounds import Admission, Round
from kiosk.rules.rulings import VACANT, without_seat
from kiosk.rules.sheets import Question, Sheet

_Item = TypeVar("_Item")


def put(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def with_hand_in(round_: Round, seat: int, hand_in: HandIn) -> Round:
    return replace(round_, hand_ins=put(round_.hand_ins, seat, hand_in))


def forgetting(round_: Round, seat: int) -> Round:
    """Without the questions and rulings about a sheet whose place another takes."""
    questions = tuple(q for q in round_.questions if all(s != seat for s, _ in q.entries))
    rulings = without_seat(round_.rulings, seat)
    # A revision counts rulings and amendments, and must not go back.
    amendments = round_.amendments + 3 * (len(round_.rulings) - len(rulings))
    return replace(round_, questions=questions, rulings=rulings, amendments=amendments)


def with_pages_read(
    round_: Round, seat: int, sheet: Sheet, questions: tuple[Question, ...]
) -> Round:
    """`sheet` has the entries of the seat's unsettled pages. They follow all others, if any stay.

    `questions` count the seat's entries from the first of `sheet`.
    """
    hand_in, before = round_.hand_ins[seat], round_.readings[seat].entries
    if any(page.is_settled for page in hand_in.pages):
        # Words that the table has added keep their numbers.
        before += (VACANT,) * (len(round_.sheets[seat].entries) - len(before))
    else:
        round_, before = forgetting(round_, seat), ()
    asked = (
        replace(q, entries=tuple((s, e + len(before) * (s == seat)) for s, e in q.entries))
        for q in questions
    )
    return replace(
        with_hand_in(round_, seat, hand_in.settled()),
        readings=put(round_.readings, seat, replace(sheet, entries=before + sheet.entries)),
        questions=(*round_.questions, *asked),
        amendments=round_.amendments + 1,
    )


def with_letter(rounds: tuple[Round, ...], number: int, letter: str) -> tuple[Round, ...]:
    """Every page of round `number` is to be read again, and no ruling on a word holds."""
    round_ = rounds[number]
    changed = replace(
        round_,
        letter=letter,
        hand_ins=tuple(
            replace(each, pages=tuple(_unread(page, round_.letter, letter) for page in each.pages))
            for each in round_.hand_ins
        ),
        questions=(),
        amendments=round_.amendments + 1 + 3 * len(round_.rulings),
        rulings=tuple(ruling for ruling in round_.rulings if not ruling.entries),
        late_lists=tuple(
            x if x.admission is Admission.LEFT_OUT else replace(x, admission=Admission.WAITING)
            for x in round_.late_lists
        ),
        revealed=round_.revealed and round_ is not rounds[-1],
    )
    rounds = put(rounds, number, changed)
    letters = "".join(each.letter for each in rounds)
    return tuple(replace(each, earlier=letters[:n]) for n, each in enumerate(rounds))


def _unread(page: Page, old: str, new: str) -> Page:
    """Among words of the `new` letter, those of the `old` one were misread to fit it."""
    initials = page.initials.replace(old, new) if new in page.initials else page.initials
    return replace(page, is_settled=False, is_doubted=False, initials=initials)
