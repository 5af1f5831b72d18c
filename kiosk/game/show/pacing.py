"""Moves the playhead: by the clock, by the button, and after whatever else has happened."""

from dataclasses import replace
from typing import Any

from kiosk.game import events
from kiosk.game.draft import StateDraft
from kiosk.game.effects import Cue, Refusal
from kiosk.game.handing_in import whose
from kiosk.game.record import Phase
from kiosk.game.reviewing import offers, review
from kiosk.game.show import reach, script
from kiosk.game.show.beats import Beat, BeatKind, Playhead
from kiosk.game.state import OpenMenu, State, Topic

LONGEST_PRESS_S = 3.0
"""A button that is stuck down keeps a beat on show for no longer."""


def _amend(draft: StateDraft, **changes: Any) -> None:
    if draft.state.playhead:
        draft.set(playhead=replace(draft.state.playhead, **changes))


def _play(draft: StateDraft, beats: tuple[Beat, ...], index: int) -> None:
    beat = beats[index]
    draft.show(Phase.SHOW, beat.seat)
    draft.set(playhead=Playhead(beats, index, draft.now_s))
    draft.set(leaf=beat.number if beat.kind is BeatKind.LIST else 0)


def _play_or_end(draft: StateDraft, head: Playhead, index: int) -> None:
    if index < len(head.beats):
        _play(draft, head.beats, index)
        draft.emit(Cue.POINTS if head.beats[index].kind is BeatKind.NAME else Cue.STEP)
    else:
        review.past_the_words(draft)


def tick(draft: StateDraft) -> None:
    """The beat's time to land or to end has come."""
    head = draft.state.playhead
    if head and head.has_landed:
        _play_or_end(draft, head, head.index + 1)
    elif head:
        _amend(draft, has_landed=True)
        if cue := script.landing_cue(draft.game.round, head.beat):
            draft.emit(cue)


def press(draft: StateDraft) -> None:
    """The button has gone down. Whether it is a tap or a hold, it is about the beat on show."""
    _amend(draft, kept_until_s=draft.now_s + LONGEST_PRESS_S)


def skip(draft: StateDraft) -> None:
    """To the next list, so that a table in a hurry still sees every word."""
    if head := draft.state.playhead:
        later = range(head.index + 1, len(head.beats))
        index = next((n for n in later if head.beats[n].kind is BeatKind.LIST), len(head.beats))
        _play_or_end(draft, head, index)


def stop(draft: StateDraft) -> None:
    """Open what is on show, to challenge or correct it."""
    head, number = draft.state.playhead, len(draft.game.rounds) - 1
    if head and head.beat.kind is BeatKind.WORD:
        draft.open(OpenMenu(Topic.WORD, round=number, entry=head.beat.entries[0]))
    elif head and head.beat.kind is BeatKind.LIST:
        draft.open(OpenMenu(Topic.WORDS, round=number))
    else:
        draft.open(OpenMenu(Topic.MAIN))
    draft.emit(Cue.CHOOSE)


def handle(draft: StateDraft, order: events.ShowOrder) -> Refusal | None:
    """From the host's page. Like any of its orders, it closes the kiosk's menus."""
    head = draft.state.playhead
    if head is None or draft.game.vote:
        return Refusal.NOT_NOW
    draft.set(menus=(), offers_resume=False)
    match order.action:
        case "skip":
            skip(draft)
        case "end":
            review.past_the_words(draft)
        case "go_on":
            _amend(draft, is_paused=False)
        case "stop":
            played = [beat.name for beat in head.beats[: head.index]]
            if order.beat in played:
                _play(draft, head.beats, played.index(order.beat))
            _amend(draft, is_paused=True)
    return None


def is_too_early(state: State, event: events.Event) -> bool:
    """Before the show reaches a word, only its writer's phone may act on it, and not by a vote."""
    if not isinstance(event, events.OfferTaken) or event.phone is None:
        return False
    if event.entry not in reach.unreached(state, event.round):
        return False
    seat = event.entry[0]
    if event.phone not in state.game.seats[seat].phones:
        return True
    offered = offers.offered(state.game, event.round, event.entry, seat)
    return any(offer.is_vote for offer in offered if offer.key == event.key)


def follow(draft: StateDraft, before: State, event: events.Event | None = None) -> None:
    """Bring the playhead into line with the game, after every event."""
    state = draft.state
    if state.game.phase is not Phase.SHOW:
        if state.playhead:
            draft.set(playhead=None)
    else:
        head = state.playhead
        if head is None or head.beat.seat != state.game.seat or _basis(state) != _basis(before):
            _find_place(draft, before)
        if isinstance(event, events.Gesture):
            _amend(draft, kept_until_s=0.0)
        _stop_or_go_on(draft)


def _basis(state: State) -> object:
    """What the script is made from."""
    return state.game.rounds, state.game.seats, state.game.settings, state.words_per_leaf


def _find_place(draft: StateDraft, before: State) -> None:
    """In the script as the game now makes it: the same beat, or the next one that is left."""
    game, head = draft.game, draft.state.playhead
    beats = script.script(game, draft.state.words_per_leaf)
    turn = [n for n, beat in enumerate(beats) if beat.seat == game.seat]
    if not turn:
        review.past_the_words(draft)
        draft.set(playhead=None)
    elif head and head.beat.seat == game.seat:
        index = next((n for n in turn if beats[n].place >= head.beat.place), turn[-1])
        if beats[index].place != head.beat.place:
            _play(draft, beats, index)
        _amend(draft, beats=beats, index=index, is_paused=head.is_paused)
    else:
        has_gone_back = head or before.game.phase in (Phase.HAND_SCORE, Phase.STANDINGS)
        lists = [n for n in turn if beats[n].kind is BeatKind.LIST]
        _play(draft, beats, lists[-1] if has_gone_back else turn[0])


def _stop_or_go_on(draft: StateDraft) -> None:
    """A beat that was stopped lands again, with whatever has been decided about it."""
    state, head = draft.state, draft.state.playhead
    if head is None:
        return
    prompt = state.game.vote or whose.asked_about(state.game)
    is_stopped = bool(state.menus or prompt or state.offers_resume or head.is_paused)
    if is_stopped and not head.is_stopped:
        _amend(draft, is_stopped=True)
    elif head.is_stopped and not is_stopped:
        _amend(draft, is_stopped=False, has_landed=False, since_s=draft.now_s - head.beat.lands_s)
