"""TOML as people type it: a line that cannot be read is quoted, with how to write one."""

import re
import tomllib
from collections.abc import Collection
from typing import Any

_LONGEST_QUOTED = 80
_HOW = 'write [heading], key = "text" in straight quotes, key = 1.5, key = true, or # a remark'


def parse_toml(text: str, secrets: Collection[str]) -> dict[str, Any]:
    """The tables, or a ValueError. It never quotes the value of a key among `secrets`."""
    try:
        return tomllib.loads(text + "\n")
    except tomllib.TOMLDecodeError as error:
        if not (place := re.search(r" \(at line (\d+)", str(error))):
            raise ValueError(f"{error}: a quote or bracket is not closed; {_HOW}") from None
        line = (text + "\n").split("\n")[int(place[1]) - 1].strip()[:_LONGEST_QUOTED]
        line = next((f"{key} = …" for key in secrets if key in line.lower()), line)
        shown = "".join(char if char.isprintable() else " " for char in line)
        reason = str(error)[: place.start()]
        raise ValueError(f"line {place[1]}, `{shown}`: {reason}; {_HOW}") from None
