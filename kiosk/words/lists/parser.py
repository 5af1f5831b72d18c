"""From a typed list's lines to its entries."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from kiosk.abandoning import stop_if_abandoned
from kiosk.errors import Flaw, TooLarge
from kiosk.words.lists import runs, trimmings
from kiosk.words.lists.labels import NAME_LABEL, is_heading
from kiosk.words.spelling import MAX_ENTRY_CHARS, initial

MAX_ENTRIES = 500
_MAX_PIECES = 3 * MAX_ENTRIES
"""Two thirds of them may yet turn out to be numbering, points and headings."""
_MAX_PIECE_CHARS = MAX_ENTRIES * 20
"""A whole list may come on one line, with only spaces."""

_WRITING = re.compile(r"[^\W_]")
_KEYCAP = re.compile("(?:\\d\N{VARIATION SELECTOR-16}?\N{COMBINING ENCLOSING KEYCAP}){1,4}|🔟")
_BRACKETS = r"\([^()]{0,200}\)|\[[^][]{0,200}]"
_SEPARATOR = re.compile(
    rf"""(?P<kept> {_BRACKETS} )
        | (?: [;\t；，、•‣◦▪●·|] | (?<!\d), | ,(?!\d) ) [,;\s]*+    # but not 1,5 l
        | \s[/*]\s | (?<=[^\W\d]{{3}})/(?=[^\W\d]{{3}})
        | (?<=\S)\s(?=(?:\d{{1,3}}[.)]|[a-z]\))\s?[^\W\d])   # before the next number on a line
    """,
    re.VERBOSE,
)
_DASH = re.compile(r"(?<=[^\W\d]|[.!?]) [-–—]+ ")
_LABELLED = re.compile(r"([^:,;()]{1,80}?)[:：](?!(?<=\d:)\d)(.*)")
_FULL_STOP = re.compile(r"(?<=[^\W\d]{3})[.!?] ")
_NUMBER = re.compile(r"(?:^| )\d{1,3}(?= |$)")


@dataclass(frozen=True, slots=True)
class Listed:
    text: str
    is_label: bool = False
    """Taken for a name or a title, though it could be a word."""


def read_list(text: str, letter: str | None, language: str) -> list[Listed]:
    """The entries, in the list's order and spelling. TooLarge says which limit is passed."""
    parser = _Parser(letter, language)
    lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if _WRITING.search(line)]
    _check_count(len(lines), _MAX_PIECES)
    for number, line in lines:
        parser.add_line(number, line, is_last=number == lines[-1][0])
    texts = trimmings.without_points(
        trimmings.without_numbering([entry.text for entry in parser.entries])
    )
    listed = [replace(x, text=text) for x, text in zip(parser.entries, texts, strict=True) if text]
    _check_count(len(listed), MAX_ENTRIES)
    return listed


def _check_count(count: int, most: int) -> None:
    if count > most:
        raise TooLarge(
            f"too many entries (the limit is {MAX_ENTRIES})", Flaw.TOO_MANY_ENTRIES, MAX_ENTRIES
        )


def _too_long(line: int) -> TooLarge:
    return TooLarge(
        f"line {line} has an entry of more than {MAX_ENTRY_CHARS} characters "
        "(put each entry on its own line, or commas between them)",
        Flaw.ENTRY_TOO_LONG,
        MAX_ENTRY_CHARS,
    )


def _pieces(line: str) -> Iterator[str]:
    start = 0
    for match in _SEPARATOR.finditer(line):
        if not match["kept"]:
            yield line[start : match.start()]
            start = match.end()
    yield line[start:]


class _Parser:
    def __init__(self, letter: str | None, language: str) -> None:
        self.entries: list[Listed] = []
        self._piece_count = 0
        self._letter = letter
        self._language = language

    def add_line(self, number: int, line: str, *, is_last: bool) -> None:
        # Word pastes its hollow bullet as the letter o.
        line = _KEYCAP.sub(";", line.lstrip().removeprefix("o\t"))
        pieces = []
        for piece in _pieces(self._after_label(line, is_last)):
            if _WRITING.search(piece):
                pieces.append(" ".join(piece.split()))
                self._piece_count += 1
                _check_count(self._piece_count, _MAX_PIECES)
                if len(pieces[-1]) > _MAX_PIECE_CHARS:
                    raise _too_long(number)
        for place, piece in enumerate(pieces):
            stop_if_abandoned()
            if place and trimmings.POINTS.fullmatch(piece):
                continue
            for text in self._entries(piece, ends_series=0 < place == len(pieces) - 1):
                if len(text) > MAX_ENTRY_CHARS:
                    raise _too_long(number)
                self.entries.append(Listed(text))

    def _is_lettered(self, text: str) -> bool:
        return initial(text, self._language) == self._letter

    def _is_heading(self, text: str) -> bool:
        is_bare_letter = len(text) == 1 and text.isalpha()
        at_top = not self.entries
        return is_bare_letter or is_heading(text, self._letter, self._language, at_top=at_top)

    def _after_label(self, line: str, is_last: bool) -> str:
        """What a colon leaves: the entries after a label, or the one before a remark."""
        match = _LABELLED.fullmatch(line)
        label = trimmings.clean_entry(match[1]) if match else ""
        if not match or not any(c.isalpha() for c in label):
            return line
        first = next(_pieces(match[2]))
        rest = match[2][len(first) :]
        if NAME_LABEL.match(line) and not rest:
            return ""
        if self._is_heading(label) or self._is_heading(f"{label}:"):
            return rest if first.strip().isdecimal() else match[2]
        if trimmings.POINTS.fullmatch(first) or (is_last and not first.strip() and not rest):
            return f"{label};" + re.sub(r":\s?\d\b", "", rest)
        is_series = bool(rest) or self._is_lettered(trimmings.clean_entry(first))
        is_remark = self._is_lettered(label) and not rest and (label.islower() or not is_series)
        if first.strip() and is_remark:
            return label
        self.entries.append(Listed(label, is_label=True))
        return match[2]

    def _entries(self, piece: str, *, ends_series: bool) -> Iterator[str]:
        for part in self._parts(trimmings.visible(piece)):
            text = trimmings.clean_entry(part)
            word, _, rest = text.partition(" ")
            if word.lower() in runs.ands(self._language) and self._is_lettered(rest):
                text, ends_series = rest, False
            if text and not self._is_heading(text):
                yield from runs.divide(text, self._letter, self._language, ends_series=ends_series)

    def _parts(self, piece: str) -> Iterator[str]:
        """Dashes, full stops and bare numbers part only entries with the round's letter."""
        first, *others = _DASH.split(piece)
        if self._is_lettered(trimmings.clean_entry(first)):
            others = [part for part in others if self._is_lettered(part)]
        for part in first, *(other for other in others if not trimmings.POINTS.fullmatch(other)):
            for cut in (_FULL_STOP, _NUMBER):
                found = [each for each in cut.split(part) if each.strip()]
                is_list = len(found) > 2 or len(cut.findall(f"{part} ")) > 1
                if is_list and all(map(self._is_lettered, found)):
                    yield from found
                    break
            else:
                yield part
