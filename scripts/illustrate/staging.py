"""A game for the camera: four players who write things of real built-in scenes, in fonts."""

import io
import random
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

import kiosk
from benchmarks.gallery import Table
from kiosk.game import events, machine
from kiosk.game.pictures import things
from kiosk.game.record import Phase
from kiosk.rules.pictures import Picture, Thing
from kiosk.rules.settings import Settings
from kiosk.rules.sheets import Entry, Sheet
from kiosk.scenes.making import Scene, make_scene

NAMES = "Anna", "Ben", "Clara", "David"
_HANDS = (
    ("Caveat", 60, (30, 50, 140), 2),
    ("PatrickHand", 52, (40, 38, 44), -2),
    ("Kalam", 46, (20, 100, 90), 3),
    ("Caveat", 54, (150, 40, 50), -3),
)
"""Each seat's font, its size, its ink and its slope in degrees."""
_WRITERS = ((0, 1, 3), (0,), (0, 2), (1,), (1, 2, 3), (1,), (2,), (3,), (2,), (3,), (2,))
"""Who finds each of a scene's things."""


@cache
def _scene(letter: str) -> Scene:
    return make_scene(ord(letter), letter, "en")


@cache
def crop(name: str) -> bytes:
    """The JPEG for `scene LETTER`, or for `SEAT WORD` in that seat's hand."""
    whose, _, text = name.partition(" ")
    if whose == "scene":
        image = _scene(text).image.convert("RGB")
    else:
        face, size, ink, slope = _HANDS[int(whose)]
        font = ImageFont.truetype(Path(kiosk.__file__).parent / f"samples/fonts/{face}.ttf", size)
        text, paper = text.upper() if whose == "3" else text, (252, 252, 250)
        image = Image.new("RGB", (int(font.getlength(text)) + 36, 80), paper)
        ImageDraw.Draw(image).text((image.width / 2, 40), text, ink, font, "mm")
        image = image.rotate(slope, Image.Resampling.BICUBIC, fillcolor=paper)
    image.save(jpeg := io.BytesIO(), "JPEG", quality=90)
    return jpeg.getvalue()


class StagedTable(Table):
    @classmethod
    def seated(cls, *phones: str, **changes: Any) -> "StagedTable":
        """`phones` have the first seats."""
        usual = {"players": len(NAMES), "rounds": 4, "layout": "wall", "picture_source": "built_in"}
        settings = Settings(deck="chosen", letters="BCPS").changed(**usual | changes)
        table = cls(machine.start(None, settings, seed=1, now_s=0)[0], is_crowded=False)
        for seat, name in enumerate(NAMES):
            phone = phones[seat] if seat < len(phones) else f"phone{seat}"
            table.send(events.SeatClaim(phone, seat, name))
        return table

    def picture(self, letter: str) -> Picture:
        scene = _scene(letter)
        known = tuple(Thing(thing.names, thing.box) for thing in scene.things)
        return Picture(f"scene {letter}", scene.image.size, known)

    def start_writing(self) -> None:
        self.tap_until(Phase.READY)
        self.send(events.Tap(), events.Tick())

    def _sheet(self, seat: int) -> Sheet:
        game = self.state.game
        words = [name for name, _ in things.unfound(game.round, 99) if " " not in name]
        writers = list(_WRITERS)
        if len(game.rounds) > 1:
            chance = random.Random(game.round.letter)
            writers = [tuple(chance.sample(range(len(NAMES)), len(each))) for each in writers]
        own = (word for word, seats in zip(words, writers, strict=False) if seat in seats)
        return Sheet(tuple(Entry(word, crop=f"{seat} {word}") for word in own))
