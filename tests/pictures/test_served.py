"""Pictures in a real session, through the service's routes."""

import io
import time
from contextlib import closing, contextmanager

import pytest
from PIL import Image

from kiosk.app.session import Session
from kiosk.demo.run import FastClock
from kiosk.game import events
from kiosk.game.pictures import dealing
from kiosk.game.record import Phase
from kiosk.reading.reader import Reader
from kiosk.rules.settings import Settings
from kiosk.scenes import making
from kiosk.service.host_page.access import HostAccess
from kiosk.service.http.limits import Limits
from kiosk.service.runner import ServiceRunner
from kiosk.store.games import Store
from tests.pictures.test_own import picture_file
from tests.service.rig import TOKEN, Phone, refusal

HOST = {"Authorization": "Bearer the-host-token"}
OWN = "/api/host/own-pictures"


class PumpedSession(Session):
    """Handles a request's event at once, in place of the loop."""

    def submit(self, event):
        future = super().submit(event)
        if not isinstance(event, dealing.PictureMade | dealing.PictureTrouble):
            self.now_s.now_s += 1
            self.pump()
        return future

    def until(self, is_done):
        for _ in range(3000):
            self.pump()
            if is_done(self.state):
                return
            time.sleep(0.01)
        raise AssertionError(f"stuck in {self.state.phase}")

    def start_round(self):
        while self.state.phase is not Phase.COUNT_IN:
            self.submit(events.Tap())
        self.until(lambda state: state.game.round.dealt)

    def pass_time(self, seconds):
        self.now_s.now_s += seconds
        self.pump()


@contextmanager
def served(folder, source):
    settings = Settings(players=2, deck="chosen", letters="C", phones=True, picture_source=source)
    session = PumpedSession(Store(folder), Reader(), settings, clock=FastClock())
    service = ServiceRunner(
        session,
        token=TOKEN,
        access=HostAccess("the-host-token"),
        host="127.0.0.1",
        port=0,
        reader=session.reading.reader,
        reader_lock=session.reading.lock,
        limits=Limits(file_bytes=2**20),
    )
    service.start()
    with closing(session), Phone(service.port, "ann") as ann, Phone(service.port, "ben") as ben:
        try:
            yield session, ann, ben
        finally:
            service.stop()


def view(phone):
    return phone.get("/api/table").json()["picture"]


def test_a_scene_comes_with_the_letter_and_outlasts_the_code_that_made_it(tmp_path, monkeypatch):
    with served(tmp_path, "built_in") as (session, ann, _):
        session.start_round()
        assert view(ann) is None
        assert refusal(ann.get("/api/rounds/0/picture")) == (404, "not_found")
        session.pass_time(3)
        url = view(ann)["url"]
        jpeg = ann.get(url).content
        assert Image.open(io.BytesIO(jpeg)).size == (1920, 1080)
        assert ann.get(url, headers={"Authorization": ""}).status_code == 401
        things = session.state.game.round.dealt.things
    monkeypatch.delattr(making, "make_scene")
    with served(tmp_path, "built_in") as (session, ann, _):
        assert session.state.game.phase is Phase.PAUSED
        assert (view(ann), ann.get(url).status_code) == (None, 404)
        session.submit(events.Tap())
        session.submit(events.Tap())
        assert (view(ann)["url"], ann.get(url).content) == (url, jpeg)
        assert session.state.game.round.dealt.things == things


def test_the_game_goes_on_if_no_scene_can_be_made(tmp_path, monkeypatch):
    monkeypatch.delattr(making, "make_scene")
    with served(tmp_path, "built_in") as (session, ann, _):
        session.start_round()
        assert "no picture for this round" in ann.get("/api/table").json()["notice"]["text"]
        session.pass_time(3)
        assert (session.state.phase, view(ann)) == (Phase.COUNTDOWN, None)


def test_the_host_drops_a_picture_and_a_writer_points_in_it(tmp_path):
    with served(tmp_path, "own") as (session, ann, ben):
        ann.do("seat", seat=0), ben.do("seat", seat=1)
        session.submit(events.Tap())
        session.until(lambda state: state.notice and state.notice.text.key == "pictures-none-yet")
        added = ann.post(
            OWN, params={"name": "Garden.PNG"}, content=picture_file(kind="PNG"), headers=HOST
        )
        assert added.json()["pictures"] == [
            {"name": "Garden.jpg", "is_removable": True, "problem": None}
        ]
        session.start_round()
        session.pass_time(3)
        assert ann.delete(OWN, params={"name": "Garden.jpg"}, headers=HOST).json()["pictures"] == []
        jpeg = ben.get(view(ben)["url"]).content
        assert Image.open(io.BytesIO(jpeg)).size == (40, 60) and b"Secret" not in jpeg
        session.pass_time(60)
        ann.do("list", round=0, text="cat"), ben.do("list", round=0, text="cow")
        session.until(lambda state: state.game.round.revealed)
        session.submit(events.OfferTaken(0, (0, 0), "challenge|"))
        assert [view(each)["may_point"] for each in (ann, ben)] == [True, False]
        seen = ben.get("/api/table").json()["version"]
        assert refusal(ben.do("pointing", x=0.5, y=0.5)) == (409, "not_now")
        assert refusal(ann.do("pointing", x=1.5, y=0.5)) == (422, "bad_input")
        assert ann.do("pointing", x=0.25, y=0.5).status_code == 204
        update = ben.get("/api/table").json()
        assert update["version"] != seen and update["picture"]["spot"] == [0.25, 0.5]
        ben.post("/api/host/pointing", json={"x": 1, "y": 0}, headers=HOST)
        assert view(ann)["spot"] == [1, 0]


@pytest.fixture(scope="module")
def guest(tmp_path_factory):
    with served(tmp_path_factory.mktemp("data"), "box") as (_, ann, _):
        yield ann


@pytest.mark.parametrize(
    ("content", "headers", "status", "cause"),
    [
        (b"a shopping list", HOST, 422, "list.jpg: not a readable image"),
        (b"", HOST, 422, "list.jpg: the file is empty"),
        (bytes(2**20 + 1), HOST, 413, "the limit is 1 MB"),
        (picture_file(), {}, 403, "host's token"),
    ],
    ids=["text", "empty", "large", "a guest's"],
)
def test_a_bad_upload_is_refused_and_nothing_is_kept(guest, content, headers, status, cause):
    answer = guest.post(OWN, params={"name": "list.jpg"}, content=content, headers=headers)
    assert answer.status_code == status and cause in answer.json()["detail"]
    assert guest.get(OWN, headers=HOST).json()["pictures"] == []
