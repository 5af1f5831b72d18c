"""What stands round an entry and is no part of it: bullets, numbering, remarks and points."""

import re
import unicodedata
from collections.abc import Sequence

from kiosk.words.lists.labels import any_language

_SIGNS = r"[^\w(\[]|_"
_MARKER = re.compile(
    rf"""^(?: {_SIGNS}
        | \[\s?[x✓✔]?\s?\]                          # a checkbox
        | [(\[]?\d{{1,4}}\s?[)\]]                    # 1)  (1)  [1]
        | \(?(?:[a-z]|[ivx]{{2,5}})\)                # a)  (iv)
        | \d{{1,4}}\s?[.:°º](?!\d)                   # 1.  but not 1.5
        | \d{{1,4}}\s?[-–—](?:\s|$)                  # 1 -  but not 3-wheeler
        | [①-⒛❶-➓]
    )*""",
    re.VERBOSE | re.IGNORECASE,
)
# These are numbering only when they count up: "7 up" and "T. rex" are things.
_MAYBE_NUMBER = re.compile(r"(\d{1,4})(?:$|[ .-]\s?)|([a-z]|[ivx]{2,5})\. ", re.IGNORECASE)
_ROMAN = [
    tens + one
    for tens in ("", "x")
    for one in ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
]
_REMARK = re.compile(r"\([^()]*(?:\)|$)|\[[^][]*(?:]|$)")
_BRACKET_DEPTH = 2
_END = re.compile(r"(?<=[\w)\]+#%])[^\w)\]+#%]*$")
_UNIT = rf"(?:{any_language('points')}|p)\.?"
POINTS = re.compile(rf"\s*(?:[+=]?\s?\d|[+=]\s?\d\d|\+?\d\d?\s?{_UNIT})\s*", re.IGNORECASE)
_NOTED = re.compile(
    rf"""(?: \s?(?:=|->|=>|→)\s?\+?\d\d?
        | \s[+-]\d\d? | \s\+?\d\d?\s?{_UNIT}
        | (?<=[^\W\d]{{3}})[-–+]\s?[013]               # but not catch-22
    )$""",
    re.VERBOSE | re.IGNORECASE,
)
_MAYBE_NOTED = re.compile(r"(?<=[^\W\d]{2}) (\d)$")
_USUAL_POINTS = "013"


def visible(text: str) -> str:
    """On one line, without control characters or runs of spaces."""
    if not (text.isascii() and text.isprintable()):
        hidden = ("Cc", "Cf", "Cs", "Co")
        kept = (c for c in text if c.isspace() or unicodedata.category(c) not in hidden)
        text = unicodedata.normalize("NFC", "".join(kept))
    return " ".join(text.split())


def clean_entry(text: str) -> str:
    """One entry without its bullet, number, quotes, remarks or noted points; "" if that is all."""
    text = _MARKER.sub("", visible(text))
    for _ in range(_BRACKET_DEPTH):
        bare = _REMARK.sub(" ", text)
        if not any(c.isalpha() for c in bare):
            bare = re.sub(r"[][()]", " ", text)
        text = _MARKER.sub("", " ".join(bare.split()))
    text = _NOTED.sub("", _END.sub("", text)).rstrip(" _")
    return text if any(c.isalnum() for c in text) else ""


def without_points(texts: Sequence[str]) -> list[str]:
    """Take off a bare digit after a word, unless it is the only one and may be a name's."""
    found = [_MAYBE_NOTED.search(text) for text in texts]
    is_habit = sum(map(bool, found)) > 1
    capitals_stand_out = any(text[:1].islower() for text in texts)

    def is_points(text: str, match: re.Match[str]) -> bool:
        is_name = capitals_stand_out and text[0].isupper()
        return is_habit or (match[1] in _USUAL_POINTS and not is_name)

    return [
        text[: match.start()] if match and is_points(text, match) else text
        for text, match in zip(texts, found, strict=True)
    ]


def without_numbering(texts: Sequence[str]) -> list[str]:
    """Take off bare numbers ("1 cat", "2 cow"), which only their sequence gives away."""
    found = [(i, match) for i, text in enumerate(texts) if (match := _MAYBE_NUMBER.match(text))]
    values = [_values(match) for _, match in found]
    result = list(texts)
    for k, (i, match) in enumerate(found):
        before = values[k - 1] if k else set()
        after = values[k + 1] if k + 1 < len(values) else set()
        opens_list = i == 0 and match[0].strip() == "1"
        if opens_list or any(n - 1 in before or n + 1 in after for n in values[k]):
            result[i] = clean_entry(texts[i][match.end() :])
    return result


def _values(match: re.Match[str]) -> set[int]:
    """The places in a list that a label may stand for: "i" is the first or the ninth."""
    if match[1]:
        return {int(match[1])}
    label = match[2].lower()
    values = {_ROMAN.index(label)} if label in _ROMAN else set()
    return values | {ord(label) - ord("a") + 1} if len(label) == 1 else values
