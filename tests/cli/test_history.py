import csv
import io
import json
from contextlib import closing

import pytest

from kiosk.cli import main
from kiosk.game import events
from kiosk.game.record import Phase
from kiosk.store.album import Album
from kiosk.store.database import BACKUP, FILE
from kiosk.store.games import Store
from kiosk.store.shelf import Shelf
from tests.game.party import Party
from tests.store.peeking import until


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


@pytest.fixture
def both_defaults(data, tmp_path, monkeypatch):
    """`play` and `serve` each have a game 1."""
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    party = Party.at_c(players=3)
    party.play("cat", "cup", "cow")
    with closing(Store(tmp_path / "kaleidos-serve")) as store:
        store.append(party.moves)


@pytest.mark.usefixtures("both_defaults")
def test_the_games_that_serve_stored_are_listed_too(capsys):
    def players(*options):
        assert main(["history", "--json", *options]) == 0
        games = json.loads(capsys.readouterr().out)["games"]
        return sorted((len(game["players"]), game["served"]) for game in games)

    assert players() == [(2, False), (3, True)]
    assert players("--game", "1") == [(2, False)]
    assert players("--game", "1", "--served") == [(3, True)]
    assert main(["history", "--delete", "1", "--yes"]) == 2
    assert main(["history", "--delete", "1", "--yes", "--served"]) == 0
    assert "(served)" in capsys.readouterr().out
    assert players() == [(2, False)]


def is_erased(folder):
    with Shelf(folder) as shelf:
        is_listed = shelf.unerased()
    files = [path for path in folder.glob("kaleidos.[sb]*") if "journal" not in path.name]
    has_pack = any(b"\xfd7zXZ" in path.read_bytes() for path in files)
    return not (is_listed or has_pack or Album(folder, 1).folder.exists())


def test_a_deleted_game_never_comes_back(data, tmp_path, capsys):
    Album(tmp_path, 1).keep_photo(b"jpeg")
    old_backup = (tmp_path / BACKUP).read_bytes()
    assert (main([*data, "--delete", "1"]), is_erased(tmp_path)) == (2, False)
    assert "--yes" in capsys.readouterr().err
    assert (main([*data, "--delete", "1", "--yes"]), is_erased(tmp_path)) == (0, True)
    (tmp_path / BACKUP).write_bytes(old_backup)
    (tmp_path / FILE).unlink()
    assert main([*data, "--game", "1"]) == 2
    with closing(Store(tmp_path)) as store:
        assert (store.game(1), store.latest().id) == (None, 2)
    assert is_erased(tmp_path)


def test_a_running_kiosk_erases_a_game_that_is_deleted_beside_it(data, tmp_path, monkeypatch):
    monkeypatch.setattr("kiosk.store.writer.IDLE_S", 0.01)
    Album(tmp_path, 1).keep_photo(b"jpeg")
    with closing(Store(tmp_path)) as store:
        assert main([*data, "--delete", "1", "--yes"]) == 0
        until(lambda: is_erased(tmp_path))
        assert store.is_saving
