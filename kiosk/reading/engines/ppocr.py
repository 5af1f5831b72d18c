"""PP-OCRv6's recognisers, run directly on onnxruntime so that no probability is thrown away."""

import importlib.util
import math
import unicodedata
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from kiosk.errors import BadInput
from kiosk.reading.arrays import Floats, Image, resized_to
from kiosk.reading.engines import EngineUnavailable, Parts
from kiosk.reading.recognition import ALPHABET, BLANK, STRIP_HEIGHT_PX, Glyph, InkOdds, Recognition
from kiosk.words import fold

RECOGNISER = "PP-OCRv6_rec_small.onnx"
QUICK = Path(__file__).with_name("quick.onnx")

_STRETCH = 1.25
"""The quick recogniser passes over cramped letters. This gained 2 points on the tuning rounds."""
_STOCK_ODDS = (1.4, 2.2)
"""A power of the quick recogniser's odds, and a factor, that give its letters the same spread of
confidence as the stock one's. Fitted on the English and French tuning words."""
_EASTERN = "\u2800"
"""No letter or sign of the five languages comes after this."""

# Handwriting draws these as it draws the Latin letters that they map to.
_TWINS = dict(
    zip(
        "αβγεικνορτυχωΑΒΕΖΗΙΚΜΝΟΡΤΥΧ，、；：（）—–一·•",
        "abyeikvoptuxwABEZHIKMNOPTYX,,;:()-----",
        strict=True,
    )
)


def open_engine(model: Path | None, threads: int) -> Parts:
    """The quick recogniser backed by the stock one, or else the chosen `model` alone."""
    full = NetworkRecogniser(model, threads)
    return Parts(full if model else QuickRecogniser(threads), full)


class NetworkRecogniser:
    """`model` is any PP-OCR recogniser in ONNX form that lists its characters in its metadata."""

    def __init__(self, model: Path | None = None, threads: int = 1) -> None:
        self._session = _open_chosen(model, 1) if model else _open_bundled(RECOGNISER, 1)
        # A strip is too small to share between cores, so each core takes strips of its own.
        self._map = ThreadPoolExecutor(threads, "recogniser").map if threads > 1 else map
        listed = self._session.get_modelmeta().custom_metadata_map["character"].splitlines()
        chars = ["", *(_TWINS.get(char, char) for char in listed), " "]
        kept = [i for i, char in enumerate(chars) if char < _EASTERN and _is_western(char)]
        self._kept, self._chars = np.array(kept), [chars[i] for i in kept]
        folded = [fold(char) if char.isalnum() else "" for char in self._chars]
        self._firsts, self._seconds = (
            np.eye(len(ALPHABET), dtype=np.float32)[
                [ALPHABET.find(letters[place : place + 1]) for letters in folded]
            ]
            for place in (0, 1)
        )

    def recognise(self, strips: Sequence[Image]) -> list[Recognition]:
        # One at a time: a batch is no quicker on a processor, and needs padding and more memory.
        return list(self._map(self._read, strips))

    def _read(self, strip: Image) -> Recognition:
        return self._frames(self._outputs(strip)[0])

    def _outputs(self, strip: Image) -> list[Floats]:
        return _run(self._session, strip / np.float32(127.5) - 1)

    def _frames(self, output: Floats) -> Recognition:
        western = output[:, self._kept]
        # What went to other scripts lowers a glyph's confidence, but favours no letter.
        total = np.maximum(western.sum(axis=1, keepdims=True), 1e-9)
        folded, seconds = western @ self._firsts, western @ self._seconds / total
        best = western.argmax(axis=1).tolist()
        rows: list[Floats] = []
        places = []
        for frame, second in enumerate(seconds):
            places.append(len(rows) + 0.5)
            rows.append(folded[frame] / total[frame])
            # ß and œ are two letters in a folded word, and each needs a frame of its own.
            if second[BLANK] < 0.98 and (frame == 0 or seconds[frame - 1, BLANK] > 0.5):
                rows += [np.eye(1, len(ALPHABET), BLANK, np.float32)[0], second]
        glyphs = tuple(
            Glyph(self._chars[index], places[t] / len(rows), float(folded[t] @ self._firsts[index]))
            for t, index in enumerate(best)
            if index != BLANK and (t == 0 or index != best[t - 1])
        )
        return Recognition(np.array(rows), glyphs)


class QuickRecogniser(NetworkRecogniser):
    """The stock network, pruned and trained on handwriting by `scripts/training`."""

    def __init__(self, threads: int = 1) -> None:
        try:
            super().__init__(QUICK, threads)
        except BadInput as error:
            raise EngineUnavailable(f"{QUICK.name} is missing or damaged") from error

    def _read(self, strip: Image) -> Recognition:
        wider = resized_to(strip, round(_STRETCH * strip.shape[1]), len(strip))
        characters, marks = self._outputs(wider)
        seen = self._frames(characters)
        glyphs = tuple(Glyph(g.char, g.position, _as_stock(g.confidence)) for g in seen.glyphs)
        return Recognition(
            seen.probabilities, glyphs, knows_handwriting=True, marks=InkOdds(*marks.T)
        )


def _as_stock(confidence: float) -> float:
    """On the bolder scale of the stock recogniser, for which all limits on clarity are set."""
    power, factor = _STOCK_ODDS
    sure = factor * math.pow(confidence, power)
    return sure / (sure + math.pow(max(0.0, 1 - confidence), power))


def _is_western(char: str) -> bool:
    if len(char) != 1:
        return not char
    if char.isalnum():
        return ord(char) < 0x180 and bool(fold(char)) and fold(char).isascii()
    return unicodedata.category(char)[0] in "PSZ"


def _run(session: Any, grey: Floats) -> list[Floats]:
    taken = session.get_inputs()[0]
    batch = np.repeat(grey.astype(np.float32)[None, None], 1 if taken.shape[1] == 1 else 3, axis=1)
    return [output[0] for output in session.run(None, {taken.name: batch})]


def bundled_model(name: str) -> Path:
    # Importing rapidocr would cost more time and memory than its networks do.
    spec = importlib.util.find_spec("rapidocr")
    if spec is None or spec.origin is None:
        raise EngineUnavailable("the rapidocr package is not installed")
    return Path(spec.origin).parent / "models" / name


def _open_bundled(name: str, threads: int) -> Any:
    try:
        return _open(bundled_model(name), threads)
    except EngineUnavailable:
        raise
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise EngineUnavailable(f"{name} is missing or damaged") from error


def _open_chosen(model: Path, threads: int) -> Any:
    if not model.is_file():
        raise BadInput(f"{model}: the recogniser's model file does not exist")
    try:
        session = _open(model, threads)
        characters = session.get_modelmeta().custom_metadata_map["character"].splitlines()
        classes = _run(session, np.ones((STRIP_HEIGHT_PX, 64)))[0].shape[1]
    except EngineUnavailable:
        raise
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise BadInput(
            f"{model}: not a PP-OCR recogniser in ONNX form with its characters in its metadata"
        ) from error
    if classes != len(characters) + 2:
        raise BadInput(f"{model}: its list of characters does not fit its output")
    return session


def _open(path: Path, threads: int) -> Any:
    try:
        import onnxruntime
    except (ImportError, OSError) as error:
        raise EngineUnavailable(f"onnxruntime cannot be loaded: {error}") from error
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    # Inputs vary in size, so plans are no use.
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
