"""The pages, their files and their text. These hold nothing of any game, and need no token."""

import json
import mimetypes
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.staticfiles import StaticFiles

from kiosk.look import FONTS, palette
from kiosk.service.http.refusals import Refused
from kiosk.text import LOCALES, say
from kiosk.words import LANGUAGES

STATIC = Path(__file__).parent / "static"

_PAGES_OWN = ("phone*.ftl", "host*.ftl")
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=", re.MULTILINE)
_VARIABLE = re.compile(r"\$(\w+)")
_FROM_THE_GAME = re.compile(
    r"(status|stage|presence|reason)-.*|player|team|picture|setting-language|wifi-no-internet"
    r"|menu-(back|close|cancel|cross-out|add|add-player|restore)|hint-next-round|confirm-new-game"
    r"|menu-(title|players|settings|phones|undo|round|carry-on|from-next-round|swap-this)"
    r"|screen-(put-up|picture-comes|hand-in|explain-time_up)"
    r"|show-(go-on|end|who-else|this-round)|hint-(skip|stop)|setting-reveal|awards|unnamed-word"
)

# Some systems' own tables call a script plain text, which browsers refuse to run.
mimetypes.add_type("text/javascript", ".js")


def add_pages(app: FastAPI, pages: Mapping[str, str]) -> None:
    """Serve each of `pages`, a path and its file in STATIC, and all that they load."""
    files = StaticFiles(directory=STATIC)
    files.all_directories.append(FONTS)

    async def page(request: Request) -> Response:
        return await files.get_response(pages[request.scope["path"]], request.scope)

    @app.get("/static/palette.css", include_in_schema=False)
    async def colours() -> Response:
        return Response(_palette_css(), media_type="text/css")

    @app.get("/static/languages.js", include_in_schema=False)
    async def languages() -> Response:
        script = f"export const LANGUAGES = {json.dumps(list(LANGUAGES))};\n"
        return Response(script, media_type="text/javascript")

    @app.get("/text/{language}", include_in_schema=False)
    def text(language: str) -> dict[str, str]:
        if language not in LANGUAGES:
            raise Refused(404, "not_found", "there is no such language")
        return page_text(language)

    for path in pages:
        app.add_route(path, page, include_in_schema=False)
    app.mount("/static", files)


@cache
def page_text(language: str) -> dict[str, str]:
    """The pages' messages, with `{name}` wherever the browser is to fill in a value."""
    own, everything = _english(*_PAGES_OWN), _english("*.ftl")
    keys = [*_MESSAGE.findall(own), *filter(_FROM_THE_GAME.fullmatch, _MESSAGE.findall(everything))]
    blanks = {name: f"{{{name}}}" for name in _VARIABLE.findall(everything)}
    names = {f"language-{code}": each.name for code, each in LANGUAGES.items()}
    return {key: say(language, key, **blanks) for key in keys} | names


def _english(*patterns: str) -> str:
    paths = [path for pattern in patterns for path in (LOCALES / "en").glob(pattern)]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def _palette_css() -> str:
    """The kiosk's colours as CSS variables, such as --panel-light and --seat-0."""
    named = {
        name.lower().replace("_", "-"): value
        for name, value in vars(palette).items()
        if name.isupper() and isinstance(value, tuple) and isinstance(value[0], int)
    }
    seats = {f"seat-{seat}": colour for seat, colour in enumerate(palette.SEAT_COLOURS)}
    lines = [f"  --{name}: #{bytes(colour).hex()};" for name, colour in (named | seats).items()]
    return "\n".join([":root {", *lines, "}", ""])
