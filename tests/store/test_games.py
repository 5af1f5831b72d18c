import json
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.errors import BadInput
from kiosk.game.moves import PictureChosen
from kiosk.game.record import Phase
from kiosk.game.results import totals
from kiosk.store import database, writer
from kiosk.store.album import Album
from kiosk.store.games import Store
from kiosk.store.kinds import KINDS
from kiosk.store.opening import Recovery
from tests.game.party import Party
from tests.store.peeking import full_disk, history, latest_on_disk, sql, until


@pytest.fixture
def party():
    party = Party.at_c(players=2)
    party.play("cat cup';DROP", "cat")
    return party


@pytest.fixture
def folder(tmp_path, party):
    with closing(Store(tmp_path)) as store:
        store.append(party.moves)
    return tmp_path


def test_a_game_comes_back_whole(folder, party):
    with closing(Store(folder)) as store:
        assert (store.latest().game, store.recovery) == (party.game, None)


def test_a_move_is_on_disk_once_its_ticket_has_settled(tmp_path, party):
    with closing(Store(tmp_path)) as store:
        assert store.has_settled(store.append(party.moves), wait=True)
        assert latest_on_disk(tmp_path) == party.game


def test_one_thread_writes_and_every_commit_is_synced(tmp_path, party, monkeypatch):
    writers, real = set(), database.open_to_write

    def spy(path, journal):
        connection = real(path, journal=journal)
        assert connection.execute("PRAGMA synchronous").fetchone() == (2,)
        connection.set_trace_callback(
            lambda text: text == "COMMIT" and writers.add((threading.current_thread(), connection))
        )
        return connection

    Store(tmp_path).close()
    monkeypatch.setattr(database, "open_to_write", spy)
    party.tap_until(Phase.LOBBY)
    with closing(Store(tmp_path)) as store:
        store.append(party.moves)
        store.learn_words(1, party.game)
    assert [thread.name for thread, _ in writers] == ["store", "store"]


def spoil_a_row(data):
    return data.replace(b'"letter":"C"', b'"letter";"C"')


DAMAGE = {
    "header": lambda data: b"not a database at all" + data[21:],
    "pages": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    "cut short": lambda data: data[:5000],
    "emptied": lambda data: b"",
    "row": spoil_a_row,
    "text": lambda data: data.replace(b'"letter":"C"', b'"letter":"\xff"'),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_database_is_set_aside_and_the_backup_used(folder, party, kind):
    path = folder / database.FILE
    damaged = DAMAGE[kind](path.read_bytes())
    path.write_bytes(damaged)
    games, remarks = history(folder)
    assert (games[0]["totals"], "its backup" in remarks) == ([4, 1], True)
    with closing(Store(folder)) as store:
        assert (store.latest().game, store.recovery) == (party.game, Recovery.RESTORED)
    assert (folder / f"{database.FILE}.damaged-1").read_bytes() == damaged


def test_with_both_files_damaged_both_are_kept_and_so_are_the_photos(folder, party):
    Album(folder, 1).keep_photo(b"jpeg")
    for name in (database.FILE, database.BACKUP):
        (folder / name).write_bytes(name.encode() * 99)
    with closing(Store(folder)) as store:
        assert (store.latest(), store.recovery) == (None, Recovery.STARTED_AFRESH)
        store.append(party.moves)
        assert store.game_id == 2
    kept = {path.read_bytes() for path in folder.glob("*.damaged-?")}
    assert kept == {name.encode() * 99 for name in (database.FILE, database.BACKUP)}


def test_a_newer_format_is_refused_and_left_alone(folder):
    with closing(sqlite3.connect(folder / database.FILE)) as connection:
        connection.execute("PRAGMA user_version = 99")
    with pytest.raises(BadInput, match="newer"):
        Store(folder)
    assert not list(folder.glob("*.damaged*"))


def test_on_a_full_disk_moves_are_saved_once_there_is_room_with_no_further_move(
    tmp_path, party, monkeypatch
):
    monkeypatch.setattr(writer, "IDLE_S", 0.01)
    with closing(Store(tmp_path)) as store:
        with full_disk():
            assert store.has_settled(store.append(party.moves), wait=True)
            assert (store.is_saving, store.latest().game) == (False, party.game)
        until(lambda: store.is_saving)
        assert latest_on_disk(tmp_path) == party.game


@pytest.mark.parametrize("is_new", [False, True])
def test_a_disk_that_refused_at_start_up_is_tried_again_at_exit(folder, party, is_new):
    folder = folder / "new" if is_new else folder
    with full_disk():
        store = Store(folder)
        assert (store.is_saving, store.recovery) == (False, None)
        assert is_new or store.latest().game == party.game
        store.append(party.moves)
    store.close()
    assert [game["totals"] for game in history(folder)[0]] == [[4, 1]] * (2 - is_new)


def test_a_read_only_folder_is_not_taken_to_be_saving(folder, party, monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: path != folder)
    with closing(Store(folder)) as store:
        assert (store.is_saving, store.latest().game) == (False, party.game)


def test_games_that_another_stored_while_the_disk_refused_are_not_written_over(folder, party):
    (folder / database.LOCK).unlink()
    (folder / database.LOCK).mkdir()
    with closing(Store(folder)) as late:
        (folder / database.LOCK).rmdir()
        with closing(Store(folder)) as other:
            other.append(party.moves)
        late.append(Party(players=5).moves)
    assert latest_on_disk(folder) == party.game


def test_two_kiosks_cannot_share_a_folder_even_with_junk_for_a_lock(tmp_path):
    (tmp_path / database.LOCK).write_bytes(b"junk" * 999)
    code = "import sys, pathlib, kiosk.store.database as d; d.claim(pathlib.Path(sys.argv[1]))"
    with closing(Store(tmp_path)) as store:
        second = subprocess.run([sys.executable, "-c", code, tmp_path], capture_output=True)
        assert (store.is_saving, b"another kaleidos" in second.stderr) == (True, True)


def test_a_file_is_no_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match="not a folder"):
        Store(tmp_path / "file")


