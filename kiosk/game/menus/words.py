"""The menus about one word. They show its offers, whatever those are."""

from functools import partial

from kiosk.game.menus.model import BACK, Item, Menu, link, opens
from kiosk.game.phrases import Phrase, phrase, seat_name, word_name
from kiosk.game.record import Game
from kiosk.game.reviewing import offers, review
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.offers import Kind, Offer
from kiosk.rules.sheets import EntryRef

_LIKEST = 3


def word_item(game: Game, number: int, ref: EntryRef) -> Item:
    round_ = game.rounds[number]
    action = opens(OpenMenu(Topic.WORD, round=number, entry=ref))
    name, status = word_name(round_.heading(ref)), phrase(f"status-{round_.mark(ref).status}")
    return Item(name, action, status, ref[0], round_.entry(ref).crop, entry=ref)


def _about(state: State, at: OpenMenu, title: Phrase | None, items: list[Item]) -> Menu:
    round_ = state.game.rounds[at.round]
    entry = round_.entry(at.entry)
    name = word_name(round_.heading(at.entry))
    status = phrase(f"status-{round_.mark(at.entry).status}")
    subtitle = status if at.topic is Topic.WORD else name
    return Menu(at.topic, title or name, (*items, BACK), subtitle, ((at.entry[0], entry),))


def _next(at: OpenMenu, topic: Topic, key: str = "", text: str = "") -> OpenMenu:
    return OpenMenu(topic, round=at.round, entry=at.entry, key=key, text=text)


def offer_item(state: State, at: OpenMenu, offer: Offer) -> Item:
    label = offers.offer_name(state.game, offer)
    if offer.needs_text:
        return Item(label, opens(_next(at, Topic.KEYBOARD, "word", offer.ruling.word)))
    action = partial(offers.take, number=at.round, offer=offer)
    return Item(label, action, seat=offer.seat, crop=offer.crop, offer=offer)


def _show_of_hands(state: State, at: OpenMenu, challenge: Offer) -> tuple[Item, list[Item]]:
    """The vote against the word, and the vote's other outcomes."""
    vote = offers.vote_on(at.round, challenge)
    close = partial(review.close_vote, vote=vote)
    tie = phrase(f"value-tie-{state.game.settings.tie}")
    others = [
        Item(phrase("vote-stands"), partial(close, stands=1, falls=0)),
        Item(phrase("vote-tie"), partial(close, stands=0, falls=0), tie),
    ]
    if any(seat.phone for seat in state.game.seats):
        others.append(Item(phrase("vote-ask-phones"), partial(review.open_vote, vote=vote)))
    return Item(phrase("vote-falls"), partial(close, stands=0, falls=1)), others


def word_menu(state: State, at: OpenMenu) -> Menu:
    """A word that scores is put to the vote at once. Its next reading is one step away."""
    game, round_ = state.game, state.game.rounds[at.round]
    kinds: dict[Kind, list[Offer]] = {}
    for offer in offers.offered(game, at.round, at.entry):
        kinds.setdefault(offer.kind, []).append(offer)
    items: list[Item] = []
    title = None
    if challenges := kinds.pop(Kind.CHALLENGE, []):
        title = phrase("vote-title", word=word_name(round_.heading(at.entry)))
        falls, outcomes = _show_of_hands(state, at, challenges[0])
        reading = [offer_item(state, at, offer) for offer in kinds.get(Kind.READING, [])[:1]]
        items += [falls, *reading, *outcomes]
        if len(challenges) > 1:
            items.append(link("menu-accused", _next(at, Topic.OFFERS, Kind.CHALLENGE)))
        if len(kinds.get(Kind.READING, [])) == 1:
            del kinds[Kind.READING]
    for kind, same in kinds.items():
        folded = Item(offers.kind_name(kind), opens(_next(at, Topic.OFFERS, kind)))
        items.append(folded if len(same) > 1 else offer_item(state, at, same[0]))
    return _about(state, at, title, items + _other_writers(state, at))


def _other_writers(state: State, at: OpenMenu) -> list[Item]:
    """The same word on other sheets, where it may be the one that was misread."""
    if len(state.menus) > 1 and state.menus[-2].topic is Topic.WORD:
        return []
    round_ = state.game.rounds[at.round]
    return [
        Item(
            seat_name(state.game, other[0]),
            opens(OpenMenu(Topic.WORD, round=at.round, entry=other)),
            seat=other[0],
            crop=round_.entry(other).crop,
        )
        for other in round_.same_word(at.entry)
        if other != at.entry
    ]


def offers_menu(state: State, at: OpenMenu) -> Menu:
    """The offers of the kind that `at.key` names."""
    same = [o for o in offers.offered(state.game, at.round, at.entry) if o.kind == at.key]
    if at.key == Kind.CHALLENGE:
        same = same[1:]
    items = [offer_item(state, at, offer) for offer in same]
    return _about(state, at, offers.kind_name(Kind(at.key)), items)


def readings_menu(state: State, at: OpenMenu) -> Menu:
    """The less likely answers about an entry: others' words that look like it, then spellings."""
    rest = [o for o in offers.offered(state.game, at.round, at.entry) if not o.is_answer]
    joins = [offer for offer in rest if offer.kind is Kind.JOIN]
    spelt = [offer for offer in rest if offer.kind in (Kind.READING, Kind.DIVIDE, Kind.TYPE)]
    items = [offer_item(state, at, offer) for offer in (*joins[:_LIKEST], *spelt)]
    if len(joins) > _LIKEST:
        every = opens(_next(at, Topic.OFFERS, Kind.JOIN))
        items.insert(_LIKEST, Item(offers.kind_name(Kind.JOIN), every))
    return _about(state, at, phrase("question-more"), items)
