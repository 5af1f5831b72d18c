"""Draw docs/developers/phases.md from the game's transitions: `python -m scripts.draw_phases`."""

from pathlib import Path

from kiosk.game.record import REVIEWING, Phase
from kiosk.game.transitions import ANY, DETOURS, TRANSITIONS

PAGE = Path(__file__).parent.parent / "docs/developers/phases.md"
MARK = "<!-- Written by `python -m scripts.draw_phases` from here on. -->"
_GROUPS = {REVIEWING: "review", ANY: "any"}


def _names(phases: tuple[Phase, ...]) -> list[str]:
    return [_GROUPS[phases]] if phases in _GROUPS else [phase.value for phase in phases]


def diagram() -> str:
    causes: dict[tuple[str, str], list[str]] = {}
    for each in TRANSITIONS:
        for source in _names(each.sources):
            for target in _names(each.targets):
                causes.setdefault((source, target), []).append(each.cause)
    lines = ["[*] --> lobby", "state review {", *(f"    {phase}" for phase in REVIEWING), "}"]
    lines += [f"{a} --> {b}: {', '.join(why)}" for (a, b), why in causes.items()]
    return "\n    ".join(["```mermaid\nstateDiagram-v2", *lines]) + "\n```"


def detours() -> str:
    rows = (
        f"| {', '.join(_names(each.sources))} | {each.cause} | {', '.join(_names(each.targets))} |"
        for each in DETOURS
    )
    return "\n".join(["| From | By | To |", "|---|---|---|", *rows])


def redrawn(page: str) -> str:
    return f"{page.partition(MARK)[0]}{MARK}\n\n{diagram()}\n\n## Detours\n\n{detours()}\n"


if __name__ == "__main__":
    PAGE.write_text(redrawn(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
