"""The --size option of `play` and `demo`."""

import re

import click

_SIDES_PX = range(320, 4097)


def _parse(context: click.Context, option: click.Parameter, text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.lower())
    if not match or not all(int(side) in _SIDES_PX for side in match.groups()):
        raise click.BadParameter(f"{text!r} is not WIDTHxHEIGHT, each from 320 to 4096")
    return int(match[1]), int(match[2])


size_option = click.option(
    "--size",
    default="800x480",
    show_default=True,
    metavar="WxH",
    callback=_parse,
    help="The window's size.",
)
