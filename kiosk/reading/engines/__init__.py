"""The recognisers. Each engine is the module with its name in `ENGINES`."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from kiosk.engine_names import ENGINES, Engine
from kiosk.errors import BadInput
from kiosk.reading.recognition import Recogniser


class EngineUnavailable(RuntimeError):
    """A library or a network that comes with the kiosk cannot be loaded on this machine."""


@dataclass(frozen=True, slots=True)
class Parts:
    recogniser: Recogniser
    """It reads every line."""
    second: Recogniser
    """It takes another look at what stays unclear."""


def load_engine(name: Engine, model: Path | None, threads: int) -> Parts:
    if name not in ENGINES:
        raise BadInput(f"engine: {name!r} is not one of {', '.join(ENGINES)}")
    parts: Parts = import_module(f"{__name__}.{name}").open_engine(model, threads)
    return parts
