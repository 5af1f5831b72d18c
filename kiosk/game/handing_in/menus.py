"""The menus for handing in: calling a seat, more pages, swaps, the letter and late lists."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kiosk.game import flow
from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.handing_in import calling, late, letters, swaps, whose
from kiosk.game.menus.model import BACK, Action, Item, Menu, act_item, link, opens
from kiosk.game.phrases import phrase, plain, seat_name
from kiosk.game.record import COLLECTING, REVIEWING, Game, Phase
from kiosk.game.reviewing import review
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.hand_ins import WITH_PAGES, Stage
from kiosk.rules.rulings import Verdict


def items(state: State) -> list[Item]:
    """What the main menu offers about the sheets of the round in play."""
    game, number = state.game, len(state.game.rounds) - 1
    offered = []
    if state.phase is Phase.HAND_IN and game.seat is not None:
        offered += instead_of_a_photo(game, game.seat)
        if state.camera_works and not state.is_capturing:
            offered.append(act_item(Act.TAKE_FOR, _insist, name=seat_name(game, game.seat)))
    is_collecting = state.phase in COLLECTING and not game.round.revealed
    if is_collecting:
        offered.append(link("menu-hand-ins", OpenMenu(Topic.HAND_INS)))
    if (is_collecting or state.phase in REVIEWING) and _seats_with_pages(game, number):
        offered.append(link("menu-more-pages", OpenMenu(Topic.MORE_FROM, round=number)))
    if is_collecting:
        has_photos = bool(game.arrivals or game.round.seats_at(Stage.READ))
        offered.append(act_item(Act.ALL_BY_HAND, calling.all_by_hand, asks=has_photos))
    if is_collecting and _is_time_just_up(game):
        offered.append(act_item(Act.TURN_AGAIN, flow.turn_again))
    if letters.choices(game):
        offered.append(link("menu-change-letter", OpenMenu(Topic.LETTER)))
    return offered


def _is_time_just_up(game: Game) -> bool:
    """Phones hand in their typed lists by themselves, and do so again at the next time-up."""
    is_unseen = game.round.seats == game.round.seats_at(Stage.WAITING, Stage.TYPED)
    return game.phase is Phase.HAND_IN and is_unseen and not game.arrivals


def instead_of_a_photo(game: Game, seat: int) -> list[Item]:
    name = seat_name(game, seat)
    if game.call and game.call.seat == seat and seat not in whose.awaited(game):
        return [act_item(Act.KEEP, partial(calling.give_up, seat=seat), name=name)]
    return [
        act_item(act, partial(calling.go_without, seat=seat, stage=stage), name=name)
        for act, stage in ((Act.SKIP, Stage.SKIPPED), (Act.BY_HAND, Stage.BY_HAND))
        if seat in whose.open_seats(game)
    ]


def _insist(draft: StateDraft) -> None:
    """Two sheets with the same few words can pass for one."""
    draft.close_menus()
    calling.take_photo(draft, draft.game.seat)


def _hand_ins_menu(state: State, at: OpenMenu) -> Menu:
    game, number = state.game, len(state.game.rounds) - 1
    seats = [
        _sheet_item(game, number, seat, partial(calling.call, number=number, seat=seat))
        for seat in game.round.seats
    ]
    return Menu(at.topic, phrase("menu-hand-ins"), (*seats, BACK))


def _seats_with_pages(game: Game, number: int) -> list[int]:
    if not calling.may_hand_in(game, number):
        return []
    return [n for n in game.rounds[number].seats if whose.stage(game, n, number) in WITH_PAGES]


def more_items(game: Game, number: int, seat: int) -> list[Item]:
    """The way to lay the back of a seat's sheet, or a second one, under the camera."""
    if seat not in _seats_with_pages(game, number):
        return []
    call = partial(calling.call, number=number, seat=seat, adds=True)
    return [replace(act_item(Act.MORE_FROM, call, name=seat_name(game, seat)), seat=seat)]


def _more_menu(state: State, at: OpenMenu) -> Menu:
    seats = state.game.rounds[at.round].seats
    offered = [item for seat in seats for item in more_items(state.game, at.round, seat)]
    return Menu(at.topic, phrase("menu-more-pages"), (*offered, BACK), phrase("whose-why"))


def letter_items(game: Game) -> list[Item]:
    change = partial(letters.change, number=len(game.rounds) - 1)
    return [Item(plain(c), partial(change, letter=c)) for c in letters.choices(game)]


def _letter_menu(state: State, at: OpenMenu) -> Menu:
    offered = BACK, *letter_items(state.game)
    return Menu(at.topic, Act.CHANGE_LETTER.label(), offered, phrase("change-letter-line"))


def swap_items(state: State) -> list[Item]:
    """The way to swap two sheets of the latest round. It leads the main menu, to be quick."""
    number = len(state.game.rounds) - 1
    if state.phase not in (*COLLECTING, Phase.STANDINGS) or not swaps.may_swap(state.game, number):
        return []
    return [link("menu-swap", OpenMenu(Topic.SWAP, round=number))]


