"""Kinds of game, each a handful of settings."""

from kiosk.rules.settings import Settings, Value, fairest_teams

_CLASSIC: dict[str, Value] = {
    key: Settings.model_fields[key].default
    for key in ("rounds", "hourglass_s", "turns", "deck", "picture_level")
}


def presets(settings: Settings) -> dict[str, dict[str, Value]]:
    """What each preset changes at this table. Quick and children's games keep their teams."""
    return {
        "classic": _CLASSIC | {"teams": 0},
        "quick": _CLASSIC | {"rounds": 5, "hourglass_s": 45},
        "children": _CLASSIC | {"deck": "easy", "hourglass_s": 120, "picture_level": "simple"},
        "teams": _CLASSIC | {"teams": settings.teams or fairest_teams(settings.players)},
    }


def current_preset(settings: Settings) -> str | None:
    """The level of pictures does not tell presets apart, since only built-in ones have any."""
    level = {"picture_level": settings.picture_level}
    found = presets(settings).items()
    fitting = (name for name, x in found if settings.changed(**x | level) == settings)
    return next(fitting, None)
