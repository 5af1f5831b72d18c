"""Labelled writing to learn from: packs of real handwriting, and words drawn in fonts."""

import csv
import string
import zipfile
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image as Picture
from PIL import ImageDraw, ImageFont

from kiosk.reading.arrays import Image
from kiosk.words import load_lexicon

CHARACTERS = (
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
    "àáâäçèéêëìíîïñòóôöùúûüßœÀÁÂÄÇÈÉÊËÌÍÎÏÑÒÓÔÖÙÚÛÜŒ"
    "!\"#%&'()*+,-./:;<=>?[]_|~€$•→✓□○"
)
"""Class 0 is CTC's blank, these follow, and the last is the space, as in any PP-OCR recogniser."""
CLASSES = ("", *CHARACTERS, " ")
_LANGUAGES = ("en", "en", "fr", "fr", "fr", "de", "it", "es")
_BEFORE = ("- ", "-", "• ", "* ", "{n}. ", "{n}) ", "{n} ", "{n}x ", "(", "→ ", "+ ", "l'", "> ")
_AFTER = (",", ".", ":", " {n}", ")", "?", "!", " ({n})", " = {n}", ";", " /", "'s", " +{n}", " &")
_FONT_PX = 56
_HURRIED = (("n", "u"), ("m", "uı"), ("i", "ı"), ("d", "cl"), ("r", "v"), ("a", "cı"), ("u", "n"))
"""Letters, and what a quick hand draws for them. No font does."""


@dataclass(frozen=True, slots=True, eq=False)
class Sample:
    ink: Image
    text: str
    writer: str = ""
    exact: bool = True
    """The text has the case and punctuation that were written."""


def load_pack(folder: Path, *, exact: bool) -> list[Sample]:
    """A folder with `images.zip`, dark on white, and `labels.tsv`: file, text and writer."""
    samples = []
    with zipfile.ZipFile(folder / "images.zip") as images:
        lines = (folder / "labels.tsv").read_text(encoding="utf-8").splitlines()
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            text = row["text"].replace("’", "'")
            text = text if exact else text.strip(".,'")
            grey = cv2.imdecode(np.frombuffer(images.read(row["file"]), np.uint8), 0)
            if grey is not None and set(text) <= set(CLASSES):
                samples.append(Sample(tight(255 - grey), text, row["writer"], exact))
    return samples


def tight(ink: Image) -> Image:
    left, top, width, height = cv2.boundingRect((ink > 0.35 * ink.max()).astype(np.uint8))
    return ink[top : top + height, left : left + width] if min(width, height) > 2 else ink


