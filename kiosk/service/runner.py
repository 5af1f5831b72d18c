"""The service on a thread of its own beside a running game. Importing this loads no framework."""

import ipaddress
import secrets
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from kiosk.inputs.token import check_token
from kiosk.reading.reader import Reader
from kiosk.service.host_page.access import HostAccess, Links
from kiosk.service.http.addresses import GUEST_PAGE, HOST_PAGE, link
from kiosk.table import Table

if TYPE_CHECKING:
    from kiosk.service.http.limits import Limits

_START_S = 20.0
_STOP_S = 2.0
_LINK_S = 2.0


class ServiceRunner:
    """Serves the pages, the game's routes and the scoring API until it is stopped.

    `token` is the guests'. With no `access`, nobody is the host.
    The display's thread does no more for it than wake its loop after a change.
    """

    def __init__(
        self,
        table: Table,
        *,
        token: str,
        host: str,
        port: int,
        reader: Reader,
        reader_lock: threading.Lock,
        limits: "Limits | None" = None,
        access: HostAccess | None = None,
    ) -> None:
        self._table = table
        self._token = token
        self._access = access or HostAccess(secrets.token_urlsafe())
        self._host = host
        self._reader = reader
        self._reader_lock = reader_lock
        self._limits = limits
        self._bound = "0.0.0.0"
        self._links = Links("", "", False), 0.0
        self._thread: threading.Thread | None = None
        self._shut_down: Callable[[], None] = lambda: None
        self.port = port
        """Once started, the port in use."""

    @property
    def url(self) -> str:
        """What the guests' QR code carries."""
        return self.links().guests

    def links(self) -> Links:
        """They follow the network, and are cheap enough for each frame."""
        links, expires_s = self._links
        if time.monotonic() >= expires_s:
            guests, host = ("/", HOST_PAGE) if self._access.has_kiosk else (GUEST_PAGE, "/")
            links = Links(
                link(self._bound, self.port, self._token, guests),
                link(self._bound, self.port, self._access.token, host),
                ipaddress.ip_address(self._bound).is_loopback,
            )
            self._links = links, time.monotonic() + _LINK_S
        return links

    @property
    def is_alive(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def start(self) -> None:
        """Return once phones can connect. It is slow the first time: keep it off the display.

        OSError or BadInput gives the cause.
        """
        from kiosk.service.app import table_app
        from kiosk.service.host_page.views import HostFeed
        from kiosk.service.http.limits import Limits
        from kiosk.service.http.server import listen, make_server
        from kiosk.service.phones.feed import Feed
        from kiosk.service.scoring.upload_worker import UploadWorker

        self.stop()
        check_token(self._token, "phones.token")
        limits = self._limits or Limits()
        table, access = self._table, self._access
        feeds = Feed(table), HostFeed(table, access, self.links)
        uploads = UploadWorker(self._reader, self._reader_lock)
        app = table_app(table, feeds, uploads, token=self._token, access=access, limits=limits)
        server = make_server(app, limits)
        listener = listen(self._host, self.port)
        self._bound, self.port = listener.getsockname()[:2]
        self._links = self._links[0], 0.0

        def serve() -> None:
            with listener, uploads, feeds[0], feeds[1]:
                server.run([listener])

        def shut_down() -> None:
            server.should_exit = True
            for feed in feeds:
                feed.close()

        self._shut_down = shut_down
        self._thread = thread = threading.Thread(target=serve, name="phones", daemon=True)
        thread.start()
        deadline_s = time.monotonic() + _START_S
        while not server.started:
            thread.join(0.01)
            if not thread.is_alive() or time.monotonic() > deadline_s:
                shut_down()
                raise OSError("the server for phones did not start")

    def stop(self) -> None:
        """Answer the waiting phones and free the port, usually in a fifth of a second."""
        self._shut_down()
        if self._thread is not None:
            self._thread.join(_STOP_S)
