"""What is remembered of one photo. It holds nothing of the reading engine's, and so outlasts it."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

import cv2
import numpy as np
from pydantic import BaseModel, ConfigDict

from kiosk.reading.arrays import Floats, Image, block
from kiosk.reading.memory.trace import Landmarks, outline_mask, sample

_FORMAT = 1
_KEPT_LANDMARKS = 400

Corner = tuple[float, float]


class Spot(BaseModel):
    """Where one piece of writing lies in a trace."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    crop: str | None
    """The `Entry.crop` of its entry; None for the name with which the sheet signed in."""
    letter: str
    """The round in which it was read."""
    outline: tuple[Corner, Corner, Corner, Corner]
    """Clockwise from the top left of the writing."""


class _Notes(BaseModel):
    format: int
    name: str
    parent: str | None
    letters: str
    spots: tuple[Spot, ...]


@dataclass(frozen=True, eq=False)
class Impression:
    name: str
    parent: str | None
    """The name of the impression of the same paper that this one carries on from."""
    letters: str
    """The rounds of which the paper can hold no words but those that are in `ink`."""
    spots: tuple[Spot, ...]
    find_landmarks: Callable[[], Landmarks]
    """They are costly, and a round that is scored by itself seldom needs them."""
    png: bytes
    """The trace stays packed, for a game holds many and looks at few."""

    @classmethod
    def of(
        cls,
        ink: Image,
        landmarks: Callable[[], Landmarks],
        spots: Sequence[Spot] = (),
        letters: str = "",
        parent: str | None = None,
    ) -> "Impression":
        png = cv2.imencode(".png", ink & 0xF0)[1].tobytes()
        name = hashlib.sha256(png + f"{letters} {parent}".encode()).hexdigest()[:20]
        kept = partial(_kept, landmarks, ink.shape, spots)
        return cls(name, parent, letters, tuple(spots), kept, png)

    @cached_property
    def landmarks(self) -> Landmarks:
        return self.find_landmarks()

    def ink(self) -> Image:
        return _unpacked(self.png)

    def written(self) -> Image:
        """The ink of its spots alone, if it has any. The rest may be creases, or the table's."""
        ink = self.ink()
        if not self.spots:
            return ink
        return np.asarray(ink * cv2.dilate(outline_mask(ink.shape, outlines(self.spots)), block(5)))

    def to_bytes(self) -> bytes:
        notes = _Notes(
            format=_FORMAT,
            name=self.name,
            parent=self.parent,
            letters=self.letters,
            spots=self.spots,
        )
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w") as archive:
            for name, data in {
                "notes.json": notes.model_dump_json().encode(),
                "ink.png": self.png,
                "frames": self.landmarks.frames.astype("<f4").tobytes(),
                "descriptors": self.landmarks.descriptors.tobytes(),
            }.items():
                archive.writestr(zipfile.ZipInfo(name), data)
        return stream.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Impression | None":
        """None if it is damaged, or in a later version's format. Its sheet is then unknown."""
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                notes = _Notes.model_validate_json(archive.read("notes.json"))
                frames = np.frombuffer(archive.read("frames"), "<f4").reshape(-1, 4)
                described = np.frombuffer(archive.read("descriptors"), np.uint8)
                landmarks = Landmarks(frames, described.reshape(len(frames), 128))
                png = archive.read("ink.png")
        except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError, RuntimeError):
            return None
        if notes.format != _FORMAT:
            return None
        return cls(notes.name, notes.parent, notes.letters, notes.spots, lambda: landmarks, png)


def _kept(
    find: Callable[[], Landmarks], shape: tuple[int, ...], spots: Sequence[Spot]
) -> Landmarks:
    """Only landmarks on `spots`, if there are any: the rest may be the table's."""
    landmarks = find()
    if spots:
        written = cv2.dilate(outline_mask(shape, outlines(spots)), block(5))
        landmarks = landmarks.only(sample(written, landmarks.frames[:, :2]) > 0)
    return landmarks.only(np.arange(min(len(landmarks), _KEPT_LANDMARKS)))


@lru_cache(maxsize=2)
def _unpacked(png: bytes) -> Image:
    ink = np.asarray(cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_GRAYSCALE))
    ink.flags.writeable = False
    return ink


def outlines(spots: Sequence[Spot]) -> Floats:
    return np.array([spot.outline for spot in spots], float).reshape(-1, 4, 2)
