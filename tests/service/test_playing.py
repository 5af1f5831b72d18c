import base64
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import pytest

from kiosk.game import events
from kiosk.game.draft import StateDraft
from kiosk.game.record import Phase
from kiosk.game.reviewing import review
from kiosk.game.reviewing.offers import MAX_CORRECTIONS
from kiosk.rules.hand_ins import Stage
from kiosk.rules.sheets import Entry, Problem, Question
from kiosk.service.http.limits import Rate
from tests.service.rig import HandTable, jpeg, refusal

PAPER = jpeg(np.full((300, 200, 3), 240, np.uint8))
SHEETS = [
    [Entry("cat", crop="ink-0"), Entry("cloud")],
    [Entry("cot", ("cat",), crop="ink-1"), Entry("cow")],
    [Entry("cow")],
]
DOUBT = Question(((0, 0), (1, 0)), (("cat", "cot"), ("cat", "cat")))


def test_taking_seats(serve, connect):
    table = HandTable(players=2)
    host = serve(table)
    ann, bo, cy = (connect(host, name) for name in ("Ann", "Bo", "Cy"))
    assert ann.do("seat", seat=1, name="  <b>Ann</b>\n the \x00Great ").status_code == 204
    assert refusal(bo.do("seat", seat=1)) == (409, "seat_taken")
    assert refusal(bo.do("seat", seat=-1)) == refusal(bo.do("seat", seat=2)) == (403, "no_seat")
    assert bo.do("seat", seat=None, name="Bo").status_code == 204
    assert ann.do("seat", seat=0).status_code == 204
    assert [seat["name"] for seat in cy.game()["seats"]] == ["<b>Ann</b> the G", "Player 2", "Bo"]
    assert [phone.get("/api/table").json()["seat"] for phone in (ann, bo, cy)] == [0, 2, None]

    table.go_to(Phase.READY)
    assert refusal(ann.do("seat", seat=1)) == (409, "seat_taken")
    assert cy.do("seat", seat=1).status_code == 204


def test_a_full_table_and_a_freed_seat(serve, connect):
    table = HandTable(players=12)
    host = serve(table)
    lost, new = connect(host, "lost"), connect(host, "new")
    assert refusal(new.do("seat", seat=None)) == (409, "table_full")
    lost.do("seat", seat=4, name="Eve")

    table.submit(events.SeatTouch(4))
    table.choose("menu-free-seat")

    assert new.do("seat", seat=4).status_code == 204
    assert new.game()["seats"][4]["name"] == "Eve"
    table.go_to(Phase.HAND_IN)
    assert refusal(lost.do("list", round=0, text="cat")) == (403, "no_seat")


def test_the_letter_shows_only_while_it_may(seated):
    table = HandTable(letters="QZ", hourglass_s=30)
    ann, *_ = seated(table)

    def seen():
        response = ann.get("/api/table")
        letters = {letter for letter in "QZ" if letter in response.text}
        return letters, response.json()["left_s"], response.json()["is_running"]

    table.go_to(Phase.READY)
    assert seen() == (set(), 0, False)
    table.go_to(Phase.COUNT_IN)
    assert seen() == (set(), 3, True)
    table.go_to(Phase.COUNTDOWN)
    table.wait(4)
    assert seen() == ({table.state.game.round.letter}, 26, True)
    table.tap()
    assert seen() == (set(), 25, False)


def test_nothing_secret_is_sent_before_all_sheets_are_in(seated):
    table = HandTable()
    table.crops = {"ink-0": b"first", "ink-1": b"second"}
    ann, bo, cy = seated(table)
    table.go_to(Phase.HAND_IN)
    ann.do("list", round=0, text="cucumber")
    bo.photo(PAPER)
    paths = ["/api/rounds/0", "/api/rounds/-1", "/api/rounds/0/crops/1", "/api/rounds/-1/crops/1"]
    assert [cy.get(path).status_code for path in paths] == [404] * 4
    text = cy.get("/api/table").text
    ids = [seat.phone for seat in table.state.game.seats]
    assert not any(secret in text for secret in ["cucumber", *table.photos, *ids])
    assert [seat["stage"] for seat in cy.game()["seats"]] == ["typed", "taken", "waiting"]
    assert refusal(cy.challenge(0, 0)) == (409, "not_now")

    table.reveal(SHEETS)

    assert cy.get("/api/rounds/0").json()["words"][0]["text"] == "cucumber"
    assert cy.get(paths[2]).json() == {"ink-1": base64.b64encode(b"second").decode()}
    assert cy.get("/api/rounds/0/crops/-1").status_code == 404


