"""The controls that move the game on, deal a letter and end a game."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase

from kiosk.game import flow, gestures
from kiosk.game.draft import StateDraft
from kiosk.game.events import HostOrder
from kiosk.game.hosting.model import (
    Control,
    Panel,
    Takes,
    button,
    decisions,
    named,
    progress,
)
from kiosk.game.menus import confirming, main, prompts
from kiosk.game.moves import DeckShuffled
from kiosk.game.phrases import phrase, plain
from kiosk.game.record import COLLECTING, REVIEWING, Phase
from kiosk.game.setting_up.setup import Choice
from kiosk.game.state import OpenMenu, State, Topic

_OF_THE_MOMENT = (
    "menu-turn-again",
    "menu-end-round",
    "menu-redraw",
    "menu-all-by-hand",
    "menu-other-picture",
    "menu-rematch",
)
_CONFIRMS = {
    "menu-redraw": phrase("host-confirm-redraw"),
    "menu-all-by-hand": phrase("host-confirm-by-hand"),
    "menu-rematch": phrase("confirm-new-game"),
}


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
    if game.vote or game.phase in (Phase.PICTURE, Phase.COUNT_IN, *COLLECTING):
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

    def asking(control: Control) -> Control:
        # The page has asked already, where the kiosk's item would only put its own question.
        if confirmed := confirming.CONFIRMED.get(control.name.removeprefix("menu-")):
            control = button(control.label, confirmed)
        return replace(
            control,
            action=lambda draft, order: control.action(paused(draft), order),
            confirm=_CONFIRMS.get(control.name),
        )

    menu = main.main_menu(paused(StateDraft(state, state.ticked_s)).state, OpenMenu(Topic.MAIN))
    return tuple(map(asking, named(menu, *_OF_THE_MOMENT)))


def _endings(state: State) -> tuple[Control, ...]:
    offered = {item.label.key for item in main.more_menu(state, OpenMenu(Topic.MORE)).items}
    return tuple(
        button(phrase(f"menu-{key}"), confirming.CONFIRMED[key], confirm=phrase(f"confirm-{key}"))
        for key in ("end-game", "new-game")
        if f"menu-{key}" in offered
    )


def deal(draft: StateDraft, letter: str) -> None:
    """Start a round with the letter that the table drew from the box."""
    game = draft.game
    draft.record(DeckShuffled(letter + game.deck.replace(letter, ""), game.seed))
    flow.start_round(draft)


def _letter_cards(state: State) -> tuple[Control, ...]:
    def timed(draft: StateDraft, order: HostOrder) -> None:
        deal(draft, order.text)

    def untimed(draft: StateDraft, order: HostOrder) -> None:
        deal(draft, order.text)
        flow.end_time(draft)

    played = {round_.letter for round_ in state.game.rounds}
    letters = tuple(Choice(c, plain(c)) for c in ascii_uppercase if c not in played)
    return tuple(
        Control(key, phrase(key), action, takes=Takes.CHOICE, choices=letters)
        for key, action in (("host-own-letter", timed), ("host-own-hourglass", untimed))
    )
