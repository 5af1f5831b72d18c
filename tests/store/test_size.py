import random
from contextlib import closing
from dataclasses import replace

from kiosk.game import moves
from kiosk.game.record import Phase
from kiosk.game.results import totals
from kiosk.rules.hand_ins import HandIn, Page
from kiosk.rules.seats import Seat
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import MAX_SHEETS, Entry, Sheet, Status
from kiosk.store.database import BACKUP, FILE
from kiosk.store.games import Store
from kiosk.words.lexicon import load_lexicon


def longest_game(rng):
    """Twelve players write twenty words a round for ten rounds, each on one sheet."""

    def box():
        left, top = rng.randrange(900), rng.randrange(2000)
        return left, top, left + rng.randrange(100, 400), top + rng.randrange(40, 90)

    def entry(word):
        others = tuple(rng.sample(pool, rng.randint(0, 3)))
        return Entry(word, others, rng.randint(600, 999) / 1000, box(), rng.randbytes(10).hex())

    yield moves.GameOpened(Settings(), (Seat(),) * MAX_SHEETS)
    sheets = [Sheet()] * MAX_SHEETS
    for number, letter in enumerate("BCDFGMPRST"):
        yield moves.LetterDrawn(letter)
        pool = [word.text for word in rng.sample(load_lexicon("en").starting_with(letter), 200)]
        for seat, sheet in enumerate(sheets):
            page = Page(f"sheet-{rng.randbytes(8).hex()}")
            yield moves.HandInChanged(number, seat, HandIn.of(page))
            old = (replace(x, box=box(), aside=Status.EARLIER_ROUND) for x in sheet.entries)
            sheets[seat] = Sheet((*map(entry, rng.sample(pool, 20)), *old))
        yield moves.RoundRevealed(tuple(sheets))
    yield moves.PhaseShown(Phase.FINISHED)


def test_the_longest_game_adds_under_150_kb_to_each_file(tmp_path):
    made = list(longest_game(random.Random(1)))
    Store(tmp_path).close()
    empty = (tmp_path / FILE).stat().st_size
    with closing(Store(tmp_path)) as store:
        store.append(made)
        store.learn_words(1, game := moves.replay(made))
    assert max((tmp_path / name).stat().st_size for name in (FILE, BACKUP)) - empty < 150_000
    with closing(Store(tmp_path)) as store:
        assert totals(store.latest().game) == totals(game)
