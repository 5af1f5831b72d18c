"""The phones of `benchmarks.phones`, in a process of their own. They talk only to loopback."""

import json
import socket
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPException
from multiprocessing.connection import Connection
from typing import Any

LOOPBACK = "127.0.0.1"
TOKEN = "benchmark"
PHONES = 12
STALLED = 8


def secret(seat: int) -> str:
    return f"benchmark-phone-{seat}"


class Crowd:
    """Each public method is an order that the benchmark can give."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._heard: list[list[tuple[float, str]]] = [[] for _ in range(PHONES)]
        self._statuses: Counter[int] = Counter()
        self._pool = ThreadPoolExecutor(PHONES)

    def join(self) -> None:
        self._all("/api/seat", [{"seat": seat, "name": f"Guest {seat}"} for seat in range(PHONES)])
        for seat in range(PHONES):
            threading.Thread(target=self._follow, args=(seat,), daemon=True).start()

    def upload(self, number: int, photos: list[bytes]) -> None:
        self._all(f"/api/photo?round={number}", photos)

    def correct(self, number: int, words: list[str]) -> None:
        """All at once: fetch every sheet's handwriting, and correct a word."""
        for seat in range(PHONES):
            self._all(f"/api/rounds/{number}/crops/{seat}", [None] * PHONES)
        self._all("/api/correction", [{"round": number, "entry": 0, "text": w} for w in words])

    def vote(self, number: int) -> None:
        """One phone challenges another's word, and all vote at once."""
        words = self._get(f"/api/rounds/{number}")["words"]
        word = next(x for x in words if x["points"] and x["seat"] != 0)
        about = {"round": number, "entry": [word["seat"], word["entry"]]}
        offers = self._get(f"/api/rounds/{number}/offers/{word['seat']}/{word['entry']}")
        self._all("/api/offer", [about | {"key": next(x["key"] for x in offers if x["is_vote"])}])
        self._all("/api/ballot", [about | {"stands": seat % 2 == 0} for seat in range(PHONES)])

    def pester(self, seconds: float, photos: list[bytes]) -> None:
        """Uploads that stall, clients that never read, and rounds for the scoring API to read."""
        head = f"Host: kiosk\r\nAuthorization: Bearer {TOKEN}\r\nContent-Type: application/json"
        requests = [
            f"POST /api/rescore HTTP/1.1\r\n{head}\r\nContent-Length: 999\r\n\r\n{{".encode(),
            f"GET /static/Rubik-Medium.ttf HTTP/1.1\r\n{head}\r\n\r\n".encode() * 20,
        ]
        part = b'--cut\r\nContent-Disposition: form-data; name="%b\r\n\r\n%b\r\n'
        parts = [part % (b'letter"', b"C"), *(part % (b'sheet"; filename="a"', p) for p in photos)]
        form = b"".join([*parts, b"--cut--\r\n"])
        end_s = time.monotonic() + seconds
        with ExitStack() as stack:
            for number in range(STALLED):
                stalled = stack.enter_context(socket.create_connection((LOOPBACK, self._port)))
                stalled.sendall(requests[number % 2])
            while time.monotonic() < end_s:
                status = self._once(0, "/api/score", form, "multipart/form-data; boundary=cut")
                self._statuses[status] += 1

    def report(self) -> tuple[list[list[tuple[float, str]]], Counter[int]]:
        """When each phone heard of which version, and the statuses of all other requests."""
        return self._heard, self._statuses

    def _get(self, path: str) -> Any:
        with closing(HTTPConnection(LOOPBACK, self._port, timeout=120)) as connection:
            connection.request("GET", path, headers=_headers(0))
            return json.load(connection.getresponse())

    def _all(self, path: str, bodies: list[Any]) -> None:
        together = threading.Barrier(len(bodies))

        def send(seat: int, body: Any) -> int:
            together.wait()
            if isinstance(body, dict):
                return self._once(seat, path, json.dumps(body).encode(), "application/json")
            return self._once(seat, path, body, "image/jpeg")

        self._statuses.update(self._pool.map(send, range(PHONES), bodies))

    def _once(self, seat: int, path: str, body: bytes | None, kind: str) -> int:
        with closing(HTTPConnection(LOOPBACK, self._port, timeout=120)) as connection:
            headers = {**_headers(seat), "Content-Type": kind}
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            response.read()
            return response.status

    def _follow(self, seat: int) -> None:
        connection, seen = HTTPConnection(LOOPBACK, self._port, timeout=60), ""
        with suppress(OSError, HTTPException):
            while True:
                connection.request("GET", f"/api/table?seen={seen}", headers=_headers(seat))
                body = connection.getresponse().read()
                at_s, seen = time.monotonic(), json.loads(body)["version"]
                self._heard[seat].append((at_s, seen))


def _headers(seat: int) -> dict[str, str]:
    return {"Authorization": f"Bearer {TOKEN}", "X-Phone": secret(seat)}


def obey(pipe: Connection) -> None:
    """Take the port, then orders as (method, arguments) until None."""
    crowd = Crowd(pipe.recv())
    while order := pipe.recv():
        pipe.send(getattr(crowd, order[0])(*order[1]))
