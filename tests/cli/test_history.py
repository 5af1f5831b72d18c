import csv
import io
import json
from contextlib import closing

import pytest

from kiosk.cli import main
from kiosk.game import events
from kiosk.game.record import Phase
from kiosk.store.games import Store
from tests.game.party import Party


@pytest.fixture
def data(tmp_path):
    party = Party.at_c(players=2)
    party.send(events.SeatClaim("phone", 0, "=SUM(A1)"))
    party.play(["cat", "crème, brûlée", "@cmd", "c;=1+1"], "cat")
    party.choose("Sheets and points", "Player 2", "Adjust points", "-2")
    party.tap_until(Phase.LOBBY)
    with closing(Store(tmp_path)) as store:
        store.append(party.moves)
    return ["history", "--data", str(tmp_path)]


def test_the_list_names_the_winner(data, capsys):
    assert main(data) == 0
    assert capsys.readouterr().out.endswith("C  =SUM(A1) 10, Player 2 -1; won by =SUM(A1)\n")


def test_json_holds_words_and_rulings_but_no_phone(data, capsys):
    main([*data, "--json"])
    text = capsys.readouterr().out
    (game,) = json.loads(text)["games"]
    assert (game["totals"], game["winners"], game["finished"]) == ([10, -1], [0], True)
    assert game["rounds"][0]["sheets"][1] == [{"text": "cat", "status": "shared", "points": 1}]
    assert game["rounds"][0]["rulings"] == ["Player 2: -2"]
    assert '"phone"' not in text


def test_csv_adds_up_and_holds_no_formula(data, capsysbinary):
    main([*data, "--csv"])
    raw = capsysbinary.readouterr().out
    rows = list(csv.DictReader(io.StringIO(raw.decode("utf-8-sig"))))
    assert raw.startswith(b"\xef\xbb\xbf")
    assert [row["word"] for row in rows[:4]] == ["cat", "crème, brûlée", "'@cmd", "c;'=1+1"]
    assert rows[0]["player"] == "'=SUM(A1)"
    assert [row["points"] for row in rows if row["seat"] == "2"] == ["1", "-2"]


@pytest.mark.parametrize("options", [["--game", "7"], ["--json", "--csv"], ["--data", "no/such"]])
def test_bad_options_are_refused(data, options, capsys):
    assert main([*data, *options]) == 2
    assert options[0] in capsys.readouterr().err


def test_an_empty_folder_is_left_empty(tmp_path, capsys):
    assert main(["history", "--data", str(tmp_path)]) == 0
    assert ("No game" in capsys.readouterr().out, list(tmp_path.iterdir())) == (True, [])
