"""Cutting a line's first reading into entries and words, and leaving out what is neither."""

import re

from kiosk.reading.frames import Frames

Span = tuple[float, float]
"""From one position along a strip to another."""

_BULLET = re.compile(r"^(?:\W*\d{1,2}(?:\s*[.):\]-]+\s*|\s+(?![x×]\s*\d))(?=\W*\w)|[\W_]+)+")
_POINTS = re.compile(r"(?<=\w\w)(?:[\s(=:+-]+\d{1,2}\s*(?:p|pts?|pkt)?)?[\W_]*$", re.IGNORECASE)
_SEPARATOR = re.compile(r"[,;]|\s/\s*|/\s")
_JOINT = re.compile(r"\s+|(?<=[^\W\d]{2})-(?=[^\W\d]{2})|(?<=[^\W\d])['’](?=[^\W\d]{3})")


def split_entries(line: Frames, *, as_list: bool) -> list[Span]:
    """Where the line's entries lie. Unless `as_list`, only a bullet is left out."""
    text = "".join(glyph.char for glyph in line.glyphs)
    cuts = [m.span() for m in _SEPARATOR.finditer(text)] if as_list else []
    cuts = [cut for cut in cuts if _letters(text[: cut[0]]) > 1 and _letters(text[cut[1] :]) > 1]
    spans = []
    for start, stop in _between(cuts, len(text)):
        if bullet := _BULLET.match(text[start:stop]):
            start += bullet.end()
        if as_list and (points := _POINTS.search(text[start:stop])):
            stop = start + points.start()
        if start < stop:
            spans.append(_span(line, start, stop))
    return spans


def split_words(entry: Frames) -> list[tuple[float, float, str]]:
    """Where each word lies, and what joins it to the next. Spaced capitals are one word."""
    text = "".join(glyph.char for glyph in entry.glyphs)
    joints = list(_JOINT.finditer(text))
    spans = _between([joint.span() for joint in joints], len(text))
    marks = [joint[0].strip().replace("’", "'") or " " for joint in joints] + [""]
    words = [(a, b, mark) for (a, b), mark in zip(spans, marks, strict=True) if a < b]
    if sum(b - a == 1 and text[a].isalpha() for a, b, _ in words) > max(1, len(words) / 2):
        return [(0.0, 1.0, "")]
    return [(*_span(entry, a, b), mark) for a, b, mark in words]


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _between(cuts: list[tuple[int, int]], length: int) -> list[tuple[int, int]]:
    edges = [0, *(edge for cut in cuts for edge in cut), length]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _span(line: Frames, start: int, stop: int) -> Span:
    """The stretch of some glyphs, out to the middle of the space or the gap on each side."""
    glyphs = line.glyphs

    def edge(inner: int, outer: int) -> float:
        if glyphs[outer].char == " ":
            return glyphs[outer].position
        return (glyphs[inner].position + glyphs[outer].position) / 2

    return (
        edge(start, start - 1) if start else 0.0,
        edge(stop - 1, stop) if stop < len(glyphs) else 1.0,
    )
