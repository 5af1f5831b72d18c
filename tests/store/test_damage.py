"""Each file of a data folder is damaged in each way, at random moments of an evening."""

import os
import random
import shutil
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from kiosk.game import machine
from kiosk.game.record import Game, Phase
from kiosk.store.database import BACKUP, FILE, LOCK
from kiosk.store.games import Store
from kiosk.store.notes import PROGRESS
from kiosk.store.opening import Recovery
from tests.game.party import Party
from tests.store.peeking import history

SEEDS = int(os.environ.get("KALEIDOS_DAMAGE_SEEDS", "3"))
"""For each file and each kind of damage."""
PAGE = 4096


def flip(rng, data):
    """Mostly where there is something to spoil."""
    places = [rng.randrange(len(data)) for _ in range(20)]
    place = next((each for each in places if data[each]), places[0])
    return data[:place] + bytes([data[place] ^ 1 << rng.randrange(8)]) + data[place + 1 :]


def flip_near_the_start_of_a_page(rng, data):
    place = min(
        rng.randrange(0, len(data), PAGE) + rng.randrange(rng.choice([16, 120])), len(data) - 1
    )
    return data[:place] + flip(rng, data[place : place + 1]) + data[place + 1 :]


def cut_short(rng, data):
    return data[: rng.randrange(len(data))]


def zero_a_page(rng, data):
    start = rng.randrange(0, len(data), PAGE)
    return data[:start] + bytes(len(data[start : start + PAGE])) + data[start + PAGE :]


def delete(rng, data):
    return None


class Steps(Party):
    """Notes each step's moves, and the game after it."""

    def __init__(self, **settings):
        self.steps = []
        super().__init__(**settings)

    def _take(self, outcome):
        if moves := machine.moves_of(outcome[1]):
            self.steps.append((moves, outcome[0].game))
        return super()._take(outcome)


@dataclass
class Moment:
    """A data folder as a pulled plug would have left it."""

    folder: Path
    number: int
    game: Game
    before: list[Game]
    history: list


@pytest.fixture(scope="module")
def moments(tmp_path_factory):
    party = Steps(players=2, rounds=3, hourglass_s=5)
    for _ in range(2):
        for _ in range(3):
            party.play("#at #up #ow", "#at #ar")
        party.tap_until(Phase.LOBBY)
    rng, root, taken, games = random.Random(1), tmp_path_factory.mktemp("moments"), [], []
    store = Store(root / "live")
    for place, (moves, game) in enumerate(party.steps):
        store.has_settled(store.append(moves), wait=True)
        games.append(game)
        if rng.random() < 0.06:
            store.close()
            store = Store(root / "live")
            store.game_id = store.latest().id
        elif rng.random() < 0.3 and game.rounds:
            # Once this is saved too, neither of the store's threads has anything in hand.
            store._packer.submit(int).result()
            store.remember("moment", place)
            store.has_settled(store._writer._ticket, wait=True)
            folder = Path(shutil.copytree(root / "live", root / str(place)))
            seen = history(Path(shutil.copytree(folder, root / f"{place}-read")))[0]
            taken.append(Moment(folder, store.game_id, game, games[:], seen))
    store.close()
    return taken


@pytest.mark.parametrize("name", [FILE, f"{FILE}-wal", f"{FILE}-shm", BACKUP, PROGRESS, LOCK])
@pytest.mark.parametrize(
    "damage", [flip, flip_near_the_start_of_a_page, cut_short, zero_a_page, delete]
)
def test_the_game_is_whole_or_at_most_a_round_short_and_says_so(moments, tmp_path, name, damage):
    for seed in range(SEEDS if name not in (LOCK, PROGRESS) else 1):
        rng = random.Random(f"{name} {damage.__name__} {seed}")
        moment = rng.choice(moments)
        folder = Path(shutil.copytree(moment.folder, tmp_path / str(seed)))
        data = damage(rng, (folder / name).read_bytes() or b"junk")
        (folder / name).unlink()
        if data is not None:
            (folder / name).write_bytes(data)
        check(folder, moment)
        shutil.rmtree(folder)


def check(folder, moment):
    def contents():
        return {p.name: p.read_bytes() for p in folder.iterdir() if not p.name.endswith("-shm")}

    before = contents()
    games, remarks = history(folder)
    assert games == moment.history or "lost" in remarks
    assert {name: contents()[name] for name in before} == before
    with closing(Store(folder)) as store:
        latest = store.latest()
        assert (latest.id, store.is_saving) == (moment.number, True)
        if latest.game != moment.game:
            assert store.recovery is Recovery.PLAY_LOST
            assert latest.game in moment.before
            assert len(latest.game.rounds) >= len(moment.game.rounds) - 1
        store.append(Party().moves)
    # Either file alone now holds all of it.
    for lost in (FILE, BACKUP):
        rest = Path(shutil.copytree(folder, folder.with_name("rest")))
        (rest / lost).unlink()
        assert [game["totals"] for game in history(rest)[0]] == [game["totals"] for game in games]
        shutil.rmtree(rest)
