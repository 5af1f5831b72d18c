"""A running game's photos: keeping them, having them read, and putting them away."""

from collections.abc import Callable

from kiosk.app.reading_queue import ReadingQueue
from kiosk.app.sheet_memory import SheetMemory
from kiosk.game.effects import (
    ReadingJob,
    ReadName,
    ReadPhoto,
    ReadRound,
    RecognisePhoto,
)
from kiosk.game.events import Event
from kiosk.game.moves import GameOpened, LetterDrawn, Move
from kiosk.game.record import Game, Phase
from kiosk.reading.context import RoundContext
from kiosk.reading.reader import Reader
from kiosk.rules.rounds import Round
from kiosk.store.album import Album, loose_albums
from kiosk.store.games import Store

RESUMABLE_DEMOS = 3
"""So many unfinished demos keep their pictures, the latest ones."""


class Paperwork:
    """`report` puts the reader's events on the game's queue."""

    def __init__(
        self, store: Store, reader: Reader, report: Callable[[Event], object], *, is_demo: bool
    ) -> None:
        self.reading = ReadingQueue(reader, report)
        self._store = store
        self._is_demo = is_demo
        self._memory = SheetMemory(Album(store.folder, store.game_id), reader)
        self._warmed_for: tuple[str, bool] | None = None

    @property
    def album(self) -> Album:
        return self._memory.album

    def warm_up(self, game: Game) -> None:
        settings = game.settings
        needs = settings.language, settings.scoring == "camera"
        if self._warmed_for is None and game.phase is not Phase.FINISHED:
            self.reading.load_memory(self._memory, game)
        if needs != self._warmed_for:
            self._warmed_for = needs
            self.reading.warm_up(needs[0], models=needs[1])

    def follow(self, moves: list[Move], game: Game) -> None:
        """Do what these moves, which led to `game`, call for."""
        if any(isinstance(move, LetterDrawn | GameOpened) for move in moves):
            self.reading.begin_round(self._memory, game)
            self.album.free_memory()
        if game.phase is Phase.FINISHED and not game.settings.keep_photos:
            self.album.drop_photos()

    def read(self, job: ReadingJob, game: Game) -> None:
        reading, memory = self.reading, self._memory
        match job:
            case ReadName(photo):
                reading.read_name(memory, game, photo)
            case RecognisePhoto(photo):
                reading.recognise(memory, game, photo)
            case ReadPhoto(round_, photo):
                reading.read_photo(memory, game, photo, self._context(game, round_))
            case ReadRound(round_):
                reading.read_round(memory, game, round_, self._context(game, round_))

    def change_game(self, old_id: int, old: Game, new: Game) -> None:
        """The guests who stay keep their handwritten names."""
        album = Album(self._store.folder, self._store.game_id)
        seats = [each for seat in new.seats for each in (seat, *seat.players)]
        names = [seat.signature for seat in seats if seat.signature]
        if pictures := {name: jpeg for name in names if (jpeg := self.album.get(name))}:
            album.put(pictures)
        self._put_away(old_id, old, self.album)
        self._memory = SheetMemory(album, self.reading.reader)

    def _put_away(self, game_id: int, game: Game, album: Album) -> None:
        if game_id and not self._is_demo:
            self._store.learn_words(game_id, game)
        if game_id and not game.settings.keep_photos:
            album.clear()
        elif game_id:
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

    def _context(self, game: Game, round_: Round) -> RoundContext:
        prior = {} if self._is_demo else self._store.prior(round_.language, round_.picture)
        earlier = round_.earlier + game.redrawn
        return RoundContext(round_.letter, earlier, round_.language, prior)
