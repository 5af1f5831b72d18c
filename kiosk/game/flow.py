"""From the lobby to the end of the time, and from one round or game to the next."""

import random
from typing import Any

from kiosk.game.draft import StateDraft
from kiosk.game.effects import Cue, Errand
from kiosk.game.handing_in import calling, letters, whose
from kiosk.game.moves import (
    DeckShuffled,
    GameOpened,
    LetterDrawn,
    PictureChosen,
    RoundDropped,
    SandNoted,
    SeatsChanged,
    SettingsChanged,
    VoteChanged,
)
from kiosk.game.phrases import phrase
from kiosk.game.pictures import dealing
from kiosk.game.record import COLLECTING, REVIEWING, WRITING, Phase
from kiosk.game.results import evening_after
from kiosk.game.reviewing import review
from kiosk.game.setting_up import seating
from kiosk.game.state import COUNT_IN_S, WARNING_S
from kiosk.rules.laying import lay_table, settings_for
from kiosk.rules.seats import newcomer
from kiosk.rules.settings import PICTURES

_SEATING = {"players", "teams", "team_sheets"}
_PICTURE_WAIT_S = 0.25


def change_settings(draft: StateDraft, **changes: Any) -> None:
    settings = draft.game.settings.changed(**changes)
    if settings.players != changes.get("players", draft.game.settings.players):
        draft.notify(phrase("notice-players", count=settings.players))
    if settings.teams != changes.get("teams", draft.game.settings.teams):
        draft.notify(phrase("notice-teams", players=settings.players, count=settings.teams))
    draft.record(SettingsChanged(settings))
    if draft.state.next_settings:
        draft.set(next_settings=draft.state.next_settings.changed(**changes))
    if draft.game.phase is Phase.LOBBY and changes.keys() & _SEATING:
        draft.record(SeatsChanged(lay_table(settings, draft.game.seats)))


def add_player(draft: StateDraft) -> bool:
    """Seat one more player from the next round on, if there is room."""
    game = draft.game
    seat = newcomer(game.seats, game.settings)
    if seat is None:
        return False
    seating.reseat(draft, (*game.seats, seat))
    return True


def start_game(draft: StateDraft) -> None:
    seed = draft.state.seed
    draft.record(DeckShuffled(draft.game.settings.shuffled_deck(seed), seed))
    draft.set(seed=random.Random(seed).getrandbits(63))
    # A tally from before the kiosk was last unplugged may be that of other guests.
    if draft.game.evening and draft.state.last_game:
        announce_round(draft)
    else:
        draft.show(Phase.RULES)


def next_round(draft: StateDraft) -> None:
    if draft.game.is_last_round:
        finish_game(draft)
    else:
        draft.record(PictureChosen(draft.game.picture % PICTURES + 1))
        announce_round(draft)


def announce_round(draft: StateDraft) -> None:
    draft.show(Phase.PICTURE if draft.game.settings.chooses_picture else Phase.READY)


def back_to_lobby(draft: StateDraft) -> None:
    """Before the first letter. Unlike a new game, this keeps the sheets that were signed."""
    draft.show(Phase.LOBBY)
    seating.reseat(draft, draft.game.seats)


def back_to_standings(draft: StateDraft) -> None:
    draft.record(PictureChosen(draft.game.round.picture))
    draft.show(Phase.STANDINGS)
    review.show_again(draft)


def choose_picture(draft: StateDraft, picture: int) -> None:
    draft.record(PictureChosen(picture))
    draft.show(Phase.READY)


def start_round(draft: StateDraft) -> None:
    settings = draft.game.settings
    sand_s = float(settings.hourglass_s * settings.turns)
    draft.record(LetterDrawn(draft.game.deck[0]))
    draft.record(SandNoted(sand_s, sand_s))
    draft.show(Phase.COUNT_IN)
    draft.set(deadline_s=draft.now_s + COUNT_IN_S, ticked_s=draft.now_s)
    draft.emit(Cue.COUNT)


def deal(draft: StateDraft, letter: str) -> None:
    """Start a round with the letter that the table drew from the box.

    If the last round's sheets are of that letter, it was tapped wrongly then, and is put right.
    """
    game = draft.game
    if game.rounds and letters.played_with(game) == letter:
        letters.change(draft, len(game.rounds) - 1, letter)
        return
    draft.record(DeckShuffled(letter + game.deck.replace(letter, ""), game.seed))
    start_round(draft)


