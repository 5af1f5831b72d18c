"""A running game's photos: keeping them, having them read, and putting them away."""

import time
from collections.abc import Callable
from datetime import date
from functools import partial

from kiosk.app.sheet_reader import SheetReader
from kiosk.app.worker import ReaderThreads
from kiosk.game.effects import ReadingJob, ReadPhoto, ReadRound, RecognisePhoto
from kiosk.game.events import Event, InkGone
from kiosk.game.handing_in import whose
from kiosk.game.moves import EveningBegun, GameOpened, LetterDrawn, Move
from kiosk.game.pictures import things
from kiosk.game.record import Game, Phase
from kiosk.reading.reader import Reader
from kiosk.store.album import Album, loose_albums
from kiosk.store.games import Store

RESUMABLE_DEMOS = 3
"""So many unfinished demos keep their pictures, the latest ones."""
_DAY_BEGINS_S = 5 * 3600
"""An evening that runs past midnight is still the same day."""


class Paperwork:
    """`report` puts the reader's events on the game's queue."""

    def __init__(
        self, store: Store, reader: Reader, report: Callable[[Event], object], *, is_demo: bool
    ) -> None:
        self.reading = ReaderThreads(reader)
        self._store = store
        self._report = report
        self._is_demo = is_demo
        self._sheets = self._for_this_game()
        self._warmed_for: tuple[str, bool] | None = None
        self._is_starting = True

    @property
    def album(self) -> Album:
        return self._sheets.album

    def warm_up(self, game: Game) -> None:
        settings = game.settings
        needs = settings.language, settings.scoring == "camera"
        if self._warmed_for is None and game.phase is not Phase.FINISHED:
            self._load_memory(game)
        if needs != self._warmed_for:
            self._warmed_for = needs
            self.reading.warm_up(needs[0], models=needs[1])

    def follow(self, moves: list[Move], game: Game) -> None:
        """Do what these moves, which led to `game`, call for."""
        kinds = set(map(type, moves))
        if self._is_starting and self._is_of_an_earlier_day():
            own = () if game.phase is Phase.FINISHED else whose.known(game, -1)
            self.album.keep_only_ink(set(own) - set(game.kept_sheets))
        if EveningBegun in kinds:
            self.album.keep_only_ink(set(whose.known(game, -1)))
        if self._is_starting or GameOpened in kinds:
            self._is_starting = False
            if gone := tuple(x for x in game.kept_sheets if not self.album.impression(x)):
                self._report(InkGone(gone))
        if kinds & {LetterDrawn, GameOpened}:
            self.reading.reading.do(self._sheets.forget_scans)
            self._load_memory(game)
            self.album.free_memory()
        if game.phase is Phase.FINISHED and not game.settings.keep_photos and not game.arrivals:
            self.album.drop_photos()

    def read(self, job: ReadingJob, game: Game) -> None:
        sheets, prior = self._sheets, self._prior(game, job)
        is_quick = isinstance(job, RecognisePhoto)
        worker = self.reading.recognising if is_quick else self.reading.reading
        worker.do(lambda: self._report(sheets.answer(job, game, prior)))

    def change_game(self, old_id: int, old: Game, new: Game) -> None:
        """The guests who stay keep their handwritten names, and all sheets their ink."""
        before, self._sheets = self.album, self._for_this_game()
        seats = [each for seat in new.seats for each in (seat, *seat.players)]
        names = [seat.signature for seat in seats if seat.signature]
        if pictures := {name: jpeg for name in names if (jpeg := before.get(name))}:
            self.album.put(pictures)
        for photo in new.kept_sheets:
            if ink := before.impression(photo):
                self.album.keep_impression(photo, ink)
        self._put_away(old_id, old, before)

    def _for_this_game(self) -> SheetReader:
        album = Album(self._store.folder, self._store.game_id)
        return SheetReader(album, self.reading.reader, self.reading.lock)

    def _load_memory(self, game: Game) -> None:
        if game.rounds and game.settings.scoring == "camera":
            self.reading.recognising.do(partial(self._sheets.begin_round, game))

    def _is_of_an_earlier_day(self) -> bool:
        times_s = self.album.changed_s(), time.time()
        then, now = (date.fromtimestamp(max(0, each - _DAY_BEGINS_S)) for each in times_s)
        return then < now

    def _prior(self, game: Game, job: ReadingJob) -> dict[str, int]:
        """The words that the round's picture holds, or has had before."""
        letter = job.letter if isinstance(job, ReadPhoto | ReadRound) else None
        round_ = next((each for each in game.rounds if each.letter == letter), None)
        if round_ and round_.dealt:
            return things.prior(round_)
        return (
            self._store.prior(round_.language, round_.picture)
            if round_ and not self._is_demo
            else {}
        )

    def _put_away(self, game_id: int, game: Game, album: Album) -> None:
        if game_id and not self._is_demo:
            self._store.learn_words(game_id, game)
        if game_id and not game.settings.keep_photos:
            album.clear()
        elif game_id:
            album.keep_only_ink(set())
            album.mark_kept()

    def sweep(self) -> None:
        """Finish putting away a game if the power went in the middle of it, and clear old demos."""
        unfinished = 0
        for game_id in sorted(loose_albums(self._store.folder), reverse=True):
            stored = self._store.game(game_id) if game_id != self._store.game_id else None
            album = Album(self._store.folder, game_id)
            if stored and stored.demo_seed is not None:
                unfinished += stored.game.phase is not Phase.FINISHED
                if stored.game.phase is Phase.FINISHED or unfinished > RESUMABLE_DEMOS:
                    album.clear()
            elif stored and not self._is_demo:
                self._put_away(game_id, stored.game, album)
