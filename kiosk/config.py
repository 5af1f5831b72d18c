"""The configuration file. `python -m kiosk.config` prints one with every key and its default."""

import dataclasses
import difflib
import json
import os
from pathlib import Path
from typing import Any

import platformdirs
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from hardware import settings as parts
from kiosk.engine_names import DEFAULT_ENGINE, ENGINES, ENGINES_WITH_MODEL, Engine
from kiosk.errors import BadInput
from kiosk.inputs.files import open_file
from kiosk.inputs.text import decode_text
from kiosk.inputs.token import check_token
from kiosk.inputs.toml import parse_toml
from kiosk.rules.settings import TEAM_SIZE, Settings

MAX_CONFIG_BYTES = 1_000_000
_SECRETS = ("token", "wifi_password")


class _Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class ReadingSettings(_Table):
    engine: Engine = Field(
        default=DEFAULT_ENGINE,
        description=f"One of {', '.join(ENGINES)}. The default reads handwriting best.",
    )
    model: Path | None = Field(
        default=None, examples=["model.onnx"], description="Another recogniser's ONNX file."
    )


class PictureSettings(_Table):
    folder: Path | None = Field(
        default=None,
        examples=["/srv/pictures"],
        description='Your "own" pictures, besides those in the data folder\'s pictures/.',
    )


class PhoneSettings(_Table):
    enabled: bool = Field(default=False, description="Serve the page for guests' phones.")
    host: str = Field(default="0.0.0.0", min_length=1, description="The address to listen on.")
    port: int = Field(default=8080, ge=0, le=65535, description="0 takes any free port.")
    token: str = Field(default="", description="The table's password. Empty: a random one.")
    wifi_name: str = Field(default="", description="Shown as a QR code, with wifi_password.")
    wifi_password: str = Field(default="", description="The password of that Wi-Fi.")


class Config(_Table):
    game: Settings = Settings()
    reading: ReadingSettings = ReadingSettings()
    pictures: PictureSettings = PictureSettings()
    phones: PhoneSettings = PhoneSettings()
    button: parts.ButtonSettings = parts.ButtonSettings()
    ring: parts.RingSettings = parts.RingSettings()
    buzzer: parts.BuzzerSettings = parts.BuzzerSettings()
    lamp: parts.LampSettings = parts.LampSettings()
    light: parts.LightSettings = parts.LightSettings()
    camera: parts.CameraSettings = parts.CameraSettings()
    screen: parts.ScreenSettings = parts.ScreenSettings()
    speaker: parts.SpeakerSettings = parts.SpeakerSettings()

    @property
    def hardware(self) -> parts.HardwareSettings:
        names = [field.name for field in dataclasses.fields(parts.HardwareSettings)]
        return parts.HardwareSettings(**{name: getattr(self, name) for name in names})

    @property
    def defaults(self) -> Settings:
        """The game's settings before anything is changed on the screen."""
        return self.game.changed(phones=self.phones.enabled)


def default_data_dir() -> Path:
    """The service's state directory under systemd, else the user's own."""
    state = os.environ.get("STATE_DIRECTORY", "").split(os.pathsep)[0]
    return Path(state) if state else platformdirs.user_data_path("kaleidos", appauthor=False)


def load_config(path: Path | None) -> Config:
    """The file's settings, or the defaults for None. BadInput names the file and the key."""
    if path is None:
        return Config()
    with open_file(path, MAX_CONFIG_BYTES) as stream:
        text = decode_text(stream.read(), str(path))
    try:
        tables = _folded(parse_toml(text, _SECRETS))
        config = Config.model_validate(tables)
        _check_together(config)
    except ValidationError as error:
        raise BadInput(f"{path}: {_explain(error)}") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: {error}") from error
    return config


def _keys(table: str) -> dict[str, Any]:
    """The JSON schema of each key of a table; none for a table that does not exist."""
    if table not in Config.model_fields:
        return {}
    schema = TypeAdapter(type(Config.model_fields[table].default)).json_schema()
    return {k: v for k, v in schema["properties"].items() if (table, k) != ("game", "phones")}


def _folded(tables: dict[str, Any]) -> dict[str, Any]:
    """Tables, keys and fixed choices in their own case. Unknown and doubled keys are refused."""
    folded: dict[str, dict[str, Any]] = {}
    for name, table in tables.items():
        keys = _keys(name.lower())
        if not keys or not isinstance(table, dict):
            raise ValueError(f"{name}: {_unknown_table(name.lower())}")
        values = folded.setdefault(name.lower(), {})
        for key, value in table.items():
            if key.lower() in values:
                raise ValueError(f"{name}.{key}: is set twice")
            if key.lower() not in keys:
                raise ValueError(f"{name}.{key}: no such key{_suggest(key.lower(), list(keys))}")
            schema = keys[key.lower()]
            if isinstance(value, bool) and schema.get("type") != "boolean":
                raise ValueError(f"{name}.{key}: cannot be true or false")
            spelt = (c for c in schema.get("enum", ()) if str(c).lower() == str(value).lower())
            values[key.lower()] = next(spelt, value)
    return folded


def _unknown_table(name: str) -> str:
    homes = [table for table in Config.model_fields if name in _keys(table)]
    if homes:
        return f"belongs under a heading such as [{homes[0]}]"
    if name in Config.model_fields:
        return f"must be a table, headed [{name}]"
    return f"no such table{_suggest(name, list(Config.model_fields))}"


def _suggest(name: str, known: list[str]) -> str:
    close = difflib.get_close_matches(name, known, n=1)
    return f" (did you mean {close[0]}?)" if close else f" (there are: {', '.join(known)})"


def _explain(error: ValidationError) -> str:
    first = error.errors()[0]
    key = ".".join(map(str, first["loc"][:2]))
    if first["type"] in ("string_type", "path_type") and not isinstance(
        first["input"], list | dict
    ):
        name = first["loc"][1]
        value = "…" if name in _SECRETS else first["input"]
        return f'{key}: is text, so add quotes: {name} = "{value}"'
    return f"{key}: {first['msg'].removeprefix('Value error, ')}"


def _check_together(config: Config) -> None:
    game = config.game
    if "rounds" in game.model_fields_set and game.rounds > len(game.deck_letters):
        raise ValueError(f"game.rounds: the deck has only {len(game.deck_letters)} letters")
    if game.teams and "players" in game.model_fields_set:
        fewest, most = game.teams, game.teams * TEAM_SIZE
        if not fewest <= game.players <= most:
            raise ValueError(f"game.players: {game.teams} teams hold {fewest} to {most} players")
    if game.deck != "chosen" and game.letters != Settings().letters:
        raise ValueError('game.letters: needs deck = "chosen"')
    if config.reading.model and config.reading.engine not in ENGINES_WITH_MODEL:
        raise ValueError(
            f"reading.model: the {config.reading.engine} engine takes no model; "
            f'remove the line, or write engine = "{ENGINES_WITH_MODEL[0]}"'
        )
    if config.phones.token:
        check_token(config.phones.token, "phones.token")


def default_file() -> str:
    """A configuration file in which every key is commented out at its default."""
    lines = ["# Kaleidos kiosk. To change a setting, remove the # before its key."]
    for table, values in Config().model_dump(mode="json").items():
        lines += ["", f"[{table}]"]
        for key, schema in _keys(table).items():
            example = schema["examples"][0] if values[key] is None else values[key]
            lines += [f"## {schema.get('description', '')}", f"# {key} = {json.dumps(example)}"]
    return "\n".join(lines)


if __name__ == "__main__":
    print(default_file())
