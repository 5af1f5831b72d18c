"""Drives the state machine as a table would, on a clock of its own."""

from kiosk.game import events, machine
from kiosk.game.effects import Refusal
from kiosk.game.handing_in import photos_to_read
from kiosk.game.menus import current_menu
from kiosk.game.moves import replay
from kiosk.game.record import Phase
from kiosk.game.reviewing.offers import offered
from kiosk.game.state import Topic
from kiosk.rules.rulings import Reason
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import Entry, Reading, Sheet
from kiosk.text import render


def sheet(words):
    entries = words.split() if isinstance(words, str) else words
    return Sheet(tuple(Entry(e) if isinstance(e, str) else e for e in entries))


def challenge(game, phone, ref, number=0):
    """The event with which a phone puts a word to the vote, against all who wrote it."""
    key = next((offer.key for offer in offered(game, number, ref) if offer.is_vote), "")
    return events.OfferTaken(number, ref, key, reason=Reason.COPIED, phone=phone)


class Party:
    def __init__(self, seed=1, **settings):
        self.now_s = 100.0
        self.moves = []
        self.effects = []
        self.settings = Settings(reveal="lists").changed(**settings)
        self._take(machine.start(None, self.settings, seed=seed, now_s=self.now_s))

    @classmethod
    def at_c(cls, **settings):
        """A party whose only letter is C."""
        return cls(deck="chosen", letters="C", **settings)

    game = property(lambda self: self.state.game)
    phase = property(lambda self: self.state.phase)
    points = property(lambda self: list(self.game.round.points))

    def _take(self, outcome):
        self.state, effects = outcome
        self.effects += effects
        self.moves += machine.moves_of(effects)
        return next((effect for effect in effects if isinstance(effect, Refusal)), None)

    def send(self, event, after_s=1.0):
        self.now_s += after_s
        return self._take(machine.step(self.state, event, self.now_s))

    def tap(self, times=1):
        for _ in range(times):
            self.send(events.Tap())

    def hold(self):
        self.send(events.Hold())

    def wait(self, seconds):
        end_s = self.now_s + seconds
        while (wake_s := self.state.wake_s) is not None and wake_s <= end_s:
            self.now_s = max(wake_s, self.now_s)
            self.send(events.Tick(), 0)
        self.now_s = end_s

    def restart(self):
        self.now_s = 5.0
        self._take(machine.start(replay(self.moves), self.settings, seed=2, now_s=self.now_s))

    def labels(self):
        return [render("en", item.label) for item in current_menu(self.state).items]

    def choose(self, *labels):
        """By the button alone: open the menu if none is up, then step to each label and hold."""
        if current_menu(self.state) is None:
            self.hold()
            if self.state.menus[-1].topic is Topic.WORDS and labels[0] not in self.labels():
                labels = ("Menu", *labels)
        for label in labels:
            known = self.labels()
            assert label in known
            self.tap((known.index(label) - current_menu(self.state).cursor) % len(known))
            self.hold()

    def tap_until(self, phase):
        for _ in range(40):
            if self.phase is phase:
                return
            self.tap()
        raise AssertionError(f"stuck at {self.phase}")

    def write(self):
        """From the lobby, a picture or the standings to the end of the next round's time."""
        self.tap_until(Phase.COUNT_IN)
        self.wait(3 + self.game.sand_s)

    def photograph(self, problem=None):
        seat, number = self.game.seat, len(self.game.rounds) - 1
        photo = f"photo-{len(self.moves)}"
        self.send(events.SheetStill())
        self.send(events.PhotoTaken(number, seat, photo))
        self.send(events.PhotoRead(photo, problem))

    def hand_in(self, *sheets, questions=()):
        while self.phase is Phase.HAND_IN:
            self.photograph()
        job = photos_to_read(self.game.round)
        read = (sheet(x if photos else "") for x, photos in zip(sheets, job.photos, strict=False))
        self.send(events.RoundRead(job, Reading(tuple(read), tuple(questions))))

    def play(self, *sheets, questions=()):
        """One round up to its review. `#` in a word stands for the round's letter."""
        self.write()
        letter = self.game.round.letter.lower()
        sheets = [s.replace("#", letter) if isinstance(s, str) else s for s in sheets]
        self.hand_in(*sheets, questions=questions)
