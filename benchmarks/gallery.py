"""A gallery of every screen, reached by playing games, for the frame benchmark and the tests."""

import io
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

import kiosk
from kiosk.game import events, machine
from kiosk.game.acts import Act
from kiosk.game.handing_in import photos_to_read
from kiosk.game.menus import current_menu
from kiosk.game.pictures import dealing
from kiosk.game.record import Arrival, Game, Phase
from kiosk.game.results import evening_after
from kiosk.game.reviewing import offers
from kiosk.game.setting_up.setup import PRESET
from kiosk.game.show import script
from kiosk.game.show.beats import BeatKind, Playhead
from kiosk.game.state import OpenMenu, State, Topic
from kiosk.rules.hand_ins import Stage
from kiosk.rules.pictures import Picture, Thing
from kiosk.rules.rulings import Reason
from kiosk.rules.seats import Presence
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import Entry, Problem, Question, Reading, Sheet, Status
from kiosk.screen.moment import Invitation, Moment
from kiosk.screen.painter import SETTLED_S
from kiosk.screen.ring import ring_colours

INVITATION = Invitation(
    "http://192.168.4.1:8080/?token=Zq3vX8kLm2Pw9RtY4bNc6A", "Kaleidos", "sand-and-glass"
)
WARNINGS = (
    "Camera: no camera answers on the ribbon cable. Switch off, push the cable home at both ends "
    "with its contacts facing the board, and switch on again.",
    "LED ring: SPI is not enabled. Run the installer again, then restart the kiosk.",
)
LONG_ENDING = "ampfschifffahrtskapitän"
_RULING_TOPICS = (
    Topic.ADD,
    Topic.ADD_SHARED,
    Topic.ADJUST,
    Topic.UNDO,
    Topic.RECOUNT,
    Topic.MORE_FROM,
    Topic.LETTER,
)
_ENDINGS = ("at", "andle", "ountain", "ork", "arble", "indow", "irror", "onkey", "ushroom", "ap")
_SYLLABLES = ("ba", "fek", "gil", "hom", "jun", "kap", "lez", "mix", "nod", "puv", "ry", "swa")
_PICTURE, _PICTURE_SIZE = "the picture", (1920, 1200)
_PREVIEW = np.full((120, 160, 3), (70, 100, 140), np.uint8)
_PREVIEW[14:108, 44:116] = 232


@lru_cache(maxsize=512)
def crop(text: str) -> bytes:
    """The JPEG for a crop's name, which here is the word itself."""
    if text == _PICTURE:
        return _picture()
    font = ImageFont.truetype(Path(kiosk.__file__).parent / "samples/fonts/Caveat.ttf", 56)
    image = Image.new("RGB", (int(font.getlength(text)) + 24, 72), (214, 206, 190))
    ImageDraw.Draw(image).text((10, 0), text, (60, 62, 110), font)
    image.save(jpeg := io.BytesIO(), "JPEG")
    return jpeg.getvalue()


def _picture() -> bytes:
    """Noise of the size of a built-in scene, which is quicker to make."""
    noise = np.random.default_rng(0).integers(0, 255, (24, 40, 3), np.uint8)
    Image.fromarray(noise).resize(_PICTURE_SIZE).save(jpeg := io.BytesIO(), "JPEG")
    return jpeg.getvalue()


def _dealt(letter: str) -> Picture:
    endings = (*_ENDINGS, "abbit", LONG_ENDING + "in", "adder")
    things = tuple(
        Thing((letter.lower() + ending,), (140 * n, 80 * n, 140 * n + 90, 80 * n + 70))
        for n, ending in enumerate(endings)
    )
    return Picture(_PICTURE, _PICTURE_SIZE, things)


