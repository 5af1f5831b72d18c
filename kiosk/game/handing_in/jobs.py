"""What the reader has yet to do. It follows from the stored game, so a restart loses none of it."""

from kiosk.game.effects import ReadingJob, ReadName, ReadPhoto, ReadRound, RecognisePhoto
from kiosk.game.record import Game, Phase
from kiosk.rules.rounds import Round


def photos_to_read(round_: Round) -> ReadRound:
    """For each seat, the photos from which entries are still to come."""
    photos = tuple(
        tuple(page.photo for page in hand_in.pages if page.photo and not page.is_settled)
        for hand_in in round_.hand_ins
    )
    return ReadRound(round_.letter, photos)


def rounds_to_settle(game: Game) -> list[int]:
    """The round whose sheets are all in, and any that has had a page since its reveal."""
    busy = {arrival.round for arrival in game.arrivals}
    return [
        number
        for number, round_ in enumerate(game.rounds)
        if game.vote is None  # A vote names entries by their numbers.
        and (
            any(not page.is_settled for hand_in in round_.hand_ins for page in hand_in.pages)
            if round_.revealed
            else game.phase is Phase.READING and round_ is game.round and number not in busy
        )
    ]


def jobs(game: Game) -> list[ReadingJob]:
    found: list[ReadingJob] = []
    for arrival in game.arrivals:
        if arrival.round < 0:
            found.append(ReadName(arrival.photo))
        elif arrival.paper is None:
            found.append(RecognisePhoto(arrival.photo))
        elif arrival.page is None:
            # Reading needs no seat, and tells whether the photo is worth asking about.
            found.append(ReadPhoto(game.rounds[arrival.round].letter, arrival.photo))
    rounds = (photos_to_read(game.rounds[number]) for number in rounds_to_settle(game))
    return [*found, *(job for job in rounds if any(job.photos))]
