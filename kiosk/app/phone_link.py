"""Starts and stops the phones' server as the setting changes, never on the display's thread."""

import logging
import math
import threading

from kiosk.app.session import Session
from kiosk.app.tokens import kept_token, paired_token
from kiosk.config import PhoneSettings
from kiosk.screen.moment import Invitation
from kiosk.service.host_page.access import HostAccess
from kiosk.service.runner import ServiceRunner

log = logging.getLogger(__name__)

RETRY_S = 10.0


class PhoneLink:
    def __init__(self, session: Session, settings: PhoneSettings) -> None:
        self.trouble: str | None = None
        self._session = session
        self._settings = settings
        self._host: ServiceRunner | None = None
        self._is_serving = False
        self._switching: threading.Thread | None = None
        self._tried_s = -math.inf

    @property
    def invitation(self) -> Invitation | None:
        if self._host is None or not self._is_serving:
            return None
        links, settings = self._host.links(), self._settings
        return Invitation(links.guests, settings.wifi_name, settings.wifi_password, links.host)

    def update(self, now_s: float) -> None:
        """A server that could not start, or has died, is tried again every RETRY_S."""
        if self._switching and self._switching.is_alive():
            return
        is_wanted = self._session.state.game.settings.phones
        self._is_serving = self._host is not None and self._host.is_alive
        if is_wanted and not self._is_serving and now_s >= self._tried_s + RETRY_S:
            self._tried_s = now_s
            self._host = self._host or self._make_host()
            self._switching = threading.Thread(target=self._start, args=(self._host,), daemon=True)
            self._switching.start()
        elif not is_wanted:
            self.trouble, self._tried_s = None, -math.inf
            if self._host and self._is_serving:
                self._is_serving = False
                self._switching = threading.Thread(target=self._host.stop, daemon=True)
                self._switching.start()

    def close(self) -> None:
        if self._switching:
            self._switching.join(timeout=5)
        if self._host:
            self._host.stop()

    def _make_host(self) -> ServiceRunner:
        session, settings = self._session, self._settings
        token = settings.token or kept_token(session.store, "token", 12)
        return ServiceRunner(
            session,
            token=token,
            access=HostAccess(paired_token(session.store, token)),
            host=settings.host,
            port=settings.port,
            reader=session.reading.reader,
            reader_lock=session.reading.lock,
        )

    def _start(self, host: ServiceRunner) -> None:
        try:
            host.start()
            self.trouble = None
            log.info("Phones are served on port %d", host.port)
        except Exception as error:
            log.error("Phones cannot be served: %s", error)
            self.trouble = str(error)
        self._session.stir()
