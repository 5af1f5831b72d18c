"""What every request passes before a route sees it: rate, token, then the size of its body."""

import asyncio
import hashlib
import hmac
from contextlib import AbstractContextManager, nullcontext

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kiosk.service.http.addresses import GUEST_PAGE, HOST_PAGE
from kiosk.service.http.limits import Limits, Throttle, UploadQueue, megabytes
from kiosk.service.http.refusals import Refused

SCORE_PATH = "/api/score"
PHOTO_PATH = "/api/photo"
HOST_FOLDER = "/api/host/"
HOST_SHEET_PATH = f"{HOST_FOLDER}sheet"
OWN_PICTURES_PATH = f"{HOST_FOLDER}own-pictures"

# Anything else needs the token, so a new route is closed until it is listed here.
_OPEN_PATHS = ("/", HOST_PAGE, GUEST_PAGE, "/openapi.json", "/favicon.ico")
_OPEN_FOLDERS = ("/static/", "/text/")
_SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class Guard:
    """ASGI middleware. A refused request's body is never handed to the application.

    `host_token` opens every route, and `token` all but those in HOST_FOLDER.
    """

    def __init__(self, app: ASGIApp, *, token: str, host_token: str, limits: Limits) -> None:
        self._app = app
        self._tokens = [hashlib.sha256(each.encode()).digest() for each in (token, host_token)]
        self._limits = limits
        self._requests = Throttle(limits.requests, "requests")
        self._posts = Throttle(limits.posts, "posts")
        self._uploads = {
            SCORE_PATH: (limits.form_bytes, UploadQueue(limits)),
            PHOTO_PATH: (limits.file_bytes, UploadQueue(limits)),
            OWN_PICTURES_PATH: (limits.file_bytes, UploadQueue(limits)),
            HOST_SHEET_PATH: (limits.file_bytes, UploadQueue(limits)),
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_open = scope["path"] in _OPEN_PATHS or scope["path"].startswith(_OPEN_FOLDERS)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_SAFETY_HEADERS)
                headers["Cache-Control"] = "no-cache" if is_open else "no-store"
            await send(message)

        try:
            self._admit(scope, is_open)
            max_bytes, place = self._allowance(scope)
            with place:
                await self._app(scope, _Body(receive, max_bytes, self._limits), send_safely)
        except Refused as refusal:
            await refusal.response()(scope, receive, send_safely)

    def _admit(self, scope: Scope, is_open: bool) -> None:
        address = (scope.get("client") or ("",))[0]
        self._requests.spend(address)
        if is_open:
            return
        scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
        # Digests are compared, so the time taken does not even tell the token's length.
        digest = hashlib.sha256(given.strip().encode("latin-1")).digest()
        is_guest, is_host = (hmac.compare_digest(digest, token) for token in self._tokens)
        if not (is_guest or is_host) or scheme.lower() != "bearer":
            raise Refused(401, "token", "the table's token is needed (Authorization: Bearer TOKEN)")
        if scope["path"].startswith(HOST_FOLDER) and not is_host:
            raise Refused(403, "host_only", "this route needs the host's token")
        if scope["method"] == "POST":
            self._posts.spend(address)

    def _allowance(self, scope: Scope) -> tuple[int, AbstractContextManager[None]]:
        """The most that the body may hold, and its place in a queue if it is an upload."""
        max_bytes, queue = self._uploads.get(scope["path"], (self._limits.json_bytes, None))
        headers = Headers(scope=scope)
        is_chunked = "transfer-encoding" in headers
        size_bytes = max_bytes if is_chunked else int(headers.get("content-length", 0))
        if size_bytes > max_bytes:
            raise _too_large(max_bytes)
        return max_bytes, queue.place(size_bytes) if queue else nullcontext()


class _Body:
    """An ASGI `receive` that refuses a body once it is too long or too slow."""

    def __init__(self, receive: Receive, max_bytes: int, limits: Limits) -> None:
        self._receive = receive
        self._max_bytes = max_bytes
        self._stall_s = limits.stall_s
        self._deadline_s = asyncio.get_running_loop().time() + limits.upload_s
        self._size_bytes = 0
        self._is_complete = False

    async def __call__(self) -> Message:
        if self._is_complete:
            return await self._receive()
        left_s = self._deadline_s - asyncio.get_running_loop().time()
        try:
            async with asyncio.timeout(min(self._stall_s, left_s)):
                message = await self._receive()
        except TimeoutError:
            raise Refused(408, "too_slow", "the request's body came too slowly") from None
        self._size_bytes += len(message.get("body", b""))
        if self._size_bytes > self._max_bytes:
            raise _too_large(self._max_bytes)
        self._is_complete = not message.get("more_body", False)
        return message


def _too_large(max_bytes: int) -> Refused:
    detail = f"the request is too large (the limit is {megabytes(max_bytes)})"
    return Refused(413, "too_large", detail)
