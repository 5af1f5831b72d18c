"""An evening on paper, and the four doors by which that paper can reach the game.

The reader is a model that never misreads. The table answers each question truthfully, and does
nothing that it is not asked or told to do.
"""

from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from uuid import uuid4

import cv2

from kiosk.app.session import Session
from kiosk.cli import main
from kiosk.game import events, flow, hosting
from kiosk.game.acts import Act
from kiosk.game.draft import StateDraft
from kiosk.game.effects import ReadPhoto, RecognisePhoto
from kiosk.game.handing_in import calling, progress, whose
from kiosk.game.handing_in.jobs import jobs
from kiosk.game.menus import current_menu
from kiosk.game.moves import SeatsChanged
from kiosk.game.record import Game, Phase
from kiosk.game.state import State
from kiosk.reading.reader import Reader
from kiosk.reading.round_reader import by_seat
from kiosk.rules.seats import Seat
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import Problem, Reading
from kiosk.samples import draw_kept_sheet
from kiosk.store.games import Store
from tests.game.party import Party, sheet

NAMES = ("Anna", "Ben", "Clara")


@dataclass(eq=False)
class Paper:
    """One side of it."""

    owner: int
    words: list = field(default_factory=list)
    is_full: bool = False
    is_blurred: bool = False


class Door(Party):
    def __init__(self):
        super().__init__(players=3, letter_cards="box")
        self.photos = {}
        self.do(lambda draft: draft.record(SeatsChanged(tuple(map(Seat, NAMES)))))

    def do(self, action):
        """What a menu's item or a control would do."""
        draft, before = StateDraft(self.state, self.now_s), self.game
        action(draft)
        progress.advance(draft, before)
        self._take((draft.state, draft.effects))
        self.settle()

    def snap(self, paper):
        name = f"photo-{len(self.photos)}"
        self.photos[name] = paper, tuple(paper.words), paper.is_blurred
        return name

    def like(self, photo, among):
        same = (x for x in reversed(list(among)) if self.photos[x][0] is self.photos[photo][0])
        return next((other for other in same if other != photo), None)

    def new_words(self, photo, letter):
        number = [round_.letter for round_ in self.game.rounds].index(letter)
        before = self.like(photo, whose.spent(self.game, number))
        return self.photos[photo][1][len(self.photos[before][1]) if before else 0 :]

    def initials(self, photo, letter):
        return "".join(word[0].upper() for word in self.new_words(photo, letter))

    def read(self, job):
        if isinstance(job, RecognisePhoto):
            number = next(x.round for x in self.game.arrivals if x.photo == job.photo)
            like = self.like(job.photo, whose.known(self.game, number))
            paper, words, _ = self.photos[job.photo]
            is_same = bool(like) and self.photos[like][1] == words
            return events.PhotoRecognised(job.photo, like, None, is_same, paper.is_full)
        if isinstance(job, ReadPhoto):
            firsts = self.initials(job.photo, job.letter)
            problem = Problem.BLURRED if self.photos[job.photo][2] else None
            return events.PhotoRead(job.photo, problem, None, job.letter in firsts, firsts)
        places = [(seat, 0) for seat, photos in enumerate(job.photos) for _ in photos]
        read = (sheet(self.new_words(x, job.letter)) for photos in job.photos for x in photos)
        return events.RoundRead(job, by_seat(Reading(tuple(read)), places, len(job.photos)))

    def settle(self):
        """Until the reader is idle and nothing is asked."""
        while True:
            if waiting := jobs(self.game):
                self.send(self.read(waiting[0]))
            elif arrival := whose.asked_about(self.game):
                owner = self.photos[arrival.photo][0].owner
                items = current_menu(self.state).items
                true = (n for n, item in enumerate(items) if item.seat == owner)
                self.send(events.Pick(next(true, len(items) - 2)))
            else:
                return

    def control(self, name, *, seat=None, about=(), text="", sheets=(), panel_seat=None):
        (key,) = (
            key
            for panel in hosting.panels(self.state, about)
            for key, control in panel.keyed
            if (control.name, control.seat) == (name, seat) and panel_seat in (None, panel.seat)
        )
        assert self.send(events.HostOrder(key, about, text, sheets)) is None
        self.settle()

    def begin(self, letter):
        self.tap_until(Phase.READY)
        self.control("host-own-hourglass", text=letter)

    def end(self):
        for seat in whose.doubted_seats(self.game):
            self.do(lambda draft, seat=seat: calling.confirm(draft, seat))
        if not self.game.round.revealed:
            self.control("host-without")

    def change_letter(self, letter):
        (control,) = (
            c for p in hosting.panels(self.state) for c in p.controls if c.name == "change-letter"
        )
        value = next(x.value for x in control.choices if dict(x.name.values)["text"] == letter)
        self.control(Act.CHANGE_LETTER, text=str(value))

    def rematch(self):
        self.do(flow.finish_game)
        self.do(flow.rematch)

    @property
    def rounds(self):
        return {round_.letter: list(round_.points) for round_ in self.game.rounds}


