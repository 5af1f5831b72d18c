"""What a built-in scene holds, set beside the words that were written. It never refuses one."""

import random

from kiosk.rules.pictures import Thing
from kiosk.rules.rounds import Round
from kiosk.rules.sheets import EntryRef
from kiosk.words import initial, same_word


def _named(round_: Round) -> list[tuple[str, Thing]]:
    things = round_.dealt.things if round_.dealt else ()
    names = ((name, thing) for thing in things for name in thing.names)
    return [pair for pair in names if initial(pair[0], round_.language) == round_.letter]


def prior(round_: Round) -> dict[str, int]:
    """For the reader: the names of the things that begin with the round's letter."""
    return {name: 1 for name, _ in _named(round_)}


def things_for(round_: Round, ref: EntryRef) -> tuple[Thing, ...]:
    """The things that an entry names, as far as the kiosk knows."""
    text = round_.heading(ref)
    found = (thing for name, thing in _named(round_) if same_word(name, text, round_.language))
    return tuple(dict.fromkeys(found)) if text else ()


def unfound(round_: Round, count: int) -> tuple[tuple[str, Thing], ...]:
    """A few things of the round's letter that nobody wrote under any of their names."""
    written = {thing.names for ref in round_.refs() for thing in things_for(round_, ref)}
    left: dict[tuple[str, ...], tuple[str, Thing]] = {}
    for name, thing in _named(round_):
        if thing.names not in written:
            left.setdefault(thing.names, (name, thing))
    ranked = list(dict(left.values()).items())
    random.Random(round_.letter).shuffle(ranked)
    ranked.sort(key=lambda pair: pair[1].names.index(pair[0]))
    return tuple(ranked[:count])
