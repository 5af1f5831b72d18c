"""The menus for the settings."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from kiosk.game import flow
from kiosk.game.draft import StateDraft
from kiosk.game.menus.model import BACK, Item, Menu
from kiosk.game.phrases import Phrase, phrase, plain
from kiosk.game.setting_up import setup
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.settings import OFFERED, Value

_SET_UP = (setup.PRESET, "language", "players", "teams")
"""What "Set up a game" asks, one after another."""


def settings_menu(state: State, at: OpenMenu) -> Menu:
    items = [
        Item(option.name, partial(_open, option=option), _current_name(option))
        for option in setup.options(state.game).values()
        if option.key != setup.PRESET
    ]
    return Menu(at.topic, phrase("menu-settings"), (BACK, *items))


def _place(option: setup.Option) -> int:
    return next((n for n, each in enumerate(option.choices) if each.value == option.current), 0)


def _current_name(option: setup.Option) -> Phrase:
    return option.choices[_place(option)].name


def _open(draft: StateDraft, option: setup.Option) -> None:
    """Flip a setting with two values; list the values of any other."""
    if len(OFFERED[option.key].values) == 2:
        setup.choose(draft, option.key, option.choices[1 - _place(option)].value)
    else:
        draft.open(OpenMenu(Topic.SETTING, _place(option), key=option.key))


def _values_menu(state: State, at: OpenMenu, then: Callable[[StateDraft, Value], None]) -> Menu:
    option = setup.options(state.game).get(at.key)
    if option is None:  # The host's page has started the game meanwhile.
        return Menu(at.topic, phrase("menu-settings"), (BACK,))

    def choose(draft: StateDraft, value: Value) -> None:
        setup.choose(draft, at.key, value)
        then(draft, value)

    items = [
        Item(c.name, partial(choose, value=c.value), c.note, is_ticked=c.value == option.current)
        for c in option.choices
    ]
    return Menu(at.topic, option.name, (*items, BACK), option.help)


def setting_menu(state: State, at: OpenMenu) -> Menu:
    def then(draft: StateDraft, value: Value) -> None:
        draft.back()
        if (at.key, value) == ("deck", "chosen"):
            draft.open(OpenMenu(Topic.LETTERS))

    return _values_menu(state, at, then)


def set_up(draft: StateDraft, step: int = 0) -> None:
    """Ask this step's question with the mark on today's answer, or return to the lobby."""
    if step < len(_SET_UP):
        key = _SET_UP[step]
        place = _place(setup.options(draft.game)[key])
        if key == "teams":
            place = [item.is_ticked for item in _teams(draft.state, step)].index(True)
        draft.open(OpenMenu(Topic.SET_UP, place, key=key))
    else:
        draft.close_menus()


def set_up_menu(state: State, at: OpenMenu) -> Menu:
    """Back leads to the question before. Settings that fit no preset can be kept."""
    step = _SET_UP.index(at.key) + 1
    menu = _values_menu(state, at, lambda draft, _: set_up(draft, step))
    items = menu.items
    if at.key == setup.PRESET and not any(item.is_ticked for item in items):
        items = (Item(phrase("preset-as-set"), partial(set_up, step=step), is_ticked=True), *items)
    if at.key == "teams":
        items = (*_teams(state, step), BACK)
    return replace(menu, items=items, subtitle=menu.subtitle or plain(f"{step}/{len(_SET_UP)}"))


def _teams(state: State, step: int) -> list[Item]:
    """Each number of teams, and then each again with one sheet a team: it saves a question."""

    def choose(draft: StateDraft, teams: Value, sheets: str) -> None:
        setup.choose(draft, "teams", teams)
        setup.choose(draft, "team_sheets", sheets)
        set_up(draft, step)

    settings = state.game.settings
    option = setup.options(state.game)["teams"]
    return [
        Item(
            phrase("teams-one-sheet", count=choice.value) if is_one else choice.name,
            partial(choose, teams=choice.value, sheets="one" if is_one else "each"),
            choice.note,
            is_ticked=(choice.value, is_one) == (settings.teams, settings.one_sheet_a_team),
        )
        for is_one in (False, True)
        for choice in option.choices
        if choice.value or not is_one
    ]


def letters_menu(state: State, at: OpenMenu) -> Menu:
    chosen = state.game.settings.letters

    def toggle(draft: StateDraft, letter: str) -> None:
        letters = chosen.replace(letter, "") if letter in chosen else chosen + letter
        if letters:
            flow.change_settings(draft, letters=letters)

    items = [
        Item(plain(letter), partial(toggle, letter=letter), is_ticked=letter in chosen)
        for letter in ascii_uppercase
    ]
    done = Item(phrase("menu-done"), StateDraft.back)
    return Menu(at.topic, phrase("setting-deck"), (done, *items), plain(" ".join(chosen)))
