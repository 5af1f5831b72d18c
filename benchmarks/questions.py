"""Answers every question truthfully, through the kiosk's menus, by the button alone.

    python -m benchmarks.questions FOLDER... [--verbose]

Each FOLDER holds labelled rounds, as for `benchmarks.reading rounds`. The table knows what each
piece of handwriting says and whether another player wrote it. It takes the first true answer, and
never types. An answer that needs a longer list is paid for with all of its gestures.
"""

import argparse
import math
from collections import Counter
from dataclasses import replace
from pathlib import Path

from tabulate import tabulate

from benchmarks.reading_tally import Label, LabelledRound, load_rounds
from kiosk.game import events, machine
from kiosk.game.draft import StateDraft
from kiosk.game.menus import Item, current_menu
from kiosk.game.moves import LetterDrawn, RoundRevealed
from kiosk.game.record import Phase
from kiosk.game.reviewing import review
from kiosk.game.state import State, Topic
from kiosk.reading.photo import open_photo
from kiosk.reading.reader import Reader
from kiosk.rules.offers import Kind, Offer
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import EntryRef, Reading
from kiosk.text import render
from kiosk.words import same_word

_SLACK_PX = 8
_DEEPEST_MENU = 2


def _labels_of(round_: LabelledRound, reading: Reading) -> dict[EntryRef, Label]:
    """Each written word goes to the nearest entry whose box holds it."""
    near = sorted(
        (math.dist((x, y), ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)), seat, number, index)
        for seat, sheet in enumerate(reading.sheets)
        for number, label in enumerate(round_.labels[seat])
        for x, y in [label["centre"]]
        for index, entry in enumerate(sheet.entries)
        if "text" in label and (box := entry.box)
        if max(box[0] - x, x - box[2], box[1] - y, y - box[3]) <= _SLACK_PX
    )
    found: dict[EntryRef, Label] = {}
    for _, seat, number, index in near:
        label = round_.labels[seat][number]
        if all(label is not other for other in found.values()):
            found.setdefault((seat, index), label)
    return found


def _first_question(round_: LabelledRound, reading: Reading) -> State:
    context = round_.context
    settings = Settings().changed(players=len(reading.sheets), language=context.language)
    draft = StateDraft(machine.start(None, settings, seed=0, now_s=0)[0], 0)
    draft.record(LetterDrawn(context.letter or ""))
    rounds = (replace(draft.game.round, earlier=context.earlier),)
    draft.set(game=replace(draft.game, rounds=rounds))
    draft.record(RoundRevealed(reading.sheets, reading.questions))
    review.begin(draft)
    return draft.state


class TruthfulTable:
    def __init__(self, round_: LabelledRound, reading: Reading) -> None:
        self.state = _first_question(round_, reading)
        self.labels = _labels_of(round_, reading)
        self._words = sum("text" in label for sheet in round_.labels for label in sheet)

    def answer(self) -> tuple[int, bool]:
        """The gestures that it took, and whether any answer was true."""
        ref = self.state.game.round.open_questions[0].entry
        path = self._path(self.state, ref, _DEEPEST_MENU)
        nearest = [item.offer and item.offer.kind for item in _items(self.state)]
        steps = path or [nearest.index(Kind.NOBODY_ELSE)]
        for index in steps:
            self.state = _choose(self.state, index)
        return sum(steps) + len(steps), path is not None

    def wrong(self) -> tuple[int, int]:
        """Entries and words with the wrong points, and all that were written or score."""
        round_ = self.state.game.round
        points = {ref: round_.mark(ref).points for ref in round_.refs()}
        invented = sum(worth > 0 for ref, worth in points.items() if ref not in self.labels)
        right = sum(points[ref] == label["points"] for ref, label in self.labels.items())
        return self._words + invented - right, self._words + invented

    def _path(self, state: State, ref: EntryRef, depth: int) -> list[int] | None:
        items = _items(state)
        for index, item in enumerate(items):
            if item.offer and self._is_true(ref, item.offer):
                return [index]
        for index, item in enumerate(items if depth else ()):
            after = state if item.offer else _choose(state, index)
            is_deeper = len(after.menus) > len(state.menus)
            is_list = is_deeper and after.menus[-1].topic in (Topic.READINGS, Topic.OFFERS)
            if is_list and (rest := self._path(after, ref, depth - 1)):
                return [index, *rest]
        return None

    def _is_true(self, ref: EntryRef, offer: Offer) -> bool:
        label, round_ = self.labels.get(ref), self.state.game.round
        if label is None or not label["points"]:
            return offer.kind is Kind.CROSS_OUT
        match offer.kind:
            case Kind.NOBODY_ELSE:
                return bool(label["points"] == round_.unique_points)
            case Kind.READING:
                return same_word(offer.words[0], label["text"], round_.language)
            case Kind.SAME | Kind.JOIN:
                shown = (x for x in round_.refs(offer.seat) if round_.entry(x).crop == offer.crop)
                return any(self.labels.get(x, {}).get("base") == label["base"] for x in shown)
        return False


def _items(state: State) -> tuple[Item, ...]:
    menu = current_menu(state)
    return menu.items if menu else ()


def _choose(state: State, index: int) -> State:
    gestures: list[events.Gesture] = [*[events.Tap()] * index, events.Hold()]
    for gesture in gestures:
        state, _ = machine.step(state, gesture, max(state.touched_s, state.since_s) + 1)
    return state


def _play(reader: Reader, round_: LabelledRound, *, verbose: bool) -> Counter[str]:
    scans = [reader.scan(open_photo(photo), round_.context) for photo in round_.photos]
    table = TruthfulTable(round_, reader.settle(scans, round_.context))
    counts = Counter(before=table.wrong()[0])
    while table.state.phase is Phase.QUESTION:
        truth = table.labels.get(table.state.game.round.open_questions[0].entry, {})
        offered = [render("en", item.label) for item in _items(table.state) if item.offer]
        gestures, is_true = table.answer()
        counts.update(asked=1, first=gestures == 1 and is_true, gestures=gestures)
        counts.update(unanswerable=not is_true)
        if verbose:
            print(round_.photos[0].stem, truth.get("text"), truth.get("points"), gestures, offered)
    counts["after"], counts["scored"] = table.wrong()
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--verbose", action="store_true", help="list each question")
    options, reader, rows = parser.parse_args(), Reader(), []
    for folder in options.folders:
        played = (_play(reader, each, verbose=options.verbose) for each in load_rounds(folder))
        n = sum(played, Counter[str]())
        right = [100 - 100 * n[when] / n["scored"] for when in ("before", "after")]
        each = [100 * n["first"] / max(1, n["asked"]), n["gestures"] / max(1, n["asked"])]
        rows.append([folder.name, n["asked"], *each, n["unanswerable"], *right])
    headers = "Questions", "First right, %", "Gestures each", "No true answer", "Points before, %"
    print(tabulate(rows, headers=["Set", *headers, "After, %"], floatfmt=".1f"))


if __name__ == "__main__":
    main()