class Camera(Door):
    """It is not told whose a sheet is, until the round is revealed."""

    def give(self, seat, paper, *, more=False, number=None):
        if self.game.round.revealed:
            number = len(self.game.rounds) - 1 if number is None else number
            self.choose("Sheets and points")
            if number < len(self.game.rounds) - 1:
                self.choose(
                    "Another round", f"Round {number + 1}: {self.game.rounds[number].letter}"
                )
            self.choose(NAMES[seat], f"More from {NAMES[seat]}" if more else "Photograph it again")
        self.send(events.SheetStill())
        request = self.effects[-1]
        assert self.send(events.PhotoTaken(request.round, request.seat, self.snap(paper))) is None
        self.settle()


class Host(Door):
    """It uses each player's card, and does not say that a page is a further one."""

    def give(self, seat, paper, *, more=False, number=None):
        number = len(self.game.rounds) - 1 if number is None else number
        about = (number, seat) if self.game.round.revealed else ()
        self.control("sheet", seat=seat, about=about, sheets=(self.snap(paper),))


class Phones(Host):
    """A phone has only the round in play: earlier ones are the host's."""

    def __init__(self):
        super().__init__()
        for seat in range(3):
            self.send(events.SeatClaim(f"phone-{seat}", seat))

    def give(self, seat, paper, *, more=False, number=None):
        if number is not None:
            super().give(seat, paper, number=number)
            return
        is_late, latest = self.game.round.revealed, len(self.game.rounds) - 1
        assert (
            self.send(events.PhoneSheet(f"phone-{seat}", latest, self.snap(paper), is_late)) is None
        )
        self.settle()


class Command:
    """The real `score --game`, in the current folder. A piece of paper is a typed list that grows.

    Each round is one call with named sheets. Whatever comes after it is another call.
    """

    state = State(Game(Settings(), ()))
    given = None

    def __init__(self):
        self.calls, self.seeds = {}, {}

    @property
    def game(self):
        with closing(Store(Path("game"))) as store:
            return store.latest().game

    rounds = Door.rounds

    def file(self, paper):
        (path := Path(f"{uuid4()}.txt")).write_text("\n".join(paper.words))
        return path

    def begin(self, letter):
        self.letter, self.given = letter, []

    def give(self, seat, paper, *, more=False, number=None):
        if self.given is None:
            self.begin(self.game.rounds[-1 if number is None else number].letter)
            self.given = [each for each in self.calls[self.letter] if more and each[0] == seat]
            self.give(seat, paper)
            self.end()
        else:
            self.given.append((seat, self.file(paper)))

    def end(self):
        sheets = (f"{NAMES[seat]}={path}" for seat, path in self.given)
        assert main(["score", "--game", "game", "--letter", self.letter, *sheets]) == 0
        self.calls[self.letter], self.given = self.given, None

    def change_letter(self, letter):
        self.letter, self.given = letter, self.calls[self.letter]
        self.end()

    def restart(self):
        """Each call is a start."""

    def rematch(self):
        """As in `serve`."""
        with closing(Session(Store(Path("game")), Reader(), Settings())) as session:
            for action in (flow.finish_game, flow.rematch):
                action(draft := StateDraft(session.state, 0))
                session._hold(draft.state, draft.effects, Future())
                session.pump()


class CommandWithPhotos(Command):
    """With drawn sheets and the real reader, for the slips in which a sheet must be known."""

    def file(self, paper):
        seed = self.seeds.setdefault(paper, len(self.seeds) + 1)
        rounds = [
            list(words) for _, words in groupby(paper.words, lambda x: x[0].replace("4", "b"))
        ]
        cv2.imwrite(path := f"{uuid4()}.jpg", draw_kept_sheet(rounds, seed=seed, size=(1000, 1200)))
        return path


DOORS = (Camera, Phones, Host, Command)
