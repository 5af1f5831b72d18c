"""The controls for names, seats and settings."""

from collections.abc import Iterator
from dataclasses import replace

from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Refusal
from kiosk.game.events import HostOrder
from kiosk.game.hosting.model import (
    Control,
    Exhibit,
    Panel,
    Takes,
    decisions,
    for_acts,
    listed,
    one_of,
)
from kiosk.game.menus import evening, players, settings
from kiosk.game.phrases import phrase
from kiosk.game.record import Game, Phase
from kiosk.game.setting_up import seating, setup
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.seats import MAX_NAME_CHARS, is_name_free, tidy, with_seat


def panels(state: State) -> Iterator[Panel]:
    game = state.game
    table = game.seed, len(game.evening), game.phase is Phase.LOBBY
    yield Panel("settings", table, tuple(_settings(state)))
    yield Panel("players", (table, len(game.seats)), _all_seats(state))
    if game.phase is Phase.LOBBY and game.evening:
        yield _tally(state, table)
    for number, seat in enumerate(game.seats):
        yield Panel("name", table, (_name(game, number),), seat=number)
        basis = table, seat, [each.team for each in game.seats]
        yield Panel("player", basis, tuple(_one_seat(state, number)), seat=number)


def _tally(state: State, basis: object) -> Panel:
    menu = evening.tally_menu(state, OpenMenu(Topic.TALLY))
    rows = tuple(Exhibit(x.label, seat=x.seat, note=x.value) for x in menu.items if x.value)
    afresh = for_acts(state, menu.items, Act.NEW_EVENING)
    return Panel("tally", basis, afresh, menu.title, menu.subtitle, exhibits=rows)


def _all_seats(state: State) -> tuple[Control, ...]:
    menu = players.players_menu(state, OpenMenu(Topic.PLAYERS))
    return for_acts(state, menu.items, Act.ADD_PLAYER, Act.CLEAR_SEATS)


def _name(game: Game, number: int) -> Control:
    def rename(draft: StateDraft, order: HostOrder) -> Refusal | None:
        name = tidy(order.text, MAX_NAME_CHARS)
        if not is_name_free(game.seats, number, name):
            return Refusal.NAME_TAKEN
        seating.reseat(draft, with_seat(game.seats, number, replace(seat, name=name)))
        return None

    seat = game.seats[number]
    return Control("name", phrase("menu-name"), rename, takes=Takes.TEXT, current=seat.name)


def _one_seat(state: State, number: int) -> Iterator[Control]:
    menu = players.player_menu(state, OpenMenu(Topic.PLAYER, seat=number))
    handicaps = players.handicap_menu(state, OpenMenu(Topic.HANDICAP, seat=number))
    yield one_of(handicaps.title, listed(handicaps))
    if for_acts(state, menu.items, Act.SWAP_TEAM):
        others = players.swap_team_menu(state, OpenMenu(Topic.SWAP_TEAM, seat=number))
        yield one_of(others.title, listed(others))
    yield from decisions(state, menu)


def _settings(state: State) -> Iterator[Control]:
    for option in setup.options(state.game).values():
        yield _setting(option)
        if (option.key, option.current) == ("deck", "chosen"):
            yield _letters(state)


def _setting(option: setup.Option) -> Control:
    values = {str(choice.value): choice.value for choice in option.choices}
    return Control(
        option.key,
        option.name,
        lambda draft, order: setup.choose(draft, option.key, values[order.text]),
        option.help,
        takes=Takes.CHOICE,
        choices=option.choices,
        current=None if option.current is None else str(option.current),
    )


def _letters(state: State) -> Control:
    menu = settings.letters_menu(state, OpenMenu(Topic.LETTERS))
    toggles = {str(item.label.values[0][1]): item for item in menu.items if item.label.values}
    return Control(
        "letters",
        menu.title,
        lambda draft, order: toggles[order.text].action(draft),
        takes=Takes.LETTERS,
        choices=tuple(setup.Choice(letter, item.label) for letter, item in toggles.items()),
        current=state.game.settings.letters,
    )
