"""The menus for names, teams, joining, sitting out and leaving."""

from dataclasses import replace
from functools import partial

from kiosk.game import flow
from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.menus.model import BACK, Item, Menu, act_item, link, opens
from kiosk.game.phrases import Phrase, phrase, seat_name
from kiosk.game.record import Game, Phase
from kiosk.game.setting_up import seating
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.seats import (
    HANDICAPS,
    Presence,
    Seats,
    may_become,
    newcomer,
    swap_teams,
    with_seat,
)


def _role(game: Game, number: int) -> Phrase | None:
    seat = game.seats[number]
    if seat.presence is not Presence.PLAYING:
        return phrase(f"presence-{seat.presence}")
    if seat.team is None or game.settings.one_sheet_a_team:
        return None
    return phrase("team", number=seat.team + 1)


def _reseat(draft: StateDraft, seats: Seats) -> None:
    draft.back()
    seating.reseat(draft, seats)


def _handicap_name(points: int) -> Phrase:
    return phrase("handicap", points=f"{points:+}") if points else phrase("handicap-none")


def players_menu(state: State, at: OpenMenu) -> Menu:
    game = state.game
    items = [
        Item(seat_name(game, n), opens(OpenMenu(Topic.PLAYER, seat=n)), _role(game, n), n)
        for n in range(len(game.seats))
    ]
    if newcomer(game.seats, game.settings):
        items.insert(0, act_item(Act.ADD_PLAYER, flow.add_player))
    if game.phase is Phase.LOBBY and any(seat.is_taken for seat in game.seats):
        items.append(act_item(Act.CLEAR_SEATS, seating.clear_seats, asks=True))
    is_mid_game = game.phase not in (Phase.LOBBY, Phase.FINISHED)
    subtitle = phrase("menu-from-next-round") if is_mid_game else None
    return Menu(at.topic, phrase("menu-players"), (BACK, *items), subtitle)


def player_menu(state: State, at: OpenMenu) -> Menu:
    game, number = state.game, at.seat
    seat = game.seats[number]
    changes = {
        f"menu-presence-{presence}": replace(seat, presence=presence)
        for presence in Presence
        if may_become(game.seats, number, presence)
    }
    if seat.phone:
        changes["menu-free-seat"] = replace(
            seat, phone=None, players=tuple(replace(each, phone=None) for each in seat.players)
        )
    items = [
        Item(phrase(key), partial(_reseat, seats=with_seat(game.seats, number, changed)))
        for key, changed in changes.items()
    ]
    items.append(
        link("menu-name", OpenMenu(Topic.KEYBOARD, seat=number, key="name", text=seat.name))
    )
    handicap = OpenMenu(Topic.HANDICAP, seat=number)
    items.append(Item(phrase("menu-handicap"), opens(handicap), _handicap_name(seat.handicap)))
    if game.phase is Phase.LOBBY and seat.team is not None and not game.settings.one_sheet_a_team:
        items.append(act_item(Act.SWAP_TEAM, opens(OpenMenu(Topic.SWAP_TEAM, seat=number))))
    return Menu(at.topic, seat_name(game, number), (BACK, *items), _role(game, number))


def swap_team_menu(state: State, at: OpenMenu) -> Menu:
    game = state.game
    items = [
        Item(
            seat_name(game, n),
            partial(_reseat, seats=swap_teams(game.seats, at.seat, n)),
            _role(game, n),
            n,
        )
        for n, seat in enumerate(game.seats)
        if seat.team != game.seats[at.seat].team
    ]
    return Menu(at.topic, phrase("menu-swap-team"), (*items, BACK))


def handicap_menu(state: State, at: OpenMenu) -> Menu:
    seats = state.game.seats
    seat = seats[at.seat]
    items = [
        Item(
            _handicap_name(points),
            partial(_reseat, seats=with_seat(seats, at.seat, replace(seat, handicap=points))),
            is_ticked=points == seat.handicap,
        )
        for points in HANDICAPS
    ]
    return Menu(at.topic, phrase("menu-handicap"), (*items, BACK), seat_name(state.game, at.seat))


def may_leave(game: Game) -> list[int]:
    return [n for n in range(len(game.seats)) if may_become(game.seats, n, Presence.LEFT)]


def leaver_menu(state: State, at: OpenMenu) -> Menu:
    def leave(draft: StateDraft, number: int) -> None:
        draft.close_menus()
        draft.notify(phrase("notice-left", name=seat_name(game, number)))
        left = replace(game.seats[number], presence=Presence.LEFT)
        seating.reseat(draft, with_seat(game.seats, number, left))

    game = state.game
    items = [Item(seat_name(game, n), partial(leave, number=n), seat=n) for n in may_leave(game)]
    return Menu(at.topic, phrase("menu-who-leaves"), (*items, BACK))
