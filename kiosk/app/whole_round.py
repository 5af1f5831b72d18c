"""Plays one round of a game from its sheets alone, with no display and no other thread."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kiosk.app.sheet_reader import SheetReader, initials
from kiosk.errors import BadInput
from kiosk.game.draft import StateDraft
from kiosk.game.effects import ReadingJob, StoreMove
from kiosk.game.handing_in import batch, pages, progress, reports, whose
from kiosk.game.moves import Move
from kiosk.game.record import Game
from kiosk.game.state import State
from kiosk.reading.context import RoundContext
from kiosk.reading.round_reader import Handed, check_sheet_count, parts_of
from kiosk.rules.hand_ins import Page
from kiosk.rules.sheets import Sheet

if TYPE_CHECKING:
    from kiosk.reading.memory import Part
    from kiosk.reading.photo import Photo


@dataclass(frozen=True, slots=True)
class Played:
    game: Game
    moves: list[Move]
    """What leads to `game`. None is stored yet."""
    round: int
    sheets: list[tuple[Handed, batch.Placed]]
    """In the order given. `Entry.page` in the round's `readings` says which entries each has."""


def play_round(
    game: Game,
    sheets: SheetReader,
    letter: str,
    files: "Iterable[tuple[str, str, Photo | Sheet]]",
    *,
    prior: Mapping[str, int] | None = None,
    split: bool = False,
) -> Played:
    """Each of `files` has its player's name or "", its own name, and its content.

    A game may begin with no seats. A photo with a problem is scored as it is.
    """
    draft = StateDraft(State(game), 0.0)
    number = batch.open_round(draft, letter)
    is_again = any(round_.letter == letter and round_.revealed for round_ in game.rounds)
    reader = _Files(draft.game, number, sheets, prior or {}, split=split, is_again=is_again)
    given = [each for file in files for each in reader.read(*file)]
    batch.check_letter(draft.game, number, given, reader.additions)
    placed = batch.hand_in(draft, number, given)
    progress.advance(draft, None)
    for effect in draft.effects:  # The list grows with what each answer leads to.
        if isinstance(effect, ReadingJob):
            before = draft.game
            reports.handle(draft, sheets.answer(effect, before, prior or {}))
            progress.advance(draft, before)
    if not draft.game.rounds[number].revealed:
        raise BadInput("--game: the table has been asked about a sheet, and has yet to answer")
    moves = [effect.move for effect in draft.effects if isinstance(effect, StoreMove)]
    return Played(draft.game, moves, number, list(zip(reader.handed, placed, strict=True)))


class _Files:
    """Reads files as they come, so that only one photo is in RAM at a time."""

    def __init__(
        self,
        game: Game,
        number: int,
        sheets: SheetReader,
        prior: Mapping[str, int],
        *,
        split: bool,
        is_again: bool,
    ) -> None:
        self._game, self._number, self._sheets, self._split = game, number, sheets, split
        self._letter = game.rounds[number].letter
        self._reader = sheets.for_round(game, self._letter, prior, split=split)
        self.handed = self._reader.sheets
        self._is_again = is_again
        self.additions: list[str] = []
        """If the round is given again: the photos' words that the game has not seen before."""

    def read(self, name: str, source: str, content: "Photo | Sheet") -> list[batch.Given]:
        if isinstance(content, Sheet):
            self.handed.append(Handed(source, content))
            return [batch.Given(source, pages.typed(self._game, content), name)]
        parts = parts_of(content, split=self._split)
        check_sheet_count(len(parts), source)
        return [self._read_part(name, source, part) for part in parts]

    def _read_part(self, name: str, source: str, part: "Part") -> batch.Given:
        from kiosk.reading.photo import encode_photo

        sheets, inspection = self._sheets, self._sheets.reader.look(part.photo)
        known = sheets.impressions(self._game, whose.known(self._game, self._number))
        claims = inspection.claims(known)
        if self._is_again:
            # With no letter, since the reader leans to the one that it is told.
            plain = RoundContext(None, language=self._reader.context.language)
            added = sheets.reader.scan_new(inspection, plain, known).scan.writings
            self.additions += (writing.candidates[0].text for writing in added)
        handed = self._reader.add_part(source, part, inspection)
        if handed.same_as is not None or isinstance(handed.sheet, Sheet):
            return batch.Given(source, Page(), name, same_as=handed.same_as)
        photo = sheets.album.keep_photo(encode_photo(part.photo))
        sheets.note(self._letter, photo, handed.sheet)
        return batch.Given(source, Page(photo, initials=initials(handed.sheet)), name, claims)
