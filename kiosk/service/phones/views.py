"""What phones may know of a game. Whatever is not built here never leaves the kiosk.

Words come only from rounds that are revealed. The deck, photos and phones' ids are never included.
"""

from pydantic import BaseModel, Field

from kiosk.game import phones, results
from kiosk.game.handing_in import from_phones, whose
from kiosk.game.phrases import RULES, entry_name, ruling_name, seat_name, word_name
from kiosk.game.record import BEFORE_A_ROUND, WRITING, Game, Phase
from kiosk.game.reviewing import approvals, offers
from kiosk.rules.hand_ins import Stage
from kiosk.rules.rounds import Round
from kiosk.rules.rulings import Approval, Reason, Ruling
from kiosk.rules.seats import Presence, newcomer, playing
from kiosk.rules.sheets import EntryRef, Problem, Status
from kiosk.service.phones.recap import FindView, SideView, game_id, recap_view, side_views
from kiosk.text import render

_MAX_READINGS = 4


class SeatView(BaseModel):
    name: str
    is_named: bool = Field(description="False if `name` is only the seat's number.")
    signature: str | None = Field(description="Its handwritten name, in /api/signatures.")
    team: int | None
    presence: Presence
    has_phone: bool
    phones: int = Field(description="How many act for it.")
    takes_phone: bool = Field(description="It is free, or a team's with room for another phone.")
    stage: Stage | None = Field(description="How far its sheet of the latest round has come.")
    problem: Problem | None
    is_doubted: bool = Field(
        description="Its photo shows no word of this round. Is it the right one?"
    )
    may_hand_in: bool
    may_add_photo: bool = Field(description="A further page. After the reveal, it is asked about.")
    pages: int = Field(description="How many it has in.")


class WordView(BaseModel):
    seat: int
    entry: int
    text: str
    readings: list[str | None] = Field(description="What it may say; null is crossed out.")
    crop: str | None
    status: Status | None = Field(description="Null for one's own word until the show reaches it.")
    points: int
    ask: bool = Field(description="Its writer should say which of the readings it is.")
    shared_with: list[int] = Field(description="The other seats that have this word.")


class Change(BaseModel):
    text: str
    undone: bool
    by: int | None = Field(description="The seat whose phone made it.")
    waits: bool = Field(description="For the host's approval. Until then it is `undone`.")


class RoundView(BaseModel):
    """A round whose sheets are all in."""

    round: int
    letter: str
    points: list[int]
    extras: list[int] = Field(description="How much of `points` is not for words, as a handicap.")
    words: list[WordView]
    shared: list[list[EntryRef]]
    headings: list[str] = Field(description="For each of `shared`, its right spelling.")
    changes: list[Change]
    next_entry: list[int | None] = Field(
        description="For each seat, the entry to correct in order to add a missed word."
    )


class RoundTitle(BaseModel):
    round: int
    letter: str
    revision: int = Field(description="Changes with each ruling, undo and new page.")


class VoteView(BaseModel):
    round: int
    entries: list[EntryRef]
    crops: list[str | None]
    word: str
    reason: Reason
    by: int | None
    voters: list[int]
    stands: list[int]
    falls: list[int]


class GameView(BaseModel):
    """The same for every phone. Seats, rounds and entries are counted from 0."""

    id: str | None = Field(description="Tells this game from any other. Null in the lobby.")
    language: str
    phase: Phase
    round: int = Field(description="The round in play, or the coming one.")
    round_count: int
    picture: int
    letter: str | None = Field(description="Null before a round, in the count-in and in a pause.")
    full_sand_s: float
    takes_sheets: bool
    tie: str
    seats: list[SeatView]
    has_room: bool
    may_rule: bool = Field(description="Corrections and challenges are open.")
    rounds: list[RoundTitle]
    latest: RoundView | None
    standings: list[SideView] = Field(
        description="They keep the winner secret, as the screen does."
    )
    board: list[SideView] = Field(description="The same as `standings`.")
    rules: list[tuple[str, str]] = Field(description="While the kiosk teaches them, with examples.")
    vote: VoteView | None
    finds: list[FindView] = Field(description="Each seat's best word, once the game is over.")


def game_view(game: Game) -> GameView:
    revealed = [number for number, round_ in enumerate(game.rounds) if round_.revealed]
    hides_letter = game.phase in (*BEFORE_A_ROUND, Phase.FINISHED, Phase.COUNT_IN, Phase.PAUSED)
    sides = side_views(game, results.board(game))
    return GameView(
        id=None if game.phase is Phase.LOBBY else game_id(game),
        language=game.settings.language,
        phase=game.phase,
        round=game.round_number - 1,
        round_count=game.settings.round_count,
        picture=game.picture,
        letter=None if hides_letter else game.round.letter,
        full_sand_s=game.full_sand_s,
        takes_sheets=game.settings.scoring == "camera",
        tie=game.settings.tie,
        seats=[_seat_view(game, seat) for seat in range(len(game.seats))],
        has_room=newcomer(game.seats, game.settings) is not None,
        may_rule=any(
            offers.may_rule(game, n, seat) for n in revealed for seat in range(len(game.seats))
        ),
        rounds=[_round_title(game.rounds[number], number) for number in revealed],
        latest=round_view(game, revealed[-1]) if revealed and game.phase not in WRITING else None,
        standings=sides,
        board=sides,
        rules=_rules(game) if game.phase is Phase.RULES else [],
        vote=_vote_view(game),
        finds=recap_view(game).finds if game.phase is Phase.FINISHED else [],
    )


