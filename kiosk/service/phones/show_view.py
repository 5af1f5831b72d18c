"""The beat on show, from which the host's page and the phones play it in step with the kiosk."""

import base64
from collections.abc import Callable

from pydantic import BaseModel, Field

from kiosk.game import results
from kiosk.game.effects import Cue
from kiosk.game.phrases import Phrase, side_name, word_name
from kiosk.game.record import Game
from kiosk.game.show import script, wording
from kiosk.game.show.beats import Beat, BeatKind
from kiosk.game.state import State
from kiosk.rules.sheets import Box, EntryRef, Status
from kiosk.text import render


class SlipView(BaseModel):
    seat: int
    entry: int
    text: str
    crop: str | None
    jpeg: str | None = Field(description="For a `word` beat: the crop itself, in base64.")
    status: Status
    points: int


class ThingView(BaseModel):
    name: str
    box: Box = Field(description="Left, top, right and bottom, in the picture's pixels.")


class ScoreView(BaseModel):
    name: str
    seats: list[int]
    before: int
    after: int


class ShowView(BaseModel):
    id: str = Field(description="Names the beat, for /api/host/show.")
    round: int
    index: int
    count: int
    kind: BeatKind
    seat: int = Field(description="Whose turn it is.")
    elapsed_s: float = Field(description="How far the beat has played, as this is sent.")
    lands_s: float = Field(description="Until then, show only the first slip and `before`.")
    duration_s: float
    is_stopped: bool = Field(description="By a menu at the kiosk, a vote or the host.")
    is_paused: bool = Field(description="The host has stopped it, and can let it go on.")
    word: str | None = Field(description="Null too if it is known only by its handwriting.")
    outcome: Status | None = Field(description="Of a word: unique, shared or rejected.")
    slips: list[SlipView]
    things: list[ThingView] = Field(description="To light in a built-in scene.")
    line: str | None = Field(description="What to say as it lands.")
    lead_line: str | None = Field(description="Set if it changes the leader.")
    scores: list[ScoreView] = Field(description="Of each player or team, in seat order.")
    leader_before: int | None
    leader: int | None = Field(description="Which of `scores` is in front once it has landed.")
    is_secret: bool = Field(description="The last round: `scores` are not totals, but its own.")
    sound: Cue | None = Field(description="To play as it lands.")


def show_version(state: State) -> object:
    """Changes with the beat, and not as it plays."""
    head = state.playhead
    return head and (head.beat, head.since_s, head.is_stopped, head.is_paused)


def show_view(state: State, now_s: float, crop: Callable[[str], bytes | None]) -> ShowView | None:
    game, head = state.game, state.playhead
    if head is None:
        return None
    beat, round_ = head.beat, game.round
    is_word = beat.kind is BeatKind.WORD

    def say(text: Phrase | None) -> str | None:
        return render(game.settings.language, text) if text else None

    return ShowView(
        id=beat.name,
        round=len(game.rounds) - 1,
        index=head.index,
        count=len(head.beats),
        kind=beat.kind,
        seat=beat.seat,
        elapsed_s=round(head.age_s(now_s), 3),
        lands_s=beat.lands_s,
        duration_s=beat.duration_s,
        is_stopped=head.is_stopped,
        is_paused=head.is_paused,
        word=say(wording.label(round_, beat.entries[0]) if is_word else None),
        outcome=script.outcome(round_, beat) if is_word else None,
        slips=[_slip(game, ref, crop if is_word else None) for ref in beat.entries],
        things=[ThingView(name=name, box=x.box) for name, x in beat.lit],
        line=say(wording.line(game, beat)),
        lead_line=say(wording.lead_line(game, beat)),
        scores=_scores(game, beat),
        leader_before=beat.leader_before,
        leader=beat.leader,
        is_secret=results.is_winner_secret(game),
        sound=script.landing_cue(round_, beat),
    )


def _slip(game: Game, ref: EntryRef, crop: Callable[[str], bytes | None] | None) -> SlipView:
    entry, mark = game.round.entry(ref), game.round.mark(ref)
    jpeg = crop(entry.crop) if crop and entry.crop else None
    return SlipView(
        seat=ref[0],
        entry=ref[1],
        text=entry.text if entry.crop else render(game.settings.language, word_name(entry.text)),
        crop=entry.crop,
        jpeg=base64.b64encode(jpeg).decode() if jpeg else None,
        status=mark.status,
        points=mark.points,
    )


def _scores(game: Game, beat: Beat) -> list[ScoreView]:
    return [
        ScoreView(
            name=render(game.settings.language, side_name(game, side)),
            seats=list(side.seats),
            before=before,
            after=after,
        )
        for side, before, after in zip(script.sides(game), beat.before, beat.after, strict=True)
    ]
