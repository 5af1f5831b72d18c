"""Visible text, looked up in the Fluent files of `locales/<language>/`."""

from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.game.phrases import Phrase

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LOCALES = Path(__file__).parent / "locales"


@cache
def _bundle(language: str) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource  # `score` seldom needs it.

    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((LOCALES / language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


@lru_cache(maxsize=2048)
def say(language: str, key: str, /, **values: str | int) -> str:
    """The message `key` in `language`, or in English if it has no translation."""
    bundle = _bundle(language)
    if not bundle.has_message(key):
        bundle = _bundle("en")
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise LookupError(f"the message {key} has no text")
    return str(bundle.format_pattern(pattern, values)[0])


def render(language: str, text: Phrase) -> str:
    """One of the game's phrases, in words."""
    values = {k: render(language, v) if isinstance(v, Phrase) else v for k, v in text.values}
    return say(language, text.key, **values)
