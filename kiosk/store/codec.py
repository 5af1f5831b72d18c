"""Moves as the kind and JSON body of a row."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter

from kiosk.game.moves import Move
from kiosk.store.kinds import KINDS

_KIND_OF = {move: kind for kind, move in KINDS.items()}


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(KINDS[kind])


def encode(move: Move) -> tuple[str, str]:
    """Defaults are written out too, so that a stored game never depends on today's."""
    kind = _KIND_OF[type(move)]
    return kind, _adapter(kind).dump_json(move).decode()


def encode_row(move: Move) -> tuple[bytes, bytes]:
    kind, body = encode(move)
    return kind.encode(), body.encode()


def decode(kind: str, body: str) -> Move:
    """Raises LookupError or ValueError for a row that is no move."""
    move: Move = _adapter(kind).validate_json(body)
    return move
