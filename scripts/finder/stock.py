"""What pages are made of: real and drawn words, numbers, print, and photos to lie behind them."""

import csv
import string
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from kiosk.reading.arrays import Image, resized
from kiosk.words import load_lexicon
from scripts.training.scrawls import crossed_out, doodle

_FONT_PX = 44
_LATIN = set(string.ascii_letters)


@dataclass(frozen=True, slots=True)
class Word:
    ink: Image
    middle: float
    """The mean row of its ink."""
    height: float
    """Four standard deviations of its ink's rows."""
    letters: int


Hand = list[Word]
"""The words of one writer or font."""


@dataclass(frozen=True, slots=True)
class Stock:
    hands: dict[str, list[Hand]]
    """By kind: each pack's name, `font`, `capitals` and `spaced`."""
    struck: Hand
    numbers: list[Hand]
    """For each font 1, 3 and 0, then larger numbers, then numbering such as "4."."""
    prints: list[Hand]
    doodles: Hand
    textures: list[Image]


def gather(packs: Path, fonts: Path, prints: Path, textures: Path) -> Stock:
    random, generator = Random(0), np.random.default_rng(0)
    texts = [
        word.text
        for language in ("en", "fr", "de")
        for letter in string.ascii_lowercase
        for word in load_lexicon(language).starting_with(letter)
        if word.zipf > 3.7 and len(word.text) < 12 and word.text.isascii()
    ]
    faces = [ImageFont.truetype(path, _FONT_PX) for path in sorted(fonts.iterdir())]
    plain = [face for face in faces if _has_plain_capitals(face)]
    hands = {name: _pack(packs / name) for name in ("csafe", "dhsd", "poilus")}
    cased = [random.choice((text, text, text.title())) for text in texts]
    upper = [text.upper() for text in texts]
    hands["font"] = [_drawn(face, random.sample(cased, 40)) for face in faces]
    hands["capitals"] = [_lettered(face, upper, 0.12, random) for face in plain]
    hands["spaced"] = [_lettered(face, upper, 0.75, random) for face in plain]
    single = [word for kind in ("csafe", "font") for hand in hands[kind] for word in hand]
    long = [word for word in single if word.letters > 2]
    figures = [str(number) for number in (1, 3, 0, *range(4, 60, 3))]
    figures += [f"{number}{sign}" for number in range(1, 13) for sign in ".)"]
    photos = [np.asarray(cv2.imread(str(path))) for path in sorted(textures.iterdir())]
    return Stock(
        hands,
        [_struck(word, generator) for word in random.sample(long, 2500)],
        [_drawn(face, figures) for face in faces],
        [_printed(path, cased + upper, random) for path in sorted(prints.iterdir())],
        [word for _ in range(300) if (word := _measured(doodle(generator), 0))],
        [resized(photo, min(1, 1100 / max(photo.shape))) for photo in photos],
    )


def _measured(ink: Image, letters: int) -> Word | None:
    left, top, width, height = cv2.boundingRect((ink > 70).view(np.uint8))
    if height < 8:
        return None
    ink = np.pad(ink[top : top + height, left : left + width], ((2, 2), (1, 1)))
    rows = np.nonzero(ink > 70)[0]
    return Word(ink, float(rows.mean()), 4 * float(rows.std()), letters)


def _pack(folder: Path) -> list[Hand]:
    """Lines with commas are left out, for a comma parts two entries."""
    hands = defaultdict(list)
    lines = (folder / "labels.tsv").read_text("utf-8").splitlines()
    with zipfile.ZipFile(folder / "images.zip") as images:
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            grey = cv2.imdecode(np.frombuffer(images.read(row["file"]), np.uint8), 0)
            word = _measured(~np.asarray(grey), sum(map(str.isalpha, row["text"])))
            if word and word.letters and "," not in row["text"]:
                hands[row["writer"]].append(word)
    return [hand for hand in hands.values() if len(hand) > 5]


def _ink(face: ImageFont.FreeTypeFont, text: str) -> Image:
    image = Pillow.new("L", (int(face.getlength(text)) + 60, 3 * _FONT_PX))
    ImageDraw.Draw(image).text((30, 2 * _FONT_PX), text, 255, face, "ls")
    return np.asarray(image)


def _drawn(face: ImageFont.FreeTypeFont, texts: list[str]) -> Hand:
    return [word for text in texts if (word := _measured(_ink(face, text), len(text)))]


def _has_plain_capitals(face: ImageFont.FreeTypeFont) -> bool:
    """Those of a script face overlap, and nobody writes whole words in them."""
    return cv2.connectedComponents((_ink(face, "HANDLEBOXT") > 70).view(np.uint8))[0] > 9


def _lettered(face: ImageFont.FreeTypeFont, texts: list[str], gap: float, random: Random) -> Hand:
    """Uneven capitals, up to `gap` heights apart, as a child or a form has them."""
    letters = dict(zip(string.ascii_uppercase, _drawn(face, list(string.ascii_uppercase))))  # noqa: B905
    hand = []
    for text in random.sample(texts, 45):
        parts, usual, wobble = [], random.uniform(0.2, 1) * gap, random.uniform(0.02, 0.14)
        for letter in filter(letters.__contains__, text):
            ink = resized(letters[letter].ink, 36 / len(letters[letter].ink))
            ink = resized(ink, float(np.clip(random.gauss(1, wobble), 0.7, 1.3)))
            above = int(np.clip(random.gauss(50 - len(ink), 18 * wobble), 0, 60 - len(ink)))
            after = round(36 * usual * random.uniform(0.5, 1.4))
            parts.append(np.pad(ink, ((above, 60 - len(ink) - above), (0, after))))
        hand.append(_measured(np.hstack(parts), len(text)))
    return [word for word in hand if word]


def _printed(path: Path, texts: list[str], random: Random) -> Hand:
    """In the font's own script, or now and then in another of those that it has."""
    known = [chr(code) for code in TTFont(path).getBestCmap() if chr(code).isalpha()]
    foreign = [char for char in known if "\u0390" < char < "\u0450"] or known
    chosen = [
        " ".join(random.sample(texts, random.choice((1, 1, 2, 3))))
        if _LATIN.issubset(known) and random.random() < 0.85
        else "".join(random.choices(foreign, k=random.randint(4, 14)))
        for _ in range(120 if _LATIN.issubset(known) else 30)
    ]
    return _drawn(ImageFont.truetype(path, _FONT_PX), chosen)


def _struck(word: Word, generator: np.random.Generator) -> Word:
    ink = np.pad(word.ink, 12)
    ink = crossed_out(ink, (12, ink.shape[1] - 12), generator)[0]
    left, _, width, _ = cv2.boundingRect((ink > 70).view(np.uint8))
    return Word(ink[:, left : left + width], word.middle + 12, word.height, word.letters)
