"""The settings and presets that can be chosen now, for the kiosk's menus and the host's page."""

from dataclasses import dataclass

from kiosk.game import flow
from kiosk.game.draft import StateDraft
from kiosk.game.phrases import Phrase, phrase, plain
from kiosk.game.record import Game, Phase
from kiosk.rules.laying import players_of
from kiosk.rules.presets import current_preset, presets
from kiosk.rules.seats import staying
from kiosk.rules.settings import OFFERED, Value, team_counts
from kiosk.words import LANGUAGES

PRESET = "preset"


@dataclass(frozen=True, slots=True)
class Choice:
    value: Value
    name: Phrase
    note: Phrase | None = None
    """What else follows from it."""


@dataclass(frozen=True, slots=True)
class Option:
    key: str
    name: Phrase
    current: Value | None
    choices: tuple[Choice, ...]
    """None of them takes a seat from a guest."""
    help: Phrase | None = None


def options(game: Game) -> dict[str, Option]:
    """By key, in the order in which to show them. In the lobby the first is PRESET."""
    in_lobby = game.phase is Phase.LOBBY
    found = [_presets(game)] if in_lobby else []
    for key, offered in OFFERED.items():
        if (in_lobby or not offered.lobby_only) and (
            not offered.when or offered.when(game.settings)
        ):
            found.append(_setting(game, key))
    return {option.key: option for option in found}


def choose(draft: StateDraft, key: str, value: Value) -> bool:
    """Set one of `options` to one of its choices. False, with nothing changed, for any other."""
    option = options(draft.game).get(key)
    if option is None or value not in (choice.value for choice in option.choices):
        return False
    changes = presets(draft.game.settings)[str(value)] if key == PRESET else {key: value}
    flow.change_settings(draft, **changes)
    return True


def _presets(game: Game) -> Option:
    choices = tuple(
        Choice(name, phrase(f"preset-{name}"), _in_brief(changes))
        for name, changes in presets(game.settings).items()
    )
    return Option(PRESET, phrase("setting-preset"), current_preset(game.settings), choices)


def _in_brief(changes: dict[str, Value]) -> Phrase:
    if teams := changes.get("teams"):
        return phrase("in-teams", count=teams)
    key = "preset-easy" if changes["deck"] == "easy" else "preset-brief"
    return phrase(key, rounds=changes["rounds"], seconds=changes["hourglass_s"])


def _setting(game: Game, key: str) -> Option:
    settings = game.settings
    current = settings.round_count if key == "rounds" else getattr(settings, key)
    values = [value for value in OFFERED[key].values if _is_possible(game, key, value)]
    if current not in values:  # The config file may have set a number that the menu does not list.
        values = sorted([*values, current])
    choices = tuple(Choice(v, _value_name(key, v), _side_effect(game, key, v)) for v in values)
    help_ = phrase("setting-teams-help") if key == "teams" else None
    return Option(key, phrase(f"setting-{key}"), current, choices, help_)


def _is_possible(game: Game, key: str, value: Value) -> bool:
    if key == "rounds":
        return game.round_number <= int(value) <= len(game.settings.deck_letters)
    if key == "players":
        return int(value) >= sum(seat.is_taken for seat in staying(players_of(game.seats)))
    if key == "teams":
        return value in (0, *team_counts(game.settings.players))
    return True


def _side_effect(game: Game, key: str, value: Value) -> Phrase | None:
    if key == "players" and (teams := game.settings.changed(players=value).teams):
        return phrase("in-teams", count=teams) if teams != game.settings.teams else None
    if key == "teams" and value and game.settings.players % int(value):
        return phrase("teams-unequal")
    return None


def _value_name(key: str, value: Value) -> Phrase:
    if key == "language":
        return plain(LANGUAGES[str(value)].name)
    if isinstance(value, bool):
        return phrase("value-on" if value else "value-off")
    if key.endswith("_s"):
        return phrase("value-seconds", count=value)
    if isinstance(value, str) or (key, value) == ("teams", 0):
        return phrase(f"value-{key}-{value}")
    return plain(value)
