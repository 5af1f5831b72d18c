"""Random events, with a camera and a reader that answer late, wrongly or not at all."""

import random

from kiosk.game import events
from kiosk.game.effects import ReadName, ReadPhoto, ReadRound, RecognisePhoto, TakePhoto
from kiosk.game.handing_in import whose
from kiosk.game.reviewing.offers import offered
from kiosk.rules.sheets import Entry, Problem, Question, Reading, Status
from tests.game.party import Party, challenge, sheet


class Monkey(Party):
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.answered = 0
        super().__init__(
            seed,
            players=rng.randint(2, 12),
            teams=rng.choice([0, 0, 2, 4]),
            team_sheets=rng.choice(["each", "one"]),
            rounds=rng.randint(1, 4),
            hourglass_s=5,
            reveal="show" if seed % 2 else "lists",
            pictures=rng.choice(["order", "choice"]),
            scoring=rng.choice(["camera"] * 5 + ["hand", "none"]),
        )

    def act(self):
        rng = self.rng
        if rng.random() < 0.8 and self.answer():
            return
        if rng.random() < 0.004:
            self.restart()
        elif rng.random() < 0.03:
            self.wait(rng.choice([2, 9, 100]))
        else:
            self.send(self._event(), rng.choice([0.1, 1, 1, 1]))

    def answer(self):
        """Report on the oldest job that the game has asked for. False if there is none."""
        rng = self.rng
        while self.answered < len(self.effects):
            effect = self.effects[self.answered]
            self.answered += 1
            fails = rng.random() < 0.08
            match effect:
                case TakePhoto(number, seat):
                    taken = events.PhotoTaken(number, seat, f"photo-{self.answered}")
                    self.send(events.CameraFailure(number, seat) if fails else taken)
                case ReadName(photo):
                    named = events.NameRead(photo, f"name-{photo}", rng.choice(["ann", "Bo", ""]))
                    unnamed = events.NameRead(photo, like=self._photo())
                    self.send(unnamed if fails else named)
                case RecognisePhoto(photo):
                    self.send(
                        events.PhotoRecognised(photo, self._photo(besides=photo), is_full=fails)
                    )
                case ReadPhoto(_, photo):
                    read = events.PhotoRead(photo, None, self._photo(), rng.random() < 0.9)
                    failures = [events.ReaderFailure(photo), events.PhotoRead(photo, Problem.DARK)]
                    self.send(rng.choice(failures) if fails else read)
                case ReadRound():
                    self.send(events.RoundRead(effect, None if fails else self._reading(effect)))
                case _:
                    continue
            return True
        return False

    def _photo(self, besides=None):
        """One that the game knows, or None."""
        known = whose.known(self.game, len(self.game.rounds) - 1)
        photos = [photo for photo in known if photo != besides]
        return self.rng.choice(photos) if photos and self.rng.random() < 0.6 else None

    def _word(self):
        letter = self.game.round.letter.lower() if self.game.rounds else "c"
        return self.rng.choice(
            [*(letter + end for end in ("at", "ats", "ole", "ing")), "4x4", "zo"]
        )

    def _sheet(self):
        asides = [None] * 6 + [Status.CROSSED_OUT, Status.NOT_A_WORD]
        count = self.rng.randint(0, 4)
        return sheet(
            Entry(self._word(), (self._word(),), aside=self.rng.choice(asides))
            for _ in range(count)
        )

    def _reading(self, job):
        photos = job.photos
        sheets = tuple(self._sheet() if photo else sheet("") for photo in photos)
        refs = [(s, e) for s, x in enumerate(sheets) for e in range(len(x.entries))]
        doubts = self.rng.sample(refs, min(len(refs), 3))
        questions = [
            Question(group, (tuple(sheets[s].entries[e].text for s, e in group), other))
            for group in (tuple(doubts[:1]), tuple(doubts[1:]))
            if group and (other := (self.rng.choice([self._word(), None]),) * len(group))
        ]
        return Reading(sheets, tuple(questions))

    def _offer(self, number, ref):
        offers = offered(self.game, number, ref) if self.rng.random() < 0.5 else ()
        return self.rng.sample(offers, min(1, len(offers)))

    def _event(self):
        rng = self.rng
        phone, number = f"phone-{rng.randrange(3)}", len(self.game.rounds) - rng.choice([1, 1, 2])
        ref = rng.randint(-1, 3), rng.randint(-1, 3)
        vote = self.game.vote
        rare = [
            events.Nudge(rng.choice([-1, 1])),
            events.WordTouch(ref),
            events.SeatTouch(rng.randint(-1, 12)),
            events.Keystroke(rng.choice(["a", "7", "\b", " <b>", "²"])),
            events.Surroundings(rng.choice([2, 30]), rng.random() < 0.9),
            events.SheetStill(),
            events.LongHold(),
            *(
                events.OfferTaken(number, ref, offer.key, self._word(), phone=by)
                for by in [rng.choice([None, phone])]
                for offer in self._offer(number, ref)
            ),
            events.PhotoTaken(number, None, f"laid-{len(self.moves)}"),
            events.SheetAnswer(phone, number, rng.choice(["more-from", "instead", "leave-out"])),
            events.SeatRelease(phone),
            events.SeatClaim(phone, rng.choice([None, 0, 1, 20]), "Ann"),
            events.PhoneSheet(
                phone,
                number,
                rng.choice([self._sheet(), f"p{len(self.moves)}"]),
                rng.random() < 0.4,
            ),
            events.Correction(phone, number, ref[1], rng.choice([self._word(), None, ""])),
            challenge(self.game, phone, ref, number),
            events.Ballot(phone, number, vote.entries[0] if vote else ref, rng.random() < 0.5),
        ]
        common = [events.Tap(), events.Hold(), events.Pick(rng.randint(-1, 7)), events.Back()]
        return rng.choices([*common, rng.choice(rare)], [10, 2, 5, 2, 4])[0]
