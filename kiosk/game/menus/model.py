"""What a menu is made of. Menus are built afresh from the state whenever they are needed."""

from collections.abc import Callable
from dataclasses import dataclass

from kiosk.game.draft import StateDraft
from kiosk.game.phrases import Phrase, phrase
from kiosk.game.state import OpenMenu, Topic
from kiosk.rules.sheets import Entry, EntryRef

Action = Callable[[StateDraft], object]


@dataclass(frozen=True, slots=True)
class Item:
    label: Phrase
    action: Action
    value: Phrase | None = None
    """Shown after the label: a setting's value, a word's status."""
    seat: int | None = None
    """Show this seat's badge."""
    crop: str | None = None
    """Show this handwriting."""
    is_ticked: bool = False
    entry: EntryRef | None = None
    """The word that it opens."""


@dataclass(frozen=True, slots=True)
class Menu:
    topic: Topic
    title: Phrase
    items: tuple[Item, ...]
    subtitle: Phrase | None = None
    exhibits: tuple[tuple[int, Entry], ...] = ()
    """The seats and entries whose handwriting the menu is about."""
    typed: str | None = None
    """On the keyboard, the text so far. Its items are Done and Cancel."""
    cursor: int = 0


BACK = Item(phrase("menu-back"), StateDraft.back)


def opens(at: OpenMenu) -> Action:
    return lambda draft: draft.open(at)


def link(key: str, at: OpenMenu) -> Item:
    return Item(phrase(key), opens(at))
