"""Lists to step through with a tap and choose from with a hold."""

from collections.abc import Callable
from dataclasses import replace

from kiosk.game.handing_in import asking as asking_whose
from kiosk.game.handing_in import menus as sheet_menus
from kiosk.game.handing_in import whose
from kiosk.game.menus import (
    cards,
    confirming,
    evening,
    going_back,
    main,
    missed,
    picking,
    players,
    prompts,
    settings,
    sheets,
    words,
)
from kiosk.game.menus.model import Item, Menu
from kiosk.game.record import Phase
from kiosk.game.reviewing import approvals, asking
from kiosk.game.state import OpenMenu, State, Topic

__all__ = ["Item", "Menu", "current_menu"]


def _confirm_menu(state: State, at: OpenMenu) -> Menu:
    return confirming.confirm_menu(state, at, current_menu(replace(state, menus=state.menus[:-1])))


_BUILDERS: dict[Topic, Callable[[State, OpenMenu], Menu]] = {
    Topic.MAIN: main.main_menu,
    Topic.MORE: main.more_menu,
    Topic.CONFIRM: _confirm_menu,
    Topic.PHONES: main.phones_menu,
    Topic.SET_UP: settings.set_up_menu,
    Topic.LEAVER: players.leaver_menu,
    Topic.HANDICAP: players.handicap_menu,
    Topic.LAST_GAME: evening.last_game_menu,
    Topic.TALLY: evening.tally_menu,
    Topic.SETTINGS: settings.settings_menu,
    Topic.SETTING: settings.setting_menu,
    Topic.LETTERS: settings.letters_menu,
    Topic.CARDS: cards.cards_menu,
    Topic.PLAYERS: players.players_menu,
    Topic.PLAYER: players.player_menu,
    Topic.SWAP_TEAM: players.swap_team_menu,
    Topic.ROUNDS: sheets.rounds_menu,
    Topic.SHEETS: sheets.sheets_menu,
    Topic.SHEET: sheets.sheet_menu,
    Topic.WORDS: picking.words_menu,
    Topic.ADD: missed.add_menu,
    Topic.ADD_SHARED: missed.add_shared_menu,
    Topic.ADJUST: sheets.adjust_menu,
    Topic.RECOUNT: sheets.recount_menu,
    Topic.UNDO: going_back.undo_menu,
    Topic.WORD: words.word_menu,
    Topic.READINGS: words.readings_menu,
    Topic.OFFERS: words.offers_menu,
    Topic.KEYBOARD: prompts.keyboard_menu,
}


def current_menu(state: State) -> Menu | None:
    """The menu that has the button: an open one, or else whatever is put to the table."""
    cursor = state.cursor
    if state.menus:
        at = state.menus[-1]
        build = _BUILDERS.get(at.topic) or sheet_menus.BUILDERS[at.topic]
        menu, cursor = build(state, at), at.cursor
    elif state.game.vote and not state.offers_resume:
        menu = prompts.vote_menu(state, state.game.vote)
    elif not state.offers_resume and (request := approvals.due(state.game)):
        menu = asking.approval_menu(state, request)
    elif not state.offers_resume and (arrival := whose.asked_about(state.game)):
        menu = asking_whose.whose_menu(state, arrival)
    elif state.phase is Phase.QUESTION:
        menu = asking.question_menu(state)
    elif state.phase is Phase.PICTURE:
        menu = prompts.picture_menu(state)
    else:
        return None
    return replace(menu, cursor=min(cursor, len(menu.items) - 1))
