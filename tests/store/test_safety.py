"""Stored games against other versions, spoilt rows and a long history."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.cli import main
from kiosk.game.moves import PictureChosen, SheetRecalled
from kiosk.game.record import Phase
from kiosk.game.results import totals
from kiosk.store import codec, replaying, writer
from kiosk.store.database import BACKUP, FILE, FORMAT
from kiosk.store.games import Store
from kiosk.store.opening import RECENT, Recovery
from tests.game.party import Party
from tests.store.peeking import history, sql, until

HERE = Path(__file__).parent


def load(folder, name):
    with closing(sqlite3.connect(folder / FILE)) as connection:
        connection.executescript((HERE / name).read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def two_games(tmp_path_factory):
    """A finished game, and one that stands after its first round. Each has a ruling."""
    party = Party(players=2, rounds=2, deck="chosen", letters="CD")
    for rounds in (2, 1):
        for _ in range(rounds):
            party.play("#at #up", "#at")
        party.tap_until(Phase.STANDINGS)
        party.choose("Sheets and points", "Player 2", "Adjust points", "-2")
        party.wait(100)
        if rounds == 2:
            party.tap_until(Phase.LOBBY)
    folder = tmp_path_factory.mktemp("games")
    with closing(Store(folder)) as store:
        store.append(party.moves)
        store.remember("settings", {})
    return folder


@pytest.fixture
def folder(two_games, tmp_path):
    return Path(shutil.copytree(two_games, tmp_path / "data"))


def totals_in(folder):
    return {game["id"]: game["totals"] for game in history(folder)[0]}


def store_as_a_newer_version(folder, monkeypatch, kind, body):
    with closing(Store(folder)) as store, monkeypatch.context() as patch:
        patch.setattr(codec, "encode", lambda _: (kind, body))
        store.game_id = 2
        store.append([PictureChosen(1)])
    return sql(folder / FILE, "SELECT * FROM moves")


def test_unknown_fields_are_ignored_and_kept(folder, monkeypatch):
    before = store_as_a_newer_version(folder, monkeypatch, "PictureChosen", '{"picture":7,"x":2}')
    with closing(Store(folder)) as store:
        assert (store.recovery, store.latest().game.picture) == (None, 7)
    assert sql(folder / FILE, "SELECT * FROM moves") == before
    assert not list(folder.glob("*damaged*"))


def test_a_game_with_an_unknown_move_is_named_and_left_alone(folder, monkeypatch):
    before = store_as_a_newer_version(folder, monkeypatch, "JokerPlayed", "{}")
    with closing(Store(folder)) as store:
        assert (store.recovery, store.latest()) == (Recovery.GAME_NEWER, None)
        store.append(Party().moves)
        assert store.game_id == 3
    assert sql(folder / FILE, "SELECT * FROM moves WHERE game < 3") == before
    games, remarks = history(folder)
    assert ([game["id"] for game in games], "Game 2 is from a newer" in remarks) == ([1], True)


def score_nothing(monkeypatch):
    monkeypatch.setattr("kiosk.rules.scoring.initial", lambda *_: "Z")


def test_a_finished_game_keeps_its_points_when_the_rules_change(folder, monkeypatch):
    score_nothing(monkeypatch)
    Store(folder).close()
    assert totals_in(folder) == {1: [8, 0], 2: [0, -2]}


def test_a_released_games_points_are_stored_when_it_is_first_opened(tmp_path, monkeypatch):
    load(tmp_path, "format-1.sql")
    before = history(tmp_path)
    Store(tmp_path).close()
    score_nothing(monkeypatch)
    assert history(tmp_path) == before
    assert before[0][0]["totals"] == [4, 9]


def test_a_correction_after_the_finish_reaches_the_results(tmp_path):
    party = Party.at_c(players=2)
    party.play("cat", "cup")
    party.tap_until(Phase.FINISHED)
    for total in (3, 1):
        with closing(Store(tmp_path)) as store:
            store.game_id = 1
            store.append(party.moves)
        assert totals_in(tmp_path) == {1: [3, total]}
        party.moves.clear()
        party.choose("Sheets and points", "Player 2", "Adjust points", "-2")
        party.wait(100)


def test_a_game_that_was_stored_unplayable_goes_on_from_its_last_good_screen(folder):
    with closing(Store(folder)) as store:
        store.game_id = 2
        store.append([SheetRecalled(9)])
    for recovery in (Recovery.PLAY_LOST, None):
        with closing(Store(folder)) as store:
            game = store.latest().game
            assert (store.recovery, game.phase) == (recovery, Phase.STANDINGS)


def test_with_no_backup_a_spoilt_game_is_left_out_and_hides_no_other(folder, capsys):
    sql(folder / FILE, "UPDATE moves SET body = replace(body, 'at', 'ot') WHERE game = 2")
    (folder / BACKUP).unlink()
    with closing(Store(folder)) as store:
        assert (store.recovery, store.latest()) == (Recovery.GAME_DAMAGED, None)
    assert totals_in(folder) == {1: [8, 0]}
    assert main(["history", "--data", str(folder), "--game", "2"]) == 2
    assert "Game 2 is damaged" in capsys.readouterr().err


def test_copies_that_are_spoilt_in_different_moves_mend_each_other(folder):
    for name, kind in ((FILE, "LetterDrawn"), (BACKUP, "RoundRevealed")):
        sql(folder / name, "UPDATE moves SET body = body || ' ' WHERE kind = ?", kind)
    with closing(Store(folder)) as store:
        assert (store.recovery, totals(store.latest().game)) == (Recovery.RESTORED, [4, -1])
    (folder / FILE).unlink()
    assert totals_in(folder) == {1: [8, 0], 2: [4, -1]}


@pytest.mark.parametrize(("spoilt", "other"), [(FILE, BACKUP), (BACKUP, FILE)])
def test_an_old_game_is_mended_while_the_kiosk_is_idle(folder, monkeypatch, spoilt, other):
    with closing(Store(folder)) as store:
        store.append(Party().moves * RECENT)
    sql(folder / spoilt, "UPDATE packs SET results = zeroblob(9) WHERE game = 1")
    monkeypatch.setattr(writer, "IDLE_S", 0.001)
    with closing(Store(folder)):
        until((folder / f"{spoilt}.damaged-1").exists)
    (folder / other).unlink()
    assert totals_in(folder) == {1: [8, 0], 2: [4, -1]}


def test_a_damaged_backup_is_made_anew(folder):
    (folder / BACKUP).write_bytes(b"no database" * 500)
    Store(folder).close()
    (folder / FILE).unlink()
    assert totals_in(folder) == {1: [8, 0], 2: [4, -1]}


def test_a_spoilt_remembered_value_costs_only_itself(folder):
    sql(folder / FILE, "UPDATE remembered SET value = '[]'")
    sql(folder / BACKUP, "UPDATE remembered SET value = '{'")
    with closing(Store(folder)) as store:
        assert (store.recall("settings"), store.recovery, store.latest().id) == (None, None, 2)


def test_a_start_and_one_games_history_replay_no_old_game(folder, monkeypatch):
    with closing(Store(folder)) as store:
        store.append(Party().moves * 20)
    replayed, real = [], replaying.replay
    monkeypatch.setattr(replaying, "replay", lambda moves: replayed.append(1) or real(moves))
    Store(folder).close()
    assert [game["totals"] for game in history(folder, only=1)[0]] == [[8, 0]]
    assert len(replayed) == 1


def test_a_game_that_is_over_is_packed_in_both_files(folder):
    for name in (FILE, BACKUP):
        assert sql(folder / name, "SELECT game FROM packs") == [(1,)]
        assert sql(folder / name, "SELECT DISTINCT game FROM moves") == [(2,)]
        assert sql(folder / name, "PRAGMA freelist_count") == [(0,)]


def test_one_game_is_shown_with_its_rounds_words_and_rulings(folder, capsys):
    assert main(["history", "--data", str(folder), "--game", "1"]) == 0
    text = capsys.readouterr().out
    assert re.search(r"Round 2: [CD], picture 2\n  Player 1 +4  unique: .up; shared: .at\n", text)
    assert "* Player 2: -2" in text


def test_a_store_in_memory_leaves_its_folder_alone(folder):
    with closing(Store(folder)), closing(Store(folder, in_memory=True)) as second:
        second.append(Party(players=5).moves)
        assert (len(second.latest().game.seats), second.is_saving) == (5, False)
    assert sql(folder / FILE, "SELECT count(*) FROM games") == [(2,)]


def test_games_that_the_first_release_scored_replay_to_the_same_results(tmp_path):
    """Both files are frozen: random play under format 1, and that release's own history."""
    load(tmp_path, "format-1-games.sql")
    released = json.loads((HERE / "format-1-games.json").read_text(encoding="utf-8"))
    games, remarks = history(tmp_path)
    keys = "totals", "winners"
    found = [
        [*(game[key] for key in keys), [r["sheets"] for r in game["rounds"]]] for game in games
    ]
    assert (found, remarks) == (released, "")