def sheet_items(game: Game, number: int, seat: int) -> list[Item]:
    """For one sheet's menu, in any round that is revealed."""
    offered = more_items(game, number, seat)
    if calling.may_hand_in(game, number):
        retake = partial(calling.call, number=number, seat=seat)
        offered.insert(0, act_item(Act.RETAKE, retake, asks=_would_lose(game, number, seat)))
    if swaps.may_swap(game, number):
        offered.append(link("menu-swap-this", OpenMenu(Topic.SWAP_WITH, round=number, seat=seat)))
    return offered


def _would_lose(game: Game, number: int, seat: int) -> bool:
    """A new photo drops the sheet's added and joined words."""
    kept = Verdict.ANSWER, Verdict.RESPELL, Verdict.FALLS, Verdict.STANDS, Verdict.ADJUST
    lost = game.rounds[number].in_force(*(set(Verdict) - {*kept, Verdict.SWAP}))
    return any(seat in (ruling.seat, *(n for n, _ in ruling.entries)) for ruling in lost)


def _swap_menu(state: State, at: OpenMenu) -> Menu:
    second = replace(at, topic=Topic.SWAP_WITH, cursor=0)
    seats = [
        _sheet_item(state.game, at.round, seat, opens(replace(second, seat=seat)))
        for seat in state.game.rounds[at.round].seats
    ]
    return Menu(at.topic, phrase("menu-swap"), (*seats, BACK), phrase("menu-swap-first"))


def swap_with_menu(state: State, at: OpenMenu) -> Menu:
    """The seats after the first one lead, so that any pair of six is within four taps in all."""
    game = state.game
    others = sorted(game.rounds[at.round].seats, key=lambda seat: (seat < at.seat, seat))
    seats = [_swap_item(game, at.round, at.seat, seat) for seat in others if seat != at.seat]
    title = phrase("menu-swap-with", name=seat_name(game, at.seat))
    return Menu(at.topic, title, (*seats, BACK))


def _swap_item(game: Game, number: int, first: int, second: int) -> Item:
    def swap(draft: StateDraft) -> None:
        if swaps.may_swap(draft.game, number):
            review.rule(draft, number, swaps.exchange(draft, number, first, second))
            if draft.game.phase in REVIEWING:
                review.begin(draft)

    rounds = swaps.rounds_changed(game, number, first, second)
    changed = ", ".join(f"{n + 1} ({game.rounds[n].letter})" for n in rounds)
    return replace(
        _sheet_item(game, number, second, swap),
        label=phrase("host-swap", name=seat_name(game, second)),
        act=Act.SWAP,
        asks=phrase("confirm-swap", first=seat_name(game, first), second=seat_name(game, second)),
        loses=phrase("swap-changes", count=len(rounds), rounds=changed),
    )


def _sheet_item(game: Game, number: int, seat: int, action: Action) -> Item:
    """A seat, with a word of its sheet to know the hand by, or how far the sheet has come."""
    round_ = game.rounds[number]
    if not round_.revealed:
        stage = phrase(f"stage-{whose.stage(game, seat, number)}")
        return Item(seat_name(game, seat), action, stage, seat)
    crop = next((round_.entry(ref).crop for ref in round_.own_words(seat)), None)
    return Item(seat_name(game, seat), action, seat=seat, crop=crop)


def late_items(game: Game) -> list[Item]:
    """For whichever menu a hold opens: one item for each list that waits."""
    return [
        Item(
            phrase("menu-late-list", name=seat_name(game, each.seat)),
            opens(OpenMenu(Topic.LATE_LIST, round=number, seat=each.seat)),
            plain(game.rounds[number].letter),
            each.seat,
        )
        for number, each in late.waiting(game)
    ]


def late_list_menu(state: State, at: OpenMenu) -> Menu:
    round_ = state.game.rounds[at.round]
    kept = late.list_of(round_, at.seat)
    words = late.lacking(round_, at.seat, kept.words if kept else ())
    decide = partial(late.decide, number=at.round, seat=at.seat)
    offered = (
        Item(phrase("menu-late-admit"), partial(decide, admits=True)),
        Item(phrase("menu-late-leave-out"), partial(decide, admits=False)),
        BACK,
    )
    title = phrase("menu-late-list", name=seat_name(state.game, at.seat))
    return Menu(at.topic, title, offered, plain(", ".join(words)))


BUILDERS: dict[Topic, Callable[[State, OpenMenu], Menu]] = {
    Topic.HAND_INS: _hand_ins_menu,
    Topic.MORE_FROM: _more_menu,
    Topic.LETTER: _letter_menu,
    Topic.SWAP: _swap_menu,
    Topic.SWAP_WITH: swap_with_menu,
    Topic.LATE_LIST: late_list_menu,
}
