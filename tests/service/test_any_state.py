"""Whatever is pressed or sent, each state has a view, and the view gives nothing away."""

import random

import pytest

from kiosk.game import events, handing_in
from kiosk.game.record import COLLECTING, Phase
from kiosk.rules.sheets import Entry, Question, Reading, Sheet
from kiosk.service.phones.feed import Feed
from kiosk.service.phones.identity import phone_id
from kiosk.service.phones.views import round_view
from tests.game.party import challenge
from tests.service.rig import HandTable

SECRETS = [f"phone-{number}".ljust(16, "-") for number in range(4)]
WANTED = {Phase.PAUSED, Phase.STANDINGS}
SETTINGS = [{}, {"teams": 2, "players": 4}, {"scoring": "hand"}, {"pictures": "choice"}]


def random_states(table, seed, steps):
    """Random presses and phones' events, with a reader that answers. Words are never reused."""
    rng = random.Random(seed)
    for step in range(steps):
        game, phone = table.state.game, phone_id(rng.choice(SECRETS))
        number, ref = len(game.rounds) - 1, (rng.randrange(4), rng.randrange(3))
        letter = game.round.letter if game.rounds else "C"
        sheet = Sheet((Entry(f"{letter}word{step}x", crop=f"ink{step}x"), Entry(f"{letter}at")))
        choices = [
            *[events.Tap()] * 6,
            *[events.Pick(rng.randrange(7))] * 2,
            events.Hold(),
            events.Back(),
            events.LongHold(),
            events.LateWords(phone, number, (f"{letter}ot",)),
            events.SeatTouch(ref[0]),
            events.SeatClaim(phone, rng.choice([ref[0]] * 9 + [None]), "Guest"),
            events.PhoneSheet(phone, number, rng.choice([sheet, f"photo{step}"])),
            events.Correction(phone, number, ref[1], rng.choice([None, f"{letter}ot"])),
            challenge(game, phone, ref, rng.randint(-1, number + 1)),
        ]
        choices += [events.PhotoRead(arrival.photo) for arrival in game.arrivals] * 2
        if game.vote:
            choices += [events.Ballot(phone, game.vote.round, game.vote.entries[0], step % 2)] * 4
        if game.phase in COLLECTING:
            photos = handing_in.photos_to_read(game.round)
            doubts = [
                Question(((seat, 1),), ((f"{letter}at",), (None,)))
                for seat, photo in enumerate(photos.photos)
                if photo
            ]
            reading = Reading(
                tuple(sheet if photo else Sheet() for photo in photos.photos), tuple(doubts)
            )
            choices += [events.PhotoTaken(number, game.seat or 0, f"photo{step}")] * 3
            choices += [events.RoundRead(photos, reading)] * 3
        table.clock_s += rng.choice([1, 1, 4])
        table.submit(rng.choice(choices))
        yield table.state


@pytest.mark.parametrize("seed", range(8))
def test_every_state_has_a_view_without_secrets(seed):
    table = HandTable(**{"letters": "BCM", "hourglass_s": 5, **SETTINGS[seed % len(SETTINGS)]})
    feed, shown, phases = Feed(table), set(), set()
    for step, state in enumerate(random_states(table, seed, 20_000)):
        if step > 500 and phases >= WANTED:
            break
        game = state.game
        phases.add(game.phase)
        rounds = [round_view(game, number) for number in range(-1, len(game.rounds) + 1)]
        views = [feed.update(state, phone_id(SECRETS[0])), *filter(None, rounds)]
        text = "".join(view.model_dump_json() for view in views)
        read = (s for r in game.rounds if r.revealed for s in r.readings)
        shown |= {e.text for sheet in read for e in sheet.entries}
        pages = (page for r in game.rounds for h in r.hand_ins for page in h.pages)
        held = {e for page in pages if page.sheet for e in page.sheet.entries[:1]}
        secrets = [part for e in held if e.text not in shown for part in (e.text, e.crop) if part]
        secrets += [seat.phone for seat in game.seats if seat.phone]
        assert not [secret for secret in secrets if secret in text]
        if game.phase in (Phase.COUNT_IN, Phase.PAUSED):
            # The last game's recap names that game's letters.
            text = "".join(view.model_dump_json(exclude={"recap"}) for view in views)
            assert f'"{game.round.letter}"' not in text
    assert phases >= WANTED
