"""Slips in any number and order, through any mix of doors, give the points of the clean evening."""

import os
import random
from itertools import zip_longest

import pytest

from kiosk.game.handing_in import whose
from kiosk.game.moves import replay
from kiosk.game.reviewing import review
from kiosk.rules.scoring import score_round
from tests.game.doors import Camera, Host, Paper, Phones
from tests.game.party import sheet

SEATS = range(3)
ENDINGS = ("abaq", "ekoq", "imuq", "ozyq", "ulxq", "yrwq", "trvq")


class AnyEvening:
    def __init__(self, seed):
        self.rng, self.door, self.log = random.Random(seed), Phones(), []
        self.papers = [Paper(seat) for seat in SEATS]
        self.points, self.written_on = {}, []

    def happens(self, slip, chance=0.2):
        if does := self.rng.random() < chance:
            self.log.append(slip)
        return does

    def give(self, seat, paper, doors=(Camera, Host, Phones), **how):
        is_out_of_turn = whose.called(self.door.game) not in (None, seat) and not how.get("more")
        way = self.rng.choice(doors[is_out_of_turn:])
        self.log.append((way.__name__, seat, paper.owner, paper.words[:], how))
        way.give(self.door, seat, paper, **how)
        if self.happens("restart", 0.1):
            self.door.restart()
            self.door.tap()

    def write(self, letter):
        """Each seat's pages."""
        lists = [[letter.lower() + x for x in self.rng.sample(ENDINGS, 4)] for _ in SEATS]
        marks = score_round([sheet(words) for words in lists], letter=letter)
        self.points[letter] = [sum(mark.points for mark in each) for each in marks]
        pages = []
        for seat, words in enumerate(lists):
            if self.papers[seat].is_full or self.happens(f"fresh sheet {seat}"):
                self.papers[seat] = Paper(seat)
            front = self.papers[seat]
            front.is_full = self.happens(f"runs over {seat}")
            front.words += words[: 3 if front.is_full else 4]
            pages.append([front, Paper(seat, words[3:])] if front.is_full else [front])
        return pages

    def play(self, letter):
        door, is_wrong = self.door, self.happens("wrong letter")
        door.begin("X" if is_wrong else letter)
        self.written_on.append(pages := self.write(letter))
        order = self.rng.sample(SEATS, len(SEATS))
        for seat, following in zip_longest(order, order[1:]):
            for place, paper in enumerate(pages[seat]):
                if not place and self.happens("blurred", 0.1):
                    paper.is_blurred = True
                    self.give(seat, paper)
                    paper.is_blurred = False
                self.give(seat, paper, more=bool(place))
            if following is not None and self.happens("for two players"):
                self.give(following, pages[seat][0])
        door.end()
        if is_wrong:
            door.change_letter(letter)
        for _ in range(3):
            self.put_right(self.rng.randrange(len(self.written_on)), *self.rng.sample(SEATS, 2))

    def put_right(self, number, seat, other):
        door, is_swapped = self.door, self.happens(f"swap {number} {seat} {other}")
        if is_swapped:
            door.control("swap", seat=other, about=(number, seat))
        if self.happens("retake", 0.4):
            paper = self.rng.choice(self.written_on[number][seat])
            self.give(other if is_swapped else seat, paper, (Camera, Host), number=number)
        if is_swapped:
            serial = len(door.game.rounds[number].rulings) - 1
            door.do(lambda draft: review.undo(draft, number, serial))


@pytest.mark.parametrize("seed", range(int(os.environ.get("KALEIDOS_EVENING_SEEDS", "12"))))
def test_no_slips_change_the_points(seed):
    evening = AnyEvening(seed)
    for letters in ("BCD", "CB"):
        for letter in letters:
            evening.play(letter)
            assert evening.door.rounds == evening.points, evening.log
        assert replay(evening.door.moves) == evening.door.game
        evening.door.rematch()
        evening.points, evening.written_on = {}, []