class Fonts:
    """Draws entries as lists have them, in all five languages, in the fonts of a folder."""

    def __init__(self, folder: Path) -> None:
        self._fonts = [
            (ImageFont.truetype(path, _FONT_PX), set(map(chr, TTFont(path).getBestCmap())))
            for path in sorted(folder.iterdir())
        ]
        self._plain = [(font, has) for font, has in self._fonts if _has_plain_capitals(font)]
        self._words = {
            language: [
                word.text
                for letter in string.ascii_lowercase
                for word in load_lexicon(language).starting_with(letter)
                if word.zipf > 2.5 and len(word.text) < 13
            ]
            for language in set(_LANGUAGES)
        }

    def draw(self, random: Random) -> Sample:
        return self._lettered(random) if random.random() < 0.16 else self._flowing(random)

    def _lettered(self, random: Random) -> Sample:
        """Letter by letter, as a child or a form has it: apart, uneven, and of several fonts."""
        text = random.choice(self._words[random.choice(_LANGUAGES)])[:10]
        text = random.choices((text.upper(), text.capitalize(), text), (6, 1, 1))[0]
        fonts = [font for font, has in self._plain if set(text) <= has & set(CLASSES)]
        if not fonts:
            return self._flowing(random)
        fonts, gap = random.choices(fonts, k=random.randint(1, 3)), random.uniform(0.03, 0.7)
        ink, left = np.zeros((3 * _FONT_PX, 2 * _FONT_PX * (len(text) + 1)), np.uint8), 0
        for char in text:
            picture = Picture.new("L", (2 * _FONT_PX, 3 * _FONT_PX))
            font = random.choice(fonts)
            ImageDraw.Draw(picture).text((_FONT_PX / 2, 2 * _FONT_PX), char, 255, font, anchor="ls")
            size = 40 / -font.getbbox("H", anchor="ls")[1] * random.gauss(1, 0.07)
            foot = (_FONT_PX, 2 * _FONT_PX + random.gauss(0, 6))
            move = cv2.getRotationMatrix2D(foot, random.gauss(0, 6), size)
            letter = cv2.warpAffine(np.array(picture), move, picture.size)
            start, _, width, _ = cv2.boundingRect(letter)
            ink[:, left : left + width] = letter[:, start : start + width]
            left += width + round(40 * gap * random.uniform(0.6, 1.4)) + 30 * (char == " ")
        return Sample(tight(ink), text)

    def _flowing(self, random: Random) -> Sample:
        font, has = random.choice(self._fonts)
        while not set(text := self._text(random)) <= has & set(CLASSES):
            pass
        if font.getbbox("nae", anchor="ls")[1] < 0.92 * font.getbbox("NAE", anchor="ls")[1]:
            # The font has capitals only.
            text = "".join(c.upper() if c.upper() in has & set(CLASSES) else c for c in text)
        sign = random.choice("□□□□○✓•→") if random.random() < 0.08 and text[0].isalpha() else ""
        drawn = text
        if random.random() < 0.33 and "ı" in has:
            for letter, strokes in random.sample(_HURRIED, 2):
                drawn = drawn.replace(letter, strokes)
        picture = Picture.new("L", (int(font.getlength(drawn)) + 4 * _FONT_PX, 3 * _FONT_PX))
        pen = ImageDraw.Draw(picture)
        pen.text((2 * _FONT_PX, 2 * _FONT_PX), drawn, 255, font, anchor="ls")
        ink = np.array(picture)
        if sign:
            _draw_sign(ink, sign, random)
        return Sample(tight(ink), f"{sign} {text}".strip())

    def _text(self, random: Random) -> str:
        words = self._words[random.choice(_LANGUAGES)]
        text, chance = random.choice(words), random.random()
        if chance < 0.1:
            text += random.choice((" ", " ", " ", ", ", "-", " / ")) + random.choice(words)[:7]
        elif chance < 0.2:
            text = "".join(random.choices(string.ascii_lowercase, k=random.randint(1, 7)))
        elif chance < 0.23:
            text = str(random.randrange(10 ** random.randint(1, 4))) + random.choice(("", "", "g"))
        text = random.choices((text, text.capitalize(), text.upper()), (5, 3, 2))[0]
        number = random.randint(1, random.choice((3, 9, 30)))
        before = random.choice(_BEFORE) if random.random() < 0.12 else ""
        after = random.choice(_AFTER) if random.random() < 0.12 else ""
        return f"{before.format(n=number)}{text}{after.format(n=number)}"


def _has_plain_capitals(font: ImageFont.FreeTypeFont) -> bool:
    """Whether its capitals are block letters: a flourish would make the I as wide as the O."""
    narrow, wide = (font.getmask(char).getbbox() for char in "IO")
    return bool(narrow[2] - narrow[0] < 0.7 * (wide[2] - wide[0]))


def _draw_sign(ink: Image, sign: str, random: Random) -> None:
    """A checkbox, tick or bullet in front of the text, as a hand draws it."""
    turn = np.linspace(0, 2 * np.pi, 12)
    ring = np.stack([np.cos(turn), np.sin(turn)], axis=1) / 2 + 0.5
    outlines = {
        "□": np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]),
        "○": ring,
        "•": ring / 7 + 0.4,
        "✓": np.array([(0, 0.5), (0.3, 1), (1, -0.2)]),
        "→": np.array([(-0.3, 0.5), (1, 0.5), (0.6, 0.2), (1, 0.5), (0.6, 0.8)]),
    }
    size = random.uniform(0.35, 0.7) * _FONT_PX
    corner = (2 * _FONT_PX - size - random.uniform(2, 30), 2 * _FONT_PX - size)
    paths = [outlines[sign]]
    if sign == "□" and random.random() < 0.5:
        paths.append((outlines["✓"] - (0, 1)) * random.uniform(0.8, 1.5) + (0.15, 0.85))
    thickness = 6 if sign == "•" else random.randint(2, 4)
    for path in paths:
        points = [corner + (at + random.gauss(0, 0.03)) * size for at in path]
        cv2.polylines(ink, [np.array(points, np.int32)], False, (255,), thickness, cv2.LINE_AA)
