"""Tells systemd that the kiosk is up and still drawing, by the sd_notify protocol."""

import logging
import math
import os
import socket

log = logging.getLogger(__name__)


class Notifier:
    """Does nothing outside a systemd service. Never blocks and never raises."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._interval_s = _feeding_interval_s()
        self._fed_at_s = -math.inf

    def ready(self) -> None:
        """Call once the first screen is up."""
        self._send(b"READY=1")

    def feed(self, now_s: float) -> None:
        """Call each frame from the display loop, so that a frozen screen means a restart."""
        if self._interval_s is not None and now_s - self._fed_at_s >= self._interval_s:
            self._fed_at_s = now_s
            self._send(b"WATCHDOG=1")

    def stopping(self) -> None:
        self._send(b"STOPPING=1")

    def _send(self, message: bytes) -> None:
        if not self._address:
            return
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.setblocking(False)
                channel.sendto(message, self._address)
        except OSError as error:
            log.warning("systemd was not told %s: %s", message.decode(), error)


def _feeding_interval_s() -> float | None:
    """A quarter of the watchdog's limit, so that a lost message or two does no harm."""
    limit_us = os.environ.get("WATCHDOG_USEC", "")
    watched_pid = os.environ.get("WATCHDOG_PID", str(os.getpid()))
    if not limit_us.isdecimal() or watched_pid != str(os.getpid()):
        return None
    return int(limit_us) / 4e6
