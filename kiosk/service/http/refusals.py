"""How the service says no: always JSON, with the cause in words and a code for programs."""

from http import HTTPStatus
from typing import Any, Self

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from kiosk.errors import BadInput, Flaw, TooLarge

_MEANINGS = {
    400: "The request cannot be parsed.",
    401: "The table's token is missing or wrong.",
    403: "This phone has no seat, or the route is the host's.",
    404: "There is no such thing, or it is still secret.",
    409: "The game does not allow it now.",
    413: "Past a limit of size.",
    422: "A field or a file cannot be used.",
    429: "Past a limit of rate or load. Retry-After gives the seconds to wait.",
    503: "The game or the reader does not answer.",
}


class Cause(BaseModel):
    """Why a request was refused."""

    detail: str = Field(description="One line that names the file or field, and what is wrong.")
    code: str
    flaw: Flaw | None = Field(default=None, description="What is wrong with a file.")
    limit: int | None = Field(default=None, description="The limit that the file is past.")


class Refused(HTTPException):
    """An HTTPException, because FastAPI lets no other kind out of its parsing of a body."""

    def __init__(self, status: int, code: str, detail: str, retry_s: int | None = None) -> None:
        headers = {} if retry_s is None else {"Retry-After": str(retry_s)}
        if status == HTTPStatus.UNAUTHORIZED:
            headers["WWW-Authenticate"] = "Bearer"
        super().__init__(status, detail, headers)
        self.code = code
        self.flaw: Flaw | None = None
        self.limit: int | None = None

    def because(self, flaw: Flaw | None, limit: int | None) -> Self:
        self.flaw, self.limit = flaw, limit
        return self

    def response(self) -> JSONResponse:
        # The cause may quote a name that is not valid Unicode.
        detail = self.detail.encode(errors="replace").decode()
        cause = Cause(detail=detail, code=self.code, flaw=self.flaw, limit=self.limit)
        return JSONResponse(cause.model_dump(exclude_none=True), self.status_code, self.headers)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The refusals of a route, for the OpenAPI description."""
    return {
        status: {"model": Cause, "description": _MEANINGS[status]}
        for status in sorted({401, 422, 429, *statuses})
    }


def explain_errors(app: FastAPI) -> None:
    """Make `app` answer every error that a client can cause with a `Cause`."""

    async def answer(request: Request, error: Exception) -> JSONResponse:
        return _refusal(error).response()

    for kind in (HTTPException, RequestValidationError, BadInput, ClientDisconnect):
        app.add_exception_handler(kind, answer)


def _refusal(error: Exception) -> Refused:
    match error:
        case Refused():
            return error
        case HTTPException():
            refusal = Refused(error.status_code, HTTPStatus(error.status_code).name.lower(), "")
            refusal.detail, refusal.headers = error.detail, error.headers
            return refusal
        case RequestValidationError():
            first = error.errors()[0]
            field = ".".join(map(str, first["loc"][1:])) or first["loc"][0]
            return Refused(422, "bad_input", f"{field}: {first['msg']}")
        case TooLarge():
            return Refused(413, "too_large", str(error)).because(error.flaw, error.limit)
        case BadInput():
            return Refused(422, "bad_input", str(error)).because(error.flaw, error.limit)
    return Refused(400, "bad_request", "the request was cut off")
