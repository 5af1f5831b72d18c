"""The controls that move the game on, deal a letter and end a game."""

from collections.abc import Iterator
from dataclasses import replace

from kiosk.game import flow, gestures
from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.events import HostOrder
from kiosk.game.hosting.model import (
    Control,
    Panel,
    Takes,
    button,
    decisions,
    for_acts,
    progress,
)
from kiosk.game.menus import cards, main, prompts
from kiosk.game.menus.model import Item
from kiosk.game.phrases import phrase, plain
from kiosk.game.record import COLLECTING, REVIEWING, Phase
from kiosk.game.setting_up.setup import Choice
from kiosk.game.state import OpenMenu, State, Topic

_OF_THE_MOMENT = (
    Act.TURN_AGAIN,
    Act.END_ROUND,
    Act.REDRAW,
    Act.ALL_BY_HAND,
    Act.OTHER_PICTURE,
    Act.REMATCH,
)
_CONFIRMS = {Act.ALL_BY_HAND: phrase("host-confirm-by-hand"), Act.REMATCH: Act.NEW_GAME.question}
"""On the page these are one click away, so they ask even where the kiosk's menu does not."""


def panels(state: State) -> Iterator[Panel]:
    game = state.game
    basis = progress(game), game.settings
    yield Panel("main", basis, _main(state))
    yield Panel("moment", basis, _of_the_moment(state))
    yield Panel("game", basis, _endings(state))
    if game.phase is Phase.PICTURE and not game.vote:
        menu = prompts.picture_menu(state)
        yield Panel("prompt-picture", basis, decisions(state, menu), menu.title)
    if game.phase is Phase.READY and not game.vote:
        yield Panel("letter", basis, _letter_cards(state))


def _main(state: State) -> tuple[Control, ...]:
    """What a tap does at the kiosk. The page shows all of a round's results at once."""
    game = state.game
    if gestures.has_menu(state) or game.phase in (Phase.PICTURE, Phase.COUNT_IN, *COLLECTING):
        return ()
    if game.phase is Phase.READY and game.settings.letter_cards == "box":
        return ()
    if game.phase in REVIEWING:
        if game.round.open_questions or game.round.uncounted:
            return ()
        state = replace(state, game=replace(game, phase=Phase.STANDINGS))
    confirm = phrase("confirm-new-game") if game.phase is Phase.FINISHED else None
    tap, _ = gestures.BUTTON[state.phase]
    return (button(gestures.hints(state)[0], tap.action, confirm=confirm),)


def _of_the_moment(state: State) -> tuple[Control, ...]:
    """From the kiosk's menu, which stops the sand as it opens."""
    if state.game.vote:
        return ()

    def paused(draft: StateDraft) -> StateDraft:
        if draft.state.is_timed:
            flow.pause(draft)
        return draft

    def pausing(item: Item) -> Item:
        asks = item.asks or (_CONFIRMS.get(item.act) if item.act else None)
        return replace(item, action=lambda draft: item.action(paused(draft)), asks=asks)

    menu = main.main_menu(paused(StateDraft(state, state.ticked_s)).state, OpenMenu(Topic.MAIN))
    return for_acts(state, map(pausing, menu.items), *_OF_THE_MOMENT)


def _endings(state: State) -> tuple[Control, ...]:
    menu = main.more_menu(state, OpenMenu(Topic.MORE))
    return for_acts(state, menu.items, Act.END_GAME, Act.NEW_GAME)


def _letter_cards(state: State) -> tuple[Control, ...]:
    def timed(draft: StateDraft, order: HostOrder) -> None:
        flow.deal(draft, order.text)

    def untimed(draft: StateDraft, order: HostOrder) -> None:
        flow.deal(draft, order.text)
        flow.end_time(draft)

    letters = tuple(Choice(c, plain(c)) for c in cards.drawable(state.game))
    ways = {"host-own-letter": timed}
    if state.game.settings.picture_source == "box":  # Any other is shown only while the sand runs.
        ways["host-own-hourglass"] = untimed
    return tuple(
        Control(key, phrase(key), action, takes=Takes.CHOICE, choices=letters)
        for key, action in ways.items()
    )
