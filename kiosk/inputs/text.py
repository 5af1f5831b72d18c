"""Bytes to text, for every text file that a user saves: lists and the configuration."""

import re

from kiosk.errors import BadInput, Flaw

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_NOT_PLAIN = re.compile(r"\A\{\\rtf|\A%PDF-|[\x00-\x08\x0e-\x19\x1c-\x1f]")


def decode_text(data: bytes, name: str) -> str:
    """A file's content in any of ENCODINGS, with "\\n" for line ends. BadInput if it is no text."""
    import chardet  # A kiosk with no configuration file starts without it.

    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)[
        "encoding"
    ]
    try:
        text = data.decode(encoding).rstrip("\0") if encoding else None
    except UnicodeDecodeError as error:
        cause = f"the {error.encoding} text is truncated or damaged"
        raise BadInput(f"{name}: {cause}", Flaw.DAMAGED) from None
    if text is None or _NOT_PLAIN.search(text):
        raise BadInput(f"{name}: not plain text (save it as plain text, in UTF-8)", Flaw.NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n")