def test_accepted_words_add_up_over_games_but_not_twice_for_one(tmp_path, party):
    with closing(Store(tmp_path)) as store:
        for game_id in (1, 1, 2):
            store.learn_words(game_id, party.game)
        assert store.prior("en", 1)["cat"] == 4
        assert store.prior("en", 2) == store.prior("it", 1) == {}


def test_pictures_that_the_disk_refuses_stay_in_memory(tmp_path):
    (tmp_path / "photos").touch()
    album = Album(tmp_path, 1)
    assert album.get(album.keep_photo(b"jpeg")) == b"jpeg"


def test_an_album_gives_out_only_its_own_files(tmp_path):
    album = Album(tmp_path, 1)
    album.put({"crop": b"x"})
    (tmp_path / "photos" / "other.jpg").write_bytes(b"y")
    assert (album.get("crop"), album.get("../other")) == (b"x", None)


def test_a_game_in_format_1_still_opens(tmp_path):
    """format-1.sql is frozen: if this fails, write a migration."""
    script = (Path(__file__).parent / "format-1.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(tmp_path / database.FILE)) as connection:
        connection.executescript(script)
        kinds = {kind for (kind,) in connection.execute("SELECT kind FROM moves")}
        bodies = [json.loads(body) for (body,) in connection.execute("SELECT body FROM moves")]
    assert kinds <= set(KINDS)
    assert len(kinds) == 15 < len(bodies)
    with closing(Store(tmp_path)) as store:
        game = store.latest().game
        assert (store.recovery, game.phase, totals(game)) == (None, Phase.FINISHED, [4, 9])
        assert (game.seats[1].name, store.prior("en", 1)["cat"]) == ("Zoë", 2)


def test_a_spoilt_row_never_reaches_the_backup(folder, party):
    with closing(Store(folder)) as store:
        sql(folder / database.FILE, "UPDATE moves SET body = replace(body, 'cat', 'cot')")
        store.game_id = 1
        store.append([PictureChosen(1)])
    assert b"cot" not in (folder / database.BACKUP).read_bytes()
    with closing(Store(folder)) as store:
        assert (store.latest().game, store.recovery) == (party.game, Recovery.RESTORED)


def test_history_leaves_out_only_the_damaged_game(folder, party):
    with closing(Store(folder)) as store:
        store.append(party.moves)
    (folder / database.BACKUP).unlink()
    sql(folder / database.FILE, "UPDATE packs SET length = 5 WHERE game = 1")
    games, remarks = history(folder)
    assert ([game["id"] for game in games], remarks) == ([2], "Game 1 is damaged, and is left out")


def test_a_backup_never_goes_backwards(folder, party):
    older = (folder / database.FILE).read_bytes()
    with closing(Store(folder)) as store:
        store.append(party.moves)
    (folder / database.FILE).write_bytes(older)
    games, remarks = history(folder)
    assert (len(games), "its backup" in remarks) == (2, True)
    with closing(Store(folder)) as store:
        assert (store.latest().id, store.recovery) == (2, Recovery.RESTORED)
    assert history(folder) == (games, "")


def test_a_loss_is_noticed_although_the_copies_agree(folder, party):
    older = {name: (folder / name).read_bytes() for name in (database.FILE, database.BACKUP)}
    with closing(Store(folder)) as store:
        store.game_id = 1
        store.append([PictureChosen(4)])
    for name, data in older.items():
        (folder / name).write_bytes(data)
    assert "lost its last moves" in history(folder)[1]
    for recovery in (Recovery.PLAY_LOST, None):
        with closing(Store(folder)) as store:
            assert (store.latest().game, store.recovery) == (party.game, recovery)


def test_a_flipped_format_number_is_damage_and_no_newer_version(folder, party):
    sql(folder / database.FILE, f"PRAGMA user_version = {database.FORMAT ^ 64}")
    with closing(Store(folder)) as store:
        assert (store.latest().game, store.recovery) == (party.game, Recovery.RESTORED)


def test_a_backup_that_was_cut_off_in_a_commit_is_not_taken_for_damaged(folder, tmp_path_factory):
    with closing(sqlite3.connect(folder / database.BACKUP)) as backup:
        backup.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE moves SET body = zeroblob(9999)")
        cut = shutil.copytree(folder, tmp_path_factory.mktemp("cut"), dirs_exist_ok=True)
    Store(cut).close()
    assert not list(cut.glob("*damaged*"))
