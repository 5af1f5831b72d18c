"""What a menu is made of. Menus are built afresh from the state whenever they are needed."""

from collections.abc import Callable
from dataclasses import dataclass

from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.phrases import Phrase, phrase
from kiosk.game.state import OpenMenu, Topic
from kiosk.rules.offers import Offer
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
    offer: Offer | None = None
    """The offer that it takes."""
    act: Act | None = None
    """How other surfaces find it."""
    asks: Phrase | None = None
    """Every surface puts this question before the action. `act` and `seat` must tell it apart."""
    loses: Phrase | None = None
    """Said with the question: what else would change."""

    def choose(self, draft: StateDraft) -> None:
        """At the kiosk: carry it out, or ask first."""
        if self.asks:
            draft.open(OpenMenu(Topic.CONFIRM, key=self.identity))
        else:
            self.action(draft)

    @property
    def identity(self) -> str:
        return f"{self.act} {self.seat}"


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


MENU = link("menu-title", OpenMenu(Topic.MAIN))


def act_item(act: Act, action: Action, *, asks: bool = False, **values: str | Phrase) -> Item:
    """The item for an act, under the act's own label and question."""
    return Item(act.label(**values), action, act=act, asks=act.question if asks else None)
