"""What a built-in scene holds, set beside the words that were written. It never refuses one."""

import random
from functools import lru_cache

from kiosk.rules.pictures import Thing
from kiosk.rules.rounds import Round
from kiosk.rules.sheets import EntryRef
from kiosk.words import initial, same_word


class _Names:
    """The names in a scene that begin with a letter. The show asks again after every ruling."""

    def __init__(self, things: tuple[Thing, ...], letter: str, language: str) -> None:
        every = ((name, thing) for thing in things for name in thing.names)
        self.pairs = [pair for pair in every if initial(pair[0], language) == letter]
        self._language = language
        self._found: dict[str, tuple[Thing, ...]] = {"": ()}

    def things_for(self, text: str) -> tuple[Thing, ...]:
        if text not in self._found:
            found = (thing for name, thing in self.pairs if same_word(name, text, self._language))
            self._found[text] = tuple(dict.fromkeys(found))
        return self._found[text]


_cached_names = lru_cache(maxsize=2)(_Names)


def _names(round_: Round) -> _Names:
    return _cached_names(
        round_.dealt.things if round_.dealt else (), round_.letter, round_.language
    )


def prior(round_: Round) -> dict[str, int]:
    """For the reader: the names of the things that begin with the round's letter."""
    return {name: 1 for name, _ in _names(round_).pairs}


def things_for(round_: Round, ref: EntryRef) -> tuple[Thing, ...]:
    """The things that an entry names, as far as the kiosk knows."""
    return _names(round_).things_for(round_.heading(ref))


def unfound(round_: Round, count: int) -> tuple[tuple[str, Thing], ...]:
    """A few things of the round's letter that nobody wrote under any of their names."""
    written = {thing.names for ref in round_.refs() for thing in things_for(round_, ref)}
    left: dict[tuple[str, ...], tuple[str, Thing]] = {}
    for name, thing in _names(round_).pairs:
        if thing.names not in written:
            left.setdefault(thing.names, (name, thing))
    ranked = list(dict(left.values()).items())
    random.Random(round_.letter).shuffle(ranked)
    ranked.sort(key=lambda pair: pair[1].names.index(pair[0]))
    return tuple(ranked[:count])
