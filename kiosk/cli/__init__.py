"""The `kaleidos` command. Each subcommand is the `command` of the module with its name."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from kiosk.errors import BadInput

COMMANDS = ("play", "demo", "score", "read", "serve", "history", "picture", "doctor")


class _LazyGroup(click.Group):
    """Imports only the subcommand in use, so that the first screen does not wait for the rest."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"kiosk.cli.{cmd_name}").command
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kaleidos-kiosk")
def kaleidos() -> None:
    """Deal the letters, keep the time and score the sheets of a game of Kaleidos."""


def main(args: Sequence[str] | None = None) -> int:
    """Run the command line. Bad input gets one line on standard error and exit status 2."""
    # Python would otherwise spend a tenth of a second collecting garbage on its way out.
    atexit.register(gc.freeze)
    # Or OpenBLAS starts a thread for each core when numpy is imported, and they spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        status = kaleidos.main(args, prog_name="kaleidos", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return 0
    except click.ClickException as error:
        return _refuse(error.format_message())
    except BadInput as error:
        return _refuse(str(error))
    except OSError as error:
        if error.filename is None:
            raise
        return _refuse(f"{error.filename}: {error.strerror}")
    except click.Abort:
        return 130
    return status if isinstance(status, int) else 0


def _refuse(message: str) -> int:
    # A file's name may hold line breaks or terminal escapes.
    line = "".join(c if c.isprintable() else "?" for c in " ".join(message.split()))
    print("kaleidos:", line, file=sys.stderr)
    return 2
