"""Twelve phones on loopback against the kiosk's real loop, store and reader.

    python -m benchmarks.phones [--rounds N]

In each round all twelve upload at once, follow the start of the show, fetch the handwriting,
correct a word and vote. Every second countdown runs beside stalled clients and a busy scoring API.
The screen is drawn at 800x480 on SDL's dummy driver. Exits with 1 if anything is lost, or an update
takes more than 250 ms.
"""

import argparse
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import cv2

from benchmarks.phone_crowd import LOOPBACK, PHONES, TOKEN, obey, secret
from hardware.display import open_display
from kiosk.app.loop import Kiosk
from kiosk.app.session import Session
from kiosk.config import Config
from kiosk.game import events
from kiosk.game.menus import current_menu
from kiosk.game.record import COLLECTING, Game, Phase
from kiosk.game.state import GUARD_S, State
from kiosk.reading.photo import WORKING_SIDE_PX
from kiosk.reading.reader import Reader
from kiosk.rules.hand_ins import Stage
from kiosk.rules.rulings import Verdict
from kiosk.samples import draw_sheet, sample_words
from kiosk.service.phones.feed import Feed
from kiosk.service.phones.identity import phone_id
from kiosk.store.games import Store
from kiosk.words import load_lexicon

TARGET_S = 0.25
SAND_S = 8
SHOW_S = 8
LETTERS = "BCMS"
PATIENCE_S = 180


@dataclass
class Notes:
    """What the kiosk's side saw. Frames and lateness are kept by whether it was being pestered."""

    changes: list[tuple[float, State]] = field(default_factory=list)
    frame_gaps_s: dict[bool, list[float]] = field(default_factory=lambda: {False: [], True: []})
    late_s: dict[bool, list[float]] = field(default_factory=lambda: {False: [], True: []})
    uploads_s: list[float] = field(default_factory=list)
    results_s: list[float] = field(default_factory=list)
    is_pestered: bool = False


class Evening:
    """Presses the button and gives the phones their orders, from a thread of its own."""

    def __init__(self, kiosk: Kiosk, crowd: Connection, photos: dict[str, list[bytes]]) -> None:
        self.notes = Notes()
        self._kiosk, self._session, self._crowd, self._photos = kiosk, kiosk.session, crowd, photos
        self._corrections = {letter: corrections(letter) for letter in photos}
        self._frame_s: float | None = None

    def play(self, rounds: int) -> tuple[list[list[tuple[float, str]]], Counter[int]]:
        try:
            self._crowd.send(urlsplit(_until(lambda: self._kiosk.phones.invitation).url).port)
            self._session.reading.reader.load()
            self._order("join")
            time.sleep(1)
            self._session.subscribe(self._note_change)
            for number in range(rounds):
                self._play_round(number)
            time.sleep(1)
            report: tuple[list[list[tuple[float, str]]], Counter[int]] = self._order("report")
            return report
        finally:
            self._kiosk.is_running = False

    def after_frame(self, wait_s: float) -> None:
        now_s, is_running = time.monotonic(), self._session.state.phase is Phase.COUNTDOWN
        if is_running and self._frame_s:
            self.notes.frame_gaps_s[self.notes.is_pestered].append(now_s - self._frame_s)
        self._frame_s = now_s if is_running else None
        self._session.wait(wait_s)

    def _play_round(self, number: int) -> None:
        session, notes = self._session, self.notes
        notes.is_pestered = number % 2 == 1
        while not session.state.is_timed:
            time.sleep(GUARD_S)
            session.submit(events.Tap()).result(PATIENCE_S)
        letter = session.state.game.round.letter
        _until(lambda: session.state.phase is Phase.COUNTDOWN)
        deadline_s = session.state.deadline_s
        if notes.is_pestered:
            self._order("pester", SAND_S, self._photos[letter][:2])
        _until(lambda: session.state.phase is Phase.HAND_IN)
        over_s = next(s for s, state in notes.changes if s > deadline_s and not state.is_timed)
        notes.late_s[notes.is_pestered].append(over_s - deadline_s)
        start_s = time.monotonic()
        self._order("upload", number, self._photos[letter])
        notes.uploads_s.append(time.monotonic() - start_s)
        _until(lambda: session.state.phase not in COLLECTING)
        notes.results_s.append(time.monotonic() - start_s)
        self._accept_while(lambda: session.state.phase is Phase.QUESTION)
        time.sleep(SHOW_S)
        session.submit(events.ShowOrder("end")).result(PATIENCE_S)
        self._order("correct", number, self._corrections[letter])
        self._accept_while(lambda: current_menu(session.state) is not None)
        self._order("vote", number)

    def _accept_while(self, is_asked: Callable[[], bool]) -> None:
        """Take the first answer to each question, and approve each request."""
        while is_asked():
            time.sleep(GUARD_S)
            self._session.submit(events.Hold()).result(PATIENCE_S)

    def _note_change(self) -> None:
        self.notes.changes.append((time.monotonic(), self._session.state))

    def _order(self, name: str, *arguments: object) -> Any:
        self._crowd.send((name, arguments))
        if not self._crowd.poll(PATIENCE_S):
            raise TimeoutError(f"the phones did not finish: {name}")
        return self._crowd.recv()


def _until(condition: Callable[[], Any]) -> Any:
    deadline_s = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        if time.monotonic() > deadline_s:
            raise TimeoutError("the game did not move on")
        time.sleep(0.05)
    return result


