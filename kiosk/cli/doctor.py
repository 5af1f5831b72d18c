"""`kaleidos doctor`: checks each part of the kiosk, and says how to mend those that fail."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from kiosk.doctor.check import Check


@click.command("doctor")
@click.option("--json", "as_json", is_flag=True, help="Print the checks as JSON.")
@click.option(
    "--interactive",
    is_flag=True,
    help="Then light the ring, wait for a press, time a sheet, and print a table of it all.",
)
@click.option("--config", "config_path", type=Path, metavar="FILE", help="The settings to check.")
@click.option("--data", "data_dir", type=Path, metavar="DIR", help="Where games are kept.")
@click.option(
    "--report",
    type=Path,
    metavar="FILE",
    help="Also measure the speed, and write one file for a bug report. It holds nothing private.",
)
def command(
    as_json: bool,
    interactive: bool,
    config_path: Path | None,
    data_dir: Path | None,
    report: Path | None,
) -> int:
    """Check the screen, button, ring, sound, camera, reader, storage and power supply.

    Exits with 1 if a check fails. On an installed kiosk, run `sudo kaleidos-doctor` instead:
    it takes the same options, and stops the game meanwhile.
    """
    from kiosk.config import default_data_dir, load_config
    from kiosk.doctor.checkup import run_checks
    from kiosk.reading.reader import Reader

    config = load_config(config_path)
    data_dir = data_dir or default_data_dir()
    if report:
        report.open("a").close()  # A bad path is refused now, not after the checks.
    # With the game's two threads, so that the times are the game's.
    reader = Reader(engine=config.reading.engine, model=config.reading.model, threads=2)
    checks = []
    for check in run_checks(config.hardware, reader, data_dir):
        checks.append(check)
        if not as_json:
            click.echo(_describe(check))
    if as_json:
        click.echo(json.dumps({"checks": [asdict(check) for check in checks]}))
    if report:
        from kiosk.doctor.bug_report import write_report

        write_report(report, checks, config, reader, data_dir)
        click.echo("The report is written. You can read it before you send it.", err=True)
    if interactive:
        from kiosk.doctor.interactive import run_interactive

        run_interactive(config.hardware, reader, config.game.language, data_dir)
    return 0 if all(check.ok for check in checks) else 1


def _describe(check: Check) -> str:
    line = f"{'ok' if check.ok else 'FAIL':<5} {check.name:<13} {check.detail}"
    return line if check.ok else f"{line}\n{'Fix:':>19} {check.fix}"