@dataclass
class Table:
    """Plays a game through the state machine. A crowded one has every limit at its largest."""

    state: State
    is_crowded: bool
    now_s: float = 0.0

    @classmethod
    def open(
        cls, *, is_crowded: bool = False, words_per_leaf: int = 30, **settings: Any
    ) -> "Table":
        chosen = Settings(
            **{"players": 12 if is_crowded else 4, "rounds": 3, "reveal": "lists", **settings}
        )
        table = cls(machine.start(None, chosen, seed=5, now_s=0)[0], is_crowded)
        table.send(events.Surroundings(words_per_leaf, True))
        names = [f"Wolfgang-Mörike{c}" for c in "ABCDEFGHIJKL"] if is_crowded else ["Zoë", "Marco"]
        for seat, name in enumerate(names[: chosen.sheet_count]):
            table.send(events.SeatClaim(f"phone{seat}", seat, name))
        table.state = replace(table.state, notice=None)
        return table

    def send(self, *happenings: events.Event, after_s: float = 6.0) -> None:
        for event in happenings:
            self.now_s += after_s
            self.state = machine.step(self.state, event, self.now_s)[0]
            if dealing.is_awaited(self.state.game) and (order := dealing.wanted(self.state.game)):
                made = dealing.PictureMade(order, self.picture(order.letter))
                self.state = machine.step(self.state, made, self.now_s)[0]

    def picture(self, letter: str) -> Picture:
        return _dealt(letter)

    def moment(self, age_s: float = SETTLED_S, **extras: Any) -> Moment:
        now_s = self.now_s + age_s
        if self.is_crowded:
            caption = "Demo: the sheets are drawn in a handwriting font"
            extras = {"ring": ring_colours(self.state, now_s, 24), "caption": caption, **extras}
        return Moment(self.state, now_s, crop, **extras)

    def with_page(self, at: OpenMenu, **extras: Any) -> Moment:
        return replace(self.moment(**extras), state=replace(self.state, menus=(at,)))

    def with_game(self, **changes: Any) -> Moment:
        game = replace(self.state.game, **changes)
        return replace(self.moment(), state=replace(self.state, game=game))

    def write(self) -> None:
        """From READY to the end of the time."""
        self.send(events.Tap(), events.Tick())
        self.send(events.Tick(), after_s=self.state.game.sand_s)

    def photograph(self, seats: Sequence[int]) -> None:
        number = len(self.state.game.rounds) - 1
        for seat in seats:
            photo = f"{number}-{seat}"
            self.send(events.PhotoTaken(number, seat, photo), events.PhotoRead(photo))

    def read(self, *, asks: bool = False) -> None:
        round_ = self.state.game.round
        self.photograph(round_.seats_at(Stage.WAITING))
        sheets = tuple(self._sheet(seat) for seat in range(len(round_.hand_ins)))
        word, other = sheets[0].entries[0].text, sheets[1].entries[1].text
        questions = (
            Question(((0, 0),), ((word,), (other,))),
            Question(((1, 1),), ((other,), (word,), (word + "o",), (None,))),
        )
        reading = Reading(sheets, questions if asks else ())
        self.send(events.RoundRead(photos_to_read(self.state.game.round), reading))

    def tap_until(self, *phases: Phase) -> None:
        for _ in range(500):
            if self.state.phase in phases:
                return
            if self.state.phase is Phase.HAND_IN:
                self.read()
            else:
                self.send(
                    events.Hold() if current_menu(self.state) or self.state.count else events.Tap()
                )
                if self.state.is_timed:
                    self.send(events.Tick(), events.Tick(), after_s=2000)
        raise RuntimeError(f"the button does not lead from {self.state.phase} to {phases}")

    def _sheet(self, seat: int) -> Sheet:
        game = self.state.game
        letter, chance = game.round.letter.lower(), random.Random(len(game.rounds) * 100 + seat)
        texts = [letter + ending for ending in _ENDINGS[:2]]
        texts += [letter + ending for ending in chance.sample(_ENDINGS[2:], 3)]
        texts += [
            letter + "".join(chance.sample(_SYLLABLES, 3)) for _ in range(chance.randint(2, 6))
        ]
        if self.is_crowded:
            pool = [letter + a + b + a for a in _SYLLABLES[:5] for b in _SYLLABLES[7:11]]
            texts += [letter + LONG_ENDING, *chance.sample(pool, 6)]
        if self.is_crowded and seat == 0:
            texts += [f"{letter}{' very long entry' * 5}"[:80], f"{letter}o{LONG_ENDING}smütze"]
            texts += [letter + "".join(chance.sample(_SYLLABLES, 4)) for _ in range(22)]
        entries = [Entry(text, (text + "s", text + "y"), crop=text) for text in texts]
        entries.append(Entry(letter + "oops", crop=letter + "oops", aside=Status.CROSSED_OUT))
        entries.append(Entry("old", crop="old", aside=Status.EARLIER_ROUND))
        return Sheet(tuple(entries))


Shots = Iterator[tuple[str, Moment]]


def gallery(**options: Any) -> dict[str, Moment]:
    """Every phase and every menu by name, settled. The options are those of `Table.open`."""
    table = Table.open(**options)
    parts = (
        _opening(table),
        _collecting(table),
        _review(table),
        _ending(table),
        _variants(options),
        _show(options),
        _with_a_moment(options),
    )
    return {name: moment for part in parts for name, moment in part}


