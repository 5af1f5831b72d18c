import re

import pytest

from kiosk.config import Config, default_data_dir, default_file, load_config
from kiosk.errors import BadInput

FILE = '[game]\nplayers = 6\ntie = "falls"\n[ring]\norder = "GRBW"\n[phones]\nwifi_name = "Café"\n'


def load(tmp_path, data):
    path = tmp_path / "config.toml"
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return load_config(path)


@pytest.mark.parametrize(
    "saved",
    [
        FILE.encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.encode("cp1252"),
        FILE.replace("\n", "\r\n"),
        FILE.replace("game", "Game").replace("players", "PLAYERS"),
        FILE.replace("falls", "Falls").replace("GRBW", "grbw"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    config = load(tmp_path, saved)
    assert config == load(tmp_path, FILE)
    assert (config.game.players, config.hardware.ring.order) == (6, "GRBW")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[game]\nplayers = 13", "game.players"),
        ("[game]\nplayers = true", "game.players"),
        ("[game]\nplayer = 3", "game.player: no such key (did you mean players?)"),
        ("[game]\nlanguage = 'xx'", "game.language"),
        ("[game]\nlanguage = 'it'\nrounds = 22", "game.rounds"),
        ("[game]\nteams = 2\nplayers = 7", "game.players"),
        ("[game]\nletters = 'ABC'", "game.letters"),
        ("[game]\ndeck = 'chosen'\nletters = 'A1'", "game.letters"),
        ("[game]\ntie = 'falls'\nTie = 'stands'", "game.Tie: is set twice"),
        ("[ring]\ncount = 0", "ring.count"),
        ("[ring]\ncolour = 1", "ring.colour"),
        ("[screen]\ntouch_rotation = 45", "screen.touch_rotation"),
        ("[phones]\ntoken = 'pässword'", "phones.token"),
        ("players = 3", "players: belongs under a heading such as [game]"),
        ("game = 3", "game: must be a table"),
        ("[gmae]", "did you mean game?"),
        ("[game\n", "line 1"),
        ("[game]\nlanguage = 'fr", "a quote or bracket is not closed"),
    ],
)
def test_an_error_names_the_file_and_the_key(tmp_path, text, named):
    with pytest.raises(BadInput, match=rf"config\.toml: .*{re.escape(named)}"):
        load(tmp_path, text)


def test_teams_alone_bring_enough_players(tmp_path):
    assert load(tmp_path, "[game]\nteams = 4").defaults.players == 4


def test_the_default_file_holds_the_defaults_also_with_every_key_switched_on(tmp_path):
    assert load(tmp_path, default_file()).defaults == Config().defaults
    config = load(tmp_path, re.sub(r"(?m)^# (?!model|folder)(\w+ = )", r"\1", default_file()))
    assert config.model_dump() == Config().model_dump()


def test_the_service_keeps_its_games_in_its_state_directory(monkeypatch, tmp_path):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    assert default_data_dir() == tmp_path


@pytest.mark.parametrize(
    "line",
    [
        "language = fr",
        "language = “fr”",
        'language = "fr',
        "language: fr",
        'model = "C:\\models\\a.onnx"',
        "sound = False",
        "hourglass_s = 90s",
        "brightness = 0,5",
        "rounds =",
        "[ring",
        "// our settings",
        "players = 5",
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_line_that_is_not_toml_is_quoted_with_what_to_write(tmp_path, line, ending):
    with pytest.raises(BadInput) as refusal:
        load(tmp_path, ending.join(["[game]", "players = 6", line, "turns = 2"]))
    assert f"line 3, `{line}`: " in str(refusal.value)
    assert 'key = "text" in straight quotes' in str(refusal.value)


@pytest.mark.parametrize("key", ["wifi_password", "token"])
@pytest.mark.parametrize("value", ["12345678", "12345678x", "012345678", "“12345678”"])
def test_a_secret_without_quotes_is_told_to_have_them_and_not_repeated(tmp_path, key, value):
    with pytest.raises(BadInput, match=f"{key}.*quotes") as refusal:
        load(tmp_path, f"[phones]\n{key} = {value}")
    assert "12345678" not in str(refusal.value)


def test_a_number_for_a_name_is_shown_in_quotes(tmp_path):
    with pytest.raises(BadInput, match='add quotes: wifi_name = "2026"'):
        load(tmp_path, "[phones]\nwifi_name = 2026")


def test_a_model_for_an_engine_that_takes_none_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"reading\.model: the tesseract engine takes no model"):
        load(tmp_path, '[reading]\nengine = "tesseract"\nmodel = "mine.onnx"')