def _rules(game: Game) -> list[tuple[str, str]]:
    language = game.settings.language
    return [(render(language, rule), render(language, example)) for rule, example in RULES]


def revealed_round(game: Game, number: int) -> Round | None:
    is_shown = 0 <= number < len(game.rounds) and game.rounds[number].revealed
    return game.rounds[number] if is_shown else None


def round_view(game: Game, number: int) -> RoundView | None:
    """None while the round's words are secret."""
    round_ = revealed_round(game, number)
    if round_ is None:
        return None
    language, waiting = game.settings.language, approvals.waiting(round_)
    doubts = {question.entry: list(question.readings) for question in round_.open_questions}
    sharers = {ref: [seat for seat, _ in word] for word in round_.shared_words for ref in word}
    return RoundView(
        round=number,
        letter=round_.letter,
        points=list(round_.points),
        extras=[
            points - sum(mark.points for mark in marks)
            for points, marks in zip(round_.points, round_.marks, strict=True)
        ],
        words=[
            _word_view(round_, ref, doubts.get(ref), sharers.get(ref, []), language)
            for ref in round_.refs()
        ],
        shared=[list(word) for word in round_.shared_words],
        headings=[render(language, word_name(round_.heading(w[0]))) for w in round_.shared_words],
        changes=[
            Change(
                text=render(language, ruling_name(game, ruling)),
                undone=ruling.undone,
                by=ruling.by,
                waits=serial in waiting,
            )
            for serial, ruling in enumerate(round_.rulings)
        ],
        next_entry=[phones.next_entry(round_, seat) for seat in range(len(round_.sheets))],
    )


def _word_view(
    round_: Round, ref: EntryRef, doubt: list[str | None] | None, sharers: list[int], language: str
) -> WordView:
    entry, mark = round_.entry(ref), round_.mark(ref)
    likely: list[str | None] = [text for text in (entry.text, *entry.alternatives) if text]
    return WordView(
        seat=ref[0],
        entry=ref[1],
        text=entry.text or render(language, entry_name(entry)),
        readings=doubt or likely[:_MAX_READINGS],
        crop=entry.crop,
        status=mark.status,
        points=mark.points,
        ask=doubt is not None,
        shared_with=sorted(set(sharers) - {ref[0]}),
    )


def _seat_view(game: Game, number: int) -> SeatView:
    seat = game.seats[number]
    hand_ins = game.round.hand_ins if game.rounds else ()
    hand_in = hand_ins[number] if number < len(hand_ins) else None
    return SeatView(
        name=render(game.settings.language, seat_name(game, number)),
        is_named=bool(seat.name),
        signature=seat.handwriting,
        team=None if game.settings.one_sheet_a_team else seat.team,
        presence=seat.presence,
        has_phone=seat.phone is not None,
        phones=len(seat.phones),
        takes_phone=seat.takes_phone,
        pages=len(hand_in.pages) if hand_in else 0,
        stage=whose.stage(game, number) if hand_in else None,
        problem=hand_in.problem if hand_in else None,
        is_doubted=bool(hand_in and hand_in.is_doubted),
        may_hand_in=from_phones.may_hand_in(game, number),
        may_add_photo=from_phones.may_add_photo(game, number),
    )


def _round_title(round_: Round, number: int) -> RoundTitle:
    revision = sum(1 + _steps(ruling) for ruling in round_.rulings) + round_.amendments
    return RoundTitle(round=number, letter=round_.letter, revision=revision)


def _steps(ruling: Ruling) -> int:
    """How often it has been decided again since it was made."""
    if ruling.approval in (None, Approval.GIVEN):
        return ruling.undone + (ruling.approval is Approval.GIVEN)
    return int(ruling.approval is Approval.REFUSED)


def _vote_view(game: Game) -> VoteView | None:
    vote = game.vote
    if vote is None or (round_ := revealed_round(game, vote.round)) is None:
        return None
    return VoteView(
        round=vote.round,
        entries=list(vote.entries),
        crops=[round_.entry(ref).crop for ref in vote.entries],
        word=render(game.settings.language, word_name(round_.heading(vote.entries[0]))),
        reason=vote.reason,
        by=vote.by,
        voters=list(playing(game.seats)),
        stands=list(vote.stands),
        falls=list(vote.falls),
    )
