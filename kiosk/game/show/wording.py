"""What the show and the awards say, the same on every screen."""

from kiosk.game import results
from kiosk.game.phrases import Phrase, phrase, plain, seat_name, side_name, word_name
from kiosk.game.record import Game
from kiosk.game.show import script
from kiosk.game.show.beats import Beat, BeatKind
from kiosk.rules.awards import Award, awards
from kiosk.rules.rounds import Round
from kiosk.rules.sheets import EntryRef, Status


def label(round_: Round, ref: EntryRef) -> Phrase | None:
    """None for a word that is known only by its handwriting."""
    heading = round_.heading(ref)
    return word_name(heading) if heading or not round_.entry(ref).crop else None


def members(game: Game, side: results.Standing) -> list[Phrase]:
    """The names of a team's players. Of a team with one sheet, those that were given."""
    if game.settings.one_sheet_a_team:
        return [plain(each.name) for each in game.seats[side.seats[0]].players if each.name]
    return [] if side.team is None else [seat_name(game, seat) for seat in side.seats]


def line(game: Game, beat: Beat) -> Phrase | None:
    """What is said once the beat has landed."""
    if beat.kind is BeatKind.NAME:
        return _position(game, beat)
    if beat.kind is BeatKind.MISSED:
        return phrase("show-missed")
    if beat.kind is not BeatKind.WORD:
        return None
    round_ = game.round
    status = script.outcome(round_, beat)
    writers = [ref[0] for ref in beat.entries if round_.mark(ref).counts]
    if status is Status.UNIQUE:
        return phrase("show-unique", name=seat_name(game, writers[0]))
    if status is Status.REJECTED:
        return phrase("status-rejected")
    if len(writers) == len(round_.seats) > 2:
        return phrase("show-everyone")
    return phrase("show-shared", count=len(writers))


def _position(game: Game, beat: Beat) -> Phrase | None:
    if beat.leader is None:
        return None
    own = next(n for n, side in enumerate(script.sides(game)) if beat.seat in side.seats)
    if own == beat.leader:
        return phrase("show-in-front")
    return phrase("show-behind", count=beat.after[beat.leader] - beat.after[own])


def lead_line(game: Game, beat: Beat) -> Phrase | None:
    if beat.leader is None or not beat.takes_lead:
        return None
    return phrase("show-takes-lead", name=side_name(game, script.sides(game)[beat.leader]))


def awards_of(game: Game) -> list[Award]:
    return awards(game.rounds, [side.seats for side in results.standings(game)])


def award_title(award: Award) -> Phrase:
    return phrase(f"award-{award.honour}")


def award_line(game: Game, award: Award) -> Phrase:
    """Why it was given."""
    return phrase(
        f"award-{award.honour}-why",
        count=award.count,
        letter=award.letter,
        word=word_name(award.entry.text) if award.entry else "",
        name="" if award.other is None else seat_name(game, award.other),
    )
