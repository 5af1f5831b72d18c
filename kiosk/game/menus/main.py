"""The menu that a hold opens. What the moment most likely calls for comes first."""

from functools import partial

from kiosk.game import flow
from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Errand
from kiosk.game.handing_in import menus as hand_in
from kiosk.game.menus import going_back, players, settings
from kiosk.game.menus.model import BACK, Item, Menu, act_item, link
from kiosk.game.phrases import phrase
from kiosk.game.record import Phase
from kiosk.game.results import was_scored
from kiosk.game.state import Count, OpenMenu, State, Topic

HOST_LINK = "host"
"""The key of the phones' page that shows the host's code in place of the guests'."""
_NEW_GAME = act_item(Act.NEW_GAME, flow.new_game, asks=True)


def main_menu(state: State, at: OpenMenu) -> Menu:
    game = state.game
    first = Item(phrase("menu-close"), StateDraft.close_menus)
    if state.phase is Phase.PAUSED:
        first = Item(phrase("menu-carry-on"), flow.run_sand)
    if state.phase is Phase.RESUME:
        items = [first, _NEW_GAME]
    else:
        items = [*hand_in.swap_items(state), first, *hand_in.late_items(game)]
        items += [*_for_the_moment(state), *_corrections(state)]
        items.append(link("menu-settings", OpenMenu(Topic.SETTINGS)))
        items.append(link("menu-players", OpenMenu(Topic.PLAYERS)))
    items.append(Item(phrase("menu-phones"), _show_phones))
    items.append(link("menu-more", OpenMenu(Topic.MORE)))
    return Menu(at.topic, phrase("menu-title"), tuple(items))


def _for_the_moment(state: State) -> list[Item]:
    game, phase = state.game, state.phase
    turn_again = act_item(Act.TURN_AGAIN, flow.turn_again)
    items = []
    if phase is Phase.PAUSED:
        items += [turn_again, act_item(Act.END_ROUND, flow.end_time)]
        if game.deck:
            items.append(act_item(Act.REDRAW, flow.redraw, asks=True))
    items += hand_in.items(state)
    if phase is Phase.TIME_UP:
        items.append(turn_again)
    if phase is Phase.HAND_SCORE:
        items.append(Item(phrase("menu-count-again"), _count_again))
    if phase is Phase.READY:
        items.append(link("host-own-letter", OpenMenu(Topic.CARDS)))
    if phase is Phase.READY and game.settings.chooses_picture:
        items.append(act_item(Act.OTHER_PICTURE, lambda draft: draft.show(Phase.PICTURE)))
    if phase is Phase.LOBBY:
        items.append(Item(phrase("menu-set-up"), settings.set_up))
    if phase is Phase.LOBBY and game.evening:
        items.append(link("menu-last-game", OpenMenu(Topic.LAST_GAME)))
        items.append(link("menu-tally", OpenMenu(Topic.TALLY)))
    is_between_rounds = phase is Phase.READY or (
        phase is Phase.STANDINGS and not game.is_last_round
    )
    if is_between_rounds and players.may_leave(game):
        items.append(link("menu-leaver", OpenMenu(Topic.LEAVER)))
    if phase is Phase.FINISHED:
        items.append(act_item(Act.REMATCH, flow.rematch))
    return items


def _corrections(state: State) -> list[Item]:
    sheets = [Item(phrase("menu-sheets"), _open_sheets)] if was_scored(state.game) else []
    return [*going_back.screen_before_items(state), *going_back.undo_items(state.game), *sheets]


def _open_sheets(draft: StateDraft) -> None:
    latest = max(n for n, round_ in enumerate(draft.game.rounds) if round_.revealed)
    draft.open(OpenMenu(Topic.SHEETS, round=latest))


def _count_again(draft: StateDraft) -> None:
    draft.set(menus=(), count=Count())


def _show_phones(draft: StateDraft) -> None:
    if not draft.game.settings.phones:
        flow.change_settings(draft, phones=True)
    draft.open(OpenMenu(Topic.PHONES))


def phones_menu(state: State, at: OpenMenu) -> Menu:
    def switch_off(draft: StateDraft) -> None:
        flow.change_settings(draft, phones=False)
        draft.close_menus()

    close = Item(phrase("menu-close"), StateDraft.close_menus)
    if at.key == HOST_LINK:
        return Menu(at.topic, phrase("host-link"), (close,))
    host = link("host-link", OpenMenu(Topic.PHONES, key=HOST_LINK))
    items = close, host, Item(phrase("menu-phones-off"), switch_off)
    return Menu(at.topic, phrase("menu-phones"), items)


def more_menu(state: State, at: OpenMenu) -> Menu:
    """What ends a game or the evening lies two menus deep, and asks first."""

    def check(draft: StateDraft) -> None:
        draft.close_menus()
        draft.emit(Errand.DOCTOR)

    items = [
        act_item(act, partial(flow.leave, errand=errand), asks=True)
        for act, errand in ((Act.POWER_OFF, Errand.POWER_OFF), (Act.QUIT, Errand.QUIT))
    ]
    if state.phase not in (Phase.LOBBY, Phase.RESUME):
        items.insert(0, _NEW_GAME)
    if state.phase not in (Phase.LOBBY, Phase.RESUME, Phase.FINISHED) and state.game.rounds:
        items.insert(0, act_item(Act.END_GAME, flow.finish_game, asks=True))
    return Menu(at.topic, phrase("menu-more"), (BACK, *items, Item(phrase("menu-doctor"), check)))
