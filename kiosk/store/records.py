"""A game as it is stored, and how a sound one is put together from copies that may not be.

Each move's checksum covers the one before it, and the first covers the game's heading. So a move
that passes is the right move, in the right place, of the right game, whichever copy it came from.
"""

import lzma
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 4, "dict_size": 2**20, "nice_len": 64, "pb": 0}]
_WITH_ENTRIES = (b"RoundRevealed", b"PagesRead")
_BOX = re.compile(rb'"box":\[[-\d,]+]')


class Heading(NamedTuple):
    number: int
    opened_at: bytes
    demo_seed: bytes | None


class Row(NamedTuple):
    kind: bytes
    body: bytes
    checksum: int | None
    """None as formats 1 and 2 stored it."""


class Pack(NamedTuple):
    """The moves of a game that is over, and the results that they led to, each compressed."""

    length: int
    checksum: int
    results: bytes
    moves: bytes


@dataclass(frozen=True, slots=True)
class Record:
    """`rows` are the moves that came after those of `pack`."""

    heading: Heading
    pack: Pack | None = None
    rows: tuple[Row, ...] = ()
    old_results: bytes | None = None
    """The results as format 2 stored them."""

    @property
    def length(self) -> int:
        """How far the game got, in moves."""
        return (self.pack.length if self.pack else 0) + len(self.rows)

    @property
    def is_sealed(self) -> bool:
        """Every move has a checksum."""
        return not self.rows or self.rows[0].checksum is not None

    def results(self) -> bytes | None:
        """As JSON, if they were stored after the last move."""
        if self.pack and not self.rows:
            return lzma.decompress(self.pack.results)
        return self.old_results

    def moves(self) -> Iterator[tuple[bytes, bytes]]:
        """The kind and body of each."""
        for line in lzma.decompress(self.pack.moves).split(b"\n") if self.pack else ():
            kind, _, body = line.partition(b" ")
            yield kind, body
        yield from (row[:2] for row in self.rows)

    def extended(self, moves: Iterable[tuple[bytes, bytes]]) -> "Record":
        rows = list(self.rows if self.is_sealed else ())
        last = rows[-1].checksum or 0 if rows else _start(self.heading, self.pack)
        for kind, body in (*(() if self.is_sealed else self.moves()), *moves):
            last = checksum(last, kind, body)
            rows.append(Row(kind, body, last))
        return Record(self.heading, self.pack, tuple(rows))

    def packed(self, results: bytes) -> "Record":
        """Without the entries' places in their photos, which are half of a long game's size."""
        lines = b"\n".join(
            kind + b" " + (_BOX.sub(b'"box":null', body) if kind in _WITH_ENTRIES else body)
            for kind, body in self.moves()
        )
        pack = Pack(self.length, 0, *(lzma.compress(x, filters=_XZ) for x in (results, lines)))
        return Record(self.heading, pack._replace(checksum=pack_checksum(self.heading, pack)))

    def sealed(self) -> "Record":
        """The same game in today's format."""
        if self.old_results:
            return self.packed(self.old_results)
        return self if self.is_sealed else self.extended(())


def checksum(before: int, *parts: bytes) -> int:
    return zlib.crc32(b"\0".join(parts), before)


def sound_records(copies: Sequence[Record]) -> list[Record]:
    """Every sound record that parts of these copies of one game make, the longest first."""
    found: list[Record] = []
    for heading, pack, copy in product(
        dict.fromkeys(each.heading for each in copies),
        dict.fromkeys(each.pack for each in copies),
        copies,
    ):
        if pack and pack.checksum != pack_checksum(heading, pack):
            continue
        if not copy.is_sealed and not pack:
            record = replace(copy, heading=heading, pack=None)
        elif (rows := _chain(_start(heading, pack), copy, copies)) is not None:
            record = Record(heading, pack, rows)
        else:
            continue
        if record.length and record not in found:
            found.append(record)
    return sorted(found, key=_worth, reverse=True)


def _worth(record: Record) -> tuple[int, bool, bool]:
    has_results = bool(record.old_results) or not record.rows
    return record.length, has_results, record.is_sealed


def _chain(last: int, copy: Record, copies: Sequence[Record]) -> tuple[Row, ...] | None:
    """The rows of `copy`, with another copy's in place of any that is spoilt."""
    rows = []
    for place in range(len(copy.rows)):
        options = (each.rows[place] for each in (copy, *copies) if place < len(each.rows))
        row = next((r for r in options if r.checksum == checksum(last, r.kind, r.body)), None)
        if row is None or row.checksum is None:
            return None
        rows.append(row)
        last = row.checksum
    return tuple(rows)


def _start(heading: Heading, pack: Pack | None) -> int:
    if pack:
        return pack.checksum
    return checksum(0, b"%d" % heading.number, heading.opened_at, heading.demo_seed or b"")


def pack_checksum(heading: Heading, pack: Pack) -> int:
    return checksum(_start(heading, None), b"%d" % pack.length, pack.results, pack.moves)
