"""The host's routes, and what `kaleidos serve` keeps."""

import base64

import cv2
import numpy as np
import pytest

from kiosk.game.results import totals
from kiosk.samples import draw_sheet
from tests.service.laptop import Laptop
from tests.service.rig import jpeg, refusal, until


def guest_token(laptop):
    return laptop.links.guests.split("#")[1]


def test_only_the_hosts_token_opens_the_hosts_routes(laptop, host):
    paths = host.get("/openapi.json").json()["paths"]
    routes = [(verb, path) for path in paths if "/host/" in path for verb in paths[path]]
    assert len(routes) == 11
    with laptop.client(guest_token(laptop)) as guest, laptop.client("wrong") as stranger:
        for verb, path in routes:
            assert refusal(guest.request(verb, path)) == (403, "host_only")
            assert refusal(stranger.request(verb, path)) == (401, "token")
        assert laptop.served.token not in guest.get("/api/table").raise_for_status().text


def test_both_links_outlast_a_restart_and_change_with_the_token(laptop):
    links = laptop.links
    laptop.restart("given")
    assert laptop.links.host.endswith("/#given")
    assert laptop.links.guests != links.guests
    laptop.restart()
    assert laptop.links == links


def test_a_list_is_read_with_its_own_rounds_letter_also_if_that_is_changed(laptop, host):
    host.begin("Anna", "Ben", letter_cards="box")
    host.use("letter", "host-own-hourglass", text="X")
    with laptop.client(guest_token(laptop)) as phone:
        phone.headers["X-Phone"] = "a" * 16
        phone.post("/api/seat", json={"seat": 0, "name": "Anna"}).raise_for_status()
        phone.post("/api/list", json={"round": 0, "text": "cat cow cup"}).raise_for_status()
    host.use("hand-in", "sheet", 1, "cat car cap")
    laptop.restart()
    choices = host.control("change-letter")["choices"]
    host.use("change-letter", text=next(x["value"] for x in choices if x["label"] == "C"))
    assert totals(laptop.game) == [7, 7]
    while laptop.game.phase != "ready":
        host.use("main")
    host.play("M", "map", "map")
    panels = host.get("/api/host/panels", params={"about": [0, 1]}).json()
    key = next(x["controls"][0]["key"] for x in panels if x["name"] == "sheet-anew")
    order = {"key": key, "about": [0, 1], "text": "cat cow car"}
    host.post("/api/host/order", json=order).raise_for_status()
    assert totals(laptop.game) == [6, 6]


def test_scoring_keeps_nothing(laptop, host, tmp_path):
    game, photo = laptop.game, jpeg(draw_sheet(["cat"], seed=1))
    form = {"data": {"letter": "C"}, "files": {"sheet": ("a.jpg", photo)}}
    assert host.post("/api/score", **form).json()["sheets"][0]["total"] == 3
    settled = {"letter": "C", "sheets": [{"entries": [{"text": "cormorant"}]}]}
    assert host.post("/api/rescore", json=settled).json()["sheets"][0]["total"] == 3
    assert laptop.game == game
    laptop.stop()
    kept = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert (b"GameOpened" in kept, b"cormorant" in kept, b"JFIF" in kept) == (True, False, False)


def test_a_second_server_keeps_its_game_in_memory_and_says_so(laptop, host, tmp_path, reader):
    host.begin("Ann", "Ben")
    second = Laptop(tmp_path / "games", reader)
    try:
        with second.client() as other:
            other.begin("Cy", "Di")
            other.play("C", "cat")
            photo = jpeg(draw_sheet(["cat", "cloud"], seed=1))
            other.upload(other.control("hand-in", seat=1), "a.jpg", photo).raise_for_status()
            until(lambda: totals(second.game) == [1, 4], 120)
            assert "in memory only" in other.table()["warnings"][0]
        assert second.served.token != laptop.served.token
        assert not list(tmp_path.rglob("*.jpg"))
    finally:
        second.stop()
    laptop.restart()
    assert [seat.name for seat in laptop.game.seats] == ["Ann", "Ben"]
    assert host.table()["warnings"] == []


def test_a_file_that_cannot_be_used_is_named_and_changes_nothing(laptop, host, tmp_path):
    host.begin("Ann", "Ben")
    host.play("C")
    seat, table, game = host.control("hand-in", seat=0), host.control("photos"), laptop.game
    for control, name, content in [
        (seat, "a.jpg", b"broken"),
        (seat, "a.jpg", b""),
        (table, "list.txt", b"cat"),
    ]:
        answer = host.upload(control, name, content)
        assert (answer.status_code, answer.json()["detail"].split(":")[0]) == (422, name)
    assert refusal(host.upload(host.control("without"), "a.txt", b"cat")) == (422, "bad_input")
    assert refusal(host.post("/api/host/order", json={"key": table["key"]}))[0] == 409
    assert laptop.game == game

    host.upload(seat, "LIST.TXT", "Cat\r\ncow".encode("utf-16")).raise_for_status()
    photo = jpeg(draw_sheet(["cat"], seed=1))
    assert refusal(host.upload(seat, "a.jpg", photo)) == (409, "not_now")
    assert len(laptop.game.round.hand_ins[0].pages[0].sheet.entries) == 2
    assert not list(tmp_path.rglob("*.jpg"))
    assert host.get("/api/host/pictures", params={"name": ["../x", "none"]}).json() == {}


@pytest.mark.parametrize(
    "fields",
    [{"earlier": "CC"}, {"earlier": "1"}, {"letter": "C"}, {"language": "xx"}, {"players": []}],
)
def test_totals_that_make_no_game_are_refused(laptop, host, fields):
    body = {"earlier": "C", "players": [{"points": [3]}]}
    assert refusal(host.post("/api/host/totals", json=body | fields)) == (422, "bad_input")
    assert host.post("/api/host/totals", json=body).is_success
    assert totals(laptop.game) == [3, 0]


def test_no_word_of_a_photo_can_be_read_on_the_hosts_page_before_the_reveal(laptop, host):
    def pixels():
        query = {"name": laptop.game.round.hand_ins[0].photos, "whole": True}
        (url,) = host.get("/api/host/pictures", params=query).json().values()
        data = np.frombuffer(base64.b64decode(url.split(",")[1]), np.uint8)
        return cv2.imdecode(data, cv2.IMREAD_GRAYSCALE).size

    host.begin("Ann", "Ben")
    host.play("C")
    photo = draw_sheet(["cat", "cloud"], seed=1)
    host.upload(host.control("hand-in", seat=0), "a.jpg", jpeg(photo)).raise_for_status()
    until(lambda: laptop.game.round.hand_ins[0].photos, 120)
    assert pixels() <= 160 * 125
    host.use("hand-in", "sheet", 1, "cat")
    until(lambda: laptop.game.round.revealed, 120)
    assert pixels() == photo[..., 0].size