def _opening(table: Table) -> Shots:
    yield "lobby", table.moment()
    yield "lobby-phones", table.moment(invitation=INVITATION)
    yield "lobby-warnings", table.moment(warnings=WARNINGS, invitation=Invitation(INVITATION.url))
    for topic in (Topic.SETTINGS, Topic.LETTERS, Topic.PLAYERS, Topic.PLAYER, Topic.MORE):
        yield f"menu-{topic}", table.with_page(OpenMenu(topic, 1))
    yield "menu-setting", table.with_page(OpenMenu(Topic.SETTING, 2, key="rounds"))
    yield "menu-set-up", table.with_page(OpenMenu(Topic.SET_UP, key=PRESET))
    yield "menu-handicap", table.with_page(OpenMenu(Topic.HANDICAP))
    asking = OpenMenu(Topic.MORE), OpenMenu(Topic.CONFIRM, key=f"{Act.POWER_OFF} None")
    yield "menu-confirm", replace(table.moment(), state=replace(table.state, menus=asking))
    yield "menu-phones", table.with_page(OpenMenu(Topic.PHONES), invitation=INVITATION)
    yield "menu-name", table.with_page(OpenMenu(Topic.KEYBOARD, key="name", text="Zoë"))
    table.send(events.Tap())
    yield "rules", table.moment()
    table.send(events.Tap())
    yield "ready", table.moment()
    table.send(events.Tap())
    yield "count-in", table.moment(0.9)
    table.send(events.Tick())
    yield "countdown", table.moment(18)
    yield "countdown-urgent", table.moment(53.2)
    table.send(events.Tap())
    yield "paused", table.moment()
    yield "menu-main", table.with_page(OpenMenu(Topic.MAIN, 1), hold_progress=0.6)
    yield "resume", replace(table.moment(), state=replace(table.state, offers_resume=True))
    table.send(events.Tap())
    table.send(events.Tick(), after_s=60)


def challenge(
    game: Game, phone: str, ref: tuple[int, int], reason: Reason = Reason.COPIED
) -> events.OfferTaken:
    key = next(offer.key for offer in offers.offered(game, 0, ref) if offer.is_vote)
    return events.OfferTaken(0, ref, key, reason=reason, phone=phone)


def _collecting(table: Table) -> Shots:
    yield "pencils-down", table.moment(preview=_PREVIEW, sight="settling", stillness=0.6)
    yield "no-camera", replace(table.moment(), state=replace(table.state, camera_works=False))
    yield "whose", table.with_game(arrivals=(Arrival("photo", 0, paper="photo", glimpse="candle"),))
    table.photograph([0])
    table.send(events.PhotoTaken(0, 1, "bad"), events.PhotoRead("bad", Problem.BLURRED))
    yield "hand-in", table.moment(preview=_PREVIEW, sight="already_taken")
    yield "menu-hand-ins", table.with_page(OpenMenu(Topic.HAND_INS))
    if len(table.state.game.seats) > 2:
        table.send(events.CameraFailure(0, len(table.state.game.seats) - 1))
    table.photograph(table.state.game.round.seats_at(Stage.WAITING))
    yield "reading", table.moment()
    table.read(asks=True)


