"""Seeded properties of the whole state machine."""

import copy
import re
import subprocess
import sys
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from kiosk.game.gestures import hints
from kiosk.game.menus import current_menu
from kiosk.game.moves import replay
from kiosk.game.record import Phase
from kiosk.game.results import standings, totals
from kiosk.game.state import Topic
from kiosk.store import codec
from kiosk.text import LOCALES, render
from kiosk.words import LANGUAGES
from tests.game.monkey import Monkey

SEEDS = range(30)
STEPS = 700
WAYS_OUT = ("menu-back", "menu-close", "menu-carry-on", "menu-cancel", "menu-no", "menu-done")


def put_into_words(state):
    menu = current_menu(state)
    phrases = [*hints(state), state.notice and state.notice.text]
    if menu:
        phrases += [menu.title, menu.subtitle]
        phrases += [phrase for item in menu.items for phrase in (item.label, item.value)]
    return [render("en", phrase) for phrase in phrases if phrase]


def finish_by_button(party):
    """Tap and hold, as someone would who only wants to get on, until the game is over."""
    for _ in range(3000):
        menu = current_menu(party.state)
        if party.answer():
            continue
        if party.phase is Phase.FINISHED and menu is None:
            return
        if party.state.menus:
            is_on_exit = menu.items[menu.cursor].label.key in WAYS_OUT or menu.topic is Topic.CARDS
            if is_on_exit:
                party.hold()
            else:
                party.tap()
        elif menu:
            if menu.cursor:
                party.tap()
            else:
                party.hold()
        elif party.state.is_timed:
            party.wait(party.state.left_s(party.now_s) + 0.01)
        elif party.state.count and party.phase is Phase.HAND_SCORE:
            party.hold()
        else:
            party.tap()
    raise AssertionError(f"the button cannot leave {party.phase}, {party.state.menus}")


@pytest.mark.parametrize("seed", SEEDS)
def test_random_events_never_crash_trap_or_differ_from_a_replay(seed):
    party = Monkey(seed)
    for step in range(1, STEPS + 1):
        party.act()
        assert all(put_into_words(party.state))
        if step % 175 == 0:
            stored = replay(codec.decode(*codec.encode(move)) for move in party.moves)
            assert stored == party.game
            assert totals(stored) == totals(party.game)
            assert sum(side.total for side in standings(stored)) == sum(totals(stored))
            letters = [round_.letter for round_ in stored.rounds]
            assert len(set(letters)) == len(letters)
            twin = copy.copy(party)
            twin.moves, twin.effects = [], list(party.effects)
            finish_by_button(twin)


def test_the_random_events_reach_every_phase():
    seen = set()
    for seed in SEEDS[:12]:
        party = Monkey(seed)
        for _ in range(STEPS):
            party.act()
            seen.add(party.phase)
    assert seen == set(Phase)


def test_the_core_imports_no_device_store_or_screen():
    code = "import sys, kiosk.game.machine; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"pygame", "gpiozero", "sqlite3", "cv2", "hardware"} & set(loaded.stdout.split())


def messages(path):
    source = path.read_text(encoding="utf-8")
    body = parse(source).body
    assert not [entry for entry in body if isinstance(entry, ast.Junk)]
    return {
        entry.id.name: set(re.findall(r"\$\w+", source[entry.span.start : entry.span.end]))
        for entry in body
        if isinstance(entry, ast.Message)
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_of_the_game_is_translated_with_its_variables(language):
    file = Path("game.ftl")
    assert messages(LOCALES / language / file) == messages(LOCALES / "en" / file)
