"""Moves as the kind and JSON body of a row."""

from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter

from kiosk.game.moves import Move

_KINDS: dict[str, type] = {kind.__name__: kind for kind in get_args(Move)}


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[kind])


def encode(move: Move) -> tuple[str, str]:
    """Defaults are written out too, so that a stored game never depends on today's."""
    kind = type(move).__name__
    return kind, _adapter(kind).dump_json(move).decode()


def decode(kind: str, body: str) -> Move:
    """Raises LookupError or ValueError for a row that is no move."""
    move: Move = _adapter(kind).validate_json(body)
    return move