def test_a_waiting_phone_hears_of_changes_but_not_of_each_second(seated):
    table = HandTable()
    ann, *_ = seated(table)
    table.go_to(Phase.COUNTDOWN)
    version = ann.get("/api/table").json()["version"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ann.get, "/api/table", params={"seen": version})
        table.wait(1)
        assert ann.get("/api/table").json()["version"] == version
        table.tap()
        assert waiting.result(timeout=10).json()["game"]["phase"] == "paused"


def test_a_photo_is_shrunk_and_kept_and_a_blurred_one_is_asked_for_again(seated):
    table = HandTable()
    ann, *_ = seated(table)
    assert refusal(ann.photo(PAPER)) == (409, "not_now")
    table.go_to(Phase.HAND_IN)
    assert refusal(ann.photo(PAPER, round=1)) == (409, "not_now")
    assert ann.photo(PAPER[:400]).json()["detail"] == "photo: the image is truncated or damaged"
    assert not table.photos

    assert ann.photo(jpeg(np.zeros((1000, 4800), np.uint8))).status_code == 204
    ((name, kept),) = table.photos.items()
    assert cv2.imdecode(np.frombuffer(kept, np.uint8), cv2.IMREAD_COLOR).shape == (500, 2400, 3)
    assert refusal(ann.photo(PAPER)) == (429, "busy")

    table.submit(events.PhotoRead(name, Problem.BLURRED))
    assert ann.game()["seats"][0]["problem"] == "blurred"
    assert ann.photo(PAPER).status_code == 204


def test_a_heic_photo_is_taken_as_it_is(seated):
    table = HandTable()
    ann, *_ = seated(table)
    table.go_to(Phase.HAND_IN)
    heic = Path(__file__).parents[1] / "inputs" / "turned.heic"
    assert ann.photo(heic.read_bytes()).status_code == 204
    assert [kept[:2] for kept in table.photos.values()] == [b"\xff\xd8"]


def test_a_photo_that_comes_too_late_is_deleted(seated):
    table = HandTable()
    ann, *_ = seated(table)
    table.go_to(Phase.HAND_IN)
    keep = table.keep_photo

    def keep_while_the_round_ends(content):
        table.reveal(SHEETS)
        return keep(content)

    table.keep_photo = keep_while_the_round_ends
    assert refusal(ann.photo(PAPER)) == (409, "not_now")
    assert not table.photos


def test_typed_lists_and_their_limits(seated):
    table = HandTable()
    ann, bo, cy = seated(table)
    table.go_to(Phase.HAND_IN)
    for text in ("c" * 81, "cat\n" * 101, "\n" * 4001):
        assert refusal(ann.do("list", round=0, text=text)) == (413, "too_large")
    assert table.state.game.round.hand_ins[0].stage is Stage.WAITING
    for phone, text in [(ann, "crow"), (ann, "1. Cat\r\n2. cup; cow"), (bo, "cats"), (cy, "")]:
        assert phone.do("list", round=0, text=text).status_code == 204
    assert ann.game()["latest"]["points"] == [7, 1, 0]


def test_a_phones_list_and_its_missed_words_are_parsed_with_the_rounds_letter(seated):
    table = HandTable(players=2)
    ann, bo = seated(table)
    table.go_to(Phase.HAND_IN)
    ann.do("list", round=0, text="C words:\ncat cow cup")
    bo.do("list", round=0, text="cat (black)")
    assert bo.do("missed", round=0, text="cow car and cup").status_code == 204
    table.choose("approval-give")
    assert bo.do("correction", round=0, entry=4, text="cake coat cap").status_code == 204
    table.choose("approval-give")
    assert ann.game()["latest"]["points"] == [3, 15]


def test_text_that_is_not_unicode_harms_nothing(seated):
    table = HandTable()
    ann, *_ = seated(table)
    table.go_to(Phase.HAND_IN)
    for path, body in [
        ("seat", rb'{"seat": 0, "name": "A\ud800"}'),
        ("seat", rb'{"seat": 0, "\ud800": 1}'),
        ("seat", b'{"seat": 0, "name": "\xff"}'),
        ("seat", b"[" * 100_000),
        ("list", rb'{"round": 0, "text": "c\ud800at"}'),
    ]:
        headers = {"Content-Type": "application/json"}
        assert ann.post(f"/api/{path}", content=body, headers=headers).status_code < 500
        assert ann.get("/api/table").is_success