def draw_photos(letter: str) -> list[bytes]:
    """A sheet for each phone, at the size and quality in which the page sends a photo."""
    photos = []
    for seat, words in enumerate(sample_words(letter, "en", PHONES, seed=1)):
        extra = sample_words(letter, "en", 3, seed=seat)[0]
        pixels = draw_sheet(list(dict.fromkeys(words + extra)), seed=seat)
        scale = WORKING_SIDE_PX / max(pixels.shape)
        large = cv2.resize(pixels, None, fx=scale, fy=scale)
        photos.append(cv2.imencode(".jpg", large, [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tobytes())
    return photos


def corrections(letter: str) -> list[str]:
    """A noun for each phone to type. Every third has a slip, which is slower to score."""
    nouns = [w for w in load_lexicon("en").starting_with(letter) if w.noun and len(w.text) > 6]
    texts = [word.text for word in sorted(nouns, key=lambda word: -word.zipf)[:PHONES]]
    return [text[:3] + text[4:] if seat % 3 == 2 else text for seat, text in enumerate(texts)]


def delays_s(
    session: Session, changes: list[tuple[float, State]], heard: list[list[tuple[float, str]]]
) -> Iterator[tuple[State, float]]:
    """For each change that a phone can see, the time until it had that state or a later one."""
    feed = Feed(session)
    for seat, arrivals in enumerate(heard):
        versions = [feed.version(state, phone_id(secret(seat))) for _, state in changes]
        for index in range(1, len(changes)):
            if versions[index] != versions[index - 1]:
                # The server can pick a state up a moment before its time is noted here.
                since_s, later = changes[index - 1][0], set(versions[index:])
                at_s = next((s for s, v in arrivals if s > since_s and v in later), float("inf"))
                yield changes[index][1], max(0.0, at_s - changes[index][0])


def losses(stored: Game, rounds: int, statuses: Counter[int]) -> list[str]:
    """What the phones sent and the game, as read back from the disk, does not have."""
    lost = [f"{n} requests got {status}" for status, n in statuses.items() if status >= 300]
    lost += [f"{len(stored.rounds)} rounds of {rounds}"] * (len(stored.rounds) != rounds)
    for round_ in stored.rounds:
        read = sum(bool(round_.readings[seat].entries) for seat in round_.seats_at(Stage.READ))
        corrected = len({ruling.by for ruling in round_.rulings} - {None})
        votes = len(round_.in_force(Verdict.STANDS))
        if (read, corrected, votes) != (PHONES, PHONES, 1):
            lost.append(f"{round_.letter}: {read} sheets, {corrected} corrections, {votes} votes")
    return lost


def spread(times_s: Sequence[float]) -> str:
    ordered = sorted(times_s)
    figures = statistics.median(ordered), ordered[len(ordered) * 99 // 100], ordered[-1]
    return "median {:.0f} ms, 99% {:.0f} ms, worst {:.0f} ms".format(*(s * 1000 for s in figures))


def run(folder: Path, crowd: Connection, rounds: int) -> bool:
    letters = LETTERS[:rounds]
    config = Config.model_validate(
        {
            "game": {
                "players": PHONES,
                "hourglass_s": SAND_S,
                "deck": "chosen",
                "letters": letters,
            },
            "phones": {"enabled": True, "host": LOOPBACK, "port": 0, "token": TOKEN},
            "camera": {"source": "none"},
        }
    )
    photos = {letter: draw_photos(letter) for letter in letters}
    with (
        closing(open_display(config.screen, window=(800, 480))) as display,
        closing(Session(Store(folder), Reader(threads=2), config.defaults)) as session,
        closing(Kiosk(session, display, config, simulate=True)) as kiosk,
        ThreadPoolExecutor(1) as pool,
    ):
        evening = Evening(kiosk, crowd, photos)
        outcome = pool.submit(evening.play, rounds)
        kiosk.run(evening.after_frame)
        heard, statuses = outcome.result()
    with closing(Store(folder)) as store:
        stored = store.latest()
    lost = losses(stored.game, rounds, statuses) if stored else ["the whole game"]
    delays = list(delays_s(session, evening.notes.changes, heard))
    print_figures(evening.notes, delays, lost)
    return not lost and all(delay_s <= TARGET_S for _, delay_s in delays)


def print_figures(notes: Notes, delays: list[tuple[State, float]], lost: list[str]) -> None:
    print(f"Lost: {'; '.join(lost) or 'nothing'}")
    for is_collecting, name in [(True, "while sheets come in"), (False, "at other times")]:
        times_s = [s for state, s in delays if (state.phase in COLLECTING) == is_collecting]
        print(f"From a change to a phone, {name} ({len(times_s)}): {spread(times_s)}")
    print(f"Twelve uploads stored: {max(notes.uploads_s):.1f} s at worst")
    print(f"From the uploads to the results: {max(notes.results_s):.1f} s at worst")
    for is_pestered, name in [(False, "quiet"), (True, "pestered")]:
        print(f"Between a {name} countdown's frames: {spread(notes.frame_gaps_s[is_pestered])}")
        print(f"Its end was late by: {max(notes.late_s[is_pestered]) * 1000:.0f} ms at worst")


def main() -> int:
    parser = argparse.ArgumentParser(description="Twelve phones against a running kiosk.")
    parser.add_argument("--rounds", type=int, default=2, choices=range(2, len(LETTERS) + 1))
    rounds = parser.parse_args().rounds
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    context = multiprocessing.get_context("spawn")
    near, far = context.Pipe()
    crowd = context.Process(target=obey, args=(far,), daemon=True)
    crowd.start()
    far.close()
    try:
        with tempfile.TemporaryDirectory() as folder:
            return 0 if run(Path(folder), near, rounds) else 1
    finally:
        crowd.kill()


if __name__ == "__main__":
    sys.exit(main())