def _review(table: Table) -> Shots:
    yield "question", table.moment()
    table.send(events.Hold())
    yield "question-long", table.moment()
    table.send(events.Hold())
    yield "shared", table.moment()
    for topic in (Topic.WORDS, Topic.WORD, Topic.READINGS):
        yield f"menu-{topic}", table.with_page(OpenMenu(topic))
    for kind in ("join", "challenge"):
        yield f"menu-{kind}", table.with_page(OpenMenu(Topic.OFFERS, key=kind))
    for topic in (Topic.ROUNDS, Topic.SHEETS, Topic.SHEET, *_RULING_TOPICS):
        yield f"menu-{topic}", table.with_page(OpenMenu(topic))
    yield "menu-late-list", table.with_page(OpenMenu(Topic.LATE_LIST))
    text = table.state.game.round.entry((0, 0)).text
    yield "menu-keyboard", table.with_page(OpenMenu(Topic.KEYBOARD, key="word", text=text))
    table.send(challenge(table.state.game, "phone1", (0, 0)))
    yield "vote", table.moment()
    for seat in range(7 if table.is_crowded else 1):
        table.send(events.Ballot(f"phone{seat}", 0, (0, 0), seat % 2 == 0))
    yield "vote-phones", table.moment()
    table.tap_until(Phase.UNIQUE)
    yield "unique", table.moment()
    yield "unique-picking", table.with_page(OpenMenu(Topic.WORDS, 1), hold_progress=1.4)
    yield "unique-turned", table.with_game(seat=1 + len(table.state.game.seats) // 4)
    table.tap_until(Phase.HAND_SCORE, Phase.STANDINGS)
    if table.state.count:
        table.send(events.Nudge(4), events.Hold(), events.Nudge(2))
        yield "hand-score", table.moment()
        table.send(events.Hold())
        yield "hand-scored", table.moment()


def _ending(table: Table) -> Shots:
    table.tap_until(Phase.READY)
    table.tap_until(Phase.STANDINGS)
    yield "standings", table.moment()
    for topic in (Topic.LEAVER, Topic.SWAP, Topic.SWAP_WITH):
        yield f"menu-{topic}", table.with_page(OpenMenu(topic))
    game = table.state.game
    seats = (replace(game.seats[0], presence=Presence.LEFT), *game.seats[1:])
    yield "standings-left", table.with_game(seats=seats)
    table.tap_until(Phase.FINISHED)
    yield "finished", table.moment()
    for topic in (Topic.LAST_GAME, Topic.TALLY):
        moment = table.with_game(evening=evening_after(table.state.game))
        yield (
            f"menu-{topic}",
            replace(moment, state=replace(moment.state, menus=(OpenMenu(topic),))),
        )


def beats(table: Table) -> Iterator[Playhead]:
    """Let the show play, and stop at the start of each beat."""
    while head := table.state.playhead:
        if not head.has_landed:
            yield head
        table.send(events.Tick(), after_s=(head.wake_s or 0) - table.now_s + 1e-9)


def _show(options: dict[str, Any]) -> Shots:
    """The first beat of each kind."""
    table, seen = Table.open(**options, reveal="show", rounds=2), set()
    for is_last in (False, True):
        table.tap_until(Phase.SHOW)
        for head in beats(table):
            beat = head.beat
            name = f"show-{beat.kind}"
            if beat.kind is BeatKind.WORD:
                name = f"show-{script.outcome(table.state.game.round, beat)}"
            name += "-lead" * beat.takes_lead + "-last" * is_last
            if name not in seen:
                seen.add(name)
                yield name, table.moment()


def _with_a_moment(options: dict[str, Any]) -> Shots:
    table = Table.open(**options, reveal="show", picture_source="built_in")
    yield "scene-lobby", table.moment()
    table.tap_until(Phase.READY)
    yield "scene-ready", table.moment()
    yield "menu-cards", table.with_page(OpenMenu(Topic.CARDS))
    table.send(events.Tap(), events.Tick())
    yield "scene-countdown", table.moment(18)
    table.send(events.Tick(), after_s=60)
    yield "scene-time-up", table.with_game(phase=Phase.TIME_UP)
    table.read()
    shown = {
        head.beat.kind: table.moment()
        for head in beats(table)
        if head.index < 2 or not head.beat.entries
    }
    yield "scene-word", shown[BeatKind.WORD]
    yield "scene-missed", shown[BeatKind.MISSED]
    yield "scene-menu-word", table.with_page(OpenMenu(Topic.WORD))
    table.send(
        challenge(table.state.game, "phone1", (0, 0), Reason.NOT_THERE), events.Pointing((0.8, 0.7))
    )
    table.send(events.Ballot("phone0", 0, (0, 0), True))
    yield "scene-vote", table.moment()
    table.send(
        events.Pick(0), events.MissedWords("phone1", 0, (f"{table.state.game.round.letter}ion",))
    )
    yield "approval", table.moment()


def _variants(options: dict[str, Any]) -> Shots:
    table = Table.open(**options, layout="wall", scoring="none", pictures="choice")
    table.tap_until(Phase.PICTURE)
    yield "picture", table.moment()
    table.send(events.Hold(), events.Tap(), events.Tick())
    yield "countdown-wall", table.moment(18)
    table.send(events.Tick(), after_s=60)
    yield "time-up", table.moment()
    table.tap_until(Phase.FINISHED)
    yield "finished-unscored", table.moment()
    table = Table.open(**options, teams=4 if table.is_crowded else 2, rounds=1)
    yield "lobby-teams", table.moment()
    yield "menu-swap-team", table.with_page(OpenMenu(Topic.SWAP_TEAM))
    table.tap_until(Phase.STANDINGS)
    yield "standings-teams", table.moment()
    table.tap_until(Phase.FINISHED)
    yield "finished-teams", table.moment()