def test_a_correction_answers_the_question_is_shown_and_can_be_undone(seated):
    table = HandTable(language="de")
    ann, bo, _ = seated(table)
    table.reveal(SHEETS, [DOUBT])
    asked = [word for word in ann.game()["latest"]["words"] if word["ask"]]
    assert [(word["seat"], word["readings"]) for word in asked] == [(1, ["cot", "cat", None])]

    assert bo.do("correction", round=0, entry=0, text="cat").status_code == 204

    update = ann.get("/api/table").json()
    (change,) = update["game"]["latest"]["changes"]
    assert change["text"] == update["notice"]["text"]
    assert all(part in change["text"] for part in ("Bo", "„cat“"))
    assert (update["game"]["phase"], update["game"]["latest"]["points"]) == ("shared", [4, 2, 1])

    draft = StateDraft(table.state, table.clock_s)
    review.undo(draft, 0, 0)
    table.state = draft.state
    latest = ann.game()["latest"]
    assert (latest["points"], latest["changes"][0]["undone"]) == ([6, 4, 1], True)


def test_confirming_a_reading_is_not_announced_as_a_change(seated):
    table = HandTable()
    _, bo, _ = seated(table)
    table.reveal(SHEETS, [DOUBT])
    bo.do("correction", round=0, entry=0, text="cot")
    assert bo.game()["latest"]["changes"][0]["text"] == "Bo wrote “cot”"
    assert not table.state.game.round.open_questions


def test_a_seat_corrects_only_its_own_sheet(seated):
    table = HandTable()
    _, _, cy = seated(table)
    table.reveal(SHEETS)
    assert refusal(cy.do("correction", round=0, seat=0, entry=0, text="x")) == (422, "bad_input")
    for entry, text in [(-1, "cab"), (2, "cab"), (0, " "), (1, None)]:
        assert refusal(cy.do("correction", round=0, entry=entry, text=text))[1] == "no_such_word"
    assert cy.game()["latest"]["next_entry"][2] == 1
    cy.do("correction", round=0, entry=1, text="crow")
    assert [change["waits"] for change in cy.game()["latest"]["changes"]] == [True]
    table.choose("approval-give")
    cy.do("correction", round=0, entry=0, text=None)
    assert cy.game()["latest"]["points"] == [6, 6, 3]
    assert table.state.game.round.sheets[:2] == table.state.game.round.readings[:2]


def test_a_typed_list_takes_missed_words_up_to_the_limit_of_corrections(seated):
    table = HandTable()
    ann, *_ = seated(table, actions=Rate(200, 1))
    table.go_to(Phase.HAND_IN)
    ann.do("list", round=0, text="cat")
    table.reveal(SHEETS)
    assert ann.do("correction", round=0, entry=1, text="chair, crow").status_code == 204
    table.choose("approval-give")
    assert [e.text for e in table.state.game.round.sheets[0].entries] == ["cat", "chair", "crow"]
    for _ in range(MAX_CORRECTIONS - 1):
        assert ann.do("correction", round=0, entry=0, text="cab").status_code == 204
    assert refusal(ann.do("correction", round=0, entry=0, text="cab"))[1] == "not_now"


@pytest.mark.parametrize(("tie", "points"), [("stands", [1, 1]), ("falls", [0, 0])])
def test_the_kiosk_applies_the_tie_rule(seated, tie, points):
    table = HandTable(players=2, tie=tie)
    ann, bo = seated(table)
    table.reveal([[Entry("cow")], [Entry("cows")]])
    assert ann.challenge(1, 0).status_code == 204
    assert refusal(bo.challenge(0, 0))[1] == "not_now"
    for stands in (True, False, False):
        ann.do("ballot", round=0, entry=[0, 0], stands=stands)
    vote = bo.game()["vote"]
    assert (vote["entries"], vote["stands"], vote["falls"]) == ([[0, 0], [1, 0]], [], [0])

    bo.do("ballot", round=0, entry=[0, 0], stands=True)

    assert (bo.game()["vote"], bo.game()["latest"]["points"]) == (None, points)
    assert refusal(bo.do("ballot", round=0, entry=[0, 0], stands=False))[1] == "not_now"


def test_a_game_that_does_not_answer_costs_a_phone_a_503(serve, connect):
    table, never = HandTable(), Future()
    table.submit = lambda event: never
    phone = connect(serve(table, game_s=0.05))
    assert refusal(phone.do("seat", seat=0)) == (503, "unavailable")
    assert not never.cancelled()
