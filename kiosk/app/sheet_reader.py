"""Does the game's reading jobs, with the impression of each photo kept beside it in the album.

Which photos count, and whose they are, is the game's to say (`kiosk.game.handing_in.whose`).
"""

import logging
import threading
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from kiosk.errors import BadInput
from kiosk.game import events
from kiosk.game.effects import ReadingJob, ReadName, ReadPhoto, ReadRound, RecognisePhoto
from kiosk.game.handing_in import arrivals, whose
from kiosk.game.record import Game
from kiosk.reading.context import RoundContext
from kiosk.reading.reader import Reader
from kiosk.reading.round_reader import RoundReader, by_seat
from kiosk.rules.rounds import Round
from kiosk.rules.sheets import Sheet
from kiosk.store.album import Album

if TYPE_CHECKING:
    from kiosk.reading.memory import Impression, Inspection, Scanned

log = logging.getLogger(__name__)

_KEPT_INSPECTIONS = 2
"""Photos that were recognised and wait to be read. Each holds some 15 MB, so others are remade."""
_MOST_NAME_PARTS = 2
"""A sheet with more pieces of writing than this is a list, and signs nobody in."""


class SheetReader:
    """For one game. One thread may recognise photos while another reads them, holding `turn`."""

    def __init__(self, album: Album, reader: Reader, turn: "threading.Lock | None" = None) -> None:
        self.album = album
        self.reader = reader
        self._turn = turn or threading.Lock()
        self._impressions: dict[str, Impression | None] = {}
        self._inspections: dict[str, Inspection] = {}
        self._scans: dict[tuple[str, str], Scanned] = {}
        self._loading = threading.Lock()

    def answer(self, job: ReadingJob, game: Game, prior: Mapping[str, int]) -> events.ReaderEvent:
        """A job that fails is answered too. `prior` is as in `RoundContext`."""
        try:
            match job:
                case ReadName(photo):
                    return self._read_name(game, photo)
                case RecognisePhoto(photo):
                    return self._recognise(game, photo)
                case ReadPhoto(letter, photo):
                    return self._read_photo(self.for_round(game, letter, prior), photo)
                case ReadRound(letter):
                    return self._read_round(self.for_round(game, letter, prior), game, job)
        except Exception:
            log.exception("Reading failed: %s", type(job).__name__)
            if isinstance(job, ReadRound):
                return events.RoundRead(job, None)
            kind = events.NameRead if isinstance(job, ReadName) else events.ReaderFailure
            return kind(job.photo)

    def for_round(
        self, game: Game, letter: str, prior: Mapping[str, int], *, split: bool = False
    ) -> RoundReader:
        """A sheet may hold the words of every other round, since any can be photographed again."""
        letters = "".join(round_.letter for round_ in game.rounds)
        number = letters.rindex(letter)
        context = RoundContext(letter, letters + game.redrawn, game.rounds[number].language, prior)
        spent = self.impressions(game, whose.spent(game, number))
        since = [round_ for round_ in game.rounds[number + 1 :] if round_.revealed]
        later = self.impressions(game, (page.photo or "" for _, page in whose.pages(since)))
        scored = {
            x.entry(ref).crop for x in since for ref in x.refs() if x.mark(ref).word is not None
        }
        return RoundReader(
            self.reader, context, split=split, spent=spent, later=later, scored=scored
        )

    def note(self, letter: str, photo: str, scanned: "Scanned") -> None:
        """Remember a photo's ink, and until the next round what was read of it."""
        self._scans[letter, photo] = scanned
        self._keep(photo, scanned.impression)

    def impressions(self, game: Game, photos: Iterable[str]) -> "dict[str, Impression]":
        """One that is damaged, or that an older game lacks, is made again from its photo."""
        found = {}
        with self._loading:
            for photo in photos:
                from kiosk.reading.memory import Impression

                if photo not in self._impressions and (data := self.album.impression(photo)):
                    self._impressions[photo] = Impression.from_bytes(data) or self._remade(
                        game, photo
                    )
                elif photo not in self._impressions and not arrivals.find(game, photo):
                    self._impressions[photo] = self._remade(game, photo)
                if impression := self._impressions.get(photo):
                    found[photo] = impression
        return found

    def begin_round(self, game: Game) -> None:
        """Let go of what the game did not use, and load what this round will need."""
        self._inspections.clear()
        wanted = whose.known(game, len(game.rounds) - 1)
        for photo in self._impressions.keys() - wanted.keys():
            self._impressions.pop(photo, None)
        self.impressions(game, wanted)

    def forget_scans(self) -> None:
        self._scans.clear()

    def _recognise(self, game: Game, photo: str) -> events.PhotoRecognised:
        """Find the photo, of any round, that shows the same paper."""
        from kiosk.app.glimpse import glimpse

        arrival, inspection = arrivals.find(game, photo), self._look(photo)
        assert arrival
        photos = *whose.known(game, arrival.round), *(each.photo for each in game.arrivals)
        known = self.impressions(game, (x for x in photos if x not in (photo, *arrival.beside)))
        like = inspection.whose(known)
        self._impressions.setdefault(photo, inspection.impression)
        if len(self._inspections) < _KEPT_INSPECTIONS:
            self._inspections[photo] = inspection
        is_same = like is not None and inspection.repeats({like: known[like]}) is not None
        is_plain = like is not None and arrival.said is None
        picture = None if is_plain else glimpse(inspection)
        crop = self.album.keep_picture(picture) if picture else None
        return events.PhotoRecognised(photo, like, crop, is_same, inspection.is_full)

    def _read_name(self, game: Game, photo: str) -> events.NameRead:
        with self._turn:
            inspection = self._look(photo)
            others = *whose.known(game, -1), *(x.photo for x in game.arrivals if x.photo != photo)
            if like := inspection.whose(self.impressions(game, others)):
                return events.NameRead(photo, like=like)
            signed = self.reader.sign_in(inspection, game.settings.language)
        if signed is None or not 0 < len(signed.impression.spots) <= _MOST_NAME_PARTS:
            return events.NameRead(photo)
        self._keep(photo, signed.impression)
        return events.NameRead(photo, self.album.keep_picture(signed.crop), signed.text)

    def _scan(self, round_reader: RoundReader, photo: str) -> "Scanned":
        letter = round_reader.context.letter or ""
        if (letter, photo) not in self._scans:
            with self._turn:
                inspection = self._inspections.pop(photo, None) or self._look(photo)
                self.note(letter, photo, round_reader.scan(inspection))
        return self._scans[letter, photo]

    def _read_photo(self, round_reader: RoundReader, photo: str) -> events.PhotoRead:
        scanned = self._scan(round_reader, photo)
        firsts, parent = initials(scanned), scanned.impression.parent
        has_words = any(c == round_reader.context.letter or c.isdigit() for c in firsts)
        parents = (name for name, each in round_reader.spent.items() if each.name == parent)
        return events.PhotoRead(photo, scanned.scan.problem, next(parents, None), has_words, firsts)

    def _read_round(
        self, round_reader: RoundReader, game: Game, job: ReadRound
    ) -> events.RoundRead | events.ReaderFailure:
        round_ = next(each for each in reversed(game.rounds) if each.letter == job.letter)
        places, scans = [], []
        for seat, hand_in in enumerate(round_.hand_ins):
            for number, page in enumerate(hand_in.pages):
                if page.photo and page.photo in job.photos[seat]:
                    places.append((seat, number))
                    try:
                        scans.append(self._scan(round_reader, page.photo))
                    except Exception:
                        log.exception("A photo could not be read")
                        return events.ReaderFailure(page.photo)
        # Each old entry keeps the text that the table left it with in its own round.
        others = (each for each in reversed(game.rounds) if each is not round_)
        earlier = (entry for each in others for sheet in each.sheets for entry in sheet.entries)
        pages = round_reader.settle([*scans, *_evidence(round_)], earlier)
        used = {entry.crop for sheet in pages.sheets for entry in sheet.entries}
        crops = (crop for each in scans for crop in each.scan.crops.items())
        self.album.put({name: jpeg for name, jpeg in crops if name in used})
        return events.RoundRead(job, by_seat(pages, places, len(round_.hand_ins)))

    def _look(self, photo: str) -> "Inspection":
        from kiosk.reading.photo import decode_photo

        return self.reader.look(decode_photo(self.album.get(photo) or b"", photo))

    def _keep(self, photo: str, impression: "Impression") -> None:
        self._impressions[photo] = impression
        self.album.keep_impression(photo, impression.to_bytes())

    def _remade(self, game: Game, photo: str) -> "Impression | None":
        try:
            inspection = self._look(photo)
        except BadInput as error:
            log.warning("A sheet cannot be remembered: %s", error)
            return None
        for round_ in game.rounds:
            for seat, hand_in in enumerate(round_.hand_ins):
                for number, page in enumerate(hand_in.pages):
                    if page.photo == photo:
                        entries = (x for x in round_.readings[seat].entries if x.page == number)
                        return inspection.remembered(entries, round_.earlier + round_.letter)
        return inspection.impression


def initials(scanned: "Scanned") -> str:
    """As `Page.initials`."""
    return "".join(writing.candidates[0].initial for writing in scanned.scan.writings)


def _evidence(round_: Round) -> list[Sheet]:
    """What the round has already that needs no reading: typed lists, and settled sheets."""
    found = []
    for hand_in, sheet in zip(round_.hand_ins, round_.sheets, strict=True):
        if any(page.is_settled for page in hand_in.pages):
            found.append(Sheet(tuple(entry for entry in sheet.entries if entry.text)))
        found += [p.sheet for p in hand_in.pages if p.sheet and not p.photo and not p.is_settled]
    return found
