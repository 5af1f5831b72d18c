"""The menus for handing in: whose sheet it is, calling a seat, and swapping two sheets."""

from functools import partial

from kiosk.game import arrivals, flow, handing_in, swaps, whose
from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.menus.model import BACK, Action, Item, Menu, act_item, link, opens
from kiosk.game.phrases import phrase, seat_name
from kiosk.game.record import COLLECTING, Arrival, Game, Phase
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.rounds import HandIn, Stage


def items(state: State) -> list[Item]:
    """What the main menu offers while the sheets are collected."""
    game = state.game
    if state.phase not in COLLECTING:
        return []
    offered = []
    if state.phase is Phase.HAND_IN and game.seat is not None:
        offered += _instead_of_a_photo(game, game.seat)
        if state.camera_works and not state.is_capturing:
            offered.append(act_item(Act.TAKE_FOR, _insist, name=seat_name(game, game.seat)))
    offered.append(link("menu-hand-ins", OpenMenu(Topic.HAND_INS)))
    if not game.round.first_hand_ins:
        has_photos = game.arrivals or any(handing_in.photos_to_read(game.round))
        offered.append(act_item(Act.ALL_BY_HAND, handing_in.all_by_hand, asks=bool(has_photos)))
    if state.phase is Phase.HAND_IN and _is_time_just_up(game):
        offered.append(act_item(Act.TURN_AGAIN, flow.turn_again))
    return offered


def _is_time_just_up(game: Game) -> bool:
    """Phones hand in their typed lists by themselves, and do so again at the next time-up."""
    round_ = game.round
    has_photo = game.arrivals or round_.first_hand_ins or any(h.before for h in round_.hand_ins)
    return not has_photo and round_.seats == round_.seats_at(Stage.WAITING, Stage.TYPED)


def _instead_of_a_photo(game: Game, seat: int) -> list[Item]:
    def choose(draft: StateDraft, hand_in: HandIn) -> None:
        draft.close_menus()
        handing_in.hand_in(draft, seat, hand_in)

    kept = handing_in.fallback(game.round, seat)
    first = (Act.KEEP, kept) if kept else (Act.SKIP, HandIn(Stage.SKIPPED))
    return [
        act_item(act, partial(choose, hand_in=hand_in), name=seat_name(game, seat))
        for act, hand_in in (first, (Act.BY_HAND, HandIn(Stage.BY_HAND)))
    ]


def _insist(draft: StateDraft) -> None:
    """Two sheets with the same few words can pass for one."""
    draft.close_menus()
    handing_in.take_photo(draft, insists=True)


def hand_ins_menu(state: State, at: OpenMenu) -> Menu:
    game = state.game
    seats = [
        Item(
            seat_name(game, seat),
            partial(handing_in.call, seat=seat),
            phrase(f"stage-{game.round.hand_ins[seat].stage}"),
            seat,
        )
        for seat in game.round.seats
    ]
    return Menu(at.topic, phrase("menu-hand-ins"), (*seats, BACK))


def whose_menu(state: State, arrival: Arrival) -> Menu:
    """The likely owners come first: a seat whose sheet was just doubted, then those with none."""
    game, claim = state.game, partial(arrivals.claim, photo=arrival.photo)
    known = set(whose.earlier_photos(game).values())
    doubted = set(whose.doubted_seats(game.round)) & {state.seen_seat}
    seats = [
        Item(seat_name(game, seat), partial(claim, seat=seat), seat=seat)
        for seat in sorted(whose.open_seats(game), key=lambda n: (n not in doubted, n in known))
    ]
    nobody = Item(phrase("whose-nobody"), partial(claim, seat=None))
    menu = link("menu-title", OpenMenu(Topic.MAIN))
    return Menu(Topic.WHOSE, phrase("whose-title"), (*seats, nobody, menu), phrase("whose-why"))


def swap_items(state: State) -> list[Item]:
    """The way to swap two sheets of the latest round. It leads the main menu, to be quick."""
    number = len(state.game.rounds) - 1
    if state.phase not in (*COLLECTING, Phase.STANDINGS) or not swaps.may_swap(state.game, number):
        return []
    return [link("menu-swap", OpenMenu(Topic.SWAP, round=number))]


def swap_with_items(game: Game, number: int, seat: int) -> list[Item]:
    """The same from one sheet's menu, in any round."""
    if not swaps.may_swap(game, number):
        return []
    return [link("menu-swap-this", OpenMenu(Topic.SWAP_WITH, round=number, seat=seat))]


def swap_menu(state: State, at: OpenMenu) -> Menu:
    game = state.game
    seats = [
        _sheet_item(
            game,
            at.round,
            seat,
            opens(OpenMenu(Topic.SWAP_WITH, round=at.round, seat=seat)),
        )
        for seat in game.rounds[at.round].seats
    ]
    return Menu(at.topic, phrase("menu-swap"), (*seats, BACK), phrase("menu-swap-first"))


def swap_with_menu(state: State, at: OpenMenu) -> Menu:
    """The seats after the first one lead, so that any pair of six is within four taps in all."""
    game, swap = state.game, partial(swaps.swap, number=at.round, first=at.seat)
    others = sorted(game.rounds[at.round].seats, key=lambda seat: (seat < at.seat, seat))
    seats = [
        _sheet_item(game, at.round, seat, partial(swap, second=seat))
        for seat in others
        if seat != at.seat
    ]
    title = phrase("menu-swap-with", name=seat_name(game, at.seat))
    return Menu(at.topic, title, (*seats, BACK))


def _sheet_item(game: Game, number: int, seat: int, action: Action) -> Item:
    """A seat, with a word of its sheet to know the hand by, or how far the sheet has come."""
    round_ = game.rounds[number]
    if not round_.revealed:
        stage = phrase(f"stage-{round_.hand_ins[seat].stage}")
        return Item(seat_name(game, seat), action, stage, seat)
    crop = next((round_.entry(ref).crop for ref in round_.own_words(seat)), None)
    return Item(seat_name(game, seat), action, seat=seat, crop=crop)
