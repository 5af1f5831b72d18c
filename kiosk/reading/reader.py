"""The reader as the rest of the kiosk sees it. Importing this module loads nothing heavy."""

import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kiosk.engine_names import DEFAULT_ENGINE, FALLBACK_ENGINE, Engine
from kiosk.errors import BadInput
from kiosk.reading.context import RoundContext
from kiosk.rules.sheets import Reading, Sheet

if TYPE_CHECKING:
    from kiosk.reading.decoding.scan import Scan
    from kiosk.reading.memory import Impression, Inspection, Scanned, Signature
    from kiosk.reading.photo import Photo
    from kiosk.reading.scanner import Scanner


class Reader:
    """Scans sheets one at a time, then settles a round. Safe to share between threads.

    `model` replaces PP-OCR's recogniser. Where onnxruntime cannot load, Tesseract takes over and
    `notice` says so. `threads` is how many cores one sheet may take. Reading holds numpy and
    OpenCV to one thread each, in the whole process.
    """

    def __init__(
        self, *, engine: Engine = DEFAULT_ENGINE, model: Path | None = None, threads: int = 1
    ) -> None:
        self.engine = engine
        self.notice: str | None = None
        self._model = model
        self._threads = threads
        self._scanner: Scanner | None = None
        self._loading = threading.Lock()

    def load(self) -> None:
        """Load the engine now instead of at the first scan. BadInput if it cannot be used."""
        self._loaded()

    def scan(self, photo: "Photo", context: RoundContext) -> "Scan":
        """Find and read one sheet's writing. This is the slow part."""
        from kiosk.reading.memory.recall import scan_whole

        scanner = self._loaded()
        return scan_whole(self.look(photo), context, scanner)

    def look(self, photo: "Photo") -> "Inspection":
        """Find a photo's ink, to ask whose sheet it is. It is quick, and needs no engine."""
        from kiosk.reading.engines.threads import hold_library_threads
        from kiosk.reading.memory import Inspection

        hold_library_threads()
        return Inspection(photo)

    def scan_new(
        self, inspection: "Inspection", context: RoundContext, earlier: Mapping[Any, "Impression"]
    ) -> "Scanned":
        """As `scan`, but only for ink that none of the `earlier` rounds' impressions holds."""
        from kiosk.reading.memory.recall import scan_new

        return scan_new(inspection, context, earlier.values(), self._loaded())

    def sign_in(self, inspection: "Inspection", language: str = "en") -> "Signature | None":
        """Remember a sheet by the name on it. None if it is blank."""
        from kiosk.reading.memory.recall import sign_in

        return sign_in(inspection, language, self._loaded())

    def settle(self, sheets: "Sequence[Scan | Sheet]", context: RoundContext) -> Reading:
        """Decide a round's sheets together. Typed sheets are evidence, and come back unchanged."""
        typed = tuple(sheet for sheet in sheets if isinstance(sheet, Sheet))
        if len(typed) == len(sheets):
            return Reading(typed)
        from kiosk.reading.decoding.settle import settle

        return settle(sheets, context)

    def _loaded(self) -> "Scanner":
        with self._loading:
            if self._scanner is None:
                self._scanner = self._open()
            return self._scanner

    def _open(self) -> "Scanner":
        from kiosk.reading.engines import EngineUnavailable, load_engine
        from kiosk.reading.engines.threads import hold_library_threads
        from kiosk.reading.finder.network import load_network
        from kiosk.reading.scanner import Scanner

        hold_library_threads()
        load_network()
        try:
            parts = load_engine(self.engine, self._model, self._threads)
        except EngineUnavailable as error:
            cause = " ".join(str(error).split())
            try:
                parts = load_engine(FALLBACK_ENGINE, None, self._threads)
            except BadInput as second:
                raise BadInput(f"photos cannot be read: {cause}, and {second}") from error
            self.engine = FALLBACK_ENGINE
            self.notice = (
                f"{cause}; using {FALLBACK_ENGINE.title()}, which reads handwriting much less well"
            )
        return Scanner(parts.recogniser, parts.second)
