"""The self-test's results, as a Markdown table for a bug report. It holds nothing private."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from hardware.missing import MissingPart
from kiosk.doctor.computer import describe_computer

log = logging.getLogger(__name__)

RESULTS_FILE = "self-test.md"


class Verdict(StrEnum):
    OK = "ok"
    FAILED = "FAILED"
    SENT = "sent"
    """The part took its signal. Only the host can tell whether it lit up or sounded."""
    UNTRIED = "not tried"


@dataclass(frozen=True)
class Result:
    stage: str
    verdict: Verdict
    detail: str = ""
    duration_s: float | None = None

    @classmethod
    def judged(
        cls, stage: str, is_ok: bool, detail: str = "", duration_s: float | None = None
    ) -> "Result":
        return cls(stage, Verdict.OK if is_ok else Verdict.FAILED, detail, duration_s)

    @classmethod
    def failure(cls, stage: str, error: Exception) -> "Result":
        """It names the kind of error only, since a message may quote a path or a name."""
        kind = error.code if isinstance(error, MissingPart) else type(error).__name__
        return cls(stage, Verdict.FAILED, kind)


def results_table(results: Sequence[Result]) -> str:
    rows = [("Stage", "Result", "ms", "Detail")]
    for result in results:
        ms = "" if result.duration_s is None else f"{1000 * result.duration_s:.0f}"
        rows.append((result.stage, result.verdict, ms, result.detail))
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows]
    lines.insert(1, "|" + "|".join("-" * (width + 2) for width in widths) + "|")
    heading = "{board}, {memory_mb} MB, {system}, kernel {kernel}".format_map(describe_computer())
    return "\n".join([f"Kaleidos self-test: {heading}", "", *lines, ""])


def save_results(results: Sequence[Result], data_dir: Path) -> None:
    """For the self-test in the kiosk's menu, which has no terminal."""
    try:
        (data_dir / RESULTS_FILE).write_text(results_table(results), encoding="utf-8")
    except OSError as error:
        log.warning("The self-test's results were not saved: %s", error)
