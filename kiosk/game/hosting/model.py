"""Panels and controls, and how the kiosk's own menu items become controls."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.effects import StoreMove
from kiosk.game.events import HostOrder
from kiosk.game.menus.confirming import loss
from kiosk.game.menus.model import BACK, Action, Item, Menu
from kiosk.game.phrases import Phrase, entry_name, phrase
from kiosk.game.record import REVIEWING, Game
from kiosk.game.setting_up.setup import Choice
from kiosk.game.state import State


class Takes(StrEnum):
    """What an order must bring."""

    NOTHING = "nothing"
    TEXT = "text"
    CHOICE = "choice"
    """The value of one of `choices`."""
    LETTERS = "letters"
    """One of `choices`, to be added to `current` or taken from it."""
    COUNTS = "counts"
    """A number for each of `choices`, from 0 up to its value, with spaces between them."""
    SHEET = "sheet"
    """One seat's photo or typed list."""
    PHOTOS = "photos"
    """Photos of anyone's sheets."""


@dataclass(frozen=True, slots=True)
class Control:
    name: str
    """Its act, its kind of offer or its setting; else only the key of its label."""
    label: Phrase
    action: Callable[[StateDraft, HostOrder], object]
    """It may return a Refusal."""
    note: Phrase | None = None
    seat: int | None = None
    crop: str | None = None
    confirm: Phrase | None = None
    """The question to ask first."""
    takes: Takes = Takes.NOTHING
    choices: tuple[Choice, ...] = ()
    current: str | None = None

    def accepts(self, order: HostOrder) -> bool:
        match self.takes:
            case Takes.CHOICE | Takes.LETTERS:
                return any(str(choice.value) == order.text for choice in self.choices)
            case Takes.COUNTS:
                counts = order.text.split()
                return len(counts) == len(self.choices) and all(
                    count in map(str, range(int(most.value) + 1))
                    for count, most in zip(counts, self.choices, strict=True)
                )
            case Takes.SHEET:
                return len(order.sheets) == 1
            case Takes.PHOTOS:
                return bool(order.sheets) and all(isinstance(x, str) for x in order.sheets)
        return not order.sheets


@dataclass(frozen=True, slots=True)
class Exhibit:
    text: Phrase
    picture: str | None = None
    seat: int | None = None
    about: tuple[int, ...] = ()
    """The round, seat and entry, if it is a word."""
    note: Phrase | None = None


@dataclass(frozen=True)
class Panel:
    """Controls that belong together. The page places it by its name and seat."""

    name: str
    basis: object
    """What the host must have seen for an order to stand. Its repr must outlast a restart."""
    controls: tuple[Control, ...] = ()
    title: Phrase | None = None
    subtitle: Phrase | None = None
    seat: int | None = None
    exhibits: tuple[Exhibit, ...] = ()

    @property
    def keyed(self) -> list[tuple[str, Control]]:
        shared = repr((self.name, self.seat, self.basis))
        return [
            (_digest(shared + repr((c.name, c.label, c.seat, c.confirm, c.current, place))), c)
            for place, c in enumerate(self.controls)
        ]


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=10).hexdigest()


def progress(game: Game) -> object:
    """Changes when the game moves on or is ruled on; not with the time, a name or a ballot."""
    rounds = [
        (r.letter, r.revealed and (r.points, r.hand_ins), [(x.seat, x.undone) for x in r.rulings])
        for r in game.rounds
    ]
    phase = None if game.phase in REVIEWING else game.phase
    vote = game.vote and (game.vote.round, game.vote.entries)
    return game.seed, len(game.evening), phase, game.picture, game.full_sand_s, rounds, vote


def round_in_play(game: Game) -> object:
    return game.seed, [round_.letter for round_ in game.rounds]


def button(label: Phrase, action: Action, *, confirm: Phrase | None = None) -> Control:
    return Control(label.key, label, lambda draft, _: action(draft), confirm=confirm)


def from_item(state: State, item: Item) -> Control:
    """It asks what the kiosk would ask, and says what the kiosk would say is lost."""
    question = item.asks
    if question and (lost := loss(state, item)):
        question = phrase("question-and-loss", question=question, loss=lost)
    name = item.act or item.label.key
    return Control(
        name, item.label, lambda d, _: item.action(d), item.value, item.seat, item.crop, question
    )


def for_acts(state: State, items: Iterable[Item], *acts: Act) -> tuple[Control, ...]:
    """A control for each of `acts` that is among the items."""
    return tuple(from_item(state, item) for item in items if item.act in acts)


def decisions(state: State, menu: Menu) -> tuple[Control, ...]:
    """The menu's items that change the game, and not those that only lead to another menu."""

    def decides(item: Item) -> bool:
        trial = StateDraft(state, state.touched_s)
        item.action(trial)
        return not trial.state.menus and any(isinstance(x, StoreMove) for x in trial.effects)

    return tuple(from_item(state, item) for item in menu.items if decides(item))


def listed(menu: Menu) -> list[Item]:
    return [item for item in menu.items if item is not BACK]


def one_of(label: Phrase, items: list[Item]) -> Control:
    """A menu's items as one control."""
    return Control(
        label.key,
        label,
        lambda draft, order: items[int(order.text)].action(draft),
        takes=Takes.CHOICE,
        choices=tuple(Choice(n, item.label, item.value) for n, item in enumerate(items)),
        current=next((str(n) for n, item in enumerate(items) if item.is_ticked), None),
    )


def word_exhibit(game: Game, number: int, ref: tuple[int, int]) -> Exhibit:
    entry = game.rounds[number].entry(ref)
    return Exhibit(entry_name(entry), entry.crop, ref[0], (number, *ref))
