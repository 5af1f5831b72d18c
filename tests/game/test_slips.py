"""Every slip of an evening, at every door, gives the points of the clean evening."""

import pytest

from kiosk.game.moves import replay
from tests.game.doors import DOORS, NAMES, Command, CommandWithPhotos, Paper

WORDS = {
    "B": ("bat bus bell 4x4", "bat boat", "bag bell bird"),
    "C": ("cat cup", "cat cow coat", "car"),
    "D": ("dog", "dog duck", "door desk"),
}
POINTS = {"B": [8, 4, 7], "C": [4, 7, 3], "D": [1, 4, 6]}
ANNA, BEN, CLARA = range(3)


class Evening:
    """Each player keeps one sheet."""

    def __init__(self, door):
        self.door, self.papers = door, [Paper(seat) for seat in range(3)]

    def write(self, letter, told=None):
        self.door.begin(told or letter)
        for paper, words in zip(self.papers, WORDS[letter], strict=True):
            paper.words += words.split()

    def give(self, *seats):
        for seat in seats:
            self.door.give(seat, self.papers[seat])

    def play(self, letters):
        for letter in letters:
            self.write(letter)
            self.give(ANNA, BEN, CLARA)
            self.door.end()

    def run_over(self, seat, *, repeats=()):
        """The seat's last word is on the back."""
        self.papers[seat].is_full = True
        return Paper(seat, [self.papers[seat].words.pop(), *repeats])


def clean(evening):
    evening.play("BCD")


def a_list_runs_over_in_the_first_round(evening):
    evening.write("B")
    back = evening.run_over(ANNA, repeats=["bus"])
    evening.give(ANNA)
    evening.door.give(ANNA, back, more=True)
    evening.papers[ANNA].is_full = False
    evening.give(BEN, CLARA)
    evening.door.end()
    evening.papers[ANNA] = back
    evening.play("CD")


def the_back_comes_when_one_seat_is_left(evening):
    evening.play("B")
    evening.write("C")
    back = evening.run_over(BEN)
    evening.give(BEN, ANNA)
    evening.door.give(BEN, back, more=True)
    evening.give(CLARA)
    evening.door.end()
    evening.play("D")


def the_back_of_a_sheet_that_is_not_full_comes_when_one_seat_is_left(evening):
    evening.play("B")
    evening.write("C")
    back = Paper(BEN, [evening.papers[BEN].words.pop()])
    evening.give(ANNA, BEN)
    evening.door.give(BEN, back, more=True)
    evening.give(CLARA)
    evening.door.end()
    evening.play("D")


def the_back_comes_after_the_reveal(evening):
    evening.play("B")
    evening.write("C")
    back = evening.run_over(BEN, repeats=["cow"])
    evening.give(ANNA, BEN, CLARA)
    evening.door.end()
    evening.door.give(BEN, back, more=True)
    evening.play("D")


def both_sides_are_kept_and_written_on(evening):
    evening.write("B")
    back = evening.run_over(BEN)
    evening.give(ANNA, BEN)
    evening.door.give(BEN, back, more=True)
    evening.give(CLARA)
    evening.door.end()
    evening.write("C")
    back.words.append(evening.papers[BEN].words.pop())
    evening.give(BEN)
    evening.door.give(BEN, back, more=True)
    evening.give(ANNA, CLARA)
    evening.door.end()
    evening.play("D")


def one_sheet_is_given_for_two_players(evening):
    for letter in "BC":
        evening.write(letter)
        evening.give(ANNA)
        evening.door.give(BEN, evening.papers[ANNA])
        evening.give(BEN, CLARA)
        evening.door.end()
    evening.play("D")


def two_known_sheets_are_given_for_each_other(evening):
    evening.play("B")
    evening.write("C")
    evening.door.give(ANNA, evening.papers[BEN])
    evening.door.give(BEN, evening.papers[ANNA])
    evening.give(CLARA)
    evening.door.end()
    evening.play("D")


def a_rematch_is_played_on_the_same_sheets(evening):
    evening.play("BC")
    evening.door.rematch()
    evening.play("BCD")


def the_wrong_letter_is_given_and_changed(evening):
    evening.play("B")
    evening.write("C", told="X")
    evening.give(ANNA, BEN, CLARA)
    evening.door.end()
    evening.door.change_letter("C")
    evening.play("D")


def the_wrong_letter_is_given_and_the_right_one_follows(evening):
    evening.write("B", told="X")
    evening.give(ANNA, BEN, CLARA)
    evening.door.end()
    evening.door.begin("B")
    if isinstance(evening.door, Command):
        evening.give(CLARA, ANNA, BEN)
    evening.door.end()
    evening.play("CD")


def a_list_runs_over_under_the_wrong_letter(evening):
    evening.play("B")
    evening.write("C", told="X")
    back = evening.run_over(BEN)
    evening.give(ANNA, BEN)
    evening.door.give(BEN, back, more=True)
    evening.give(CLARA)
    evening.door.end()
    evening.door.change_letter("C")
    evening.play("D")


def a_word_under_a_fold_is_found_two_rounds_later(evening):
    evening.write("B")
    hidden = evening.papers[BEN].words.pop()
    evening.give(ANNA, BEN, CLARA)
    evening.door.end()
    evening.play("C")
    evening.papers[BEN].words.append(hidden)
    evening.door.give(BEN, evening.papers[BEN], number=0)
    evening.play("D")


def two_rounds_of_one_sheet_are_photographed_again(evening):
    evening.play("BCD")
    for number in (0, 1):
        evening.door.give(ANNA, evening.papers[ANNA], number=number)


def the_power_goes_after_each_sheet(evening):
    for letter in "BCD":
        evening.write(letter)
        for seat in range(3):
            evening.give(seat)
            evening.door.restart()
            if evening.door.state.offers_resume:
                evening.door.tap()
        evening.door.end()


SLIPS = (
    clean,
    a_list_runs_over_in_the_first_round,
    the_back_comes_when_one_seat_is_left,
    the_back_of_a_sheet_that_is_not_full_comes_when_one_seat_is_left,
    the_back_comes_after_the_reveal,
    both_sides_are_kept_and_written_on,
    one_sheet_is_given_for_two_players,
    two_known_sheets_are_given_for_each_other,
    a_rematch_is_played_on_the_same_sheets,
    the_wrong_letter_is_given_and_changed,
    the_wrong_letter_is_given_and_the_right_one_follows,
    a_list_runs_over_under_the_wrong_letter,
    a_word_under_a_fold_is_found_two_rounds_later,
    two_rounds_of_one_sheet_are_photographed_again,
    the_power_goes_after_each_sheet,
)


KNOWN_BY_THEIR_INK = (
    one_sheet_is_given_for_two_players,
    two_known_sheets_are_given_for_each_other,
    a_rematch_is_played_on_the_same_sheets,
)


@pytest.mark.parametrize("door", DOORS)
@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_changes_no_points(slip, door, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    needs_photos = door is Command and slip in KNOWN_BY_THEIR_INK
    evening = Evening(CommandWithPhotos() if needs_photos else door())
    slip(evening)
    assert evening.door.rounds == POINTS
    assert [seat.name for seat in evening.door.game.seats] == list(NAMES)
    assert door is Command or replay(evening.door.moves) == evening.door.game
