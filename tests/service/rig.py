"""A table on a clock that tests turn by hand, and phones that talk to it over loopback."""

import socket
import threading
import time
from concurrent.futures import Future

import cv2
import httpx

from kiosk.game import events, handing_in, machine
from kiosk.game.effects import RecognisePhoto, Refusal
from kiosk.game.handing_in import whose
from kiosk.game.menus import current_menu
from kiosk.game.record import Phase
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import Reading, Sheet

TOKEN = "the-table-token"
AUTH = {"Authorization": f"Bearer {TOKEN}"}


class HandTable:
    """The real state machine with no store and no reader: tests say what the photos read as."""

    def __init__(self, **settings):
        settings = (
            Settings(players=3, deck="chosen", letters="C", reveal="lists").model_dump() | settings
        )
        settings = Settings(**settings)
        self.clock_s = 0.0
        self.state, _ = machine.start(None, settings, seed=1, now_s=0.0)
        self.photos, self.crops, self.listeners = {}, {}, []
        self._lock = threading.RLock()
        self._kept = 0

    def now_s(self):
        return self.clock_s

    def submit(self, event):
        with self._lock:
            self.state, effects = machine.step(self.state, event, self.clock_s)
            for job in effects:
                if isinstance(job, RecognisePhoto):
                    unknown = events.PhotoRecognised(job.photo)
                    self.state, _ = machine.step(self.state, unknown, self.clock_s)
        for listener in list(self.listeners):
            listener()
        handled = Future()
        handled.set_result(next((e for e in effects if isinstance(e, Refusal)), None))
        return handled

    def subscribe(self, on_change):
        self.listeners.append(on_change)
        return lambda: self.listeners.remove(on_change)

    def keep_photo(self, jpeg):
        with self._lock:
            self._kept += 1
            name = f"photo-{self._kept}"
        self.photos[name] = jpeg
        return name

    def drop_photo(self, name):
        del self.photos[name]

    def crop(self, name):
        return self.crops.get(name)

    def wait(self, seconds):
        self.clock_s += seconds
        self.submit(events.Tick())

    def tap(self):
        self.clock_s += 1
        self.submit(events.Tap())

    def choose(self, key):
        """Pick the item with this label from the menu on show."""
        self.clock_s += 1
        labels = [item.label.key for item in current_menu(self.state).items]
        self.submit(events.Pick(labels.index(key)))

    def go_to(self, phase):
        for _ in range(60):
            if self.state.phase is phase:
                return
            if self.state.is_timed:
                self.wait(self.state.left_s(self.clock_s))
            else:
                self.tap()
        raise AssertionError(f"stuck in {self.state.phase}")

    def reveal(self, sheets, questions=()):
        """Every sheet is photographed, and reads as the given entries."""
        if self.state.phase is not Phase.READING:
            self.go_to(Phase.HAND_IN)
        number = len(self.state.game.rounds) - 1
        for seat in whose.awaited(self.state.game):
            self.submit(events.PhotoTaken(number, seat, f"camera-{seat}-{self.clock_s}"))
        for arrival in self.state.game.arrivals:
            self.submit(events.PhotoRead(arrival.photo))
        photos = handing_in.photos_to_read(self.state.game.round)
        read = (tuple(x) if due else () for x, due in zip(sheets, photos.photos, strict=False))
        reading = Reading(tuple(map(Sheet, read)), tuple(questions))
        self.submit(events.RoundRead(photos, reading))


class Phone(httpx.Client):
    def __init__(self, port, name):
        self.secret = name.ljust(16, "-")
        super().__init__(
            base_url=f"http://127.0.0.1:{port}",
            headers={**AUTH, "X-Phone": self.secret},
            trust_env=False,
            verify=False,  # There is no TLS, and loading the certificates is slow.
            timeout=30,
        )

    def do(self, action, **body):
        return self.post(f"/api/{action}", json=body)

    def challenge(self, seat, entry):
        offers = self.get(f"/api/rounds/0/offers/{seat}/{entry}").json()
        key = next((offer["key"] for offer in offers if offer["is_vote"]), "")
        return self.do("offer", round=0, entry=[seat, entry], key=key, reason="copied")

    def game(self):
        return self.get("/api/table").json()["game"]

    def photo(self, content, round=0):
        return self.post("/api/photo", params={"round": round}, content=content)


def refusal(response):
    return response.status_code, response.json()["code"]


def jpeg(pixels):
    return cv2.imencode(".jpg", pixels)[1].tobytes()


def begin_request(port, line, headers):
    """A connection on which only the head of a request has been sent."""
    connection = socket.create_connection(("127.0.0.1", port), timeout=20)
    lines = [f"{line} HTTP/1.1", "Host: table", *(f"{k}: {v}" for k, v in headers.items())]
    connection.sendall("\r\n".join([*lines, "", ""]).encode())
    return connection


def status_of(connection):
    return int(connection.recv(65536).split()[1])


def until(condition, timeout_s=30):
    """Wait for what another thread brings about."""
    deadline_s = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < deadline_s, "it did not happen"
        threading.Event().wait(0.005)
    return result
