"""The multipart form of the scoring API, refused as soon as it passes a limit."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from pydantic import TypeAdapter, ValidationError
from python_multipart.exceptions import FormParserError
from starlette.datastructures import FormData, UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import Request

from kiosk.errors import BadInput, TooLarge
from kiosk.reading.context import RoundContext, parse_round
from kiosk.reading.round_reader import check_sheet_count
from kiosk.rules.sheets import MAX_SHEETS
from kiosk.service.http.limits import megabytes
from kiosk.service.http.refusals import Refused
from kiosk.words import LANGUAGES

_MAX_FIELDS = 32
_MAX_FIELD_CHARS = 200

FORM_DESCRIPTION: dict[str, Any] = {
    "type": "object",
    "required": ["letter", "sheet"],
    "properties": {
        "letter": {"type": "string", "description": "The round's letter.", "examples": ["C"]},
        "sheet": {
            "type": "array",
            "items": {"type": "string", "format": "binary"},
            "minItems": 1,
            "maxItems": MAX_SHEETS,
            "description": "For each player, a photo or a list whose file name ends in .txt.",
        },
        "earlier": {"type": "string", "description": "Earlier rounds' letters.", "default": ""},
        "language": {"type": "string", "enum": list(LANGUAGES), "default": "en"},
        "split": {
            "type": "boolean",
            "description": "A photo may show several sheets, each of which is scored.",
            "default": False,
        },
    },
}


class _SheetParser(MultiPartParser):
    """Starlette's parser, which by itself takes files of any size."""

    def __init__(self, request: Request, file_bytes: int) -> None:
        super().__init__(request.headers, request.stream(), max_fields=_MAX_FIELDS)
        self._file_bytes = file_bytes
        self._part_bytes = 0

    def on_headers_finished(self) -> None:
        super().on_headers_finished()
        self._part_bytes = 0
        check_sheet_count(self._current_files)

    def on_part_data(self, data: bytes, start: int, end: int) -> None:
        self._part_bytes += end - start
        if self._part_bytes > self._file_bytes:
            file = self._current_part.file
            name = file.filename if file else self._current_part.field_name
            limit = megabytes(self._file_bytes)
            raise TooLarge(f"{name}: the file is too large (the limit is {limit})")
        super().on_part_data(data, start, end)

    def on_end(self) -> None:
        self.has_ended = True

    has_ended = False


@asynccontextmanager
async def read_form(
    request: Request, file_bytes: int
) -> AsyncIterator[tuple[RoundContext, bool, list[UploadFile]]]:
    """The round, `split` and the sheets. Large files wait on disk, and are deleted afterwards."""
    if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        raise BadInput("send multipart/form-data with a letter, and a sheet file for each player")
    parser = _SheetParser(request, file_bytes)
    try:
        form = await parser.parse()
    except MultiPartException as error:
        raise Refused(400, "bad_request", error.message) from None
    except FormParserError:  # Only newer releases of Starlette catch this one.
        raise Refused(400, "bad_request", "the form is garbled") from None
    try:
        if not parser.has_ended:
            raise Refused(400, "bad_request", "the form is cut off before its last boundary")
        fields = (_field(form, name) for name in ("letter", "earlier", "language"))
        yield parse_round(*fields), _flag(form, "split"), _sheets(form)
    finally:
        await form.close()


def _field(form: FormData, name: str) -> str:
    values = form.getlist(name) or [""]
    if len(values) > 1 or not isinstance(values[0], str) or len(values[0]) > _MAX_FIELD_CHARS:
        raise BadInput(f"{name}: give it once, as a short text")
    return values[0]


def _flag(form: FormData, name: str) -> bool:
    try:
        return TypeAdapter(bool).validate_python(_field(form, name).strip() or False)
    except ValidationError:
        raise BadInput(f"{name}: give true or false") from None


def _sheets(form: FormData) -> list[UploadFile]:
    parts = form.getlist("sheet")
    files = [part for part in parts if isinstance(part, UploadFile)]
    if not files or len(files) < len(parts):
        raise BadInput("sheet: send one file for each player, a photo or a .txt list")
    return files