def redraw(draft: StateDraft) -> None:
    draft.record(RoundDropped())
    if draft.game.settings.letter_cards == "box":
        draft.show(Phase.READY)
    else:
        start_round(draft)


def run_sand(draft: StateDraft) -> None:
    if dealing.is_awaited(draft.game):
        draft.show(Phase.COUNT_IN)
        draft.set(deadline_s=draft.now_s + _PICTURE_WAIT_S, ticked_s=draft.now_s)
        return
    draft.show(Phase.COUNTDOWN)
    draft.set(deadline_s=draft.now_s + draft.game.sand_s, ticked_s=draft.now_s)
    draft.emit(Cue.GO)


def tick(draft: StateDraft) -> None:
    """Let the count-in or the sand run up to the present."""
    left_s = draft.state.left_s(draft.now_s)
    draft.set(ticked_s=draft.now_s)
    if draft.game.phase is Phase.COUNT_IN:
        if left_s <= 0:
            run_sand(draft)
        else:
            draft.emit(Cue.COUNT)
    elif left_s <= 0:
        end_time(draft)
    else:
        if round(left_s, 3) <= WARNING_S < draft.game.sand_s:
            draft.emit(Cue.TEN_SECONDS)
        _note_sand(draft)


def _note_sand(draft: StateDraft) -> None:
    draft.record(SandNoted(round(draft.state.left_s(draft.now_s), 3), draft.game.full_sand_s))


def pause(draft: StateDraft) -> None:
    if draft.game.phase is Phase.COUNTDOWN:
        _note_sand(draft)
    draft.show(Phase.PAUSED)


def turn_again(draft: StateDraft) -> None:
    """Add one turn of the hourglass to what is left."""
    sand_s = draft.game.sand_s + draft.game.settings.hourglass_s
    draft.record(SandNoted(sand_s, max(sand_s, draft.game.full_sand_s)))
    run_sand(draft)


def end_time(draft: StateDraft) -> None:
    draft.record(SandNoted(0.0, draft.game.full_sand_s))
    draft.emit(Cue.TIME_UP)
    if draft.game.settings.scoring == "camera":
        calling.begin(draft)
    else:
        draft.show(Phase.TIME_UP)


def after_time_up(draft: StateDraft) -> None:
    if draft.game.settings.scoring == "none":
        next_round(draft)
    else:
        calling.all_by_hand(draft)


def finish_game(draft: StateDraft) -> None:
    """End the game here. A round whose sheets are not all in does not count."""
    if draft.game.vote:
        draft.record(VoteChanged(None))
    round_ = draft.game.round
    is_in_play = draft.game.phase in (*WRITING, *COLLECTING, *REVIEWING) or (
        draft.game.phase is Phase.TIME_UP and draft.game.settings.scoring != "none"
    )
    if is_in_play and (round_.uncounted or not round_.revealed):
        draft.record(RoundDropped())
    draft.show(Phase.FINISHED)
    draft.emit(Cue.WINNER)


def new_game(draft: StateDraft) -> None:
    """Back to the lobby, with the same settings and those who have not left."""
    game = draft.game
    settings = draft.state.next_settings or game.settings
    if all(getattr(settings, key) == getattr(game.settings, key) for key in _SEATING):
        settings = settings_for(game.seats, settings)
    seats, sheets = whose.kept_for_the_next_game(game)
    draft.record(GameOpened(settings, lay_table(settings, seats), evening_after(game), sheets))
    if game.rounds:
        draft.record(PictureChosen(game.round.picture % PICTURES + 1))
    explains = draft.state.explains and (draft.state.offers_resume or not game.is_last_round)
    draft.set(menus=(), offers_resume=False, explains=explains, is_capturing=False, count=None)
    draft.set(next_settings=None)
    if game.phase is Phase.FINISHED:
        draft.set(last_game=game)


def rematch(draft: StateDraft) -> None:
    new_game(draft)
    start_game(draft)
    announce_round(draft)


def leave(draft: StateDraft, errand: Errand) -> None:
    """Switch off or quit. A finished game is put away, so the next evening starts afresh."""
    if draft.game.phase is Phase.FINISHED:
        new_game(draft)
    if draft.game.phase is Phase.LOBBY:
        seating.begin_evening(draft)
        draft.record(PictureChosen(1))
    draft.close_menus()
    draft.emit(errand)
