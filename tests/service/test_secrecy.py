"""No route gives anything before the screen does: every GET route, in every phase of a game."""

import itertools
import re

import httpx
import pytest

from kiosk.game.record import Phase
from kiosk.game.show import reach
from kiosk.pictures.own import OwnPictures
from kiosk.rules.sheets import Entry, Question
from kiosk.service.host_page.access import HostAccess
from kiosk.service.http.limits import Limits, Rate
from kiosk.service.runner import ServiceRunner
from tests.service.rig import TOKEN, HandTable, Phone

WORDS = [["cat", "cloud"], ["cot", "cloud"], ["crab"]]
DOUBT = Question(((1, 0),), (("cot",), ("cat",)), (0.5, 0.5))
HOST_TOKEN = "the-hosts-token"


def addresses(client):
    """Each route, with each seat, entry and round in its path."""
    for path, verbs in client.get("/openapi.json").json()["paths"].items():
        slots = re.findall(r"{\w+}", path)
        choices = [range(1 if slot == "{number}" else 2) for slot in slots]
        for values in itertools.product(*choices) if "get" in verbs else ():
            yield re.sub(r"{\w+}", "{}", path).format(*values)
    yield from (f"/api/host/panels?about=0&about=0&about={entry}" for entry in range(2))


class Eavesdropper:
    def __init__(self, table, client, own):
        self.table, self.client, self.own = table, client, set(own)
        self.paths, self.phases, self.faults = list(addresses(client)), set(), []
        self._moments = set()

    def listen(self):
        state = self.table.state
        moment = state.phase, reach.unreached(state), state.is_in_suspense
        if moment not in self._moments:
            self._moments.add(moment)
            self.phases.add(state.phase)
            told = {path: self.client.get(path).text for path in self.paths}
            for secret, (path, text) in itertools.product(self._secrets(state), told.items()):
                if secret in text:
                    self.faults.append((state.phase, path, secret))

    def _secrets(self, state):
        game = state.game
        if state.phase in (Phase.COUNT_IN, Phase.PAUSED):
            yield '"letter":"C"'
        if state.phase is not Phase.FINISHED or state.is_in_suspense:
            yield from ('"total":4', '"total":3')
        shown = set(self.own)
        if game.rounds and game.round.revealed:
            reached = set(game.round.refs()) - reach.unreached(state)
            shown |= {game.round.entry(ref).text for ref in reached}
            shown |= {"cot", "cat"} if state.phase is Phase.QUESTION or not self.own else set()
        yield from (f'{word}"' for words in WORDS for word in words if word not in shown)


@pytest.mark.parametrize("reveal", ["show", "lists"])
def test_no_route_gives_a_letter_a_word_or_the_winner_early(
    cleanup, reader, reader_lock, tmp_path, reveal
):
    table, often = HandTable(reveal=reveal), Rate(100_000, 1)
    table.own_pictures = OwnPictures(tmp_path)
    service = ServiceRunner(
        table,
        token=TOKEN,
        access=HostAccess(HOST_TOKEN),
        host="127.0.0.1",
        port=0,
        reader=reader,
        reader_lock=reader_lock,
        limits=Limits(requests=often),
    )
    service.start()
    cleanup.callback(service.stop)
    guest = cleanup.enter_context(Phone(service.port, "Cy"))
    guest.do("seat", seat=2, name="Cy")
    headers = {"Authorization": f"Bearer {HOST_TOKEN}"}
    host = httpx.Client(base_url=guest.base_url, headers=headers, trust_env=False, verify=False)
    spies = [
        Eavesdropper(table, guest, WORDS[2]),
        Eavesdropper(table, cleanup.enter_context(host), []),
    ]
    for spy in spies:
        spy.listen()
        table.subscribe(spy.listen)
    table.go_to(Phase.COUNTDOWN)
    table.tap()
    table.reveal([[Entry(word, crop=f"ink-{word}") for word in words] for words in WORDS], [DOUBT])
    table.choose("question-no")
    while table.state.phase is Phase.SHOW:
        table.wait(9)
    table.go_to(Phase.FINISHED)
    table.wait(3)
    assert [spy.faults for spy in spies] == [[], []]
    unvisited = {Phase.RESUME, Phase.PICTURE, Phase.TIME_UP, Phase.HAND_SCORE}
    unvisited |= {Phase.SHOW} if reveal == "lists" else {Phase.SHARED, Phase.UNIQUE}
    assert spies[0].phases == set(Phase) - unvisited
    assert [side["total"] for side in guest.game()["standings"]] == [4, 4, 3]