def test_games_in_format_2_open_with_their_points(tmp_path):
    """format-2.sql is frozen: if this fails, write a migration."""
    load(tmp_path, "format-2.sql")
    assert len(sql(tmp_path / FILE, "SELECT DISTINCT kind FROM moves")) == 20
    with closing(Store(tmp_path)) as store:
        assert (store.recovery, totals(store.latest().game)) == (None, [1, 4, 0])
    assert totals_in(tmp_path) == {1: [0, 12, 0], 2: [4, 12], 3: [6, 0], 4: [3, 6], 5: [1, 4, 0]}


@pytest.mark.parametrize("name", ["format-2-games", "format-3-games"])
def test_a_released_folder_keeps_all_that_its_history_showed(tmp_path, name):
    """The dumps are frozen, and so is what `history --json` printed for them."""
    load(tmp_path, f"{name}.sql")
    released = json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))["games"]
    for _ in ("as it was", "migrated and packed"):
        games, remarks = history(tmp_path)
        assert (games[1:], remarks) == (released[1:], "")
        assert games[0]["totals"] == released[0]["totals"]
        with closing(Store(tmp_path)) as store:
            assert (store.recovery, totals(store.latest().game)) == (None, games[0]["totals"])
            assert all(store.game(game["id"]) for game in games)
    for file in (FILE, BACKUP):
        assert sql(tmp_path / file, "PRAGMA user_version") == [(FORMAT,)]
        assert sql(tmp_path / file, "SELECT count(*) FROM packs") == [(len(games) - 1,)]
        assert not sql(tmp_path / file, "SELECT * FROM moves WHERE checksum IS NULL")


def test_a_spoilt_game_in_format_2_is_taken_from_its_backup(tmp_path):
    load(tmp_path, "format-2.sql")
    shutil.copy(tmp_path / FILE, tmp_path / BACKUP)
    sql(tmp_path / FILE, "UPDATE moves SET body = '{' WHERE id = (SELECT max(id) FROM moves)")
    with closing(Store(tmp_path)) as store:
        assert (store.recovery, totals(store.latest().game)) == (Recovery.RESTORED, [1, 4, 0])
