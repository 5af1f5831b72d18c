"""How lines stand to each other: in a row, in a column, in reading order. Sizes are in heights."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kiosk.reading.finder.lines import Line, usual_height

_PARALLEL = 0.92
_SAME_ROW = 0.55
_RUNS_ON = 1.5
_SAME_MARGIN = 0.6
_SAME_BLOCK = 3.5


def gap_after(line: Line, other: Line) -> float:
    """The bare paper from one line's end to another's start; infinite unless that carries it on."""
    height = max(line.height, other.height)
    forward = line.length**2 * line.forward + other.length**2 * other.forward
    step = (other.start - line.end) * abs(forward) / (forward or 1) / height
    is_level = abs(step.imag) < _SAME_ROW + 0.05 * step.real
    is_ahead = step.real > -1 and line.own(other.centre).real > line.length / 2
    is_parallel = (other.forward / line.forward).real > _PARALLEL or other.length < 1.5 * height
    return step.real if is_level and is_ahead and is_parallel else np.inf


def follows(line: Line, before: Line) -> bool:
    """Whether it comes straight after another, on its row or on the next."""
    down = abs(before.own(line.start).imag) / max(line.height, before.height)
    return down < _SAME_BLOCK and (line.forward / before.forward).real > _PARALLEL


def rows_of(lines: Sequence[Line], widest_gap: float) -> list[list[Line]]:
    """Lines that carry each other on. One at the margin of a column begins a row of its own."""
    gaps = [(gap_after(a, b), i, j) for i, a in enumerate(lines) for j, b in enumerate(lines)]
    after: dict[int, int] = {}
    carried = {j for gap, _, j in gaps if gap < widest_gap}
    firsts = [line for j, line in enumerate(lines) if j not in carried]
    for _, i, j in sorted(each for each in gaps if each[0] < widest_gap):
        is_free = i not in after and j not in after.values()
        if is_free and not is_at_margin(lines[j], firsts):
            after[i] = j
    rows = [[i] for i in range(len(lines)) if i not in after.values()]
    for row in rows:
        while row[-1] in after:
            row.append(after[row[-1]])
    return [[lines[i] for i in row] for row in rows]


def joined(row: Sequence[Line]) -> Line:
    if len(row) == 1:
        return row[0]
    longest, span = max(row, key=lambda line: line.length), row[-1].end - row[0].start
    centre = row[0].start + span / 2
    return replace(longest, centre=centre, forward=span / abs(span), length=abs(span))


def in_reading_order(lines: Sequence[Line], *, mirrored: bool) -> list[Line]:
    """Column by column, and then whatever runs another way."""
    if not lines:
        return []
    votes = [sum(x.length for x in lines if (x.forward / y.forward).real > 0.7) for y in lines]
    rough = lines[int(np.argmax(votes))].forward
    main = [line for line in lines if (line.forward / rough).real > 0.7]
    forward, height = sum(line.length * line.forward for line in main), usual_height(main)
    forward /= abs(forward)
    rows = sorted(rows_of(main, _RUNS_ON), key=lambda row: (row[0].start / forward).real)
    usual = float(np.median([joined(row).length for row in rows]))
    places, column, right = [], 0, -np.inf
    for row in rows:
        start = row[0].start / forward
        column += start.real > right
        right = max(right, start.real + min(usual, joined(row).length) - 0.5 * height)
        places.append((column, -start.imag if mirrored else start.imag))
    ordered = [line for i in sorted(range(len(rows)), key=places.__getitem__) for line in rows[i]]
    return ordered + in_reading_order([x for x in lines if x not in main], mirrored=mirrored)


def is_at_margin(line: Line, lines: Sequence[Line]) -> bool:
    """Whether it starts where two or more of the lines above or below it do."""
    steps = [(other.start - line.start) / line.forward / line.height for other in lines]
    return sum(abs(x.real) < _SAME_MARGIN and _SAME_ROW < abs(x.imag) < 6 for x in steps) > 1
