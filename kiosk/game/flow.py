"""From the lobby to the end of the time, and from one round or game to the next."""

import random
from typing import Any

from kiosk.game import handing_in
from kiosk.game.effects import Cue, Errand
from kiosk.game.moves import (
    DeckShuffled,
    GameOpened,
    LetterDrawn,
    PictureChosen,
    RoundDropped,
    RoundRevealed,
    SandNoted,
    SeatsChanged,
    SettingsChanged,
    SheetHandedIn,
    VoteChanged,
)
from kiosk.game.phrases import phrase
from kiosk.game.record import COLLECTING, REVIEWING, WRITING, Phase
from kiosk.game.rounds import Stage
from kiosk.game.seats import lay_table, newcomer, staying
from kiosk.game.settings import PICTURES
from kiosk.game.state import COUNT_IN_S, WARNING_S
from kiosk.game.turn import Turn


def change_settings(turn: Turn, **changes: Any) -> None:
    settings = turn.game.settings.changed(**changes)
    if settings.players != changes.get("players", turn.game.settings.players):
        turn.notify(phrase("notice-players", count=settings.players))
    turn.record(SettingsChanged(settings))
    if turn.state.next_settings:
        turn.set(next_settings=turn.state.next_settings.changed(**changes))
    if turn.game.phase is Phase.LOBBY and changes.keys() & {"players", "teams", "team_sheets"}:
        turn.record(SeatsChanged(lay_table(settings, turn.game.seats)))


def add_player(turn: Turn) -> bool:
    """Seat one more player from the next round on, if there is room."""
    game = turn.game
    seat = newcomer(game.seats, game.settings)
    if seat is None:
        return False
    turn.record(SeatsChanged((*game.seats, seat)))
    if game.phase is Phase.LOBBY:
        turn.record(SettingsChanged(game.settings.changed(players=len(turn.game.seats))))
    return True


def start_game(turn: Turn) -> None:
    turn.record(DeckShuffled(turn.game.settings.shuffled_deck(turn.state.seed)))
    turn.set(seed=random.Random(turn.state.seed).getrandbits(63))
    _announce_round(turn)


def next_round(turn: Turn) -> None:
    if turn.game.is_last_round:
        finish_game(turn)
    else:
        turn.record(PictureChosen(turn.game.picture % PICTURES + 1))
        _announce_round(turn)


def _announce_round(turn: Turn) -> None:
    turn.show(Phase.PICTURE if turn.game.settings.pictures == "choice" else Phase.READY)


def choose_picture(turn: Turn, picture: int) -> None:
    turn.record(PictureChosen(picture))
    turn.show(Phase.READY)


def start_round(turn: Turn) -> None:
    settings = turn.game.settings
    sand_s = float(settings.hourglass_s * settings.turns)
    turn.record(LetterDrawn(turn.game.deck[0]))
    turn.record(SandNoted(sand_s, sand_s))
    turn.show(Phase.COUNT_IN)
    turn.set(deadline_s=turn.now_s + COUNT_IN_S, ticked_s=turn.now_s)
    turn.emit(Cue.COUNT)


def redraw(turn: Turn) -> None:
    turn.record(RoundDropped())
    start_round(turn)


def run_sand(turn: Turn) -> None:
    turn.show(Phase.COUNTDOWN)
    turn.set(deadline_s=turn.now_s + turn.game.sand_s, ticked_s=turn.now_s)
    turn.emit(Cue.GO)


def tick(turn: Turn) -> None:
    """Let the count-in or the sand run up to the present."""
    left_s = turn.state.left_s(turn.now_s)
    turn.set(ticked_s=turn.now_s)
    if turn.game.phase is Phase.COUNT_IN:
        run_sand(turn) if left_s <= 0 else turn.emit(Cue.COUNT)
    elif left_s <= 0:
        end_time(turn)
    else:
        if round(left_s, 3) <= WARNING_S < turn.game.sand_s:
            turn.emit(Cue.TEN_SECONDS)
        _note_sand(turn)


def _note_sand(turn: Turn) -> None:
    turn.record(SandNoted(round(turn.state.left_s(turn.now_s), 3), turn.game.full_sand_s))


def pause(turn: Turn) -> None:
    if turn.game.phase is Phase.COUNTDOWN:
        _note_sand(turn)
    turn.show(Phase.PAUSED)


def turn_again(turn: Turn) -> None:
    """Add one turn of the hourglass to what is left."""
    sand_s = turn.game.sand_s + turn.game.settings.hourglass_s
    turn.record(SandNoted(sand_s, max(sand_s, turn.game.full_sand_s)))
    run_sand(turn)


def end_time(turn: Turn) -> None:
    turn.record(SandNoted(0.0, turn.game.full_sand_s))
    turn.emit(Cue.TIME_UP)
    if turn.game.settings.scoring == "camera":
        handing_in.call_next(turn)
    else:
        turn.show(Phase.TIME_UP)


def after_time_up(turn: Turn) -> None:
    if turn.game.settings.scoring == "none":
        next_round(turn)
    else:
        handing_in.all_by_hand(turn)


def finish_game(turn: Turn) -> None:
    """End the game here. A round whose sheets are not all in does not count."""
    if turn.game.vote:
        turn.record(VoteChanged(None))
    if turn.game.round.first_hand_ins:
        for seat, first in enumerate(turn.game.round.first_hand_ins):
            turn.record(SheetHandedIn(seat, first))
        turn.record(RoundRevealed(turn.game.round.readings))
    round_ = turn.game.round
    is_uncounted = any(round_.counted(seat) is None for seat in round_.seats_at(Stage.BY_HAND))
    is_in_play = turn.game.phase in (*WRITING, *COLLECTING, *REVIEWING)
    if is_in_play and (is_uncounted or not round_.revealed):
        turn.record(RoundDropped())
    turn.show(Phase.FINISHED)
    turn.emit(Cue.WINNER)


def new_game(turn: Turn) -> None:
    """Back to the lobby, with the same settings and those who have not left."""
    game = turn.game
    settings = turn.state.next_settings or game.settings
    if settings.players == game.settings.players and not game.settings.one_sheet_a_team:
        settings = settings.changed(players=len(staying(game.seats)))
    turn.record(GameOpened(settings, lay_table(settings, game.seats)))
    explains = turn.state.explains and (turn.state.offers_resume or not game.is_last_round)
    turn.set(pages=(), offers_resume=False, explains=explains, is_capturing=False, count=None)
    turn.set(next_settings=None)


def rematch(turn: Turn) -> None:
    new_game(turn)
    start_game(turn)


def leave(turn: Turn, errand: Errand) -> None:
    """Switch off or quit. A finished game is put away, so the next evening starts afresh."""
    if turn.game.phase is Phase.FINISHED:
        new_game(turn)
    turn.close_menus()
    turn.emit(errand)
